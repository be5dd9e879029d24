#include "config.h"

#include "report/contrast-words.h"
#include "report/opposition-words.h"
#include "report/optimiser.h"
#include "report/parts.h"

#include <glib/gi18n-lib.h>

const char *
hv_word_wins_of (HvSide side)
{
  return side == HV_ATTACKER ? _ ("Attacker wins") : _ ("Defender wins");
}

char *
hv_optimiser_title (const HvStudy *study)
{
  g_autofree char *name = hv_word_scenario (hv_study_get_scenario (study));

  return g_strdup_printf (hv_optimiser_get_design (study).side == HV_ATTACKER
                              ? _ ("Optimising the attacker: %s")
                              : _ ("Optimising the defender: %s"),
                          name);
}

char *
hv_optimiser_name_point (const HvStudy *study, guint point)
{
  guint candidates = hv_optimiser_get_record (study)->births->len;

  if (point < candidates)
    return g_strdup_printf (_ ("Candidate %u"), point);
  return g_strdup (point == candidates ? _ ("Original") : _ ("Winner"));
}

static char *
word_seeds (gsize count)
{
  g_autofree char *number = hv_word_count (count);

  return g_strdup_printf (ngettext ("%s fresh seed", "%s fresh seeds", count), number);
}

static HvContrast
contrast_of (const HvOptimum *found)
{
  return (HvContrast){ .metric = HV_METRIC_winner,
                       .count = found->gain.seeds,
                       .difference = found->gain.value,
                       .interval = found->gain.interval };
}

static char *
state_validation (const HvOptimum *found)
{
  static const char *const sentences[HV_OPTIMUM_COUNT] = {
    /* Translators: in each, two win rates, "400 fresh seeds", "+12.0 points" and an interval. */
    [HV_OPTIMUM_VALIDATING] = N_ ("Validation is unfinished. So far the winner wins %s and the "
                                  "original %s of %s: %s (95%% interval %s)."),
    [HV_OPTIMUM_GAIN] = N_ ("The search found a better set-up. It wins %s and the original %s of "
                            "%s: %s (95%% interval %s)."),
    [HV_OPTIMUM_NO_GAIN] = N_ ("Validation shows no gain. The winner wins %s and the original %s "
                               "of %s: %s (95%% interval %s), which could be chance."),
    [HV_OPTIMUM_LOSS] = N_ ("Validation shows no gain: the winner does worse. It wins %s and the "
                            "original %s of %s: %s (95%% interval %s)."),
  };
  const HvContrast gain = contrast_of (found);
  g_autofree char *best = hv_format_share (found->best_score.value);
  g_autofree char *original = hv_format_share (found->original_score.value);
  g_autofree char *seeds = word_seeds (found->gain.seeds), *points = hv_word_difference (&gain);
  g_autofree char *interval = hv_word_difference_interval (&gain);

  return g_strdup_printf (_ (sentences[found->verdict]), best, original, seeds, points, interval);
}

static char *
state_original (const HvOptimum *found)
{
  g_autofree char *rate = hv_format_share (found->original_score.value);
  g_autofree char *interval = hv_format_share_interval (found->original_score.interval);
  g_autofree char *seeds = word_seeds (found->original_score.seeds);

  return g_strdup_printf (_ ("There is no gain: no candidate beat the original, which wins %s of "
                             "%s (95%% interval %s)."),
                          rate, seeds, interval);
}

char *
hv_optimiser_finding (const HvStudy *study)
{
  const HvOptimum *found = hv_optimiser_get_optimum (study);
  guint generations = hv_optimiser_get_design (study).generations;

  if (found->verdict == HV_OPTIMUM_SEARCHING)
    return g_strdup_printf (
        ngettext ("The search has finished %u of %u generation. No gain is known until its winner "
                  "has been validated.",
                  "The search has finished %u of %u generations. No gain is known until its winner "
                  "has been validated.",
                  generations),
        found->generations, generations);
  if (found->gain.seeds == 0)
    return g_strdup (_ ("The search has a winner. No gain is known until it has been validated."));
  return found->original_arm == found->best_arm ? state_original (found) : state_validation (found);
}

