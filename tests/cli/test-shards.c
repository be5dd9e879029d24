/* --shard and merge. */
#include "program.h"

#include <glib/gstdio.h>
#include <stdarg.h>

#define BATCH "batch --runs 4" SMALL

G_GNUC_PRINTF (1, 2)
static const char *
obey (const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);

  g_autofree char *command = g_strdup_vprintf (format, arguments);

  va_end (arguments);
  return output_of (command);
}

static char *
read_timeless (const char *path)
{
  g_autoptr (GRegex) elapsed = g_regex_new ("\"elapsed_s\".*", 0, 0, NULL);
  g_autofree char *text = read_file (path);

  return g_regex_replace_literal (elapsed, text, -1, 0, "", 0, NULL);
}

static void
test_exact (gconstpointer command)
{
  enter_scratch ();

  const char *summary =
      obey ("%s" SMALL " --jobs 1 -o one --csv one.csv --json", (const char *) command);

  for (int i = 0; i < 3; i++)
    obey ("%s" SMALL " --jobs 3 --shard %d/3 -o s%d", (const char *) command, i, i);
  g_assert_cmpstr (output_of ("merge s2 s0 s1 -o all --csv all.csv --json"), ==, summary);

  g_autofree char *merged_runs = read_file ("all.csv"), *single_runs = read_file ("one.csv");
  g_autofree char *merged = read_timeless ("all"), *single = read_timeless ("one");

  g_assert_cmpstr (merged_runs, ==, single_runs);
  g_assert_cmpstr (merged, ==, single);
}

static void
assert_refused (const char *command, const char *const *reasons)
{
  Outcome outcome = run_cli (command);

  g_assert_cmpint (outcome.status, ==, 2);
  for (; *reasons != NULL; reasons++)
    assert_contains (outcome.err, *reasons);
}

#define REFUSED(command, ...) assert_refused (command, (const char *[]){ __VA_ARGS__, NULL })

static void
test_one_shard (void)
{
  enter_scratch ();
  assert_contains (output_of (BATCH " --shard 1/2 -o s --csv s.csv"), "only shard 1 of 2");
  g_assert_cmpstr (cell (read_table ("s.csv"), 0, "run"), ==, "2");
  assert_contains (output_of ("verify s"), "2 battles");
  assert_contains (output_of ("resume s --json"), "\"shard\"");
  REFUSED ("resume s --runs 9", "merge the shards");
}

static void
test_refusals (void)
{
  enter_scratch ();
  output_of (BATCH " --shard 0/4 -o a");
  output_of (BATCH " --shard 1/4 -o b --seed 5 --set general.weather=fog");
  output_of (BATCH " --shard 1/3 -o c");
  output_of (BATCH " -o whole");
  REFUSED ("merge a a b c whole -o all", "shard 0 is given twice",
           "b differs from a in: seed, scenario, general.weather", "c differs from a in: number of",
           "whole is a whole study", "shards 1-3 of 4 are missing");
  g_assert_false (g_file_test ("all", G_FILE_TEST_EXISTS));
  REFUSED (BATCH " --shard 4/4", "I/N");
  REFUSED ("batch --tolerance 0.1 --shard 0/2", "--runs");
  REFUSED ("optimise --side attacker --shard 0/2", "cannot be sharded");
  REFUSED ("balance --vary attacker.tanks --shard 0/2", "cannot be sharded");
}

static void
test_other_arm (void)
{
  enter_scratch ();
  output_of ("compare default default --runs 2" SMALL " --shard 0/2 -o a");
  output_of ("compare default default --runs 2" SMALL " --shard 1/2 -o b --set-b attacker.tanks=3");
  REFUSED ("merge a b -o all", "design or arms");
}

/* A stand-in for sbatch, which runs each task of a job at once. */
#define SBATCH                                                                                     \
  "#!/bin/bash\n"                                                                                  \
  "last=0\n"                                                                                       \
  "while [[ $1 == -* ]]; do [[ $1 != --array=* ]] || last=${1##*-}; shift; done\n"                 \
  "for i in $(seq 0 $last); do SLURM_ARRAY_TASK_ID=$i \"$@\" >&2 || exit; done\n"                  \
  "echo 1\n"

#define ODD_TEXT "R&D <draft> 100%s \"it's\" $HOME _x * 橋"

static int
submit (const char *folder, const char *study)
{
  g_autofree char *script = g_test_build_filename (G_TEST_DIST, "../src/cli/halden-slurm", NULL);
  g_autofree char *path = g_strconcat (folder, ":", g_getenv ("PATH"), NULL);
  g_autoptr (GSubprocessLauncher) launcher = g_subprocess_launcher_new (
      G_SUBPROCESS_FLAGS_STDOUT_SILENCE | G_SUBPROCESS_FLAGS_STDERR_SILENCE);

  g_subprocess_launcher_setenv (launcher, "PATH", path, TRUE);
  g_subprocess_launcher_setenv (launcher, "HALDEN_CLI", cli_path (), TRUE);

  g_autoptr (GSubprocess) process =
      g_subprocess_launcher_spawn (launcher, NULL, script, "2", study, "--", "batch", "--runs", "2",
                                   "--set", "general.duration=180", "--title", ODD_TEXT, NULL);

  g_assert_true (g_subprocess_wait (process, NULL, NULL));
  return g_subprocess_get_exit_status (process);
}

static void
test_slurm_text (void)
{
  const char *folder = enter_scratch ();

  write_file ("sbatch", SBATCH);
  g_assert_cmpint (g_chmod ("sbatch", 0700), ==, 0);
  g_assert_cmpint (submit (folder, "a\\b.json"), ==, 2);
  g_assert_cmpint (submit (folder, ODD_TEXT ".json"), ==, 0);

  g_autofree char *merged = read_file (ODD_TEXT ".json");

  g_assert_cmpstr (
      json_object_get_string_member (json_node_get_object (parse_json (merged)), "title"), ==,
      ODD_TEXT);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/cli/shards/merge-to-one-batch", "batch --runs 7", test_exact);
  g_test_add_data_func ("/cli/shards/may-be-empty", "batch --runs 2", test_exact);
  g_test_add_data_func ("/cli/shards/merge-to-one-comparison",
                        "compare default wet-crossing --runs 2", test_exact);
  g_test_add_data_func ("/cli/shards/merge-to-one-ranking",
                        "rank --variant 'Fog: general.weather=fog' --runs 2", test_exact);
  g_test_add_data_func ("/cli/shards/merge-to-one-sweep",
                        "sweep --design lhs --points 2 --vary attacker.tanks=1:4 --runs 2",
                        test_exact);
  g_test_add_data_func ("/cli/shards/merge-to-one-battle-s-turning-points",
                        "turning-points --points 3 --runs 2", test_exact);
  g_test_add_func ("/cli/shards/keep-the-numbers-of-the-whole", test_one_shard);
  g_test_add_func ("/cli/shards/every-misfit-is-named-at-once", test_refusals);
  g_test_add_func ("/cli/shards/must-have-the-same-arms", test_other_arm);
  g_test_add_func ("/cli/shards/slurm-passes-names-and-paths-as-they-are", test_slurm_text);
  return g_test_run ();
}
