/* The controls over the battlefield. It runs once with OpenGL, and once without. */
#include "app/battlefield/navigator-private.h"
#include "app/battlefield/sketch.h"
#include "chart/palette.h"
#include "harness.h"

static gboolean
expects_map (void)
{
  return g_strcmp0 (g_getenv ("HALDEN_TEST_GL"), "none") == 0;
}

static cairo_surface_t *
picture_of (HvTestWindow *test)
{
  hv_test_settle (test);
  HV_WAIT_UNTIL (hv_battle_view_is_at_rest (hv_test_view (test)));
  return hv_test_capture (hv_test_view (test));
}

static int
count_differences (cairo_surface_t *a, cairo_surface_t *b)
{
  const guint32 *first = (const guint32 *) cairo_image_surface_get_data (a);
  const guint32 *second = (const guint32 *) cairo_image_surface_get_data (b);
  int count = 0;

  g_assert_cmpint (cairo_image_surface_get_width (a), ==, cairo_image_surface_get_width (b));
  g_assert_cmpint (cairo_image_surface_get_height (a), ==, cairo_image_surface_get_height (b));
  for (int i = 0; i < cairo_image_surface_get_width (a) * cairo_image_surface_get_height (a); i++)
    count += ABS ((int) (first[i] >> 8 & 255) - (int) (second[i] >> 8 & 255)) > 16;
  return count;
}

/* Replaces the picture with the present one. */
static int
count_changes (HvTestWindow *test, cairo_surface_t **picture)
{
  cairo_surface_t *next = picture_of (test);
  int count = count_differences (*picture, next);

  cairo_surface_destroy (*picture);
  *picture = next;
  return count;
}

static int
count_colour (HvTestWindow *test, gpointer widget, guint32 colour)
{
  hv_test_settle (test);

  cairo_surface_t *picture = hv_test_capture (widget);
  int count = hv_test_count_pixels (picture, colour, 24);

  cairo_surface_destroy (picture);
  return count;
}

static void
test_renderer (HvTestWindow *test)
{
  cairo_surface_t *picture = picture_of (test);
  GtkGLArea *area = GTK_GL_AREA (hv_test_find_type (hv_test_view (test), GTK_TYPE_GL_AREA));

  if (!expects_map ())
    g_assert_no_error (gtk_gl_area_get_error (area));
  g_assert_cmpint (hv_test_shows (test->window, "No OpenGL"), ==, expects_map ());
  if (g_strcmp0 (g_getenv ("HALDEN_TEST_GL"), "gles") == 0)
    g_assert_true (gdk_gl_context_get_use_es (gtk_gl_area_get_context (area)));
  g_assert_cmpint (hv_test_count_pixels (picture, HV_EMBER_COLOUR, 24), >, 100);
  g_assert_cmpint (hv_test_count_pixels (picture, HV_GRANITE_COLOUR, 24), >, 100);

  hv_test_activate (test->window, "win.move-panel(('battlefield','end'))");
  hv_test_settle (test);
  hv_test_activate (test->window, "win.reset-layout");
  cairo_surface_destroy (picture);
  picture = picture_of (test);
  g_assert_cmpint (hv_test_count_pixels (picture, HV_EMBER_COLOUR, 24), >, 100);
  cairo_surface_destroy (picture);

  guint frames = hv_battle_view_count_frames (hv_test_view (test));

  hv_test_idle_for (300);
  g_assert_cmpuint (hv_battle_view_count_frames (hv_test_view (test)), ==, frames);
}

/* A second after the first unit that is suppressed, so that there is danger to show. */
static void
go_to_the_fighting (HvTestWindow *test)
{
  guint count, i = 0;

  hv_test_activate (test->window, "win.jump-to-end");
  hv_test_settle (test);

  const HvEvent *events = hv_session_get_events (test->session, &count);

  while (i < count && events[i].kind != HV_EVENT_SUPPRESSED)
    i++;
  g_assert_cmpuint (i, <, count);
  hv_session_seek (test->session, events[i].step + HV_SECONDS (1));
  hv_test_activate (hv_test_view (test), "camera.preset::whole_map");
}

static void
test_layers (HvTestWindow *test)
{
  static const char *const layers[] = { "layers.show-danger", "layers.show-supply",
                                        "layers.show-places", "layers.show-markers" };

  go_to_the_fighting (test);

  cairo_surface_t *picture = picture_of (test);

  g_assert_cmpint (count_changes (test, &picture), ==, 0);
  for (gsize i = 0; i < G_N_ELEMENTS (layers); i++)
    {
      hv_test_activate (hv_test_view (test), layers[i]);
      g_assert_cmpint (count_changes (test, &picture), >, 20);
    }
  cairo_surface_destroy (picture);
}

