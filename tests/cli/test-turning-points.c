/* halden-cli turning-points, and fighting one of its futures again. */
#include "program.h"

#define STUDY "turning-points" SMALL " --points 3 --runs 2"

static void
test_rows_replay (void)
{
  Table rows = parse_table (run_cli (STUDY " --csv -").out);

  g_assert_cmpint (rows.row_count, ==, 6);
  for (int row = 1; row < rows.row_count; row += 2)
    {
      g_autofree char *command =
          g_strdup_printf ("run" SMALL " --fork %s:%s --csv -", cell (rows, row, "fork_step"),
                           cell (rows, row, "seed"));

      g_assert_cmpstr (cell (parse_table (run_cli (command).out), 0, "hash"), ==,
                       cell (rows, row, "hash"));
    }
}

static void
test_export (void)
{
  enter_scratch ();
  output_of ("run" SMALL " --fork 900:7 --csv row.csv --report report.csv");

  g_autofree char *report = read_file ("report.csv");

  assert_contains (report, "forked at 0:30 to seed 7");
  assert_contains (report, cell (read_table ("row.csv"), 0, "hash"));
}

static void
test_saved (void)
{
  enter_scratch ();

  const char *summary = output_of (STUDY " --json -o a.study.json");
  JsonObject *found = json_node_get_object (parse_json (summary));

  g_assert_cmpuint (json_array_get_length (json_object_get_array_member (found, "points")), ==, 3);
  g_assert_cmpuint (json_array_get_length (json_object_get_array_member (found, "swings")), ==, 2);
  g_assert_cmpstr (output_of ("resume a.study.json --json"), ==, summary);
  g_assert_cmpstr (output_of ("resume a.study.json --runs 3 --json"), ==,
                   output_of ("turning-points" SMALL " --points 3 --runs 3 --anytime --json"));
  g_assert_cmpint (run_cli ("verify a.study.json").status, ==, 0);
}

static void
test_extension_limit (void)
{
  enter_scratch ();
  output_of ("turning-points" SMALL " --points 20 --runs 1 -o a.study.json");

  Outcome outcome = run_cli ("resume a.study.json --runs 500001");

  g_assert_cmpint (outcome.status, ==, 2);
  assert_contains (outcome.err, "from 1 to 500000");
}

static void
test_bad_flags (void)
{
  g_assert_cmpint (run_cli ("turning-points --points 1").status, ==, 2);
  g_assert_cmpint (run_cli ("turning-points --points 202").status, ==, 2);
  assert_contains (run_cli ("turning-points --points 11 --runs 1000000").err, "a study holds");
  assert_contains (run_cli ("run --fork 900").err, "a step and a seed");
  assert_contains (run_cli ("run --fork 900:0").err, "--fork");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/cli/turning-points/run-fork-replays-a-row", test_rows_replay);
  g_test_add_func ("/cli/turning-points/an-exported-fork-says-so", test_export);
  g_test_add_func ("/cli/turning-points/it-is-saved-extended-and-verified", test_saved);
  g_test_add_func ("/cli/turning-points/it-cannot-outgrow-its-file", test_extension_limit);
  g_test_add_func ("/cli/turning-points/bad-flags-are-refused", test_bad_flags);
  return g_test_run ();
}
