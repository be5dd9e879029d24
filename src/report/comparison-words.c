/* A comparison's verdict, in sentences. */
#include "config.h"

#include "report/comparison.h"

#include "report/account-kind.h"
#include "report/changes.h"
#include "report/contrast-words.h"
#include "report/parts.h"
#include "study/batch.h"
#include "study/comparison.h"

#include <glib/gi18n-lib.h>
#include <math.h>

static HvScenario *
scenario_of (const HvStudy *study, guint arm)
{
  return hv_arm_get_scenario (hv_study_get_arm (study, arm));
}

static gsize
count_pairs (const HvStudy *study)
{
  const HvPairCounts *wins = &hv_comparison_get_difference (study)->wins;

  return wins->both + wins->only_first + wins->only_second + wins->neither;
}

/* Where B replaces the one thing that A has changed, neither is the other's baseline: rain against
 * fog is not the effect of fog on rain. NULL otherwise. */
static char *
title_rivals (HvScenario *a, HvScenario *b)
{
  HvScenario *shipped = hv_changes_find_origin (a);

  if (shipped == NULL || hv_scenario_count_changes (a, b) != 1
      || hv_scenario_count_changes (shipped, a) != 1 || hv_scenario_count_changes (shipped, b) != 1)
    return NULL;

  g_autofree char *of_a = hv_changes_phrase (b, a), *of_b = hv_changes_phrase (a, b);

  /* Translators: a scenario, and two values such as "rain" and "fog". */
  return g_strdup_printf (_ ("%s: %s against %s"), hv_account_name_scenario (a), of_a, of_b);
}

char *
hv_comparison_title (const HvStudy *study)
{
  HvScenario *a = scenario_of (study, HV_ARM_A), *b = scenario_of (study, HV_ARM_B);
  g_autofree char *name_a = hv_word_scenario (a), *name_b = hv_word_scenario (b);

  if (!hv_changes_is_namesake (a, b))
    return g_strdup_printf (C_ ("two scenarios", "%s against %s"), name_a, name_b);

  g_autofree char *changes = hv_changes_phrase (a, b);
  char *rivals = title_rivals (a, b);

  if (rivals != NULL)
    return rivals;
  if (*changes == '\0')
    return g_strdup_printf (_ ("%s against itself"), name_a);
  /* Translators: a scenario, and then changes such as "rain, 8 defending tanks". */
  return g_strdup_printf (_ ("%s: the effect of %s"), name_a, changes);
}

static char *
judge_wins (HvVerdict verdict, const char *margin, gboolean goes_on)
{
  if (verdict == HV_VERDICT_B_HIGHER)
    return g_strdup (_ ("The attacker wins more often in B than in A"));
  if (verdict == HV_VERDICT_A_HIGHER)
    return g_strdup (_ ("The attacker wins less often in B than in A"));
  if (verdict == HV_VERDICT_EQUIVALENT)
    return g_strdup_printf (_ ("The attacker wins as often in B as in A, to within %s"), margin);
  return g_strdup (goes_on ? _ ("It is not yet clear whether the attacker wins more often in B "
                                "than in A")
                           : _ ("It is not clear whether the attacker wins more often in B than "
                                "in A"));
}

static char *
judge_mean (HvVerdict verdict, const char *metric, const char *margin, gboolean goes_on)
{
  if (verdict == HV_VERDICT_B_HIGHER)
    return g_strdup_printf (_ ("Mean “%s” is higher in B than in A"), metric);
  if (verdict == HV_VERDICT_A_HIGHER)
    return g_strdup_printf (_ ("Mean “%s” is lower in B than in A"), metric);
  if (verdict == HV_VERDICT_EQUIVALENT)
    return g_strdup_printf (_ ("Mean “%s” is the same in B as in A, to within %s"), metric, margin);
  return g_strdup_printf (goes_on
                              ? _ ("It is not yet clear whether mean “%s” is higher in B than "
                                   "in A")
                              : _ ("It is not clear whether mean “%s” is higher in B than in A"),
                          metric);
}

static char *
judge (const HvStudy *study)
{
  const HvStudySettings *settings = hv_study_get_settings (study);
  HvVerdict verdict = hv_comparison_get_difference (study)->verdict;
  gboolean goes_on = hv_study_get_status (study) == HV_STUDY_PARTIAL;
  g_autofree char *margin = hv_word_margin (settings->metric, settings->margin);
  g_autofree char *metric = hv_word_column (settings->metric);

  return settings->metric == HV_METRIC_winner ? judge_wins (verdict, margin, goes_on)
                                              : judge_mean (verdict, metric, margin, goes_on);
}

static char *
explain_no_pairs (const HvStudy *study)
{
  g_autofree char *metric = hv_word_column (hv_study_get_settings (study)->metric);

  if (count_pairs (study) == 0)
    return g_strdup (_ ("No pair of battles has been fought yet."));
  return g_strdup_printf (_ ("A and B cannot be compared on “%s”: in no pair did it happen in both "
                             "battles."),
                          metric);
}

