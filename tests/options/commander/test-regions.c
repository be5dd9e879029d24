/* How a map is divided around its named places. */
#define TOPIC "regions"
#include "engine/map-regions.h"
#include "engine/promise.h"

#define FIRST_PLACE hv_crossing_region (STAGE_CROSSING_COUNT, HV_SOUTH_BANK)

static HvMapRegions
regions_with_a_place (Stage *stage, HvPoint at)
{
  HvMapRegions regions;

  stage->spec.place_count = 1;
  stage->spec.places[0].at = at;
  hv_map_regions_find (&regions, &stage->spec);
  return regions;
}

PROMISE (a_place_within_20_units_of_the_objective_names_it_and_one_beyond_has_its_own)
{
  HvMapRegions near = regions_with_a_place (stage, beside (VILLAGE, 20, 0));
  HvMapRegions far = regions_with_a_place (stage, east_of (beside (VILLAGE, 20, 0), HAIR));

  g_assert_cmpint (near.count, ==, FIRST_PLACE);
  g_assert_cmpint (near.list[HV_OBJECTIVE_REGION].index, ==, 0);
  g_assert_cmpint (far.count, ==, FIRST_PLACE + 1);
  g_assert_cmpint (far.list[HV_OBJECTIVE_REGION].index, ==, HV_NONE);
}

PROMISE (a_border_lies_half_way_between_two_places_and_moves_with_them)
{
  for (int apart = 40; apart <= 60; apart += 20)
    {
      HvMapRegions regions = regions_with_a_place (stage, beside (VILLAGE, 0, apart));
      HvPoint border = beside (VILLAGE, 0, apart / 2);

      g_assert_cmpint (hv_map_region_at (&regions, HV_NORTH_BANK, north_of (border, -HAIR)), ==,
                       HV_OBJECTIVE_REGION);
      g_assert_cmpint (hv_map_region_at (&regions, HV_NORTH_BANK, north_of (border, HAIR)), ==,
                       FIRST_PLACE);
    }
}

PROMISE (no_region_reaches_over_the_river)
{
  HvMapRegions regions = regions_with_a_place (stage, AT (70, 209));

  g_assert_cmpint (hv_map_region_at (&regions, HV_NORTH_BANK, AT (70, 201)), ==, FIRST_PLACE);
  g_assert_cmpint (hv_map_region_at (&regions, HV_SOUTH_BANK, AT (70, 199)), ==,
                   hv_crossing_region (WEST_FORD, HV_SOUTH_BANK));
}
