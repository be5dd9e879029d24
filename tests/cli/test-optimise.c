/* The optimiser on small real battles: its study, file, account and command. */
#include "program.h"

#include "formats/scenario-file.h"
#include "formats/shipped.h"
#include "formats/study-file.h"
#include "formats/study-summary.h"
#include "helpers/studies.h"
#include "report/account.h"
#include "report/recipe.h"
#include "study/optimiser-record.h"
#include "study/study-builder.h"

#define TINY " --population 3 --generations 2 --training-seeds 1 --validation-seeds 3"

static char *
sample_path (void)
{
  return g_test_build_filename (G_TEST_DIST, "formats", "samples", "version-1-optimise.study.json",
                                NULL);
}

static HvStudy *
load (const char *path, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);

  return hv_study_load (file, NULL, error);
}

/* Takes the study, and returns it as it is after being saved and opened. */
static HvStudy *
reopen (HvStudy *study)
{
  g_autoptr (GFile) file = g_file_new_for_path ("saved.study.json");
  g_autoptr (GError) error = NULL;

  g_assert_true (hv_study_save (study, file, NULL));
  hv_study_unref (study);
  study = hv_study_load (file, NULL, &error);
  g_assert_no_error (error);
  return study;
}

static void
assert_same_answer (const HvStudy *a, const HvStudy *b)
{
  g_autofree char *first = hv_study_summary_to_json (a), *second = hv_study_summary_to_json (b);

  g_assert_cmpstr (first, ==, second);
}

/* Every chapter can be told, and every mark of a chart has battles behind it. */
static void
assert_is_told (HvStudy *study)
{
  for (const HvChapterInfo *info = hv_account_list_chapters (study); info->id != NULL; info++)
    {
      g_autoptr (HvChapter) chapter = hv_account_tell (study, info, &HV_DEFAULT_STUDY_VIEW);

      for (guint i = 0; i < chapter->exhibits->len; i++)
        {
          const HvExhibit *exhibit = chapter->exhibits->pdata[i];

          for (int spot = 0; exhibit->chart != NULL && spot < hv_chart_count_spots (exhibit->chart);
               spot++)
            {
              g_autoptr (GArray) runs = hv_exhibit_find_runs (exhibit, spot);

              g_assert_cmpuint (runs->len, >, 0);
            }
        }
    }
}

static HvStudy *
new_brief_study (void)
{
  g_autoptr (HvScenario) scenario = new_brief_scenario ();
  HvOptimiserDesign design = hv_optimiser_design_default (HV_DEFENDER);

  design.population = 5;
  design.generations = 3;
  design.training_seeds = design.validation_seeds = 4;
  design.opposition =
      (HvOpposition){ .weathers = 1 << HV_DRY | 1 << HV_FOG, .scoring = HV_SCORING_WORST };
  return hv_optimiser_new (scenario, &design);
}

static void
test_any_workers (void)
{
  g_autoptr (HvStudy) one = run_study (new_brief_study (), 1);
  g_autoptr (HvStudy) three = run_study (new_brief_study (), 3);

  g_assert_cmpint (hv_study_get_status (one), ==, HV_STUDY_COMPLETE);
  g_assert_cmpuint (hv_study_count_battles (one), ==, hv_study_count_planned (one));
  assert_same_answer (one, three);
}

/* The study as a stop would have left it, with no more than so many seeds for its last point. */
static HvStudy *
cut_short (const HvStudy *whole, guint points, gsize last_seeds)
{
  const HvOptimiserDesign design = hv_optimiser_get_design (whole);
  const HvSearchRecord *past = hv_optimiser_get_record (whole);
  gboolean has_winner = points > past->births->len;
  guint opponents = hv_optimiser_count_opponents (whole);
  HvStudy *part = hv_study_begin (HV_STUDY_OPTIMISER, hv_study_get_scenario (whole),
                                  hv_study_get_settings (whole));
  HvKey keys[HV_MAX_OPTIMISER_KEYS];

  hv_study_set_varied_keys (part, keys, hv_optimiser_design_list_keys (&design, keys));
  hv_optimiser_set_design (part, &design);

  HvSearchRecord *record = hv_optimiser_edit_record (part);

  g_array_append_vals (record->births, past->births->data, MIN (points, past->births->len));
  g_array_append_vals (record->leaders, past->leaders->data, has_winner ? past->leaders->len : 0);
  record->winner = has_winner ? past->winner : HV_NONE;
  for (guint i = 0; i < points * opponents; i++)
    {
      const HvArm *source = hv_study_get_arm (whole, i);
      HvArm *arm = hv_arm_new_full (hv_arm_get_scenario (source), NULL, *hv_arm_get_plan (source));
      gboolean is_cut = !has_winner || i >= past->births->len * opponents;

      for (gsize run = 0; run < hv_arm_count_runs (source) && !(is_cut && run >= last_seeds); run++)
        hv_arm_append (arm, hv_run_copy (hv_arm_get_run (source, run)));
      hv_study_add_arm (part, arm);
    }
  return hv_study_seal (part);
}