char *
hv_comparison_finding (const HvStudy *study)
{
  HvContrast contrast = hv_comparison_get_contrast (study);

  if (contrast.count == 0)
    return explain_no_pairs (study);

  g_autofree char *verdict = judge (study);
  g_autofree char *a = hv_word_value (contrast.metric, contrast.a, TRUE);
  g_autofree char *b = hv_word_value (contrast.metric, contrast.b, TRUE);
  g_autofree char *difference = hv_word_difference (&contrast);
  g_autofree char *interval = hv_word_difference_interval (&contrast);
  g_autofree char *pairs = hv_word_pairs (contrast.count);

  if (!isfinite (contrast.interval.low))
    /* Translators: the verdict, B's figure, A's, their difference, and "1 pair". */
    return g_strdup_printf (_ ("%s: %s against %s, a difference of %s over %s, which is too few "
                               "for an interval."),
                            verdict, b, a, difference, pairs);
  /* Translators: the verdict, B's figure, A's, their difference, its interval, and "200 pairs". */
  return g_strdup_printf (_ ("%s: %s against %s, a difference of %s (95%% interval %s) over %s."),
                          verdict, b, a, difference, interval, pairs);
}

char *
hv_comparison_gist (const HvStudy *study)
{
  static const char *const verdicts[HV_VERDICT_COUNT] = {
    [HV_VERDICT_A_HIGHER] = N_ ("B lower"),
    [HV_VERDICT_B_HIGHER] = N_ ("B higher"),
    [HV_VERDICT_EQUIVALENT] = N_ ("Equivalent"),
    [HV_VERDICT_UNDECIDED] = N_ ("Undecided"),
  };
  HvContrast contrast = hv_comparison_get_contrast (study);

  if (contrast.count == 0)
    return g_strdup (count_pairs (study) == 0 ? _ ("No pairs yet") : _ ("Nothing to compare"));

  g_autofree char *difference = hv_word_difference_in_full (&contrast);

  return g_strdup_printf (C_ ("verdict: difference", "%s: %s"),
                          _ (verdicts[hv_comparison_get_difference (study)->verdict]), difference);
}

static void
name_arms (GString *text, const HvStudy *study)
{
  HvScenario *a = scenario_of (study, HV_ARM_A), *b = scenario_of (study, HV_ARM_B);
  g_autofree char *name_a = hv_word_scenario (a), *name_b = hv_word_scenario (b);
  g_autofree char *changes = hv_changes_phrase (a, b);

  if (*changes == '\0')
    hv_paragraph_add (text, _ ("A is “%s”, and B does not differ from it."), name_a);
  else if (hv_changes_is_namesake (a, b))
    hv_paragraph_add (text, _ ("A is “%s”; B is the same with %s."), name_a, changes);
  else
    hv_paragraph_add (text, _ ("A is “%s”; B is “%s”, with %s."), name_a, name_b, changes);
}

/* A notice says if it is partial or inconclusive. */
static void
explain_size (GString *text, const HvStudy *study)
{
  HvStudyStatus status = hv_study_get_status (study);

  if (status == HV_STUDY_PARTIAL)
    hv_paragraph_add (text, "%s", _ ("The interval holds whenever one looks or stops."));
  else if (status == HV_STUDY_STABLE)
    hv_paragraph_add (text, "%s",
                      _ ("The comparison stopped as soon as it was decided, which tends to "
                         "overstate a difference: quote the interval."));
  else if (hv_study_get_settings (study)->is_anytime)
    hv_paragraph_add (text, "%s",
                      _ ("The number of pairs was not fixed beforehand, and the interval allows "
                         "for that."));
}

static void
warn_of_misreadings (GString *text, const HvStudy *study)
{
  const HvStudySettings *settings = hv_study_get_settings (study);
  const HvDifference *found = hv_comparison_get_difference (study);
  gsize left_out = count_pairs (study) - found->pairs;
  g_autofree char *margin = hv_word_margin (settings->metric, settings->margin);
  g_autofree char *number = hv_word_count (left_out);

  if (found->pairs == 0)
    return;
  if (found->verdict == HV_VERDICT_UNDECIDED && hv_study_get_status (study) != HV_STUDY_PARTIAL
      && !hv_scenario_fights_alike (scenario_of (study, HV_ARM_A), scenario_of (study, HV_ARM_B)))
    hv_paragraph_add (text, "%s",
                      _ ("That does not show them to be alike: more pairs would narrow the "
                         "interval."));
  if (found->verdict <= HV_VERDICT_B_HIGHER
      && fmax (-found->interval.low, found->interval.high) <= settings->margin)
    hv_paragraph_add (text, _ ("The difference is real, but within the margin of %s."), margin);
  if (left_out > 0)
    hv_paragraph_add (
        text,
        ngettext ("%s pair is left out, as it never happened in one battle or both.",
                  "%s pairs are left out, as it never happened in one battle or both.", left_out),
        number);
}

char *
hv_comparison_qualify (const HvStudy *study)
{
  GString *text = g_string_new (NULL);

  warn_of_misreadings (text, study);
  name_arms (text, study);
  explain_size (text, study);
  return g_string_free (text, FALSE);
}

static char *
count_time_outs (const HvStudy *study, guint arm)
{
  HvWinRate rate = hv_study_get_win_rate (study, arm);

  if (rate.runs == rate.attacker_wins)
    return g_strdup (_ ("none, as it never won"));
  return hv_word_count_of (rate.endings[HV_END_TIME_LIMIT], rate.runs - rate.attacker_wins);
}

char *
hv_comparison_word_time_outs (const HvStudy *study)
{
  g_autofree char *a = count_time_outs (study, HV_ARM_A), *b = count_time_outs (study, HV_ARM_B);

  /* Translators: each is a count, such as "85 of 120". */
  return g_strdup_printf (_ ("Defender wins that were time-outs: in A, %s; in B, %s."), a, b);
}
