/* The stretches of ground within which a hull can get from anywhere to anywhere. */
#pragma once

#include "engine/map.h"

#include <glib.h>

typedef struct HvRegions HvRegions;

/* Both borrow the map. The first covers all of it, with no way over the river. The second covers
 * only the ground around one crossing, which is open. */
HvRegions *hv_regions_new (const HvMap *map, int32_t radius);
HvRegions *hv_regions_new_at_crossing (const HvMap *map, int32_t radius, int32_t crossing);
void hv_regions_free (HvRegions *self);

/* A number that the points of one region share, or HV_NONE where the hull has no room. */
int32_t hv_regions_get (const HvRegions *self, HvPoint at);

/* Moves `at` to where a hull that was placed there would stand, on the same bank and off any
 * crossing. FALSE if it has no room within `reach`. */
gboolean hv_settle (const HvMap *map, int32_t radius, int32_t reach, HvPoint *at);

/* The same within a few lengths. Returns the region there, or HV_NONE. */
int32_t hv_regions_settle (const HvRegions *self, HvPoint *at);

/* Whether some of the region lies within `reach` of a point. */
gboolean hv_regions_touch (const HvRegions *self, int32_t region, HvPoint at, int32_t reach);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (HvRegions, hv_regions_free)