static int32_t
first_tank (HvTestWindow *test)
{
  int32_t slot = 0;

  while (hv_test_frame (test).current->units[slot].type != HV_TANK)
    slot++;
  return slot;
}

static void
test_inspect (HvTestWindow *test)
{
  int32_t tank = first_tank (test);
  HvVec position;

  hv_session_set_selected (test->session, tank);
  hv_test_click (test, "Follow the Selected Unit");

  HvFrame frame = hv_test_frame (test);

  g_assert_true (hv_frame_locate (&frame, tank, &position));
  HV_WAIT_UNTIL (ABS (hv_test_frame (test).camera.y - position.y) < 0.4
                 && ABS (hv_test_frame (test).camera.x - position.x) < 0.4);
  hv_session_set_selected (test->session, HV_NONE);

  cairo_surface_t *picture = picture_of (test);

  hv_test_point_at (test, hv_test_view (test), 0.5, 0.5);
  hv_test_input (test, "click 1");
  g_assert_cmpint (hv_session_get_selected (test->session), ==, tank);

  /* Far more than the halo of its marker. */
  g_assert_cmpint (count_changes (test, &picture), >, 600);
  cairo_surface_destroy (picture);
}

static void
test_presets (HvTestWindow *test)
{
  const HvMap *map = hv_setup_map (hv_test_frame (test).setup);

  for (int i = 0; i < map->spec.crossing_count; i++)
    if (map->crossings[i].is_bridge)
      {
        hv_test_activate (hv_test_view (test), map->spec.crossings[i].role == HV_WEST_BRIDGE
                                                   ? "camera.preset::west_bridge"
                                                   : "camera.preset::east_bridge");
        g_assert_cmpfloat_with_epsilon (hv_test_frame (test).camera.x,
                                        (double) map->crossings[i].centre.x / HV_MAP_UNIT, 30);
      }

  float distance = hv_test_frame (test).camera.distance;

  hv_test_activate (hv_test_view (test), "camera.preset::whole_map");
  g_assert_cmpfloat (hv_test_frame (test).camera.distance, >, distance);
}

/* The X server has no touchpad, so its gestures are given to the handlers. */
static void
test_touchpad (HvTestWindow *test)
{
  HvNavigator *navigator = g_object_get_data (G_OBJECT (hv_test_view (test)), HV_NAVIGATOR_KEY);
  HvCamera start = hv_test_frame (test).camera;

  hv_navigator_scroll (navigator, (HvPixel){ -40, 0 }, TRUE, 0);
  g_assert_cmpfloat (hv_test_frame (test).camera.x, >, start.x);
  g_assert_cmpfloat (hv_test_frame (test).camera.distance, ==, start.distance);
  hv_navigator_scroll (navigator, (HvPixel){ 40, 0 }, TRUE, GDK_SHIFT_MASK);
  g_assert_cmpint (hv_test_frame (test).camera.bearing == start.bearing, ==, expects_map ());
  hv_navigator_scroll (navigator, (HvPixel){ 0, 40 }, TRUE, GDK_CONTROL_MASK);
  g_assert_cmpfloat (hv_test_frame (test).camera.distance, <, start.distance);

  start = hv_test_frame (test).camera;
  g_signal_emit_by_name (navigator->pinch, "scale-changed", 1.5);
  g_signal_emit_by_name (navigator->pinch, "scale-changed", 2.0);
  g_assert_cmpfloat_with_epsilon (hv_test_frame (test).camera.distance, start.distance / 2, 0.01);
}

static void
drag (HvTestWindow *test, double down)
{
  hv_test_point_at (test, hv_test_view (test), 0.3, down);
  hv_test_input (test, "mousedown 1 mousemove_relative 50 0 mousemove_relative 50 0");
  hv_test_input (test, "mouseup 1");
}

static int
count_ink (HvTestWindow *test)
{
  return count_colour (test, gtk_widget_get_parent (GTK_WIDGET (hv_test_view (test))),
                       HV_SKETCH_COLOUR);
}

