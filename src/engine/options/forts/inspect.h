/* Answers about forts and engineers, for the scene, the inspector, the log and the commander.
 *
 * A fort's number is the `subject` of its events, and holds for the whole battle. A viewer is a
 * side, or HV_NONE for the observer. Factors and chances are in thousandths.
 *
 * In all three events `before` and `after` are the fort's level, `detail` is its facing, and the
 * try or shot came off if shot.is_hit, that is if shot.roll < shot.chance.
 *   FORT_WORK     `at` the engineer, `to` the fort. `subject` is HV_NONE if a try at a new one
 *                 failed.
 *   FORT_ASSAULT  of the engineer's side; `at` the engineer, `to` the fort; `other`: the holder
 *                 that resisted, or HV_NONE.
 *   FORT_FIRED    `at` the fort, `to` its target. `amount` is 0 for a miss.
 * Health lost in the last two is also told by an HV_EVENT_DAMAGE straight afterwards, so add up one
 * or the other. That has the fort as `subject`, HV_NONE as shot.fired_at, and the holder, or
 * HV_NONE if none resisted, as `other`. */
#pragma once

#include "engine/battle.h"

#define HV_FORT_NUMBERS (HV_SIDE_COUNT * HV_FORTS_PER_SIDE)

#define HV_MOST_BUILT_LEVEL 3
#define HV_FORT_WORK_COST HV_SP (12)
#define HV_FORT_FIRE_RANGE HV_MAP_UNITS (40)    /* from its middle */
#define HV_FORT_ASSAULT_RANGE HV_MAP_UNITS (14) /* likewise */

typedef struct
{
  int32_t number;
  HvSide side;
  HvPoint at;
  int32_t facing;
  int32_t level;          /* 0 if razed. The enemy is told the level that it last saw */
  int32_t holders;        /* the enemy is told only of its contacts */
  int32_t shelter, boost; /* the factors on direct fire in and out over its face */
  int32_t assaults;       /* tries at reducing it so far */
  int32_t assault_chance; /* of the next; 0 if razed */
  bool is_found;          /* by its enemy. Its own side cannot tell, and is told false */
  bool is_fieldwork;      /* engineers began it; it is not one of the map's */
} HvFortReport;

/* False unless there is such a fort, standing or razed, and the viewer knows of it. */
bool hv_fort_report (const HvSetup *setup, const HvWorld *world, int32_t number, int viewer,
                     HvFortReport *report);

/* Lists those of `owner`'s forts that the viewer believes to stand, and returns how many. */
int32_t hv_standing_forts (const HvSetup *setup, const HvWorld *world, HvSide owner, int viewer,
                           HvFortReport forts[HV_FORTS_PER_SIDE]);

/* The number of the strongest fort that the unit in a slot holds, or HV_NONE. */
int32_t hv_fort_held_by (const HvSetup *setup, const HvWorld *world, int32_t slot);

/* Why an engineer is not building. */
typedef enum
{
  HV_BUILD_POSSIBLE,
  HV_BUILD_NOT_HALTED,
  HV_BUILD_NOT_ACROSS,
  HV_BUILD_IN_COMBAT,
  HV_BUILD_FINISHED,
  HV_BUILD_NO_ROOM,
  HV_BUILD_NO_STOCK,
  HV_BUILD_STATE_COUNT
} HvBuildState;

extern const HvName hv_fieldwork_names[HV_FIELDWORK_COUNT];
extern const HvName hv_build_state_names[HV_BUILD_STATE_COUNT];

typedef struct
{
  HvFieldworkKind kind;
  HvBuildState building;
  int32_t fort;         /* the one that it raises, closes on or reduces; or HV_NONE */
  int32_t chance;       /* of its next try; 0 unless it is building or reducing */
  int32_t progress_pct; /* toward that try, in thousandths of a percent */
} HvEngineerReport;

/* False unless the slot holds a living engineer. */
bool hv_engineer_report (const HvSetup *setup, const HvWorld *world, int32_t slot,
                         HvEngineerReport *report);
