/* The model's numbers that more than one file needs. The rest stand beside their rule. */
#pragma once

#include "engine/world.h"

#define HV_SIGHTING_PERIOD 21 /* steps: 0.7 s */
#define HV_SUPPLY_PERIOD (HV_STEPS_PER_SECOND / 2)

/* Steps between looks at the bridges, the bridgehead and the village. */
#define HV_REVIEW_PERIOD 3

/* The most steps that a unit under way keeps to one course and speed. */
#define HV_THINK_PERIOD 10

#define HV_SUPPRESSED_FROM HV_POINTS (70)
#define HV_REORGANIZING_UP_TO HV_POINTS (25)
#define HV_DAMAGED_DECK_BELOW HV_POINTS (60)

#define HV_TRUCK_LOAD HV_SP (45)
#define HV_CONVOY_LOAD HV_SP (110)
#define HV_CONVOY_SIZE 2
#define HV_REPLACEMENT_COST HV_SP (50)
#define HV_REPLACEMENT_PERIOD HV_SECONDS (20)

#define HV_FIRST_DEPARTURE HV_SECONDS (14)
#define HV_BRIDGEHEAD_CLEAR HV_MAP_UNITS (38)

/* A missile flies this share of the time that it needs for its full range. */
#define HV_MISSILE_ENDURANCE_PERCENT 150

/* Reload times vary by this much either way. */
#define HV_RELOAD_SPREAD_PERCENT 20

/* Of the speed that the ground of a ford would otherwise allow. */
#define HV_WADING_PERCENT 45

/* On the defender's delays, once its headquarters has fallen. */
#define HV_HEADLESS_FACTOR 3

#define HV_FOR_EVER INT32_MAX

static inline HvStock
hv_cargo_capacity (const HvUnit *unit)
{
  return unit->type == HV_TRUCK          ? HV_TRUCK_LOAD
         : unit->type == HV_CONVOY_TRUCK ? HV_CONVOY_LOAD
                                         : 0;
}
