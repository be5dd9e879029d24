/* The map editor, by mouse and keyboard. */
#include "app/plan/view.h"
#include "chart/region-marks.h"
#include "formats/map-file.h"
#include "formats/shipped.h"
#include "harness.h"
#include "helpers/helpers.h"

#define BUNKER(index) ((HvFeature){ HV_FEATURE_POST, HV_DEFENDER, HV_POSTS_BUNKERS, index })

static const HvMapSpec *
spec_of (HvScenario *scenario)
{
  return hv_shared_map_get_spec (hv_scenario_get_map (scenario));
}

static const HvMapSpec *
applied (HvTestWindow *test)
{
  return spec_of (hv_session_get_scenario (test->session));
}

static gboolean
is_near (const HvMapSpec *spec, HvFeature feature, int x, int y)
{
  return hv_within (hv_feature_get_place (spec, feature),
                    (HvPoint){ HV_MAP_UNITS (x), HV_MAP_UNITS (y) }, HV_MAP_UNITS (2));
}

static HvPlanView *
open_editor (HvTestWindow *test)
{
  hv_test_input (test, "key ctrl+m");
  HV_WAIT_UNTIL (hv_test_shows (test->window, "Ready to play"));
  return HV_PLAN_VIEW (hv_test_find_type (test->window, HV_TYPE_PLAN_VIEW));
}

static void
point_at (HvTestWindow *test, int east, int north)
{
  hv_test_settle (test);

  HvPlanView *view = HV_PLAN_VIEW (hv_test_find_type (test->window, HV_TYPE_PLAN_VIEW));
  HvMapWindow window = hv_plan_view_get_window (view);
  double x, y;

  hv_map_window_place (&window, (HvPoint){ HV_MAP_UNITS (east), HV_MAP_UNITS (north) }, &x, &y);
  hv_test_point_at (test, view, x / window.size.width, y / window.size.height);
}

static void
drag (HvTestWindow *test, int from_x, int from_y, int to_x, int to_y)
{
  point_at (test, from_x, from_y);
  hv_test_input (test, "mousedown 1");
  point_at (test, to_x, to_y);
  hv_test_input (test, "mouseup 1");
}

static gboolean
preview_has_bunker_at (HvTestWindow *test, HvPoint at)
{
  HvFrame frame;

  if (!hv_battle_view_get_frame (hv_test_view (test), &frame))
    return FALSE;
  for (int32_t slot = 0; slot < frame.current->unit_count; slot++)
    if (frame.current->units[slot].type == HV_BUNKER
        && hv_point_equal (frame.current->units[slot].at, at))
      return TRUE;
  return FALSE;
}

static void
test_move_save_and_compare (HvTestWindow *test)
{
  open_editor (test);
  drag (test, 236, 243, 290, 262);
  g_assert_true (is_near (applied (test), BUNKER (1), 290, 262));

  const HvPoint moved = hv_feature_get_place (applied (test), BUNKER (1));

  HV_WAIT_UNTIL (preview_has_bunker_at (test, moved));
  hv_test_input (test, "key ctrl+z");
  g_assert_true (is_near (applied (test), BUNKER (1), 236, 243));
  g_assert_false (hv_document_is_modified (test->bench->document));
  hv_test_click (test, "Redo");
  g_assert_true (is_near (applied (test), BUNKER (1), 290, 262));

  hv_test_input (test, "key ctrl+s");
  hv_test_choose_file (test, "hill.scenario.json");
  HV_WAIT_UNTIL (!hv_document_is_modified (test->bench->document));
  hv_test_activate (test->window, "win.open-shipped::default");
  g_assert_true (is_near (applied (test), BUNKER (1), 236, 243));
  hv_test_click (test, "Open");
  hv_test_choose_file (test, "hill.scenario.json");
  HV_WAIT_UNTIL (hv_point_equal (hv_feature_get_place (applied (test), BUNKER (1)), moved));

  hv_test_click (test, "Compare as B…");
  HV_WAIT_UNTIL (hv_test_shows (test->window, "Granite bunker 2 moved from (236, 243)"));
  g_assert_null (hv_document_get_file (test->bench->document));
  hv_test_fill (test, "compare-pairs", "3");
  hv_test_input (test, "key ctrl+Return");

  HvStudyItem *item = hv_studies_get_current (test->bench->studies);

  HV_WAIT_UNTIL (hv_study_get_status (hv_study_item_get_study (item)) == HV_STUDY_COMPLETE);

  const HvArm *a = hv_study_get_arm (hv_study_item_get_study (item), HV_ARM_A);
  const HvArm *b = hv_study_get_arm (hv_study_item_get_study (item), HV_ARM_B);

  g_assert_true (hv_shared_map_equal (hv_scenario_get_map (hv_arm_get_scenario (a)),
                                      hv_shipped_map (HV_DEFAULT_MAP)));
  g_assert_true (is_near (spec_of (hv_arm_get_scenario (b)), BUNKER (1), 290, 262));
  g_assert_cmpfloat (hv_run_get_value (hv_arm_get_run (a, 0), HV_METRIC_duration_s), !=,
                     hv_run_get_value (hv_arm_get_run (b, 0), HV_METRIC_duration_s));
}

