/* The window shows a map while it is being edited, so whatever shows the first moment of a battle
 * must take any map that a file can hold. */
#include "sitting.h"

#include "briefing/briefing.h"
#include "chart/map-chart.h"
#include "formats/shipped.h"
#include "helpers/drawn-maps.h"
#include "render/labels.h"
#include "render/stage.h"

#include <math.h>

#define PICTURE_SIZE 120

static const HvViewport viewport = { 640, 360 };

static void
assert_finite (HvVec vector)
{
  g_assert_true (isfinite (vector.x) && isfinite (vector.y) && isfinite (vector.z));
}

static void
measure (HvLabel *label, G_GNUC_UNUSED void *user_data)
{
  label->width = label->height = 10;
}

static void
try_scene (Sitting *sitting)
{
  const GArray *vertices = sitting->diorama->mesh.vertices;
  HvLabel labels[HV_MAX_LABELS];
  HvStage stage;

  for (guint i = 0; i < vertices->len; i++)
    assert_finite (g_array_index (vertices, HvVertex, i).at);
  hv_stage_init (&stage);
  sitting->frame.layers = HV_LAYER_SUPPLY | HV_LAYER_PLACES | HV_LAYER_MARKERS | HV_LAYER_DANGER;
  for (HvCameraPreset preset = 0; preset < HV_CAMERA_PRESET_COUNT; preset++)
    {
      sitting->frame.camera = hv_camera_preset (preset, sitting->map, viewport);
      hv_stage_set (&stage, sitting->diorama, &sitting->frame, sitting->effects);
      hv_labels_place (&sitting->frame, measure, NULL, labels);
      for (HvVeil veil = 0; veil < HV_VEIL_COUNT; veil++)
        for (guint i = 0; i < stage.veils[veil]->len; i++)
          assert_finite (g_array_index (stage.veils[veil], HvVeilVertex, i).at);
    }
  hv_stage_clear (&stage);
}

static void
try_chart (const Sitting *sitting)
{
  cairo_surface_t *image =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, PICTURE_SIZE, PICTURE_SIZE);
  cairo_t *cr = cairo_create (image);
  const HvChartTheme theme = hv_chart_theme (HV_CHART_LIGHT);
  const HvMapChart chart = {
    .setup = sitting->frame.setup,
    .world = sitting->world,
    .window = hv_map_window_fit (sitting->map, (HvExtent){ PICTURE_SIZE, PICTURE_SIZE }),
    .viewer = HV_NONE,
    .selected = HV_NONE,
    .has_supply = true,
    .has_places = true,
    .has_markers = true,
    .has_danger = true,
  };

  hv_map_chart_draw_ground (sitting->map, &chart.window, cr);
  hv_map_chart_draw_battle (&chart, cr, &theme);
  g_assert_cmpint (cairo_status (cr), ==, CAIRO_STATUS_SUCCESS);
  cairo_destroy (cr);
  cairo_surface_destroy (image);
}

static void
try_briefing (const Sitting *sitting)
{
  for (int viewer = HV_NONE; viewer < HV_SIDE_COUNT; viewer++)
    {
      const HvOutlook outlook = { sitting->frame.setup, sitting->world, viewer, NULL, 0 };

      g_array_unref (hv_brief_forces (&outlook));
      g_array_unref (hv_brief_objective (&outlook));
      for (int32_t slot = 0; slot < sitting->world->unit_count; slot++)
        g_array_unref (hv_brief_unit (&outlook, slot));
    }
}

static void
try_map (HvSharedMap *map)
{
  g_autoptr (HvScenario) scenario =
      hv_scenario_with_map (hv_shipped_scenario (HV_DEFAULT_SCENARIO), map);
  g_autoptr (Sitting) sitting = sitting_new (scenario, viewport);

  try_scene (sitting);
  try_chart (sitting);
  try_briefing (sitting);
}

static void
test_drawn (void)
{
  for (guint32 count = 0; count < (g_test_thorough () ? 400 : 20); count++)
    {
      g_autoptr (HvSharedMap) map = new_drawn_map (count * DRAWN_KIND_COUNT + DRAWN_WILD);

      g_test_message ("drawn map %u", count * DRAWN_KIND_COUNT + DRAWN_WILD);
      try_map (map);
    }
}

static void
test_bare (void)
{
  g_autofree HvMapSpec *spec =
      g_memdup2 (hv_shared_map_get_spec (hv_shipped_map (HV_DEFAULT_MAP)), sizeof *spec);

  spec->node_count = spec->road_count = spec->crossing_count = spec->place_count = 0;
  spec->building_count = spec->wood_count = spec->field_count = 0;

  g_autoptr (HvSharedMap) map = hv_shared_map_new (spec);

  try_map (map);
}

/* No unit finds room, so even the depots are absent. */
static void
test_built_over (void)
{
  g_autoptr (HvSharedMap) drawn = new_drawn_map (DRAWN_WILD);
  g_autofree HvMapSpec *spec = g_memdup2 (hv_shared_map_get_spec (drawn), sizeof *spec);
  const int32_t size = HV_MAP_UNITS (HV_MAX_BUILDING_SIZE);

  spec->building_count = 0;
  for (int32_t x = 0; x < HV_MAP_UNITS (spec->width); x += size / 2)
    for (int32_t y = 0; y < HV_MAP_UNITS (spec->height); y += size / 2)
      spec->buildings[spec->building_count++] =
          (HvBuilding){ { { x, y }, size, size, 0 }, size, HV_BUILDING_BARN };

  g_autoptr (HvSharedMap) map = hv_shared_map_new (spec);

  try_map (map);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/render/any-map/a-wild-one-is-shown", test_drawn);
  g_test_add_func ("/render/any-map/one-with-no-ways-is-shown", test_bare);
  g_test_add_func ("/render/any-map/one-with-no-room-is-shown", test_built_over);
  return g_test_run ();
}
