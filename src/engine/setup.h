/* The inside of a set-up: a scenario's numbers, worked into the units that the step uses. */
#pragma once

#include "engine/battle.h"
#include "engine/rules.h"

/* One side's unit type, with the scenario's multipliers and weather applied. Lengths are in fixed
 * point, rates are per step, and factors are in thousandths. */
typedef struct
{
  uint32_t traits;
  int32_t radius;
  int32_t clearance; /* the radius as cells count it */
  int32_t turn;
  int32_t fuel_use;
  int32_t height;
  int32_t detection, visibility;
  int32_t health, sensitivity;
  int32_t mass, push_limit;
  int32_t speed;
  int32_t ground_speeds[HV_GROUND_COUNT];

  HvArmour armour;
  HvWeapon weapon;
  int32_t range, min_range;
  int32_t damage, hit_chance, falloff;
  int32_t reload;    /* thousandths of a step */
  int32_t shot_cost; /* of a full load */
  int32_t shot_speed, blast_radius, suppression;
  int32_t versus[HV_ARMOUR_COUNT];
} HvKind;

/* What optional rules work out once: each is one block, or NULL while its rule is off. */
typedef struct HvGroundPlan HvGroundPlan;
typedef struct HvCommandFloods HvCommandFloods;
typedef struct HvRoadIndex HvRoadIndex;
typedef struct HvPositionPlan HvPositionPlan;

struct HvSetup
{
  const HvMap *map;
  HvKind kinds[HV_SIDE_COUNT][HV_UNIT_TYPE_COUNT];
  int32_t first_slot[HV_SIDE_COUNT][HV_UNIT_TYPE_COUNT + 1];
  int32_t longest_sight[HV_SIDE_COUNT];
  int32_t widest_hull;
  int32_t fastest_hull; /* no hull moves further in one step */
  int32_t suppression_decay, cohesion_recovery;
  int32_t last_step; /* HV_FOR_EVER if the battle has no ending */
  HvWorld *start;
  HvGroundPlan *ground_plan;
  HvCommandFloods *command_floods;
  HvRoadIndex *road_index;
  HvPositionPlan *position_plan;
  HvParams params;
  HvUnitStats stats[HV_SIDE_COUNT][HV_UNIT_TYPE_COUNT];
};

void hv_setup_derive_kinds (HvSetup *setup, const HvUnitTable *units);

/* The longest that a shot of this kind can be in flight, in steps. */
static inline int32_t
hv_kind_longest_flight (const HvKind *kind)
{
  return hv_percent_of (kind->range / kind->shot_speed, HV_MISSILE_ENDURANCE_PERCENT) + 2;
}

/* What covering a distance costs a unit of this kind, out of HV_FULL_FUEL. */
static inline int32_t
hv_kind_fuel_for (const HvKind *kind, int32_t distance)
{
  const uint64_t scale = (uint64_t) HV_POINTS (100) * (uint64_t) HV_MAP_UNITS (100) / HV_FULL_FUEL;

  return (int32_t) (((uint64_t) distance * (uint32_t) kind->fuel_use + scale / 2) / scale);
}
