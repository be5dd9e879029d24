/* What the adaptive commanders keep in the world. */
#pragma once

#include "engine/map-regions.h"

typedef enum
{
  HV_PLAN_NONE,
  HV_PLAN_CROSS,
  HV_PLAN_CONSOLIDATE,
  HV_PLAN_FIX,
  HV_PLAN_ASSAULT,
  HV_PLAN_COUNTER_ATTACK,
  HV_PLAN_HOLD,
  HV_PLAN_DELAY,
  HV_PLAN_WITHDRAW,
  HV_PLAN_SECURE_SUPPLY,
  HV_PLAN_COUNT
} HvPlanKind;

/* Why a region has its plan. */
typedef enum
{
  HV_BECAUSE_NOT_NEEDED,
  HV_BECAUSE_BEST_WAY_OVER,
  HV_BECAUSE_MORE_ARE_COMING,
  HV_BECAUSE_ODDS_FAVOUR,
  HV_BECAUSE_TIME_IS_SHORT,
  HV_BECAUSE_NO_MORE_ARE_COMING,
  HV_BECAUSE_TOO_STRONG_TO_TAKE,
  HV_BECAUSE_WORTH_KEEPING,
  HV_BECAUSE_OUTNUMBERED,
  HV_BECAUSE_SUPPLY_RUNS_THROUGH,
  HV_BECAUSE_COUNT
} HvPlanReason;

typedef enum
{
  HV_DUTY_NONE,
  HV_DUTY_FIGHT, /* by the plan of its region */
  HV_DUTY_REFIT,
  HV_DUTY_REST,
  HV_DUTY_COUNT
} HvDuty;

typedef struct
{
  int32_t plan;   /* HvPlanKind */
  int32_t reason; /* HvPlanReason */
  int32_t planned_at;
  int32_t worth;      /* thousandths; 0 if the region is of no interest */
  int32_t own, enemy; /* strengths, as last judged */
} HvRegionPlan;

typedef struct
{
  HvRegionPlan regions[HV_SIDE_COUNT][HV_MAX_REGIONS];
  int32_t reassignments[HV_SIDE_COUNT];
} HvCommanders;

/* What the enemy's commander remembers of a unit. */
typedef struct
{
  HvPoint at;
  int32_t seen_at;
  int32_t strength; /* 0 if it has never been seen, or is forgotten */
  int32_t is_in_view;
} HvRecollection;

typedef struct
{
  int32_t duty; /* HvDuty */
  int32_t region;
  int32_t assigned_at;
  HvPoint halted;    /* where it stood at the last review */
  int32_t dug_steps; /* of work on its cover there */
  HvRecollection recollection;
} HvAssignment;
