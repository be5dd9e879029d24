/* Sweeps of made-up runs, whose answers are known. */
#include "test-designs.h"

#include "formats/shipped.h"
#include "formats/vary.h"
#include "report/made-up.h"
#include "study/strategy-table.h"
#include "study/study-builder.h"
#include "study/sweep-findings.h"

#include <math.h>

#define RUNS 100
#define THREE_KEYS "attacker.ammo attacker.tanks general.weather"

/* How many of the runs the attacker wins. They are the first, as if on common seeds. */
typedef int (*Law) (const HvParams *params);

/* Takes the study. Its later points are a run short if `short_from` is below their number. */
static HvStudy *
fill (HvStudy *planned, Law law, int runs, guint short_from)
{
  HvStudy *study = hv_study_copy (planned);

  hv_study_unref (planned);
  for (guint point = 0; point < hv_study_count_arms (study); point++)
    {
      HvArm *arm = hv_study_edit_arm (study, point);
      int wins = law (hv_scenario_get_params (hv_arm_get_scenario (arm)));

      for (int run = 0; run < runs - (point >= short_from); run++)
        hv_arm_append (arm, make_up_run (hv_arm_get_seed (arm, run), run < wins));
    }
  return hv_study_seal (study);
}

static HvStudy *
plan_sized (HvSweepMethod method, const char *keys, guint size, gsize runs)
{
  HvScenario *scenario = hv_shipped_scenario (HV_DEFAULT_SCENARIO);
  g_auto (GStrv) texts = g_strsplit (keys, " ", -1);
  guint count = g_strv_length (texts);
  g_autofree HvAxis *axes = g_new (HvAxis, count);
  const HvStudySettings settings = fixed_runs (runs);

  for (guint i = 0; i < count; i++)
    g_assert_true (hv_axis_parse (texts[i], method, scenario, &axes[i], NULL));
  return hv_sweep_new (scenario, &(HvSweepDesign){ method, axes, count, size }, &settings);
}

static HvStudy *
plan (HvSweepMethod method, const char *keys)
{
  return plan_sized (method, keys, 0, RUNS);
}

static HvStudy *
make_up (HvSweepMethod method, const char *keys, Law law)
{
  return fill (plan (method, keys), law, RUNS, G_MAXUINT);
}

/* Each tank is worth 4 points, rain alone costs 20, and ammunition does nothing. */
static int
tanks_and_rain (const HvParams *params)
{
  return 25 + 4 * params->side[HV_ATTACKER].tanks - 20 * (params->general.weather == HV_RAIN);
}

static void
assert_effect (const HvSweepFindings *findings, guint rank, guint axis, double size, double error)
{
  g_assert_cmpuint (findings->effects[rank].axis, ==, axis);
  g_assert_cmpfloat_with_epsilon (findings->effects[rank].size.difference, size, error);
  g_assert_cmpint (findings->effects[rank].size.is_different, ==, size > 0);
}

static void
test_main_effects (void)
{
  g_autoptr (HvStudy) grid = make_up (HV_SWEEP_GRID, THREE_KEYS, tanks_and_rain);
  g_autoptr (HvStudy) cube = make_up (HV_SWEEP_LHS, THREE_KEYS, tanks_and_rain);
  g_autoptr (HvSweepFindings) exact = hv_sweep_get_findings (grid, HV_METRIC_winner);
  g_autoptr (HvSweepFindings) sampled = hv_sweep_get_findings (cube, HV_METRIC_winner);

  assert_effect (exact, 0, 1, 0.64, 1e-9);
  assert_effect (exact, 1, 2, 0.20, 1e-9);
  assert_effect (exact, 2, 0, 0, 1e-9);

  /* The quarters of 0 to 16 tanks have means of 2 and 14.5. */
  assert_effect (sampled, 0, 1, 0.50, 0.08);
  g_assert_cmpint (hv_sweep_effect_get_level (sampled->effects, 0)->to, ==, 4);
  g_assert_cmpint (hv_sweep_effect_get_level (sampled->effects, 3)->from, ==, 13);
  assert_effect (sampled, 2, 0, 0, 0.15);
}

static int
a_win_a_tank (const HvParams *params)
{
  return params->side[HV_ATTACKER].tanks;
}

