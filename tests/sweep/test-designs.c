#include "test-designs.h"

#include "formats/shipped.h"
#include "formats/vary.h"
#include "helpers/helpers.h"
#include "stats/designs.h"

#include <math.h>

static void
test_strata (void)
{
  for (size_t count = 1; count < 200; count += 11)
    {
      g_autofree double *shares = g_new (double, count), *others = g_new (double, count);
      g_autofree guint *hits = g_new0 (guint, count);
      size_t alike = 0;

      hv_latin_draw_column (7, 0, count, shares);
      hv_latin_draw_column (7, 1, count, others);
      for (size_t i = 0; i < count; i++)
        {
          size_t stratum = (size_t) (shares[i] * (double) count);

          g_assert_cmpuint (stratum, <, count);
          g_assert_cmpuint (hits[stratum]++, ==, 0);
          alike += stratum == (size_t) (others[i] * (double) count);
        }
      g_assert_cmpuint (alike, <, 6);
    }
}

/* On the levels 0, 1/3, 2/3 and 1, the effects of the first three are 4, −2 and 0. That of the
 * square is 2/3 or 4/3, and in the product each input's is 3 × (2 × the other − 1). */
static double
analytic (const double *x)
{
  return 4 * x[0] - 2 * x[1] + x[3] * x[3] + 6 * (x[4] - 0.5) * (x[5] - 0.5);
}

static void
test_analytic_morris (void)
{
  enum
  {
    INPUTS = 6,
    PATHS = 400
  };
  const double expected[INPUTS][3] = { { 4, 4, 0 },       { 2, -2, 0 },    { 0, 0, 0 },
                                       { 1, 1, 1.0 / 3 }, { 2, 0, 2.236 }, { 2, 0, 2.236 } };
  static double effects[INPUTS][PATHS];
  HvMorrisInput inputs[INPUTS];
  HvMorrisMove moves[INPUTS];
  double x[INPUTS];

  for (int i = 0; i < INPUTS; i++)
    inputs[i] = (HvMorrisInput){ HV_MORRIS_LEVELS, false };
  for (int path = 0; path < PATHS; path++)
    {
      hv_morris_draw_path (1, path, inputs, INPUTS, moves);
      for (int i = 0; i < INPUTS; i++)
        x[moves[i].input] = moves[i].from / 3.0;
      for (int i = 0; i < INPUTS; i++)
        {
          double before = analytic (x), stride = moves[i].to / 3.0 - x[moves[i].input];

          x[moves[i].input] += stride;
          effects[moves[i].input][path] = (analytic (x) - before) / stride;
        }
    }
  for (int i = 0; i < INPUTS; i++)
    {
      HvMorrisScore score = hv_morris_score (effects[i], PATHS, 1);
      double error = 1e-9 + 3 * expected[i][2] / sqrt (PATHS);

      g_assert_cmpfloat_with_epsilon (score.mean_absolute, expected[i][0], error);
      g_assert_cmpfloat_with_epsilon (score.mean, expected[i][1], error);
      g_assert_cmpfloat_with_epsilon (score.deviation, expected[i][2], error);
      g_assert_cmpfloat (score.interval.high - score.interval.low, <, 2 * error);
    }
}

/* Sizes spread evenly from 0 to 2 have a mean of 1. */
static void
test_bootstrap_coverage (void)
{
  g_autoptr (GRand) dice = g_rand_new_with_seed (3);
  int covered = 0;

  for (int trial = 0; trial < 400; trial++)
    {
      double effects[10];

      for (int i = 0; i < 10; i++)
        effects[i] = g_rand_double_range (dice, -2, 2);

      HvInterval interval = hv_morris_score (effects, 10, trial).interval;

      covered += interval.low <= 1 && interval.high >= 1;
    }
  g_assert_cmpint (covered, >=, 368);
  g_assert_cmpint (covered, <=, 394);
}

static void
test_categories (void)
{
  const HvMorrisInput input = { 5, true };
  gboolean is_seen[5][5] = { { FALSE } };
  HvMorrisMove move;

  for (int path = 0; path < 300; path++)
    {
      hv_morris_draw_path (1, path, &input, 1, &move);
      is_seen[move.from][move.to] = TRUE;
    }
  for (int from = 0; from < 5; from++)
    for (int to = 0; to < 5; to++)
      g_assert_cmpint (is_seen[from][to], ==, from != to);
}

