/* Running a battle. A set-up is the immutable part of one scenario, shared by any number of
 * threads; a battle is one thread's world and caches, reusable from seed to seed. */
#pragma once

#include "engine/events.h"
#include "engine/map.h"
#include "engine/params.h"
#include "engine/world.h"

/* Changes whenever any battle's outcome or hash does. */
#define HV_ENGINE_VERSION "1"

typedef struct HvSetup HvSetup;
typedef struct HvBattle HvBattle;

typedef enum
{
  HV_SETUP_ENDLESS = 1 << 0, /* no ending: for soak tests and staged scenes */
} HvSetupFlags;

typedef enum
{
  HV_BATTLE_REFERENCE = 1 << 0, /* no index, cache or sleeping: slow, with the same hashes */
  HV_BATTLE_CHECK = 1 << 1,     /* verify the invariants at every step; see hv_battle_fault () */
} HvBattleFlags;

/* Borrows the map, which must outlive it, and copies the rest. NULL if memory runs out. */
HvSetup *hv_setup_new (const HvMap *map, const HvUnitTable *units, const HvParams *params,
                       HvSetupFlags flags);
void hv_setup_free (HvSetup *setup);

const HvMap *hv_setup_map (const HvSetup *setup);
const HvParams *hv_setup_params (const HvSetup *setup);
const HvUnitStats *hv_setup_stats (const HvSetup *setup, HvSide side, HvUnitType type);

/* Borrows the set-up. Starts at step 0 with the parameters' seed. NULL if memory runs out. */
HvBattle *hv_battle_new (const HvSetup *setup, HvBattleFlags flags);
void hv_battle_free (HvBattle *battle);

void hv_battle_restart (HvBattle *battle, int32_t seed);

/* Continues from a snapshot of a battle of the same set-up. */
void hv_battle_restore (HvBattle *battle, const HvWorld *snapshot);

/* Gives the battle another future from here on. */
void hv_battle_reseed (HvBattle *battle, int32_t seed);

/* The sink, if not NULL, is called during steps, on the stepping thread. */
void hv_battle_set_sink (HvBattle *battle, HvEventSink sink, void *user_data);

/* Takes up to `steps` steps. Returns false once the battle has ended or a check has failed. */
bool hv_battle_advance (HvBattle *battle, int32_t steps);

/* Valid until the battle is next changed. */
const HvWorld *hv_battle_world (const HvBattle *battle);

typedef enum
{
  HV_INVARIANT_STOCK_CONSERVED,
  HV_INVARIANT_WITHIN_CAPACITY,
  HV_INVARIANT_HEALTH_NEVER_RISES,
  HV_INVARIANT_HULLS_APART,
  HV_INVARIANT_CLEAR_OF_SOLIDS,
  HV_INVARIANT_OUT_OF_DEEP_WATER,
  HV_INVARIANT_OFF_CLOSED_CROSSINGS,
  HV_INVARIANT_FIRES_AT_CONTACTS,
  HV_INVARIANT_FIRES_WITHIN_RANGE,
  HV_INVARIANT_FIRES_WHEN_ORGANIZED,
  HV_INVARIANT_ASSIGNMENTS_SOUND,
  HV_INVARIANT_COMMAND_FOLLOWS_FLOOD,
  HV_INVARIANT_FATIGUE_IN_RANGE,
  HV_INVARIANT_PAIRS_ONE_TO_ONE,
  HV_INVARIANT_ROADS_SOUND,
  HV_INVARIANT_FORTS_IN_RANGE,
  HV_INVARIANT_BUDGET_KEPT,
  HV_INVARIANT_PRODUCTION_BALANCES,
  HV_INVARIANT_COUNT
} HvInvariant;

/* Each label says what went wrong. */
extern const HvName hv_invariant_names[HV_INVARIANT_COUNT];

typedef struct
{
  HvInvariant invariant;
  int32_t step;
  int32_t unit, other; /* slots, or HV_NONE */
} HvFault;

/* The first broken invariant under HV_BATTLE_CHECK, or NULL. */
const HvFault *hv_battle_fault (const HvBattle *battle);
