/* How much a metric differs between two sets of runs. A difference is B minus A. */
#pragma once

#include "stats/paired.h"
#include "study/cohort.h"

typedef struct
{
  int metric;
  gsize count;             /* pairs in which both battles have a value; 0 if they are not paired */
  double a, b, difference; /* of means; NAN with no values */
  HvInterval interval;     /* infinite if there are too few runs to say */
  double p_value;          /* before any correction; NAN where the interval alone decides */
  gboolean is_different;   /* after any correction */
} HvContrast;

/* No single figure describes success, so these are read together: wins, capture, north-bank
 * deliveries, and each side's strength and supplies consumed. */
#define HV_KEY_METRIC_COUNT 7
int hv_key_metric (guint index);

/* In the study's own metric, over every pair. It takes no pass over the runs. */
HvContrast hv_comparison_get_contrast (const HvStudy *study);

/* Of HvContrast, for each metric that has a mean. The study's own was chosen beforehand, so its
 * interval decides it, as in the verdict. The others share Holm's correction. */
GArray *hv_contrast_measure_all (const HvCohort *pairs);

/* Of HvContrast: the study's own metric after more and more of the pairs, and last after all. */
GArray *hv_contrast_trace (const HvCohort *pairs);

/* Of two arms on common seeds, over the runs that both have. The interval is widened so that
 * `comparisons` such intervals all hold together. */
HvContrast hv_arms_contrast (const HvArm *a, const HvArm *b, int metric, gboolean is_sequential,
                             guint comparisons);

/* Whether their runs, taken in order, are pairs. */
gboolean hv_batches_share_seeds (const HvStudy *a, const HvStudy *b);

/* Over the runs that both have if they share seeds, and otherwise over all, unpaired. The interval
 * is widened so that `comparisons` such intervals all hold together. */
HvContrast hv_batches_contrast (const HvStudy *a, const HvStudy *b, int metric, guint comparisons);
