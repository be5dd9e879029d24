/* A batch's chapters, and the first of them. That one always covers every run. */
#include "config.h"

#include "report/account-kind.h"
#include "report/changes.h"
#include "report/cohort-chapters.h"
#include "report/method.h"
#include "report/parts.h"
#include "study/batch.h"
#include "study/spread.h"

#include <glib/gi18n-lib.h>
#include <math.h>

static char *
make_title (const HvStudy *study)
{
  return hv_changes_title (hv_study_get_scenario (study));
}

static char *
state_finding (const HvStudy *study)
{
  const HvWinRate rate = hv_study_get_win_rate (study, 0);
  g_autofree char *wins = hv_word_count (rate.attacker_wins);
  g_autofree char *runs = hv_word_count (rate.runs);
  g_autofree char *share = hv_format_share (rate.win_rate);
  g_autofree char *interval = hv_format_share_interval (rate.interval);

  if (rate.runs == 0)
    return g_strdup (_ ("No battle has been fought yet."));
  return g_strdup_printf (ngettext ("The attacker won %s of %s battle: %s (95%% interval %s).",
                                    "The attacker won %s of %s battles: %s (95%% interval %s).",
                                    rate.runs),
                          wins, runs, share, interval);
}

static char *
give_gist (const HvStudy *study)
{
  const HvWinRate rate = hv_study_get_win_rate (study, 0);
  g_autofree char *share = hv_format_share (rate.win_rate);
  g_autofree char *interval = hv_format_share_interval (rate.interval);

  if (rate.runs == 0)
    return g_strdup (_ ("No runs yet"));
  /* Translators: a win rate and its interval. */
  return g_strdup_printf (_ ("Attacker wins %s (%s)"), share, interval);
}

static void
add_time_outs (GString *text, const HvStudy *study)
{
  const HvWinRate rate = hv_study_get_win_rate (study, 0);
  gsize defeats = rate.runs - rate.attacker_wins, time_outs = rate.endings[HV_END_TIME_LIMIT];
  g_autofree char *all = hv_word_count (defeats);
  g_autofree char *some = hv_word_count (time_outs);
  g_autofree char *limit =
      hv_format_seconds (hv_scenario_get_params (hv_study_get_scenario (study))->general.duration);

  if (defeats == 0)
    hv_paragraph_add (text, "%s", _ ("The defender won none, so there were no time-outs."));
  else if (time_outs == defeats)
    hv_paragraph_add (text,
                      ngettext ("The defender’s %s win was a time-out, at the limit of %s.",
                                "The defender’s %s wins were all time-outs, at the limit of %s.",
                                defeats),
                      all, limit);
  else if (time_outs == 0)
    hv_paragraph_add (text,
                      _ ("None of the defender’s wins was a time-out: the attackers were destroyed "
                         "before the limit of %s."),
                      limit);
  else
    hv_paragraph_add (text,
                      ngettext ("Of the defender’s %s wins, %s was a time-out, at the limit of %s.",
                                "Of the defender’s %s wins, %s were time-outs, at the limit of %s.",
                                time_outs),
                      all, some, limit);
  if (time_outs > 0 && time_outs < defeats)
    hv_paragraph_add (text, "%s", _ ("In the rest, the attackers were destroyed."));
}

static void
add_method (GString *text, const HvStudy *study)
{
  const HvStudySettings *settings = hv_study_get_settings (study);

  if (hv_study_get_status (study) == HV_STUDY_STABLE)
    hv_paragraph_add (text, _ ("The batch ran until the win rate was stable to ±%g points."),
                      100 * settings->tolerance);
  else if (settings->stops_early)
    hv_paragraph_add (text, _ ("The aim was a win rate that is stable to ±%g points."),
                      100 * settings->tolerance);
  else if (settings->is_anytime)
    hv_paragraph_add (text, "%s",
                      _ ("The batch was extended, so its size was not fixed beforehand."));

  hv_paragraph_add (text, "%s",
                    hv_study_is_sequential (study)
                        ? _ ("The interval holds whenever one stops, and so is wider than that of "
                             "a finished batch of fixed size.")
                        : _ ("The number of runs was fixed beforehand."));
}

static void
add_finding (HvChapter *chapter, HvStudy *study)
{
  HvExhibit *finding =
      hv_chapter_add_text (chapter, HV_EXHIBIT_FINDING, "finding", state_finding (study));

  if (hv_study_count_battles (study) > 0)
    {
      GString *caption = g_string_new (NULL);

      add_time_outs (caption, study);
      add_method (caption, study);
      finding->caption = g_string_free (caption, FALSE);
    }
}

