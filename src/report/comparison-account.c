/* A comparison's chapters. The first always covers every pair. */
#include "config.h"

#include "report/account-kind.h"
#include "report/changes.h"
#include "report/cohort-chapters.h"
#include "report/comparison.h"
#include "report/contrast-words.h"
#include "report/members.h"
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

static const char *
explain_difference (const HvStudy *study)
{
  gboolean is_about_wins = hv_study_get_settings (study)->metric == HV_METRIC_winner;

  if (!hv_study_is_sequential (study))
    return is_about_wins
               ? _ ("The number of pairs was fixed beforehand, so the 95% interval is Newcombe’s "
                    "for paired shares (method 10).")
               : _ ("The number of pairs was fixed beforehand, so the 95% interval is the paired t "
                    "interval.");
  return is_about_wins
             ? _ ("The number of pairs was not fixed beforehand, or has not been reached, so the "
                  "95% interval is a betting confidence sequence, which holds however often one "
                  "looks and whenever one stops.")
             : _ ("The number of pairs was not fixed beforehand, or has not been reached, so the "
                  "95% interval is an asymptotic confidence sequence, which may be watched as it "
                  "narrows. It needs 30 pairs.");
}

static char *
explain (const HvStudy *study)
{
  const HvStudySettings *settings = hv_study_get_settings (study);
  g_autofree char *margin = hv_word_margin (settings->metric, settings->margin);
  GString *text = g_string_new (_ ("A and B were fought in pairs on the same seeds, so that the "
                                   "luck they share cancels. A difference is B minus A."));

  hv_paragraph_add (text, "%s %s", explain_difference (study),
                    _ ("One is called higher when the interval excludes zero."));
  if (settings->margin > 0)
    hv_paragraph_add (text, _ ("Failing that, they are equivalent when it lies within %s of zero."),
                      margin);
  if (settings->stops_early)
    hv_paragraph_add (text, "%s",
                      _ ("The comparison stops at the first pair that gives a verdict."));
  hv_paragraph_add (text, "%s",
                    hv_study_is_sequential (study)
                        ? _ ("Other metrics have asymptotic confidence sequences, and are said to "
                             "differ only after Holm’s correction for testing so many.")
                        : _ ("Other means have paired t intervals, and are said to differ only "
                             "after Holm’s correction for testing so many."));
  return g_string_free (text, FALSE);
}

static gboolean
add_flags (HvPhrases *phrases, const HvStudy *study)
{
  const HvStudySettings *settings = hv_study_get_settings (study);

  if (hv_arm_get_plan (hv_study_get_arm (study, HV_ARM_A))->stream != HV_STREAM_MAIN
      || !hv_phrases_add_pair (phrases, hv_study_get_scenario (study),
                               hv_study_get_arm_scenario (study, HV_ARM_B)))
    return FALSE;
  hv_phrases_add_size (phrases, study, FALSE);
  hv_phrases_add_metric (phrases, study);
  hv_phrases_add_number (phrases, "--margin", settings->margin);
  return TRUE;
}

static char *
name_arm (G_GNUC_UNUSED const HvStudy *study, guint arm)
{
  return g_strdup (hv_member_name (arm));
}

const HvAccountKind hv_comparison_account = {
  .chapters = chapters,
  .title = hv_comparison_title,
  .finding = hv_comparison_finding,
  .gist = hv_comparison_gist,
  .explain = explain,
  .add_flags = add_flags,
  .name_arm = name_arm,
};