static void
test_possible_intervals (void)
{
  for (HvSweepMethod method = HV_SWEEP_GRID; method <= HV_SWEEP_LHS; method++)
    {
      g_autoptr (HvStudy) study = fill (plan_sized (method, "attacker.tanks=1:15 general.weather",
                                                    method == HV_SWEEP_LHS ? 12 : 0, 16),
                                        a_win_a_tank, 16, G_MAXUINT);
      g_autoptr (HvSweepFindings) findings = hv_sweep_get_findings (study, HV_METRIC_winner);

      g_assert_cmpfloat (findings->effects[0].size.interval.low, >=, -1);
      g_assert_cmpfloat (findings->effects[0].size.interval.high, ==, 1);
    }
}

static void
test_tornado (void)
{
  g_autoptr (HvStudy) study = make_up (
      HV_SWEEP_TORNADO, "attacker.ammo attacker.tanks=2:12 general.weather", tanks_and_rain);
  g_autoptr (HvSweepFindings) findings = hv_sweep_get_findings (study, HV_METRIC_winner);
  g_autoptr (HvChapter) summary = tell_chapter (study, "summary", NULL);
  g_autoptr (HvChapter) points = tell_chapter (study, "points", NULL);
  g_autoptr (GArray) raised = hv_exhibit_find_runs (find_exhibit (summary, "tornado"), 1);

  /* Ammunition cannot rise, and the present weather is not fought twice. */
  g_assert_cmpuint (hv_study_count_arms (study), ==, 6);
  assert_effect (findings, 0, 1, 0.40, 1e-9);
  assert_effect (findings, 1, 2, 0.20, 1e-9);
  assert_effect (findings, 2, 0, 0, 1e-9);
  g_assert_cmpfloat_with_epsilon (findings->moves[2].difference, -0.24, 1e-9);
  g_assert_cmpuint (raised->len, ==, RUNS);
  g_assert_cmpint (hv_sweep_get_value (study, g_array_index (raised, HvRunRef, 0).arm, 1), ==, 12);
  assert_contains (find_exhibit (summary, "finding")->text,
                   "“Tanks (attacker)” has the largest effect: going from 2 to 12 raises");
  assert_contains (find_exhibit (summary, "finding")->caption, "Next comes “Weather”, ");

  g_auto (HvTableCell) change = hv_table_get_cell (find_exhibit (points, "points")->table, 3, 3);

  g_assert_cmpstr (change.text, ==, "+16.0");
}

static void
test_screening (void)
{
  g_autoptr (HvStudy) study = make_up (HV_SWEEP_MORRIS, THREE_KEYS, tanks_and_rain);
  g_autoptr (HvSweepFindings) findings = hv_sweep_get_findings (study, HV_METRIC_winner);

  assert_effect (findings, 0, 1, 0.64, 1e-9);
  g_assert_cmpfloat_with_epsilon (findings->effects[0].morris.mean, 0.64, 1e-9);

  /* 11 tanks in 16 change 44 runs in 100. */
  g_assert_cmpfloat_with_epsilon (findings->effects[0].noise,
                                  sqrt (0.44 * 0.56 / 99 * 2 / G_PI) * 16 / 11, 1e-9);
  g_assert_cmpuint (findings->effects[1].axis, ==, 2);
  g_assert_true (isnan (findings->effects[1].morris.mean));
  g_assert_cmpfloat (findings->effects[2].size.difference, ==, 0);
}

static int
payoffs (const HvParams *params)
{
  static const int wins[3][3] = { { 60, 50, 80 }, { 20, 10, 79 }, { 90, 50, 30 } };

  return wins[params->side[HV_ATTACKER].strategy][params->side[HV_DEFENDER].strategy];
}

static void
test_strategies (void)
{
  const char *const orders[] = {
    "attacker.strategy=balanced,west_crossing,east_crossing "
    "defender.strategy=balanced,early_reserve,village_reserve",
    "defender.strategy=balanced,early_reserve,village_reserve "
    "attacker.strategy=balanced,west_crossing,east_crossing",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (orders); i++)
    {
      g_autoptr (HvStudy) study = make_up (HV_SWEEP_GRID, orders[i], payoffs);
      g_autoptr (HvChapter) summary = tell_chapter (study, "summary", NULL);
      const HvStrategyTable table = hv_strategy_table_read (study);
      const HvBestReply *attacks = table.replies[HV_ATTACKER];

      g_assert_true (attacks[0].best == 4 && attacks[0].is_sure);
      g_assert_true (attacks[1].best == 5 && !attacks[1].is_sure);
      g_assert_true (attacks[2].best == 1 && !attacks[2].is_sure);
      g_assert_cmpuint (table.replies[HV_DEFENDER][2].best, ==, 4);
      g_assert_cmpint (table.dominance[HV_ATTACKER][1].by, ==, 0);
      g_assert_cmpuint (table.dominance[HV_ATTACKER][1].sure_count, ==, 2);
      g_assert_cmpint (table.dominance[HV_ATTACKER][2].by, ==, HV_NONE);
      g_assert_cmpint (table.dominance[HV_DEFENDER][0].by, ==, 1);
      g_assert_cmpint (table.dominance[HV_DEFENDER][2].by, ==, HV_NONE);
      assert_contains (find_exhibit (summary, "finding")->text, "which wins 50.0%");
      assert_contains (find_exhibit (summary, "finding")->text, "defence is “Early reserve”");
    }
}

