#include "config.h"

#include "cli/interrupt.h"
#include "cli/outputs.h"
#include "cli/report-file.h"
#include "cli/summary.h"
#include "formats/battle-tables.h"
#include "formats/event-log.h"
#include "formats/run-row.h"
#include "study/playable.h"
#include "study/runner.h"
#include "study/seeds.h"

#include <glib/gi18n.h>
#include <stdio.h>

enum
{
  HASHES,
  SERIES,
  TRACE,
  TABLE_COUNT
};

typedef struct
{
  const char *flag;
  const HvBattleTable *table;
  gint32 interval;        /* steps */
  gboolean shows_the_end; /* even between intervals */
  char *path;
  HvCsv *csv; /* NULL unless it was asked for */
} Table;

typedef struct
{
  HvBattleOptions options;
  Table tables[TABLE_COUNT];
  char *events_path, *report_path;
  HvFork fork;

  HvScenario *scenario;
  const HvSetup *setup;
  HvBattle *battle;
  HvOutputs *outputs;
  HvOutput *events, *row;
  HvReportFile report;
} Run;

static void
run_clear (Run *run)
{
  for (int i = 0; i < TABLE_COUNT; i++)
    {
      g_clear_pointer (&run->tables[i].csv, hv_csv_free);
      g_free (run->tables[i].path);
    }
  g_free (run->events_path);
  g_free (run->report_path);
  g_clear_pointer (&run->outputs, hv_outputs_free);
  g_clear_pointer (&run->battle, hv_battle_free);
  g_clear_pointer (&run->scenario, hv_scenario_unref);
  hv_battle_options_clear (&run->options);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Run, run_clear)

static gboolean
parse_fork (const char *text, HvFork *fork, GError **error)
{
  if (text == NULL)
    return TRUE;

  g_auto (GStrv) parts = g_strsplit (text, ":", -1);

  if (g_strv_length (parts) != 2)
    return hv_refuse_usage (error, "%s", _ ("--fork takes a step and a seed, as in 900:4711"));
  return hv_parse_count ("--fork", parts[0], 0, G_MAXINT32, &fork->step, error)
         && hv_parse_count ("--fork", parts[1], 1, HV_SEED_COUNT, &fork->seed, error);
}

/* A fork at step 0 is the plain battle of its seed. */
static HvScenario *
load_scenario (Run *run, GError **error)
{
  g_autoptr (HvScenario) scenario = hv_battle_options_load (&run->options, error);

  if (scenario == NULL || run->fork.seed == 0)
    return g_steal_pointer (&scenario);
  return run->fork.step > 0
             ? hv_scenario_with_fork (scenario, run->fork)
             : hv_scenario_with_value (scenario, HV_KEY (general.seed), run->fork.seed);
}

static gboolean
parse (const HvCommand *self, char **arguments, Run *run, GError **error)
{
  g_autofree char *every = NULL;
  g_autofree char *fork = NULL;
  const GOptionEntry entries[] = {
    { "events", 0, 0, G_OPTION_ARG_FILENAME, &run->events_path,
      N_ ("Write every event, as JSON Lines"), N_ ("FILE") },
    { "series", 0, 0, G_OPTION_ARG_FILENAME, &run->tables[SERIES].path,
      N_ ("Write strength, supply and capture for each second"), N_ ("FILE") },
    { "hashes", 0, 0, G_OPTION_ARG_FILENAME, &run->tables[HASHES].path,
      N_ ("Write the state hash of every step"), N_ ("FILE") },
    { "trace", 0, 0, G_OPTION_ARG_FILENAME, &run->tables[TRACE].path,
      N_ ("Write where each unit is, and how it fares"), N_ ("FILE") },
    { "trace-every", 0, 0, G_OPTION_ARG_STRING, &every,
      N_ ("Steps between the moments of a trace (30, a second)"), N_ ("STEPS") },
    { "fork", 0, 0, G_OPTION_ARG_STRING, &fork, N_ ("From this step on, fight with this seed"),
      N_ ("STEP:SEED") },
    HV_REPORT_OPTION (&run->report_path),
    G_OPTION_ENTRY_NULL,
  };

  if (!hv_battle_options_parse (&run->options, self, entries, arguments, error)
      || !parse_fork (fork, &run->fork, error))
    return FALSE;
  if (every != NULL && run->tables[TRACE].path == NULL)
    return hv_refuse_usage (error, "%s", _ ("--trace-every needs --trace FILE"));
  return hv_parse_count ("--trace-every", every, 1, G_MAXINT32, &run->tables[TRACE].interval,
                         error);
}

static gboolean
open_outputs (Run *run, GError **error)
{
  run->outputs = hv_outputs_new (&run->options);
  for (Table *table = run->tables; table < run->tables + TABLE_COUNT; table++)
    {
      HvOutput *output;

      if (!hv_outputs_open (run->outputs, table->flag, table->path, &output, error))
        return FALSE;
      if (output != NULL)
        table->csv = hv_csv_new (output);
    }
  return hv_outputs_open (run->outputs, "--events", run->events_path, &run->events, error)
         && hv_outputs_open (run->outputs, "--csv", run->options.csv, &run->row, error)
         && hv_report_file_open (&run->report, run->outputs, "--report", run->report_path, error);
}

