#include "formats/shipped.h"
#include "helpers/studies.h"
#include "study/fight.h"
#include "study/selection.h"
#include "study/study-builder.h"

#include <math.h>

static void
assert_course_point (const HvCourse *course, int point, const HvSample *sample)
{
  g_assert_cmpfloat (fabs (course->capture[point] / 2.0 - sample->capture_pct / 1000.0), <=, 0.25);
  for (int side = 0; side < HV_SIDE_COUNT; side++)
    {
      double strength = sample->sides[side].strength_pct / 1000.0;
      double supply = (sample->sides[side].depot_sp + sample->sides[side].forward_sp) / 1000.0;

      g_assert_cmpfloat (fabs (course->strength[side][point] / 2.0 - strength), <=, 0.25);
      g_assert_cmpfloat (fabs (course->supply_sp[side][point] - supply), <=, 0.5);
    }
}

static void
assert_losses (const HvRun *run, const HvWorld *world)
{
  guint count, next = 0;
  const HvLoss *losses = hv_run_get_losses (run, &count);

  for (const HvUnit *unit = world->units; unit < world->units + world->unit_count; unit++)
    if (unit->life == HV_DESTROYED)
      {
        g_assert_cmpuint (next, <, count);

        HvLoss loss = losses[next++];
        const HvUnit *killer = unit->killed_by != HV_NONE ? &world->units[unit->killed_by] : NULL;

        g_assert_cmpint (loss.side, ==, unit->side);
        g_assert_cmpint (loss.type, ==, unit->type);
        g_assert_cmpint (loss.killer_type, ==, killer != NULL ? killer->type : HV_NO_KILLER);
        g_assert_cmpint (loss.killer_side, ==, killer != NULL ? killer->side : 0);
        g_assert_cmpint (loss.x, ==, (int64_t) unit->at.x * HV_LOSS_GRID / HV_MAP_UNITS (400));
        g_assert_cmpint (loss.y, ==, (int64_t) unit->at.y * HV_LOSS_GRID / HV_MAP_UNITS (400));
      }
  g_assert_cmpuint (next, ==, count);
  g_assert_cmpuint (count, >, 0);
}

static void
test_keeps_the_battle (void)
{
  const HvSetup *setup = hv_scenario_get_setup (hv_shipped_scenario (HV_DEFAULT_SCENARIO));
  int32_t stride = HV_SECONDS (hv_setup_params (setup)->general.duration) / 30;
  HvBattle *battle = hv_battle_new (setup, 0);
  g_autoptr (HvRun) run = hv_fight_finish (&(HvFight){ .battle = battle, .setup = setup });
  HvMetrics metrics;
  HvRunParts parts;

  hv_run_get_parts (run, &parts);
  hv_battle_restart (battle, parts.seed);
  for (int point = 0; point < HV_COURSE_POINTS; point++)
    {
      HvSample sample = hv_sample_take (setup, hv_battle_world (battle));

      assert_course_point (&parts.course, point, &sample);
      hv_battle_advance (battle, stride);
    }

  const HvWorld *end = hv_battle_world (battle);

  hv_metrics_measure (&metrics, setup, end);
  g_assert_cmpmem (&parts.metrics, sizeof metrics, &metrics, sizeof metrics);
  assert_losses (run, end);
  g_assert_cmpint (parts.crossing_count, ==, end->crossing_count);
  for (guint i = 0; i < parts.crossing_count; i++)
    {
      g_assert_cmpint (parts.crossings[i].crossed, ==, end->crossings[i].crossed);
      g_assert_cmpint (parts.crossings[i].times_lost, ==, end->crossings[i].times_lost);
    }
  hv_battle_free (battle);
}

