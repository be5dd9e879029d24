#include "helpers/helpers.h"
#include "helpers/studies.h"
#include "stats/proportion.h"
#include "study/seeds.h"
#include "study/study-builder.h"
#include "study/task-post.h"

typedef struct
{
  GCancellable *stop;
  GThread *caller;
  gsize last_done;
  HvStudy *batch;
} Watcher;

static void
test_rows_and_summary (void)
{
  g_autoptr (HvScenario) scenario = new_brief_scenario ();
  g_autoptr (HvStudy) batch = run_batch (scenario, 300);
  HvWinRate rate = hv_study_get_win_rate (batch, 0);
  HvBattle *battle = hv_battle_new (hv_scenario_get_setup (scenario), 0);

  g_assert_cmpint (hv_study_get_status (batch), ==, HV_STUDY_COMPLETE);
  g_assert_cmpuint (rate.runs, ==, 300);

  /* Nobody takes a village in two seconds. */
  g_assert_cmpuint (rate.attacker_wins, ==, 0);
  g_assert_cmpuint (rate.endings[HV_END_TIME_LIMIT], ==, 300);
  g_assert_cmpfloat (rate.interval.high, ==, hv_wilson_interval (0, 300).high);

  for (gsize i = 0; i < 300; i += 17)
    {
      int32_t seed = hv_seed_for_run (hv_scenario_get_params (scenario)->general.seed, i);
      const HvRun *run = hv_arm_get_run (hv_study_get_arm (batch, 0), i);

      g_assert_cmpint (hv_run_get_seed (run), ==, seed);
      hv_battle_restart (battle, seed);
      hv_battle_advance (battle, INT32_MAX);
      g_assert_cmphex ((uint64_t) hv_run_get_raw (run, HV_METRIC_hash), ==,
                       hv_world_hash (hv_battle_world (battle)));
    }
  hv_battle_free (battle);
}

static void
stop_once_under_way (HvStudy *so_far, const HvStudyProgress *progress, gpointer user_data)
{
  Watcher *watcher = user_data;

  g_assert_true (g_thread_self () == watcher->caller);
  g_assert_null (watcher->batch);
  g_assert_cmpuint (hv_study_count_battles (so_far), ==, progress->done);
  g_assert_cmpuint (progress->done, >=, watcher->last_done);
  watcher->last_done = progress->done;
  if (progress->done > 0)
    {
      g_assert_cmpfloat (progress->remaining_s, >, 0);
      g_cancellable_cancel (watcher->stop);
    }
}

static void
take_batch (G_GNUC_UNUSED GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GError) error = NULL;

  ((Watcher *) user_data)->batch = hv_study_run_finish (result, &error);
  g_assert_no_error (error);
}

static void
test_stop_keeps_results (void)
{
  g_autoptr (HvScenario) scenario = new_brief_scenario ();
  g_autoptr (GCancellable) stop = g_cancellable_new ();
  const HvStudySettings settings = fixed_runs (HV_MAX_RUNS);
  g_autoptr (HvStudy) planned = hv_batch_new (scenario, &settings);
  Watcher watcher = { .stop = stop, .caller = g_thread_self () };

  hv_study_run_async (planned, (HvRunOptions){ 0 }, stop_once_under_way, stop, take_batch,
                      &watcher);
  while (watcher.batch == NULL || g_main_context_pending (NULL))
    g_main_context_iteration (NULL, TRUE);

  g_assert_cmpint (hv_study_get_status (watcher.batch), ==, HV_STUDY_PARTIAL);
  g_assert_true (hv_study_is_sequential (watcher.batch));
  g_assert_cmpuint (watcher.last_done, >, 0);
  g_assert_cmpuint (hv_study_count_battles (watcher.batch), >=, watcher.last_done);
  g_assert_cmpuint (hv_study_count_battles (planned), ==, 0);
  hv_study_unref (watcher.batch);
}

static gboolean
count_delivery (gpointer count)
{
  ++**(int **) count;
  return G_SOURCE_REMOVE;
}

static void
test_progress_never_piles_up (void)
{
  g_autoptr (GTask) task = g_task_new (NULL, NULL, NULL, NULL);
  int deliveries = 0, *count = &deliveries;

  for (int round = 1; round <= 2; round++)
    {
      for (int i = 0; i < 100; i++)
        hv_task_post (task, count_delivery, g_memdup2 (&count, sizeof count), g_free);
      while (g_main_context_pending (NULL))
        g_main_context_iteration (NULL, FALSE);
      g_assert_cmpint (deliveries, ==, round);
    }
  g_task_return_boolean (task, TRUE);
}

/* The status of a batch until stable, whose attacker lost `losses` runs and then won `wins`. */
static HvStudyStatus
status_after (gsize losses, gsize wins, double tolerance, gsize limit)
{
  g_autoptr (HvScenario) scenario = new_brief_scenario ();
  const HvStudySettings settings = { limit, .stops_early = TRUE, .tolerance = tolerance };
  g_autoptr (HvStudy) study = hv_study_begin (HV_STUDY_BATCH, scenario, &settings);
  HvArm *arm = hv_arm_new (scenario, 1);

  for (gsize run = 0; run < losses + wins; run++)
    hv_arm_append (arm, make_up_run (1, run >= losses));
  hv_study_add_arm (study, arm);
  return hv_study_get_status (hv_study_seal (study));
}