static void
test_resume (void)
{
  g_autoptr (HvStudy) whole = run_study (new_brief_study (), 0);
  guint points = hv_study_count_arms (whole) / 2;
  const guint cuts[][2] = { { 1, 0 }, { 5, 1 }, { 9, 4 }, { points, 0 }, { points, 3 } };

  for (gsize i = 0; i < G_N_ELEMENTS (cuts); i++)
    {
      HvStudy *part = cut_short (whole, cuts[i][0], cuts[i][1]);

      g_assert_cmpint (hv_study_get_status (part), ==, HV_STUDY_PARTIAL);
      assert_is_told (part);

      g_autoptr (HvStudy) resumed = run_study (part, 2);

      assert_same_answer (whole, resumed);
    }
}

/* In two seconds nothing happens, so every candidate ties with the original. */
static void
test_no_gain (void)
{
  g_autoptr (HvStudy) study = run_study (new_brief_study (), 0);
  const HvOptimum *found = hv_optimiser_get_optimum (study);
  g_autofree char *finding = hv_account_finding (study);

  g_assert_cmpint (found->verdict, ==, HV_OPTIMUM_ORIGINAL);
  g_assert_cmpuint (found->original_arm, ==, found->best_arm);
  g_assert_true (hv_scenario_equal (found->best, hv_study_get_scenario (study)));
  assert_contains (finding, "no gain");
  assert_is_told (study);
}

static HvStudy *
load_sample (void)
{
  g_autofree char *path = sample_path ();
  g_autoptr (GError) error = NULL;
  HvStudy *study = load (path, &error);

  g_assert_no_error (error);
  return study;
}

/* Takes the sample, and gives it a validation in which the attacker always wins or always loses. */
static void
assert_verdict (gboolean beats_original, gboolean beats_winner, HvOptimumVerdict verdict,
                const char *words)
{
  g_autoptr (HvStudy) sample = load_sample ();
  const HvOptimum *past = hv_optimiser_get_optimum (sample);
  g_autoptr (HvStudy) study = cut_short (sample, hv_study_count_arms (sample), 0);

  for (gsize run = 0; run < past->gain.seeds; run++)
    {
      hv_arm_append (hv_study_edit_arm (study, past->original_arm),
                     make_up_run (1, beats_original));
      hv_arm_append (hv_study_edit_arm (study, past->best_arm), make_up_run (1, beats_winner));
    }

  g_autofree char *finding = hv_account_finding (hv_study_seal (study));
  JsonObject *summary;
  g_autofree char *json = hv_study_summary_to_json (study);

  summary = json_node_get_object (parse_json (json));
  g_assert_cmpint (hv_optimiser_get_optimum (study)->verdict, ==, verdict);
  assert_contains (finding, words);
  g_assert_cmpfloat (json_object_get_double_member (summary, "gain"), ==,
                     beats_original - beats_winner);
  g_assert_cmpfloat (json_object_get_double_member (
                         json_object_get_object_member (summary, "validation"), "difference"),
                     ==, beats_winner - beats_original);
}

static void
test_verdicts (void)
{
  assert_verdict (TRUE, FALSE, HV_OPTIMUM_GAIN, "found a better");
  assert_verdict (TRUE, TRUE, HV_OPTIMUM_NO_GAIN, "shows no gain");
  assert_verdict (FALSE, TRUE, HV_OPTIMUM_LOSS, "does worse");
}

static void
test_sample (void)
{
  g_autoptr (HvStudy) sample = load_sample ();
  const HvOptimum *found = hv_optimiser_get_optimum (sample);

  enter_scratch ();

  g_autoptr (HvStudy) again = reopen (hv_study_ref (sample));
  g_autoptr (HvStudy) part = reopen (cut_short (sample, 2, 1));
  g_autoptr (HvStudy) pair = reopen (hv_optimiser_new_comparison (sample));
  g_autofree char *recipe = hv_recipe_for_study (pair);

  assert_same_answer (sample, again);
  assert_is_told (sample);
  g_assert_cmpint (hv_optimiser_get_optimum (part)->verdict, ==, HV_OPTIMUM_SEARCHING);
  g_assert_cmpint (hv_study_get_status (pair), ==, HV_STUDY_COMPLETE);
  g_assert_true (
      hv_scenario_equal (hv_arm_get_scenario (hv_study_get_arm (pair, HV_ARM_B)), found->best));
  g_assert_cmpfloat_with_epsilon (hv_comparison_get_difference (pair)->interval.low,
                                  -found->gain.interval.high, 1e-12);

  /* No flag of `compare` chooses the validation's seeds. */
  g_assert_null (recipe);
}

