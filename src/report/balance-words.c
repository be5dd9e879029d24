#include "config.h"

#include "report/balance-words.h"

#include "report/changes.h"
#include "report/contrast-words.h"
#include "report/opposition-words.h"
#include "report/parts.h"

#include <glib/gi18n-lib.h>

static int
metric_of (const HvStudy *study)
{
  return hv_study_get_settings (study)->metric;
}

static char *
word_target (const HvStudy *study)
{
  return hv_word_value (metric_of (study), hv_balance_get_design (study)->target, TRUE);
}

char *
hv_balance_name_value (const HvStudy *study, guint arm)
{
  const HvScenario *scenario = hv_study_get_arm_scenario (study, arm);
  HvKey key = hv_balance_get_design (study)->axis.key;
  g_autofree char *label = hv_key_describe (key);
  g_autofree char *value = hv_key_describe_value (key, hv_scenario_get_value (scenario, key));
  char *phrase = hv_values_phrase (hv_study_get_scenario (study), scenario, &key, 1);

  return phrase != NULL ? phrase : g_strdup_printf (_ ("%s: %s"), label, value);
}

char *
hv_balance_make_title (const HvStudy *study)
{
  g_autofree char *key = hv_key_describe (hv_balance_get_design (study)->axis.key);
  g_autofree char *scenario = hv_word_scenario (hv_study_get_scenario (study));

  /* Translators: a scenario's name, and a parameter's. */
  return g_strdup_printf (_ ("%s, balanced by %s"), scenario, key);
}

/* The sentence on one of the confirmations. */
static void
add_confirmation (GString *text, const HvStudy *study, guint which)
{
  const HvBalance *found = hv_balance_get_findings (study);
  const HvEstimate *estimate = &found->estimates[which];
  g_autofree char *setting = hv_balance_name_value (study, found->confirmed[which].first_arm);
  g_autofree char *metric = hv_word_column (metric_of (study));
  g_autofree char *mean = hv_word_value (metric_of (study), estimate->mean, TRUE);
  g_autofree char *interval = hv_word_interval (metric_of (study), estimate->interval, TRUE);
  g_autofree char *seeds = hv_word_count (estimate->count);

  if (estimate->count == 0)
    hv_paragraph_add (text, _ ("With %s, no fresh seed has given a value."), setting);
  else if (metric_of (study) == HV_METRIC_winner)
    hv_paragraph_add (
        text,
        ngettext ("With %s, the attacker wins %s (95%% interval %s, on %s fresh seed).",
                  "With %s, the attacker wins %s (95%% interval %s, on %s fresh seeds).",
                  estimate->count),
        setting, mean, interval, seeds);
  else
    hv_paragraph_add (
        text,
        ngettext ("With %s, the mean of “%s” is %s (95%% interval %s, on %s fresh seed).",
                  "With %s, the mean of “%s” is %s (95%% interval %s, on %s fresh seeds).",
                  estimate->count),
        setting, metric, mean, interval, seeds);
}

static char *
describe_search (const HvBalance *found)
{
  return g_strdup_printf (
      ngettext ("Searching: %u value so far", "Searching: %u values so far", found->tried_count),
      found->tried_count);
}

char *
hv_balance_state_finding (const HvStudy *study)
{
  const HvBalance *found = hv_balance_get_findings (study);
  g_autofree char *target = word_target (study);
  GString *text = g_string_new (NULL);

  switch (found->verdict)
    {
    case HV_BALANCE_SEARCHING:
      hv_paragraph_add (text, _ ("The search for the target of %s has no answer yet."), target);
      break;
    case HV_BALANCE_CONFIRMING:
      hv_paragraph_add (text, _ ("The answer for the target of %s is not confirmed yet."), target);
      break;
    case HV_BALANCE_REACHED:
      hv_paragraph_add (text, _ ("The target of %s is reached."), target);
      break;
    case HV_BALANCE_BETWEEN:
      hv_paragraph_add (text, _ ("The target of %s lies between two neighbouring steps."), target);
      break;
    case HV_BALANCE_OUT_OF_REACH:
      hv_paragraph_add (text, _ ("No value that was tried reaches %s; this is the nearest."),
                        target);
      break;
    default:
      hv_paragraph_add (text, _ ("The target of %s was not confirmed; this is the nearest value."),
                        target);
    }
  for (guint i = 0;
       i < MIN (found->confirmed_count, found->verdict == HV_BALANCE_BETWEEN ? 2U : 1U); i++)
    add_confirmation (text, study, i);
  return g_string_free (text, FALSE);
}

