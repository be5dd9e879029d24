/* halden-cli sweep, on real battles. */
#include "cli/program.h"

#include "formats/study-file.h"
#include "formats/study-summary.h"
#include "helpers/studies.h"
#include "report/recipe.h"
#include "study/study-builder.h"

#define KEYS                                                                                       \
  " --vary attacker.tanks=1:3 --vary units.tank.range=40,90 --vary general.weather=fog,dry"

static const char *const designs[] = {
  "--vary attacker.tanks=1,3 --vary general.weather=fog,dry",
  "--design lhs --points 4" KEYS,
  "--design tornado --vary attacker.tanks --vary units.tank.range",
  "--design morris --points 2 --vary attacker.tanks=1:4 --vary general.weather",
};

static HvStudy *
load (const char *path, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);

  return hv_study_load (file, NULL, error);
}

/* As if it had been stopped halfway through its first round. */
static void
save_stopped (const HvStudy *whole, const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (HvStudy) study =
      hv_study_begin (HV_STUDY_SWEEP, hv_study_get_scenario (whole), hv_study_get_settings (whole));
  guint count;
  const HvKey *keys = hv_study_get_varied_keys (whole, &count);

  hv_study_set_varied_keys (study, keys, count);
  hv_study_set_design (study, g_atomic_rc_box_acquire ((gpointer) hv_study_get_design (whole)),
                       NULL);
  for (guint point = 0; point < hv_study_count_arms (whole); point++)
    {
      const HvArm *arm = hv_study_get_arm (whole, point);

      hv_study_add_arm (study, hv_arm_new (hv_arm_get_scenario (arm), hv_arm_get_plan (arm)->seed));
      if (point < 2)
        hv_arm_append (hv_study_edit_arm (study, point), hv_run_copy (hv_arm_get_run (arm, 0)));
    }
  g_assert_true (hv_study_save (hv_study_seal (study), file, NULL));
}

/* The recipe runs with another number of workers, and so does the resumed study. */
static void
test_same_answer (gconstpointer design)
{
  g_autofree char *first = g_strdup_printf (
      "sweep %s --runs 2 --metric shots --seed 9 --jobs 1 --json -o a.json --csv a.csv" SMALL,
      (const char *) design);

  enter_scratch ();

  const char *answer = output_of (first);
  g_autoptr (HvStudy) study = load ("a.json", NULL);
  g_autofree char *loaded = hv_study_summary_to_json (study);
  g_autofree char *recipe = hv_recipe_for_study (study);
  g_autofree char *again = g_strconcat (strchr (recipe, ' '), " --jobs 3 --json --csv b.csv", NULL);
  g_autofree char *rows = read_file ("a.csv");

  g_assert_cmpstr (loaded, ==, answer);
  g_assert_cmpstr (output_of (again), ==, answer);
  save_stopped (study, "c.json");
  g_assert_cmpstr (output_of ("resume c.json --jobs 2 --json --csv c.csv"), ==, answer);

  g_autofree char *again_rows = read_file ("b.csv"), *resumed_rows = read_file ("c.csv");

  g_assert_cmpstr (again_rows, ==, rows);
  g_assert_cmpstr (resumed_rows, ==, rows);
}

static void
test_rows (void)
{
  enter_scratch ();
  output_of ("sweep --vary general.speed=1,1.25 --vary general.weather=rain,dry --runs 2"
             " --csv sweep.csv" SMALL);
  output_of ("batch --set general.speed=1.25 --set general.weather=rain --runs 2"
             " --csv batch.csv" SMALL);

  Table table = read_table ("sweep.csv"), batch = read_table ("batch.csv");
  int matched = 0;

  g_assert_cmpint (table.row_count, ==, 8);
  for (int row = 0; row < table.row_count; row++)
    {
      int run = g_str_equal (cell (table, row, "run"), "1");

      g_assert_cmpstr (cell (table, row, "seed"), ==, cell (batch, run, "seed"));
      if (!g_str_equal (cell (table, row, "point"), "2"))
        continue;
      g_assert_cmpstr (cell (table, row, "general.speed"), ==, "1.25");
      g_assert_cmpstr (cell (table, row, "general.weather"), ==, "rain");
      g_assert_cmpstr (cell (table, row, "hash"), ==, cell (batch, run, "hash"));
      matched++;
    }
  g_assert_cmpint (matched, ==, 2);
}

static void
test_unused_parameters (void)
{
  JsonObject *summary = json_node_get_object (parse_json (output_of (
      "sweep --design morris --vary defender.bridge_kits --vary attacker.demolitions --vary "
      "attacker.tanks --points 3 --runs 2 --metric shots --json" SMALL)));
  JsonArray *effects = json_object_get_array_member (summary, "effects");
  const char *const keys[] = { "attacker.tanks", "defender.bridge_kits", "attacker.demolitions" };

  for (guint i = 0; i < G_N_ELEMENTS (keys); i++)
    {
      JsonObject *effect = json_array_get_object_element (effects, i);
      double score = json_object_get_double_member (effect, "mu_star");

      g_assert_cmpstr (json_object_get_string_member (effect, "key"), ==, keys[i]);
      g_assert_true (i == 0 ? score > 0 : score == 0);
    }
}

