/* The inside of a battle, as its systems see it. */
#pragma once

#include "engine/random.h"
#include "engine/setup.h"

typedef struct HvShortcuts HvShortcuts;
typedef struct HvChecker HvChecker;
typedef struct HvSearchSpace HvSearchSpace;

struct HvBattle
{
  HvWorld *world;
  const HvSetup *setup;
  const HvMap *map;
  HvShortcuts *shortcuts; /* NULL under HV_BATTLE_REFERENCE */
  HvSearchSpace *search;
  HvChecker *checker; /* NULL unless under HV_BATTLE_CHECK */
  HvEventSink sink;
  void *sink_data;
};

/* A battle without shortcuts, so that the rules' own functions can answer questions about any
 * snapshot. It cannot be stepped. */
static inline HvBattle
hv_battle_view (const HvSetup *setup, const HvWorld *world)
{
  return (HvBattle){ .world = (HvWorld *) world, .setup = setup, .map = setup->map };
}

/* The number of the step being taken: the battle's time once it is done. */
static inline int32_t
hv_now (const HvBattle *battle)
{
  return battle->world->step;
}

static inline const HvKind *
hv_kind (const HvBattle *battle, const HvUnit *unit)
{
  return &battle->setup->kinds[unit->side][unit->type];
}

static inline int32_t
hv_slot (const HvBattle *battle, const HvUnit *unit)
{
  return unit != NULL ? (int32_t) (unit - battle->world->units) : HV_NONE;
}

/* The unit in a slot (which may be HV_NONE), or NULL unless it is alive. */
static inline HvUnit *
hv_living (const HvBattle *battle, int32_t slot)
{
  return slot != HV_NONE && battle->world->units[slot].life == HV_ALIVE
             ? &battle->world->units[slot]
             : NULL;
}

/* The structure that holds one of a side's stores, or NULL unless it stands. */
static inline HvUnit *
hv_site (const HvBattle *battle, int side, HvStore store)
{
  return hv_living (battle, battle->world->forces[side].sites[store]);
}

/* NULL unless it stands. */
static inline HvUnit *
hv_headquarters (const HvBattle *battle, int side)
{
  return hv_living (battle, battle->world->forces[side].headquarters);
}

static inline HvStock *
hv_store (const HvBattle *battle, int side, HvStore store)
{
  return &battle->world->ledgers[side].stores[store];
}

/* Takes stock out of a store for good. */
static inline void
hv_spend (HvBattle *battle, int side, HvStore store, HvStock amount)
{
  *hv_store (battle, side, store) -= amount;
  battle->world->ledgers[side].consumed += amount;
}

static inline uint64_t
hv_unit_dice (const HvBattle *battle, const HvUnit *unit, HvPurpose purpose)
{
  return hv_dice (battle->world->seed, unit->id, purpose, hv_now (battle));
}

static inline HvBank
hv_bank_of (const HvBattle *battle, const HvUnit *unit)
{
  return hv_map_bank (battle->map, unit->at);
}

static inline const HvGroundEffect *
hv_ground_under (const HvBattle *battle, const HvUnit *unit)
{
  return &battle->map->spec.ground[hv_map_ground (battle->map, unit->at)];
}

/* Squads, tanks and IFVs. */
static inline bool
hv_is_assault_unit (const HvUnit *unit)
{
  return (1 << unit->type) & (1 << HV_INFANTRY | 1 << HV_TANK | 1 << HV_IFV | 1 << HV_ENGINEER);
}

/* Whether an adaptive commander has taken it out of the fight, to refit or to rest. */
static inline bool
hv_is_stood_down (const HvUnit *unit)
{
  return unit->options.assignment.duty == HV_DUTY_REFIT
         || unit->options.assignment.duty == HV_DUTY_REST;
}

static inline bool
hv_option_is_on (const HvBattle *battle, HvOption option)
{
  return hv_world_has_option (battle->world, option);
}
