/* The playback bar, the header's weather and seed, and the charts. */
#include "app/widgets/chart-view.h"
#include "app/widgets/timeline.h"
#include "harness.h"
#include "plain-run.h"

static int32_t
shown_step (HvTestWindow *test)
{
  return hv_session_get_moment (test->session)->world->step;
}

static const HvGeneralParams *
general (HvTestWindow *test)
{
  return &hv_scenario_get_params (hv_session_get_moment (test->session)->scenario)->general;
}

static void
test_same_hashes (HvTestWindow *test)
{
  static const int speeds[] = { 1, 2, 4, HV_MAX_SPEED };

  hv_session_set_value (test->session, HV_KEY (general.duration), 180);

  g_autoptr (GArray) hashes = hv_plain_run_hashes (hv_session_get_scenario (test->session));

  for (gsize i = 0; i < G_N_ELEMENTS (speeds); i++)
    {
      g_autofree char *button = g_strdup_printf ("%d×", speeds[i]);

      /* Afresh, so that each speed records its own steps. */
      hv_session_set_scenario (test->session, hv_session_get_scenario (test->session));
      hv_test_click (test, button);
      g_assert_cmpint (hv_session_get_speed (test->session), ==, speeds[i]);

      gulong check = g_signal_connect (test->session, "moved",
                                       G_CALLBACK (hv_assert_matches_plain_run), hashes);

      hv_test_click (test, "Play");
      HV_WAIT_UNTIL (speeds[i] == HV_MAX_SPEED ? !hv_session_get_playing (test->session)
                                               : shown_step (test) > HV_SECONDS (speeds[i]));
      g_signal_handler_disconnect (test->session, check);
    }
  g_assert_cmpint (shown_step (test), ==, hashes->len - 1);
  g_assert_true (hv_test_shows (test->window, " wins · "));
}

static void
test_buttons (HvTestWindow *test)
{
  g_assert_true (hv_test_shows (test->window, "0:00 / 7:00"));
  g_assert_true (hv_test_shows (test->window, "Day 1 · 07:00"));

  hv_test_click (test, "Play");
  HV_WAIT_UNTIL (shown_step (test) > 0);
  hv_test_click (test, "Pause");

  int32_t paused_at = shown_step (test);

  hv_test_idle_for (200);
  hv_test_click (test, "Step Forward");
  g_assert_cmpint (shown_step (test), ==, paused_at + 1);
  hv_test_click (test, "Step Back");
  g_assert_cmpint (shown_step (test), ==, paused_at);

  hv_test_click (test, "Jump to End");
  g_assert_true (hv_moment_is_final (hv_session_get_moment (test->session)));
  hv_test_click (test, "Replay");
  HV_WAIT_UNTIL (shown_step (test) < HV_SECONDS (30));
  g_assert_true (hv_session_get_playing (test->session));
}

static void
test_keys (HvTestWindow *test)
{
  hv_test_input (test, "key l l j period period comma 3");
  g_assert_cmpint (shown_step (test), ==, HV_SECONDS (10) + 1);
  g_assert_cmpint (hv_session_get_speed (test->session), ==, 4);
  g_assert_true (hv_test_shows (test->window, "0:10 / 7:00"));
  g_assert_true (hv_test_shows (test->window, "Day 1 · 07:40"));

  hv_test_input (test, "key space");
  g_assert_true (hv_session_get_playing (test->session));
  hv_test_input (test, "key ctrl+p Home");
  g_assert_false (hv_session_get_playing (test->session));
  g_assert_cmpint (shown_step (test), ==, 0);
}

static void
test_timeline (HvTestWindow *test)
{
  GtkWidget *timeline = hv_test_find_type (test->window, HV_TYPE_TIMELINE);

  hv_test_point_at (test, timeline, 0.25, 0.5);
  hv_test_input (test, "mousedown 1");
  g_assert_cmpfloat_with_epsilon (shown_step (test), HV_SECONDS (105), HV_SECONDS (10));

  int32_t pressed_at = shown_step (test);

  hv_test_input (test, "mousemove_relative -- -60 0");
  hv_test_input (test, "mouseup 1");
  g_assert_cmpint (shown_step (test), <, pressed_at - HV_SECONDS (10));
}

static void
test_chart_click (HvTestWindow *test)
{
  GtkWidget *chart = hv_test_find_type (test->window, HV_TYPE_CHART_VIEW);

  hv_test_point_at (test, chart, 0.3, 0.6);
  hv_test_input (test, "click 1");
  g_assert_cmpfloat_with_epsilon (shown_step (test), HV_SECONDS (100), HV_SECONDS (25));
}

static void
test_side_view (HvTestWindow *test)
{
  HvChartView *chart = HV_CHART_VIEW (hv_test_find_type (test->window, HV_TYPE_CHART_VIEW));
  g_autofree char *both = hv_line_chart_describe (hv_chart_view_get_chart (chart), 0);

  hv_test_activate (test->window, "win.viewer::defender");

  g_autofree char *one = hv_line_chart_describe (hv_chart_view_get_chart (chart), 0);

  g_assert_cmpstr (both, ==, "Ember: 100%; Granite: 100%");
  g_assert_cmpstr (one, ==, "Granite: 100%");
  g_assert_true (hv_test_shows (test->window, "Granite’s View"));
}

static void
test_seed (HvTestWindow *test)
{
  const char *field = "The same seed replays the same battle";

  hv_test_input (test, "key l");
  hv_test_fill (test, field, "2147483646");
  hv_test_input (test, "key Return");
  g_assert_cmpint (general (test)->seed, ==, 2147483646);
  g_assert_cmpint (shown_step (test), ==, 0);

  hv_test_fill (test, field, "2147483647");
  hv_test_input (test, "key Tab");
  g_assert_cmpint (general (test)->seed, ==, 2147483646);
  g_assert_true (hv_test_shows (test->window, "Seed is 2147483647"));

  hv_test_click (test, "New Seed");
  g_assert_cmpint (general (test)->seed, !=, 2147483646);
}

static void
test_weather (HvTestWindow *test)
{
  int32_t seed = general (test)->seed;

  hv_test_input (test, "key space");
  gtk_drop_down_set_selected (
      GTK_DROP_DOWN (hv_test_find (test->window, "Weather. Changing it restarts the battle.")),
      HV_FOG);
  hv_test_settle (test);
  g_assert_cmpint (general (test)->weather, ==, HV_FOG);
  g_assert_cmpint (general (test)->seed, ==, seed);
  g_assert_cmpint (shown_step (test), ==, 0);
  g_assert_false (hv_session_get_playing (test->session));
}

int
main (int argc, char **argv)
{
  hv_test_init (&argc, &argv);
  hv_test_add ("/app/playback/every-speed-gives-the-engines-hash-at-every-step", test_same_hashes);
  hv_test_add ("/app/playback/the-buttons-play-pause-step-and-jump", test_buttons);
  hv_test_add ("/app/playback/the-keys-do-the-same", test_keys);
  hv_test_add ("/app/playback/the-timeline-drags-both-ways", test_timeline);
  hv_test_add ("/app/playback/a-click-on-a-chart-goes-there", test_chart_click);
  hv_test_add ("/app/playback/a-sides-view-charts-that-side-alone", test_side_view);
  hv_test_add ("/app/playback/a-seed-is-taken-or-refused-with-its-reason", test_seed);
  hv_test_add ("/app/playback/weather-restarts-the-same-seed-paused", test_weather);
  return g_test_run ();
}
