/* Forts, entry points and regions, as the editor's plan draws them. */
#include "chart/palette.h"
#include "chart/plan.h"
#include "chart/region-marks.h"
#include "formats/shipped.h"
#include "helpers/drawn-maps.h"

#define AT(x, y) ((HvPoint){ HV_MAP_UNITS (x), HV_MAP_UNITS (y) })
#define PICTURE_SIZE 160
#define TOLERANCE 24

/* A close view of empty ground on the default map's north bank. */
typedef struct
{
  HvMapSpec spec;
  HvParams params;
  HvPlanChart plan;
} Scene;

static void
set_up (Scene *scene, G_GNUC_UNUSED gconstpointer data)
{
  scene->spec = *hv_shared_map_get_spec (hv_shipped_map (HV_DEFAULT_MAP));
  hv_params_init (&scene->params);
  scene->plan = (HvPlanChart){ .spec = &scene->spec,
                               .params = &scene->params,
                               .window = { 40, 360, 4, { PICTURE_SIZE, PICTURE_SIZE } } };
}

static cairo_surface_t *
draw (const HvPlanChart *plan)
{
  const HvChartTheme theme = hv_chart_theme (HV_CHART_LIGHT);
  cairo_surface_t *image =
      cairo_image_surface_create (CAIRO_FORMAT_RGB24, PICTURE_SIZE, PICTURE_SIZE);
  cairo_t *cr = cairo_create (image);

  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_paint (cr);
  hv_plan_chart_draw (plan, cr, &theme);
  g_assert_cmpint (cairo_status (cr), ==, CAIRO_STATUS_SUCCESS);
  cairo_destroy (cr);
  cairo_surface_flush (image);
  return image;
}

static gboolean
is_like (uint32_t pixel, uint32_t colour)
{
  for (int shift = 0; shift < 24; shift += 8)
    if (ABS ((int) (pixel >> shift & 255) - (int) (colour >> shift & 255)) > TOLERANCE)
      return FALSE;
  return TRUE;
}

/* The pixels of a colour in the north half of the picture, or in the south. */
static int
count (const Scene *scene, uint32_t colour, HvBank half)
{
  cairo_surface_t *image = draw (&scene->plan);
  const uint32_t *pixels = (const uint32_t *) cairo_image_surface_get_data (image);
  const int size = PICTURE_SIZE * PICTURE_SIZE / 2;
  int found = 0;

  for (int i = 0; i < size; i++)
    found += is_like (pixels[half == HV_NORTH_BANK ? i : size + i], colour);
  cairo_surface_destroy (image);
  return found;
}

static void
test_fort (Scene *scene, G_GNUC_UNUSED gconstpointer data)
{
  const HvFeature feature = hv_edit_add_fort (&scene->spec, AT (40, 360));
  HvFortSpec *fort = &scene->spec.sides[HV_DEFENDER].forts[feature.index];

  g_assert_cmpint (count (scene, HV_GRANITE_COLOUR, HV_SOUTH_BANK), ==, 0);
  scene->params.side[HV_DEFENDER].fortification = 1;

  const int wall = count (scene, HV_GRANITE_COLOUR, HV_SOUTH_BANK);

  g_assert_cmpint (wall, >, count (scene, HV_GRANITE_COLOUR, HV_NORTH_BANK) + 50);
  fort->level = HV_MAX_FORT_LEVEL;
  g_assert_cmpint (count (scene, HV_GRANITE_COLOUR, HV_SOUTH_BANK), >, wall);
  fort->facing = HV_DEGREES (90);
  g_assert_cmpint (count (scene, HV_GRANITE_COLOUR, HV_NORTH_BANK), >, wall);
}

static int
count_paper (const Scene *scene)
{
  return count (scene, 0xffffff, HV_NORTH_BANK);
}

/* The number is behind the arrowhead, and so in the north half. */
static void
test_entry (Scene *scene, G_GNUC_UNUSED gconstpointer data)
{
  HvPosts *entries = &scene->spec.sides[HV_DEFENDER].posts[HV_POSTS_ENTRY];

  entries->posts[0].at = AT (40, 360);

  const int beside_one = count_paper (scene);

  entries->posts[0].at = entries->posts[1].at;
  entries->posts[3].at = AT (40, 360);
  g_assert_cmpint (count_paper (scene), <, beside_one);
}

/* The plan has no built map, as in the midst of a drag. */
static void
test_regions (Scene *scene, G_GNUC_UNUSED gconstpointer data)
{
  scene->spec.places[2].name[0] = scene->spec.places[3].name[0] = '\0';
  scene->spec.places[2].at = AT (40, 399);
  scene->spec.places[3].at = AT (40, 301);
  g_assert_cmpint (count (scene, HV_REGION_COLOUR, HV_SOUTH_BANK), ==, 0);
  scene->plan.has_regions = true;
  scene->plan.window.y += 0.125;
  g_assert_cmpint (count (scene, HV_REGION_COLOUR, HV_SOUTH_BANK), >, 40);
  g_assert_cmpint (count (scene, HV_REGION_COLOUR, HV_NORTH_BANK), ==, 0);
  scene->spec.places[3].at = AT (40, 331);
  g_assert_cmpint (count (scene, HV_REGION_COLOUR, HV_SOUTH_BANK), ==, 0);
  g_assert_cmpint (count (scene, HV_REGION_COLOUR, HV_NORTH_BANK), >, 40);
}

static void
show (HvScenario *scenario)
{
  const HvMap *map = hv_setup_map (hv_scenario_get_setup (scenario));
  const HvPlanChart plan = { .spec = &map->spec,
                             .params = hv_scenario_get_params (scenario),
                             .window =
                                 hv_map_window_fit (map, (HvExtent){ PICTURE_SIZE, PICTURE_SIZE }),
                             .has_regions = true,
                             .map = map };

  cairo_surface_destroy (draw (&plan));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add ("/chart/plan/a-fort-shows-its-face-level-and-dormancy", Scene, NULL, set_up,
              test_fort, NULL);
  g_test_add ("/chart/plan/an-entry-point-shows-its-number", Scene, NULL, set_up, test_entry, NULL);
  g_test_add ("/chart/plan/borders-follow-the-description", Scene, NULL, set_up, test_regions,
              NULL);
  add_test_of_unfinished_maps ("/chart/plan/any-map-is-drawn-with-its-regions", show);
  return g_test_run ();
}
