/* What is left of a study after a kill, a full disk or a vanished folder. */
#include "cli/program.h"
#include "formats/journal.h"
#include "formats/study-file.h"

#include <glib/gstdio.h>
#include <signal.h>

#define ENDLESS "batch --runs 1000000 --jobs 1" SMALL
#define JOURNAL "s.json" HV_JOURNAL_SUFFIX
#define SPARES "state/halden/command-line"

/* Room for a study with no runs, but not for one with a hundred. */
#define LITTLE_ROOM 60000

/* Its spare files go in the working folder. */
static GSubprocess *
start_here (const char *arguments)
{
  g_autofree char *here = g_get_current_dir ();
  g_autofree char *state = g_strconcat ("XDG_STATE_HOME=", here, "/state", NULL);
  g_autofree char *temporary = g_strconcat ("TMPDIR=", here, NULL);

  return start_cli (arguments, (const char *const[]){ state, temporary, NULL });
}

/* The same in a shell, where a limit on the size of files stands in for a full disk. */
static Outcome
run_with_room (const char *arguments, int bytes)
{
  g_autofree char *program = g_shell_quote (cli_path ());
  g_autofree char *script =
      g_strdup_printf ("ulimit -f %d; XDG_STATE_HOME=$PWD/state TMPDIR=$PWD exec %s %s",
                       bytes / 512, program, arguments);
  GSubprocess *process =
      g_subprocess_new (G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_STDERR_PIPE, NULL, "sh",
                        "-c", script, NULL);

  g_test_queue_unref (process);
  return finish_cli (process);
}

static void
kill_outright (GSubprocess *process)
{
  g_subprocess_force_exit (process);
  g_assert_true (g_subprocess_wait (process, NULL, NULL));
}

static gsize
count_battles (const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GError) error = NULL;
  g_autoptr (HvStudy) study = hv_study_load (file, NULL, &error);

  g_assert_no_error (error);
  return hv_study_count_battles (study);
}

