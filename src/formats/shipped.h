/* The unit table, maps, scenarios and rulesets that are compiled in. Each is read on first use,
 * from memory, and kept for good; any thread may ask. */
#pragma once

#include "odds/ruleset.h"
#include "study/scenario.h"

#define HV_DEFAULT_MAP "halden-valley"
#define HV_DEFAULT_SCENARIO "default"
#define HV_DEFAULT_RULESET "1942-2e"

const HvUnitTable *hv_shipped_units (void);

/* Each list ends with NULL, and has the default first and the rest in alphabetical order. */
const char *const *hv_shipped_map_ids (void);
const char *const *hv_shipped_scenario_ids (void);
const char *const *hv_shipped_ruleset_ids (void);

/* Borrowed. NULL if nothing has that ID. */
HvSharedMap *hv_shipped_map (const char *id);
HvScenario *hv_shipped_scenario (const char *id);
const HvOddsRuleset *hv_shipped_ruleset (const char *id);

/* Whether it is one of them in every respect. */
gboolean hv_ruleset_is_shipped (const HvOddsRuleset *rules);

/* A new scenario on that map. One that is named after its map takes the name of the new one, and
 * unless its notes are the user's own, those of any shipped scenario of that name. */
HvScenario *hv_move_to_map (const HvScenario *scenario, HvSharedMap *map);

/* A shipped scenario's or ruleset's text in the user's language, and any other text as it is. This
 * is only for showing: files keep the English. */
const char *hv_shipped_translate (const char *text);
