/* What people call a region. */
#pragma once

#include "engine/map-regions.h"

/* "Crow Wood", or "Mill Bridge, north bank". Free it with g_free (). */
char *hv_region_title (const HvMapSpec *spec, const HvRegion *region);
