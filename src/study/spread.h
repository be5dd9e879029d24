/* How a metric is spread over a cohort. Runs in which it has no value are left out. */
#pragma once

#include "stats/mean.h"
#include "study/cohort.h"

/* With no values, each figure is NAN. */
typedef struct
{
  guint count; /* runs that have a value */
  double mean, median, least, most;
  HvInterval interval; /* of the mean; infinite if there are too few runs to say */
} HvSpread;

HvSpread hv_spread_measure (const HvCohort *cohort, guint member, int metric);

/* The same for `count` metrics at once, which reads the runs less often. */
void hv_spread_measure_many (const HvCohort *cohort, guint member, const int *metrics, guint count,
                             HvSpread *spreads);

/* The interval of a mean that suits how the study was stopped. */
HvInterval hv_study_mean_interval (const HvStudy *study, const HvMoments *moments);

/* Of doubles: the values of a group (see cohort.h), from the least up. */
GArray *hv_spread_list_group (const HvCohort *cohort, guint group, int metric);
HvMoments hv_spread_sum_group (const HvCohort *cohort, guint group, int metric);

/* For any array of doubles. A quantile needs them sorted, and is NAN if there are none. */
void hv_values_sort (GArray *values);
double hv_values_quantile (const GArray *values, double share);

/* Where a value stands among a member's. */
typedef struct
{
  guint below, equal, above;
} HvStanding;

HvStanding hv_spread_place (const HvCohort *cohort, guint member, int metric, double value);
