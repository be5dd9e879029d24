#include "config.h"

#include "study/balance-points.h"
#include "study/changes.h"
#include "study/kind.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#define MARGIN_SHARE 0.1

typedef struct
{
  HvCampaign *campaign;
  HvStudy *study;
} Conducting;

HvBalanceDesign
hv_balance_design_default (const HvAxis *axis)
{
  return (HvBalanceDesign){
    .axis = *axis,
    .target = HV_BALANCE_TARGET,
    .validation_seeds = HV_BALANCE_VALIDATION_SEEDS,
    .side = hv_key_info (axis->key).side == HV_DEFENDER ? HV_DEFENDER : HV_ATTACKER,
  };
}

double
hv_balance_default_margin (int metric, double target)
{
  return metric == HV_METRIC_winner ? MARGIN_SHARE : target / (1 / MARGIN_SHARE);
}

double
hv_balance_max_target (int metric)
{
  return hv_metric_bound_interval (metric, (HvInterval){ 0, 1e9 }).high;
}

guint
hv_balance_list_keys (const HvBalanceDesign *design, HvKey *keys)
{
  keys[0] = design->axis.key;
  return hv_opposition_add_keys (&design->opposition, design->side, keys, 1);
}

const char *
hv_balance_find_fault (const HvBalanceDesign *design, const HvStudySettings *settings)
{
  HvKey keys[3];
  guint count = hv_balance_list_keys (design, keys);

  if (keys[0] == HV_KEY (general.seed))
    return _ ("the seed cannot be varied");
  if (hv_axis_count_values (&design->axis) < 2)
    return _ ("there must be at least two values to choose from");
  for (guint i = 1; i < count; i++)
    if (keys[i] == keys[0])
      return _ ("the key that is varied cannot also be set by the opponents");
  if (!hv_metric_has_mean (settings->metric))
    return _ ("the metric must be one that has a mean");
  if (!(design->target >= 0 && design->target <= hv_balance_max_target (settings->metric)))
    return _ ("the target is beyond what the metric can be");
  if (settings->runs > HV_MAX_BALANCE_RUNS || design->validation_seeds > HV_MAX_BALANCE_RUNS)
    return _ ("a value can have at most 100,000 runs");
  if (settings->stops_early || settings->is_anytime)
    return _ ("a balance finder cannot stop early or be extended");
  return NULL;
}

const HvBalanceDesign *
hv_balance_get_design (const HvStudy *study)
{
  return hv_study_get_design (study);
}

void
hv_balance_set_design (HvStudy *study, const HvBalanceDesign *design)
{
  HvBalanceDesign *copy = g_atomic_rc_box_new (HvBalanceDesign);

  *copy = *design;
  hv_study_set_design (study, copy, NULL);
}

const HvBalance *
hv_balance_get_findings (const HvStudy *study)
{
  g_return_val_if_fail (hv_study_get_kind (study) == HV_STUDY_BALANCE, NULL);

  return hv_study_get_findings (study);
}

static HvScenario *
make_scenario (const HvStudy *study, int32_t value)
{
  return hv_scenario_with_value (hv_study_get_scenario (study),
                                 hv_balance_get_design (study)->axis.key, value);
}

/* Adds its arms, unless an earlier spell has. */
static HvBalancePoint
ensure_point (HvStudy *study, int32_t value, HvStream stream)
{
  const HvBalanceDesign *design = hv_balance_get_design (study);
  guint opponents = hv_opposition_count (&design->opposition), first = 0;

  for (; first < hv_study_count_arms (study); first += opponents)
    {
      const HvArm *arm = hv_study_get_arm (study, first);

      if (hv_arm_get_plan (arm)->stream == stream
          && hv_scenario_get_value (hv_arm_get_scenario (arm), design->axis.key) == value)
        return (HvBalancePoint){ value, first };
    }

  g_autoptr (HvScenario) varied = make_scenario (study, value);
  const HvArmPlan plan = { .seed = hv_scenario_get_params (varied)->general.seed,
                           .stream = stream };

  for (guint i = 0; i < opponents; i++)
    {
      g_autoptr (HvScenario) faced =
          hv_opposition_new_scenario (&design->opposition, design->side, varied, i);

      hv_study_add_arm (study, hv_arm_new_full (faced, NULL, plan));
    }
  return (HvBalancePoint){ value, first };
}

/* Leaves out those that have enough from an earlier spell. */
static gboolean
fight_points (const Conducting *self, const HvBalancePoint *points, guint count, gsize runs)
{
  guint opponents = hv_opposition_count (&hv_balance_get_design (self->study)->opposition);
  g_autofree guint *arms = g_new (guint, (gsize) count * opponents);
  HvRounds rounds = { .arms = arms, .runs = runs, .keep_whole = TRUE };

  for (guint i = 0; i < count; i++)
    if (hv_balance_count_seeds (self->study, points[i]) < runs)
      for (guint opponent = 0; opponent < opponents; opponent++)
        arms[rounds.arm_count++] = points[i].first_arm + opponent;
  return rounds.arm_count == 0 || hv_campaign_fight (self->campaign, &rounds);
}

