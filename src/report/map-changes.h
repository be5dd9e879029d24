/* The exhibits that show a scenario's map, and how it differs from another. */
#pragma once

#include "report/exhibit.h"
#include "study/changes.h"

/* Adds nothing for a shipped map. An edited one is marked against the map as it is shipped, and the
 * user's own is shown with its deployment. */
void hv_tell_map (HvChapter *chapter, HvScenario *scenario);

/* Marks each scenario's map against the first's, or shows both where they have little in common.
 * If all have one map, it is told as above. */
void hv_tell_maps (HvChapter *chapter, HvScenario *const *scenarios, const char *const *headings,
                   guint count);