static void
check_exhibit (const HvExhibit *exhibit, gboolean is_whole)
{
  int spots = exhibit->chart != NULL ? hv_chart_count_spots (exhibit->chart) : 0;

  if (exhibit->text != NULL)
    g_assert_false (g_regex_match_simple ("\\b(nan|inf|null)\\b", exhibit->text, 0, 0));
  if (exhibit->table != NULL && hv_table_count_rows (exhibit->table) < 1000)
    g_free (hv_table_to_text (exhibit->table, NULL, hv_table_count_rows (exhibit->table)));
  for (int spot = 0; spot < spots; spot++)
    {
      g_autoptr (GArray) runs = hv_exhibit_find_runs (exhibit, spot);
      g_autofree char *reading = hv_chart_describe_spot (exhibit->chart, spot);

      /* A tornado has no bar where a key cannot move. */
      if (is_whole && !g_str_equal (exhibit->id, "tornado"))
        g_assert_cmpuint (runs->len, >=, RUNS);
    }
}

static void
test_every_chapter (void)
{
  const struct
  {
    HvSweepMethod method;
    const char *keys;
  } designs[] = {
    { HV_SWEEP_GRID, "attacker.tanks=3" },
    { HV_SWEEP_GRID, "general.weather" },
    { HV_SWEEP_GRID, "attacker.tanks=1:9:4 units.tank.range=50,90" },
    { HV_SWEEP_GRID, "attacker.strategy defender.strategy" },
    { HV_SWEEP_GRID, "attacker.ammo=5 attacker.tanks=1,9 general.weather" },
    { HV_SWEEP_LHS, THREE_KEYS },
    { HV_SWEEP_TORNADO, THREE_KEYS " units.tank.range" },
    { HV_SWEEP_MORRIS, THREE_KEYS },
  };
  const int runs[] = { 0, 1, 2, RUNS };
  const int metrics[] = { HV_NONE, HV_METRIC_duration_s };

  for (gsize i = 0; i < G_N_ELEMENTS (designs) * G_N_ELEMENTS (runs); i++)
    {
      int count = runs[i % G_N_ELEMENTS (runs)];
      gsize design = i / G_N_ELEMENTS (runs);
      g_autoptr (HvStudy) study = fill (plan (designs[design].method, designs[design].keys),
                                        tanks_and_rain, count, count < RUNS ? 2 : G_MAXUINT);

      g_free (hv_account_gist (study));
      for (const HvChapterInfo *info = hv_account_list_chapters (study); info->id != NULL; info++)
        for (gsize metric = 0; metric < G_N_ELEMENTS (metrics); metric++)
          {
            g_autoptr (HvChapter) chapter =
                hv_account_tell (study, info, &(HvStudyView){ .metric = metrics[metric] });

            g_assert_cmpuint (chapter->exhibits->len, >, 0);
            for (guint n = 0; n < chapter->exhibits->len; n++)
              check_exhibit (chapter->exhibits->pdata[n], count == RUNS);
          }
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add_design_tests ();
  g_test_add_func ("/sweep/main-effects-are-those-put-in", test_main_effects);
  g_test_add_func ("/sweep/no-interval-passes-a-hundred-points", test_possible_intervals);
  g_test_add_func ("/sweep/a-tornado-ranks-paired-moves", test_tornado);
  g_test_add_func ("/sweep/morris-scales-effects-to-the-whole-range", test_screening);
  g_test_add_func ("/sweep/best-replies-and-dominated-strategies", test_strategies);
  g_test_add_func ("/sweep/every-chapter-is-told-at-every-stage", test_every_chapter);
  return g_test_run ();
}