static void
test_drawing (HvTestWindow *test)
{
  HvCamera start = hv_test_frame (test).camera;

  hv_test_click (test, "Draw Line");
  drag (test, 0.4);

  int one = count_ink (test);

  g_assert_cmpint (one, >, 150);
  drag (test, 0.6);
  g_assert_cmpint (count_ink (test), >, one * 3 / 2);
  hv_test_click (test, "Undo Line");
  g_assert_cmpint (count_ink (test), ==, one);
  hv_test_click (test, "Clear Lines");
  g_assert_cmpint (count_ink (test), ==, 0);
  hv_test_input (test, "key ctrl+z");
  hv_test_click (test, "Done");
  g_assert_cmpfloat (hv_test_frame (test).camera.x, ==, start.x);
  g_assert_cmpfloat (hv_test_frame (test).camera.bearing, ==, start.bearing);

  /* A drag moves the camera again, and leaves the line where it is. */
  drag (test, 0.6);
  g_assert_cmpfloat (expects_map () ? hv_test_frame (test).camera.x - start.x
                                    : hv_test_frame (test).camera.bearing - start.bearing,
                     !=, 0);
  g_assert_cmpint (count_ink (test), ==, one);

  hv_test_input (test, "key d shift+Up shift+Up Escape");
  g_assert_null (hv_test_find (test->window, "Done"));
  g_assert_cmpint (count_ink (test), >, one);
}

static void
test_save_image (HvTestWindow *test)
{
  g_autofree char *path = hv_test_path (test, "field.png");
  cairo_surface_t *screen = picture_of (test);

  hv_test_input (test, "key d shift+Right shift+Right shift+Right shift+Right Escape");
  hv_test_click (test, "Save Image…");
  hv_test_choose_file (test, "field.png");
  HV_WAIT_UNTIL (hv_test_shows (test->window, "field.png"));

  cairo_surface_t *saved = cairo_image_surface_create_from_png (path);

  g_assert_cmpint (cairo_surface_status (saved), ==, CAIRO_STATUS_SUCCESS);
  g_assert_cmpint (hv_test_count_pixels (saved, HV_SKETCH_COLOUR, 24), >, 80);

  /* Only the line differs from the view; one missing label would differ by more. */
  g_assert_cmpint (count_differences (screen, saved), <, 600);
  cairo_surface_destroy (saved);
  cairo_surface_destroy (screen);
}

static void
click_the_middle (HvTestWindow *test)
{
  hv_test_point_at (test, hv_test_view (test), 0.5, 0.5);
  hv_test_input (test, "click 1");
}

static void
test_ground (HvTestWindow *test)
{
  click_the_middle (test);
  g_assert_null (hv_session_get_place (test->session));

  hv_session_set_value (test->session, hv_key_find ("general.command_range"), 1);
  hv_test_settle (test);

  cairo_surface_t *picture = picture_of (test);
  const HvCamera camera = hv_test_frame (test).camera;

  click_the_middle (test);

  const HvLandmark *place = hv_session_get_place (test->session);

  g_assert_nonnull (place);
  g_assert_cmpfloat_with_epsilon ((double) place->at.x / HV_MAP_UNIT, camera.x, 8);
  g_assert_cmpfloat_with_epsilon ((double) place->at.y / HV_MAP_UNIT, camera.y, 8);
  HV_WAIT_UNTIL (hv_test_shows (test->window, "Granite’s command"));
  g_assert_cmpint (count_changes (test, &picture), >, 20);
  cairo_surface_destroy (picture);

  hv_test_input (test, "key Escape");
  g_assert_null (hv_session_get_place (test->session));
  click_the_middle (test);
  g_assert_nonnull (hv_session_get_place (test->session));
  hv_session_set_viewer (test->session, HV_ATTACKER);
  g_assert_null (hv_session_get_place (test->session));
}

int
main (int argc, char **argv)
{
  hv_test_init (&argc, &argv);
  hv_test_add ("/app/controls/it-draws-with-what-there-is", test_renderer);
  hv_test_add ("/app/controls/each-layer-changes-the-picture", test_layers);
  hv_test_add ("/app/controls/a-click-selects-and-shows-the-range", test_inspect);
  hv_test_add ("/app/controls/presets-frame-their-subjects", test_presets);
  hv_test_add ("/app/controls/a-touchpad-pans-orbits-and-zooms", test_touchpad);
  hv_test_add ("/app/controls/lines-are-drawn-undone-and-cleared", test_drawing);
  hv_test_add ("/app/controls/the-saved-image-has-labels-and-lines", test_save_image);
  hv_test_add ("/app/controls/a-click-inspects-ground-that-a-rule-bears-on", test_ground);
  return g_test_run ();
}
