#include "chart/map-chart.h"
#include "engine/inspect.h"
#include "formats/shipped.h"

#define SIZE 500

typedef struct
{
  HvWorld *world;
  HvMapChart chart;
} Fixture;

static void
set_up (Fixture *fixture, G_GNUC_UNUSED gconstpointer data)
{
  const HvSetup *setup = hv_scenario_get_setup (hv_shipped_scenario (HV_DEFAULT_SCENARIO));
  HvBattle *battle = hv_battle_new (setup, 0);

  fixture->world = hv_world_copy (hv_battle_world (battle));
  fixture->chart = (HvMapChart){ setup,
                                 fixture->world,
                                 hv_map_window_fit (hv_setup_map (setup), (HvExtent){ SIZE, SIZE }),
                                 HV_NONE,
                                 HV_NONE,
                                 true,
                                 true,
                                 true,
                                 true,
                                 HV_OVERLAY_ALL,
                                 NULL };
  hv_battle_free (battle);
}

static void
tear_down (Fixture *fixture, G_GNUC_UNUSED gconstpointer data)
{
  hv_world_free (fixture->world);
}

static GBytes *
draw (const HvMapChart *chart)
{
  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, SIZE, SIZE);
  cairo_t *cr = cairo_create (image);
  HvChartTheme theme = hv_chart_theme (HV_CHART_LIGHT);

  hv_map_chart_draw_ground (hv_setup_map (chart->setup), &chart->window, cr);
  hv_map_chart_draw_battle (chart, cr, &theme);
  g_assert_cmpint (cairo_status (cr), ==, CAIRO_STATUS_SUCCESS);
  cairo_destroy (cr);
  cairo_surface_flush (image);
  return g_bytes_new_with_free_func (cairo_image_surface_get_data (image), (gsize) 4 * SIZE * SIZE,
                                     (GDestroyNotify) cairo_surface_destroy, image);
}

static void
test_own_work (Fixture *fixture, G_GNUC_UNUSED gconstpointer data)
{
  HvCrossing *bridge = &fixture->world->crossings[0];

  g_assert_true (hv_setup_map (fixture->chart.setup)->crossings[0].is_bridge);
  fixture->chart.viewer = HV_ATTACKER;
  bridge->health = 0;

  g_autoptr (GBytes) fallen = draw (&fixture->chart);

  bridge->work[HV_ATTACKER] = (HvWork){ HV_WORK_TEMPORARY, HV_SECONDS (20), true };

  g_autoptr (GBytes) begun = draw (&fixture->chart);

  bridge->work[HV_DEFENDER] = (HvWork){ HV_WORK_RESTORATION, HV_SECONDS (20), false };

  g_autoptr (GBytes) both = draw (&fixture->chart);

  g_assert_false (g_bytes_equal (fallen, begun));
  g_assert_true (g_bytes_equal (begun, both));
}

static void
test_water (Fixture *fixture, G_GNUC_UNUSED gconstpointer data)
{
  const HvMap *map = hv_setup_map (fixture->chart.setup);
  int water = 0, blue_water = 0, land = 0, blue_land = 0;

  fixture->chart.has_places = fixture->chart.has_supply = false;

  g_autoptr (GBytes) picture = draw (&fixture->chart);
  const guint32 *pixels = g_bytes_get_data (picture, NULL);

  for (int row = 1; row < map->spec.height; row += 2)
    for (int column = 1; column < map->spec.width; column += 2)
      {
        double x, y;

        hv_map_window_place (&fixture->chart.window, hv_cell_centre (column, row), &x, &y);

        guint32 pixel = pixels[(int) y * SIZE + (int) x];
        bool is_blue = (pixel & 255) > (pixel >> 16 & 255) + 16;
        bool is_water = hv_map_ground (map, hv_cell_centre (column, row)) == HV_GROUND_WATER;

        *(is_water ? &water : &land) += 1;
        *(is_water ? &blue_water : &blue_land) += is_blue;
      }
  g_assert_cmpint (blue_water, >, water * 9 / 10);
  g_assert_cmpint (blue_land, <, land / 20);
}

static void
test_secrecy (Fixture *fixture, G_GNUC_UNUSED gconstpointer data)
{
  HvWorld *world = fixture->world;
  g_autoptr (GBytes) observed = draw (&fixture->chart);

  fixture->chart.viewer = HV_ATTACKER;

  g_autoptr (GBytes) known = draw (&fixture->chart);

  for (int32_t slot = 0; slot < world->unit_count; slot++)
    {
      HvUnit *unit = &world->units[slot];
      double x, y;

      if (unit->life != HV_ALIVE
          || hv_unit_is_visible_to (fixture->chart.setup, world, slot, HV_ATTACKER))
        continue;
      hv_map_window_place (&fixture->chart.window, unit->at, &x, &y);
      g_assert_cmpint (hv_map_chart_pick (&fixture->chart, x, y), !=, slot);
      unit->at.y -= HV_MAP_UNITS (3);
      fixture->chart.selected = slot;
    }

  g_autoptr (GBytes) known_after = draw (&fixture->chart);

  fixture->chart.viewer = fixture->chart.selected = HV_NONE;

  g_autoptr (GBytes) observed_after = draw (&fixture->chart);

  g_assert_true (g_bytes_equal (known, known_after));
  g_assert_false (g_bytes_equal (observed, observed_after));
}

static void
test_bridges (Fixture *fixture, G_GNUC_UNUSED gconstpointer data)
{
  static const HvCrossing states[] = {
    { .health = HV_POINTS (100) },
    { .health = HV_POINTS (20) },
    { .health = HV_POINTS (100), .is_temporary = true },
    { .health = 0 },
    { .work[HV_ATTACKER] = { HV_WORK_TEMPORARY, HV_SECONDS (8), false } },
  };
  const HvMap *map = hv_setup_map (fixture->chart.setup);
  g_autoptr (GHashTable) pictures =
      g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref, NULL);
  int bridge = 0;

  while (!map->crossings[bridge].is_bridge)
    bridge++;
  for (gsize i = 0; i < G_N_ELEMENTS (states); i++)
    {
      HvCrossing *crossing = &fixture->world->crossings[bridge];

      crossing->health = states[i].health;
      crossing->is_temporary = states[i].is_temporary;
      crossing->work[HV_ATTACKER] = states[i].work[HV_ATTACKER];
      g_assert_true (g_hash_table_add (pictures, draw (&fixture->chart)));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add ("/chart/map/water-is-where-the-engine-has-it", Fixture, NULL, set_up, test_water,
              tear_down);
  g_test_add ("/chart/map/unseen-enemies-leave-no-trace", Fixture, NULL, set_up, test_secrecy,
              tear_down);
  g_test_add ("/chart/map/each-state-of-a-bridge-looks-different", Fixture, NULL, set_up,
              test_bridges, tear_down);
  g_test_add ("/chart/map/enemy-work-never-masks-a-sides-own", Fixture, NULL, set_up, test_own_work,
              tear_down);
  return g_test_run ();
}
