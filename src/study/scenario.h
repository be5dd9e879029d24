/* Everything that decides a battle, under a name. A scenario never changes, so any thread may hold
 * a reference; an edit derives a new one that shares its map. */
#pragma once

#include "engine/battle.h"
#include "study/bookmark.h"
#include "study/shared-map.h"

#include <glib-object.h>

#define HV_TYPE_SCENARIO (hv_scenario_get_type ())

typedef struct HvScenario HvScenario;

/* Where a battle leaves the course of its scenario's seed, and the seed that it has from there. */
typedef struct
{
  int32_t step; /* 0 if it never does */
  int32_t seed;
} HvFork;

GType hv_scenario_get_type (void);

/* Takes a reference to the map and copies the rest. `name` and `notes` may be NULL. */
HvScenario *hv_scenario_new (const char *name, const char *notes, const HvParams *params,
                             HvSharedMap *map, const HvUnitTable *units);

/* The same with the bookmarks of `base`. A name or notes that `base` gave out are not copied. */
HvScenario *hv_scenario_derive (const HvScenario *base, const char *name, const char *notes,
                                const HvParams *params, HvSharedMap *map, const HvUnitTable *units);

HvScenario *hv_scenario_ref (HvScenario *self);
void hv_scenario_unref (HvScenario *self);

/* Each returns a new scenario that differs in one respect. None checks limits. */
HvScenario *hv_scenario_with_params (const HvScenario *self, const HvParams *params);
HvScenario *hv_scenario_with_value (const HvScenario *self, HvKey key, int32_t value);
HvScenario *hv_scenario_with_map (const HvScenario *self, HvSharedMap *map);
HvScenario *hv_scenario_with_text (const HvScenario *self, const char *name, const char *notes);
HvScenario *hv_scenario_with_bookmarks (const HvScenario *self, const HvBookmark *bookmarks,
                                        guint count);

/* A fork is for fighting one battle again. No file or study holds it, and a scenario that is
 * derived from this one in any other way has none. */
HvScenario *hv_scenario_with_fork (const HvScenario *self, HvFork fork);
HvFork hv_scenario_get_fork (const HvScenario *self);

/* hv_battle_advance (), which also takes the scenario's fork on reaching it. */
bool hv_scenario_advance (const HvScenario *self, HvBattle *battle, int32_t steps);

/* Never NULL, though either may be empty. */
const char *hv_scenario_get_name (const HvScenario *self);
const char *hv_scenario_get_notes (const HvScenario *self);

const HvBookmark *hv_scenario_get_bookmarks (const HvScenario *self, guint *count);
const HvParams *hv_scenario_get_params (const HvScenario *self);
const HvUnitTable *hv_scenario_get_units (const HvScenario *self);
HvSharedMap *hv_scenario_get_map (const HvScenario *self);

/* Lives as long as the scenario. The first call builds it, and the ground too if nothing else has,
 * so make it in a worker. */
const HvSetup *hv_scenario_get_setup (HvScenario *self);

/* At step 0. The scenario must outlive it. As in GLib, running out of memory aborts. */
HvBattle *hv_scenario_new_battle (HvScenario *self, HvBattleFlags flags);

/* Whether both give the same battles: the same parameters, map, unit table and fork. */
gboolean hv_scenario_fights_alike (const HvScenario *a, const HvScenario *b);

/* Whether both would be saved alike: the same name, notes and bookmarks too. */
gboolean hv_scenario_equal (const HvScenario *a, const HvScenario *b);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (HvScenario, hv_scenario_unref)
