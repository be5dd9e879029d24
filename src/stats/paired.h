/* The difference between two shares that are measured on the same trials: first minus second. */
#pragma once

#include "stats/interval.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Pairs, by which of the two succeeded. */
typedef struct
{
  size_t both, only_first, only_second, neither;
} HvPairCounts;

void hv_pair_counts_add (HvPairCounts *counts, bool first, bool second);

/* Newcombe's method 10, for a number of pairs fixed beforehand. With none it is -1 to 1. */
HvInterval hv_newcombe_interval (HvPairCounts counts, double alpha);

/* The least `alpha` at which that interval excludes 0. */
double hv_newcombe_p_value (HvPairCounts counts);

/* The betting confidence sequence of Waudby-Smith and Ramdas (2024), which may be watched. Each
 * difference is -1, 0 or 1, in the order that the pairs came. */
HvInterval hv_betting_sequence (const int8_t *differences, size_t count);

/* The same at any level, for differences anywhere from -1 to 1. */
HvInterval hv_betting_sequence_at (const double *differences, size_t count, double alpha);

/* One of that sequence's bets, followed pair by pair, which is all that a stopping rule needs. */
typedef struct
{
  double mean;      /* the hypothesis, with differences scaled to lie from 0 to 1 */
  double direction; /* 1 or -1 */
  double goal;      /* the wealth at which it is won */
  double wealth;
  size_t count;
  double sum, squares;
  bool is_won; /* the hypothesis has been rejected, which is for good */
} HvBet;

/* A bet that the true difference lies above, or below, `difference`. */
HvBet hv_bet_above (double difference);
HvBet hv_bet_below (double difference);
void hv_bet_add (HvBet *bet, int difference);
