/* The command that a report prints, given to a shell, must give the report's numbers. */
#include "program.h"

#include "formats/run-row.h"
#include "formats/shipped.h"
#include "formats/values.h"
#include "helpers/studies.h"
#include "report/method.h"
#include "report/recipe.h"

#define SLIGHT "general.duration=180 attacker.waves=0 defender.waves=0 attacker.ifvs=0"
#define HOPELESS "attacker.waves=0 attacker.infantry=0 attacker.tanks=0 attacker.ifvs=0"

static HvScenario *
edit (const char *id, const char *changes, const char *name)
{
  HvScenario *base = hv_shipped_scenario (id);
  HvParams params = *hv_scenario_get_params (base);
  g_auto (GStrv) assignments = g_strsplit (changes, " ", -1);

  g_assert_true (hv_params_assign (&params, (const char *const *) assignments, NULL));
  return hv_scenario_new (name, NULL, &params, hv_scenario_get_map (base), hv_shipped_units ());
}

/* Returns what it prints. */
static char *
run_in_shell (const char *command, const char *more_flags)
{
  g_autofree char *folder = g_path_get_dirname (cli_path ());
  g_autofree char *script = g_strconcat ("PATH=\"$0\"; ", command, " ", more_flags, NULL);
  g_autoptr (GError) error = NULL;
  char *out = NULL;
  int status;

  g_test_message ("%s", command);
  g_spawn_sync (NULL, (char *[]){ (char *) "/bin/sh", (char *) "-c", script, folder, NULL }, NULL,
                G_SPAWN_DEFAULT, NULL, NULL, &out, NULL, &status, &error);
  g_assert_no_error (error);
  g_assert_cmpint (status, ==, 0);
  return out;
}

/* Takes the command, and returns its JSON. Its rows go to runs.csv. */
static JsonObject *
obey (char *command)
{
  g_autofree char *out = run_in_shell (command, "--json --csv runs.csv");

  g_free (command);
  return json_node_get_object (parse_json (out));
}

static void
assert_interval (JsonObject *summary, HvInterval expected)
{
  JsonArray *ends = json_object_get_array_member (summary, "interval");

  g_assert_cmpfloat_with_epsilon (json_array_get_double_element (ends, 0), expected.low, 1e-5);
  g_assert_cmpfloat_with_epsilon (json_array_get_double_element (ends, 1), expected.high, 1e-5);
}

static void
assert_same_battles (const HvStudy *study)
{
  Table table = read_table ("runs.csv");

  g_assert_cmpint (table.row_count, ==, (int) hv_study_count_battles (study));
  for (int row = 0; row < table.row_count; row++)
    {
      char hash[HV_HASH_TEXT_SIZE];
      guint arm = hv_study_count_arms (study) > 1 && g_str_equal (cell (table, row, "arm"), "b");
      const HvRun *run = hv_arm_get_run (hv_study_get_arm (study, arm),
                                         g_ascii_strtoull (cell (table, row, "run"), NULL, 10));

      g_assert_cmpstr (cell (table, row, "hash"), ==,
                       hv_hash_format ((uint64_t) hv_run_get_raw (run, HV_METRIC_hash), hash));
    }
}

static void
assert_reproduces (const HvStudy *study)
{
  JsonObject *summary = obey (hv_recipe_for_study (study));

  assert_same_battles (study);
  if (hv_study_get_kind (study) == HV_STUDY_BATCH)
    {
      assert_interval (summary, hv_study_get_win_rate (study, 0).interval);
      return;
    }
  assert_interval (summary, hv_comparison_get_difference (study)->interval);
  assert_interval (json_object_get_object_member (summary, "b"),
                   hv_study_get_win_rate (study, HV_ARM_B).interval);
  g_assert_cmpstr (json_object_get_string_member (summary, "verdict"), ==,
                   hv_verdict_key (hv_comparison_get_difference (study)->verdict));
}

/* Takes a study with no runs, and checks it complete, partial and extended. */
static void
assert_reproduces_at_each_stage (HvStudy *empty)
{
  g_autoptr (HvStudy) complete = run_study (empty, 0);
  g_autoptr (HvStudy) partial =
      hv_study_extend (complete, hv_study_get_settings (complete)->runs + 1);
  g_autoptr (HvStudy) extended = run_study (hv_study_ref (partial), 0);

  assert_reproduces (complete);
  assert_reproduces (partial);
  assert_reproduces (extended);
}

static void
test_batches (void)
{
  g_autoptr (HvScenario) scenario =
      edit ("wet-crossing", SLIGHT " general.seed=7 general.damage=1.25 units.tank.range=80.5",
            "it's $(a) \"name\"; exit 1");
  HvStudySettings settings = fixed_runs (2);

  enter_scratch ();
  settings.tolerance = 0.125;
  assert_reproduces_at_each_stage (hv_batch_new (scenario, &settings));
}

