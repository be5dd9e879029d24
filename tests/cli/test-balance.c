/* The balance finder, from its verdicts to its command. */
#include "formats/scenario-file.h"
#include "formats/study-file.h"
#include "formats/study-summary.h"
#include "helpers/studies.h"
#include "program.h"
#include "report/account.h"
#include "report/recipe.h"
#include "study/balance.h"
#include "study/changes.h"
#include "study/study-builder.h"

#include <math.h>

/* The squads crawl and the guns are weak, so these battles last until their time limit. */
#define STALEMATE                                                                                  \
  SMALL " --set units.infantry.speed=0.5 --set general.damage=0.3"                                 \
        " --set general.fire_rate=0.4"
#define BY_DURATION                                                                                \
  "balance" STALEMATE " --vary general.duration=180:270 --metric duration_s --runs 2"              \
  " --validation-seeds 8"

static HvStudy *
load (const char *path)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GFile) file = g_file_new_for_path (path);
  HvStudy *study = hv_study_load (file, NULL, &error);

  g_assert_no_error (error);
  return study;
}

static HvBalanceVerdict
verdict_of (double low, double high, const HvInterval *neighbour, gboolean is_crossed)
{
  return hv_balance_verdict_from (0.5, 0.125, (HvInterval){ low, high }, neighbour, is_crossed);
}

static void
test_boundaries (void)
{
  g_assert_cmpint (verdict_of (0.375, 0.625, NULL, TRUE), ==, HV_BALANCE_REACHED);
  g_assert_cmpint (verdict_of (0.38, 0.45, NULL, FALSE), ==, HV_BALANCE_REACHED);
  g_assert_cmpint (verdict_of (0.374, 0.6, NULL, TRUE), ==, HV_BALANCE_UNCONFIRMED);
  g_assert_cmpint (verdict_of (0.4, 0.626, NULL, TRUE), ==, HV_BALANCE_UNCONFIRMED);
  g_assert_cmpint (verdict_of (-INFINITY, INFINITY, NULL, FALSE), ==, HV_BALANCE_UNCONFIRMED);

  g_assert_cmpint (verdict_of (0.3, 0.499, NULL, FALSE), ==, HV_BALANCE_OUT_OF_REACH);
  g_assert_cmpint (verdict_of (0.501, 0.7, NULL, FALSE), ==, HV_BALANCE_OUT_OF_REACH);
  g_assert_cmpint (verdict_of (0.3, 0.5, NULL, FALSE), ==, HV_BALANCE_UNCONFIRMED);
  g_assert_cmpint (verdict_of (0.3, 0.499, NULL, TRUE), ==, HV_BALANCE_UNCONFIRMED);

  g_assert_cmpint (verdict_of (0.3, 0.499, &(HvInterval){ 0.501, 0.7 }, TRUE), ==,
                   HV_BALANCE_BETWEEN);
  g_assert_cmpint (verdict_of (0.3, 0.499, &(HvInterval){ 0.5, 0.7 }, TRUE), ==,
                   HV_BALANCE_UNCONFIRMED);
  g_assert_cmpint (verdict_of (0.3, 0.499, &(HvInterval){ 0.2, 0.4 }, TRUE), ==,
                   HV_BALANCE_UNCONFIRMED);
}

/* Two weathers, in which the attacker wins 20 and 60 of 100. */
static double
score_made_up (HvSide side, HvScoring scoring, int metric)
{
  g_autoptr (HvScenario) scenario = new_brief_scenario ();
  const HvAxis axis = hv_axis_new_whole (HV_KEY (side[HV_DEFENDER].tanks), scenario);
  HvBalanceDesign design = hv_balance_design_default (&axis);

  design.side = side;
  design.opposition = (HvOpposition){ .weathers = 3, .scoring = scoring };

  g_autoptr (HvStudy) study = hv_balance_new (scenario, &design, &HV_DEFAULT_STUDY_SETTINGS);

  for (guint arm = 0; arm < 2; arm++)
    for (guint run = 0; run < 100; run++)
      hv_arm_append (hv_study_edit_arm (study, arm), make_up_run (1, run < 20 + 40 * arm));

  const HvEstimate estimate = hv_balance_estimate (study, (HvBalancePoint){ 0 }, metric);

  g_assert_true (estimate.interval.low < estimate.mean && estimate.mean < estimate.interval.high);
  return estimate.mean;
}

