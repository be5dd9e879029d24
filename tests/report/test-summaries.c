/* The figures beneath the chapters, and the words for a filter. */
#include "formats/shipped.h"
#include "made-up.h"
#include "report/filter-words.h"
#include "report/run-guide.h"
#include "report/wording.h"
#include "study/bands.h"
#include "study/study-builder.h"
#include "study/tolls.h"

#include "engine/inspect.h"
#include <math.h>

#define STRENGTH hv_side_metric (HV_ATTACKER, HV_SIDE_METRIC_strength_pct)
#define CLOSE 1e-3

static void
test_a_spread_leaves_out_runs_with_no_value (void)
{
  const Sketch runs[] = { { .crossed_s = 40 },
                          { .crossed_s = 0 },
                          { .crossed_s = 10 },
                          { .crossed_s = 20 },
                          { .crossed_s = 90 } };
  g_autoptr (HvStudy) study = sketch_study (runs, NULL, G_N_ELEMENTS (runs));
  g_autoptr (HvCohort) cohort = hv_cohort_new (study, 0, NULL);
  HvSpread spread = hv_spread_measure (cohort, 0, HV_METRIC_crossed_s);

  g_assert_cmpuint (spread.count, ==, 4);
  g_assert_cmpfloat_with_epsilon (spread.mean, 40, CLOSE);
  g_assert_cmpfloat (spread.median, ==, 30);
  g_assert_cmpfloat (spread.least, ==, 10);
  g_assert_cmpfloat (spread.most, ==, 90);

  /* 40 ± 3.18245 × 35.5903 / 2, which would start below zero. */
  g_assert_cmpfloat (spread.interval.low, ==, 0);
  g_assert_cmpfloat_with_epsilon (spread.interval.high, 96.632, CLOSE);
  g_assert_true (isnan (hv_spread_measure (cohort, 0, HV_METRIC_reserve_s).median));
}

static void
test_medians_and_bands_agree_with_sorting (void)
{
  g_autoptr (GRand) dice = g_rand_new_with_seed (6);
  Sketch runs[40] = { 0 };

  for (gsize count = 1; count <= G_N_ELEMENTS (runs); count++)
    {
      for (gsize run = 0; run < count; run++)
        runs[run].strength_pct = g_rand_int_range (dice, 0, count % 3 == 0 ? 4 : 201) / 2.0;

      g_autoptr (HvStudy) study = sketch_study (runs, NULL, count);
      g_autoptr (HvCohort) cohort = hv_cohort_new (study, 0, NULL);
      g_autoptr (GArray) sorted = hv_spread_list_group (cohort, HV_DEFENDER, STRENGTH);
      HvBand bands[HV_GROUP_COUNT];

      hv_cohort_measure_bands (cohort, HV_TRACK_ATTACKER_STRENGTH, bands);

      const HvBandPoint *last = &bands[HV_DEFENDER].points[HV_COURSE_POINTS - 1];
      const double found[] = { last->most.low, last->half.low, last->median, last->half.high,
                               last->most.high };
      const double shares[] = { 0.05, 0.25, 0.5, 0.75, 0.95 };

      g_assert_cmpuint (bands[HV_ATTACKER].runs, ==, 0);
      for (gsize i = 0; i < G_N_ELEMENTS (shares); i++)
        g_assert_cmpfloat_with_epsilon (found[i], hv_values_quantile (sorted, shares[i]), CLOSE);
      g_assert_cmpfloat_with_epsilon (hv_spread_measure (cohort, 0, STRENGTH).median, last->median,
                                      CLOSE);
    }
}

