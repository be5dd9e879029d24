/* The versions that a map has been through, for undo. */
#pragma once

#include "mapping/edit/edit.h"
#include "study/shared-map.h"

typedef struct
{
  HvSharedMap *map;
  HvSharedMap *origin;     /* as it was last opened, saved or started from */
  gboolean is_fresh;       /* it has just been opened or saved */
  HvFeature before, after; /* what was selected around the edit that made it */
} HvMapVersion;

typedef struct HvMapHistory HvMapHistory;

HvMapHistory *hv_map_history_new (HvSharedMap *map);
void hv_map_history_free (HvMapHistory *self);

const HvMapVersion *hv_map_history_get_present (const HvMapHistory *self);

/* Adds references to the version's maps. If `run` is that of the last call and is not HV_NONE, the
 * version takes the present one's place. */
void hv_map_history_add (HvMapHistory *self, HvMapVersion version, int run);
void hv_map_history_end_run (HvMapHistory *self);

/* Makes the present version fresh, and its own origin. */
void hv_map_history_mark (HvMapHistory *self);

/* The map from before the run if that is under way, and else the present one. */
const HvMapSpec *hv_map_history_get_base (const HvMapHistory *self, int run);

/* `direction` is -1 to undo or 1 to redo. Travelling returns what is then to be selected. */
gboolean hv_map_history_can_travel (const HvMapHistory *self, int direction);
HvFeature hv_map_history_travel (HvMapHistory *self, int direction);