char *
hv_optimiser_gist (const HvStudy *study)
{
  const HvOptimum *found = hv_optimiser_get_optimum (study);
  guint generations = hv_optimiser_get_design (study).generations;
  const HvContrast gain = contrast_of (found);

  if (found->verdict == HV_OPTIMUM_SEARCHING)
    return found->generations < generations
               ? g_strdup_printf (_ ("Generation %u of %u"), found->generations + 1, generations)
               : g_strdup (_ ("Racing the finalists"));
  if (found->verdict == HV_OPTIMUM_VALIDATING)
    return g_strdup (_ ("Validating the winner"));
  if (found->verdict == HV_OPTIMUM_ORIGINAL)
    return g_strdup (_ ("No gain: the original won"));

  g_autofree char *points = hv_word_difference_in_full (&gain);

  return g_strdup_printf (found->verdict == HV_OPTIMUM_GAIN ? _ ("Gain: %s") : _ ("No gain: %s"),
                          points);
}

char *
hv_optimiser_qualify (const HvStudy *study)
{
  const HvOptimiserDesign design = hv_optimiser_get_design (study);
  guint candidates = hv_optimiser_get_record (study)->births->len;
  gsize battles = hv_study_count_battles (study);
  g_autofree char *opponents = hv_opposition_describe (&design.opposition, design.side);
  GString *text = g_string_new (design.side == HV_ATTACKER ? _ ("Wins are the attacker’s.")
                                                           : _ ("Wins are the defender’s."));

  if (opponents != NULL)
    hv_paragraph_add (text, "%s", opponents);
  hv_paragraph_add (
      text,
      ngettext ("The search tried %'u candidate.", "The search tried %'u candidates.", candidates),
      candidates);
  hv_paragraph_add (
      text, ngettext ("It fought %'u battle in all.", "It fought %'u battles in all.", battles),
      (guint) battles);
  hv_paragraph_add (text, "%s", _ ("A better set-up may exist."));
  return g_string_free (text, FALSE);
}

char *
hv_optimiser_explain (const HvStudy *study)
{
  const HvOptimiserDesign design = hv_optimiser_get_design (study);
  const HvSearchPlan plan = hv_optimiser_design_get_plan (&design, 0);
  gboolean is_partial = hv_study_is_sequential (study);
  const char *opposed = hv_opposition_explain (&design.opposition, is_partial);
  GString *text = g_string_new (NULL);

  hv_paragraph_add (
      text,
      _ ("The search is a genetic algorithm (population %u, generations %u, training seeds %u). "
         "Each generation’s new candidates race on the same seeds, and the worse half is dropped "
         "after a quarter of them and again after half. They are ranked by wins, then by progress "
         "towards the side’s objective, then by strength left. Children are bred from the most "
         "promising, as judged from every score so far. At the end the best race on as many as "
         "%u seeds."),
      design.population, design.generations, design.training_seeds,
      hv_search_count_final_seeds (&plan));
  hv_paragraph_add (text, "%s",
                    _ ("A training score is too high, since the winner was chosen for it. So the "
                       "gain is measured on seeds from another stream, which the search never saw, "
                       "with the winner and the original in pairs."));
  hv_paragraph_add (text, "%s",
                    opposed != NULL ? opposed
                    : is_partial
                        ? _ ("Until all those pairs are fought, its 95% interval is a betting "
                             "confidence sequence, which holds whenever one stops.")
                        : _ ("Its 95% interval is Newcombe’s for paired proportions."));
  if (is_partial)
    hv_paragraph_add (text, "%s",
                      _ ("The command runs the whole search, of which this is a part."));
  return g_string_free (text, FALSE);
}
