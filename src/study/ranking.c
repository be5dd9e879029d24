#include "config.h"

#include "study/ranking.h"

#include "study/kind.h"

#include <glib/gi18n-lib.h>
#include <math.h>

HvStudy *
hv_ranking_new (HvScenario *baseline, const GPtrArray *variants, HvSide side,
                const HvStudySettings *settings)
{
  g_return_val_if_fail (variants->len > 0, NULL);
  g_return_val_if_fail (hv_metric_has_mean (settings->metric) && !settings->stops_early, NULL);

  HvStudy *study = hv_study_begin (HV_STUDY_RANKING, baseline, settings);
  const HvArmPlan plan = { .seed = hv_scenario_get_params (baseline)->general.seed };
  g_autoptr (GArray) keys = hv_variants_list_keys (variants);

  hv_ranking_set_side (study, side);
  hv_study_set_varied_keys (study, (const HvKey *) keys->data, keys->len);
  hv_study_add_arm (study, hv_arm_new_full (baseline, "baseline", plan));
  for (guint i = 0; i < variants->len; i++)
    {
      const HvVariant *variant = variants->pdata[i];
      g_autoptr (HvScenario) scenario = hv_variant_apply (variant, baseline);

      hv_study_add_arm (study, hv_arm_new_full (scenario, variant->name, plan));
    }
  return hv_study_seal (study);
}

char *
hv_ranking_find_fault (const GPtrArray *variants, gsize runs)
{
  char *fault = NULL;

  if (variants->len == 0)
    return g_strdup (_ ("there is no variant to rank"));
  for (guint i = 0; i < variants->len && fault == NULL; i++)
    fault = hv_variants_find_fault (variants, i);
  if (fault == NULL && runs > HV_MAX_RANKING_BATTLES / (variants->len + 1))
    return g_strdup_printf (
        _ ("the ranking needs more than %d battles; use fewer variants or runs"),
        HV_MAX_RANKING_BATTLES);
  return fault;
}

HvSide
hv_ranking_get_side (const HvStudy *study)
{
  return *(const HvSide *) hv_study_get_design (study);
}

void
hv_ranking_set_side (HvStudy *study, HvSide side)
{
  hv_study_set_design (study, g_atomic_rc_box_dup (sizeof side, &side), NULL);
}

int
hv_metric_get_gainer (int metric)
{
  for (HvSide side = 0; side < HV_SIDE_COUNT; side++)
    {
      if (metric == hv_side_metric (side, HV_SIDE_METRIC_strength_pct)
          || metric == hv_side_metric (side, HV_SIDE_METRIC_delivered_sp))
        return (int) side;

      /* The rest of a side's own are its losses, its costs and its shortages. */
      if (hv_metric_info (metric).side == (int) side)
        return side == HV_ATTACKER ? HV_DEFENDER : HV_ATTACKER;
    }
  switch (metric)
    {
    case HV_METRIC_winner:
    case HV_METRIC_capture_pct:
    case HV_METRIC_north_delivered_sp:
    case HV_METRIC_north_point_standing:
    case HV_METRIC_north_stock_sp:
      return HV_ATTACKER;
    case HV_METRIC_bridgehead_s:
    case HV_METRIC_crossed_s:
    case HV_METRIC_delivered_s:
    case HV_METRIC_captured_s:
      return HV_DEFENDER;
    default:
      return HV_NONE;
    }
}

gboolean
hv_metric_ranks_highest_first (int metric, HvSide side)
{
  return (hv_metric_get_gainer (metric) == HV_DEFENDER) == (side == HV_DEFENDER);
}

static HvContrast
contrast_arms (const HvLadder *self, const HvStudy *study, guint a, guint b, guint comparisons)
{
  return hv_arms_contrast (hv_study_get_arm (study, a), hv_study_get_arm (study, b), self->metric,
                           hv_study_is_sequential (study), comparisons);
}

/* More is better. */
static double
merit_of (const HvLadder *self, guint arm)
{
  double difference = self->placings[arm].contrast.difference;

  if (isnan (difference))
    return -INFINITY;
  return hv_metric_ranks_highest_first (self->metric, self->side) ? difference : -difference;
}

static int
compare_merits (gconstpointer a, gconstpointer b, gpointer self)
{
  double first = merit_of (self, *(const guint *) a), second = merit_of (self, *(const guint *) b);

  return (first < second) - (first > second);
}

static void
put_in_order (HvLadder *self)
{
  g_qsort_with_data (self->order, (int) self->count, sizeof (guint), compare_merits, self);
  for (guint place = 0, rank = 1; place < self->count; place++)
    {
      guint arm = self->order[place];

      if (place > 0 && merit_of (self, arm) < merit_of (self, self->order[place - 1]))
        rank = place + 1;
      self->placings[arm].rank = isfinite (merit_of (self, arm)) ? rank : 0;
    }
  self->leader = self->order[self->order[0] == HV_BASELINE ? 1 : 0];
}

/* The runs chose the leader, and might have chosen any, so every pair of variants counts. */
static void
find_rivals (HvLadder *self, const HvStudy *study)
{
  guint variants = self->count - 1, pairs = variants * (variants - 1) / 2;

  for (guint arm = HV_BASELINE + 1; arm < self->count; arm++)
    self->placings[arm].may_lead =
        self->placings[arm].rank > 0
        && (arm == self->leader
            || !contrast_arms (self, study, arm, self->leader, pairs).is_different);
}

HvLadder *
hv_ladder_new (const HvStudy *study, int metric, HvSide side)
{
  HvLadder *self = g_new (HvLadder, 1);
  guint count = hv_study_count_arms (study);

  *self =
      (HvLadder){ metric, side, count, g_new0 (HvLadderPlacing, count), g_new (guint, count), 0 };
  for (guint arm = 0; arm < count; arm++)
    {
      HvLadderPlacing *placing = &self->placings[arm];

      self->order[arm] = arm;
      placing->contrast = contrast_arms (self, study, HV_BASELINE, arm, count - 1);
      placing->is_better = placing->contrast.is_different && merit_of (self, arm) > 0;
    }
  put_in_order (self);
  find_rivals (self, study);
  return self;
}

void
hv_ladder_free (HvLadder *self)
{
  g_free (self->placings);
  g_free (self->order);
  g_free (self);
}

const HvLadder *
hv_ranking_get_ladder (const HvStudy *study)
{
  g_return_val_if_fail (hv_study_get_kind (study) == HV_STUDY_RANKING, NULL);

  return hv_study_get_findings (study);
}

static void
conduct (HvCampaign *campaign, HvStudy *study)
{
  hv_campaign_fight (
      campaign, &(HvRounds){ .runs = hv_study_get_settings (study)->runs, .keep_whole = TRUE });
}

static HvStudyStatus
judge (HvStudy *study)
{
  const HvStudySettings *settings = hv_study_get_settings (study);
  gsize runs = hv_arm_count_runs (hv_study_get_arm (study, hv_study_count_arms (study) - 1));
  HvStudyStatus status = hv_study_status_after (settings, runs, FALSE);

  hv_study_set_status (study, status);
  hv_study_set_findings (study,
                         hv_ladder_new (study, settings->metric, hv_ranking_get_side (study)),
                         (GDestroyNotify) hv_ladder_free);
  return status;
}

const HvStudyClass hv_ranking_class = {
  .name = { "rank", N_ ("Ranking") },
  .is_fixed_size = TRUE,
  .conduct = conduct,
  .judge = judge,
  .count_planned = hv_study_count_full_arms,
};
