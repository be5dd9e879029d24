/* What a balance finder's runs show. */
#include "study/balance-points.h"

#include "stats/mean.h"
#include "study/changes.h"

#include <math.h>
#include <stdlib.h>

static guint
count_opponents (const HvStudy *study)
{
  return hv_opposition_count (&hv_balance_get_design (study)->opposition);
}

gsize
hv_balance_count_seeds (const HvStudy *study, HvBalancePoint point)
{
  gsize seeds = G_MAXSIZE;

  for (guint i = 0; i < count_opponents (study); i++)
    seeds = MIN (seeds, hv_arm_count_runs (hv_study_get_arm (study, point.first_arm + i)));
  return seeds;
}

/* A seed counts once, as the mean of its battles in so many arms, since those are not independent.
 */
static HvMoments
sum_seeds (const HvStudy *study, guint first_arm, guint arms, int metric, gsize seeds)
{
  HvMoments moments = { 0 };

  for (gsize run = 0; run < seeds; run++)
    {
      HvMoments battles = { 0 };

      for (guint arm = first_arm; arm < first_arm + arms; arm++)
        {
          double value =
              hv_run_get_value (hv_arm_get_run (hv_study_get_arm (study, arm), run), metric);

          if (!isnan (value))
            hv_moments_add (&battles, value);
        }
      if (battles.count > 0)
        hv_moments_add (&moments, battles.mean);
    }
  return moments;
}

static guint
find_worst_arm (const HvStudy *study, HvBalancePoint point, gsize seeds)
{
  gboolean is_attacker = hv_balance_get_design (study)->side == HV_ATTACKER;
  gsize fewest = G_MAXSIZE;
  guint worst = point.first_arm;

  for (guint arm = point.first_arm; arm < point.first_arm + count_opponents (study); arm++)
    {
      gsize wins = 0;

      for (gsize run = 0; run < seeds; run++)
        wins += hv_run_attacker_won (hv_arm_get_run (hv_study_get_arm (study, arm), run))
                == is_attacker;
      if (wins < fewest)
        {
          fewest = wins;
          worst = arm;
        }
    }
  return worst;
}

static HvMoments
sum_point (const HvStudy *study, HvBalancePoint point, int metric, gsize seeds)
{
  if (hv_balance_get_design (study)->opposition.scoring == HV_SCORING_WORST)
    return sum_seeds (study, find_worst_arm (study, point, seeds), 1, metric, seeds);
  return sum_seeds (study, point.first_arm, count_opponents (study), metric, seeds);
}

HvMeasure
hv_balance_measure (const HvStudy *study, HvBalancePoint point, gsize seeds)
{
  HvMoments moments = sum_point (study, point, hv_study_get_settings (study)->metric, seeds);

  if (moments.count == 0)
    return (HvMeasure){ NAN, 0 };

  /* Rounded, so that equal scores tie whatever the order of their runs. */
  return (HvMeasure){ round (moments.mean * 1e9) / 1e9,
                      hv_moments_deviation (&moments) / sqrt ((double) moments.count) };
}

static HvEstimate
estimate_win_rate (const HvStudy *study, HvBalancePoint point, gboolean is_sequential)
{
  const HvBalanceDesign *design = hv_balance_get_design (study);
  HvScore score = hv_opposition_score (&design->opposition, design->side, study, point.first_arm,
                                       is_sequential);

  if (score.seeds == 0)
    return (HvEstimate){ 0, NAN, { 0, 1 } };
  if (design->side == HV_ATTACKER)
    return (HvEstimate){ score.seeds, score.value, score.interval };
  return (HvEstimate){ score.seeds,
                       1 - score.value,
                       { 1 - score.interval.high, 1 - score.interval.low } };
}

/* Only a confirmation that is under way can have its size chosen by whoever stops it. */
HvEstimate
hv_balance_estimate (const HvStudy *study, HvBalancePoint point, int metric)
{
  const HvBalanceDesign *design = hv_balance_get_design (study);
  gsize seeds = hv_balance_count_seeds (study, point);
  gboolean is_sequential =
      hv_arm_get_plan (hv_study_get_arm (study, point.first_arm))->stream == HV_STREAM_VALIDATION
      && seeds < design->validation_seeds;

  if (metric == HV_METRIC_winner)
    return estimate_win_rate (study, point, is_sequential);

  HvMoments moments = sum_point (study, point, metric, seeds);

  /* The worst opponent is chosen by the same runs, so the interval must hold for all at once. */
  double alpha =
      HV_ALPHA / (design->opposition.scoring == HV_SCORING_WORST ? count_opponents (study) : 1);

  return hv_estimate_make (metric, &moments, hv_mean_bound (&moments, is_sequential, alpha));
}

const char *
hv_balance_verdict_key (HvBalanceVerdict verdict)
{
  static const char *const keys[HV_BALANCE_VERDICT_COUNT] = {
    "searching", "confirming", "reached", "between_steps", "out_of_reach", "unconfirmed",
  };

  return keys[verdict];
}

/* 1 if it is wholly above the target, -1 if below, and otherwise 0. */
static int
side_of (HvInterval interval, double target)
{
  return (interval.low > target) - (interval.high < target);
}

static gboolean
is_within (HvInterval interval, double target, double margin)
{
  return interval.low >= target - margin && interval.high <= target + margin;
}

