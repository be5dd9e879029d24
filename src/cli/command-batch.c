#include "config.h"

#include "cli/study-command.h"
#include "study/batch.h"

#include <glib/gi18n.h>

static HvStudy *
plan (const HvCommand *self, char **arguments, HvStudyOptions *options, GError **error)
{
  g_auto (HvSettingsFlags) flags = { NULL };
  HvStudySettings settings;
  const GOptionEntry entries[] = {
    { "runs", 0, 0, G_OPTION_ARG_STRING, &flags.runs, N_ ("How many battles to fight (200)"), "N" },
    { "tolerance", 0, 0, G_OPTION_ARG_STRING, &flags.tolerance,
      N_ ("Run until the win rate is stable to within this, such as 0.05"), N_ ("SHARE") },
    { "max-runs", 0, 0, G_OPTION_ARG_STRING, &flags.max_runs,
      N_ ("Run until stable, but no more than this (5000)"), "N" },
    { "anytime", 0, 0, G_OPTION_ARG_NONE, &flags.anytime,
      N_ ("With --runs, give the interval of a stopped or extended batch"), NULL },
    G_OPTION_ENTRY_NULL,
  };

  if (!hv_study_options_parse (options, self, HV_TAKES_SCENARIO, entries, arguments, error)
      || !hv_settings_flags_read (&flags, flags.tolerance != NULL, &settings, error))
    return NULL;
  if (flags.runs != NULL && flags.tolerance != NULL && !flags.anytime)
    {
      hv_refuse_usage (error, "%s",
                       _ ("--tolerance runs until stable, so give --max-runs in place of --runs"));
      return NULL;
    }

  g_autoptr (HvScenario) scenario = hv_battle_options_load (&options->battle, error);

  return scenario != NULL ? hv_batch_new (scenario, &settings) : NULL;
}

static HvExit
run (const HvCommand *self, char **arguments)
{
  return hv_conduct_study (self, arguments, plan);
}

const HvCommand hv_batch_command = {
  .name = "batch",
  .operands = N_ ("[SCENARIO]"),
  .summary = N_ ("Fight a scenario on many seeds, and estimate the win rate"),
  .examples = "  halden-cli batch --runs 1000 --csv runs.csv\n"
              "  halden-cli batch wet-crossing --set defender.tanks=8 --json\n"
              "  halden-cli batch my.scenario.json --tolerance 0.03 -o my.study.json\n",
  .run = run,
};
