/* Units entering and leaving the battle. */
#pragma once

#include "engine/context.h"

/* The first slot of a side's type and wave that has not entered, or NULL. */
HvUnit *hv_roster_next (const HvBattle *battle, int side, HvUnitType type, int wave);

/* Whether any hull could get between the unit, if it stood there, and the others that stand. */
bool hv_leaves_room_to_pass (const HvBattle *battle, const HvUnit *unit, HvPoint at);

/* The nearest place to `near`, on its bank, where the unit would touch nothing. With `is_parking`
 * it also keeps off the roads and leaves room to pass, where it can. False if there is none. */
bool hv_find_room (const HvBattle *battle, const HvUnit *unit, HvPoint near, bool is_parking,
                   HvPoint *room);

/* Brings a unit in at a post, or as near it as there is room, whole and without orders. */
bool hv_roster_enter (HvBattle *battle, HvUnit *unit, HvPost post, bool is_parking);

/* `killer` may be NULL. A unit that falls with a crossing leaves no wreck. */
void hv_roster_destroy (HvBattle *battle, HvUnit *unit, HvUnit *killer, int32_t crossing);

/* Takes a unit off the map unharmed. */
void hv_roster_dismiss (HvBattle *battle, HvUnit *unit);
