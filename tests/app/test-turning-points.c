/* The Turning Points panel, its lane of the timeline, and replays of forks. */
#include "harness.h"

#include "app/model/chances.h"
#include "app/widgets/timeline.h"
#include "helpers/studies.h"

#define MOMENTS "How many to fork from, counting the start and the end"
#define FUTURES "How many to fight from each moment. More show smaller swings"
#define SWING "Go to this stretch, and show it in the Log"

static GtkWidget *
panel_of (HvTestWindow *test, const char *id)
{
  return hv_layout_get_content (hv_window_get_layout (test->window), id);
}

static int
measure_timeline (HvTestWindow *test)
{
  hv_test_settle (test);
  return gtk_widget_get_height (hv_test_find_type (test->window, HV_TYPE_TIMELINE));
}

static HvStudy *
study_the_battle (HvTestWindow *test)
{
  hv_test_activate (test->window, "win.show-panel::turning-points");
  hv_test_fill (test, MOMENTS, "3");
  hv_test_fill (test, FUTURES, "8");
  HV_WAIT_UNTIL (hv_test_shows (test->window, "24 battles · about "));
  hv_test_click (test, "Start");
  HV_WAIT_UNTIL (hv_test_shows (panel_of (test, "turning-points"), "Complete · 24 battles"));
  return hv_study_item_get_study (hv_studies_get_current (test->bench->studies));
}

static void
test_timeline (HvTestWindow *test)
{
  int plain = measure_timeline (test);

  study_the_battle (test);
  g_assert_true (gtk_widget_get_mapped (panel_of (test, "battlefield")));
  g_assert_cmpint (measure_timeline (test), >, plain);

  hv_session_set_viewer (test->session, HV_ATTACKER);
  g_assert_cmpint (measure_timeline (test), ==, plain);
  g_assert_null (hv_test_find (test->window, SWING));
  hv_session_set_viewer (test->session, HV_NONE);
  g_assert_cmpint (measure_timeline (test), >, plain);

  hv_session_set_value (test->session, HV_KEY (general.seed), 99);
  g_assert_cmpint (measure_timeline (test), ==, plain);
  g_assert_null (hv_test_find (test->window, SWING));
}

static void
test_swing_to_log (HvTestWindow *test)
{
  const HvProspects *chances = hv_turning_get_chances (study_the_battle (test));
  const HvProspect *from = &chances->prospects[chances->swings[0].moment];

  hv_session_seek (test->session, 1);
  hv_test_click (test, SWING);
  hv_test_settle (test);
  g_assert_cmpint (hv_session_get_moment (test->session)->world->step, ==, from[0].step);
  g_assert_cmpint (hv_history_last_step (hv_session_get_history (test->session)), ==, from[1].step);
  g_assert_true (hv_test_shows (panel_of (test, "log"), " destroyed"));

  hv_test_click (test, "Show the Whole Log");
  g_assert_cmpint (hv_session_get_stretch (test->session).to, ==, 0);
  g_assert_null (hv_test_find (test->window, "Show the Whole Log"));
}

static void
test_full_results (HvTestWindow *test)
{
  HvStudySettings settings = fixed_runs (1);
  g_autoptr (HvStudy) batch =
      run_study (hv_batch_new (hv_session_get_scenario (test->session), &settings), 1);
  HvStudyItem *batches[] = { hv_studies_add (test->bench->studies, batch, NULL),
                             hv_studies_add (test->bench->studies, batch, NULL) };

  study_the_battle (test);
  hv_reading_show_side_by_side (test->bench->reading, batches, G_N_ELEMENTS (batches));
  gtk_widget_activate (
      gtk_widget_get_ancestor (hv_test_find (test->window, "Full Results"), GTK_TYPE_BUTTON));
  HV_WAIT_UNTIL (gtk_widget_get_mapped (panel_of (test, "results")));
  g_assert_true (hv_reading_get_item (test->bench->reading)
                 == hv_chances_find_item (test->bench->studies, test->session));
}

static void
test_stretch_ends (HvTestWindow *test)
{
  hv_session_show_stretch (test->session, (HvStretch){ 30, 60 });
  hv_session_seek (test->session, 60);
  g_assert_cmpint (hv_session_get_stretch (test->session).to, ==, 60);
  hv_session_seek (test->session, 61);
  g_assert_cmpint (hv_session_get_stretch (test->session).to, ==, 0);
}

static uint64_t
hash_at (HvTestWindow *test, int32_t step)
{
  hv_session_seek (test->session, step);
  hv_test_settle (test);
  return hv_world_hash (hv_session_get_moment (test->session)->world);
}

static void
test_forked_replay (HvTestWindow *test)
{
  HvStudySettings settings = fixed_runs (1);

  hv_session_set_value (test->session, HV_KEY (general.duration), 190);

  g_autoptr (HvStudy) study =
      run_study (hv_turning_new (hv_session_get_scenario (test->session), 3, &settings), 1);
  const HvArm *arm = hv_study_get_arm (study, 1);
  g_autoptr (HvScenario) future = hv_arm_new_replay (arm, 0);
  uint64_t end = (uint64_t) hv_run_get_raw (hv_arm_get_run (arm, 0), HV_METRIC_hash);
  int32_t fork = hv_arm_get_plan (arm)->fork_step;
  uint64_t before = hash_at (test, fork - 1), unforked = hash_at (test, fork + 1);

  hv_session_replay (test->session, future);

  uint64_t after = hash_at (test, fork + 1);

  g_assert_cmpuint (after, !=, unforked);
  g_assert_cmpuint (hash_at (test, G_MAXINT32), ==, end);
  g_assert_cmpuint (hash_at (test, fork - 1), ==, before);
  g_assert_cmpuint (hash_at (test, fork + 1), ==, after);
  g_assert_cmpuint (hash_at (test, G_MAXINT32), ==, end);

  hv_test_activate (test->window, "win.show-panel::turning-points");
  HV_WAIT_UNTIL (hv_test_shows (test->window, "cannot be forked again"));
}

/* The schema has to repeat them. */
static void
test_defaults (HvTestWindow *test)
{
  g_assert_cmpint (g_settings_get_int (test->settings, "turning-moments"), ==, HV_DEFAULT_MOMENTS);
  g_assert_cmpint (g_settings_get_int (test->settings, "turning-futures"), ==, HV_DEFAULT_RUNS);
}

int
main (int argc, char **argv)
{
  hv_test_init (&argc, &argv);
  hv_test_add ("/app/turning/the-lane-is-for-the-observer-of-that-battle", test_timeline);
  hv_test_add ("/app/turning/a-swing-seeks-and-narrows-the-log", test_swing_to_log);
  hv_test_add ("/app/turning/full-results-replace-batches-side-by-side", test_full_results);
  hv_test_add ("/app/turning/a-stretch-lasts-until-the-clock-leaves-it", test_stretch_ends);
  hv_test_add ("/app/turning/a-fork-replays-and-seeks-exactly", test_forked_replay);
  hv_test_add ("/app/turning/the-defaults-are-the-command-lines", test_defaults);
  return g_test_run ();
}
