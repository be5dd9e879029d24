/* The Batch panel and the controls that every study shares, and a first visit from start to end. */
#include "harness.h"
#include "helpers/studies.h"

#define RUNS "More runs give a narrower interval"
#define TOLERANCE "How closely to find the win rate, in percentage points"
#define RUN_LIMIT "Stop here even if it is not stable"

static GtkWidget *
panel_of (HvTestWindow *test)
{
  return hv_layout_get_content (hv_window_get_layout (test->window), "batch");
}

static HvStudyItem *
item_of (HvTestWindow *test)
{
  return hv_studies_get_current (test->bench->studies);
}

static HvStudy *
study_of (HvTestWindow *test)
{
  return hv_study_item_get_study (item_of (test));
}

static int32_t
studied_duration (HvTestWindow *test)
{
  return hv_scenario_get_params (hv_study_get_scenario (study_of (test)))->general.duration;
}

/* The Results page has buttons of the same names. */
static void
press (HvTestWindow *test, const char *name)
{
  hv_test_settle (test);
  g_assert_nonnull (hv_test_find (panel_of (test), name));
  hv_test_point_at (test, hv_test_find (panel_of (test), name), 0.5, 0.5);
  hv_test_input (test, "click 1");
}

static void
set_up (HvTestWindow *test, const char *runs)
{
  hv_session_set_value (test->session, HV_KEY (general.duration), 180);
  hv_test_input (test, "key ctrl+4");
  hv_test_fill (test, RUNS, runs);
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
  hv_test_fill (test, RUNS, "3");
  HV_WAIT_UNTIL (hv_test_shows (panel_of (test), "3 battles · about "));
  press (test, "Start Batch");
  HV_WAIT_UNTIL (hv_test_shows (panel_of (test), "Complete · 3 battles"));
  g_assert_true (gtk_widget_get_mapped (
      hv_layout_get_content (hv_window_get_layout (test->window), "results")));
  g_assert_true (hv_test_shows (panel_of (test), "Attacker wins "));
  g_assert_true (hv_test_shows (panel_of (test),
                                hv_scenario_get_name (hv_session_get_scenario (test->session))));

  press (test, "Run More…");
  g_assert_true (hv_test_shows (hv_test_wait_for_dialog (ADW_TYPE_MESSAGE_DIALOG), "stay valid"));
  hv_test_answer (test, "Run");
  HV_WAIT_UNTIL (hv_test_shows (panel_of (test), "Complete · 6 battles"));
  g_assert_true (hv_study_is_sequential (study_of (test)));

  g_autoptr (HvStudy) plain = run_batch (hv_session_get_scenario (test->session), 6);

  assert_same_runs (study_of (test), plain, 6);
}

static void
test_unapplied_edits (HvTestWindow *test)
{
  set_up (test, "1");
  hv_draft_set (test->bench->draft, HV_KEY (general.duration), 240);
  press (test, "Start Batch");
  hv_test_answer (test, "Cancel");
  g_assert_null (item_of (test));

  press (test, "Start Batch");
  hv_test_answer (test, "Start Without");
  g_assert_cmpint (studied_duration (test), ==, 180);
  HV_WAIT_UNTIL (hv_test_shows (panel_of (test), "Complete"));
  g_assert_true (hv_test_shows (panel_of (test), "1 unapplied edit"));

  press (test, "Start Batch");
  hv_test_answer (test, "Apply and Start");
  g_assert_cmpint (studied_duration (test), ==, 240);
  HV_WAIT_UNTIL (hv_test_shows (panel_of (test), "Complete"));
  g_assert_false (hv_test_shows (panel_of (test), "The editor has"));
  hv_test_activate (test->window, "win.new-seed");
  g_assert_true (hv_test_shows (panel_of (test), "moved on to another seed"));

  hv_draft_set_fault (test->bench->draft, HV_KEY (general.duration), 240, "It is no number");
  press (test, "Start Batch");

  GtkWindow *question = hv_test_wait_for_dialog (ADW_TYPE_MESSAGE_DIALOG);

  g_assert_true (hv_test_shows (question, "It is no number"));
  g_assert_null (hv_test_find (question, "Apply and Start"));
  hv_test_answer (test, "Cancel");
}

