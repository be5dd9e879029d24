#include "config.h"

#include "study/comparison.h"

#include "stats/mean.h"
#include "study/kind.h"

#include <glib/gi18n-lib.h>
#include <math.h>

/* The four bets whose outcomes are the verdict. */
typedef struct
{
  HvBet b_is_higher, a_is_higher, above_margin, below_margin;
} Bets;

HvStudy *
hv_comparison_new (HvScenario *a, HvScenario *b, const HvStudySettings *settings)
{
  g_return_val_if_fail (hv_metric_has_mean (settings->metric), NULL);
  g_return_val_if_fail (!settings->stops_early || settings->metric == HV_METRIC_winner, NULL);

  HvStudy *study = hv_study_begin (HV_STUDY_COMPARISON, a, settings);
  HvParams params = *hv_scenario_get_params (b);

  params.general.seed = hv_scenario_get_params (a)->general.seed;

  g_autoptr (HvScenario) reseeded = hv_scenario_with_params (b, &params);

  hv_study_add_arm (study, hv_arm_new (a, params.general.seed));
  hv_study_add_arm (study, hv_arm_new (reseeded, params.general.seed));
  return hv_study_seal (study);
}

const HvDifference *
hv_comparison_get_difference (const HvStudy *study)
{
  g_return_val_if_fail (hv_study_get_kind (study) == HV_STUDY_COMPARISON, NULL);

  return hv_study_get_findings (study);
}

const char *
hv_verdict_key (HvVerdict verdict)
{
  static const char *const keys[] = { "a_higher", "b_higher", "equivalent", "undecided" };

  return keys[verdict];
}

HvVerdict
hv_verdict_from (HvInterval difference, double margin)
{
  if (difference.high < 0)
    return HV_VERDICT_A_HIGHER;
  if (difference.low > 0)
    return HV_VERDICT_B_HIGHER;
  if (margin > 0 && difference.low >= -margin && difference.high <= margin)
    return HV_VERDICT_EQUIVALENT;
  return HV_VERDICT_UNDECIDED;
}

static int
win_difference (const HvArm *a, const HvArm *b, gsize pair)
{
  return hv_run_attacker_won (hv_arm_get_run (b, pair))
         - hv_run_attacker_won (hv_arm_get_run (a, pair));
}

static HvInterval
bet_on_wins (const HvArm *a, const HvArm *b, gsize pairs)
{
  g_autofree int8_t *differences = g_new (int8_t, pairs);

  for (gsize pair = 0; pair < pairs; pair++)
    differences[pair] = (int8_t) win_difference (a, b, pair);
  return hv_betting_sequence (differences, pairs);
}

HvDifference
hv_arms_compare (const HvArm *a, const HvArm *b, int metric, double margin, gboolean is_sequential)
{
  gsize runs = MIN (hv_arm_count_runs (a), hv_arm_count_runs (b));
  HvDifference result = { 0 };
  HvMoments differences = { 0 };
  double sum_a = 0, sum_b = 0;

  for (gsize pair = 0; pair < runs; pair++)
    {
      const HvRun *run_a = hv_arm_get_run (a, pair), *run_b = hv_arm_get_run (b, pair);
      double value_a = hv_run_get_value (run_a, metric), value_b = hv_run_get_value (run_b, metric);

      hv_pair_counts_add (&result.wins, hv_run_attacker_won (run_b), hv_run_attacker_won (run_a));
      if (isnan (value_a) || isnan (value_b))
        continue;
      sum_a += value_a;
      sum_b += value_b;
      hv_moments_add (&differences, value_b - value_a);
    }

  double divisor = (double) MAX (differences.count, 1);

  result.pairs = differences.count;
  result.a = sum_a / divisor;
  result.b = sum_b / divisor;
  result.difference = (sum_b - sum_a) / divisor;
  if (metric == HV_METRIC_winner)
    result.interval =
        is_sequential ? bet_on_wins (a, b, runs) : hv_newcombe_interval (result.wins, HV_ALPHA);
  else
    result.interval = is_sequential ? hv_mean_sequence (&differences, HV_ALPHA)
                                    : hv_mean_interval (&differences, HV_ALPHA);
  result.verdict = hv_verdict_from (result.interval, margin);
  return result;
}

static Bets
place_bets (double margin)
{
  return (Bets){ hv_bet_above (0), hv_bet_below (0), hv_bet_above (-margin),
                 hv_bet_below (margin) };
}

/* Follows the bets on from wherever they had got to. */
static gboolean
is_decided (const HvStudy *study, gsize pairs, gpointer user_data)
{
  const HvArm *a = hv_study_get_arm (study, HV_ARM_A), *b = hv_study_get_arm (study, HV_ARM_B);
  Bets *bets = user_data;

  for (gsize pair = bets->b_is_higher.count; pair < pairs; pair++)
    {
      int difference = win_difference (a, b, pair);

      hv_bet_add (&bets->b_is_higher, difference);
      hv_bet_add (&bets->a_is_higher, difference);
      hv_bet_add (&bets->above_margin, difference);
      hv_bet_add (&bets->below_margin, difference);
    }
  return bets->b_is_higher.is_won || bets->a_is_higher.is_won
         || (bets->above_margin.is_won && bets->below_margin.is_won);
}

static void
conduct (HvCampaign *campaign, HvStudy *study)
{
  const HvStudySettings *settings = hv_study_get_settings (study);
  Bets bets = place_bets (settings->margin);
  const HvRounds rounds = { .runs = settings->runs,
                            .keep_whole = TRUE,
                            .has_enough = settings->stops_early ? is_decided : NULL,
                            .user_data = &bets };

  hv_campaign_fight (campaign, &rounds);
}

static HvStudyStatus
judge (HvStudy *study)
{
  const HvStudySettings *settings = hv_study_get_settings (study);
  const HvArm *a = hv_study_get_arm (study, HV_ARM_A), *b = hv_study_get_arm (study, HV_ARM_B);
  gsize pairs = MIN (hv_arm_count_runs (a), hv_arm_count_runs (b));
  Bets bets = place_bets (settings->margin);
  HvStudyStatus status = hv_study_status_after (
      settings, pairs, settings->stops_early && is_decided (study, pairs, &bets));
  HvDifference difference = hv_arms_compare (a, b, settings->metric, settings->margin,
                                             hv_status_is_sequential (settings, status));

  hv_study_set_findings (study, g_memdup2 (&difference, sizeof difference), g_free);
  return status;
}

const HvStudyClass hv_comparison_class = {
  .name = { "compare", N_ ("Comparison") },
  .is_fixed_size = TRUE,
  .conduct = conduct,
  .judge = judge,
  .count_planned = hv_study_count_full_arms,
};
