/* The toasts that undo what throws something away. */
#include "formats/shipped.h"
#include "harness.h"
#include "helpers/studies.h"

#define TANKS HV_KEY (side[HV_ATTACKER].tanks)

/* Panels have buttons of the same name. */
static GtkWidget *
find_toast (HvTestWindow *test)
{
  GType type = g_type_from_name ("AdwToastWidget");

  return type != 0 ? hv_test_find_type (test->window, type) : NULL;
}

static void
undo (HvTestWindow *test, const char *message)
{
  hv_test_settle (test);
  g_assert_true (hv_test_shows (find_toast (test), message));
  hv_test_point_at (test, hv_test_find (find_toast (test), "Undo"), 0.5, 0.5);
  hv_test_input (test, "click 1");
  HV_WAIT_UNTIL (find_toast (test) == NULL);
}

static void
test_parameters (HvTestWindow *test)
{
  HvDraft *draft = test->bench->draft;

  hv_test_input (test, "key ctrl+2");
  hv_test_click (test, "Defaults");
  g_assert_null (find_toast (test));

  hv_draft_set (draft, TANKS, 2);
  hv_test_click (test, "Defaults");
  undo (test, "Defaults filled in");
  g_assert_cmpint (hv_draft_get (draft, TANKS), ==, 2);
  hv_test_click (test, "Cancel");
  undo (test, "Changes discarded");
  g_assert_cmpint (hv_draft_get (draft, TANKS), ==, 2);

  hv_test_click (test, "Defaults");
  hv_draft_set (draft, TANKS, 3);
  HV_WAIT_UNTIL (find_toast (test) == NULL);
}

static void
test_layout (HvTestWindow *test)
{
  HvLayout *layout = hv_window_get_layout (test->window);
  PanelArea area;

  hv_layout_move (layout, "log", PANEL_AREA_TOP);
  hv_layout_close (layout, "forces");
  hv_test_activate (test->window, "win.reset-layout");
  g_assert_true (hv_layout_find (layout, "forces", &area));
  undo (test, "Layout reset");
  g_assert_false (hv_layout_find (layout, "forces", &area));
  g_assert_true (hv_layout_find (layout, "log", &area) && area == PANEL_AREA_TOP);
  g_assert_true (gtk_widget_get_mapped (hv_layout_get_content (layout, "log")));
}

static void
test_study (HvTestWindow *test)
{
  HvStudies *studies = test->bench->studies;
  g_autoptr (HvScenario) scenario = hv_scenario_with_value (
      hv_shipped_scenario (HV_DEFAULT_SCENARIO), HV_KEY (general.duration), 180);
  g_autoptr (HvStudy) batch = run_batch (scenario, 1);
  HvStudyItem *older = hv_studies_add (studies, batch, NULL);

  hv_studies_add (studies, batch, NULL);
  hv_studies_set_current (studies, older);
  hv_test_activate (test->window, "win.remove-study");
  hv_test_answer (test, "Remove");
  g_assert_null (hv_studies_get (studies, 1));
  undo (test, "Study removed");
  g_assert_true (hv_studies_get (studies, 1) == older && hv_studies_get_current (studies) == older);
  g_assert_true (hv_study_item_is_unsaved (older));

  hv_studies_extend (studies, older, 2);
  HV_WAIT_UNTIL (hv_study_count_battles (hv_study_item_get_study (older)) == 2);
}

static void
test_lines (HvTestWindow *test)
{
  hv_test_input (test, "key ctrl+1 d shift+Right shift+Right Delete");
  g_assert_false (gtk_widget_is_sensitive (hv_test_find (test->window, "Clear Lines")));
  undo (test, "Lines cleared");
  g_assert_true (gtk_widget_is_sensitive (hv_test_find (test->window, "Clear Lines")));
}

int
main (int argc, char **argv)
{
  hv_test_init (&argc, &argv);
  hv_test_add ("/app/undo/defaults-and-cancel-until-the-next-edit", test_parameters);
  hv_test_add ("/app/undo/resetting-the-layout", test_layout);
  hv_test_add ("/app/undo/removing-a-study", test_study);
  hv_test_add ("/app/undo/clearing-the-lines", test_lines);
  return g_test_run ();
}
