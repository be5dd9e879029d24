#include "config.h"

#include "cli/spare-file.h"
#include "cli/study-command.h"
#include "study/best.h"
#include "study/run-counts.h"

#include <glib/gi18n.h>

static gboolean
check_best (const HvStudy *study, const HvStudyOptions *options, GError **error)
{
  return options->best == NULL || hv_study_seeks_best (study)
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

  if (study == NULL || !check_best (study, options, error))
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

  gint32 fewest = (gint32) MAX (hv_study_count_most_runs (study), 1);
  gint32 most = (gint32) hv_study_get_run_limit (study);

  if (!hv_parse_count ("--runs", runs_text, fewest, most, &runs, error))
    return NULL;
  options->is_changed = TRUE;
  return hv_study_extend (study, runs);
}

/* A study that was killed had no chance to say where it is. */
static void
list_spare_files (void)
{
  g_auto (GStrv) paths = hv_spare_files_list ();

  if (paths[0] != NULL)
    g_printerr ("halden-cli: %s\n", _ ("these studies were kept for want of a file of their own:"));
  for (char **path = paths; *path != NULL; path++)
    {
      g_autofree char *name = g_filename_display_name (*path);

      g_printerr ("  %s\n", name);
    }
}

static HvExit
run (const HvCommand *self, char **arguments)
{
  HvExit status = hv_conduct_study (self, arguments, plan);

  if (arguments[1] == NULL)
    list_spare_files ();
  return status;
}

const HvCommand hv_resume_command = {
  .name = "resume",
  .operands = N_ ("STUDY"),
  .summary = N_ ("Finish a partial study in its file, or extend a finished one"),
  .examples = "  halden-cli resume wet.study.json\n"
              "  halden-cli resume wet.study.json --runs 2000 --csv runs.csv\n",
  .run = run,
};
