#include "config.h"

#include "report/method.h"

#include "report/changes.h"
#include "report/contrast-words.h"
#include "report/parts.h"
#include "report/recipe.h"
#include "study/batch.h"
#include "study/comparison.h"

#include <glib/gi18n-lib.h>

#define SEEDS_SHOWN 5

/* Takes the text. */
static HvExhibit *
add_words (HvChapter *chapter, HvExhibitKind kind, const char *id, const char *title, char *text)
{
  HvExhibit *exhibit = hv_chapter_add_text (chapter, kind, id, text);

  exhibit->title = g_strdup (title);
  return exhibit;
}

static char *
explain_batch (const HvStudy *study)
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
explain_comparison (const HvStudy *study)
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

static char *
list_seeds (const HvStudy *study)
{
  const HvArm *arm = hv_study_get_arm (study, 0);
  gsize shown = CLAMP (hv_arm_count_runs (arm), 1, SEEDS_SHOWN);
  g_autoptr (GString) seeds = g_string_new (NULL);

  for (gsize run = 0; run < shown; run++)
    g_string_append_printf (seeds, "%s%d", run > 0 ? C_ ("list", ", ") : "",
                            (int) hv_arm_get_seed (arm, run));
  return g_strdup_printf (
      _ ("Engine version %s. The study’s seed, N, is %d. Run i, counted from 0, has the seed "
         "1 + (N − 1 + i × stride) mod 2147483646, where the stride comes from N and lets no seed "
         "repeat. The seeds begin: %s."),
      hv_study_get_engine_version (study), (int) hv_arm_get_seed (arm, 0), seeds->str);
}

static void
add_command (HvChapter *chapter, const HvStudy *study)
{
  char *recipe = hv_recipe_for_study (study);
  HvExhibit *command =
      add_words (chapter, HV_EXHIBIT_COMMAND, "command", _ ("To get the same numbers"),
                 recipe != NULL ? recipe : g_strdup ("halden-cli verify NAME.study.json"));

  command->caption = g_strdup (
      recipe != NULL
          ? _ ("It works in any folder, and with any number of workers.")
          : _ ("Flags cannot describe this study, as it has a map or values of its own. Save it, "
               "and give the file’s name: the command fights every run again and checks each."));
  if (!hv_study_is_replayable (study))
    add_words (chapter, HV_EXHIBIT_NOTICE, "other-engine", NULL,
               g_strdup_printf (_ ("These battles were fought by engine version %s, and only that "
                                   "version gives the same numbers. This is version %s."),
                                hv_study_get_engine_version (study), HV_ENGINE_VERSION));
}

void
hv_tell_method (HvChapter *chapter, HvStudy *study, G_GNUC_UNUSED const HvStudyView *view)
{
  static char *(*const explain[HV_STUDY_KIND_COUNT]) (const HvStudy *) = {
    [HV_STUDY_BATCH] = explain_batch,
    [HV_STUDY_COMPARISON] = explain_comparison,
  };
  HvStudyKind kind = hv_study_get_kind (study);

  add_command (chapter, study);
  add_words (chapter, HV_EXHIBIT_TEXT, "interval", _ ("How sure the numbers are"),
             explain[kind](study));
  add_words (chapter, HV_EXHIBIT_TEXT, "seeds", _ ("Engine and seeds"), list_seeds (study));
  hv_tell_parameters (chapter, hv_study_get_scenario (study),
                      kind == HV_STUDY_COMPARISON
                          ? hv_arm_get_scenario (hv_study_get_arm (study, HV_ARM_B))
                          : NULL);
}

void
hv_tell_battle_method (HvChapter *chapter, HvScenario *scenario)
{
  int seed = hv_scenario_get_params (scenario)->general.seed;
  char *recipe = hv_recipe_for_battle (scenario);
  HvExhibit *command = add_words (
      chapter, HV_EXHIBIT_COMMAND, "command", _ ("To fight this battle again"),
      recipe != NULL ? recipe
                     : g_strdup_printf ("halden-cli run NAME.scenario.json --seed %d", seed));

  if (recipe == NULL)
    command->caption = g_strdup (_ ("Flags cannot describe this scenario, as it has a map or "
                                    "values of its own. Save it, and give the file’s name."));
  add_words (chapter, HV_EXHIBIT_TEXT, "seeds", _ ("Engine and seed"),
             g_strdup_printf (_ ("Engine version %s, with seed %d. Another seed may end otherwise: "
                                 "a batch shows how often each side wins."),
                              HV_ENGINE_VERSION, seed));
  hv_tell_parameters (chapter, scenario, NULL);
}