HvBalanceVerdict
hv_balance_verdict_from (double target, double margin, HvInterval answer,
                         const HvInterval *neighbour, gboolean is_crossed)
{
  if (is_within (answer, target, margin))
    return HV_BALANCE_REACHED;
  if (neighbour != NULL && side_of (answer, target) * side_of (*neighbour, target) < 0)
    return HV_BALANCE_BETWEEN;
  if (side_of (answer, target) != 0 && !is_crossed)
    return HV_BALANCE_OUT_OF_REACH;
  return HV_BALANCE_UNCONFIRMED;
}

/* Whether the search found the target met or passed at a point, as seen from the answer. */
static gboolean
is_across (const HvStudy *study, const HvBalance *found, HvBalancePoint point)
{
  double target = hv_balance_get_design (study)->target;
  double mean = hv_balance_measure (study, point, hv_balance_count_seeds (study, point)).mean;

  return (mean - target) * (found->estimates[0].mean - target) <= 0;
}

/* Choices have nothing between them, so one that is across counts only if it may be on target. */
static gboolean
is_crossed (const HvStudy *study, const HvBalance *found)
{
  const HvBalanceDesign *design = hv_balance_get_design (study);
  int metric = hv_study_get_settings (study)->metric;

  /* Nothing else leads to a second confirmation. */
  if (found->confirmed_count > 1)
    return TRUE;
  for (guint i = 0; i < found->tried_count; i++)
    if (is_across (study, found, found->tried[i])
        && (!hv_axis_is_choice (&design->axis)
            || side_of (hv_balance_estimate (study, found->tried[i], metric).interval,
                        design->target)
                   == 0))
      return TRUE;
  return FALSE;
}

static HvBalanceVerdict
judge_confirmation (const HvStudy *study, const HvBalance *found)
{
  return hv_balance_verdict_from (
      hv_balance_get_design (study)->target, hv_study_get_settings (study)->margin,
      found->estimates[0].interval,
      found->confirmed_count > 1 ? &found->estimates[1].interval : NULL, is_crossed (study, found));
}

gboolean
hv_balance_find_neighbour (const HvStudy *study, const HvBalance *found, int32_t *value)
{
  const HvAxis *axis = &hv_balance_get_design (study)->axis;
  int place = hv_axis_find_value (axis, found->confirmed[0].value);

  if (hv_axis_is_choice (axis) || judge_confirmation (study, found) == HV_BALANCE_REACHED)
    return FALSE;
  for (guint i = 0; i < found->tried_count; i++)
    if (abs (hv_axis_find_value (axis, found->tried[i].value) - place) == 1
        && is_across (study, found, found->tried[i]))
      {
        *value = found->tried[i].value;
        return TRUE;
      }
  return FALSE;
}

static gint
compare_values (gconstpointer first, gconstpointer second)
{
  const HvBalancePoint *a = first, *b = second;

  return (a->value > b->value) - (a->value < b->value);
}

/* The search picks between two steps on few runs, so their confirmations may overrule it. */
static void
put_nearer_first (const HvStudy *study, HvBalance *found)
{
  double target = hv_balance_get_design (study)->target;
  const HvBalancePoint point = found->confirmed[0];
  const HvEstimate first = found->estimates[0], second = found->estimates[1];

  if (is_within (second.interval, target, hv_study_get_settings (study)->margin)
      || fabs (second.mean - target) < fabs (first.mean - target))
    {
      found->confirmed[0] = found->confirmed[1];
      found->estimates[0] = second;
      found->confirmed[1] = point;
      found->estimates[1] = first;
    }
}

static HvBalanceVerdict
settle (const HvStudy *study, HvBalance *found)
{
  if (found->confirmed_count == 0)
    return HV_BALANCE_SEARCHING;
  for (guint i = 0; i < found->confirmed_count; i++)
    if (hv_balance_count_seeds (study, found->confirmed[i])
        < hv_balance_get_design (study)->validation_seeds)
      return HV_BALANCE_CONFIRMING;
  if (found->confirmed_count > 1)
    put_nearer_first (study, found);
  return judge_confirmation (study, found);
}

HvBalance *
hv_balance_read (const HvStudy *study)
{
  HvBalance *self = g_new0 (HvBalance, 1);
  HvKey key = hv_balance_get_design (study)->axis.key;

  self->tried = g_new (HvBalancePoint, hv_study_count_arms (study));
  for (guint first = 0; first < hv_study_count_arms (study); first += count_opponents (study))
    {
      const HvArm *arm = hv_study_get_arm (study, first);
      const HvBalancePoint point = { hv_scenario_get_value (hv_arm_get_scenario (arm), key),
                                     first };

      if (hv_arm_get_plan (arm)->stream == HV_STREAM_MAIN)
        self->tried[self->tried_count++] = point;
      else if (self->confirmed_count < G_N_ELEMENTS (self->confirmed))
        {
          self->estimates[self->confirmed_count] =
              hv_balance_estimate (study, point, hv_study_get_settings (study)->metric);
          self->confirmed[self->confirmed_count++] = point;
        }
    }
  qsort (self->tried, self->tried_count, sizeof *self->tried, compare_values);
  self->verdict = settle (study, self);
  return self;
}

void
hv_balance_free (HvBalance *self)
{
  g_clear_pointer (&self->best, hv_scenario_unref);
  g_free (self->tried);
  g_free (self);
}
