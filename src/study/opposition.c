#include "config.h"

#include "study/opposition.h"

#include "stats/mean.h"
#include "stats/paired.h"
#include "stats/proportion.h"

#include <glib/gi18n-lib.h>
#include <math.h>

G_STATIC_ASSERT ((int) HV_ATTACK_COUNT == (int) HV_DEFENCE_COUNT);

const HvName hv_scoring_names[HV_SCORING_COUNT] = {
  [HV_SCORING_MEAN] = { "mean", N_ ("Their mean") },
  [HV_SCORING_WORST] = { "worst", N_ ("The worst of them") },
};

HvKey
hv_opposition_strategy_key (HvSide side)
{
  return side == HV_ATTACKER ? HV_KEY (side[HV_DEFENDER].strategy)
                             : HV_KEY (side[HV_ATTACKER].strategy);
}

static guint
count_choices (guint set)
{
  guint count = 0;

  for (; set != 0; set >>= 1)
    count += set & 1;
  return MAX (count, 1);
}

static void
set_choice (HvParams *params, HvKey key, guint set, guint place)
{
  for (int32_t choice = 0; set >> choice != 0; choice++)
    if ((set >> choice & 1) != 0 && place-- == 0)
      hv_params_set (params, key, choice);
}

guint
hv_opposition_count (const HvOpposition *self)
{
  return count_choices (self->strategies) * count_choices (self->weathers);
}

guint
hv_opposition_add_keys (const HvOpposition *self, HvSide side, HvKey *keys, guint count)
{
  if (self->strategies != 0)
    keys[count++] = hv_opposition_strategy_key (side);
  if (self->weathers != 0)
    keys[count++] = HV_KEY (general.weather);
  return count;
}

HvScenario *
hv_opposition_new_scenario (const HvOpposition *self, HvSide side, HvScenario *scenario,
                            guint opponent)
{
  HvParams params = *hv_scenario_get_params (scenario);
  guint weathers = count_choices (self->weathers);

  set_choice (&params, hv_opposition_strategy_key (side), self->strategies, opponent / weathers);
  set_choice (&params, HV_KEY (general.weather), self->weathers, opponent % weathers);
  return hv_scenario_with_params (scenario, &params);
}

/* Some consecutive arms, as one side sees them. */
typedef struct
{
  const HvStudy *study;
  HvSide side;
  guint first, count;
  gsize seeds;
  gboolean is_sequential;
} Arms;

static Arms
gather (const HvOpposition *self, HvSide side, const HvStudy *study, guint first,
        gboolean is_sequential)
{
  Arms arms = { study, side, first, hv_opposition_count (self), G_MAXSIZE, is_sequential };

  for (guint arm = first; arm < first + arms.count; arm++)
    arms.seeds = MIN (arms.seeds, hv_arm_count_runs (hv_study_get_arm (study, arm)));
  return arms;
}

static Arms
single_out (Arms arms, guint opponent)
{
  arms.first += opponent;
  arms.count = 1;
  return arms;
}

static guint
count_wins_on (const Arms *arms, gsize seed)
{
  guint wins = 0;

  for (guint arm = arms->first; arm < arms->first + arms->count; arm++)
    wins += hv_run_attacker_won (hv_arm_get_run (hv_study_get_arm (arms->study, arm), seed));
  return arms->side == HV_ATTACKER ? wins : arms->count - wins;
}

static gsize
count_wins (const Arms *arms)
{
  gsize wins = 0;

  for (gsize seed = 0; seed < arms->seeds; seed++)
    wins += count_wins_on (arms, seed);
  return wins;
}

static double
win_rate (const Arms *arms, HvScoring scoring)
{
  gsize fewest = arms->seeds;

  if (scoring == HV_SCORING_MEAN)
    return (double) count_wins (arms) / (double) MAX (arms->seeds * arms->count, 1);
  for (guint opponent = 0; opponent < arms->count; opponent++)
    {
      const Arms one = single_out (*arms, opponent);
      gsize wins = count_wins (&one);

      fewest = MIN (fewest, wins);
    }
  return (double) fewest / (double) MAX (arms->seeds, 1);
}

/* Battles on one seed are not independent, so each seed gives one value from -1 to 1. For a fixed
 * number, imagined values at each end keep Student's interval honest when nearly all are alike, as
 * they do in the intervals of Agresti and Coull, and of Bonett and Price. */
