/* Estimates of a mean. For a paired comparison, give them the differences. */
#pragma once

#include "stats/interval.h"

#include <math.h>
#include <stdbool.h>
#include <stddef.h>

#define HV_UNBOUNDED ((HvInterval){ -INFINITY, INFINITY })

/* Start from all zeros. */
typedef struct
{
  size_t count;
  double mean;
  double squares; /* the sum of squared distances from the mean */
  double least, most;
} HvMoments;

void hv_moments_add (HvMoments *moments, double value);

/* The sample's standard deviation; 0 with fewer than two values. */
double hv_moments_deviation (const HvMoments *moments);

/* Student's t interval, for a count fixed beforehand. It is infinite with fewer than two values,
 * or with so few, all equal, that they could well agree by chance: under six, at 95%. */
HvInterval hv_mean_interval (const HvMoments *moments, double alpha);

/* The t test's p-value against a mean of 0. */
double hv_mean_p_value (const HvMoments *moments);

/* For wins, or their differences. A sequence leans on the sample's variance, which is nothing while
 * wins are rare. Two imagined surprises keep its interval from closing up. */
HvMoments hv_moments_pad (HvMoments moments);

#define HV_MEAN_SEQUENCE_MIN_COUNT 30

/* The asymptotic confidence sequence of Waudby-Smith and others (2024), which may be watched. It
 * leans on the sample's variance, so it is infinite below the least count. */
HvInterval hv_mean_sequence (const HvMoments *moments, double alpha);

/* The least `alpha` at which that sequence excludes 0. */
double hv_mean_sequence_p_value (const HvMoments *moments);

/* The sequence if the count was chosen by watching, and otherwise the t interval. */
HvInterval hv_mean_bound (const HvMoments *moments, bool is_sequential, double alpha);

/* The chance that so many differences all have one sign. No test of them should be surer. */
double hv_one_sign_p_value (size_t count);

/* Holm's correction for making `count` tests at once. The two arrays must differ. */
void hv_holm_adjust (const double *p_values, size_t count, double *adjusted);

/* The value that `share` of a sorted, non-empty sample lies below, by linear interpolation. */
double hv_quantile (const double *sorted, size_t count, double share);