static void
test_the_exchange_ratio_is_of_totals (void)
{
  const Sketch runs[] = { { .value_lost = { 10, 10 } },
                          { .value_lost = { 30, 10 } },
                          { .value_lost = { 20, 0 } },
                          { .value_lost = { 20, 20 } } };
  g_autoptr (HvStudy) study = sketch_study (runs, NULL, G_N_ELEMENTS (runs));
  g_autoptr (HvCohort) all = hv_cohort_new (study, 0, NULL);
  const HvStudyView third = view_where (HV_COLUMN_RUN, HV_TEST_IS, 2);
  g_autoptr (HvCohort) unharmed = hv_cohort_new (study, 0, &third.filter);
  HvExchange exchange = hv_cohort_measure_exchange (all, 0);

  /* The residuals are -10, 10, 20 and -20, so it is 2 ± 3.18245 × 18.2574 / 2 / 10. */
  g_assert_cmpfloat (exchange.ratio, ==, 2);
  g_assert_cmpfloat (exchange.interval.low, ==, 0);
  g_assert_cmpfloat_with_epsilon (exchange.interval.high, 4.905, CLOSE);
  g_assert_true (isnan (hv_cohort_measure_exchange (unharmed, 0).ratio));
}

/* Between them, the moments of a battle show every condition met and unmet. */
/* Losses are lopsided, and a win costs the defender more and the attacker less. */
static gboolean
exchange_holds_truth (GRand *dice, HvStudy *empty, double rate)
{
  g_autoptr (HvStudy) study = hv_study_copy (empty);
  double truth = (300 - 150 * rate) / (40 + 80 * rate);

  for (gsize run = 0; run < hv_study_get_settings (empty)->runs; run++)
    {
      gboolean wins = g_rand_double (dice) < rate;
      double attacker = (wins ? 150 : 300) * g_rand_double_range (dice, 0.5, 1.5);
      double defender = (wins ? 120 : 40) * g_rand_double_range (dice, 0, 2);
      const Sketch sketch = { .value_lost = {
                                  [HV_ATTACKER] = attacker, [HV_DEFENDER] = defender } };

      hv_arm_append (hv_study_edit_arm (study, 0), sketch_run (&sketch));
    }

  g_autoptr (HvCohort) cohort = hv_cohort_new (hv_study_seal (study), 0, NULL);
  HvInterval interval = hv_cohort_measure_exchange (cohort, 0).interval;

  return interval.low <= truth && truth <= interval.high;
}

static void
test_the_exchange_interval_covers (void)
{
  const int trials = 10000;
  const HvStudySettings settings = fixed_runs (50);
  g_autoptr (HvScenario) scenario = new_brief_scenario ();
  g_autoptr (HvStudy) empty = hv_batch_new (scenario, &settings);
  g_autoptr (GRand) dice = g_rand_new_with_seed (1);
  int covered = 0;

  for (int trial = 0; trial < trials; trial++)
    covered += exchange_holds_truth (dice, empty, 0.1 + 0.8 * (trial + 0.5) / trials);
  g_test_message ("covered %d of %d", covered, trials);
  g_assert_cmpint (covered, >=, 94 * trials / 100);
  g_assert_cmpint (covered, <=, 97 * trials / 100);
}

static void
test_unmet_conditions_are_the_engines (void)
{
  const HvSetup *setup = hv_scenario_get_setup (hv_shipped_scenario (HV_DEFAULT_SCENARIO));
  HvBattle *battle = hv_battle_new (setup, 0);
  guint ever_met = 0;

  for (int seed = 1; seed <= 20 && ever_met != HV_UNMET_SETS - 1; seed++)
    {
      hv_battle_restart (battle, seed);
      for (gboolean goes_on = TRUE; goes_on;)
        {
          HvRunParts parts = { 0 };

          goes_on = hv_battle_advance (battle, HV_STEPS_PER_SECOND);
          hv_metrics_measure (&parts.metrics, setup, hv_battle_world (battle));

          g_autoptr (HvRun) run = hv_run_new (&parts);
          HvVictoryConditions met = hv_victory_conditions (hv_battle_world (battle));
          HvUnmet unmet = hv_run_get_unmet (run);

          g_assert_cmpint (!(unmet & HV_UNMET_VILLAGE), ==, met.village_captured);
          g_assert_cmpint (!(unmet & HV_UNMET_POINT), ==, met.point_stands);
          g_assert_cmpint (!(unmet & HV_UNMET_DELIVERY), ==, met.stock_delivered);
          g_assert_cmpint (!(unmet & HV_UNMET_STOCK), ==, met.point_stocked);
          ever_met |= ~unmet & (HV_UNMET_SETS - 1);
        }
    }
  hv_battle_free (battle);
  g_assert_cmpuint (ever_met, ==, HV_UNMET_SETS - 1);
}