static void
test_stability_rule (void)
{
  g_assert_cmpint (status_after (75, 0, 0.2, 1000), ==, HV_STUDY_PARTIAL);
  g_assert_cmpint (status_after (100, 0, 0.2, 1000), ==, HV_STUDY_STABLE);
  g_assert_cmpint (status_after (124, 0, 0.2, 1000), ==, HV_STUDY_PARTIAL);

  g_assert_cmpfloat (hv_proportion_sequence (0, 200, hv_proportion_tuning (0.03)).high, >, 0.06);
  g_assert_cmpfloat (hv_proportion_sequence (0, 225, hv_proportion_tuning (0.03)).high, <, 0.06);
  g_assert_cmpint (status_after (200, 0, 0.03, 1000), ==, HV_STUDY_PARTIAL);
  g_assert_cmpint (status_after (225, 0, 0.03, 1000), ==, HV_STUDY_STABLE);

  /* The estimate has just moved from 0 to 20%, and to 21%. */
  g_assert_cmpint (status_after (160, 40, 0.2, 1000), ==, HV_STUDY_STABLE);
  g_assert_cmpint (status_after (158, 42, 0.2, 1000), ==, HV_STUDY_PARTIAL);

  g_assert_cmpint (status_after (158, 42, 0.2, 200), ==, HV_STUDY_INCONCLUSIVE);
  g_assert_cmpint (status_after (160, 40, 0.2, 200), ==, HV_STUDY_STABLE);
}

static void
test_stopping_point (void)
{
  g_autoptr (HvScenario) scenario = new_brief_scenario ();
  const HvStudySettings settings = { 1000, .stops_early = TRUE, .tolerance = 0.03 };
  gsize expected = HV_STABLE_LEAST_RUNS;

  while (status_after (expected, 0, settings.tolerance, 1000) != HV_STUDY_STABLE)
    expected++;
  g_assert_cmpuint (expected, >, HV_STABLE_LEAST_RUNS);
  for (guint workers = 1; workers <= 5; workers += 4)
    {
      g_autoptr (HvStudy) batch = run_study (hv_batch_new (scenario, &settings), workers);

      g_assert_cmpint (hv_study_get_status (batch), ==, HV_STUDY_STABLE);
      g_assert_cmpuint (hv_study_count_battles (batch), ==, expected);
    }
}

static void
test_extending (void)
{
  g_autoptr (HvScenario) scenario = new_brief_scenario ();
  g_autoptr (HvStudy) first = run_batch (scenario, 10);
  g_autoptr (HvStudy) whole = run_batch (scenario, 30);
  g_autoptr (HvStudy) longer = run_study (hv_study_extend (first, 30), 2);
  g_autoptr (HvStudy) branch = run_study (hv_study_extend (first, 20), 2);

  g_assert_cmpuint (hv_study_count_battles (first), ==, 10);
  g_assert_cmpuint (hv_study_count_battles (branch), ==, 20);
  g_assert_cmpint (hv_study_get_status (longer), ==, HV_STUDY_COMPLETE);
  assert_same_runs (longer, whole, 30);
  assert_same_runs (branch, whole, 20);

  /* Its size was chosen after a look, so Wilson's interval would be too narrow. */
  g_assert_cmpfloat (hv_study_get_win_rate (longer, 0).interval.high, ==,
                     hv_proportion_sequence (0, 30, hv_proportion_tuning (0.05)).high);
  g_assert_false (hv_study_is_sequential (whole));
}

static void
test_other_engine (void)
{
  g_autoptr (HvScenario) scenario = new_brief_scenario ();
  const HvStudySettings settings = fixed_runs (5);
  g_autoptr (HvStudy) batch = hv_batch_new (scenario, &settings);
  g_autoptr (GError) error = NULL;

  hv_study_set_engine_version (batch, "0");
  g_assert_null (hv_study_run (batch, (HvRunOptions){ 0 }, NULL, NULL, NULL, &error));
  g_assert_error (error, HV_STUDY_ERROR, HV_STUDY_ERROR_OTHER_ENGINE);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/study/batch/each-row-is-the-battle-of-its-seed", test_rows_and_summary);
  g_test_add_func ("/study/batch/stop-keeps-what-is-done-and-marks-it-partial",
                   test_stop_keeps_results);
  g_test_add_func ("/study/batch/progress-never-piles-up", test_progress_never_piles_up);
  g_test_add_func ("/study/batch/stable-needs-runs-a-check-width-and-steadiness",
                   test_stability_rule);
  g_test_add_func ("/study/batch/it-stops-at-the-first-stable-check", test_stopping_point);
  g_test_add_func ("/study/batch/extending-adds-runs-and-keeps-the-interval-valid", test_extending);
  g_test_add_func ("/study/batch/runs-of-two-engines-are-never-mixed", test_other_engine);
  return g_test_run ();
}
