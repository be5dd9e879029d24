/* The forces, objective and inspector panels, and the result card. */
#include "../briefing/every-rule.h"
#include "briefing/briefing.h"
#include "briefing/landmarks.h"
#include "harness.h"

static GtkWidget *
panel (HvTestWindow *test, const char *id)
{
  return hv_layout_get_content (hv_window_get_layout (test->window), id);
}

static HvOutlook
outlook_of (HvTestWindow *test)
{
  HvOutlook outlook;

  hv_test_settle (test);
  g_assert_true (hv_session_get_outlook (test->session, &outlook));
  return outlook;
}

/* Each row is on screen with its figures, under the tooltip that explains it. */
static void
assert_shows_sheet (GtkWidget *root, HvSheet *taken)
{
  g_autoptr (HvSheet) sheet = taken;

  g_assert_cmpuint (sheet->len, >, 0);
  for (guint i = 0; i < sheet->len; i++)
    {
      GArray *rows = g_array_index (sheet, HvSection, i).rows;

      for (const HvRow *row = (HvRow *) rows->data; row < (HvRow *) rows->data + rows->len; row++)
        {
          g_assert_nonnull (hv_test_find (root, row->label));
          g_assert_nonnull (hv_test_find (root, row->help));
          g_assert_true (row->note == NULL || hv_test_shows (root, row->note));
          for (int cell = 0; cell < row->cell_count; cell++)
            g_assert_true (row->cells[cell].text[0] == '\0'
                           || hv_test_find (root, row->cells[cell].text) != NULL);
        }
    }
}

static void
test_figures (HvTestWindow *test)
{
  static const char *const steps[] = { "win.seek(3000)", "win.viewer::attacker",
                                       "win.viewer::defender", "win.seek(0)",
                                       "win.viewer::observer" };

  for (gsize i = 0; i < G_N_ELEMENTS (steps); i++)
    {
      hv_test_activate (test->window, steps[i]);

      HvOutlook outlook = outlook_of (test);

      assert_shows_sheet (panel (test, "forces"), hv_brief_forces (&outlook));
      assert_shows_sheet (panel (test, "objective"), hv_brief_objective (&outlook));
      g_assert_cmpint (hv_test_shows (panel (test, "forces"), "Unknown"), ==,
                       outlook.viewer != HV_NONE);
    }
}

static void
test_hidden_panel (HvTestWindow *test)
{
  GtkWidget *reserve = hv_test_find (panel (test, "forces"), "Rail reserve");
  GtkWidget *figure = hv_test_find_type (gtk_widget_get_next_sibling (reserve), GTK_TYPE_LABEL);
  g_autofree char *before = g_strdup (gtk_label_get_text (GTK_LABEL (figure)));

  hv_test_activate (test->window, "win.show-panel::parameters");
  hv_test_activate (test->window, "win.seek(3000)");
  hv_test_settle (test);
  g_assert_cmpstr (gtk_label_get_text (GTK_LABEL (figure)), ==, before);
  hv_test_input (test, "key ctrl+5");
  g_assert_cmpstr (gtk_label_get_text (GTK_LABEL (figure)), !=, before);
}

static int32_t
first_slot (HvTestWindow *test, HvSide side, HvUnitType type)
{
  const HvWorld *world = outlook_of (test).world;
  int32_t slot = 0;

  while (world->units[slot].id != hv_unit_id (side, type, 0, 0))
    slot++;
  return slot;
}

static void
test_selection (HvTestWindow *test)
{
  int32_t slot = first_slot (test, HV_DEFENDER, HV_HEADQUARTERS);

  g_assert_false (gtk_widget_get_mapped (panel (test, "inspector")));
  hv_session_set_selected (test->session, slot);

  HvOutlook outlook = outlook_of (test);

  assert_shows_sheet (panel (test, "inspector"), hv_brief_unit (&outlook, slot));
  g_assert_true (hv_test_shows (panel (test, "inspector"), "Granite Headquarters"));

  hv_test_click (test, "Follow This Unit");
  g_assert_true (hv_viewpoint_get_following (test->bench->viewpoint));

  hv_test_activate (test->window, "win.viewer::attacker");
  hv_test_settle (test);
  g_assert_true (hv_test_shows (panel (test, "inspector"), "not in this side’s sight"));
  g_assert_false (hv_test_shows (panel (test, "inspector"), "Headquarters"));
  g_assert_null (hv_test_find (panel (test, "inspector"), "Health"));
}

static void
open_unit_list (HvTestWindow *test)
{
  hv_test_input (test, "key ctrl+7");
  hv_test_input (test, "key Return");
  HV_WAIT_UNTIL (hv_test_find_type (panel (test, "inspector"), GTK_TYPE_LIST_BOX) != NULL);
}

static void
test_unit_list (HvTestWindow *test)
{
  open_unit_list (test);
  hv_test_input (test, "type --delay 0 -- 'gra tank 2'");
  hv_test_input (test, "key Return");
  g_assert_cmpint (hv_session_get_selected (test->session), ==,
                   first_slot (test, HV_DEFENDER, HV_TANK) + 1);
  g_assert_true (hv_test_shows (panel (test, "inspector"), "Granite Tank 2"));

  hv_test_activate (test->window, "win.viewer::attacker");
  open_unit_list (test);
  g_assert_true (hv_test_shows (panel (test, "inspector"), "Ember Headquarters"));
  g_assert_false (hv_test_shows (panel (test, "inspector"), "Granite Headquarters"));
  hv_test_input (test, "key Down Down Return");
  g_assert_cmpint (hv_session_get_selected (test->session), ==,
                   first_slot (test, HV_ATTACKER, HV_INFANTRY) + 1);
}

