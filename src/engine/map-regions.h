/* A map's regions. Each is the ground on one bank that lies nearest to one named place. They come
 * from the description alone, so they follow every edit. */
#pragma once

#include "engine/map.h"

typedef enum
{
  HV_REGION_OBJECTIVE,
  HV_REGION_BRIDGEHEAD,
  HV_REGION_REAR,     /* around a side's forward point */
  HV_REGION_CROSSING, /* around one of its two road nodes */
  HV_REGION_PLACE,
} HvRegionKind;

/* Every map has these first. */
#define HV_OBJECTIVE_REGION 0
#define HV_BRIDGEHEAD_REGION 1
#define HV_REAR_REGION(side) (2 + (side))

#define HV_MAX_REGIONS (2 + HV_SIDE_COUNT + 2 * HV_MAX_CROSSINGS + HV_MAX_PLACES)

typedef struct
{
  HvPoint centre;
  HvBank bank;
  HvRegionKind kind;
  int32_t index; /* the side, the crossing, or else the place that names it; may be HV_NONE */
} HvRegion;

typedef struct
{
  int32_t count;
  HvRegion list[HV_MAX_REGIONS];
} HvMapRegions;

void hv_map_regions_find (HvMapRegions *regions, const HvMapSpec *spec);

/* The region that holds a point of that bank. */
int32_t hv_map_region_at (const HvMapRegions *regions, HvBank bank, HvPoint at);

/* The region at one end of a crossing. */
static inline int32_t
hv_crossing_region (int32_t crossing, HvBank bank)
{
  return HV_REAR_REGION (HV_SIDE_COUNT) + 2 * crossing + (int32_t) bank;
}
