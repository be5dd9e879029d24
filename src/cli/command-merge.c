#include "config.h"

#include "cli/study-command.h"
#include "formats/study-merge.h"

#include <glib/gi18n.h>

static void
release (gpointer study)
{
  if (study != NULL)
    hv_study_unref (study);
}

static HvStudy *
plan (const HvCommand *self, char **arguments, HvStudyOptions *options, GError **error)
{
  const GOptionEntry entries[] = { G_OPTION_ENTRY_NULL };
  g_autoptr (GPtrArray) studies = g_ptr_array_new_with_free_func (release);
  g_autoptr (GPtrArray) names = g_ptr_array_new_with_free_func (g_free);

  if (!hv_study_options_parse (options, self, HV_TAKES_SHARDS, entries, arguments, error))
    return NULL;
  if (options->output == NULL)
    {
      hv_refuse_usage (error, "%s", _ ("name the file for the whole study with -o"));
      return NULL;
    }
  for (char **path = options->shards; *path != NULL; path++)
    {
      HvStudy *study = hv_load_study (*path, error);

      if (study == NULL)
        return NULL;
      g_ptr_array_add (studies, study);
      g_ptr_array_add (names, g_filename_display_name (*path));
    }
  return hv_studies_merge ((HvStudy **) studies->pdata, (const char *const *) names->pdata,
                           studies->len, error);
}

static HvExit
run (const HvCommand *self, char **arguments)
{
  return hv_conduct_study (self, arguments, plan);
}

const HvCommand hv_merge_command = {
  .name = "merge",
  .operands = N_ ("STUDY… -o STUDY"),
  .summary = N_ ("Join the shards of a study, with the results of a single run"),
  .examples = "  halden-cli batch --runs 1000 --shard 0/2 -o 0.study.json\n"
              "  halden-cli batch --runs 1000 --shard 1/2 -o 1.study.json\n"
              "  halden-cli merge 0.study.json 1.study.json -o whole.study.json\n",
  .run = run,
};
