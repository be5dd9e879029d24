/* The parameter editor. */
#include "harness.h"

#define SEARCH "GtkSearchEntry"
#define TANKS HV_KEY (side[HV_ATTACKER].tanks)

static const HvParams *
applied (HvTestWindow *test)
{
  return hv_scenario_get_params (hv_session_get_moment (test->session)->scenario);
}

static const char *
text_of (HvTestWindow *test, const char *key)
{
  return gtk_editable_get_text (
      GTK_EDITABLE (hv_test_find_type (hv_test_find (test->window, key), GTK_TYPE_TEXT)));
}

static GtkWidget *
editor (HvTestWindow *test)
{
  return hv_layout_get_content (hv_window_get_layout (test->window), "parameters");
}

static void
test_every_key (HvTestWindow *test)
{
  char name[HV_KEY_NAME_SIZE];

  for (HvKey key = 0; key < HV_PARAM_KEY_COUNT; key++)
    g_assert_nonnull (hv_test_find (editor (test), hv_key_name (key, name)));

  for (HvUnitType type = 0; type < HV_UNIT_TYPE_COUNT; type++)
    {
      g_autofree char *query = g_strconcat ("units.", hv_unit_types[type].name.key, NULL);

      gtk_editable_set_text (GTK_EDITABLE (hv_test_find (editor (test), SEARCH)), query);
      for (int stat = 0; stat < HV_STAT_COUNT; stat++)
        {
          hv_key_name (hv_key_for_stat (HV_DEFENDER, type, stat), name);
          g_assert_cmpint (hv_test_find (editor (test), name) != NULL, ==,
                           hv_stat_applies (type, stat));
        }
    }
  g_assert_false (hv_draft_can_undo (test->bench->draft));
}

static void
test_cancel_and_defaults (HvTestWindow *test)
{
  hv_test_fill (test, "attacker.tanks", "12");
  hv_test_input (test, "key ctrl+Return");
  g_assert_cmpint (applied (test)->side[HV_ATTACKER].tanks, ==, 12);

  hv_test_input (test, "key Up");
  g_assert_cmpstr (text_of (test, "attacker.tanks"), ==, "13");
  g_assert_true (hv_test_shows (test->window, "1 change is not applied yet"));
  hv_test_input (test, "key ctrl+z");
  g_assert_cmpstr (text_of (test, "attacker.tanks"), ==, "12");
  hv_test_input (test, "key ctrl+shift+z");
  g_assert_cmpstr (text_of (test, "attacker.tanks"), ==, "13");
  hv_test_click (test, "Cancel");
  g_assert_cmpstr (text_of (test, "attacker.tanks"), ==, "12");

  hv_test_click (test, "Defaults");
  g_assert_cmpstr (text_of (test, "attacker.tanks"), ==, "8");
  g_assert_cmpint (applied (test)->side[HV_ATTACKER].tanks, ==, 12);
  hv_test_click (test, "Undo");
  g_assert_cmpstr (text_of (test, "attacker.tanks"), ==, "12");
  hv_test_click (test, "Redo");
  g_assert_cmpstr (text_of (test, "attacker.tanks"), ==, "8");
}

static void
test_bad_value (HvTestWindow *test)
{
  hv_test_fill (test, "general.damage", "1,5");
  hv_test_fill (test, "attacker.tanks", "17");
  hv_test_input (test, "key Tab ctrl+Return");
  g_assert_true (hv_test_shows (test->window, "Tanks (Ember) is 17"));
  g_assert_cmpstr (text_of (test, "attacker.tanks"), ==, "17");
  g_assert_cmpint (hv_draft_get (test->bench->draft, TANKS), ==, 8);
  g_assert_cmpint (applied (test)->general.damage, ==, 100);

  hv_test_fill (test, "attacker.tanks", "16");
  hv_test_click (test, "Apply & Restart");
  g_assert_cmpint (applied (test)->side[HV_ATTACKER].tanks, ==, 16);
  g_assert_cmpint (applied (test)->general.damage, ==, 150);
}

static void
test_search_and_reset (HvTestWindow *test)
{
  const char *reset = "Reset “Weapon range” to Its Default";

  hv_test_fill (test, SEARCH, "tank weapon range");
  g_assert_null (hv_test_find (editor (test), "attacker.tanks"));
  g_assert_null (hv_test_find (editor (test), reset));
  g_assert_false (hv_session_get_playing (test->session));

  hv_test_fill (test, "defender.units.tank.range", "123.5");
  hv_test_click (test, "Apply & Restart");
  g_assert_cmpint (applied (test)->side_units[HV_DEFENDER].types[HV_TANK].range, ==, 123500);
  g_assert_cmpint (applied (test)->side_units[HV_ATTACKER].types[HV_TANK].range, ==, HV_UNSET);

  hv_test_click (test, reset);
  hv_test_click (test, "Apply & Restart");
  g_assert_cmpint (applied (test)->side_units[HV_DEFENDER].types[HV_TANK].range, ==, HV_UNSET);

  hv_test_fill (test, SEARCH, "zeppelin");
  g_assert_true (hv_test_shows (test->window, "No Parameters Found"));
}

static void
test_swap_sides (HvTestWindow *test)
{
  hv_test_fill (test, "attacker.rail_reserve", "10000");
  g_assert_nonnull (hv_test_find (hv_test_find (editor (test), "resources"), "11000"));

  hv_test_activate (editor (test), "editor.swap-sides");
  hv_test_activate (editor (test), "editor.only-changed");
  g_assert_cmpstr (text_of (test, "defender.rail_reserve"), ==, "10000");
  g_assert_null (hv_test_find (editor (test), "attacker.bridge_kits"));
}

static void
test_scrolling (HvTestWindow *test)
{
  hv_test_point_at (test, hv_test_find (editor (test), "general.start_hour"), 0.3, 0.5);
  hv_test_input (test, "click 5");
  g_assert_cmpint (hv_draft_count_pending (test->bench->draft), ==, 0);
}

int
main (int argc, char **argv)
{
  hv_test_init (&argc, &argv);
  hv_test_start_with_panel ("parameters");
  hv_test_add ("/app/editor/every-parameter-and-statistic-has-a-field", test_every_key);
  hv_test_add ("/app/editor/cancel-defaults-and-undo-apply-nothing", test_cancel_and_defaults);
  hv_test_add ("/app/editor/a-bad-value-is-named-and-blocks-applying", test_bad_value);
  hv_test_add ("/app/editor/a-statistic-is-found-changed-and-reset", test_search_and_reset);
  hv_test_add ("/app/editor/swapped-sides-show-among-the-changes", test_swap_sides);
  hv_test_add ("/app/editor/scrolling-changes-no-value", test_scrolling);
  return g_test_run ();
}
