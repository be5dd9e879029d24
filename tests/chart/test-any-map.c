#include "chart/map-chart.h"
#include "helpers/drawn-maps.h"

#define PICTURE_SIZE 120

static void
show (HvScenario *scenario)
{
  const HvSetup *setup = hv_scenario_get_setup (scenario);
  HvBattle *battle = hv_battle_new (setup, 0);
  cairo_surface_t *image =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, PICTURE_SIZE, PICTURE_SIZE);
  cairo_t *cr = cairo_create (image);
  const HvChartTheme theme = hv_chart_theme (HV_CHART_LIGHT);
  const HvMapChart chart = {
    .setup = setup,
    .world = hv_battle_world (battle),
    .window = hv_map_window_fit (hv_setup_map (setup), (HvExtent){ PICTURE_SIZE, PICTURE_SIZE }),
    .viewer = HV_NONE,
    .selected = HV_NONE,
    .has_supply = true,
    .has_places = true,
    .has_markers = true,
    .has_danger = true,
  };

  hv_map_chart_draw_ground (hv_setup_map (setup), &chart.window, cr);
  hv_map_chart_draw_battle (&chart, cr, &theme);
  g_assert_cmpint (cairo_status (cr), ==, CAIRO_STATUS_SUCCESS);
  cairo_destroy (cr);
  cairo_surface_destroy (image);
  hv_battle_free (battle);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add_test_of_unfinished_maps ("/chart/any-map/it-is-drawn", show);
  return g_test_run ();
}