static void
test_rules (void)
{
  g_autoptr (HvScenario) a = edit ("default", HOPELESS, "A");
  g_autoptr (HvScenario) b = edit ("morning-fog", HOPELESS, "B");
  HvStudySettings settings = { .stops_early = TRUE, .tolerance = 0.2, .margin = 0.3 };
  const gsize limits[] = { 5, 300 };

  enter_scratch ();
  for (guint i = 0; i < G_N_ELEMENTS (limits); i++)
    {
      settings.runs = limits[i];

      g_autoptr (HvStudy) batch = run_study (hv_batch_new (a, &settings), 0);
      g_autoptr (HvStudy) comparison = run_study (hv_comparison_new (a, b, &settings), 0);
      HvStudyStatus expected = i == 0 ? HV_STUDY_INCONCLUSIVE : HV_STUDY_STABLE;

      g_assert_cmpint (hv_study_get_status (batch), ==, expected);
      g_assert_cmpint (hv_study_get_status (comparison), ==, expected);
      assert_reproduces (batch);
      assert_reproduces (comparison);
    }
}

/* B lacks overrides that A has, which no flag can take away. */
static void
test_comparisons (void)
{
  g_autoptr (HvScenario) a = edit (
      "default", SLIGHT " attacker.units.tank.speed=9 units.infantry.health=50 general.seed=3", "");
  g_autoptr (HvScenario) b = edit ("wet-crossing", SLIGHT " units.tank.speed=4", "Wet crossing");
  HvStudySettings settings = fixed_runs (2);

  enter_scratch ();
  assert_reproduces_at_each_stage (hv_comparison_new (a, b, &settings));
  settings.metric = HV_METRIC_shots;
  settings.margin = 0;

  g_autoptr (HvStudy) about_shots = run_study (hv_comparison_new (b, a, &settings), 0);

  assert_reproduces (about_shots);
}

static void
test_battle (void)
{
  g_autoptr (HvScenario) edited = edit ("night-assault", SLIGHT " general.seed=9", "Night assault");
  HvUnitTable units = *hv_shipped_units ();

  units.types[HV_TANK].speed += 1234;

  g_autoptr (HvScenario) own_units = hv_scenario_new ("", "", hv_scenario_get_params (edited),
                                                      hv_scenario_get_map (edited), &units);
  g_autoptr (HvStudy) batch = run_batch (own_units, 1);
  g_autoptr (HvScenario) beyond_limits = new_brief_scenario ();

  enter_scratch ();
  obey (hv_recipe_for_battle (own_units));
  assert_same_battles (batch);
  g_assert_null (hv_recipe_for_battle (beyond_limits));
}

static HvScenario *
new_on_map (const char *id, const char *map)
{
  g_autoptr (HvScenario) edited = edit (id, SLIGHT, "");

  return hv_scenario_with_map (edited, hv_shipped_map (map));
}

static void
test_maps (void)
{
  const char *const *ids = hv_shipped_map_ids ();
  const char *const pairs[][2] = { { ids[0], ids[1] }, { ids[1], ids[0] }, { ids[1], ids[1] } };
  HvStudySettings settings = fixed_runs (1);

  enter_scratch ();
  for (guint i = 0; i < G_N_ELEMENTS (pairs); i++)
    {
      g_autoptr (HvScenario) a = new_on_map ("wet-crossing", pairs[i][0]);
      g_autoptr (HvScenario) b = new_on_map ("morning-fog", pairs[i][1]);
      g_autoptr (HvStudy) comparison = run_study (hv_comparison_new (a, b, &settings), 0);
      g_autoptr (HvStudy) batch = run_batch (a, 1);

      obey (hv_recipe_for_study (comparison));
      assert_same_battles (comparison);
      assert_reproduces (batch);
    }
}

static void
test_filter (void)
{
  g_autoptr (HvScenario) scenario = edit (HV_DEFAULT_SCENARIO, SLIGHT, "Slight");
  g_autoptr (HvStudy) batch = run_batch (scenario, 4);
  int64_t hash = hv_run_get_raw (hv_arm_get_run (hv_study_get_arm (batch, 0), 3), HV_METRIC_hash);
  HvStudyView view = HV_DEFAULT_STUDY_VIEW;
  g_autoptr (HvChapter) method = hv_chapter_new ("method", "");

  view.filter = (HvFilter){ 5,
                            { { HV_COLUMN_RUN, HV_TEST_AT_LEAST, 1 },
                              { HV_METRIC_hash, HV_TEST_IS_NOT, hash },
                              { HV_METRIC_winner, HV_TEST_IS, HV_DEFENDER },
                              { HV_METRIC_duration_s, HV_TEST_ABOVE, 1125 },
                              { HV_METRIC_captured_s, HV_TEST_IS, HV_NEVER } } };
  hv_tell_method (method, batch, &view);

  g_autoptr (GString) command = g_string_new (((HvExhibit *) method->exhibits->pdata[0])->text);

  /* A table is the easier to count. */
  g_assert_cmpuint (g_string_replace (command, "filtered.pdf", "runs.csv", 0), ==, 1);
  g_free (run_in_shell (command->str, ""));

  Table table = read_table ("runs.csv");

  g_assert_cmpint (table.row_count, ==, 2);
  g_assert_cmpstr (cell (table, 0, "run"), ==, "1");
  g_assert_cmpstr (cell (table, 1, "run"), ==, "2");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/cli/recipe/gives-a-batch-again", test_batches);
  g_test_add_func ("/cli/recipe/stops-where-the-rule-did", test_rules);
  g_test_add_func ("/cli/recipe/gives-a-comparison-again", test_comparisons);
  g_test_add_func ("/cli/recipe/gives-a-battle-again", test_battle);
  g_test_add_func ("/cli/recipe/names-a-shipped-map", test_maps);
  g_test_add_func ("/cli/recipe/applies-the-report-s-filter", test_filter);
  return g_test_run ();
}
