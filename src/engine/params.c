#include "engine/params.h"

#include <string.h>

void
hv_params_init (HvParams *params)
{
  memset (params, 0, sizeof *params);
  for (HvKey key = 0; key < HV_KEY_COUNT; key++)
    hv_params_set (params, key, hv_key_info (key).fallback);
}

int32_t
hv_params_get (const HvParams *params, HvKey key)
{
  int32_t value;

  memcpy (&value, (const char *) params + (size_t) key * sizeof value, sizeof value);
  return value;
}

void
hv_params_set (HvParams *params, HvKey key, int32_t value)
{
  memcpy ((char *) params + (size_t) key * sizeof value, &value, sizeof value);
}

HvUnitStats
hv_params_unit_stats (const HvParams *params, const HvUnitTable *table, HvSide side,
                      HvUnitType type)
{
  HvUnitStats stats = table->types[type];

  for (int stat = 0; stat < HV_STAT_COUNT; stat++)
    {
      int32_t value = hv_stats_get (&params->side_units[side].types[type], stat);

      if (value == HV_UNSET)
        value = hv_stats_get (&params->units.types[type], stat);
      if (value != HV_UNSET)
        hv_stats_set (&stats, stat, value);
    }
  return stats;
}

static bool
suits_one_role (HvKey attackers_key)
{
  return attackers_key == HV_KEY (side[HV_ATTACKER].strategy)
         || attackers_key == HV_KEY (side[HV_ATTACKER].construction_budget)
         || attackers_key == HV_KEY (side[HV_ATTACKER].bridge_kits)
         || attackers_key == HV_KEY (side[HV_ATTACKER].demolitions);
}

void
hv_params_swap_sides (HvParams *params)
{
  HvQueue attackers = params->queues[HV_ATTACKER];

  params->queues[HV_ATTACKER] = params->queues[HV_DEFENDER];
  params->queues[HV_DEFENDER] = attackers;
  for (HvKey key = 0; key < HV_KEY_COUNT; key++)
    if (hv_key_info (key).side == HV_ATTACKER && !suits_one_role (key))
      {
        HvKey opposite = hv_key_opposite (key);
        int32_t value = hv_params_get (params, key);

        hv_params_set (params, key, hv_params_get (params, opposite));
        hv_params_set (params, opposite, value);
      }
}

static int32_t
starting_count (const HvSideParams *side, HvUnitType type)
{
  const int32_t counts[HV_UNIT_TYPE_COUNT] = {
    [HV_INFANTRY] = side->infantry,
    [HV_TANK] = side->tanks,
    [HV_IFV] = side->ifvs,
    [HV_ARTILLERY] = side->artillery,
    [HV_BUNKER] = side->bunkers,
    [HV_DRONE] = side->drones,
    [HV_AIRCRAFT] = side->aircraft,
    [HV_LAUNCHER] = side->launchers,
    [HV_ANTI_AIR] = side->anti_air,
    [HV_TRUCK] = side->trucks,
    [HV_RAILHEAD] = 1,
    [HV_DEPOT] = 1,
    [HV_FORWARD_POINT] = 1,
    [HV_HEADQUARTERS] = 1,
    [HV_ENGINEER] = side->engineers,
  };

  return counts[type];
}

int32_t
hv_params_force (const HvParams *params, HvSide side, HvUnitType type, int wave)
{
  const HvSideParams *own = &params->side[side];
  const int32_t budgets[HV_UNIT_TYPE_COUNT] = {
    [HV_INFANTRY] = own->reinforcement_infantry,
    [HV_TANK] = own->reinforcement_tanks,
    [HV_IFV] = own->reinforcement_ifvs,
  };

  if (wave == 0)
    return starting_count (own, type);
  if (wave > own->waves)
    return 0;
  /* The earlier waves take what does not divide evenly. */
  return budgets[type] / own->waves + (wave <= budgets[type] % own->waves);
}

HvResources
hv_params_resources (const HvParams *params, const HvUnitTable *table, HvSide side)
{
  const HvSideParams *own = &params->side[side];
  HvResources resources = { .total_sp = own->depot_stock + own->forward_stock + own->rail_reserve };

  for (int type = 0; type < HV_UNIT_TYPE_COUNT; type++)
    if (hv_type_is (type, HV_TRAIT_COMBAT) || type == HV_DRONE)
      {
        int32_t count = hv_params_force (params, side, type, 0);

        resources.initial_units += count;
        resources.initial_value += count * hv_params_unit_stats (params, table, side, type).value;
        for (int wave = 1; wave <= own->waves; wave++)
          resources.reinforcements += hv_params_force (params, side, type, wave);
      }
  return resources;
}
