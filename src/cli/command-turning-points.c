#include "config.h"

#include "cli/study-command.h"
#include "formats/study-arms.h"
#include "study/turning.h"

#include <glib/gi18n.h>

static HvStudy *
plan (const HvCommand *self, char **arguments, HvStudyOptions *options, GError **error)
{
  g_auto (HvSettingsFlags) flags = { NULL };
  g_autofree char *points = NULL;
  gint32 moments = HV_DEFAULT_MOMENTS;
  HvStudySettings settings;
  const GOptionEntry entries[] = {
    { "points", 0, 0, G_OPTION_ARG_STRING, &points,
      N_ ("How many moments to fork from, counting the start and the end (21)"), "N" },
    { "runs", 0, 0, G_OPTION_ARG_STRING, &flags.runs,
      N_ ("How many futures to fight from each moment (200)"), "N" },
    { "anytime", 0, 0, G_OPTION_ARG_NONE, &flags.anytime,
      N_ ("Give the intervals of a stopped or extended study"), NULL },
    G_OPTION_ENTRY_NULL,
  };

  if (!hv_study_options_parse (options, self, HV_TAKES_SCENARIO, entries, arguments, error)
      || !hv_settings_flags_read (&flags, FALSE, &settings, error)
      || !hv_parse_count ("--points", points, HV_MIN_MOMENTS, HV_MAX_MOMENTS, &moments, error))
    return NULL;
  if (moments * settings.runs > HV_MAX_STUDY_RUNS)
    {
      hv_refuse_usage (error,
                       _ ("--points times --runs is more than the %d runs that a study holds"),
                       HV_MAX_STUDY_RUNS);
      return NULL;
    }

  g_autoptr (HvScenario) scenario = hv_battle_options_load (&options->battle, error);

  return scenario != NULL ? hv_turning_new (scenario, moments, &settings) : NULL;
}

static HvExit
run (const HvCommand *self, char **arguments)
{
  return hv_conduct_study (self, arguments, plan);
}

const HvCommand hv_turning_points_command = {
  .name = "turning-points",
  .operands = N_ ("[SCENARIO]"),
  .summary = N_ ("Fork one battle, and find where its odds changed"),
  .examples = "  halden-cli turning-points --seed 7 --report turns.pdf\n"
              "  halden-cli turning-points wet-crossing --points 41 --runs 400 --json\n",
  .run = run,
};