static int
count_lit (HvPlanView *view)
{
  cairo_surface_t *picture = hv_test_capture (view);
  int count = hv_test_count_pixels (picture, 0xe8e47c, 14);

  cairo_surface_destroy (picture);
  return count;
}

static void
test_survey (HvTestWindow *test)
{
  HvPlanView *view = open_editor (test);

  g_assert_cmpint (count_lit (view), <, 100);
  point_at (test, 236, 243);
  hv_test_input (test, "mousedown 1");
  HV_WAIT_UNTIL (hv_test_shows (test->window, "In supply"));
  HV_WAIT_UNTIL (count_lit (view) > 1000);
  g_assert_true (hv_test_shows (test->window, "Station Bridge"));

  point_at (test, 385, 250);
  HV_WAIT_UNTIL (hv_test_shows (test->window, "Out of reach"));
  g_assert_false (hv_test_shows (test->window, "Station Bridge"));
  hv_test_input (test, "key Escape mouseup 1");
  g_assert_false (hv_document_is_modified (test->bench->document));
}

static void
test_keyboard (HvTestWindow *test)
{
  const HvFeature first = { HV_FEATURE_POST, HV_ATTACKER, HV_POSTS_INFANTRY, 0 };
  const int32_t buildings = applied (test)->building_count;

  open_editor (test);
  hv_test_input (test, "key n Left Left shift+Up e");
  g_assert_cmpint (hv_property_get (HV_PROPERTY_X, applied (test), first), ==, 130);
  g_assert_cmpint (hv_property_get (HV_PROPERTY_Y, applied (test), first), ==, 119);
  g_assert_cmpint (hv_property_get (HV_PROPERTY_FACING, applied (test), first), ==, 15);

  hv_test_input (test, "key Return 9 0 Escape");
  g_assert_cmpint (hv_property_get (HV_PROPERTY_X, applied (test), first), ==, 90);

  hv_test_input (test, "key b Down Down Down Down Return");
  g_assert_cmpint (applied (test)->building_count, ==, buildings + 1);
  g_assert_true (
      is_near (applied (test), (HvFeature){ HV_FEATURE_BUILDING, .index = buildings }, 90, 99));
  hv_test_input (test, "key Delete p Return O a k Return");
  g_assert_cmpint (applied (test)->building_count, ==, buildings);
  g_assert_cmpstr (applied (test)->places[applied (test)->place_count - 1].name, ==, "Oak");
}

static void
turn_on_fortification (HvTestWindow *test)
{
  HvScenario *scenario = hv_session_get_scenario (test->session);
  HvParams params = *hv_scenario_get_params (scenario);

  params.side[HV_DEFENDER].fortification = 1;

  g_autoptr (HvScenario) fortified = hv_scenario_with_params (scenario, &params);

  hv_session_set_scenario (test->session, fortified);
}

