/* The state of crossings: damage, collapse, demolition and repair. */
#pragma once

#include "engine/context.h"
#include "engine/inspect.h"

static inline bool
hv_crossing_is_open (const HvBattle *battle, int32_t crossing)
{
  return battle->world->crossings[crossing].health > 0;
}

/* Whether a deck is damaged or temporary, and so slow to cross. */
static inline bool
hv_deck_is_slow (const HvBattle *battle, int32_t crossing)
{
  const HvCrossing *deck = &battle->world->crossings[crossing];

  return deck->is_temporary || deck->health < HV_DAMAGED_DECK_BELOW;
}

/* Whether the crossing takes this kind of unit when it is open. */
static inline bool
hv_crossing_suits (const HvBattle *battle, int32_t crossing, const HvUnit *unit)
{
  return hv_type_is_squad (unit->type)
         || battle->map->spec.crossings[crossing].role != HV_FOOT_FORD;
}

bool hv_vehicles_can_cross (const HvBattle *battle);

void hv_bridge_damage (HvBattle *battle, int32_t crossing, int32_t damage, HvUnit *shooter);

/* Closes a bridge, and takes with it whatever is on the span. `shooter` may be NULL. */
void hv_bridge_collapse (HvBattle *battle, int32_t crossing, HvUnit *shooter);

/* The defender's policy, after its strategy has had its say. */
HvBridgePolicy hv_bridge_policy (const HvBattle *battle);
int32_t hv_demolition_delay (const HvBattle *battle);

/* Where the defender stands on blowing an open, permanent bridge. */
HvCrossingState hv_demolition_state (const HvBattle *battle, int32_t crossing);

/* The work that a side has begun at a fallen bridge, or else could pay for with support on `bank`.
 */
HvWorkKind hv_work_possible (const HvBattle *battle, int side, int32_t crossing, HvBank bank);
int32_t hv_work_steps (const HvBattle *battle, HvWorkKind kind);

#define HV_WORK_SUPPORT_WITHIN HV_MAP_UNITS (28) /* of the end of the span */
