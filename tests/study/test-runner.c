#include "helpers/helpers.h"
#include "study/runner.h"

/* More than two workers' share of the runner's ring, so that it wraps. */
#define JOBS 100

/* Jobs take turns at two scenarios, and the first is slow, so that they finish out of order. */
typedef struct
{
  HvScenario *scenarios[2];
  HvMetrics results[JOBS];
  gsize next;
  gsize enough_at, cancel_at;
  GCancellable *cancellable;
  GThread *caller;
  int reports;
} Study;

static HvJob
describe (gsize job, gpointer user_data)
{
  const Study *study = user_data;

  if (job == 0)
    g_usleep (G_USEC_PER_SEC / 4);
  return (HvJob){ study->scenarios[job / 3 % 2], .seed = (int32_t) job + 1 };
}

static gboolean
accept (gsize job, HvRun *result, gpointer user_data)
{
  Study *study = user_data;
  HvRunParts parts;

  g_assert_true (g_thread_self () == study->caller);
  g_assert_cmpuint (job, ==, study->next++);
  hv_run_get_parts (result, &parts);
  study->results[job] = parts.metrics;
  hv_run_free (result);
  if (study->next == study->cancel_at)
    g_cancellable_cancel (study->cancellable);
  return study->next != study->enough_at;
}

static void
report (const HvStudyProgress *progress, gpointer user_data)
{
  Study *study = user_data;

  g_assert_cmpuint (progress->done, ==, study->next);
  g_assert_cmpuint (progress->total, ==, JOBS);
  g_assert_cmpfloat (progress->elapsed_s, >=, ++study->reports / 10.0 - 1e-9);
  if (progress->done == 0)
    g_assert_cmpfloat (progress->remaining_s, <, 0);
}

static void
study_free (Study *study)
{
  hv_scenario_unref (study->scenarios[0]);
  hv_scenario_unref (study->scenarios[1]);
  g_object_unref (study->cancellable);
  g_free (study);
}

static Study *
study_new (void)
{
  Study *study = g_new0 (Study, 1);

  study->scenarios[0] = new_brief_scenario ();
  study->scenarios[1] =
      hv_scenario_with_value (study->scenarios[0], HV_KEY (side[HV_ATTACKER].tanks), 1);
  study->cancellable = g_cancellable_new ();
  study->caller = g_thread_self ();
  g_test_queue_destroy ((GDestroyNotify) study_free, study);
  return study;
}

static void
run (Study *study, guint workers)
{
  const HvPlan plan = { study->next, JOBS, workers, 0, describe, accept, report, study };
  g_autoptr (GError) error = NULL;

  g_assert_true (hv_plan_run (&plan, study->cancellable, &error));
  g_assert_no_error (error);
}

static void
assert_as_if_fought_alone (Study *study, gsize first, gsize end)
{
  for (gsize job = first; job < end; job++)
    {
      const HvSetup *setup = hv_scenario_get_setup (study->scenarios[job / 3 % 2]);
      HvBattle *battle = hv_battle_new (setup, 0);
      HvMetrics expected;

      hv_battle_restart (battle, (int32_t) job + 1);
      hv_battle_advance (battle, INT32_MAX);
      hv_metrics_measure (&expected, setup, hv_battle_world (battle));
      g_assert_cmpmem (&study->results[job], sizeof expected, &expected, sizeof expected);
      hv_battle_free (battle);
    }
}

static void
test_any_workers (void)
{
  static const guint counts[] = { 0, 1, 2, 7 };

  for (gsize i = 0; i < G_N_ELEMENTS (counts); i++)
    {
      Study *study = study_new ();

      run (study, counts[i]);
      g_assert_cmpuint (study->next, ==, JOBS);
      assert_as_if_fought_alone (study, 0, JOBS);
    }
}

static void
test_rule_stops (void)
{
  Study *study = study_new ();

  study->enough_at = 5;
  run (study, 4);
  g_assert_cmpuint (study->next, ==, 5);
}

static void
test_cancel_and_resume (void)
{
  Study *study = study_new ();

  study->cancel_at = 1;
  run (study, 2);
  g_assert_cmpuint (study->next, >=, 1);
  g_assert_cmpuint (study->next, <, JOBS);

  g_cancellable_reset (study->cancellable);
  study->reports = 0;
  run (study, 3);
  g_assert_cmpuint (study->next, ==, JOBS);
  assert_as_if_fought_alone (study, 0, JOBS);
}

static void
test_cancelled_beforehand (void)
{
  Study *study = study_new ();

  g_cancellable_cancel (study->cancellable);
  run (study, 2);
  g_assert_cmpuint (study->next, ==, 0);
}

/* report () checks the rate. */
static void
test_reports (void)
{
  Study *study = study_new ();

  run (study, 2);
  g_assert_cmpint (study->reports, >=, 1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/study/runner/results-come-in-job-order-for-any-workers", test_any_workers);
  g_test_add_func ("/study/runner/the-rule-reads-nothing-after-it-has-enough", test_rule_stops);
  g_test_add_func ("/study/runner/a-cancelled-study-resumes-to-the-same-results",
                   test_cancel_and_resume);
  g_test_add_func ("/study/runner/nothing-runs-once-cancelled", test_cancelled_beforehand);
  g_test_add_func ("/study/runner/reports-come-at-most-ten-a-second", test_reports);
  return g_test_run ();
}
