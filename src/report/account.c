#include "config.h"

#include "report/account-kind.h"

#include <glib/gi18n-lib.h>

static const HvAccountKind *const kinds[HV_STUDY_KIND_COUNT] = {
  [HV_STUDY_BATCH] = &hv_batch_account,
  [HV_STUDY_COMPARISON] = &hv_comparison_account,
};

static const HvAccountKind *
kind_of (const HvStudy *study)
{
  return kinds[hv_study_get_kind (study)];
}

const HvChapterInfo *
hv_account_list_chapters (const HvStudy *study)
{
  return kind_of (study)->chapters;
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
  HvStudyView resolved = *view;

  /* Where the finding itself follows the metric, it is first about the study's own. */
  if (!can_be_charted (resolved.metric) && hv_account_list_chapters (study)->uses_metric)
    resolved.metric = subject;
  if (!can_be_charted (resolved.metric))
    resolved.metric = subject != HV_METRIC_winner && can_be_charted (subject) ? subject : attackers;
  if (!can_be_charted (resolved.other_metric))
    resolved.other_metric = resolved.metric != defenders ? defenders : attackers;
  return resolved;
}

HvChapter *
hv_account_tell (HvStudy *study, const HvChapterInfo *chapter, const HvStudyView *view)
{
  const HvStudyView resolved = hv_account_resolve_view (study, view);
  HvChapter *told = hv_chapter_new (chapter->id, _ (chapter->title));

  chapter->tell (told, study, &resolved);
  return told;
}

const char *
hv_account_name_scenario (const HvScenario *scenario)
{
  const char *name = hv_scenario_get_name (scenario);

  return *name != '\0' ? name : _ ("Untitled scenario");
}

char *
hv_account_title (const HvStudy *study)
{
  const char *own = hv_study_get_text (study).title;

  return *own != '\0' ? g_strdup (own) : kind_of (study)->title (study);
}

char *
hv_account_finding (const HvStudy *study)
{
  return kind_of (study)->finding (study);
}

char *
hv_account_gist (const HvStudy *study)
{
  return kind_of (study)->gist (study);
}
