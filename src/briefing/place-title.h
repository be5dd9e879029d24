/* What people call the places that the optional rules make. No title depends on the moment of the
 * battle. Free each with g_free (). */
#pragma once

#include "engine/battle.h"

int32_t hv_region_under (const HvSetup *setup, HvPoint at);

/* "Crow Wood" */
char *hv_region_title_of (const HvSetup *setup, int32_t region);
char *hv_region_title_at (const HvSetup *setup, HvPoint at);

/* "Granite Fort 3 (Crow Wood)". An enemy's has no number, which would tell how many there are. */
char *hv_fort_title (const HvSetup *setup, int32_t number, HvPoint at, int viewer);

/* Its region's title; "Crow Wood (2)" where a region has several. */
char *hv_position_title (const HvSetup *setup, const HvWorld *world, int32_t position);