static void
test_forts (HvTestWindow *test)
{
  const int32_t count = applied (test)->sides[HV_DEFENDER].fort_count;
  const HvFeature fort = { HV_FEATURE_FORT, HV_DEFENDER, 0, count };

  open_editor (test);
  hv_test_click (test, "Fort (K)");
  drag (test, 64, 252, 120, 254);
  g_assert_true (is_near (applied (test), fort, 62, 254));
  g_assert_cmpint (ABS (hv_property_get (HV_PROPERTY_FACING, applied (test), fort) - 90), <=, 2);
  g_assert_true (hv_test_shows (test->window, "Dormant"));
  g_assert_true (hv_test_shows (test->window, "held from Granite infantry post 5"));
  hv_test_input (test, "key Page_Up Page_Up Page_Up Page_Down");
  g_assert_cmpint (hv_property_get (HV_PROPERTY_LEVEL, applied (test), fort), ==, 5);
  hv_test_input (test, "key d Return 9 Escape");
  g_assert_cmpint (hv_property_get (HV_PROPERTY_LEVEL, applied (test), fort), ==, 9);

  turn_on_fortification (test);
  g_assert_false (hv_test_shows (test->window, "Dormant"));
  hv_test_input (test, "key Up Up");
  HV_WAIT_UNTIL (hv_test_shows (test->window, "Ready to play, with 1 warning"));
  g_assert_true (hv_test_shows (test->window, "Granite fort 10 at (62, 264) has no holder"));
  hv_test_input (test, "key Delete");
  g_assert_cmpint (applied (test)->sides[HV_DEFENDER].fort_count, ==, count);
  HV_WAIT_UNTIL (!hv_test_shows (test->window, "with 1 warning"));
  hv_test_input (test, "key ctrl+z ctrl+z");
  g_assert_true (is_near (applied (test), fort, 62, 254));
}

static void
test_entry_points (HvTestWindow *test)
{
  const HvFeature entry = { HV_FEATURE_POST, HV_ATTACKER, HV_POSTS_ENTRY, 6 };

  open_editor (test);
  hv_test_input (test, "key i");
  drag (test, 320, 60, 320, 60);
  g_assert_true (is_near (applied (test), entry, 320, 60));
  g_assert_true (hv_test_shows (test->window, "production queue sends to entry point 7"));
  hv_test_input (test, "key d");
  drag (test, 320, 60, 340, 90);
  g_assert_true (is_near (applied (test), entry, 340, 90));
  hv_test_input (test, "key Delete");
  g_assert_false (hv_feature_exists (applied (test), entry));
}

static int
count_border (HvTestWindow *test, HvPlanView *view)
{
  hv_test_settle (test);

  cairo_surface_t *picture = hv_test_capture (view);
  int count = hv_test_count_pixels (picture, HV_REGION_COLOUR, 12);

  cairo_surface_destroy (picture);
  return count;
}

static void
test_regions (HvTestWindow *test)
{
  HvPlanView *view = open_editor (test);

  g_assert_cmpint (count_border (test, view), <, 20);
  hv_test_click (test, "Show Regions (A)");
  g_assert_cmpint (count_border (test, view), >, 500);
  gtk_widget_grab_focus (GTK_WIDGET (view));
  hv_test_input (test, "key a");
  g_assert_cmpint (count_border (test, view), <, 20);
  g_assert_false (hv_document_is_modified (test->bench->document));
}

static void
expect_refusal (HvTestWindow *test, const char *reason)
{
  g_assert_true (hv_test_shows (hv_test_wait_for_dialog (ADW_TYPE_MESSAGE_DIALOG), reason));
  hv_test_answer (test, "Close");
}

