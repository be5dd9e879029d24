/* Events as JSON Lines. help/reference/events.md lists each kind's members. */
#pragma once

#include "engine/battle.h"

#include <glib.h>

/* What files call a fort and a region, in any language: "defender-fort-3", "Crow Wood". */
char *hv_fort_name (int32_t number);
char *hv_region_name (const HvSetup *setup, int32_t index);

/* One line, with its newline. `world` is any moment of the battle. */
char *hv_event_to_json (const HvEvent *event, const HvSetup *setup, const HvWorld *world);
