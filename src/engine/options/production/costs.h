/* What units are made of. */
#pragma once

#include "engine/options/production/state.h"
#include "engine/unit-types.h"

#define HV_BUILDABLE_COUNT 4

/* The types that a queue may name, in the order in which to offer them. */
extern const HvUnitType hv_buildable_types[HV_BUILDABLE_COUNT];

/* Of a whole unit. Ground combat units that cannot be built have one too, for their losses; for
 * the rest it is nothing. */
HvMeans hv_unit_cost (HvUnitType type);

/* The men who get away when such a unit is destroyed, in thousandths. */
int32_t hv_unit_survivors (HvUnitType type);

/* What it costs in all to have put `health` back into a unit that has `whole`. Rounded up. */
HvMeans hv_health_cost (HvUnitType type, int32_t health, int32_t whole);

static inline HvMeans
hv_means_plus (HvMeans a, HvMeans b)
{
  return (HvMeans){ { a.of[HV_MEN] + b.of[HV_MEN], a.of[HV_EQUIPMENT] + b.of[HV_EQUIPMENT] } };
}

static inline HvMeans
hv_means_minus (HvMeans a, HvMeans b)
{
  return (HvMeans){ { a.of[HV_MEN] - b.of[HV_MEN], a.of[HV_EQUIPMENT] - b.of[HV_EQUIPMENT] } };
}

static inline bool
hv_means_cover (HvMeans have, HvMeans need)
{
  return have.of[HV_MEN] >= need.of[HV_MEN] && have.of[HV_EQUIPMENT] >= need.of[HV_EQUIPMENT];
}

static inline bool
hv_means_are_none (HvMeans means)
{
  return means.of[HV_MEN] == 0 && means.of[HV_EQUIPMENT] == 0;
}
