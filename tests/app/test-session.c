/* The session and its playback, without a window. */
#include "app/model/recorder.h"
#include "formats/shipped.h"
#include "plain-run.h"
#include "waiting.h"

static HvScenario *scenario;
static GArray *hashes;

static int32_t
settled_step (HvSession *session)
{
  HV_WAIT_UNTIL (hv_session_is_settled (session));
  return hv_session_get_moment (session)->world->step;
}

static HvSession *
start (void)
{
  HvSession *session = hv_session_new (scenario);

  g_assert_cmpint (settled_step (session), ==, 0);
  return session;
}

static int32_t
end_step (void)
{
  return (int32_t) hashes->len - 1;
}

static void
seek_and_check (HvSession *session, int32_t step)
{
  hv_session_seek (session, step);
  g_assert_cmpint (settled_step (session), ==, CLAMP (step, 0, end_step ()));
  g_assert_cmpint (hv_session_get_step (session), ==, settled_step (session));
  hv_assert_matches_plain_run (session, hashes);
}

static void
test_seeking (void)
{
  g_autoptr (HvSession) session = start ();

  for (int offset = 2; offset >= -2; offset--)
    seek_and_check (session, HV_KEYFRAME_STEPS + offset);
  for (int i = 0; i < 30; i++)
    seek_and_check (session, g_test_rand_int_range (0, end_step ()));
  for (int offset = 2; offset >= -2; offset--)
    seek_and_check (session, end_step () + offset);
  seek_and_check (session, -1);
  seek_and_check (session, G_MAXINT32);
}

static void
collect (const HvEvent *event, void *events)
{
  g_array_append_vals (events, event, 1);
}

static void
test_events (void)
{
  g_autoptr (HvSession) session = start ();
  g_autoptr (GArray) expected = g_array_new (FALSE, FALSE, sizeof (HvEvent));
  HvBattle *battle = hv_battle_new (hv_scenario_get_setup (scenario), 0);
  int32_t step = end_step () / 2;
  guint count;

  hv_battle_set_sink (battle, collect, expected);
  hv_battle_advance (battle, step);
  hv_battle_free (battle);

  seek_and_check (session, step / 2);
  seek_and_check (session, 7);
  seek_and_check (session, end_step ());
  seek_and_check (session, step);

  const HvEvent *events = hv_session_get_events (session, &count);

  g_assert_cmpuint (count, >, 0);
  g_assert_cmpuint (count, ==, expected->len);
  for (guint i = 0; i < count; i++)
    {
      g_assert_cmpint (events[i].step, ==, g_array_index (expected, HvEvent, i).step);
      g_assert_cmpint (events[i].kind, ==, g_array_index (expected, HvEvent, i).kind);
      g_assert_cmpint (events[i].unit, ==, g_array_index (expected, HvEvent, i).unit);
    }
  g_assert_cmpint (hv_session_get_history (session)->samples->len, ==,
                   1 + (end_step () + HV_STEPS_PER_SECOND - 1) / HV_STEPS_PER_SECOND);
}

static void
test_clock (void)
{
  for (int speed = 1; speed <= HV_MAX_SPEED; speed *= 2)
    {
      g_autoptr (HvSession) session = start ();

      hv_session_set_speed (session, speed);
      hv_session_advance_clock (session, 0.125);
      g_assert_cmpint (settled_step (session), ==, 0);

      hv_session_set_playing (session, TRUE);
      for (int frame = 0; frame < 8; frame++)
        {
          hv_session_advance_clock (session, 0.125);
          settled_step (session);
        }
      g_assert_cmpint (settled_step (session), ==, HV_SECONDS (speed));

      hv_session_advance_clock (session, 3600);
      g_assert_cmpint (settled_step (session), ==, HV_SECONDS (speed) + HV_CATCH_UP_STEPS * speed);
      hv_assert_matches_plain_run (session, hashes);
    }
}

static void
test_between_steps (void)
{
  g_autoptr (HvSession) session = start ();

  hv_session_set_playing (session, TRUE);
  hv_session_advance_clock (session, 2.25 / HV_STEPS_PER_SECOND);
  g_assert_cmpint (settled_step (session), ==, 3);
  g_assert_cmpfloat_with_epsilon (hv_session_get_moment (session)->fraction, 0.25, 1e-9);

  hv_session_set_playing (session, FALSE);
  g_assert_cmpint (settled_step (session), ==, 3);
  g_assert_cmpfloat (hv_session_get_moment (session)->fraction, ==, 1);
}

static void
test_ending (void)
{
  g_autoptr (HvSession) session = start ();

  seek_and_check (session, end_step () - 2);
  hv_session_set_playing (session, TRUE);
  hv_session_advance_clock (session, 1);
  g_assert_cmpint (settled_step (session), ==, end_step ());
  g_assert_false (hv_session_get_playing (session));

  hv_session_set_playing (session, TRUE);
  g_assert_cmpint (settled_step (session), ==, 0);
  g_assert_true (hv_session_get_playing (session));
}

static void
test_change_during_work (void)
{
  g_autoptr (HvSession) session = start ();

  hv_session_set_selected (session, 1);
  hv_session_seek (session, end_step ());
  hv_session_set_value (session, HV_KEY (general.seed), 99);
  g_assert_cmpint (settled_step (session), ==, 0);
  hv_test_idle_for (100);
  g_assert_cmpint (hv_session_get_moment (session)->world->seed, ==, 99);
  g_assert_cmpint (hv_history_last_step (hv_session_get_history (session)), ==, 0);
  g_assert_cmpint (hv_session_get_selected (session), ==, HV_NONE);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  scenario = hv_scenario_with_value (hv_shipped_scenario (HV_DEFAULT_SCENARIO),
                                     HV_KEY (general.duration), 180);
  hashes = hv_plain_run_hashes (scenario);

  g_test_add_func ("/app/session/seeking-gives-the-state-that-playing-would", test_seeking);
  g_test_add_func ("/app/session/events-are-recorded-once-however-one-seeks", test_events);
  g_test_add_func ("/app/session/the-clock-keeps-its-speed-and-caps-a-stall", test_clock);
  g_test_add_func ("/app/session/a-pause-lands-on-a-whole-step", test_between_steps);
  g_test_add_func ("/app/session/it-stops-at-the-end-and-plays-again-from-the-start", test_ending);
  g_test_add_func ("/app/session/a-new-scenario-drops-the-old-ones-work", test_change_during_work);
  return g_test_run ();
}
