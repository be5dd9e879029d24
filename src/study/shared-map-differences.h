/* How shared maps differ. A study's title asks this at every report of progress, so the answers are
 * remembered. */
#pragma once

#include "study/shared-map.h"

/* Of HvMapDifference, in an array of the caller's own. */
GArray *hv_shared_map_list_differences (const HvSharedMap *before, HvSharedMap *after);
