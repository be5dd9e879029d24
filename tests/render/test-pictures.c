/* Draws real pictures, with OpenGL and with OpenGL ES, and looks for what should be in them. */
#include "offscreen.h"
#include "sitting.h"

#include "chart/palette.h"
#include "formats/shipped.h"
#include "render/target.h"
#include "render/vec.h"

#define WIDTH 400
#define HEIGHT 250

typedef cairo_surface_t Picture;
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Picture, cairo_surface_destroy)

static const HvViewport view = { WIDTH, HEIGHT };
static const HvCamera over_the_meadow = { 200, 140, 60, 0, 60 };
static HvScene *scene;
static Api api;

static void
use_api (Api wanted)
{
  g_autoptr (GError) error = NULL;

  g_clear_pointer (&scene, hv_scene_free);
  api = wanted;
  g_assert_true (offscreen_begin (api));
  g_assert_cmpint (epoxy_is_desktop_gl (), ==, api == API_GL);
  scene = hv_scene_new (&error);
  g_assert_no_error (error);
}

static Picture *
take_at (const Sitting *sitting, HvQuality quality)
{
  Picture *picture = sitting_capture (sitting, scene, quality);

  g_assert_cmphex (glGetError (), ==, GL_NO_ERROR);
  return picture;
}

static Picture *
take (const Sitting *sitting)
{
  return take_at (sitting, HV_QUALITY_FULL);
}

static Picture *
take_with (const char *settings)
{
  g_autoptr (Sitting) sitting = sitting_new_with (settings, view);

  return take (sitting);
}

static HvVec
colour_of (Picture *picture, int index)
{
  return hv_rgb (((const uint32_t *) cairo_image_surface_get_data (picture))[index]);
}

static HvVec
colour_at (Picture *picture, const Sitting *sitting, HvVec point)
{
  HvPixel pixel;

  g_assert_true (hv_camera_project (&sitting->frame.camera, sitting->map, view, point, &pixel));
  g_assert_true (pixel.x >= 0 && pixel.x < WIDTH && pixel.y >= 0 && pixel.y < HEIGHT);
  return colour_of (picture, (int) pixel.y * WIDTH + (int) pixel.x);
}

static float
brightness (HvVec colour)
{
  return (colour.x + colour.y + colour.z) / 3;
}

static HvVec
average (Picture *picture)
{
  HvVec sum = { 0 };

  for (int i = 0; i < WIDTH * HEIGHT; i++)
    sum = hv_vec_add (sum, colour_of (picture, i));
  return hv_vec_scale (sum, 1.0F / (WIDTH * HEIGHT));
}

/* Pixels of that hue, in any light that is not dim. */
static int
count_like (Picture *picture, uint32_t colour)
{
  int count = 0;

  for (int i = 0; i < WIDTH * HEIGHT; i++)
    count +=
        hv_vec_dot (hv_vec_unit (colour_of (picture, i)), hv_vec_unit (hv_rgb (colour))) > 0.993F
        && brightness (colour_of (picture, i)) > 0.2F;
  return count;
}

static int
count_changed (Picture *a, Picture *b)
{
  int count = 0;

  for (int i = 0; i < WIDTH * HEIGHT; i++)
    count += hv_vec_length (hv_vec_subtract (colour_of (a, i), colour_of (b, i))) > 0.1F;
  return count;
}

/* How many pixels differ from a picture, which is then replaced by the new one. */
static int
retake (Picture **picture, const Sitting *sitting)
{
  g_autoptr (Picture) old = *picture;

  *picture = take (sitting);
  return count_changed (old, *picture);
}

static Sitting *
empty_meadow (const char *settings)
{
  Sitting *sitting = sitting_new_with (settings, view);

  sitting_clear_field (sitting);
  sitting->frame.camera = over_the_meadow;
  return sitting;
}

static bool
is_water (HvVec colour)
{
  return colour.z > colour.x + 0.2F && colour.y > colour.x + 0.15F;
}

static HvVec
midstream (const Sitting *sitting, int x)
{
  return hv_vec ((float) x, hv_length_of (sitting->map->river_y[x]), 0);
}

static void
test_land_has_its_features (void)
{
  g_autoptr (Sitting) sitting = sitting_new_with ("general.start_hour=12", view);
  const HvMapSpec *spec = &sitting->map->spec;

  sitting_clear_field (sitting);
  sitting->frame.camera = hv_camera_preset (HV_CAMERA_OVERHEAD, sitting->map, view);

  g_autoptr (Picture) picture = take (sitting);
  HvVec river = colour_at (picture, sitting, midstream (sitting, 90));
  HvVec ford = colour_at (picture, sitting, hv_vec_of (sitting->map->crossings[2].centre));
  HvVec wood = colour_at (picture, sitting, hv_vec_of (spec->woods[0].centre));
  HvVec road = colour_at (picture, sitting, hv_vec_of (spec->nodes[spec->roads[1].to].at));

  g_assert_true (is_water (river));
  g_assert_cmpfloat (brightness (ford), >, brightness (river) + 0.1);
  g_assert_true (wood.y > wood.x && wood.y > wood.z);
  g_assert_true (road.x > road.z && brightness (road) > 0.6F);
}