static void
test_pause_and_stop (HvTestWindow *test)
{
  g_settings_set_uint (test->settings, "workers", 1);
  set_up (test, "1000001");
  g_assert_true (hv_test_shows (panel_of (test), "Runs is 1000001"));
  hv_test_input (test, "key ctrl+Return");
  g_assert_null (item_of (test));
  hv_test_fill (test, RUNS, "1000000");
  hv_test_input (test, "key ctrl+Return");
  HV_WAIT_UNTIL (hv_test_shows (panel_of (test), " left"));

  press (test, "Pause");
  HV_WAIT_UNTIL (hv_test_shows (panel_of (test), "Paused at"));

  gsize paused_at = hv_study_count_battles (study_of (test));

  g_assert_cmpuint (paused_at, >, 0);
  hv_test_input (test, "key space");
  HV_WAIT_UNTIL (hv_study_count_battles (study_of (test)) > paused_at);
  press (test, "Stop");
  HV_WAIT_UNTIL (hv_test_shows (panel_of (test), "Partial · stopped at"));
  g_assert_nonnull (hv_test_find (panel_of (test), "Resume"));
}

static void
test_queue_while_playing (HvTestWindow *test)
{
  g_settings_set_uint (test->settings, "workers", 1);
  set_up (test, "1000000");
  press (test, "Start Batch");

  HvStudyItem *first = item_of (test);

  hv_test_input (test, "key ctrl+p");
  hv_test_fill (test, RUNS, "2");
  press (test, "Add to Queue");
  g_assert_true (hv_test_shows (panel_of (test), "Waiting for its turn"));
  HV_WAIT_UNTIL (hv_session_get_moment (test->session)->world->step > HV_SECONDS (1));
  g_assert_cmpint (hv_study_item_get_state (first), ==, HV_ITEM_RUNNING);

  hv_studies_stop (test->bench->studies, first);
  HV_WAIT_UNTIL (hv_test_shows (panel_of (test), "Complete · 2 battles"));
  g_assert_true (hv_session_get_playing (test->session));
}

static void
test_until_stable (HvTestWindow *test)
{
  set_up (test, "no number");
  hv_test_input (test, "key ctrl+4 space");
  HV_WAIT_UNTIL (hv_test_shows (panel_of (test), "From 100 runs on"));
  hv_test_settle (test);
  hv_test_fill (test, TOLERANCE, "2.5");
  hv_test_fill (test, RUN_LIMIT, "400");
  g_assert_true (hv_test_shows (panel_of (test), "within 2.5 percentage points"));
  g_assert_true (hv_test_shows (panel_of (test), "Up to 400 battles"));

  hv_test_restart (test);
  hv_test_input (test, "key ctrl+4 ctrl+Return");

  const HvStudySettings *settings = hv_study_get_settings (study_of (test));

  g_assert_true (settings->stops_early);
  g_assert_cmpuint (settings->runs, ==, 400);
  g_assert_cmpfloat (settings->tolerance, ==, 0.025);
}

/* The schema has to repeat them. */
static void
test_defaults (HvTestWindow *test)
{
  g_assert_cmpint (g_settings_get_int (test->settings, "batch-runs"), ==, HV_DEFAULT_RUNS);
  g_assert_cmpint (g_settings_get_int (test->settings, "batch-run-limit"), ==,
                   HV_DEFAULT_RUN_LIMIT);
  g_assert_cmpfloat (g_settings_get_int (test->settings, "batch-tolerance") / 1000.0, ==,
                     HV_DEFAULT_TOLERANCE);
}

int
main (int argc, char **argv)
{
  hv_test_init (&argc, &argv);
  hv_test_add ("/app/batch/play-apply-batch-run-more", test_first_visit);
  hv_test_add ("/app/batch/starting-asks-about-unapplied-edits", test_unapplied_edits);
  hv_test_add ("/app/batch/pause-and-stop-keep-what-is-done", test_pause_and_stop);
  hv_test_add ("/app/batch/studies-queue-while-a-battle-plays", test_queue_while_playing);
  hv_test_add ("/app/batch/until-stable-is-explained-and-remembered", test_until_stable);
  hv_test_add ("/app/batch/the-defaults-are-the-command-lines", test_defaults);
  return g_test_run ();
}
