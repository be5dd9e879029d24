/* A map that scenarios and threads share. Its ground is built once, when first asked for. */
#pragma once

#include "mapping/problems.h"

#include <glib.h>

typedef struct HvSharedMap HvSharedMap;

/* Copies the description, which must be one that hv_map_new () accepts. */
HvSharedMap *hv_shared_map_new (const HvMapSpec *spec);
HvSharedMap *hv_shared_map_ref (HvSharedMap *self);
void hv_shared_map_unref (HvSharedMap *self);

const HvMapSpec *hv_shared_map_get_spec (const HvSharedMap *self);

gboolean hv_shared_map_equal (const HvSharedMap *a, const HvSharedMap *b);

/* The first call builds the ground, so make it in a worker. */
const HvMap *hv_shared_map_get_built (HvSharedMap *self);

/* HvProblem: why no battle can be fought on it. The first call checks the map, so make it in a
 * worker. */
const GArray *hv_shared_map_get_problems (HvSharedMap *self);

/* Spares that check, for a map that the tests have passed. Call it before the map is shared. */
void hv_shared_map_vouch_for (HvSharedMap *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (HvSharedMap, hv_shared_map_unref)