static void
test_every_unit_wears_its_side (void)
{
  g_autoptr (Sitting) sitting = empty_meadow ("general.start_hour=12 attacker.bunkers=1 "
                                              "attacker.engineers=1 defender.engineers=1");

  for (HvUnitType type = 0; type < HV_UNIT_TYPE_COUNT; type++)
    {
      HvSide side = (HvSide) ((type + api) % 2);

      sitting_clear_field (sitting);
      sitting_enter (sitting, side, type, over_the_meadow.x, over_the_meadow.y);

      g_autoptr (Picture) picture = take (sitting);

      g_test_message ("%s", hv_unit_types[type].name.key);
      g_assert_cmpint (count_like (picture, hv_side_colour (side)), >, 20);
      g_assert_cmpint (count_like (picture, hv_side_colour (hv_enemy_of (side))), ==, 0);
    }
}

static void
test_shadows_fall_away_from_the_sun (void)
{
  for (int trial = 0; trial < 4; trial++)
    {
      bool is_morning = trial < 2;
      HvQuality quality = (HvQuality) (trial % 2);
      g_autoptr (Sitting) sitting =
          empty_meadow (is_morning ? "general.start_hour=7" : "general.start_hour=18");
      HvVec at = midstream (sitting, 232);

      /* The flood plain is level. */
      at.y += hv_length_of (sitting->map->spec.river_width) / 2 + 8;
      sitting->frame.camera.x = at.x;
      sitting->frame.camera.y = at.y;

      g_autoptr (Picture) bare = take_at (sitting, quality);

      g_assert_true (hv_frame_locate (
          &sitting->frame, sitting_enter (sitting, HV_DEFENDER, HV_BUNKER, at.x, at.y), &at));

      g_autoptr (Picture) picture = take_at (sitting, quality);
      HvVec lee = hv_vec_along (at, hv_vec (is_morning ? -1 : 1, 0, 0), 3.8F);
      HvVec sunny = hv_vec_mix (lee, at, 2);

      g_assert_cmpfloat (brightness (colour_at (picture, sitting, lee)), <,
                         0.85 * brightness (colour_at (bare, sitting, lee)));
      g_assert_cmpfloat (brightness (colour_at (picture, sitting, sunny)), >,
                         0.98 * brightness (colour_at (bare, sitting, sunny)));
    }
}

static void
test_night_is_dark_but_readable (void)
{
  g_autoptr (Picture) noon = take_with ("general.start_hour=12");
  g_autoptr (Sitting) sitting = empty_meadow ("general.start_hour=0");

  sitting_enter (sitting, HV_ATTACKER, HV_TANK, over_the_meadow.x, over_the_meadow.y);

  g_autoptr (Picture) night = take (sitting);

  g_assert_cmpfloat (brightness (average (night)), <, 0.65 * brightness (average (noon)));
  g_assert_cmpfloat (brightness (average (night)), >, 0.2);
  g_assert_cmpfloat (average (night).z, >, average (night).x);
  g_assert_cmpint (count_like (night, HV_EMBER_COLOUR), >, 100);
}

static void
test_fog_pales_and_rain_falls (void)
{
  g_autoptr (Picture) dry = take_with ("general.start_hour=12");
  g_autoptr (Picture) fog = take_with ("general.start_hour=12 general.weather=fog");
  g_autoptr (Sitting) sitting = empty_meadow ("general.start_hour=12 general.weather=rain");
  g_autoptr (Picture) rain = take (sitting);

  g_assert_cmpfloat (average (fog).z, >, average (dry).z + 0.15);
  g_assert_cmpfloat (average (rain).y, <, average (dry).y - 0.05);
  sitting->world->step += 2;
  g_assert_cmpint (retake (&rain, sitting), >, 200);
}

static void
test_river_flows (void)
{
  g_autoptr (Sitting) sitting = empty_meadow ("general.start_hour=12");

  sitting->frame.camera = (HvCamera){ 232, midstream (sitting, 232).y, 30, 0, 90 };

  g_autoptr (Picture) picture = take (sitting);

  g_assert_cmpint (retake (&picture, sitting), ==, 0);
  sitting->world->step += 15;
  g_assert_cmpint (retake (&picture, sitting), >, 200);
}

