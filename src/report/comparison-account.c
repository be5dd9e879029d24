/* A comparison's chapters. The first always covers every pair. */
#include "config.h"

#include "report/account-kind.h"
#include "report/changes.h"
#include "report/cohort-chapters.h"
#include "report/comparison.h"
#include "report/method.h"
#include "report/parts.h"
#include "study/comparison.h"

#include <glib/gi18n-lib.h>

static void
tell_summary (HvChapter *chapter, HvStudy *study, const HvStudyView *view)
{
  g_autoptr (HvCohort) pairs = hv_cohort_new_paired (study, HV_ARM_A, HV_ARM_B, NULL);
  HvScenario *scenarios[] = { hv_arm_get_scenario (pairs->arms[0]),
                              hv_arm_get_scenario (pairs->arms[1]) };

  hv_chapter_add_text (chapter, HV_EXHIBIT_FINDING, "finding", hv_comparison_finding (study))
      ->caption = hv_comparison_qualify (study);
  hv_tell_standing (chapter, study);
  hv_tell_unequal_terms (chapter, scenarios, G_N_ELEMENTS (scenarios));
  if (view->filter.count > 0)
    hv_chapter_add_text (chapter, HV_EXHIBIT_NOTICE, "unfiltered",
                         g_strdup (_ ("The verdict covers every pair. The filter applies to the "
                                      "other charts and tables.")));
  if (hv_comparison_get_difference (study)->pairs > 0)
    hv_tell_verdict_chart (chapter, pairs);
  if (pairs->count > 0)
    {
      hv_tell_endings (chapter, study)->caption = hv_comparison_word_time_outs (study);
      hv_tell_key_contrasts (chapter, pairs);
    }
  hv_tell_changes_of_pair (chapter, scenarios[0], scenarios[1]);
}

static void
tell_differences (HvChapter *chapter, HvStudy *study, const HvStudyView *view)
{
  g_autoptr (HvCohort) pairs = hv_view_gather (study, view);

  if (!hv_tell_cohort (chapter, pairs))
    return;
  hv_tell_convergence_of_difference (chapter, pairs);
  hv_tell_every_contrast (chapter, pairs);
}

static void
tell_flipped_pairs (HvChapter *chapter, HvStudy *study, const HvStudyView *view)
{
  g_autoptr (HvCohort) pairs = hv_view_gather (study, view);

  if (hv_tell_cohort (chapter, pairs))
    hv_tell_flips (chapter, pairs);
}

static const HvChapterInfo chapters[] = {
  { "summary", N_ ("Summary"), tell_summary, FALSE, FALSE, FALSE },
  { "differences", N_ ("Differences"), tell_differences, TRUE, FALSE, FALSE },
  { "flips", N_ ("Flipped Pairs"), tell_flipped_pairs, TRUE, FALSE, FALSE },
  HV_CAUSES_CHAPTER,
  HV_DISTRIBUTIONS_CHAPTER,
  HV_OVER_TIME_CHAPTER,
  HV_LOSSES_CHAPTER,
  HV_OUTCOMES_CHAPTER,
  HV_RUNS_CHAPTER,
  HV_METHOD_CHAPTER,
  { NULL },
};

const HvAccountKind hv_comparison_account = { chapters, hv_comparison_title, hv_comparison_finding,
                                              hv_comparison_gist };
