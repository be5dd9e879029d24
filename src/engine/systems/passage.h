/* Taking a unit over a crossing: lining up, waiting its turn, going over or backing out. */
#pragma once

#include "engine/systems/steering.h"

/* Whether a crossing has a queue that the unit should join, wherever its route would lead first. */
bool hv_passage_has_queue (const HvBattle *battle, const HvUnit *unit, int32_t crossing);

void hv_passage_begin (HvBattle *battle, HvUnit *unit, int32_t crossing);

/* False once the unit is off the span again and its passage is over. */
bool hv_passage_continue (HvBattle *battle, HvUnit *unit, HvIntent *intent);

/* Whether the unit has stalled too often, or its queue has stood still too long. */
bool hv_passage_is_hopeless (const HvBattle *battle, const HvUnit *unit);

/* Gives up a passage, backing out first if the unit is on the span or just beyond it. */
void hv_passage_give_up (HvBattle *battle, HvUnit *unit);

/* Lets others go while the unit cannot move. */
void hv_passage_stand_aside (HvBattle *battle, HvUnit *unit);

/* Ends any passage at once, for a unit that is off the span or out of the battle. */
void hv_passage_abandon (HvBattle *battle, HvUnit *unit);

static inline bool
hv_is_on_span (const HvBattle *battle, const HvUnit *unit)
{
  return hv_cell_crossing (hv_map_cell (battle->map, unit->at)) != HV_NONE;
}