static void
test_a_grade_holds_its_lower_edge (void)
{
  const struct
  {
    double strength_pct;
    guint grade;
  } cases[] = { { 0, 0 }, { 9.999, 0 }, { 10, 1 }, { 90, 9 }, { 100, 9 } };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (HvRun) run = sketch_run (&(Sketch){ .strength_pct = cases[i].strength_pct });

      g_assert_cmpuint (hv_run_get_outcome (run), ==, cases[i].grade);
    }
}

static int
find_exemplar (HvStudy *study, HvStudyView view, HvExemplar exemplar)
{
  HvRunRef ref;

  return hv_study_find_exemplar (study, 0, &view.filter, exemplar, &ref) ? (int) ref.run : HV_NONE;
}

static void
test_exemplars_rank_progress_before_strength (void)
{
  const Sketch runs[] = { { .strength_pct = 95, .crossed_s = 9 },
                          { .strength_pct = 20, WON_AT (100) },
                          { .strength_pct = 90 },
                          { .strength_pct = 40, WON_AT (120) },
                          { .strength_pct = 60, WON_AT (200) } };
  g_autoptr (HvStudy) study = sketch_study (runs, NULL, G_N_ELEMENTS (runs));
  const HvStudyView all = HV_DEFAULT_STUDY_VIEW;
  const HvStudyView defeats = view_where (HV_METRIC_winner, HV_TEST_IS, HV_DEFENDER);

  g_assert_cmpint (find_exemplar (study, all, HV_EXEMPLAR_TYPICAL), ==, 3);
  g_assert_cmpint (find_exemplar (study, all, HV_EXEMPLAR_BEST), ==, 4);
  g_assert_cmpint (find_exemplar (study, all, HV_EXEMPLAR_WORST), ==, 2);
  g_assert_cmpint (find_exemplar (study, defeats, HV_EXEMPLAR_BEST), ==, 0);
  g_assert_cmpint (
      find_exemplar (study, view_where (HV_COLUMN_RUN, HV_TEST_ABOVE, 4), HV_EXEMPLAR_TYPICAL), ==,
      HV_NONE);
}

static void
test_a_run_is_placed_among_its_arm (void)
{
  const Sketch runs[] = { { .strength_pct = 10 },
                          { .strength_pct = 20 },
                          { .strength_pct = 20, WON_AT (125) },
                          { .strength_pct = 30 },
                          { .strength_pct = 40 } };
  g_autoptr (HvStudy) study = sketch_study (runs, NULL, G_N_ELEMENTS (runs));
  const HvStudyView never = { .metric = HV_METRIC_reserve_s };
  g_autoptr (HvExhibit) placed = hv_run_place (study, (HvRunRef){ 0, 2 }, &HV_DEFAULT_STUDY_VIEW);
  g_autoptr (HvExhibit) unplaced = hv_run_place (study, (HvRunRef){ 0, 2 }, &never);
  g_autofree char *line = hv_run_describe (hv_arm_get_run (hv_study_get_arm (study, 0), 2));

  g_assert_cmpstr (placed->text, ==,
                   "Strength (attacker): 20.0%. Of 5 runs, 20.0% were lower and 40.0% higher.");
  g_assert_nonnull (placed->chart);
  assert_contains (unplaced->text, "never in this run");
  assert_contains (line, "won at 2:05, with 20.0%");
}

