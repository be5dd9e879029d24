/* halden-cli rank, and its saved studies. */
#include "program.h"

#include "formats/study-file.h"
#include "report/account.h"
#include "report/recipe.h"
#include "study/ranking.h"

#define RANK "rank" SMALL " --variants v.csv --metric shots"
#define ODD_NAME "-x: it's $(touch no) `touch no`; é"

static void
write_variants (void)
{
  enter_scratch ();
  write_file ("v.csv", "name,attacker.tanks,general.weather\n"
                       "Armour,2 more,\n" ODD_NAME ",,Fog\n");
}

static HvStudy *
load (const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GError) error = NULL;
  HvStudy *study = hv_study_load (file, NULL, &error);

  g_assert_no_error (error);
  return study;
}

static void
test_summary (void)
{
  write_variants ();

  JsonObject *summary =
      json_node_get_object (parse_json (output_of (RANK " --runs 2 --json --csv runs.csv")));
  JsonArray *points = json_object_get_array_member (summary, "points");
  JsonObject *baseline = json_array_get_object_element (points, 0);
  JsonObject *armour = json_array_get_object_element (points, 1);
  JsonObject *values = json_object_get_object_member (armour, "values");
  Table table = read_table ("runs.csv");

  g_assert_cmpuint (json_array_get_length (points), ==, 3);
  g_assert_cmpstr (json_object_get_string_member (armour, "name"), ==, "Armour");
  g_assert_cmpint (json_object_get_int_member (values, "attacker.tanks"), ==, 4);
  g_assert_cmpstr (json_object_get_string_member (values, "general.weather"), ==, "dry");
  g_assert_cmpint (json_object_get_int_member (armour, "runs"), ==, 2);
  g_assert_cmpfloat_with_epsilon (json_object_get_double_member (armour, "difference"),
                                  json_object_get_double_member (armour, "mean")
                                      - json_object_get_double_member (baseline, "mean"),
                                  1e-9);
  g_assert_cmpstr (cell (table, 5, "seed"), ==, cell (table, 1, "seed"));
  g_assert_cmpstr (cell (table, 5, "name"), ==, "'" ODD_NAME);
  assert_contains (output_of (RANK " --runs 1"), "4 attacking tanks");
}

static void
test_same_answer (void)
{
  write_variants ();

  const char *whole = output_of (RANK " --runs 3 --anytime --jobs 1 --json --csv whole.csv");

  output_of (RANK " --runs 1 --jobs 3 -o part.study.json");
  g_assert_cmpstr (output_of ("resume part.study.json --runs 3 --jobs 4 --json --csv resumed.csv"),
                   ==, whole);

  g_autofree char *first = read_file ("whole.csv"), *second = read_file ("resumed.csv");

  g_assert_cmpstr (first, ==, second);
}

static void
test_recipe (void)
{
  write_variants ();

  const char *expected = output_of (RANK " --runs 2 --side defender --json -o r.study.json");
  g_autoptr (HvStudy) study = load ("r.study.json");
  g_autofree char *recipe = hv_recipe_for_study (study);
  g_autofree char *folder = g_path_get_dirname (cli_path ());
  g_autofree char *script = g_strconcat ("PATH=\"$0:$PATH\"; ", recipe, " --json", NULL);
  g_autofree char *out = NULL;

  g_spawn_sync (NULL, (char *[]){ (char *) "/bin/sh", (char *) "-c", script, folder, NULL }, NULL,
                G_SPAWN_DEFAULT, NULL, NULL, &out, NULL, NULL, NULL);
  g_assert_cmpstr (out, ==, expected);
  g_assert_cmpint (count_files (), ==, 2);
}

static void
test_refusals (void)
{
  static const char *const cases[][2] = {
    { "rank", "--variants" },
    { "rank --variants none.csv", "none.csv" },
    { "rank --variants v.csv --variants v.csv", "one file" },
    { "rank --variants v.csv --set attacker.tanks=15", "v.csv:2: attacker.tanks" },
    { "rank --variants v.csv --side both", "attacker or defender" },
    { "rank --variants v.csv --csv v.csv", "--variants" },
    { "rank --variants v.csv --runs 1000000", "2000000 battles" },
    { "rank --variants v.csv --variant Armour:", "two variants are named" },
    { "rank --variant attacker.tanks=3", "NAME: KEY=VALUE" },
    { "rank --variant a:general.seed=3", "general.seed" },
    { "rank --variant a:attacker.tanks=3,attacker.tanks=4", "second time" },
  };

  write_variants ();
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      Outcome outcome = run_cli (cases[i][0]);

      g_assert_cmpint (outcome.status, ==, 2);
      assert_contains (outcome.err, cases[i][1]);
    }
}

static void
test_stored_sample (void)
{
  const char *path =
      g_test_get_filename (G_TEST_DIST, "formats", "samples", "version-1-rank.study.json", NULL);
  g_autoptr (HvStudy) study = load (path);
  g_autofree char *finding = hv_account_finding (study);
  g_autoptr (GString) text = g_string_new (NULL);
  g_autofree char *sound = read_file (path);

  g_assert_cmpint (hv_ranking_get_side (study), ==, HV_DEFENDER);
  g_assert_cmpuint (hv_study_count_battles (study), ==, 6);
  assert_contains (finding, "“Fog” is lowest in “Shots”");

  enter_scratch ();
  g_string_replace (g_string_assign (text, sound), "\"name\": \"Fog\", ", "", 1);
  write_file ("bad.study.json", text->str);
  assert_contains (run_cli ("verify bad.study.json").err, "must have a name");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/cli/rank/it-gives-points-rows-and-a-table", test_summary);
  g_test_add_func ("/cli/rank/workers-and-resuming-change-nothing", test_same_answer);
  g_test_add_func ("/cli/rank/its-recipe-keeps-names-as-text", test_recipe);
  g_test_add_func ("/cli/rank/bad-input-is-refused", test_refusals);
  g_test_add_func ("/cli/rank/a-version-1-study-opens", test_stored_sample);
  return g_test_run ();
}