static void
test_scoring (void)
{
  g_assert_cmpfloat_with_epsilon (score_made_up (HV_DEFENDER, HV_SCORING_MEAN, HV_METRIC_winner),
                                  0.4, 1e-9);
  g_assert_cmpfloat_with_epsilon (score_made_up (HV_ATTACKER, HV_SCORING_WORST, HV_METRIC_winner),
                                  0.2, 1e-9);
  g_assert_cmpfloat_with_epsilon (score_made_up (HV_DEFENDER, HV_SCORING_WORST, HV_METRIC_winner),
                                  0.6, 1e-9);
}

static void
add_made_up_point (HvStudy *study, int32_t tanks, HvStream stream, guint wins, guint runs)
{
  g_autoptr (HvScenario) scenario = hv_scenario_with_value (
      hv_study_get_scenario (study), HV_KEY (side[HV_DEFENDER].tanks), tanks);
  HvArm *arm = hv_arm_new_full (scenario, NULL, (HvArmPlan){ .seed = 1, .stream = stream });

  for (guint run = 0; run < runs; run++)
    hv_arm_append (arm, make_up_run (hv_arm_get_seed (arm, run), run < wins));
  hv_study_add_arm (study, arm);
}

/* The search chose 5 tanks over 6. Each then wins so many of 400 fresh seeds. */
static void
assert_answer (guint five, guint six, int32_t tanks, HvBalanceVerdict verdict)
{
  g_autoptr (HvScenario) scenario = new_brief_scenario ();
  const HvAxis axis = hv_axis_new_whole (HV_KEY (side[HV_DEFENDER].tanks), scenario);
  const HvBalanceDesign design = hv_balance_design_default (&axis);
  HvStudySettings settings = fixed_runs (10);

  settings.margin = 0.1;

  HvStudy *begun = hv_study_begin (HV_STUDY_BALANCE, scenario, &settings);

  hv_balance_set_design (begun, &design);
  add_made_up_point (begun, 5, HV_STREAM_MAIN, 4, 10);
  add_made_up_point (begun, 6, HV_STREAM_MAIN, 3, 10);
  add_made_up_point (begun, 5, HV_STREAM_VALIDATION, five, 400);
  add_made_up_point (begun, 6, HV_STREAM_VALIDATION, six, 400);

  g_autoptr (HvStudy) study = hv_study_seal (begun);
  const HvBalance *found = hv_balance_get_findings (study);

  g_assert_cmpint (hv_scenario_get_value (found->best, axis.key), ==, tanks);
  g_assert_cmpfloat_with_epsilon (found->estimates[0].mean, (tanks == 5 ? five : six) / 400.0,
                                  1e-9);
  g_assert_cmpint (found->verdict, ==, verdict);
}

static void
test_nearer_step (void)
{
  assert_answer (260, 200, 6, HV_BALANCE_REACHED);
  assert_answer (260, 150, 6, HV_BALANCE_BETWEEN);
  assert_answer (250, 140, 5, HV_BALANCE_BETWEEN);
  assert_answer (280, 250, 6, HV_BALANCE_UNCONFIRMED);
}

static JsonObject *
expect (const char *arguments, const char *verdict, int value)
{
  JsonObject *found = json_node_get_object (parse_json (output_of (arguments)));

  g_assert_cmpstr (json_object_get_string_member (found, "verdict"), ==, verdict);
  g_assert_cmpint (json_object_get_int_member (found, "value"), ==, value);
  g_assert_cmpint (json_object_get_boolean_member (found, "reached"), ==,
                   g_str_equal (verdict, "reached"));
  return found;
}

static void
test_verdicts (void)
{
  enter_scratch ();

  JsonObject *reached =
      expect (BY_DURATION " --target 240 --json --best best.json", "reached", 240);
  JsonObject *between =
      expect (BY_DURATION " --target 220 --margin 1 --json", "between_steps", 210);
  g_autoptr (GFile) file = g_file_new_for_path ("best.json");
  g_autoptr (HvScenario) best = hv_scenario_load (file, NULL, NULL);

  g_assert_cmpstr (json_object_get_string_member (reached, "key"), ==, "general.duration");
  g_assert_cmpfloat (json_object_get_double_member (reached, "win_rate"), ==, 0);
  g_assert_cmpuint (json_array_get_length (json_object_get_array_member (reached, "interval")), ==,
                    2);
  g_assert_true (json_object_get_null_member (reached, "neighbour"));
  g_assert_cmpint (hv_scenario_get_params (best)->general.duration, ==, 240);
  g_assert_cmpint (
      json_object_get_int_member (json_object_get_object_member (between, "neighbour"), "value"),
      ==, 240);
  expect (BY_DURATION " --target 900 --json", "out_of_reach", 270);
}

