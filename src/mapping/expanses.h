/* Expanses: the stretches of ground within which a hull can get from anywhere to anywhere. */
#pragma once

#include "engine/map.h"

#include <glib.h>

typedef struct HvExpanses HvExpanses;

/* Both borrow the map. The first covers all of it, with no way over the river. The second covers
 * only the ground around one crossing, which is open. */
HvExpanses *hv_expanses_new (const HvMap *map, int32_t radius);
HvExpanses *hv_expanses_new_at_crossing (const HvMap *map, int32_t radius, int32_t crossing);
void hv_expanses_free (HvExpanses *self);

/* A number that the points of one expanse share, or HV_NONE where the hull has no room. */
int32_t hv_expanses_get (const HvExpanses *self, HvPoint at);

/* Moves `at` to where a hull that was placed there would stand, on the same bank and off any
 * crossing. FALSE if it has no room within `reach`. */
gboolean hv_settle (const HvMap *map, int32_t radius, int32_t reach, HvPoint *at);

/* The same within a few lengths. Returns the expanse there, or HV_NONE. */
int32_t hv_expanses_settle (const HvExpanses *self, HvPoint *at);

/* Whether some of the expanse lies within `reach` of a point. */
gboolean hv_expanses_touch (const HvExpanses *self, int32_t expanse, HvPoint at, int32_t reach);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (HvExpanses, hv_expanses_free)
