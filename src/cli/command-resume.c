#include "config.h"

#include "cli/study-command.h"
#include "study/optimiser.h"

#include <glib/gi18n.h>

static gint32
count_longest_arm (const HvStudy *study)
{
  gsize runs = 1;

  for (guint arm = 0; arm < hv_study_count_arms (study); arm++)
    runs = MAX (runs, hv_arm_count_runs (hv_study_get_arm (study, arm)));
  return (gint32) runs;
}

static gboolean
choose_best (const HvStudy *study, HvStudyOptions *options, GError **error)
{
  static HvScenario *(*const getters[HV_STUDY_KIND_COUNT]) (const HvStudy *) = {
    [HV_STUDY_OPTIMISER] = hv_optimiser_get_best,
  };

  options->get_best = getters[hv_study_get_kind (study)];
  return options->best == NULL || options->get_best != NULL
         || hv_refuse_usage (error, "%s", _ ("this kind of study has no best scenario for --best"));
}

static HvStudy *
plan (const HvCommand *self, char **arguments, HvStudyOptions *options, GError **error)
{
  g_autofree char *runs_text = NULL;
  gint32 runs = 0;
  const GOptionEntry entries[] = {
    { "runs", 0, 0, G_OPTION_ARG_STRING, &runs_text,
      N_ ("Extend it to this many runs of each arm, with an interval that stays valid"), "N" },
    { "best", 0, 0, G_OPTION_ARG_FILENAME, &options->best,
      N_ ("Save the answer of a search as a scenario"), N_ ("FILE") },
    G_OPTION_ENTRY_NULL,
  };

  if (!hv_study_options_parse (options, self, HV_TAKES_STUDY, entries, arguments, error))
    return NULL;

  g_autoptr (HvStudy) study = hv_load_study (options->study, error);

  if (study == NULL || !choose_best (study, options, error))
    return NULL;
  if (runs_text == NULL)
    return g_steal_pointer (&study);
  if (!hv_study_can_extend (study))
    {
      hv_refuse_usage (
          error, "%s",
          hv_study_get_shard (study) != NULL
              ? _ ("a shard cannot be extended; merge the shards, and extend the whole study")
              : _ ("this kind of study decides its own size, so it cannot be extended; "
                   "leave out --runs to finish it, or start a larger one"));
      return NULL;
    }
  if (!hv_parse_count ("--runs", runs_text, count_longest_arm (study), HV_MAX_RUNS, &runs, error))
    return NULL;
  options->is_changed = TRUE;
  return hv_study_extend (study, runs);
}

static HvExit
run (const HvCommand *self, char **arguments)
{
  return hv_conduct_study (self, arguments, plan);
}

const HvCommand hv_resume_command = {
  .name = "resume",
  .operands = N_ ("STUDY"),
  .summary = N_ ("Finish a partial study in its file, or extend a finished one"),
  .examples = "  halden-cli resume wet.study.json\n"
              "  halden-cli resume wet.study.json --runs 2000 --csv runs.csv\n",
  .run = run,
};
