/* The batch panel, and a first visit from start to finish. */
#include "formats/batch-file.h"
#include "harness.h"
#include "helpers/studies.h"

#define BATTLES "More battles give a narrower interval"

static const HvBatchState *
state_of (HvTestWindow *test)
{
  return hv_batch_job_get_state (test->bench->batch);
}

static char *
read_file (HvTestWindow *test, const char *name)
{
  g_autofree char *path = hv_test_path (test, name);
  char *text = NULL;

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  return text;
}

/* The same batch, run and written without the window. */
static char *
plain_csv (HvTestWindow *test, gsize runs)
{
  g_autofree char *path = hv_test_path (test, "plain.csv");
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (HvStudy) batch = run_batch (hv_session_get_scenario (test->session), runs);

  g_assert_true (hv_batch_export_csv (batch, file, NULL));
  return read_file (test, "plain.csv");
}

static void
test_first_visit (HvTestWindow *test)
{
  hv_test_click (test, "Play");
  HV_WAIT_UNTIL (hv_session_get_moment (test->session)->world->step > HV_SECONDS (1));

  hv_test_input (test, "key ctrl+2");
  hv_test_fill (test, "general.duration", "180");
  hv_test_click (test, "Apply & Restart");
  g_assert_false (hv_session_get_playing (test->session));
  g_assert_true (hv_test_shows (test->window, "0:00 / 3:00"));
  hv_test_input (test, "key ctrl+4");

  hv_test_input (test, "key ctrl+4");
  hv_test_fill (test, BATTLES, "3");
  hv_test_click (test, "Start Batch");
  HV_WAIT_UNTIL (hv_test_shows (test->window, "Finished in"));
  g_assert_true (hv_test_shows (test->window, "3 battles of"));
  g_assert_true (hv_test_shows (test->window, "95% interval"));

  hv_test_click (test, "Export CSV…");
  hv_test_choose_file (test, "results.csv");
  HV_WAIT_UNTIL (hv_test_shows (test->window, "Results exported"));

  g_autofree char *exported = read_file (test, "results.csv");
  g_autofree char *expected = plain_csv (test, 3);

  g_assert_cmpstr (exported, ==, expected);

  hv_test_input (test, "key ctrl+q");
  HV_WAIT_UNTIL (test->window == NULL);
}

static void
start_long_batch (HvTestWindow *test)
{
  hv_session_set_value (test->session, HV_KEY (general.duration), 180);
  hv_test_input (test, "key ctrl+4");
  hv_test_fill (test, BATTLES, "1000001");
  g_assert_true (hv_test_shows (test->window, "Battles is 1000001"));
  g_assert_false (gtk_widget_is_sensitive (hv_test_find (test->window, "Start Batch")));
  hv_test_fill (test, BATTLES, "1000000");
  hv_test_input (test, "key ctrl+Return");
  g_assert_true (state_of (test)->is_running);
}

static void
test_stop (HvTestWindow *test)
{
  start_long_batch (test);
  HV_WAIT_UNTIL (hv_test_shows (test->window, " left") && state_of (test)->summary.runs > 0);
  hv_test_input (test, "key space");
  HV_WAIT_UNTIL (hv_test_shows (test->window, "Stopped after"));
  g_assert_cmpuint (hv_study_count_battles (state_of (test)->result), >, 0);
  g_assert_true (gtk_widget_is_sensitive (hv_test_find (test->window, "Export CSV…")));

  g_assert_false (hv_test_shows (test->window, "has changed since"));
  hv_test_click (test, "New Seed");
  g_assert_true (hv_test_shows (test->window, "has changed since"));
}

static void
test_quit_during_batch (HvTestWindow *test)
{
  g_autoptr (HvBatchJob) job = g_object_ref (test->bench->batch);

  start_long_batch (test);
  hv_test_input (test, "key ctrl+p ctrl+q");
  HV_WAIT_UNTIL (test->window == NULL && !hv_batch_job_get_state (job)->is_running);
  g_assert_cmpint (hv_study_get_status (hv_batch_job_get_state (job)->result), ==,
                   HV_STUDY_PARTIAL);
}

int
main (int argc, char **argv)
{
  hv_test_init (&argc, &argv);
  hv_test_add ("/app/batch/play-apply-batch-export-quit", test_first_visit);
  hv_test_add ("/app/batch/stop-keeps-what-is-done", test_stop);
  hv_test_add ("/app/batch/quitting-stops-the-work", test_quit_during_batch);
  return g_test_run ();
}
