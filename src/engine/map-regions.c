#include "engine/map-regions.h"

/* A place this near the objective or the bridgehead names that, and has no region of its own. */
#define NAMES_WITHIN HV_MAP_UNITS (20)

static void
add (HvMapRegions *regions, HvPoint centre, HvBank bank, HvRegionKind kind, int32_t index)
{
  regions->list[regions->count++] = (HvRegion){ centre, bank, kind, index };
}

static void
add_place (HvMapRegions *regions, const HvMapSpec *spec, int32_t place)
{
  HvPoint at = spec->places[place].at;

  for (HvRegion *zone = regions->list; zone <= &regions->list[HV_BRIDGEHEAD_REGION]; zone++)
    if (zone->index == HV_NONE && hv_within (at, zone->centre, NAMES_WITHIN))
      {
        zone->index = place;
        return;
      }
  add (regions, at, hv_spec_bank (spec, at), HV_REGION_PLACE, place);
}

void
hv_map_regions_find (HvMapRegions *regions, const HvMapSpec *spec)
{
  regions->count = 0;
  add (regions, spec->objective.centre, HV_NORTH_BANK, HV_REGION_OBJECTIVE, HV_NONE);
  add (regions, spec->bridgehead, HV_NORTH_BANK, HV_REGION_BRIDGEHEAD, HV_NONE);
  for (int side = 0; side < HV_SIDE_COUNT; side++)
    add (regions, spec->sides[side].sites[HV_SITE_FORWARD_POINT].at, hv_home_bank (side),
         HV_REGION_REAR, side);
  for (int32_t index = 0; index < spec->crossing_count; index++)
    {
      const HvCrossingSpec *way = &spec->crossings[index];

      add (regions, spec->nodes[way->south_node].at, HV_SOUTH_BANK, HV_REGION_CROSSING, index);
      add (regions, spec->nodes[way->north_node].at, HV_NORTH_BANK, HV_REGION_CROSSING, index);
    }
  for (int32_t place = 0; place < spec->place_count; place++)
    add_place (regions, spec, place);
}

int32_t
hv_map_region_at (const HvMapRegions *regions, HvBank bank, HvPoint at)
{
  int32_t nearest = 0;
  int64_t least = INT64_MAX;

  for (int32_t index = 0; index < regions->count; index++)
    {
      int64_t distance = hv_distance_squared (at, regions->list[index].centre);

      if (distance < least && regions->list[index].bank == bank)
        {
          nearest = index;
          least = distance;
        }
    }
  return nearest;
}