static void
test_unplayable (HvTestWindow *test)
{
  g_autofree char *path = hv_test_path (test, "broken.map.json");
  g_autoptr (GFile) file = g_file_new_for_path (path);

  open_editor (test);
  drag (test, 236, 243, 246, 290);
  HV_WAIT_UNTIL (hv_test_shows (test->window, "Unplayable: 1 problem"));
  hv_test_activate (test->window, "win.save-map-as");
  hv_test_choose_file (test, "broken.map.json");
  HV_WAIT_UNTIL (hv_test_shows (test->window, "Map saved"));

  g_autoptr (HvSharedMap) saved = hv_map_load (file, NULL, NULL);
  const char *reason = g_array_index (hv_shared_map_get_problems (saved), HvProblem, 0).text;

  assert_contains (reason, "Granite bunker 2");
  g_assert_true (hv_test_shows (test->window, reason));
  hv_test_click (test, "Watch");
  expect_refusal (test, reason);

  hv_test_activate (test->window, "win.show-panel::battlefield");
  hv_test_activate (test->window, "win.jump-to-end");
  hv_test_settle (test);
  g_assert_cmpint (hv_session_get_moment (test->session)->world->step, ==, 0);
  hv_test_click (test, "Show Problems");
  hv_test_input (test, "key ctrl+z");
  hv_test_click (test, "Watch");
  HV_WAIT_UNTIL (hv_session_get_moment (test->session)->world->step > 0);

  hv_window_open (test->window, &file, 1);
  HV_WAIT_UNTIL (hv_test_shows (test->window, reason));
  hv_test_activate (test->window, "win.show-panel::batch");
  HV_WAIT_UNTIL (
      hv_test_shows (hv_layout_get_content (hv_window_get_layout (test->window), "batch"),
                     "No battle can be fought"));
  hv_test_input (test, "key ctrl+Return");
  expect_refusal (test, reason);
  g_assert_null (hv_studies_get_current (test->bench->studies));
}

static void
test_new_map_and_heights (HvTestWindow *test)
{
  g_autofree char *path = hv_test_path (test, "white.png");
  cairo_surface_t *picture = cairo_image_surface_create (CAIRO_FORMAT_RGB24, 8, 8);
  cairo_t *cr = cairo_create (picture);

  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_paint (cr);
  cairo_destroy (cr);
  cairo_surface_write_to_png (picture, path);
  cairo_surface_destroy (picture);

  hv_test_activate (test->window, "win.new-map");
  hv_test_answer (test, "Create");
  HV_WAIT_UNTIL (*applied (test)->id == '\0');
  HV_WAIT_UNTIL (hv_test_shows (test->window, "Ready to play"));

  hv_test_activate (test->window, "win.import-heights");
  hv_test_choose_file (test, "white.png");
  hv_test_answer (test, "Import");
  HV_WAIT_UNTIL (applied (test)->heights.columns == 8);
  g_assert_cmpint (applied (test)->heights.hundredths[7][7], ==, 2400);

  g_autoptr (HvScenario) before = hv_scenario_ref (hv_session_get_scenario (test->session));

  hv_test_restart (test);
  g_assert_true (hv_scenario_equal (before, hv_session_get_scenario (test->session)));
}

int
main (int argc, char **argv)
{
  hv_test_init (&argc, &argv);
  hv_test_add ("/app/map-editor/move-undo-redo-save-reopen-and-compare",
               test_move_save_and_compare);
  hv_test_add ("/app/map-editor/a-drag-shows-sight-and-supply", test_survey);
  hv_test_add ("/app/map-editor/it-works-by-keyboard", test_keyboard);
  hv_test_add ("/app/map-editor/a-fort-is-placed-levelled-warned-of-and-undone", test_forts);
  hv_test_add ("/app/map-editor/an-entry-point-is-added-moved-and-removed", test_entry_points);
  hv_test_add ("/app/map-editor/regions-are-shown-and-hidden", test_regions);
  hv_test_add ("/app/map-editor/an-unplayable-map-is-saved-but-not-fought", test_unplayable);
  hv_test_add ("/app/map-editor/a-new-map-takes-heights-and-survives-a-restart",
               test_new_map_and_heights);
  return g_test_run ();
}
