/* How the runs of a cohort went, as quantiles at each point of their course. */
#pragma once

#include "stats/interval.h"
#include "study/cohort.h"

typedef enum
{
  HV_TRACK_CAPTURE,
  HV_TRACK_ATTACKER_STRENGTH,
  HV_TRACK_DEFENDER_STRENGTH,
  HV_TRACK_ATTACKER_SUPPLY,
  HV_TRACK_DEFENDER_SUPPLY,
  HV_TRACK_COUNT
} HvTrack;

/* A percentage, or supply points. */
double hv_run_read_track (const HvRun *run, HvTrack track, guint point);

/* The time of a point in an arm's courses, in seconds. */
double hv_arm_time_of_point (const HvArm *arm, guint point);

typedef struct
{
  double median;
  HvInterval half, most; /* the middle 50% and 90% of runs */
  HvInterval core;       /* `half`, widened to values that runs have, so that it holds some */
} HvBandPoint;

typedef struct
{
  guint runs; /* with none, the points are zeros */
  HvBandPoint points[HV_COURSE_POINTS];
} HvBand;

/* A band for each group (see cohort.h). A battle that has ended counts with its last value. */
void hv_cohort_measure_bands (const HvCohort *cohort, HvTrack track, HvBand bands[HV_GROUP_COUNT]);