static gboolean
measure_levels (const guint *levels, guint count, gsize runs, HvMeasure *measures,
                gpointer user_data)
{
  const Conducting *self = user_data;
  const HvAxis *axis = &hv_balance_get_design (self->study)->axis;
  g_autofree HvBalancePoint *points = g_new0 (HvBalancePoint, count);

  for (guint i = 0; i < count; i++)
    points[i] = ensure_point (self->study, hv_axis_get_value (axis, levels[i]), HV_STREAM_MAIN);
  if (!fight_points (self, points, count, runs))
    return FALSE;
  for (guint i = 0; i < count; i++)
    measures[i] = hv_balance_measure (self->study, points[i], runs);
  return TRUE;
}

/* It starts from the value that is nearest to the scenario's own. */
static HvHoming
plan_search (const HvStudy *study)
{
  const HvBalanceDesign *design = hv_balance_get_design (study);
  const HvAxis *axis = &design->axis;
  double present = hv_scenario_get_value (hv_study_get_scenario (study), axis->key);
  HvHoming homing = { .level_count = hv_axis_count_values (axis),
                      .is_ordered = !hv_axis_is_choice (axis),
                      .target = design->target,
                      .runs = hv_study_get_settings (study)->runs,
                      .measure = measure_levels };

  for (guint level = 1; level < homing.level_count; level++)
    if (fabs (hv_axis_get_value (axis, level) - present)
        < fabs (hv_axis_get_value (axis, homing.start) - present))
      homing.start = level;
  return homing;
}

HvStudy *
hv_balance_new (HvScenario *scenario, const HvBalanceDesign *design,
                const HvStudySettings *settings)
{
  g_return_val_if_fail (hv_balance_find_fault (design, settings) == NULL, NULL);

  HvStudy *study = hv_study_begin (HV_STUDY_BALANCE, scenario, settings);
  HvKey keys[3];

  hv_balance_set_design (study, design);
  hv_study_set_varied_keys (study, keys, hv_balance_list_keys (design, keys));
  ensure_point (study, hv_axis_get_value (&design->axis, plan_search (study).start),
                HV_STREAM_MAIN);
  return hv_study_seal (study);
}

static gboolean
confirm (const Conducting *self, int32_t value)
{
  const HvBalancePoint point = ensure_point (self->study, value, HV_STREAM_VALIDATION);

  return fight_points (self, &point, 1, hv_balance_get_design (self->study)->validation_seeds);
}

/* An answer that an earlier spell gave stands. */
static gboolean
find_answer (Conducting *self, int32_t *value)
{
  g_autoptr (HvBalance) found = hv_balance_read (self->study);
  HvHoming homing = plan_search (self->study);
  guint level;

  homing.user_data = self;
  if (found->confirmed_count > 0)
    *value = found->confirmed[0].value;
  else if (hv_homing_search (&homing, &level))
    *value = hv_axis_get_value (&hv_balance_get_design (self->study)->axis, level);
  else
    return FALSE;
  return TRUE;
}

static void
conduct (HvCampaign *campaign, HvStudy *study)
{
  Conducting self = { campaign, study };
  int32_t value;

  if (!find_answer (&self, &value) || !confirm (&self, value))
    return;

  g_autoptr (HvBalance) found = hv_balance_read (study);

  if (found->confirmed_count > 1)
    confirm (&self, found->confirmed[1].value);
  else if (hv_balance_find_neighbour (study, found, &value))
    confirm (&self, value);
}

static HvStudyStatus
judge (HvStudy *study)
{
  HvBalance *found = hv_balance_read (study);
  int32_t neighbour;

  if (found->verdict > HV_BALANCE_CONFIRMING && found->confirmed_count == 1
      && hv_balance_find_neighbour (study, found, &neighbour))
    found->verdict = HV_BALANCE_CONFIRMING;
  if (found->verdict > HV_BALANCE_CONFIRMING)
    found->best = make_scenario (study, found->confirmed[0].value);
  hv_study_set_findings (study, found, (GDestroyNotify) hv_balance_free);
  return found->best != NULL ? HV_STUDY_COMPLETE : HV_STUDY_PARTIAL;
}

/* Once the search is over, only the confirmations are left. */
static gsize
count_planned (const HvStudy *study)
{
  const HvBalanceDesign *design = hv_balance_get_design (study);
  const HvBalance *found = hv_balance_get_findings (study);
  const HvHoming homing = plan_search (study);
  gsize seeds = (homing.is_ordered ? 2 : 1) * (gsize) design->validation_seeds;

  if (hv_study_get_status (study) != HV_STUDY_PARTIAL)
    return hv_study_count_battles (study);
  if (found->verdict == HV_BALANCE_SEARCHING)
    seeds += hv_homing_count_runs (&homing);
  else
    for (guint i = 0; i < found->tried_count; i++)
      seeds += hv_balance_count_seeds (study, found->tried[i]);
  return seeds * hv_opposition_count (&design->opposition);
}

const HvStudyClass hv_balance_class = {
  .name = { "balance", N_ ("Balance finder") },
  .conduct = conduct,
  .judge = judge,
  .count_planned = count_planned,
};
