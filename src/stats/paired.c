#include "stats/paired.h"

#include "stats/proportion.h"

#include <math.h>
#include <stdlib.h>

#define BISECTIONS 30
#define LEAST_P_VALUE 1e-12

/* A bet that has fallen this low is held there, where it could otherwise round to nothing. */
#define LEAST_WEALTH 1e-300

void
hv_pair_counts_add (HvPairCounts *counts, bool first, bool second)
{
  counts->both += first && second;
  counts->only_first += first && !second;
  counts->only_second += !first && second;
  counts->neither += !first && !second;
}

static double
corrected_correlation (HvPairCounts counts)
{
  double a = (double) counts.both, b = (double) counts.only_first;
  double c = (double) counts.only_second, d = (double) counts.neither;
  double margins = (a + b) * (c + d) * (a + c) * (b + d), cross = a * d - b * c;

  if (cross > 0)
    cross = fmax (cross - (a + b + c + d) / 2, 0);
  return margins == 0 ? 0 : cross / sqrt (margins);
}

static double
combine (double x, double y, double correlation)
{
  return sqrt (fmax (x * x + y * y - 2 * correlation * x * y, 0));
}

HvInterval
hv_newcombe_interval (HvPairCounts counts, double alpha)
{
  size_t pairs = counts.both + counts.only_first + counts.only_second + counts.neither;
  size_t firsts = counts.both + counts.only_first, seconds = counts.both + counts.only_second;

  if (pairs == 0)
    return (HvInterval){ -1, 1 };

  double p1 = (double) firsts / (double) pairs, p2 = (double) seconds / (double) pairs;
  HvInterval first = hv_wilson_interval_at (firsts, pairs, alpha);
  HvInterval second = hv_wilson_interval_at (seconds, pairs, alpha);
  double correlation = corrected_correlation (counts);

  return (HvInterval){ p1 - p2 - combine (p1 - first.low, second.high - p2, correlation),
                       p1 - p2 + combine (first.high - p1, p2 - second.low, correlation) };
}

double
hv_newcombe_p_value (HvPairCounts counts)
{
  double includes = LEAST_P_VALUE, excludes = 1;

  for (int i = 0; i < BISECTIONS; i++)
    {
      double alpha = sqrt (includes * excludes);
      HvInterval interval = hv_newcombe_interval (counts, alpha);

      if (interval.low > 0 || interval.high < 0)
        excludes = alpha;
      else
        includes = alpha;
    }
  return excludes;
}

static HvBet
new_bet (double difference, double direction, double alpha)
{
  /* The running mean and variance start from one imagined pair. */
  return (HvBet){ (difference + 1) / 2, direction,  .goal = 2 / alpha,
                  .wealth = 1,          .sum = 0.5, .squares = 0.25 };
}

HvBet
hv_bet_above (double difference)
{
  return new_bet (difference, 1, HV_ALPHA);
}

HvBet
hv_bet_below (double difference)
{
  return new_bet (difference, -1, HV_ALPHA);
}

/* The stake on the next pair, which depends on the pairs before it and not on the hypothesis. */
static double
choose_stake (HvBet *bet, double difference)
{
  double value = (difference + 1) / 2.0, index = (double) ++bet->count;
  double variance = bet->squares / index;

  bet->sum += value;

  double surprise = value - bet->sum / (index + 1);

  bet->squares += surprise * surprise;
  return sqrt (2 * log (bet->goal) / (variance * index * log1p (index)));
}

static void
settle (HvBet *bet, double stake, double difference)
{
  double worst_loss = bet->direction > 0 ? bet->mean : 1 - bet->mean;

  if (stake * worst_loss > 0.5)
    stake = 0.5 / worst_loss;
  bet->wealth *= 1 + bet->direction * stake * ((difference + 1) / 2.0 - bet->mean);
  if (bet->wealth < LEAST_WEALTH)
    bet->wealth = LEAST_WEALTH;
  bet->is_won = bet->wealth >= bet->goal;
}

void
hv_bet_add (HvBet *bet, int difference)
{
  double stake = choose_stake (bet, difference);

  if (!bet->is_won)
    settle (bet, stake, difference);
}

/* A bet's wealth only falls as its hypothesis moves its way, so the rejected ones are a range. The
 * first hypothesis tried is 0, so the edge is past 0 exactly when a bet against 0 has won. */
static double
find_edge (const double *differences, const double *stakes, size_t count, double direction,
           double alpha)
{
  double rejected = -direction, kept = direction;

  for (int i = 0; i < BISECTIONS; i++)
    {
      double middle = (rejected + kept) / 2;
      HvBet bet = new_bet (middle, direction, alpha);

      for (size_t pair = 0; pair < count && !bet.is_won; pair++)
        settle (&bet, stakes[pair], differences[pair]);
      if (bet.is_won)
        rejected = middle;
      else
        kept = middle;
    }
  return rejected == -direction ? rejected : (rejected + kept) / 2;
}

HvInterval
hv_betting_sequence_at (const double *differences, size_t count, double alpha)
{
  double *stakes = count > 0 ? malloc (count * sizeof *stakes) : NULL;
  HvBet bookkeeper = new_bet (0, 1, alpha);

  if (stakes == NULL)
    return (HvInterval){ -1, 1 };
  for (size_t pair = 0; pair < count; pair++)
    stakes[pair] = choose_stake (&bookkeeper, differences[pair]);

  double low = find_edge (differences, stakes, count, 1, alpha);
  double high = find_edge (differences, stakes, count, -1, alpha);

  free (stakes);

  /* Rejections are for good, so by rare bad luck the two edges can pass each other. */
  return (HvInterval){ fmin (low, high), fmax (low, high) };
}

HvInterval
hv_betting_sequence (const int8_t *differences, size_t count)
{
  double *values = count > 0 ? malloc (count * sizeof *values) : NULL;

  if (values == NULL)
    return (HvInterval){ -1, 1 };
  for (size_t pair = 0; pair < count; pair++)
    values[pair] = differences[pair];

  HvInterval interval = hv_betting_sequence_at (values, count, HV_ALPHA);

  free (values);
  return interval;
}
