#include "config.h"

#include "cli/interrupt.h"
#include "cli/outputs.h"
#include "cli/progress.h"
#include "cli/summary.h"
#include "formats/batch-file.h"

#include <glib/gi18n.h>
#include <stdio.h>

static gboolean
parse (const HvCommand *self, char **arguments, HvBattleOptions *options, HvStudySettings *settings,
       guint *workers, GError **error)
{
  g_autofree char *runs_text = NULL, *jobs_text = NULL;
  gint32 runs = HV_DEFAULT_RUNS, jobs = 0;
  const GOptionEntry entries[] = {
    { "runs", 0, 0, G_OPTION_ARG_STRING, &runs_text, N_ ("How many battles to fight (200)"), "N" },
    { "jobs", 0, 0, G_OPTION_ARG_STRING, &jobs_text, N_ ("Worker threads (one for each core)"),
      "N" },
    G_OPTION_ENTRY_NULL,
  };

  if (!hv_battle_options_parse (options, self, entries, arguments, error)
      || !hv_parse_count ("--runs", runs_text, 1, HV_MAX_RUNS, &runs, error)
      || !hv_parse_count ("--jobs", jobs_text, 1, HV_MAX_WORKERS, &jobs, error))
    return FALSE;
  *settings = HV_DEFAULT_STUDY_SETTINGS;
  settings->runs = runs;
  *workers = jobs;
  return TRUE;
}

static void
show_progress (HvStudy *so_far, const HvStudyProgress *progress, G_GNUC_UNUSED gpointer user_data)
{
  g_autofree char *finding = g_strdup_printf (_ ("attacker has won %.0f%%"),
                                              100 * hv_study_get_win_rate (so_far, 0).win_rate);

  hv_progress_show (progress, finding);
}

static void
print_summary (const HvStudy *batch, const HvBattleOptions *options, const HvOutputs *outputs)
{
  g_autofree char *text =
      options->json ? hv_batch_summary_to_json (batch) : hv_describe_batch (batch);

  if (options->json)
    fputs (text, stdout);
  else
    hv_outputs_print (outputs, text);
}

static HvExit
run_batch (HvScenario *scenario, const HvStudySettings *settings, guint workers,
           const HvBattleOptions *options)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (HvOutputs) outputs = hv_outputs_new (options);
  GCancellable *interrupt = hv_catch_interrupts ();
  HvOutput *csv;

  if (!hv_outputs_open (outputs, "--csv", options->csv, &csv, &error))
    return hv_fail (error);

  g_autoptr (HvStudy) planned = hv_batch_new (scenario, settings);
  g_autoptr (HvStudy) batch =
      hv_study_run (planned, (HvRunOptions){ workers, hv_battle_options_get_flags (options) },
                    show_progress, NULL, interrupt, &error);

  hv_progress_clear ();
  if (batch == NULL)
    return hv_fail (error);

  if (hv_study_count_battles (batch) == 0)
    hv_outputs_discard (outputs, csv);
  else if (csv != NULL)
    hv_batch_write_csv (batch, csv);

  /* The finding is printed even if the file fails, since it may have taken hours. */
  gboolean is_saved = hv_outputs_commit (outputs, &error);

  print_summary (batch, options, outputs);
  if (!is_saved)
    return hv_fail (error);
  return hv_study_get_status (batch) != HV_STUDY_PARTIAL ? HV_EXIT_DONE : HV_EXIT_INTERRUPTED;
}

static HvExit
run (const HvCommand *self, char **arguments)
{
  g_autoptr (GError) error = NULL;
  g_auto (HvBattleOptions) options = { NULL };
  HvStudySettings settings;
  guint workers;

  if (!parse (self, arguments, &options, &settings, &workers, &error))
    return hv_fail (error);

  g_autoptr (HvScenario) scenario = hv_battle_options_load (&options, &error);

  return scenario != NULL ? run_batch (scenario, &settings, workers, &options) : hv_fail (error);
}

const HvCommand hv_batch_command = {
  .name = "batch",
  .operands = N_ ("[SCENARIO]"),
  .summary = N_ ("Fight a scenario on many seeds, and estimate the win rate"),
  .examples = "  halden-cli batch --runs 1000 --csv runs.csv\n"
              "  halden-cli batch wet-crossing --set defender.tanks=8 --json\n"
              "  halden-cli batch my.scenario.json --seed 2 --jobs 4\n",
  .run = run,
};
