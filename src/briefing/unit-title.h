/* What people call a unit. */
#pragma once

#include "engine/world.h"

/* "Ember Tank 3"; "Ember Tank 2.3" is the third of the second wave, and "Ember Tank 1 (new)" the
 * first that production built. Free it with g_free (). */
char *hv_unit_title (const HvUnit *unit);

/* The same, but an enemy of the viewer has no number, which would give away how many there are. */
char *hv_unit_title_for (const HvUnit *unit, int viewer);
