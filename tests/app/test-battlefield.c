/* The battlefield view and its camera. */
#include "app/battlefield/view.h"
#include "harness.h"
#include "render/palette.h"

static HvBattleView *
view_of (HvTestWindow *test)
{
  return HV_BATTLE_VIEW (hv_test_find_type (test->window, HV_TYPE_BATTLE_VIEW));
}

static HvFrame
frame_of (HvTestWindow *test)
{
  HvFrame frame;

  g_assert_true (hv_battle_view_get_frame (view_of (test), &frame));
  return frame;
}

static int
count_side (HvTestWindow *test, HvSide side)
{
  hv_test_settle (test);
  HV_WAIT_UNTIL (hv_battle_view_is_at_rest (view_of (test)));

  cairo_surface_t *picture = hv_test_capture (view_of (test));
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
  HV_WAIT_UNTIL (hv_battle_view_is_at_rest (view_of (test)));

  guint frames = hv_battle_view_count_frames (view_of (test));

  hv_test_point_at (test, view_of (test), 0.5, 0.5);
  hv_test_idle_for (500);
  g_assert_cmpuint (hv_battle_view_count_frames (view_of (test)), ==, frames);

  hv_test_activate (view_of (test), "layers.show-supply");
  HV_WAIT_UNTIL (hv_battle_view_count_frames (view_of (test)) > frames);
  g_assert_true (frame_of (test).layers & HV_LAYER_SUPPLY);
}

static void
drag (HvTestWindow *test, int button)
{
  hv_test_point_at (test, view_of (test), 0.5, 0.5);
  hv_test_input (test, "mousedown %d mousemove_relative 60 0", button);
  hv_test_input (test, "mouseup %d", button);
}

static void
test_mouse (HvTestWindow *test)
{
  HvCamera start = frame_of (test).camera;

  drag (test, GDK_BUTTON_PRIMARY);
  g_assert_cmpfloat (frame_of (test).camera.bearing, !=, start.bearing);
  g_assert_cmpfloat (frame_of (test).camera.x, ==, start.x);
  drag (test, GDK_BUTTON_SECONDARY);
  g_assert_cmpfloat (frame_of (test).camera.x, <, start.x);
  hv_test_input (test, "click 4 click 4");
  g_assert_cmpfloat (frame_of (test).camera.distance, <, start.distance);
}

static void
test_keyboard (HvTestWindow *test)
{
  HvCamera start = frame_of (test).camera;

  hv_test_input (test, "key Right plus shift+Right");
  g_assert_cmpfloat (frame_of (test).camera.x, >, start.x);
  g_assert_cmpfloat (frame_of (test).camera.distance, <, start.distance);
  g_assert_cmpfloat (frame_of (test).camera.bearing, !=, start.bearing);

  hv_test_input (test, "key 0");
  g_assert_cmpfloat (frame_of (test).camera.distance, ==, start.distance);
  hv_test_activate (view_of (test), "camera.preset::overhead");
  g_assert_cmpfloat (frame_of (test).camera.pitch, >, start.pitch);
}

static void
test_select_and_follow (HvTestWindow *test)
{
  HvVec position;
  HvPixel pixel;

  hv_test_input (test, "key n f");

  HvFrame frame = frame_of (test);
  int32_t slot = frame.selected;

  g_assert_true (hv_frame_locate (&frame, slot, &position));
  HV_WAIT_UNTIL (ABS (frame_of (test).camera.y - position.y) < 1);

  hv_test_input (test, "key Escape plus plus plus plus");
  g_assert_cmpint (hv_session_get_selected (test->session), ==, HV_NONE);
  g_assert_false (hv_viewpoint_get_following (test->bench->viewpoint));

  frame = frame_of (test);
  g_assert_true (hv_camera_project (&frame.camera, hv_setup_map (frame.setup), frame.viewport,
                                    position, &pixel));
  hv_test_point_at (test, view_of (test), pixel.x / frame.viewport.width,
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
  hv_test_add ("/app/battlefield/the-mouse-orbits-pans-and-zooms", test_mouse);
  hv_test_add ("/app/battlefield/so-does-the-keyboard", test_keyboard);
  hv_test_add ("/app/battlefield/a-unit-is-selected-and-followed", test_select_and_follow);
  return g_test_run ();
}