static void
log_event (const HvEvent *event, void *user_data)
{
  const Run *run = user_data;
  g_autofree char *line = hv_event_to_json (event, run->setup, hv_battle_world (run->battle));

  hv_output_write (run->events, line);
}

static void
start_battle (Run *run)
{
  run->setup = hv_scenario_get_setup (run->scenario);
  run->battle = hv_scenario_new_battle (run->scenario, hv_battle_options_get_flags (&run->options));
  if (run->events != NULL)
    hv_battle_set_sink (run->battle, log_event, run);
  for (const Table *table = run->tables; table < run->tables + TABLE_COUNT; table++)
    if (table->csv != NULL)
      hv_battle_table_put_header (table->table, table->csv, hv_battle_world (run->battle));
}

static void
log_moment (const Run *run, gboolean is_last)
{
  const HvWorld *world = hv_battle_world (run->battle);

  for (const Table *table = run->tables; table < run->tables + TABLE_COUNT; table++)
    if (table->csv != NULL
        && (world->step % table->interval == 0 || (is_last && table->shows_the_end)))
      table->table->put_rows (table->csv, run->setup, world);
}

/* To the next moment that a table shows, and no more than a second. */
static int32_t
count_quiet_steps (const Run *run)
{
  int32_t step = hv_battle_world (run->battle)->step, quiet = HV_STEPS_PER_SECOND;

  for (const Table *table = run->tables; table < run->tables + TABLE_COUNT; table++)
    if (table->csv != NULL)
      quiet = MIN (quiet, table->interval - step % table->interval);
  return quiet;
}

/* Returns whether the engine came to a stop of its own. */
static gboolean
fight (const Run *run, GCancellable *interrupt)
{
  gboolean goes_on = TRUE;

  log_moment (run, FALSE);
  while (goes_on && !g_cancellable_is_cancelled (interrupt)
         && !hv_outputs_have_failed (run->outputs))
    {
      goes_on = hv_scenario_advance (run->scenario, run->battle, count_quiet_steps (run));
      log_moment (run, !goes_on);
    }
  return !goes_on;
}

static void
write_row (const HvRunRow *row, HvOutput *output)
{
  g_autoptr (HvCsv) csv = hv_csv_new (output);

  hv_run_row_put_header (csv);
  hv_csv_end_row (csv);
  hv_run_row_put (row, csv);
  hv_csv_end_row (csv);
}

static HvExit
report (const Run *run)
{
  g_autoptr (GError) error = NULL;
  HvMetrics metrics;
  const HvRunRow row = { 0, hv_battle_world (run->battle)->seed, &metrics };

  hv_metrics_measure (&metrics, run->setup, hv_battle_world (run->battle));
  if (run->row != NULL)
    write_row (&row, run->row);
  if (!hv_report_file_write_battle (&run->report, run->scenario, &error)
      || !hv_outputs_commit (run->outputs, &error))
    return hv_fail (error);

  g_autofree char *text =
      run->options.json ? hv_run_row_to_json (&row) : hv_describe_run (run->scenario, &metrics);

  if (run->options.json)
    fputs (text, stdout);
  else
    hv_outputs_print (run->outputs, text);
  return HV_EXIT_DONE;
}

/* A battle that did not end has no result, but its logs show what led up to the stop. */
static HvExit
report_unfinished (const Run *run)
{
  g_autoptr (GError) error = NULL;

  hv_outputs_discard (run->outputs, run->row);
  hv_outputs_discard (run->outputs, run->report.output);
  if (!hv_outputs_commit (run->outputs, &error) || !hv_battle_check (run->battle, &error))
    return hv_fail (error);
  return HV_EXIT_INTERRUPTED;
}

static HvExit
run_command (const HvCommand *self, char **arguments)
{
  g_autoptr (GError) error = NULL;
  g_auto (Run) run = {
    .tables = {
      [HASHES] = { "--hashes", &hv_hash_table, 1, TRUE, NULL, NULL },
      [SERIES] = { "--series", &hv_series_table, HV_STEPS_PER_SECOND, TRUE, NULL, NULL },
      [TRACE] = { "--trace", &hv_trace_table, HV_STEPS_PER_SECOND, FALSE, NULL, NULL },
    },
  };

  if (!parse (self, arguments, &run, &error))
    return hv_fail (error);
  run.scenario = load_scenario (&run, &error);
  if (run.scenario == NULL || !hv_scenario_check_playable (run.scenario, &error))
    return hv_fail (error);

  GCancellable *interrupt = hv_catch_interrupts ();

  if (!open_outputs (&run, &error))
    return hv_fail (error);
  start_battle (&run);
  if (fight (&run, interrupt) && hv_battle_fault (run.battle) == NULL)
    return report (&run);
  return report_unfinished (&run);
}

const HvCommand hv_run_command = {
  .name = "run",
  .operands = N_ ("[SCENARIO]"),
  .summary = N_ ("Fight one battle, and say how it went"),
  .examples = "  halden-cli run --seed 7 --set general.weather=fog\n"
              "  halden-cli run wet-crossing --set units.tank.range=80 --json\n"
              "  halden-cli run my.scenario.json --events events.jsonl --series series.csv\n",
  .run = run_command,
};
