#include "cli/program.h"
#include "stats/proportion.h"
#include "study/study.h"

#include <pty.h>
#include <signal.h>
#include <unistd.h>

static void
test_any_jobs (void)
{
  Outcome one = run_cli ("batch --runs 5 --csv - --jobs 1" SMALL);
  Outcome four = run_cli ("batch --runs 5 --csv - --jobs 4" SMALL);

  g_assert_cmpint (parse_table (one.out).row_count, ==, 5);
  g_assert_cmpstr (one.out, ==, four.out);
  assert_contains (one.err, "of 5 battles");
}

static void
test_replay (void)
{
  Table batch = parse_table (run_cli ("batch --runs 3 --seed 42 --csv -" SMALL).out);
  g_autofree char *arguments =
      g_strconcat ("run --csv - --seed ", cell (batch, 2, "seed"), SMALL, NULL);
  Table replay = parse_table (run_cli (arguments).out);

  g_assert_cmpstr (cell (batch, 0, "seed"), ==, "42");
  g_assert_cmpstr (cell (batch, 2, "run"), ==, "2");
  g_assert_cmpstr (cell (batch, 1, "hash"), !=, cell (batch, 2, "hash"));
  g_assert_cmpstrv (replay.rows[0], batch.rows[0]);
  g_assert_cmpstrv (replay.rows[1] + 1, batch.rows[3] + 1);
}

static void
assert_summarises (const char *json, Table table, const char *status)
{
  JsonObject *summary = json_node_get_object (parse_json (json));
  JsonArray *interval = json_object_get_array_member (summary, "interval");
  int wins = 0;

  for (int row = 0; row < table.row_count; row++)
    wins += g_str_equal (cell (table, row, "winner"), "attacker");

  double tuning = hv_proportion_tuning (HV_DEFAULT_TOLERANCE);
  HvInterval expected = g_str_equal (status, "complete")
                            ? hv_wilson_interval (wins, table.row_count)
                            : hv_proportion_sequence (wins, table.row_count, tuning);

  g_assert_cmpstr (json_object_get_string_member (summary, "status"), ==, status);
  g_assert_cmpint (json_object_get_int_member (summary, "runs"), ==, table.row_count);
  g_assert_cmpint (json_object_get_int_member (summary, "attacker_wins"), ==, wins);
  g_assert_cmpfloat (json_object_get_double_member (summary, "win_rate"), ==,
                     (double) wins / table.row_count);
  g_assert_cmpfloat (json_array_get_double_element (interval, 0), ==, expected.low);
  g_assert_cmpfloat (json_array_get_double_element (interval, 1), ==, expected.high);
}

/* With nobody to defend the village, there are wins to count. */
static void
test_summary (void)
{
  enter_scratch ();
  write_file ("open.json", "{\"defender\": {\"infantry\": 0, \"tanks\": 0, \"ifvs\": 0,"
                           "\"artillery\": 0, \"bunkers\": 0, \"aircraft\": 0, \"launchers\": 0,"
                           "\"waves\": 0, \"demolitions\": 0}}");

  const char *json = output_of ("batch open.json --runs 3 --json --csv runs.csv");
  g_autofree char *csv = read_file ("runs.csv");

  assert_contains (csv, ",attacker,objective,");
  assert_summarises (json, parse_table (csv), "complete");
}

/* The batch would take hours. */
static void
test_unwritable_first (void)
{
  enter_scratch ();

  Outcome outcome = run_cli ("batch --runs 1000000 --csv nowhere/runs.csv");

  g_assert_cmpint (outcome.status, ==, 1);
  assert_contains (outcome.err, "nowhere/runs.csv cannot be written");
}

/* A slow machine may have finished no run when the signal comes, and then gets longer. */
static void
test_interrupt (gconstpointer signal_number)
{
  Outcome outcome;

  enter_scratch ();
  for (gulong wait = G_USEC_PER_SEC / 4; count_files () == 0; wait *= 2)
    {
      GSubprocess *process = start_cli ("batch --runs 1000000 --json --csv runs.csv" SMALL, NULL);

      await_signal_handlers (process);
      g_usleep (wait);
      g_subprocess_send_signal (process, GPOINTER_TO_INT (signal_number));
      outcome = finish_cli (process);
      g_assert_cmpint (outcome.status, ==, 130);
      if (count_files () > 0)
        assert_summarises (outcome.out, read_table ("runs.csv"), "partial");
    }
  g_assert_cmpint (count_files (), ==, 1);
}

static void
test_progress (void)
{
  g_autoptr (GSubprocessLauncher) launcher =
      g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_STDOUT_SILENCE);
  g_autoptr (GString) screen = g_string_new (NULL);
  int terminal, device;

  g_assert_no_errno (openpty (&terminal, &device, NULL, NULL, NULL));
  g_subprocess_launcher_take_stderr_fd (launcher, device);
  g_subprocess_launcher_setenv (launcher, "TERM", "xterm", TRUE);

  g_autoptr (GSubprocess) process =
      g_subprocess_launcher_spawn (launcher, NULL, cli_path (), "batch", "--runs=1000000", NULL);

  g_subprocess_launcher_close (launcher);
  while (strstr (screen->str, " left") == NULL)
    {
      char chunk[256];
      ssize_t size = read (terminal, chunk, sizeof chunk);

      g_assert_cmpint (size, >, 0);
      g_string_append_len (screen, chunk, size);
    }
  g_subprocess_send_signal (process, SIGINT);
  g_assert_true (g_subprocess_wait (process, NULL, NULL));
  close (terminal);

  g_assert_true (
      g_regex_match_simple ("[0-9]+/1000000  [0-9:]+ left", screen->str, G_REGEX_RAW, 0));

  /* Only the first line stays. */
  g_assert_true (g_regex_match_simple ("^Up to [0-9,]+ battles to fight.\r\n[^\n]*$", screen->str,
                                       G_REGEX_RAW, 0));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/cli/batch/rows-are-the-same-for-any-jobs", test_any_jobs);
  g_test_add_func ("/cli/batch/run-with-its-seed-replays-a-row", test_replay);
  g_test_add_func ("/cli/batch/the-summary-agrees-with-the-rows", test_summary);
  g_test_add_func ("/cli/batch/an-unwritable-output-is-found-first", test_unwritable_first);
  g_test_add_data_func ("/cli/batch/ctrl-c-saves-partial-results", GINT_TO_POINTER (SIGINT),
                        test_interrupt);
  g_test_add_data_func ("/cli/batch/sigterm-saves-partial-results", GINT_TO_POINTER (SIGTERM),
                        test_interrupt);
  g_test_add_func ("/cli/batch/a-terminal-shows-progress-and-the-time-left", test_progress);
  return g_test_run ();
}
