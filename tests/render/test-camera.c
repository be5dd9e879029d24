#include "sitting.h"

#include "render/lens.h"

static const HvViewport wide = { 1280, 720 };
static Sitting *valley;

static float
pixels_between (const HvCamera *camera, HvVec point, HvPixel pixel)
{
  HvPixel seen;

  g_assert_true (hv_camera_project (camera, valley->map, wide, point, &seen));
  return hypotf (seen.x - pixel.x, seen.y - pixel.y);
}

static HvVec
ground_under (const HvCamera *camera, HvPixel pixel)
{
  HvVec ground;

  g_assert_true (hv_camera_pick_ground (camera, valley->map, wide, pixel, &ground));
  return ground;
}

static void
test_overhead_has_north_up (void)
{
  HvCamera camera = hv_camera_preset (HV_CAMERA_OVERHEAD, valley->map, wide);
  HvVec middle = ground_under (&camera, (HvPixel){ 640, 360 });

  g_assert_cmpfloat (ground_under (&camera, (HvPixel){ 640, 200 }).y, >, middle.y + 50);
  g_assert_cmpfloat (ground_under (&camera, (HvPixel){ 800, 360 }).x, >, middle.x + 50);
}

static void
test_picking_undoes_projection (void)
{
  for (HvCameraPreset preset = 0; preset < HV_CAMERA_PRESET_COUNT; preset++)
    {
      HvCamera camera = hv_camera_preset (preset, valley->map, wide);
      HvPixel pixel = { 700, 400 };

      g_assert_cmpfloat (pixels_between (&camera, ground_under (&camera, pixel), pixel), <, 0.5);
    }
}

static void
test_sky_is_not_ground (void)
{
  HvCamera camera = hv_camera_preset (HV_CAMERA_WHOLE_MAP, valley->map, wide);
  HvVec ground;

  g_assert_false (hv_camera_pick_ground (&camera, valley->map, wide, (HvPixel){ 2, 2 }, &ground));
}

static void
test_zoom_keeps_its_anchor (void)
{
  HvCamera camera = valley->frame.camera;
  HvPixel anchor = { 300, 500 };
  HvVec ground = ground_under (&camera, anchor);

  hv_camera_zoom (&camera, valley->map, wide, 2, anchor);
  g_assert_cmpfloat_with_epsilon (camera.distance, valley->frame.camera.distance / 2, 0.01);
  g_assert_cmpfloat (pixels_between (&camera, ground, anchor), <, 2);
}

static void
test_ground_follows_a_drag (void)
{
  HvCamera camera = { 200, 100, 200, 70, 45 };
  HvVec ground = ground_under (&camera, (HvPixel){ 640, 360 });

  hv_camera_pan (&camera, valley->map, wide, (HvPixel){ 30, -20 });
  g_assert_cmpfloat (pixels_between (&camera, ground, (HvPixel){ 670, 340 }), <, 4);
}

static void
test_any_numbers_make_a_view (void)
{
  const HvCamera wild[] = { { NAN, INFINITY, NAN, NAN, -INFINITY },
                            { -1e30F, 1e30F, -5, 1e9F, -40 },
                            { 1e9F, -3, 1e30F, -720, 400 } };

  for (int i = 0; i < HV_COUNT_OF (wild); i++)
    {
      HvCamera camera = wild[i];

      hv_camera_limit (&camera, valley->map);

      HvLens lens = hv_lens_new (&camera, valley->map, wide);

      g_assert_cmpfloat (lens.eye.z, >, hv_surface_level (valley->map, lens.eye));
      g_assert_true (hv_lens_sees (&lens, hv_vec (camera.x, camera.y, 0), 30));
    }
}

static void
test_default_view_holds_the_action (void)
{
  const HvViewport views[] = { { 1920, 1080 }, { 500, 400 }, { 360, 700 }, { 1400, 300 } };
  const HvPoint sights[] = {
    valley->map->spec.objective.centre, valley->map->crossings[0].centre,
    valley->map->crossings[1].centre,
    valley->map->spec.sides[HV_ATTACKER].posts[HV_POSTS_TANKS].posts[0].at
  };

  for (const HvViewport *view = views; view < views + HV_COUNT_OF (views); view++)
    for (int i = 0; i < HV_COUNT_OF (sights); i++)
      {
        HvCamera camera = hv_camera_preset (HV_CAMERA_BATTLE, valley->map, *view);
        HvPixel pixel;

        g_assert_true (
            hv_camera_project (&camera, valley->map, *view, hv_vec_of (sights[i]), &pixel));
        g_assert_true (pixel.x > 0 && pixel.x < view->width);
        g_assert_true (pixel.y > 0 && pixel.y < view->height);
      }
}

static void
test_follow_centres_a_flier (void)
{
  HvCamera camera = { 200, 200, 150, 30, 40 };
  HvVec flier = { 150, 100, 30 };

  for (int frames = 0; hv_camera_follow (&camera, valley->map, flier, 1.0F / 30); frames++)
    g_assert_cmpint (frames, <, 90);
  g_assert_cmpfloat (pixels_between (&camera, flier, (HvPixel){ 640, 360 }), <, 20);
}

static void
test_flight_turns_the_short_way (void)
{
  const HvCamera from = { 0, 0, 100, 170, 30 }, to = { 100, 0, 400, -170, 50 };
  HvCamera halfway = hv_camera_between (&from, &to, 0.5F);

  g_assert_cmpfloat_with_epsilon (halfway.bearing, 180, 0.01);
  g_assert_cmpfloat_with_epsilon (halfway.distance, 200, 0.01);
  g_assert_cmpfloat (hv_camera_between (&from, &to, 1).bearing, ==, to.bearing);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/render/camera/overhead-has-north-up", test_overhead_has_north_up);
  g_test_add_func ("/render/camera/picking-undoes-projection", test_picking_undoes_projection);
  g_test_add_func ("/render/camera/sky-is-not-ground", test_sky_is_not_ground);
  g_test_add_func ("/render/camera/zoom-keeps-its-anchor", test_zoom_keeps_its_anchor);
  g_test_add_func ("/render/camera/ground-follows-a-drag", test_ground_follows_a_drag);
  g_test_add_func ("/render/camera/any-numbers-make-a-view", test_any_numbers_make_a_view);
  g_test_add_func ("/render/camera/default-view-holds-the-action",
                   test_default_view_holds_the_action);
  g_test_add_func ("/render/camera/follow-centres-a-flier", test_follow_centres_a_flier);
  g_test_add_func ("/render/camera/flight-turns-the-short-way", test_flight_turns_the_short_way);

  g_autoptr (Sitting) sitting = sitting_new_with ("", wide);

  valley = sitting;
  return g_test_run ();
}