static void
add_filter_notice (HvChapter *chapter, HvStudy *study, const HvFilter *filter)
{
  g_autoptr (HvCohort) kept = hv_cohort_new (study, 0, filter);
  g_autofree char *share = hv_word_count_of (kept->count, kept->total);

  hv_chapter_add_text (
      chapter, HV_EXHIBIT_NOTICE, "unfiltered",
      g_strdup_printf (ngettext ("This summary is not filtered. The filter keeps %s run for the "
                                 "other charts and tables.",
                                 "This summary is not filtered. The filter keeps %s runs for the "
                                 "other charts and tables.",
                                 kept->total),
                       share));
}

static void
add_key_figures (HvChapter *chapter, const HvCohort *cohort)
{
  const struct
  {
    const char *label;
    int metric;
  } figures[] = {
    { _ ("Mean capture"), HV_METRIC_capture_pct },
    { _ ("Mean north-bank deliveries"), HV_METRIC_north_delivered_sp },
    { _ ("Attacker’s mean strength"), hv_side_metric (HV_ATTACKER, HV_SIDE_METRIC_strength_pct) },
    { _ ("Defender’s mean strength"), hv_side_metric (HV_DEFENDER, HV_SIDE_METRIC_strength_pct) },
  };
  HvExhibit *exhibit = hv_chapter_add_figures (chapter, "key-figures");

  for (gsize i = 0; i < G_N_ELEMENTS (figures); i++)
    {
      HvSpread spread = hv_spread_measure (cohort, 0, figures[i].metric);

      hv_figures_add (exhibit, g_strdup (figures[i].label),
                      hv_cell_value (figures[i].metric, spread.mean, TRUE),
                      hv_word_mean_remark (figures[i].metric, &spread));
    }
}

static void
tell_summary (HvChapter *chapter, HvStudy *study, const HvStudyView *view)
{
  g_autoptr (HvCohort) cohort = hv_cohort_new (study, 0, NULL);

  add_finding (chapter, study);
  hv_tell_standing (chapter, study);
  if (cohort->count > 0)
    {
      if (view->filter.count > 0)
        add_filter_notice (chapter, study, &view->filter);
      hv_tell_endings (chapter, study);
      add_key_figures (chapter, cohort);
    }
  hv_tell_changes_from_defaults (chapter, hv_study_get_scenario (study));
  if (cohort->count > 1)
    hv_tell_convergence (chapter, study);
}

static const HvChapterInfo chapters[] = {
  { "summary", N_ ("Summary"), tell_summary, FALSE, FALSE, FALSE },
  HV_CAUSES_CHAPTER,
  HV_DISTRIBUTIONS_CHAPTER,
  HV_OVER_TIME_CHAPTER,
  HV_LOSSES_CHAPTER,
  HV_OUTCOMES_CHAPTER,
  HV_FILTERED_CHAPTER ("metrics", N_ ("Metrics"), hv_tell_metrics),
  HV_RUNS_CHAPTER,
  HV_METHOD_CHAPTER,
  { NULL },
};

static char *
explain (const HvStudy *study)
{
  const HvStudySettings *settings = hv_study_get_settings (study);
  const char *interval =
      hv_study_is_sequential (study)
          ? _ (
              "The number of runs was not fixed beforehand, or has not been reached, so the win "
              "rate’s 95% interval is a confidence sequence (a beta-binomial mixture). It is wider "
              "than a fixed-size interval, and holds however often one looks and whenever one "
              "stops.")
          : _ ("The number of runs was fixed beforehand, so the win rate’s 95% interval is "
               "Wilson’s, which holds even when wins are rare.");
  GString *text = g_string_new (interval);

  hv_paragraph_add (text, "%s",
                    hv_study_is_sequential (study) ? _ (
                        "Other means have an asymptotic confidence sequence, which needs 30 runs.")
                                                   : _ ("Other means have Student’s t interval."));
  if (settings->stops_early)
    hv_paragraph_add (text,
                      _ ("The batch is checked every %d runs, from %d up to a limit of %'d. It is "
                         "stable once half the interval’s width, and the spread of the last %d "
                         "estimates, are both within %g percentage points."),
                      HV_STABLE_CHECK_EVERY, HV_STABLE_LEAST_RUNS, (int) settings->runs,
                      HV_STABLE_CHECKS, 100 * settings->tolerance);
  return g_string_free (text, FALSE);
}

static gboolean
add_flags (HvPhrases *phrases, const HvStudy *study)
{
  if (!hv_phrases_add_scenario (phrases, hv_study_get_scenario (study)))
    return FALSE;
  hv_phrases_add_size (phrases, study, TRUE);
  return TRUE;
}

const HvAccountKind hv_batch_account = {
  .chapters = chapters,
  .title = make_title,
  .finding = state_finding,
  .gist = give_gist,
  .explain = explain,
  .add_flags = add_flags,
};