static void
test_settled_axes (void)
{
  const struct
  {
    HvSweepMethod method;
    guint size;
    const char *given, *settled;
  } cases[] = {
    { HV_SWEEP_GRID, 0, "attacker.tanks", "attacker.tanks=0:16" },
    { HV_SWEEP_GRID, 4, "attacker.tanks", "attacker.tanks=0,5,11,16" },
    { HV_SWEEP_GRID, 0, "attacker.ammo", "attacker.ammo=0:100:10" },
    { HV_SWEEP_GRID, 0, "attacker.tanks=9, 2,9", "attacker.tanks=2,9" },
    { HV_SWEEP_GRID, 2, "general.speed=0.5:1.5:0.25", "general.speed=0.5:1.5:0.25" },
    { HV_SWEEP_GRID, 2, "general.weather=Fog,dry,rain", "general.weather=fog,dry,rain" },
    { HV_SWEEP_TORNADO, 0, "attacker.tanks", "attacker.tanks=6:10:4" },
    { HV_SWEEP_TORNADO, 0, "attacker.ammo", "attacker.ammo=75:100:25" },
    { HV_SWEEP_TORNADO, 0, "attacker.bunkers", "attacker.bunkers=0:1" },
    { HV_SWEEP_TORNADO, 0, "general.duration", "general.duration=300:540:240" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      HvAxis axis;
      const HvSweepDesign design = { cases[i].method, &axis, 1, cases[i].size };

      g_assert_true (hv_axis_parse (cases[i].given, design.method,
                                    hv_shipped_scenario (HV_DEFAULT_SCENARIO), &axis, NULL));
      axis = hv_sweep_design_settle_axis (&design, 0);

      g_autofree char *text = hv_axis_format (&axis);

      g_assert_cmpstr (text, ==, cases[i].settled);
    }
}

static void
test_default_axes (void)
{
  HvScenario *scenario = hv_shipped_scenario (HV_DEFAULT_SCENARIO);

  for (HvKey key = 0; key < HV_KEY_COUNT; key++)
    for (int method = 0; method < HV_SWEEP_METHOD_COUNT; method++)
      if (hv_key_exists (key) && key != HV_KEY (general.seed))
        {
          const HvAxis axis = hv_sweep_default_axis (method, key, scenario);
          g_autofree char *fault =
              hv_sweep_design_find_fault (&(HvSweepDesign){ method, &axis, 1, 0 }, scenario, 1);

          g_assert_cmpstr (fault, ==, NULL);
        }
}

static void
test_size_limits (void)
{
  HvScenario *scenario = hv_shipped_scenario (HV_DEFAULT_SCENARIO);
  g_autoptr (GArray) axes = hv_sweep_list_default_axes (HV_SWEEP_GRID, scenario);
  HvSweepDesign design = { HV_SWEEP_LHS, (HvAxis *) axes->data, axes->len, HV_MAX_SWEEP_POINTS };
  const gsize runs = HV_MAX_SWEEP_BATTLES / HV_MAX_SWEEP_POINTS;
  g_autofree char *long_runs = hv_sweep_design_find_fault (&design, scenario, runs + 1);

  g_assert_null (hv_sweep_design_find_fault (&design, scenario, runs));
  assert_contains (long_runs, "battles");
  design.size++;

  g_autofree char *many = hv_sweep_design_find_fault (&design, scenario, 1);

  assert_contains (many, "10000 points");
  design.method = HV_SWEEP_GRID;
  g_assert_cmpuint (hv_sweep_design_count_points (&design, scenario), ==, G_MAXUINT32);
}

static guint
count_default_axes (HvKey key, int32_t value)
{
  g_autoptr (HvScenario) brief = new_brief_scenario ();
  g_autoptr (HvScenario) scenario = hv_scenario_with_value (brief, key, value);
  g_autoptr (GArray) axes = hv_sweep_list_default_axes (HV_SWEEP_MORRIS, scenario);

  return axes->len;
}

static void
test_optional_axes (void)
{
  g_assert_cmpuint (count_default_axes (HV_KEY (general.fatigue), FALSE), ==, 71);
  g_assert_cmpuint (count_default_axes (HV_KEY (general.fatigue), TRUE), ==, 72);
  g_assert_cmpuint (count_default_axes (HV_KEY (side[HV_DEFENDER].production), TRUE), ==, 75);
}

void
add_design_tests (void)
{
  g_test_add_func ("/sweep/a-hypercube-has-one-point-in-each-stratum", test_strata);
  g_test_add_func ("/sweep/morris-matches-an-analytic-function", test_analytic_morris);
  g_test_add_func ("/sweep/the-bootstrap-covers-with-ten-paths", test_bootstrap_coverage);
  g_test_add_func ("/sweep/a-category-moves-to-any-other", test_categories);
  g_test_add_func ("/sweep/axes-settle-on-values-that-suit-the-design", test_settled_axes);
  g_test_add_func ("/sweep/every-key-has-a-default-axis-that-can-run", test_default_axes);
  g_test_add_func ("/sweep/an-optional-rule-has-default-axes-only-while-it-is-on",
                   test_optional_axes);
  g_test_add_func ("/sweep/points-and-battles-have-limits", test_size_limits);
}
