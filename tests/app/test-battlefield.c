/* The battlefield view and its camera. */
#include "app/battlefield/view.h"
#include "chart/palette.h"
#include "harness.h"

static int
count_side (HvTestWindow *test, HvSide side)
{
  hv_test_settle (test);
  HV_WAIT_UNTIL (hv_battle_view_is_at_rest (hv_test_view (test)));

  cairo_surface_t *picture = hv_test_capture (hv_test_view (test));
  int count = hv_test_count_pixels (picture, hv_side_colour (side), 24);

  cairo_surface_destroy (picture);
  return count;
}

static void
test_picture (HvTestWindow *test)
{
  int ember = count_side (test, HV_ATTACKER);

  g_assert_cmpint (ember, >, 100);
  g_assert_cmpint (count_side (test, HV_DEFENDER), >, 100);

  hv_test_activate (test->window, "win.move-panel(('battlefield','end'))");
  hv_test_settle (test);
  hv_test_activate (test->window, "win.reset-layout");
  g_assert_cmpint (count_side (test, HV_ATTACKER), >, ember / 2);

  hv_test_activate (test->window, "win.viewer::defender");
  g_assert_cmpint (count_side (test, HV_ATTACKER), <, ember / 2);
}

static void
test_paused (HvTestWindow *test)
{
  HV_WAIT_UNTIL (hv_battle_view_is_at_rest (hv_test_view (test)));

  guint frames = hv_battle_view_count_frames (hv_test_view (test));

  hv_test_point_at (test, hv_test_view (test), 0.5, 0.5);
  hv_test_idle_for (500);
  g_assert_cmpuint (hv_battle_view_count_frames (hv_test_view (test)), ==, frames);

  hv_test_activate (hv_test_view (test), "layers.show-supply");
  HV_WAIT_UNTIL (hv_battle_view_count_frames (hv_test_view (test)) > frames);
  g_assert_true (hv_test_frame (test).layers & HV_LAYER_SUPPLY);
}

static gboolean
has_layer (HvTestWindow *test, unsigned layer)
{
  return (hv_test_frame (test).layers & layer) != 0;
}

static void
press (HvTestWindow *test, const char *key)
{
  hv_test_settle (test);
  gtk_widget_grab_focus (GTK_WIDGET (hv_test_view (test)));
  hv_test_input (test, "key %s", key);
}

static void
test_rule_layers (HvTestWindow *test)
{
  press (test, "c");
  g_assert_true (has_layer (test, HV_OVERLAY_COMMANDER));

  hv_session_set_value (test->session, HV_KEY (side[HV_ATTACKER].commander), HV_ADAPTIVE);
  press (test, "c");
  g_assert_false (has_layer (test, HV_OVERLAY_COMMANDER));
  g_assert_false (g_settings_get_boolean (test->settings, "show-commander"));

  hv_test_activate (test->window, "win.viewer::defender");
  press (test, "c");
  g_assert_false (has_layer (test, HV_OVERLAY_COMMANDER));

  hv_test_activate (test->window, "win.viewer::attacker");
  press (test, "c");
  g_assert_true (has_layer (test, HV_OVERLAY_COMMANDER));
}

static void
drag (HvTestWindow *test, int button)
{
  hv_test_point_at (test, hv_test_view (test), 0.5, 0.5);
  hv_test_input (test, "mousedown %d mousemove_relative 60 0", button);
  hv_test_input (test, "mouseup %d", button);
}

static void
test_mouse (HvTestWindow *test)
{
  HvCamera start = hv_test_frame (test).camera;

  drag (test, GDK_BUTTON_PRIMARY);
  g_assert_cmpfloat (hv_test_frame (test).camera.bearing, !=, start.bearing);
  g_assert_cmpfloat (hv_test_frame (test).camera.x, ==, start.x);
  drag (test, GDK_BUTTON_SECONDARY);
  g_assert_cmpfloat (hv_test_frame (test).camera.x, <, start.x);
  hv_test_input (test, "click 4 click 4");
  g_assert_cmpfloat (hv_test_frame (test).camera.distance, <, start.distance);
}

static void
test_keyboard (HvTestWindow *test)
{
  HvCamera start = hv_test_frame (test).camera;

  hv_test_input (test, "key Right plus shift+Right");
  g_assert_cmpfloat (hv_test_frame (test).camera.x, >, start.x);
  g_assert_cmpfloat (hv_test_frame (test).camera.distance, <, start.distance);
  g_assert_cmpfloat (hv_test_frame (test).camera.bearing, !=, start.bearing);

  hv_test_input (test, "key 0");
  g_assert_cmpfloat (hv_test_frame (test).camera.distance, ==, start.distance);
  hv_test_activate (hv_test_view (test), "camera.preset::overhead");
  g_assert_cmpfloat (hv_test_frame (test).camera.pitch, >, start.pitch);
}

static void
test_select_and_follow (HvTestWindow *test)
{
  HvVec position;
  HvPixel pixel;

  hv_test_input (test, "key n f");

  HvFrame frame = hv_test_frame (test);
  int32_t slot = frame.selected;

  g_assert_true (hv_frame_locate (&frame, slot, &position));
  HV_WAIT_UNTIL (ABS (hv_test_frame (test).camera.y - position.y) < 1);

  hv_test_input (test, "key Escape plus plus plus plus");
  g_assert_cmpint (hv_session_get_selected (test->session), ==, HV_NONE);
  g_assert_false (hv_viewpoint_get_following (test->bench->viewpoint));

  frame = hv_test_frame (test);
  g_assert_true (hv_camera_project (&frame.camera, hv_setup_map (frame.setup), frame.viewport,
                                    position, &pixel));
  hv_test_point_at (test, hv_test_view (test), pixel.x / frame.viewport.width,
                    pixel.y / frame.viewport.height);
  hv_test_input (test, "click 1");
  g_assert_cmpint (hv_session_get_selected (test->session), ==, slot);
}

int
main (int argc, char **argv)
{
  hv_test_init (&argc, &argv);
  hv_test_add ("/app/battlefield/it-shows-what-the-viewer-sees-even-after-a-move", test_picture);
  hv_test_add ("/app/battlefield/a-paused-scene-draws-nothing", test_paused);
  hv_test_add ("/app/battlefield/a-rule-s-layer-is-offered-only-where-it-shows", test_rule_layers);
  hv_test_add ("/app/battlefield/the-mouse-orbits-pans-and-zooms", test_mouse);
  hv_test_add ("/app/battlefield/so-does-the-keyboard", test_keyboard);
  hv_test_add ("/app/battlefield/a-unit-is-selected-and-followed", test_select_and_follow);
  return g_test_run ();
}