static void
test_refusals (void)
{
  const char *const cases[][2] = {
    { "balance", "--vary" },
    { "balance --vary defender.tanks --vary attacker.tanks", "one key" },
    { "balance --vary general.seed", "seed" },
    { "balance --vary defender.tanks=3:3", "two values" },
    { "balance --vary defender.tanks --target 50", "--target is 50" },
    { "balance --vary defender.tanks --metric duration_s", "needs a --target" },
    { "balance --vary general.weather --against-weathers all", "opponents" },
    { "balance --vary defender.tanks --runs 100001", "100,000" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      const Outcome outcome = run_cli (cases[i][0]);

      g_assert_cmpint (outcome.status, ==, 2);
      g_assert_nonnull (strstr (outcome.err, cases[i][1]));
    }
}

/* As a stop would leave it: some of the arms, and fewer runs in those of the last value. */
static HvStudy *
cut_short (const HvStudy *whole, guint arms, guint opponents)
{
  const HvBalanceDesign *design = hv_balance_get_design (whole);
  HvStudy *study = hv_study_begin (HV_STUDY_BALANCE, hv_study_get_scenario (whole),
                                   hv_study_get_settings (whole));
  HvKey keys[3];

  hv_balance_set_design (study, design);
  hv_study_set_varied_keys (study, keys, hv_balance_list_keys (design, keys));
  for (guint i = 0; i < arms; i++)
    {
      const HvArm *arm = hv_study_get_arm (whole, i);
      HvArm *copy = hv_arm_new_full (hv_arm_get_scenario (arm), NULL, *hv_arm_get_plan (arm));

      for (gsize run = 0; run < hv_arm_count_runs (arm) / (i + opponents < arms ? 1 : 2); run++)
        hv_arm_append (copy, hv_run_copy (hv_arm_get_run (arm, run)));
      hv_study_add_arm (study, copy);
    }
  return hv_study_seal (study);
}

static void
test_same_answer (void)
{
  enter_scratch ();

  const char *alone = output_of (
      "balance" SMALL " --vary attacker.tanks=0:3 --metric shots --target 40 --margin 0 --runs 2"
      " --validation-seeds 2 --against-weathers dry,fog --jobs 1 --json -o whole.json");
  g_autoptr (HvStudy) whole = load ("whole.json");
  g_autoptr (GFile) part = g_file_new_for_path ("part.json");
  g_autofree char *recipe = hv_recipe_for_study (whole);
  g_autofree char *again = g_strconcat (recipe + strlen ("halden-cli "), " --json --jobs 3", NULL);

  g_assert_cmpstr (output_of (again), ==, alone);
  for (guint arms = 2; arms <= hv_study_count_arms (whole); arms += 2)
    {
      g_autoptr (HvStudy) stopped = cut_short (whole, arms, 2);

      g_assert_cmpint (hv_study_get_status (stopped), ==, HV_STUDY_PARTIAL);
      g_assert_null (hv_balance_get_findings (stopped)->best);
      g_assert_cmpuint (hv_study_count_planned (stopped), >=, hv_study_count_battles (whole));
      g_assert_true (hv_study_save (stopped, part, NULL));
      g_assert_cmpstr (output_of ("resume part.json --json"), ==, alone);
    }
}

static char *
sample_path (void)
{
  return g_test_build_filename (G_TEST_DIST, "formats", "samples", "version-1-balance.study.json",
                                NULL);
}

static void
test_sample (void)
{
  g_autofree char *path = sample_path ();
  g_autoptr (HvStudy) study = load (path);
  const HvBalance *found = hv_balance_get_findings (study);

  g_assert_cmpint (found->verdict, ==, HV_BALANCE_BETWEEN);
  g_assert_cmpint (found->confirmed[0].value, ==, 210);
  g_assert_cmpint (found->confirmed[1].value, ==, 240);
}

static void
test_damage (void)
{
  enter_scratch ();

  const char *const cases[][3] = {
    { "\"180:270\"", "\"180:210\"", "from its range" },
    { "\"180:270\"", "\"180:9000\"", "9000" },
    { "\"key\": \"general.duration\"", "\"key\": \"general.none\"", "not a known key" },
    { "\"validation_seeds\": 8", "\"validation_seeds\": 7", "more runs" },
    { "\"target\": 220", "\"target\": -1", "target" },
  };
  g_autofree char *path = sample_path ();
  g_autofree char *sound = NULL;

  g_assert_true (g_file_get_contents (path, &sound, NULL, NULL));
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GString) text = g_string_new (sound);

      g_assert_cmpuint (g_string_replace (text, cases[i][0], cases[i][1], 1), ==, 1);
      g_assert_true (g_file_set_contents ("damaged.json", text->str, -1, NULL));

      const Outcome outcome = run_cli ("resume damaged.json");

      g_assert_cmpint (outcome.status, ==, 2);
      g_assert_nonnull (strstr (outcome.err, cases[i][2]));
    }
}

