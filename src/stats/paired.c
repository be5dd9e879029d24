#include "stats/paired.h"

#include "stats/proportion.h"

#include <math.h>
#include <stdlib.h>

#define BISECTIONS 30
#define LEAST_P_VALUE 1e-12
#define WINNING_WEALTH (2 / HV_ALPHA)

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
new_bet (double difference, double direction)
{
  /* The running mean and variance start from one imagined pair. */
  return (HvBet){ (difference + 1) / 2, direction, .wealth = 1, .sum = 0.5, .squares = 0.25 };
}

HvBet
hv_bet_above (double difference)
{
  return new_bet (difference, 1);
}

HvBet
hv_bet_below (double difference)
{
  return new_bet (difference, -1);
}

/* The stake on the next pair, which depends on the pairs before it and not on the hypothesis. */
static double
choose_stake (HvBet *bet, int difference)
{
  double value = (difference + 1) / 2.0, index = (double) ++bet->count;
  double variance = bet->squares / index;

  bet->sum += value;

  double surprise = value - bet->sum / (index + 1);

  bet->squares += surprise * surprise;
  return sqrt (2 * log (WINNING_WEALTH) / (variance * index * log1p (index)));
}

static void
settle (HvBet *bet, double stake, int difference)
{
  double worst_loss = bet->direction > 0 ? bet->mean : 1 - bet->mean;

  if (stake * worst_loss > 0.5)
    stake = 0.5 / worst_loss;
  bet->wealth *= 1 + bet->direction * stake * ((difference + 1) / 2.0 - bet->mean);
  if (bet->wealth < LEAST_WEALTH)
    bet->wealth = LEAST_WEALTH;
  bet->is_won = bet->wealth >= WINNING_WEALTH;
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
find_edge (const int8_t *differences, const double *stakes, size_t count, double direction)
{
  double rejected = -direction, kept = direction;

  for (int i = 0; i < BISECTIONS; i++)
    {
      double middle = (rejected + kept) / 2;
      HvBet bet = new_bet (middle, direction);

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
hv_betting_sequence (const int8_t *differences, size_t count)
{
  double *stakes = count > 0 ? malloc (count * sizeof *stakes) : NULL;
  HvBet bookkeeper = hv_bet_above (0);

  if (stakes == NULL)
    return (HvInterval){ -1, 1 };
  for (size_t pair = 0; pair < count; pair++)
    stakes[pair] = choose_stake (&bookkeeper, differences[pair]);

  double low = find_edge (differences, stakes, count, 1);
  double high = find_edge (differences, stakes, count, -1);

  free (stakes);

  /* Rejections are for good, so by rare bad luck the two edges can pass each other. */
  return (HvInterval){ fmin (low, high), fmax (low, high) };
}
