/* Estimates of a share, such as a win rate. */
#pragma once

#include "stats/interval.h"

#include <stddef.h>

/* Wilson's score interval, for a number of trials fixed beforehand. With no trials it is 0 to 1. */
HvInterval hv_wilson_interval (size_t successes, size_t trials);
HvInterval hv_wilson_interval_at (size_t successes, size_t trials, double alpha);

/* The beta-binomial confidence sequence of Howard, Ramdas, McAuliffe and Sekhon (2021), which holds
 * however often one looks and whenever one stops. `tuning` must be chosen before the first trial.
 */
HvInterval hv_proportion_sequence (size_t successes, size_t trials, double tuning);

/* The tuning that makes the sequence tightest about when it narrows to ± `tolerance`. */
double hv_proportion_tuning (double tolerance);
