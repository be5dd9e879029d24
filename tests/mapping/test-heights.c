#include "formats/shipped.h"

static HvMapSpec *
new_level_spec (void)
{
  HvMapSpec *spec =
      g_memdup2 (hv_shared_map_get_spec (hv_shipped_map (HV_DEFAULT_MAP)), sizeof *spec);

  spec->relief = spec->hill_count = 0;
  return spec;
}

/* How far the land stands above the flood plain, in hundredths of a map unit. */
static int32_t
rise_at (const HvMap *map, int32_t x, int32_t y)
{
  int32_t height = hv_map_terrain_height (map, (HvPoint){ HV_MAP_UNITS (x), HV_MAP_UNITS (y) });

  return hv_scale (height - HV_DECK_HEIGHT, 100, HV_MAP_UNIT);
}

static void
test_lattice (void)
{
  g_autofree HvMapSpec *spec = new_level_spec ();
  const int32_t width = spec->width, height = spec->height;

  spec->heights = (HvHeights){ 3, 2, { { 0, 1000, 6000 }, { 400, 2000, 0 } } };

  g_autoptr (HvSharedMap) shared = hv_shared_map_new (spec);
  const HvMap *map = hv_shared_map_get_built (shared);

  g_assert_cmpfloat_with_epsilon (rise_at (map, 0, 0), 0, 4);
  g_assert_cmpfloat_with_epsilon (rise_at (map, width / 2, 0), 1000, 4);
  g_assert_cmpfloat_with_epsilon (rise_at (map, width, 0), 6000, 4);
  g_assert_cmpfloat_with_epsilon (rise_at (map, 0, height), 400, 4);
  g_assert_cmpfloat_with_epsilon (rise_at (map, width / 4, height / 10), 570, 4);
  g_assert_cmpint (hv_map_terrain_height (map, spec->river.points[1]), <, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/mapping/heights/they-are-blended-from-edge-to-edge-and-spare-the-river",
                   test_lattice);
  return g_test_run ();
}
