/* A rule's metrics have rows while it is on, and none while it is off. */
#include "../briefing/every-rule.h"
#include "made-up.h"
#include "study/relevance.h"
#include "study/study-builder.h"

static void
test_all_rules_bring_all_metrics (void)
{
  g_autoptr (HvScenario) scenario = new_scenario_of_every_rule ();

  for (int metric = 0; metric < HV_METRIC_COUNT; metric++)
    g_assert_true (hv_metric_applies (metric, hv_scenario_get_params (scenario)));
}

static void
test_a_queued_engineer_counts_for_its_side (void)
{
  const int built = hv_side_metric (HV_DEFENDER, HV_SIDE_METRIC_fort_levels_built);
  HvParams params;

  hv_params_init (&params);
  params.queues[HV_DEFENDER] = (HvQueue){ 1, { { .type = HV_ENGINEER } } };
  g_assert_false (hv_metric_applies (built, &params));
  params.side[HV_DEFENDER].production = true;
  g_assert_true (hv_metric_applies (built, &params));
  g_assert_false (
      hv_metric_applies (hv_side_metric (HV_ATTACKER, HV_SIDE_METRIC_fort_levels_built), &params));
}

/* Only the last arm has fatigue, and only if `tires`. */
static HvStudy *
make_up_study (HvStudyKind kind, gboolean tires)
{
  g_autoptr (HvScenario) scenario = new_brief_scenario ();
  g_autoptr (HvScenario) last =
      hv_scenario_with_value (scenario, hv_key_find ("general.fatigue"), tires);
  const HvStudySettings settings = fixed_runs (1);
  HvStudy *study = hv_study_begin (kind, scenario, &settings);

  for (int left = kind == HV_STUDY_COMPARISON ? 2 : 1; left > 0; left--)
    {
      HvArm *arm = hv_arm_new (left == 1 ? last : scenario, 1);

      hv_arm_append (arm, make_up_run (1, TRUE));
      hv_study_add_arm (study, arm);
    }
  return hv_study_seal (study);
}

static guint
count_cells (HvStudyKind kind, const char *id, gboolean tires, guint (*count) (const HvTable *))
{
  g_autoptr (HvStudy) study = make_up_study (kind, tires);
  g_autoptr (HvChapter) chapter = tell_chapter (study, id, NULL);

  return count (find_exhibit (chapter, id)->table);
}

static void
assert_fatigue_adds_two (HvStudyKind kind, const char *id, guint (*count) (const HvTable *))
{
  g_assert_cmpuint (count_cells (kind, id, TRUE, count), ==,
                    count_cells (kind, id, FALSE, count) + HV_SIDE_COUNT);
}

static void
test_tables_follow_the_rules (void)
{
  assert_fatigue_adds_two (HV_STUDY_BATCH, "metrics", hv_table_count_rows);
  assert_fatigue_adds_two (HV_STUDY_BATCH, "runs", hv_table_count_columns);
  assert_fatigue_adds_two (HV_STUDY_COMPARISON, "differences", hv_table_count_rows);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/study/relevance/all-rules-bring-all-metrics",
                   test_all_rules_bring_all_metrics);
  g_test_add_func ("/study/relevance/a-queued-engineer-counts-for-its-side",
                   test_a_queued_engineer_counts_for_its_side);
  g_test_add_func ("/study/relevance/tables-follow-the-rules", test_tables_follow_the_rules);
  return g_test_run ();
}
