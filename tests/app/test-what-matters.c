/* The Rank, Sweep and Sensitivity panels, and the marks of their results. */
#include "harness.h"

#include "app/results/chart-area.h"
#include "app/results/exhibit-view.h"
#include "app/results/run-list.h"
#include "helpers/helpers.h"
#include "study/ranking.h"
#include "study/sweep.h"

#define TANKS HV_KEY (side[HV_DEFENDER].tanks)

static GtkWidget *
panel_of (HvTestWindow *test, const char *id)
{
  return hv_layout_get_content (hv_window_get_layout (test->window), id);
}

static void
open_panel (HvTestWindow *test, const char *id)
{
  g_autofree char *action = g_strconcat ("win.show-panel::", id, NULL);

  hv_session_set_value (test->session, HV_KEY (general.duration), 180);
  hv_test_activate (test->window, action);
  hv_test_settle (test);
}

static void
pick_key (HvTestWindow *test, const char *button, const char *search)
{
  hv_test_click (test, button);
  hv_test_input (test, "type %s", search);
  hv_test_input (test, "key Return");

  /* GTK drops a click where a popover has just been if the pointer gets there in one leap. */
  for (int step = 1; step <= 3; step++)
    hv_test_point_at (test, hv_test_find (test->window, button), step / 4.0, 0.5);
}

/* By the keyboard, from wherever in the panel the focus is. */
static HvStudy *
run_to_end (HvTestWindow *test)
{
  HvStudies *studies = test->bench->studies;

  hv_test_input (test, "key ctrl+Return");
  HV_WAIT_UNTIL (hv_studies_get_current (studies) != NULL);
  HV_WAIT_UNTIL (hv_study_item_get_state (hv_studies_get_current (studies)) == HV_ITEM_AT_REST);
  HV_WAIT_UNTIL (hv_reading_is_settled (test->bench->reading));
  hv_test_settle (test);
  return hv_study_item_get_study (hv_studies_get_current (studies));
}

/* Presses a mark of any arm but the first, and returns the first run behind it. */
static HvRunRef
press_mark (HvTestWindow *test)
{
  GtkWidget *chart = hv_test_find_type (panel_of (test, "results"), HV_TYPE_CHART_AREA);
  HvExhibit *exhibit = hv_exhibit_view_get_exhibit (
      HV_EXHIBIT_VIEW (gtk_widget_get_ancestor (chart, HV_TYPE_EXHIBIT_VIEW)));

  for (int row = 1; row < 40; row++)
    for (int column = 1; column < 40; column++)
      {
        double across = column / 40.0, down = row / 40.0;
        int spot =
            hv_chart_area_find_spot (HV_CHART_AREA (chart), across * gtk_widget_get_width (chart),
                                     down * gtk_widget_get_height (chart));
        g_autoptr (GArray) runs = spot != HV_NONE ? hv_exhibit_find_runs (exhibit, spot) : NULL;

        if (runs == NULL || runs->len == 0 || g_array_index (runs, HvRunRef, 0).arm == 0)
          continue;
        hv_test_point_at (test, chart, across + 0.005, down + 0.005);
        hv_test_input (test, "click 1");
        HV_WAIT_UNTIL (hv_test_find (test->window, "Replay Run") != NULL);
        return g_array_index (runs, HvRunRef, 0);
      }
  g_assert_not_reached ();
}

static void
assert_marks_open (HvTestWindow *test, const HvStudy *study)
{
  HvRunRef ref = press_mark (test);
  const HvArm *arm = hv_study_get_arm (study, ref.arm);
  g_autoptr (HvScenario) battle = hv_arm_new_replay (arm, ref.run);
  GtkWidget *in_list = hv_test_find (test->window, "Replay Run");

  hv_test_activate (in_list, "runs.use-as-b");

  g_autoptr (HvScenario) b = hv_scenario_b_dup (test->bench->b);

  g_assert_true (hv_scenario_fights_alike (b, hv_arm_get_scenario (arm)));
  hv_test_activate (test->window, "win.show-panel::results");
  hv_test_click (test, "Replay Run");
  HV_WAIT_UNTIL (hv_session_is_replaying (test->session));
  g_assert_true (hv_scenario_fights_alike (hv_session_get_shown (test->session), battle));
  hv_test_activate (in_list, "runs.open");
  HV_WAIT_UNTIL (hv_scenario_fights_alike (hv_session_get_scenario (test->session), battle));
}

