#include "comparing.h"

#include "report/wording.h"

static void
test_run_of_a_study (void)
{
  g_autoptr (HvScenario) scenario = new_edited ("general.duration=180 attacker.waves=0");
  g_autoptr (HvStudy) batch = run_batch (scenario, 2);
  const HvArm *arm = hv_study_get_arm (batch, 0);
  const HvRun *run = hv_arm_get_run (arm, 1);
  g_autoptr (HvScenario) replay = hv_arm_new_replay (arm, 1);
  g_autoptr (GPtrArray) chapters = hv_account_tell_battle (replay);
  const HvChapter *outcome = chapters->pdata[0], *course = chapters->pdata[1];
  int strength = hv_side_metric (HV_ATTACKER, HV_SIDE_METRIC_strength_pct);
  g_autofree char *left = hv_word_raw (strength, hv_run_get_raw (run, strength), TRUE);
  g_autofree char *tanks = g_strdup_printf (
      "Tanks|%d of 8|",
      (int) hv_run_get_raw (run, hv_side_metric (HV_ATTACKER, HV_SIDE_METRIC_LOST + HV_TANK)));
  guint milestones = hv_table_count_rows (find_exhibit (course, "timeline")->table);

  assert_contains (find_exhibit (outcome, "finding")->text,
                   hv_run_attacker_won (run) ? "the attacker, won" : "the defender, won");
  assert_mentions (read_row (outcome, "figures", 2), left);
  assert_mentions (read_row (course, "timeline", milestones - 1), "||Battle ended");
  assert_mentions (read_row (chapters->pdata[2], "losses", HV_TANK), tanks);
  assert_contains (find_exhibit (chapters->pdata[3], "command")->text, "--seed 1852656670");
}

void
add_battle_tests (void)
{
  g_test_add_func ("/report/battle/it-agrees-with-the-studys-run", test_run_of_a_study);
}