static const char *
find (const char *pattern, const char *text)
{
  g_autoptr (GRegex) regex = g_regex_new (pattern, 0, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;

  if (!g_regex_match (regex, text, 0, &match))
    g_error ("There is no %s in: %s", pattern, text);

  char *found = g_match_info_fetch (match, 1);

  g_test_queue_free (found);
  return found;
}

/* NULL if there is none. */
static const char *
find_spare (void)
{
  g_autoptr (GDir) folder = g_dir_open (SPARES, 0, NULL);

  for (const char *name; folder != NULL && (name = g_dir_read_name (folder)) != NULL;)
    if (g_str_has_suffix (name, HV_STUDY_SUFFIX))
      {
        char *path = g_build_filename (SPARES, name, NULL);

        g_test_queue_free (path);
        return path;
      }
  return NULL;
}

static void
assert_holds (const char *path, const char *expected)
{
  g_autofree char *text = read_file (path);

  g_assert_cmpstr (text, ==, expected);
}

/* Returns how many runs the journal brings the study to, or 0 if a checkpoint has overtaken it. */
static int
kill_with_journal (void)
{
  g_remove (JOURNAL);

  GSubprocess *process = start_here (ENDLESS " -o s.json");

  await_journal ("s.json", 3);
  kill_outright (process);

  g_autofree char *journal = read_file (JOURNAL);
  int runs = 0;

  for (const char *row = journal; (row = strstr (row, "\",[0,")) != NULL; row++)
    if (strchr (row, '\n') != NULL)
      runs = MAX (runs, (int) g_ascii_strtoll (row + strlen ("\",[0,"), NULL, 10) + 1);
  return (gsize) runs > count_battles ("s.json") ? runs : 0;
}

/* A hash that is altered in the journal shows that its run was not fought again. */
static void
test_journal (void)
{
  int runs = 0;

  enter_scratch ();
  while (runs == 0)
    runs = kill_with_journal ();

  g_autofree char *journal = read_file (JOURNAL);
  g_autoptr (GRegex) hashes = g_regex_new (",\"[0-9a-f]{16}\"", 0, 0, NULL);
  g_autofree char *altered =
      g_regex_replace (hashes, journal, -1, 0, ",\"0123456789abcdef\"", 0, NULL);
  g_autofree char *resume = g_strdup_printf ("resume s.json --runs %d --csv runs.csv", runs);

  write_file (JOURNAL, altered);
  output_of (resume);
  g_assert_cmpstr (cell (read_table ("runs.csv"), runs - 1, "hash"), ==, "0123456789abcdef");
  g_assert_false (g_file_test (JOURNAL, G_FILE_TEST_EXISTS));
}

static void
test_no_file (void)
{
  enter_scratch ();

  GSubprocess *process = start_here (ENDLESS);

  while (find_spare () == NULL)
    g_usleep (10000);
  kill_outright (process);
  g_assert_cmpuint (count_battles (find_spare ()), >, 0);
  assert_contains (finish_cli (start_here ("resume")).err, find_spare ());
}

static void
test_no_journal (void)
{
  enter_scratch ();
  g_mkdir (JOURNAL, 0700);
  write_file (JOURNAL "/obstacle", "");

  Outcome outcome = finish_cli (start_here ("batch --runs 3 -o s.json" SMALL));

  g_assert_cmpint (outcome.status, ==, 0);
  assert_contains (outcome.err, "the study is kept in " SPARES);
  g_assert_cmpuint (count_battles ("s.json"), ==, 3);
  g_assert_null (find_spare ());
}

static void
test_nothing_kept (void)
{
  enter_scratch ();
  g_assert_cmpint (finish_cli (start_here ("batch --runs 20 -o s.json" SMALL)).status, ==, 0);
  g_assert_cmpint (count_files (), ==, 1);
}

static void
test_one_fails (void)
{
  enter_scratch ();

  Outcome outcome = finish_cli (
      start_here ("balance --vary attacker.tanks=1,2 --runs 2 --validation-seeds 2 --json"
                  " --best /dev/full --csv runs.csv" SMALL));

  g_assert_cmpint (outcome.status, ==, 1);
  assert_contains (outcome.err, "/dev/full cannot be written: No space left");
  assert_contains (outcome.out, "\"complete\"");
  g_assert_cmpstr (find ("resume '(.*?)' --csv 'runs.csv' --best", outcome.err), ==, find_spare ());
  g_assert_cmpuint (count_battles (find_spare ()), ==, read_table ("runs.csv").row_count);
}

static void
test_summary_fails (void)
{
  enter_scratch ();

  Outcome outcome = run_with_room ("batch --runs 2" SMALL " >/dev/full", LITTLE_ROOM);

  g_assert_cmpint (outcome.status, ==, 1);
  assert_contains (outcome.err, "standard output cannot be written: No space left");
  g_assert_cmpuint (count_battles (find_spare ()), ==, 2);
}

static void
test_vanished (gconstpointer has_state_folder)
{
  enter_scratch ();
  g_mkdir ("folder", 0700);
  if (!has_state_folder)
    write_file ("state", "");

  GSubprocess *process = start_here (ENDLESS " -o folder/s.json --csv runs.csv");

  await_journal ("folder/s.json", 1);
  g_assert_no_errno (g_rename ("folder", "moved"));
  g_subprocess_send_signal (process, SIGTERM);

  Outcome outcome = finish_cli (process);
  const char *kept = find ("resume '(.*?)' -o 'folder/s.json'", outcome.err);

  g_assert_cmpint (outcome.status, ==, 1);
  assert_contains (outcome.err, "folder/s.json cannot be written");
  g_assert_true (g_str_has_prefix (kept, has_state_folder ? SPARES : "halden-"));
  g_assert_cmpuint (count_battles (kept), ==, read_table ("runs.csv").row_count);
}

/* The batch would take hours. */
static void
test_full_at_first (void)
{
  enter_scratch ();
  write_file ("s.json", "before");

  Outcome outcome = run_with_room (ENDLESS " -o s.json", 1024);

  g_assert_cmpint (outcome.status, ==, 1);
  assert_contains (outcome.err, "s.json cannot be written");
  assert_holds ("s.json", "before");
  g_assert_cmpint (count_files (), ==, 1);
}

static void
test_full_at_last (void)
{
  enter_scratch ();
  output_of ("batch --runs 2 -o s.json" SMALL);

  Outcome outcome = run_with_room ("resume s.json --runs 100 --csv runs.csv", LITTLE_ROOM);

  g_assert_cmpint (outcome.status, ==, 1);
  assert_contains (outcome.err, "s.json cannot be written");
  assert_contains (outcome.err, "could not be kept elsewhere");
  g_assert_cmpint (read_table ("runs.csv").row_count, ==, 100);
  g_assert_cmpuint (count_battles ("s.json"), >=, 2);
  g_assert_cmpstr (output_of ("resume s.json --runs 100 --json"), ==,
                   output_of ("batch --runs 100 --anytime --json" SMALL));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/cli/resume/fights-no-battle-of-the-journal-again", test_journal);
  g_test_add_func ("/cli/resume/lists-a-long-study-that-was-killed-with-no-file", test_no_file);
  g_test_add_func ("/cli/studies/one-that-can-have-no-journal-uses-a-spare", test_no_journal);
  g_test_add_func ("/cli/studies/one-that-ends-leaves-only-its-file", test_nothing_kept);
  g_test_add_func ("/cli/studies/a-failed-output-loses-neither-others-nor-runs", test_one_fails);
  g_test_add_func ("/cli/studies/a-failed-summary-loses-no-runs", test_summary_fails);
  g_test_add_data_func ("/cli/studies/one-whose-folder-vanishes-is-rescued", GINT_TO_POINTER (TRUE),
                        test_vanished);
  g_test_add_data_func ("/cli/studies/one-is-rescued-even-with-no-state-folder", NULL,
                        test_vanished);
  g_test_add_func ("/cli/studies/a-full-disk-is-found-before-the-first-battle", test_full_at_first);
  g_test_add_func ("/cli/studies/a-disk-that-fills-leaves-a-study-to-resume", test_full_at_last);
  return g_test_run ();
}
