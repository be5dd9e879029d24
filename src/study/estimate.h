/* The mean of any metric over an arm. */
#pragma once

#include "stats/mean.h"
#include "study/study.h"

typedef struct
{
  gsize count;         /* runs that have a value */
  double mean;         /* NAN with none. A win rate is the attacker's, from 0 to 1 */
  HvInterval interval; /* infinite if there are too few runs to say, unless it is of a win rate */
} HvEstimate;

/* With the interval that suits how the study was stopped. It reads each of the arm's runs, except
 * for a win rate. */
HvEstimate hv_study_estimate (const HvStudy *study, guint arm, int metric);

/* From a metric's values, and an interval for their mean that is yet to be cut down. */
HvEstimate hv_estimate_make (int metric, const HvMoments *moments, HvInterval interval);

/* Over the runs that have a value. */
HvMoments hv_arm_sum_metric (const HvArm *arm, int metric);

/* Cuts a finite interval of a mean down to what the metric can be. */
HvInterval hv_metric_bound_interval (int metric, HvInterval interval);

/* The same for a difference between two means. */
HvInterval hv_metric_bound_difference (int metric, HvInterval interval);
