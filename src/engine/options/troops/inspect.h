/* What the scene, the inspector and the log may ask about command range, fatigue and combined arms.
 * Each report has `applies` false, and neutral values, while its rule is off or for a unit that
 * the rule leaves alone.
 *
 * Beyond what events.h says, the events carry:
 *   COMMAND_LOST, COMMAND_REGAINED  other, to: the headquarters; HV_NONE if that has fallen
 *   ORDER_DELAYED                   detail: the HvTask that it waits for
 *   TIRED, RESTED                   detail: HvExertion; before: its fatigue a second earlier
 *   PAIRED, UNPAIRED                to: the supporter; amount: the lift, as a percentage
 *   UNPAIRED                        detail: HvParting
 * What holds at step 0 has no event, and nor has the parting of a pair whose `unit` was lost. */
#pragma once

#include "engine/battle.h"

typedef struct
{
  bool applies;
  bool is_in_command;
  bool has_headquarters;
  int32_t travel;       /* from there, as a length of open ground; HV_NONE when out of command */
  int32_t reach;        /* the most that it may be */
  int32_t orders_in;    /* steps for which it must still wait for an order, or 0 */
  int32_t by_isolation; /* the factor on its recovery, in thousandths */
} HvCommandReport;

HvCommandReport hv_command_report (const HvSetup *setup, const HvWorld *world, int32_t slot);

/* The travel from a side's headquarters to a point, as a length of open ground. HV_NONE beyond its
 * reach, in deep water, on a closed crossing, off the map, and while the rule is off. */
int32_t hv_command_travel_to (const HvSetup *setup, const HvWorld *world, int side, HvPoint at);

static inline bool
hv_point_is_in_command (const HvSetup *setup, const HvWorld *world, int side, HvPoint at)
{
  return hv_command_travel_to (setup, world, side, at) != HV_NONE;
}

/* For one set-up, worlds with the same key give the side the same area. 0 if it has none. */
int32_t hv_command_area_key (const HvSetup *setup, const HvWorld *world, int side);

/* The side of the squares that areas are made of, counted from (0, 0); 0 while the rule is off. */
int32_t hv_command_square_size (const HvSetup *setup);

typedef enum
{
  HV_EXERTION_RESTING,
  HV_EXERTION_MOVING,
  HV_EXERTION_FIGHTING,
  HV_EXERTION_MOVING_AND_FIGHTING,
  HV_EXERTION_COUNT
} HvExertion;

extern const HvName hv_exertion_names[HV_EXERTION_COUNT];

typedef struct
{
  bool applies;
  bool is_tired;
  HvExertion exertion;
  int32_t fatigue_pct;              /* in thousandths, as in HvUnitReport */
  int32_t speed_factor, aim_factor; /* in thousandths */
} HvFatigueReport;

HvFatigueReport hv_fatigue_report (const HvSetup *setup, const HvWorld *world, int32_t slot);

typedef enum
{
  HV_PARTED_BY_DISTANCE,
  HV_PARTED_BY_LOSS,
  HV_PARTING_COUNT
} HvParting;

extern const HvName hv_parting_names[HV_PARTING_COUNT];

typedef struct
{
  bool applies;
  int32_t supporter, supports; /* slots, or HV_NONE */
  int32_t base_alone, base;    /* its hit chance without and with its supporter, in thousandths */
} HvSupportReport;

HvSupportReport hv_support_report (const HvSetup *setup, const HvWorld *world, int32_t slot);

/* The percentage by which a supporter of one type raises the hit chance of another; may be 0. */
int32_t hv_support_percent (HvUnitType type, HvUnitType supporter);