char *
hv_balance_give_gist (const HvStudy *study)
{
  const HvBalance *found = hv_balance_get_findings (study);

  if (found->verdict == HV_BALANCE_SEARCHING)
    return describe_search (found);

  g_autofree char *setting = hv_balance_name_value (study, found->confirmed[0].first_arm);
  g_autofree char *estimate =
      hv_format_estimate (hv_metric_quantity (metric_of (study), found->estimates[0].mean),
                          found->estimates[0].mean, found->estimates[0].interval);

  switch (found->verdict)
    {
    case HV_BALANCE_CONFIRMING:
      return g_strdup_printf (_ ("Confirming %s"), setting);
    case HV_BALANCE_REACHED:
      return g_strdup_printf (_ ("Reached with %s: %s"), setting, estimate);
    case HV_BALANCE_BETWEEN:
      return g_strdup_printf (_ ("Between two steps. Nearest is %s: %s"), setting, estimate);
    case HV_BALANCE_OUT_OF_REACH:
      return g_strdup_printf (_ ("Out of reach. Nearest is %s: %s"), setting, estimate);
    default:
      return g_strdup_printf (_ ("Not confirmed. Nearest is %s: %s"), setting, estimate);
    }
}

static void
add_range (GString *text, const HvStudy *study)
{
  const HvAxis *axis = &hv_balance_get_design (study)->axis;
  guint count = hv_axis_count_values (axis);
  g_autofree char *tried = hv_word_count_of (hv_balance_get_findings (study)->tried_count, count);
  g_autofree char *from = hv_key_describe_value (axis->key, hv_axis_get_value (axis, 0));
  g_autofree char *to = hv_key_describe_value (axis->key, hv_axis_get_value (axis, count - 1));

  if (hv_axis_is_choice (axis))
    hv_paragraph_add (text, _ ("The search tried %s choices."), tried);
  else
    hv_paragraph_add (text, _ ("The search tried %s values from %s to %s."), tried, from, to);
}

char *
hv_balance_qualify_finding (const HvStudy *study)
{
  const HvBalanceDesign *design = hv_balance_get_design (study);
  const HvBalance *found = hv_balance_get_findings (study);
  g_autofree char *margin =
      hv_word_margin (metric_of (study), hv_study_get_settings (study)->margin);
  g_autofree char *opposition = hv_opposition_describe (&design->opposition, design->side);
  GString *text = g_string_new (NULL);

  if (found->confirmed_count > 1 && found->verdict != HV_BALANCE_BETWEEN)
    add_confirmation (text, study, 1);
  hv_paragraph_add (
      text, _ ("The target counts as reached when the whole interval lies within %s of it."),
      margin);
  if (found->verdict == HV_BALANCE_UNCONFIRMED)
    hv_paragraph_add (text, "%s", _ ("More runs and more validation seeds may settle it."));
  else if (found->verdict == HV_BALANCE_BETWEEN)
    hv_paragraph_add (text, "%s", _ ("A key with finer steps could close the gap."));
  add_range (text, study);
  if (opposition != NULL)
    hv_paragraph_add (text, "%s", opposition);
  return g_string_free (text, FALSE);
}

char *
hv_balance_explain (const HvStudy *study)
{
  const HvBalanceDesign *design = hv_balance_get_design (study);
  const char *opposition = hv_opposition_explain (&design->opposition, FALSE);
  g_autofree char *runs = hv_word_count (hv_study_get_settings (study)->runs);
  g_autofree char *seeds = hv_word_count (design->validation_seeds);
  GString *text = g_string_new (NULL);

  hv_paragraph_add (
      text,
      _ ("The search surveys the range on common seeds. Then, doubling the runs up to %s, it "
         "measures the nearest values again and splits the gaps in which the target may lie. A "
         "narrow peak between the surveyed values can escape it. Its own figures are chosen for "
         "being near the target, so their intervals are only a guide."),
      runs);
  hv_paragraph_add (
      text,
      _ ("A value is chosen first, and is then fought on a separate stream of seeds (%s of "
         "them). Only those battles are quoted. If it misses, and the search put the next step on "
         "the target’s far side, that step is confirmed too. The nearer of the two is then "
         "the answer, which flatters it a little."),
      seeds);
  if (opposition != NULL && metric_of (study) == HV_METRIC_winner)
    hv_paragraph_add (text, "%s", opposition);
  hv_paragraph_add (text, "%s",
                    _ ("The 95% interval is Wilson’s for a win rate against one opponent, and "
                       "Student’s for another mean. An unfinished confirmation has a confidence "
                       "sequence."));
  return g_string_free (text, FALSE);
}