static void
test_bridges_show_their_state (void)
{
  g_autoptr (Sitting) sitting = empty_meadow ("general.start_hour=12");
  HvCrossing *bridge = &sitting->world->crossings[0];
  HvVec middle = hv_vec_of (sitting->map->crossings[0].centre);

  sitting->frame.camera = (HvCamera){ middle.x, middle.y, 70, 90, 70 };

  g_autoptr (Picture) picture = take (sitting);
  int water = count_like (picture, 0x4aa8b8);

  bridge->health = HV_POINTS (40);
  g_assert_cmpint (retake (&picture, sitting), >, 1000);
  bridge->health = 0;
  retake (&picture, sitting);
  g_assert_cmpint (count_like (picture, 0x4aa8b8), >, water + 1000);
  bridge->work[HV_DEFENDER] = (HvWork){ HV_WORK_RESTORATION, HV_SECONDS (20), false };
  g_assert_cmpint (retake (&picture, sitting), >, 1000);
  g_assert_cmpint (count_like (picture, HV_GRANITE_COLOUR), >, 20);

  *bridge =
      (HvCrossing){ .health = HV_POINTS (100), .is_temporary = true, .threatened_since = HV_NONE };
  retake (&picture, sitting);

  HvVec deck = colour_at (picture, sitting, middle);

  g_assert_true (deck.y > deck.x && deck.y > deck.z + 0.1F);
}

static void
test_layers_and_selection_show (void)
{
  g_autoptr (Sitting) sitting = sitting_new_with ("", view);
  g_autoptr (Picture) picture = take (sitting);
  int orange = count_like (picture, HV_EMBER_COLOUR);

  sitting->frame.layers = HV_LAYER_MARKERS;
  retake (&picture, sitting);
  g_assert_cmpint (count_like (picture, HV_EMBER_COLOUR), >, orange + 300);
  sitting->frame.layers |= HV_LAYER_SUPPLY;
  g_assert_cmpint (retake (&picture, sitting), >, 300);
  sitting->frame.selected = 0;
  g_assert_cmpint (retake (&picture, sitting), >, 200);
}

static void
test_light_quality_settles_to_the_full (void)
{
  g_autoptr (Sitting) sitting = sitting_new_with ("", view);

  g_assert_cmpint (hv_scene_suggest_quality (scene), ==, HV_QUALITY_LIGHT);
  sitting->frame.layers = HV_LAYER_MARKERS;

  /* No change of light or of camera may leave a stale backdrop. */
  for (int change = 0; change < 3; change++)
    {
      g_autoptr (Picture) draft =
          hv_scene_capture (scene, sitting->diorama, &sitting->frame, NULL, HV_QUALITY_LIGHT);
      g_autoptr (Picture) light = take_at (sitting, HV_QUALITY_LIGHT);
      g_autoptr (Picture) full = take (sitting);

      g_assert_cmpint (count_changed (light, full), <, WIDTH * HEIGHT / 25);
      g_assert_cmpint (count_changed (draft, full), <, WIDTH * HEIGHT / 6);
      g_assert_cmpint (count_changed (light, full), <, count_changed (draft, full));
      if (change == 0)
        sitting->world->step = HV_SECONDS (240);
      else
        hv_camera_orbit (&sitting->frame.camera, sitting->map, 20, 0);
    }
}

static void
test_largest_battle_takes_few_calls (void)
{
  g_autoptr (Sitting) sitting = sitting_new_largest (view);
  HvTarget target = { 0 };

  sitting_advance (sitting, HV_SECONDS (45));
  g_assert_cmpint (sitting->world->active_units, >, 180);
  sitting->frame.camera = hv_camera_preset (HV_CAMERA_WHOLE_MAP, sitting->map, view);
  sitting->frame.layers = HV_LAYER_SUPPLY | HV_LAYER_MARKERS | HV_LAYER_DANGER;
  hv_target_bind (&target, HV_TARGET_PICTURE, (HvSize){ WIDTH, HEIGHT });
  for (int frame = 0; frame < 24; frame++)
    g_assert_cmpint (hv_scene_draw (scene, sitting->diorama, &sitting->frame, sitting->effects,
                                    frame == 0 ? HV_QUALITY_FULL : HV_QUALITY_LIGHT)
                         .draw_calls,
                     <=, 100);
  hv_target_clear (&target);
}

