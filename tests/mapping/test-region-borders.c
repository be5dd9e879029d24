/* Borders are held to the engine's own answer to which region a point is in. */
#include "formats/shipped.h"
#include "helpers/drawn-maps.h"
#include "mapping/edit/edit.h"
#include "mapping/region-borders.h"
#include "mapping/starter.h"

#define AT(x, y) ((HvPoint){ HV_MAP_UNITS (x), HV_MAP_UNITS (y) })
#define SAMPLES_EACH_WAY 60
#define SLACK (HV_MAP_UNIT / 16)

static HvBank
bank_at (const HvMapSpec *spec, HvPoint at)
{
  return at.y > hv_river_y_at (&spec->river, at.x) ? HV_NORTH_BANK : HV_SOUTH_BANK;
}

/* hv_distance () is too coarse. */
static int32_t
distance (HvPoint a, HvPoint b)
{
  return hv_square_root (hv_distance_squared (a, b));
}

static gboolean
is_to_the_left (const HvRegionBorder *border, HvPoint at)
{
  const HvPoint along = hv_point_subtract (border->to, border->from);
  const HvPoint aside = hv_point_subtract (at, border->from);

  return (int64_t) along.x * aside.y > (int64_t) along.y * aside.x;
}

/* Both its regions are as near to its middle as any on their banks. */
static void
assert_is_true (const HvMapSpec *spec, const HvMapRegions *regions, const HvRegionBorder *border)
{
  const HvPoint at =
      border->is_river ? border->from : hv_point_between (border->from, border->to, 1, 2);
  const HvRegion *sides[] = { &regions->list[border->left], &regions->list[border->right] };

  for (gsize i = 0; i < G_N_ELEMENTS (sides); i++)
    g_assert_cmpint (
        distance (at, sides[i]->centre) - SLACK, <=,
        distance (at, regions->list[hv_map_region_at (regions, sides[i]->bank, at)].centre));
  if (border->is_river)
    {
      g_assert_cmpint (sides[0]->bank, ==, HV_NORTH_BANK);
      g_assert_cmpint (sides[1]->bank, ==, HV_SOUTH_BANK);
    }
  else if (!hv_within (border->from, border->to, HV_MAP_UNITS (4)))
    {
      g_assert_cmpint (bank_at (spec, at), ==, sides[0]->bank);
      g_assert_true (is_to_the_left (border, sides[0]->centre)
                     || hv_within (sides[0]->centre, sides[1]->centre, HV_MAP_UNIT));
    }
}

static gboolean
has_border_near (const GArray *borders, HvPoint at, int32_t reach)
{
  for (guint i = 0; i < borders->len; i++)
    {
      const HvRegionBorder *border = &g_array_index (borders, HvRegionBorder, i);

      if (hv_segment_distance_squared (at, border->from, border->to) <= hv_square (reach))
        return TRUE;
    }
  return FALSE;
}

static void
check (const HvMapSpec *spec)
{
  const int32_t pace = HV_MAP_UNITS (MIN (spec->width, spec->height)) / SAMPLES_EACH_WAY;
  HvMapRegions regions;

  hv_map_regions_find (&regions, spec);

  g_autoptr (GArray) borders = hv_region_borders_find (spec, &regions);

  for (guint i = 0; i < borders->len; i++)
    assert_is_true (spec, &regions, &g_array_index (borders, HvRegionBorder, i));

  /* None is missing: wherever the region changes on the way north, there is one. */
  for (int32_t x = pace / 2; x < HV_MAP_UNITS (spec->width); x += pace)
    for (int32_t y = pace / 2; y + pace < HV_MAP_UNITS (spec->height); y += pace)
      {
        const HvPoint at = { x, y }, next = { x, y + pace };

        if (hv_map_region_at (&regions, bank_at (spec, at), at)
            != hv_map_region_at (&regions, bank_at (spec, next), next))
          g_assert_true (has_border_near (borders, at, pace + HV_RIVER_BORDER_STEP));
      }
}

static void
test_shipped (void)
{
  for (const char *const *id = hv_shipped_map_ids (); *id != NULL; id++)
    check (hv_shared_map_get_spec (hv_shipped_map (*id)));
}

static void
test_drawn (void)
{
  for (guint32 number = 0; number < 90; number++)
    {
      g_autoptr (HvSharedMap) map = new_drawn_map (number);

      g_test_message ("drawn map %u", number);
      check (hv_shared_map_get_spec (map));
    }
}

static void
test_largest (void)
{
  g_autofree HvMapSpec *spec =
      hv_map_spec_new_starter (HV_MAX_MAP_SIZE, HV_MAX_MAP_SIZE, 1, HV_STARTER_VALLEY);

  for (int i = 0; spec->place_count < HV_MAX_PLACES; i++)
    hv_edit_add_place (spec, AT (100 + i % 7 * 300, 100 + i / 7 * 300));
  check (spec);
}

static guint
count_borders (const HvMapSpec *spec)
{
  HvMapRegions regions;

  hv_map_regions_find (&regions, spec);

  g_autoptr (GArray) borders = hv_region_borders_find (spec, &regions);

  return borders->len;
}

static void
test_shared_centre (void)
{
  g_autofree HvMapSpec *spec =
      g_memdup2 (hv_shared_map_get_spec (hv_shipped_map (HV_DEFAULT_MAP)), sizeof *spec);
  const guint before = count_borders (spec);
  const HvFeature twin = hv_edit_add_place (spec, AT (68, 284));

  g_assert_cmpuint (count_borders (spec), ==, before);
  hv_edit_move (spec, twin, AT (68, 340));
  g_assert_cmpuint (count_borders (spec), >, before);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/mapping/region-borders/part-the-regions-of-shipped-maps", test_shipped);
  g_test_add_func ("/mapping/region-borders/part-the-regions-of-drawn-maps", test_drawn);
  g_test_add_func ("/mapping/region-borders/part-the-regions-of-the-largest-map", test_largest);
  g_test_add_func ("/mapping/region-borders/a-second-name-on-a-spot-has-none", test_shared_centre);
  return g_test_run ();
}
