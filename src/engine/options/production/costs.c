#include "engine/options/production/costs.h"

#define SURVIVING_PERCENT 30

const HvUnitType hv_buildable_types[HV_BUILDABLE_COUNT] = { HV_INFANTRY, HV_ENGINEER, HV_TANK,
                                                            HV_IFV };

HvMeans
hv_unit_cost (HvUnitType type)
{
  static const struct
  {
    int32_t men, equipment;
  } costs[HV_UNIT_TYPE_COUNT] = {
    [HV_INFANTRY] = { 10, 2 }, [HV_ENGINEER] = { 8, 5 },   [HV_TANK] = { 4, 12 },
    [HV_IFV] = { 6, 7 },       [HV_ARTILLERY] = { 6, 10 }, [HV_BUNKER] = { 10, 20 },
    [HV_LAUNCHER] = { 4, 10 }, [HV_ANTI_AIR] = { 4, 8 },
  };

  return (HvMeans){ { costs[type].men * HV_MILLI, costs[type].equipment * HV_MILLI } };
}

int32_t
hv_unit_survivors (HvUnitType type)
{
  return hv_percent_of (hv_unit_cost (type).of[HV_MEN], SURVIVING_PERCENT);
}

HvMeans
hv_health_cost (HvUnitType type, int32_t health, int32_t whole)
{
  HvMeans cost = hv_unit_cost (type);

  for (int kind = 0; kind < HV_MEANS_COUNT; kind++)
    cost.of[kind] = (int32_t) (((int64_t) cost.of[kind] * health + whole - 1) / whole);
  return cost;
}
