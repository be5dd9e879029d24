/* A map with its forces at the start, and marks where it differs from an earlier one. The marks are
 * numbered as hv_map_differences_list () is.
 *
 * Its spots are the differences that have a place, in their order. */
#pragma once

#include "chart/chart.h"
#include "engine/battle.h"
#include "mapping/differences.h"

/* `differences` lead from `before` to the set-up's map. It copies the world and `before`, and
 * `owner` keeps the set-up alive until it is released. */
HvChart *hv_change_map_new (const HvSetup *setup, const HvWorld *start, const HvMapSpec *before,
                            GArray *differences, gpointer owner, GDestroyNotify release);
