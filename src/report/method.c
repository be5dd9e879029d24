#include "config.h"

#include "report/method.h"

#include "report/account-kind.h"
#include "report/changes.h"
#include "report/parts.h"
#include "report/recipe.h"
#include "study/comparison.h"

#include <glib/gi18n-lib.h>

#define SEEDS_SHOWN 5
#define SAVED_STUDY "NAME.study.json"
#define FILTERED_STUDY "filtered.study.json"

/* The first that draws on the stream, or NULL. */
static const HvArm *
find_arm_on (const HvStudy *study, HvStream stream)
{
  for (guint arm = 0; arm < hv_study_count_arms (study); arm++)
    if (hv_arm_get_plan (hv_study_get_arm (study, arm))->stream == stream)
      return hv_study_get_arm (study, arm);
  return NULL;
}

static void
add_stream (GString *text, const HvArm *arm)
{
  HvStream stream = hv_arm_get_plan (arm)->stream;
  gsize shown = CLAMP (hv_arm_count_runs (arm), 1, SEEDS_SHOWN);
  g_autoptr (GString) seeds = g_string_new (NULL);

  for (gsize run = 0; run < shown; run++)
    g_string_append_printf (seeds, "%s%d", run > 0 ? C_ ("list", ", ") : "",
                            (int) hv_arm_get_seed (arm, run));
  if (stream == HV_STREAM_MAIN)
    hv_paragraph_add (text, _ ("The seeds begin: %s."), seeds->str);
  else
    hv_paragraph_add (text,
                      stream == HV_STREAM_VALIDATION
                          ? _ ("Validation adds %d to i, so that its seeds are new to the search. "
                               "They begin: %s.")
                          : _ ("A future is the battle of seed N as far as its fork, and from "
                               "there has a seed of its own, with %d added to i. Those begin: %s."),
                      (int) stream * HV_STREAM_LENGTH, seeds->str);
}

static char *
list_seeds (const HvStudy *study)
{
  GString *text = g_string_new (NULL);

  hv_paragraph_add (
      text,
      _ ("Engine version %s. The study’s seed, N, is %d. Run i, counted from 0, has the seed "
         "1 + (N − 1 + i × stride) mod 2147483646, where the stride comes from N and lets no seed "
         "repeat."),
      hv_study_get_engine_version (study),
      (int) hv_scenario_get_params (hv_study_get_scenario (study))->general.seed);
  for (HvStream stream = 0; stream < HV_STREAM_COUNT; stream++)
    {
      const HvArm *arm = find_arm_on (study, stream);

      if (arm != NULL)
        add_stream (text, arm);
    }
  return g_string_free (text, FALSE);
}

static const char *
explain_verifying (const HvStudy *study)
{
  if (!hv_recipe_can_stop_like (study))
    return _ ("No flags can end a study just where this one was stopped. Save it, and give the "
              "file’s name: the command fights every run again and checks each.");
  return _ ("Flags cannot describe this study’s scenarios or seeds. Save it, and give the file’s "
            "name: the command fights every run again and checks each.");
}

/* A filter is no part of a study, so a second command applies it. Takes the first. */
static char *
add_filter (char *command, gboolean is_saved, const HvFilter *filter)
{
  if (filter->count == 0)
    return command;

  g_autofree char *first = command;
  g_autofree char *second = hv_recipe_for_filter (is_saved ? SAVED_STUDY : FILTERED_STUDY, filter);

  return g_strconcat (first, is_saved ? "" : " \\\n  -o " FILTERED_STUDY, " &&\n", second, NULL);
}

static void
add_command (HvChapter *chapter, const HvStudy *study, const HvFilter *filter)
{
  char *recipe = hv_recipe_for_study (study);
  gboolean is_saved = recipe == NULL;
  HvExhibit *command = hv_chapter_add_titled_text (
      chapter, HV_EXHIBIT_COMMAND, "command", _ ("To get the same numbers"),
      add_filter (recipe != NULL ? recipe : g_strdup ("halden-cli verify " SAVED_STUDY), is_saved,
                  filter));

  command->caption =
      g_strdup (!is_saved ? _ ("It works in any folder, and with any number of workers.")
                          : explain_verifying (study));
  if (!hv_study_is_replayable (study))
    hv_chapter_add_titled_text (
        chapter, HV_EXHIBIT_NOTICE, "other-engine", NULL,
        g_strdup_printf (_ ("These battles were fought by engine version %s, and only that "
                            "version gives the same numbers. This is version %s."),
                         hv_study_get_engine_version (study), HV_ENGINE_VERSION));
}

void
hv_tell_method (HvChapter *chapter, HvStudy *study, const HvStudyView *view)
{
  add_command (chapter, study, &view->filter);
  hv_chapter_add_titled_text (chapter, HV_EXHIBIT_TEXT, "interval", _ ("How sure the numbers are"),
                              hv_account_get_kind (study)->explain (study));
  hv_chapter_add_titled_text (chapter, HV_EXHIBIT_TEXT, "seeds", _ ("Engine and seeds"),
                              list_seeds (study));
  hv_tell_parameters (chapter, hv_study_get_scenario (study),
                      hv_study_get_kind (study) == HV_STUDY_COMPARISON
                          ? hv_arm_get_scenario (hv_study_get_arm (study, HV_ARM_B))
                          : NULL);
}

void
hv_tell_battle_method (HvChapter *chapter, HvScenario *scenario)
{
  int seed = hv_scenario_get_params (scenario)->general.seed;
  HvFork fork = hv_scenario_get_fork (scenario);
  g_autofree char *forking =
      fork.step > 0 ? g_strdup_printf (" --fork %d:%d", fork.step, fork.seed) : g_strdup ("");
  char *recipe = hv_recipe_for_battle (scenario);
  HvExhibit *command = hv_chapter_add_titled_text (
      chapter, HV_EXHIBIT_COMMAND, "command", _ ("To fight this battle again"),
      recipe != NULL
          ? recipe
          : g_strdup_printf ("halden-cli run NAME.scenario.json --seed %d%s", seed, forking));

  if (recipe == NULL)
    command->caption = g_strdup (_ ("Flags cannot describe this scenario, as it has a map or "
                                    "values of its own. Save it, and give the file’s name."));
  hv_chapter_add_titled_text (
      chapter, HV_EXHIBIT_TEXT, "seeds", _ ("Engine and seed"),
      g_strdup_printf (_ ("Engine version %s, with seed %d. Another seed may end otherwise: "
                          "a batch shows how often each side wins."),
                       HV_ENGINE_VERSION, seed));
  hv_tell_parameters (chapter, scenario, NULL);
}