static void
test_forks (void)
{
  HvScenario *scenario = hv_shipped_scenario (HV_DEFAULT_SCENARIO);
  const HvStudySettings settings = fixed_runs (3);
  const HvArmPlan plan = { 7, HV_STREAM_FUTURES, .fork_step = HV_SECONDS (250) };
  HvStudy *planned = hv_study_begin (HV_STUDY_BATCH, scenario, &settings);
  HvFight fight = { .setup = hv_scenario_get_setup (scenario) };

  hv_study_add_arm (planned, hv_arm_new_full (scenario, NULL, plan));

  g_autoptr (HvStudy) study = run_study (hv_study_seal (planned), 1);
  const HvRun *last = hv_arm_get_run (hv_study_get_arm (study, 0), 2);
  const HvRun *first = hv_arm_get_run (hv_study_get_arm (study, 0), 0);

  fight.battle = hv_battle_new (fight.setup, 0);
  hv_battle_restart (fight.battle, plan.seed);
  hv_fight_until (&fight, plan.fork_step);
  hv_battle_reseed (fight.battle, hv_seed_for_run (plan.seed, 2 * (gsize) HV_STREAM_LENGTH + 2));

  g_autoptr (HvRun) expected = hv_fight_finish (&fight);

  g_assert_cmpint (hv_run_get_raw (last, HV_METRIC_hash), ==,
                   hv_run_get_raw (expected, HV_METRIC_hash));
  g_assert_cmpmem (hv_run_get_course (last)->strength, sizeof fight.course.strength,
                   fight.course.strength, sizeof fight.course.strength);
  g_assert_cmpint (hv_run_get_raw (last, HV_METRIC_shots), !=,
                   hv_run_get_raw (first, HV_METRIC_shots));
  hv_battle_free (fight.battle);
}

static void
test_filter (void)
{
  static const int64_t values[] = { 4999, 5000, 5001, HV_NEVER };
  static const char *const expected[HV_TEST_COUNT] = {
    [HV_TEST_IS] = "0100",      [HV_TEST_IS_NOT] = "1011", [HV_TEST_BELOW] = "1000",
    [HV_TEST_AT_MOST] = "1100", [HV_TEST_ABOVE] = "0010",  [HV_TEST_AT_LEAST] = "0110",
  };
  g_autoptr (HvArm) arm = hv_arm_new (hv_shipped_scenario (HV_DEFAULT_SCENARIO), 1);

  for (gsize run = 0; run < G_N_ELEMENTS (values); run++)
    hv_arm_append (
        arm, hv_run_new (&(HvRunParts){ .metrics.values[HV_METRIC_crossed_s] = values[run] }));
  for (int test = 0; test < HV_TEST_COUNT; test++)
    for (gsize run = 0; run < G_N_ELEMENTS (values); run++)
      {
        HvFilter filter = {
          1, { { HV_METRIC_crossed_s, test, 5000 }, { HV_COLUMN_RUN, HV_TEST_IS_NOT, 1 } }
        };

        g_assert_cmpint (hv_filter_passes (&filter, arm, run), ==, expected[test][run] == '1');
        filter.count = 2;
        g_assert_cmpint (hv_filter_passes (&filter, arm, run), ==,
                         expected[test][run] == '1' && run != 1);
      }
  g_assert_cmpfloat (hv_run_get_value (hv_arm_get_run (arm, 0), HV_METRIC_crossed_s), ==, 4.999);
  g_assert_true (isnan (hv_run_get_value (hv_arm_get_run (arm, 3), HV_METRIC_crossed_s)));
}

/* On both sides of the edge of a block of runs. */
static void
test_copies_part_ways (void)
{
  g_autoptr (HvArm) arm = hv_arm_new (hv_shipped_scenario (HV_DEFAULT_SCENARIO), 1);

  for (int32_t run = 0; run < 260; run++)
    {
      g_autoptr (HvArm) copy = hv_arm_copy (arm);

      hv_arm_append (run % 2 ? arm : copy, make_up_run (run % 2 ? run : -1, run % 2));
      hv_arm_append (run % 2 ? copy : arm, make_up_run (run % 2 ? -1 : run, run % 2));
      g_assert_cmpint (hv_run_get_seed (hv_arm_get_run (copy, run)), ==, -1);
      for (int32_t earlier = 0; earlier < run; earlier++)
        g_assert_cmpint (hv_run_get_seed (hv_arm_get_run (copy, earlier)), ==, earlier);
    }
  g_assert_cmpuint (hv_arm_count_wins (arm), ==, 130);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/study/run/keeps-the-metrics-course-losses-and-crossings",
                   test_keeps_the_battle);
  g_test_add_func ("/study/run/a-filter-tests-each-side-of-its-value", test_filter);
  g_test_add_func ("/study/run/copies-of-an-arm-grow-apart", test_copies_part_ways);
  g_test_add_func ("/study/run/a-fork-shares-a-past-and-has-its-own-future", test_forks);
  return g_test_run ();
}