static void
test_result (HvTestWindow *test)
{
  GtkWidget *battlefield = panel (test, "battlefield");

  g_assert_null (hv_test_find (battlefield, "Keep Viewing"));
  hv_test_click (test, "Jump to End");
  for (int viewer = HV_NONE; viewer < HV_SIDE_COUNT; viewer++)
    {
      hv_session_set_viewer (test->session, viewer);

      HvOutlook outlook = outlook_of (test);
      g_autofree char *reason = hv_verdict_explain (&outlook);

      g_assert_true (hv_test_shows (battlefield, reason));
      g_assert_true (hv_test_shows (battlefield, hv_verdict_winner (outlook.world) == HV_ATTACKER
                                                     ? "Ember Wins"
                                                     : "Granite Wins"));
      assert_shows_sheet (battlefield, hv_brief_result (&outlook));
    }
}

static void
test_result_buttons (HvTestWindow *test)
{
  hv_test_click (test, "Jump to End");

  int32_t end = hv_session_get_step (test->session);

  hv_test_click (test, "Keep Viewing");
  g_assert_null (hv_test_find (test->window, "Run Again"));
  g_assert_false (hv_session_get_playing (test->session));
  g_assert_cmpint (hv_session_get_step (test->session), ==, end);

  hv_test_click (test, "Show Result");
  g_assert_nonnull (hv_test_find (test->window, "Run Again"));
  hv_test_input (test, "key Escape");
  g_assert_null (hv_test_find (test->window, "Run Again"));

  hv_test_input (test, "key comma");
  g_assert_null (hv_test_find (test->window, "Show Result"));
  hv_test_input (test, "key period");
  hv_test_click (test, "Run Again");
  HV_WAIT_UNTIL (hv_test_find (test->window, "Run Again") == NULL);
  g_assert_true (hv_session_get_playing (test->session));
  g_assert_cmpint (hv_session_get_step (test->session), <, end);
}

static void
test_inner_buttons (HvTestWindow *test)
{
  GtkWidget *weather = hv_test_find_type (test->window, GTK_TYPE_DROP_DOWN);
  GtkWidget *edge = hv_test_find (test->window, "Left Panels");

  gtk_test_accessible_assert_relation (hv_test_find_type (weather, GTK_TYPE_BUTTON),
                                       GTK_ACCESSIBLE_RELATION_LABELLED_BY, weather, NULL);
  gtk_test_accessible_assert_property (hv_test_find_type (edge, GTK_TYPE_BUTTON),
                                       GTK_ACCESSIBLE_PROPERTY_LABEL, "Left Panels");
}

static void
test_pointer_passes (HvTestWindow *test)
{
  hv_test_click (test, "Jump to End");
  hv_test_click (test, "Whose Knowledge Is Shown");
  HV_WAIT_UNTIL (hv_test_shows (test->window, "Ember’s View"));
  hv_test_input (test, "key Escape");
}

static void
test_places (HvTestWindow *test)
{
  g_autoptr (HvScenario) scenario = new_scenario_of_every_rule ();

  hv_test_activate (test->window, "win.show-panel::inspector");
  hv_test_settle (test);
  g_assert_null (hv_test_find (panel (test, "inspector"), "Inspect a Place"));
  hv_session_set_scenario (test->session, scenario);

  HvOutlook outlook = outlook_of (test);
  g_autoptr (GArray) regions = hv_landmarks_list (&outlook, HV_LANDMARK_REGION);
  const HvLandmark *first = &g_array_index (regions, HvLandmark, 0);

  hv_test_click (test, "Inspect a Place");
  HV_WAIT_UNTIL (hv_test_shows (panel (test, "inspector"), "Regions"));
  hv_test_input (test, "key Return");
  HV_WAIT_UNTIL (hv_test_shows (panel (test, "inspector"), first->title));
  hv_test_input (test, "key Down Return");
  HV_WAIT_UNTIL (hv_test_shows (panel (test, "inspector"), "Granite’s plan"));
  assert_shows_sheet (panel (test, "inspector"), hv_brief_ground (&outlook, first->at));

  hv_session_set_selected (test->session, 0);
  outlook = outlook_of (test);
  assert_shows_sheet (panel (test, "inspector"), hv_brief_unit (&outlook, 0));
  g_assert_false (hv_test_shows (panel (test, "inspector"), "Granite’s plan"));
}

int
main (int argc, char **argv)
{
  g_setenv ("GTK_A11Y", "test", TRUE);
  hv_test_init (&argc, &argv);
  hv_test_add ("/app/panels/figures-follow-the-moment-and-the-viewer", test_figures);
  hv_test_add ("/app/panels/a-hidden-panel-rests-and-catches-up-when-shown", test_hidden_panel);
  hv_test_add ("/app/panels/a-selected-unit-is-inspected-while-it-is-seen", test_selection);
  hv_test_add ("/app/panels/a-place-is-inspected-until-a-unit-is-selected", test_places);
  hv_test_add ("/app/panels/the-keyboard-reaches-every-unit-in-sight", test_unit_list);
  hv_test_add ("/app/panels/the-result-tells-each-viewer-who-won-and-why", test_result);
  hv_test_add ("/app/panels/the-result-goes-away-comes-back-and-runs-again", test_result_buttons);
  hv_test_add ("/app/panels/controls-beside-the-result-still-work", test_pointer_passes);
  hv_test_add ("/app/panels/buttons-inside-library-widgets-have-names", test_inner_buttons);
  return g_test_run ();
}