static HvExhibit *
tell (HvStudy *study, guint chapter, int metric, const char *id)
{
  const HvStudyView view = { .metric = metric, .other_metric = HV_NONE };
  g_autoptr (HvChapter) told =
      hv_account_tell (study, &hv_account_list_chapters (study)[chapter], &view);

  for (guint i = 0; i < told->exhibits->len; i++)
    if (g_str_equal (((HvExhibit *) told->exhibits->pdata[i])->id, id))
      return hv_exhibit_ref (told->exhibits->pdata[i]);
  g_assert_not_reached ();
}

static void
test_account (void)
{
  g_autofree char *path = sample_path ();
  g_autoptr (HvStudy) study = load (path);
  g_autoptr (HvExhibit) finding = tell (study, 0, HV_NONE, "finding");
  g_autoptr (HvExhibit) curve = tell (study, 0, HV_NONE, "response");
  g_autoptr (HvExhibit) lengths = tell (study, 1, HV_NONE, "values");
  g_autoptr (HvExhibit) wins = tell (study, 1, HV_METRIC_winner, "values");
  gsize linked = 0;

  g_assert_nonnull (strstr (finding->text, "between two neighbouring steps"));
  for (guint row = 0; row < hv_table_count_rows (lengths->table); row++)
    {
      g_autoptr (GArray) runs = hv_exhibit_find_runs (curve, (int) row);
      const HvArm *arm = hv_study_get_arm (study, g_array_index (runs, HvRunRef, 0).arm);
      g_auto (HvTableCell) length = hv_table_get_cell (lengths->table, row, 3);
      g_auto (HvTableCell) rate = hv_table_get_cell (wins->table, row, 3);

      g_assert_cmpfloat (length.number, ==,
                         hv_scenario_get_params (hv_arm_get_scenario (arm))->general.duration);
      g_assert_cmpfloat (rate.number, ==, 0);
      linked += runs->len;
    }
  g_assert_cmpuint (linked, ==, hv_study_count_battles (study));
}

static void
test_weather_words (void)
{
  assert_contains (output_of ("balance" STALEMATE " --vary general.weather --runs 1"
                              " --validation-seeds 1"),
                   "With dry weather, the attacker wins");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/balance/each-verdict-has-its-boundary", test_boundaries);
  g_test_add_func ("/balance/the-worst-opponent-is-the-worst-for-its-side", test_scoring);
  g_test_add_func ("/balance/the-nearer-of-two-confirmed-steps-is-the-answer", test_nearer_step);
  g_test_add_func ("/balance/a-target-is-reached-between-steps-or-out-of-reach", test_verdicts);
  g_test_add_func ("/balance/bad-flags-are-refused-with-their-cause", test_refusals);
  g_test_add_func ("/balance/workers-stops-and-its-recipe-give-one-answer", test_same_answer);
  g_test_add_func ("/balance/a-version-1-study-opens-whole", test_sample);
  g_test_add_func ("/balance/a-damaged-study-is-refused", test_damage);
  g_test_add_func ("/balance/every-battle-is-behind-one-mark-in-any-metric", test_account);
  g_test_add_func ("/balance/a-weather-reads-as-a-noun", test_weather_words);
  return g_test_run ();
}