static void
test_another_map_is_drawn (void)
{
  HvScenario *shipped = hv_shipped_scenario (HV_DEFAULT_SCENARIO);
  g_autofree HvMapSpec *spec =
      g_memdup2 (hv_shared_map_get_spec (hv_scenario_get_map (shipped)), sizeof *spec);

  /* Wider and bare, with a river that swings to its very edge. */
  spec->width = 900;
  spec->wood_count = spec->field_count = spec->building_count = spec->place_count = 0;
  spec->sides[HV_ATTACKER].railway.count = 0;
  spec->river.points[spec->river.count++] = (HvPoint){ HV_MAP_UNITS (600), HV_MAP_UNITS (398) };
  spec->river.points[spec->river.count++] = (HvPoint){ HV_MAP_UNITS (900), HV_MAP_UNITS (60) };

  g_autoptr (HvSharedMap) map = hv_shared_map_new (spec);
  g_autoptr (HvScenario) scenario =
      hv_scenario_new (NULL, NULL, hv_scenario_get_params (shipped), map, hv_shipped_units ());
  g_autoptr (Sitting) sitting = sitting_new (scenario, view);

  sitting->frame.camera = hv_camera_preset (HV_CAMERA_OVERHEAD, sitting->map, view);

  g_autoptr (Picture) picture = take (sitting);
  HvVec far_land = colour_at (picture, sitting, hv_vec (860, 360, 2));

  g_assert_true (is_water (colour_at (picture, sitting, midstream (sitting, 500))));
  g_assert_true (is_water (colour_at (picture, sitting, midstream (sitting, 780))));
  g_assert_cmpfloat (far_land.y, >, far_land.z + 0.1);
}

static void
test_any_size_and_scale_is_drawn (void)
{
  g_autoptr (Sitting) sitting = sitting_new_with ("", (HvViewport){ WIDTH / 2.0F, HEIGHT / 2.0F });

  sitting->frame.scale = 2;

  g_autoptr (Picture) doubled = take (sitting);

  sitting->frame.scale = 1;
  sitting->frame.viewport = view;
  g_assert_cmpint (cairo_image_surface_get_width (doubled), ==, WIDTH);
  g_assert_cmpint (retake (&doubled, sitting), <, WIDTH * HEIGHT / 20);

  sitting->frame.viewport = (HvViewport){ 0, 0 };

  g_autoptr (Picture) speck = take_at (sitting, HV_QUALITY_LIGHT);

  g_assert_cmpint (cairo_image_surface_get_width (speck), ==, 1);
}

/* As when the view is moved to another dock, where it may even get the other kind of OpenGL. */
static void
test_a_new_context_draws_the_same (void)
{
  g_autoptr (Sitting) sitting = sitting_new_with ("", view);

  sitting_advance (sitting, HV_SECONDS (40));
  sitting->frame.layers = HV_LAYER_SUPPLY | HV_LAYER_MARKERS | HV_LAYER_DANGER;
  use_api (api);

  g_autoptr (Picture) picture = take (sitting);

  use_api (api == API_GL ? API_GLES : API_GL);
  g_assert_cmpint (retake (&picture, sitting), <, 10);
}

typedef struct
{
  const char *name;
  void (*check) (void);
} Case;

static void
run_on (Api wanted, const Case *test)
{
  if (scene == NULL || api != wanted)
    use_api (wanted);
  test->check ();
}

static void
run_on_gl (gconstpointer test)
{
  run_on (API_GL, test);
}

static void
run_on_gles (gconstpointer test)
{
  run_on (API_GLES, test);
}

int
main (int argc, char **argv)
{
  static const Case cases[] = {
    { "land-has-its-features", test_land_has_its_features },
    { "every-unit-wears-its-side", test_every_unit_wears_its_side },
    { "shadows-fall-away-from-the-sun", test_shadows_fall_away_from_the_sun },
    { "night-is-dark-but-readable", test_night_is_dark_but_readable },
    { "fog-pales-and-rain-falls", test_fog_pales_and_rain_falls },
    { "river-flows", test_river_flows },
    { "bridges-show-their-state", test_bridges_show_their_state },
    { "layers-and-selection-show", test_layers_and_selection_show },
    { "light-quality-settles-to-the-full", test_light_quality_settles_to_the_full },
    { "largest-battle-takes-few-calls", test_largest_battle_takes_few_calls },
    { "another-map-is-drawn", test_another_map_is_drawn },
    { "any-size-and-scale-is-drawn", test_any_size_and_scale_is_drawn },
    { "a-new-context-draws-the-same", test_a_new_context_draws_the_same },
  };

  /* The same renderer everywhere gives the same pictures everywhere. */
  g_setenv ("LIBGL_ALWAYS_SOFTWARE", "1", TRUE);
  g_test_init (&argc, &argv, NULL);
  for (int i = 0; i < HV_COUNT_OF (cases); i++)
    {
      g_autofree char *gl = g_strconcat ("/render/gl/", cases[i].name, NULL);
      g_autofree char *gles = g_strconcat ("/render/gles/", cases[i].name, NULL);

      g_test_add_data_func (gl, &cases[i], run_on_gl);
      g_test_add_data_func (gles, &cases[i], run_on_gles);
    }

  int status = g_test_run ();

  g_clear_pointer (&scene, hv_scene_free);
  offscreen_end ();
  return status;
}