static void
test_typed_values_are_read_exactly (void)
{
  const struct
  {
    int column;
    const char *text;
    int64_t raw;
  } cases[] = {
    { STRENGTH, " 12,5 % ", 12500 },
    { HV_METRIC_crossed_s, "1:30.5", 90500 },
    { HV_METRIC_crossed_s, "90\u00a0s", 90000 },
    { HV_METRIC_crossed_s, "Never", HV_NEVER },
    { HV_METRIC_winner, "defender", HV_DEFENDER },
    { HV_METRIC_winner, "Ember", HV_ATTACKER },
    { HV_METRIC_end_reason, "time limit", HV_END_TIME_LIMIT },
    { HV_METRIC_hash, "ffffffffffffffff", -1 },
    { HV_COLUMN_SEED, "4711", 4711 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      int64_t raw = 0;

      g_assert_true (hv_column_parse (cases[i].column, cases[i].text, &raw, NULL));
      g_assert_cmpint (raw, ==, cases[i].raw);
    }
}

static void
test_a_bad_value_says_what_the_column_takes (void)
{
  const struct
  {
    int column;
    const char *text, *complaint;
  } cases[] = {
    { STRENGTH, "", "Strength (attacker) cannot be" },
    { STRENGTH, "0.0001", "at most 3 decimals" },
    { STRENGTH, "1:30", "a number" },
    { HV_METRIC_crossed_s, "1:60", "a time" },
    { HV_METRIC_crossed_s, ":", "a time" },
    { HV_METRIC_shots, "1.5", "a whole number" },
    { HV_COLUMN_RUN, "never", "a whole number" },
    { HV_METRIC_winner, "\xff", "Attacker or Defender" },
    { HV_METRIC_hash, "xyz", "hexadecimal" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;
      int64_t raw = 7;

      g_assert_false (hv_column_parse (cases[i].column, cases[i].text, &raw, &error));
      g_assert_cmpint (raw, ==, 7);
      assert_contains (error->message, cases[i].complaint);
    }
}

static void
test_a_filter_is_worded_without_rounding (void)
{
  const HvFilter filter = {
    2, { { STRENGTH, HV_TEST_AT_LEAST, 12340 }, { HV_METRIC_captured_s, HV_TEST_IS_NOT, HV_NEVER } }
  };
  g_autofree char *text = hv_word_filter (&filter);

  g_assert_cmpstr (text, ==,
                   "Strength (attacker) is at least 12.34% and Village captured has a value");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/report/summaries/a-spread-leaves-out-runs-with-no-value",
                   test_a_spread_leaves_out_runs_with_no_value);
  g_test_add_func ("/report/summaries/medians-and-bands-agree-with-sorting",
                   test_medians_and_bands_agree_with_sorting);
  g_test_add_func ("/report/summaries/the-exchange-ratio-is-of-totals",
                   test_the_exchange_ratio_is_of_totals);
  g_test_add_func ("/report/summaries/the-exchange-interval-covers",
                   test_the_exchange_interval_covers);
  g_test_add_func ("/report/summaries/unmet-conditions-are-the-engines",
                   test_unmet_conditions_are_the_engines);
  g_test_add_func ("/report/summaries/a-grade-holds-its-lower-edge",
                   test_a_grade_holds_its_lower_edge);
  g_test_add_func ("/report/summaries/exemplars-rank-progress-before-strength",
                   test_exemplars_rank_progress_before_strength);
  g_test_add_func ("/report/summaries/a-run-is-placed-among-its-arm",
                   test_a_run_is_placed_among_its_arm);
  g_test_add_func ("/report/summaries/typed-values-are-read-exactly",
                   test_typed_values_are_read_exactly);
  g_test_add_func ("/report/summaries/a-bad-value-says-what-the-column-takes",
                   test_a_bad_value_says_what_the_column_takes);
  g_test_add_func ("/report/summaries/a-filter-is-worded-without-rounding",
                   test_a_filter_is_worded_without_rounding);
  return g_test_run ();
}
