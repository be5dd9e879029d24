/* The unit table, maps and scenarios that are compiled in. Each is read on first use, from memory,
 * and kept for good; any thread may ask. */
#pragma once

#include "study/scenario.h"

#define HV_DEFAULT_MAP "halden-valley"
#define HV_DEFAULT_SCENARIO "default"

const HvUnitTable *hv_shipped_units (void);

/* Each list ends with NULL, and has the default first and the rest in alphabetical order. */
const char *const *hv_shipped_map_ids (void);
const char *const *hv_shipped_scenario_ids (void);

/* Borrowed. NULL if nothing has that ID. */
HvSharedMap *hv_shipped_map (const char *id);
HvScenario *hv_shipped_scenario (const char *id);

/* A new scenario on that map. One that is named after its map takes the name of the new one, and
 * unless its notes are the user's own, those of any shipped scenario of that name. */
HvScenario *hv_move_to_map (const HvScenario *scenario, HvSharedMap *map);

/* A shipped scenario's name or notes in the user's language, and any other text as it is. This is
 * only for showing: scenarios and files keep the English. */
const char *hv_shipped_translate (const char *text);
