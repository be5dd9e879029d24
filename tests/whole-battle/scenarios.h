/* Scenarios and comparisons that the whole-battle tests and the soak share. */
#pragma once

#include "engine/metrics.h"
#include "study/scenario.h"

G_DEFINE_AUTOPTR_CLEANUP_FUNC (HvBattle, hv_battle_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (HvSetup, hv_setup_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (HvWorld, hv_world_free)

/* Whether only a few whole battles should run, as under the sanitizers. */
gboolean is_quick (void);

/* A shipped scenario with changes: KEY=VALUE, separated by spaces. */
HvScenario *new_variant (const char *id, const char *changes);

/* A shipped scenario against no combat units, waves or demolitions. */
HvScenario *new_unopposed (const char *id, int attack, int weather);

/* Half of the time, it is one of the key's limits. */
void draw_value (GRand *rand, HvParams *params, HvKey key);

/* Its entry points may be more than a map has. The engine then counts round again. */
void draw_queue (GRand *rand, HvQueue *queue);

/* The same number always gives the same scenario. Each parameter is at one of its limits half the
 * time, three sides in four have a queue, and one scenario in three overrides unit statistics. */
HvScenario *new_drawn_scenario (guint32 number);

HvMetrics fight (HvScenario *scenario, int32_t seed);

/* These two run the whole battle, and return what went wrong or NULL. */
char *find_broken_invariant (HvScenario *scenario);
char *find_difference_from_reference (HvScenario *scenario);

/* What goes wrong in writing a map and reading it back, or NULL. */
char *find_change_in_saving (const HvSharedMap *map);

/* For a battle under HV_BATTLE_CHECK; NULL if it has kept every invariant. */
char *describe_fault (const HvBattle *battle);
