/* What the battles of a cohort cost: who destroyed what, at what rate, and over which crossings. */
#pragma once

#include "stats/interval.h"
#include "study/cohort.h"

/* The causes of a loss are the enemy's unit types, and then these. */
enum
{
  HV_CAUSE_OWN_SIDE = HV_UNIT_TYPE_COUNT,
  HV_CAUSE_NO_KILLER,
  HV_CAUSE_COUNT
};

guint hv_loss_get_cause (HvLoss loss);

typedef struct
{
  guint counts[HV_SIDE_COUNT][HV_CAUSE_COUNT][HV_UNIT_TYPE_COUNT]; /* by the side and type lost */
} HvKills;

void hv_cohort_count_kills (const HvCohort *cohort, guint member, HvKills *kills);

/* All the value that the attacker lost, over all that the defender did. */
typedef struct
{
  double ratio;        /* NAN if the defender lost none */
  HvInterval interval; /* by the delta method; infinite if there are too few runs to say */
} HvExchange;

HvExchange hv_cohort_measure_exchange (const HvCohort *cohort, guint member);

typedef struct
{
  guint runs_used, runs_lost; /* in which anyone came over, and in which it fell */
  guint64 crossed;
} HvCrossingToll;

/* By its place in the map's list. Zeros for one that the run's map did not have. */
HvCrossingUse hv_run_get_crossing (const HvRun *run, guint crossing);
void hv_cohort_count_crossings (const HvCohort *cohort, guint member,
                                HvCrossingToll tolls[HV_MAX_CROSSINGS]);