static void
test_rank (HvTestWindow *test)
{
  g_settings_set_int (test->settings, "rank-runs", 2);
  open_panel (test, "rank");
  hv_test_click (test, "Add Variant");
  hv_test_input (test, "type <Armour>");
  pick_key (test, "Add a Change", "defender.tanks");
  hv_test_input (test, "key ctrl+a type 99");
  g_assert_true (hv_test_shows (panel_of (test, "rank"), "is 99; it must be"));
  hv_test_input (test, "key ctrl+a type 1");
  hv_test_click (test, "Duplicate Variant");
  hv_test_input (test, "key End BackSpace");
  g_assert_true (hv_test_shows (panel_of (test, "rank"), "variants are named “<Armour>”"));
  hv_test_input (test, "type too");

  HvStudy *study = run_to_end (test);
  const HvArm *copy = hv_study_get_arm (study, 2);

  g_assert_cmpuint (hv_study_count_battles (study), ==, 6);
  g_assert_cmpstr (hv_arm_get_name (copy), ==, "<Armour> too");
  g_assert_cmpint (hv_params_get (hv_scenario_get_params (hv_arm_get_scenario (copy)), TANKS), ==,
                   1);
  hv_test_click (test, "Reverse the Order");
  HV_WAIT_UNTIL (hv_test_shows (test->window, "For the defender"));
  hv_test_settle (test);
  assert_marks_open (test, study);
}

static void
test_variants_are_kept (HvTestWindow *test)
{
  g_autofree char *path = hv_test_path (test, "bad.csv");

  open_panel (test, "rank");
  hv_test_click (test, "Start from an Example");
  hv_test_click (test, "Save Variants…");
  hv_test_choose_file (test, "v.csv");
  HV_WAIT_UNTIL (hv_test_shows (test->window, "Saved “v.csv”"));
  hv_test_restart (test);
  open_panel (test, "rank");
  hv_test_click (test, "Four more squads");
  hv_test_click (test, "Remove Variant");
  g_assert_false (hv_test_shows (panel_of (test, "rank"), "Four more squads"));
  hv_test_idle_for (500);
  hv_test_click (test, "Undo");
  g_assert_true (hv_test_shows (panel_of (test, "rank"), "Four more squads"));

  hv_test_click (test, "Remove All Variants");
  hv_test_click (test, "Load Variants…");
  hv_test_choose_file (test, "v.csv");
  HV_WAIT_UNTIL (hv_test_shows (panel_of (test, "rank"), "Earlier reserves"));

  write_file (path, "name,attacker.tanks\na,40\n");
  hv_test_click (test, "Load Variants…");
  hv_test_choose_file (test, "bad.csv");
  g_assert_true (hv_test_shows (hv_test_wait_for_dialog (ADW_TYPE_MESSAGE_DIALOG),
                                "bad.csv:2: attacker.tanks is 40"));
  g_assert_true (hv_test_shows (panel_of (test, "rank"), "Earlier reserves"));
}

static void
test_sweep (HvTestWindow *test)
{
  g_settings_set_int (test->settings, "sweep-runs", 2);
  open_panel (test, "sweep");
  pick_key (test, "Add a Key", "defender.tanks");
  hv_test_click (test, "List the Values");
  hv_test_input (test, "key Tab Tab type 1,40");
  g_assert_true (hv_test_shows (panel_of (test, "sweep"), "is 40; it must be"));
  hv_test_input (test, "key BackSpace");

  HvStudy *study = run_to_end (test);

  g_assert_cmpuint (hv_study_count_battles (study), ==, 4);
  g_assert_cmpint (hv_sweep_get_value (study, 1, 0), ==, 4);
  assert_marks_open (test, study);
}

static void
test_strategies (HvTestWindow *test)
{
  open_panel (test, "sweep");
  hv_test_click (test, "Strategy Table");
  hv_test_restart (test);
  open_panel (test, "sweep");
  HV_WAIT_UNTIL (hv_test_shows (panel_of (test, "sweep"), "2500 battles")
                 || hv_test_shows (panel_of (test, "sweep"), "2,500 battles"));
  g_assert_true (hv_test_shows (panel_of (test, "sweep"), "best replies"));
}

static void
test_sensitivity (HvTestWindow *test)
{
  g_settings_set_int (test->settings, "sensitivity-runs", 2);
  open_panel (test, "sensitivity");

  /* The keys of rules that are off start unticked, so the first click ticks them too. */
  hv_test_click (test, "All keys");
  g_assert_false (hv_test_shows (panel_of (test, "sensitivity"), "Tick at least one key."));
  hv_test_click (test, "All keys");
  g_assert_true (hv_test_shows (panel_of (test, "sensitivity"), "Tick at least one key."));
  hv_test_click (test, "Show the Keys of “Conditions”");
  hv_test_click (test, "Weather");

  HvStudy *study = run_to_end (test);

  g_assert_cmpint (hv_sweep_get_design (study)->method, ==, HV_SWEEP_TORNADO);
  g_assert_cmpuint (hv_study_count_arms (study), ==, HV_WEATHER_COUNT);
  assert_marks_open (test, study);
}

int
main (int argc, char **argv)
{
  hv_test_init (&argc, &argv);
  hv_test_add ("/app/what-matters/typed-variants-are-ranked", test_rank);
  hv_test_add ("/app/what-matters/variants-are-kept-saved-and-loaded", test_variants_are_kept);
  hv_test_add ("/app/what-matters/a-listed-key-is-swept", test_sweep);
  hv_test_add ("/app/what-matters/the-strategy-table-is-one-press", test_strategies);
  hv_test_add ("/app/what-matters/ticked-keys-make-a-tornado", test_sensitivity);
  return g_test_run ();
}