static void
test_damage (void)
{
  static const char *const changes[][3] = {
    { "\"budget\": 40", "\"budget\": 20", "breaks the budget" },
    { "\"locks\": [", "\"locks\": [\"bunkers\", ", "locked units cost" },
    { "\"births\": [", "\"births\": [0, 0, 0, ", "too few arms" },
    { "\"births\": [0", "\"births\": [2", "births[0]" },
    { "\"winner\": ", "\"winner\": 9", "record.winner" },
    { "\"weathers\": []", "\"weathers\": [\"fog\"]", "varied keys" },
    { "\"side\": \"defender\"", "\"side\": \"neither\"", "design.side" },
  };
  g_autofree char *path = sample_path (), *sample = read_file (path);

  enter_scratch ();
  for (gsize i = 0; i < G_N_ELEMENTS (changes); i++)
    {
      g_autoptr (GString) text = g_string_new (sample);
      g_autoptr (GError) error = NULL;
      g_autofree char *name = g_strdup_printf ("%zu.study.json", i);

      g_assert_cmpuint (g_string_replace (text, changes[i][0], changes[i][1], 1), ==, 1);
      write_file (name, text->str);
      g_assert_null (load (name, &error));
      assert_contains (error->message, changes[i][2]);
    }
}

static void
test_command (void)
{
  enter_scratch ();

  const char *json = output_of ("optimise --side defender --lock strategy,defender.drones --weight "
                                "tank=2.5 --budget 30 --against-weathers rain,fog --score worst "
                                "--json --csv runs.csv --best best.json -o study.json" SMALL TINY);
  JsonObject *summary = json_node_get_object (parse_json (json));
  JsonObject *best = json_object_get_object_member (summary, "best");
  g_autoptr (GFile) file = g_file_new_for_path ("best.json");
  g_autoptr (HvScenario) saved = hv_scenario_load (file, NULL, NULL);
  g_autoptr (HvStudy) study = load ("study.json", NULL);
  g_autofree char *recipe = hv_recipe_for_study (study);
  g_autofree char *again = g_strconcat (strchr (recipe, ' '), " --json", NULL);
  Table runs = read_table ("runs.csv");

  g_assert_cmpfloat (json_object_get_double_member (summary, "cost"), <=, 30);
  g_assert_cmpint (json_object_get_int_member (summary, "battles"), ==, runs.row_count);
  g_assert_cmpint (json_object_get_int_member (best, "defender.drones"), ==, 1);
  g_assert_cmpint (json_object_get_int_member (best, "defender.tanks"), ==,
                   hv_scenario_get_params (saved)->side[HV_DEFENDER].tanks);
  g_assert_cmpint (hv_scenario_get_params (saved)->general.weather, ==, HV_DRY);
  g_assert_cmpstr (cell (runs, 0, "point"), ==, "0");
  g_assert_cmpstr (cell (runs, 0, "general.weather"), ==, "rain");
  g_assert_cmpstr (output_of (again), ==, json);
  g_assert_cmpstr (output_of ("resume study.json --json --best again.json"), ==, json);
  g_assert_true (g_file_test ("again.json", G_FILE_TEST_EXISTS));
}

static void
test_own_strength (void)
{
  for (HvSide side = 0; side < HV_SIDE_COUNT; side++)
    {
      const HvOptimiserDesign design = hv_optimiser_design_default (side);
      g_autoptr (HvStudy) study = hv_optimiser_new (hv_shipped_scenario ("default"), &design);

      g_assert_cmpint (hv_account_resolve_view (study, &HV_DEFAULT_STUDY_VIEW).metric, ==,
                       hv_side_metric (side, HV_SIDE_METRIC_strength_pct));
    }
}

static void
test_refusals (void)
{
  static const char *const cases[][2] = {
    { "optimise", "--side" },
    { "optimise --side attacker --population 1", "--population" },
    { "optimise --side attacker --lock defender.tanks", "must name strategy" },
    { "optimise --side attacker --lock reinforcement_tanks", "needs --reinforcements" },
    { "optimise --side attacker --weight tanks", "NAME=POINTS" },
    { "optimise --side attacker --weight tanks=-1", "--weight tanks" },
    { "optimise --side attacker --lock tanks --budget 10", "locked units cost 64" },
    { "optimise --side attacker --against-strategies staged", "crossing_denial" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      Outcome outcome = run_cli (cases[i][0]);

      g_assert_cmpint (outcome.status, ==, 2);
      assert_contains (outcome.err, cases[i][1]);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/optimise/the-same-for-any-workers", test_any_workers);
  g_test_add_func ("/optimise/the-same-across-a-resume", test_resume);
  g_test_add_func ("/optimise/the-original-wins-a-dead-heat", test_no_gain);
  g_test_add_func ("/optimise/the-validation-gives-the-verdict", test_verdicts);
  g_test_add_func ("/optimise/version-1-opens-whole-and-as-a-pair", test_sample);
  g_test_add_func ("/optimise/a-damaged-file-is-refused", test_damage);
  g_test_add_func ("/optimise/its-outputs-agree-and-its-recipe-repeats-it", test_command);
  g_test_add_func ("/optimise/its-own-side-s-strength-is-charted-first", test_own_strength);
  g_test_add_func ("/optimise/bad-flags-are-named", test_refusals);
  return g_test_run ();
}