static HvInterval
bound_mean (const double *values, const Arms *arms, int imagined, double alpha)
{
  HvMoments moments = { 0 };

  if (arms->is_sequential || arms->seeds == 0)
    return hv_betting_sequence_at (values, arms->seeds, alpha);
  for (gsize seed = 0; seed < arms->seeds; seed++)
    hv_moments_add (&moments, values[seed]);
  for (int i = 0; i < 2 * imagined; i++)
    hv_moments_add (&moments, i % 2 == 0 ? 1 : -1);

  HvInterval interval = hv_mean_interval (&moments, alpha);

  return (HvInterval){ fmax (interval.low, -1), fmin (interval.high, 1) };
}

static HvInterval
bound_mean_rate (const Arms *arms, double alpha)
{
  if (arms->count == 1 && !arms->is_sequential)
    return hv_wilson_interval_at (count_wins (arms), arms->seeds, alpha);

  g_autofree double *values = g_new (double, arms->seeds);

  for (gsize seed = 0; seed < arms->seeds; seed++)
    values[seed] = 2.0 * count_wins_on (arms, seed) / arms->count - 1;

  HvInterval interval = bound_mean (values, arms, 2, alpha);

  return (HvInterval){ (interval.low + 1) / 2, (interval.high + 1) / 2 };
}

/* The lower limit fails only if that of the truly worst opponent does. The upper fails if any
 * opponent's does, so those share the risk. */
static HvInterval
bound_worst_rate (const Arms *arms)
{
  HvInterval worst = { 1, 1 };

  for (guint opponent = 0; opponent < arms->count; opponent++)
    {
      const Arms one = single_out (*arms, opponent);

      worst.low = fmin (worst.low, bound_mean_rate (&one, HV_ALPHA).low);
      worst.high = fmin (worst.high, bound_mean_rate (&one, HV_ALPHA / arms->count).high);
    }
  return worst;
}

HvScore
hv_opposition_score (const HvOpposition *self, HvSide side, const HvStudy *study, guint first_arm,
                     gboolean is_sequential)
{
  const Arms arms = gather (self, side, study, first_arm, is_sequential);
  HvScore score = { .seeds = arms.seeds, .value = win_rate (&arms, self->scoring) };

  if (arms.count == 1 && is_sequential)
    score.interval =
        hv_proportion_sequence (count_wins (&arms), arms.seeds,
                                hv_proportion_tuning (hv_study_get_settings (study)->tolerance));
  else if (self->scoring == HV_SCORING_MEAN)
    score.interval = bound_mean_rate (&arms, HV_ALPHA);
  else
    score.interval = bound_worst_rate (&arms);
  return score;
}

static HvInterval
bound_mean_gain (const Arms *a, const Arms *b, double alpha)
{
  g_autofree double *gains = g_new (double, a->seeds);
  HvPairCounts pairs = { 0 };

  for (gsize seed = 0; seed < a->seeds; seed++)
    {
      guint wins_a = count_wins_on (a, seed), wins_b = count_wins_on (b, seed);

      gains[seed] = ((double) wins_b - wins_a) / a->count;
      hv_pair_counts_add (&pairs, wins_b > 0, wins_a > 0);
    }
  return a->count == 1 && !a->is_sequential ? hv_newcombe_interval (pairs, alpha)
                                            : bound_mean (gains, a, 1, alpha);
}

/* The gain is the least over B's opponents of the most over A's of their difference, and so is each
 * limit. One fails only through a pairing that has a truly worst opponent in it, and there are as
 * many of those as opponents. */
static HvInterval
bound_worst_gain (const Arms *a, const Arms *b)
{
  HvInterval least = { 1, 1 };

  for (guint of_b = 0; of_b < b->count; of_b++)
    {
      const Arms one_b = single_out (*b, of_b);
      HvInterval most = { -1, -1 };

      for (guint of_a = 0; of_a < a->count; of_a++)
        {
          const Arms one_a = single_out (*a, of_a);
          HvInterval pairing = bound_mean_gain (&one_a, &one_b, HV_ALPHA / a->count);

          most = (HvInterval){ fmax (most.low, pairing.low), fmax (most.high, pairing.high) };
        }
      least = (HvInterval){ fmin (least.low, most.low), fmin (least.high, most.high) };
    }
  return least;
}

HvScore
hv_opposition_gain (const HvOpposition *self, HvSide side, const HvStudy *study, guint first_a,
                    guint first_b, gboolean is_sequential)
{
  Arms a = gather (self, side, study, first_a, is_sequential);
  Arms b = gather (self, side, study, first_b, is_sequential);

  a.seeds = b.seeds = MIN (a.seeds, b.seeds);
  if (first_a == first_b)
    return (HvScore){ .seeds = a.seeds };
  return (HvScore){ a.seeds, win_rate (&b, self->scoring) - win_rate (&a, self->scoring),
                    self->scoring == HV_SCORING_MEAN ? bound_mean_gain (&a, &b, HV_ALPHA)
                                                     : bound_worst_gain (&a, &b) };
}