static void
test_refusals (void)
{
  const char *const cases[][2] = {
    { "", "name a key with --vary" },
    { "--vary general.seed=1,2", "general.seed cannot be varied" },
    { "--vary attacker.tank", "attacker.tanks" },
    { "--vary attacker.tanks=1,40", "attacker.tanks is 40" },
    { "--vary attacker.tanks=", "attacker.tanks is" },
    { "--vary attacker.tanks=1,,2", "attacker.tanks is" },
    { "--vary attacker.tanks=8:2", "from the lower value" },
    { "--vary attacker.tanks=1:2:0", "the step of attacker.tanks is 0" },
    { "--vary attacker.tanks=1:2:1:1", "FROM:TO:STEP" },
    { "--vary attacker.tanks=2,4:8", "a comma separates" },
    { "--vary general.speed=1:1.5:0.03", "the step of general.speed" },
    { "--vary general.weather=dry:fog", "list them" },
    { "--vary attacker.tanks --vary Attacker.Tanks=1", "varied twice" },
    { "--vary units.tank.health=1:10000:0.001", "more than 10000 points" },
    { "--design lhs --vary attacker.tanks=3", "at least two values" },
    { "--design tornado --vary attacker.tanks=8", "other than its present" },
    { "--design tornado --points 5", "cannot be set" },
    { "--design sobol", "morris" },
    { "--strategies --vary attacker.tanks", "--strategies" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *arguments = g_strconcat ("sweep ", cases[i][0], NULL);
      Outcome outcome = run_cli (arguments);

      assert_contains (outcome.err, cases[i][1]);
      g_assert_cmpint (outcome.status, ==, 2);
    }
}

static char *
find_sample (void)
{
  return g_test_build_filename (G_TEST_DIST, "formats", "samples", "version-1-sweep.study.json",
                                NULL);
}

static void
test_sample (void)
{
  g_autofree char *path = find_sample ();
  g_autoptr (GError) error = NULL;
  g_autoptr (HvStudy) study = load (path, &error);

  g_assert_no_error (error);
  g_assert_cmpint (hv_study_get_status (study), ==, HV_STUDY_COMPLETE);
  g_assert_cmpuint (hv_study_count_arms (study), ==, 6);
}

static void
test_misfits (void)
{
  const char *const edits[][3] = {
    { "\"morris\"", "\"tornado\"", "cannot be set" },
    { "\"morris\"", "\"grid\"", "number of arms" },
    { "\"size\": 2", "\"size\": 3", "number of arms" },
    { "\"size\": 2", "\"size\": 0", "number of arms" },
    { "\"to\": 4", "\"to\": 0", "lower value" },
    { "\"to\": 4", "\"to\": 2", "not the points" },
    { "\"to\": 4, \"step\": 1", "\"to\": 4, \"step\": 0", "step" },
    { "\"attacker.tanks\": 3", "\"attacker.tanks\": 3, \"attacker.ifvs\": 1", "not the points" },
    { "\"attacker.tanks\": 3", "\"attacker.tanks\": 1", "not the points" },
    { "\"axes\": [", "\"axes\": [{\"values\": [1]}, ", "axes" },
    { "\"design\"", "\"plan\"", "design" },
  };
  g_autofree char *path = find_sample ();
  g_autofree char *sample = read_file (path);

  enter_scratch ();
  for (gsize i = 0; i < G_N_ELEMENTS (edits); i++)
    {
      g_autoptr (GString) text = g_string_new (sample);
      g_autoptr (GError) error = NULL;
      g_autofree char *name = g_strdup_printf ("%zu.json", i);

      g_assert_cmpuint (g_string_replace (text, edits[i][0], edits[i][1], 1), ==, 1);
      write_file (name, text->str);
      g_assert_null (load (name, &error));
      assert_contains (error->message, edits[i][2]);
    }
}

int
main (int argc, char **argv)
{
  const char *const names[] = { "grid", "hypercube", "tornado", "screening" };

  g_test_init (&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (designs); i++)
    {
      g_autofree char *path =
          g_strdup_printf ("/cli/sweep/a-%s-is-the-same-by-recipe-resume-or-any-jobs", names[i]);

      g_test_add_data_func (path, designs[i], test_same_answer);
    }
  g_test_add_func ("/cli/sweep/a-point-is-a-batch-on-common-seeds", test_rows);
  g_test_add_func ("/cli/sweep/morris-scores-unused-parameters-zero", test_unused_parameters);
  g_test_add_func ("/cli/sweep/bad-designs-are-refused-in-words", test_refusals);
  g_test_add_func ("/cli/sweep/a-version-1-file-opens", test_sample);
  g_test_add_func ("/cli/sweep/a-file-must-fit-its-design", test_misfits);
  return g_test_run ();
}
