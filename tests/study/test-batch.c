#include "helpers/helpers.h"
#include "study/batch.h"
#include "study/seeds.h"

typedef struct
{
  GCancellable *stop;
  GThread *caller;
  gsize last_done;
  HvBatch *batch;
} Watcher;

static void
test_rows_and_summary (void)
{
  g_autoptr (HvScenario) scenario = new_brief_scenario ();
  const HvBatchSettings settings = { .runs = 300 };
  g_autoptr (HvBatch) batch = hv_batch_run (scenario, &settings, NULL, NULL, NULL, NULL);
  const HvBatchSummary *summary = hv_batch_get_summary (batch);
  HvBattle *battle = hv_battle_new (hv_scenario_get_setup (scenario), 0);

  g_assert_true (hv_batch_is_complete (batch));
  g_assert_cmpuint (summary->runs, ==, 300);

  /* Nobody takes a village in two seconds. */
  g_assert_cmpuint (summary->attacker_wins, ==, 0);
  g_assert_cmpuint (summary->endings[HV_END_TIME_LIMIT], ==, 300);
  g_assert_cmpfloat (summary->interval.high, ==, hv_wilson_interval (0, 300).high);

  for (gsize run = 0; run < 300; run += 17)
    {
      int32_t seed = hv_seed_for_run (hv_scenario_get_params (scenario)->general.seed, run);

      g_assert_cmpint (hv_batch_get_seed (batch, run), ==, seed);
      hv_battle_restart (battle, seed);
      hv_battle_advance (battle, INT32_MAX);
      g_assert_cmphex ((uint64_t) hv_batch_get_metrics (batch, run)->values[HV_METRIC_hash], ==,
                       hv_world_hash (hv_battle_world (battle)));
    }
  hv_battle_free (battle);
}

static void
stop_once_under_way (const HvStudyProgress *progress, const HvBatchSummary *so_far,
                     gpointer user_data)
{
  Watcher *watcher = user_data;

  g_assert_true (g_thread_self () == watcher->caller);
  g_assert_null (watcher->batch);
  g_assert_cmpuint (so_far->runs, ==, progress->done);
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

  ((Watcher *) user_data)->batch = hv_batch_run_finish (result, &error);
  g_assert_no_error (error);
}

static void
test_stop_keeps_results (void)
{
  g_autoptr (HvScenario) scenario = new_brief_scenario ();
  g_autoptr (GCancellable) stop = g_cancellable_new ();
  const HvBatchSettings settings = { .runs = HV_MAX_RUNS };
  Watcher watcher = { .stop = stop, .caller = g_thread_self () };

  hv_batch_run_async (scenario, &settings, stop_once_under_way, stop, take_batch, &watcher);
  while (watcher.batch == NULL || g_main_context_pending (NULL))
    g_main_context_iteration (NULL, TRUE);

  g_assert_false (hv_batch_is_complete (watcher.batch));
  g_assert_cmpuint (watcher.last_done, >, 0);
  g_assert_cmpuint (hv_batch_get_summary (watcher.batch)->runs, >=, watcher.last_done);
  hv_batch_unref (watcher.batch);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/study/batch/each-row-is-the-battle-of-its-seed", test_rows_and_summary);
  g_test_add_func ("/study/batch/stop-keeps-what-is-done-and-marks-it-partial",
                   test_stop_keeps_results);
  return g_test_run ();
}
