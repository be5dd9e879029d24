#include "config.h"

#include "formats/shipped.h"
#include "report/account-kind.h"
#include "report/changes.h"
#include "report/parts.h"

#include <glib/gi18n-lib.h>

static const HvAccountKind *const kinds[HV_STUDY_KIND_COUNT] = {
  [HV_STUDY_BATCH] = &hv_batch_account,           [HV_STUDY_BALANCE] = &hv_balance_account,
  [HV_STUDY_COMPARISON] = &hv_comparison_account, [HV_STUDY_OPTIMISER] = &hv_optimiser_account,
  [HV_STUDY_SWEEP] = &hv_sweep_account,           [HV_STUDY_TURNING_POINTS] = &hv_turning_account,
  [HV_STUDY_RANKING] = &hv_ranking_account,
};

const HvAccountKind *
hv_account_get_kind (const HvStudy *study)
{
  return kinds[hv_study_get_kind (study)];
}

const HvChapterInfo *
hv_account_list_chapters (const HvStudy *study)
{
  return hv_account_get_kind (study)->chapters;
}

static gboolean
can_be_charted (int metric)
{
  return metric >= 0 && metric < HV_METRIC_COUNT && hv_metric_has_mean (metric);
}

HvStudyView
hv_account_resolve_view (const HvStudy *study, const HvStudyView *view)
{
  int attackers = hv_side_metric (HV_ATTACKER, HV_SIDE_METRIC_strength_pct);
  int defenders = hv_side_metric (HV_DEFENDER, HV_SIDE_METRIC_strength_pct);
  int subject = hv_study_get_settings (study)->metric;
  const HvAccountKind *kind = hv_account_get_kind (study);
  int own = kind->get_side != NULL && kind->get_side (study) == HV_DEFENDER ? defenders : attackers;
  HvStudyView resolved = *view;

  /* Where the finding itself follows the metric, it is first about the study's own. */
  if (!can_be_charted (resolved.metric) && hv_account_list_chapters (study)->uses_metric)
    resolved.metric = subject;
  if (!can_be_charted (resolved.metric))
    resolved.metric = subject != HV_METRIC_winner && can_be_charted (subject) ? subject : own;
  if (!can_be_charted (resolved.other_metric))
    resolved.other_metric = resolved.metric != defenders ? defenders : attackers;
  return resolved;
}

static char *
describe_shard (const HvShard *shard)
{
  return g_strdup_printf (_ ("This is only shard %u of %u, counted from 0. For the results of the "
                             "whole study, join all its shards with halden-cli merge."),
                          shard->index, shard->count);
}

HvChapter *
hv_account_tell (HvStudy *study, const HvChapterInfo *chapter, const HvStudyView *view)
{
  const HvStudyView resolved = hv_account_resolve_view (study, view);
  const HvShard *shard = hv_study_get_shard (study);
  HvChapter *told = hv_chapter_new (chapter->id, _ (chapter->title));

  chapter->tell (told, study, &resolved);
  if (shard != NULL && chapter == hv_account_list_chapters (study))
    hv_chapter_add_text (told, HV_EXHIBIT_NOTICE, "shard", describe_shard (shard))->flags |=
        HV_EXHIBIT_ESSENTIAL;
  return told;
}

const char *
hv_account_name_scenario (const HvScenario *scenario)
{
  const char *name = hv_shipped_translate (hv_scenario_get_name (scenario));

  return *name != '\0' ? name : _ ("Untitled scenario");
}

char *
hv_account_title (const HvStudy *study)
{
  const char *own = hv_study_get_text (study).title;
  const HvShard *shard = hv_study_get_shard (study);
  g_autofree char *title =
      *own != '\0' ? g_strdup (own) : hv_account_get_kind (study)->title (study);

  if (shard == NULL)
    return g_steal_pointer (&title);
  return g_strdup_printf (_ ("%s (shard %u/%u)"), title, shard->index, shard->count);
}

char *
hv_account_finding (const HvStudy *study)
{
  return hv_account_get_kind (study)->finding (study);
}

char *
hv_account_gist (const HvStudy *study)
{
  return hv_account_get_kind (study)->gist (study);
}

char *
hv_account_name_arm (const HvStudy *study, guint arm)
{
  const HvAccountKind *kind = hv_account_get_kind (study);
  const HvArm *named = hv_study_get_arm (study, arm);

  if (kind->name_arm != NULL)
    return kind->name_arm (study, arm);
  if (*hv_arm_get_name (named) != '\0')
    return g_strdup (hv_arm_get_name (named));

  guint count;
  const HvKey *keys = hv_study_get_varied_keys (study, &count);
  char *values =
      hv_values_phrase (hv_study_get_scenario (study), hv_arm_get_scenario (named), keys, count);

  return values != NULL ? values : g_strdup_printf (_ ("Point %u"), arm);
}

const char *
hv_account_name_order (const HvStudy *study, const HvStudyView *view)
{
  const HvAccountKind *kind = hv_account_get_kind (study);

  return kind->name_order != NULL ? kind->name_order (study, view) : NULL;
}
