/* The adaptive commander, which plans for a side's squads, tanks and IFVs every few seconds. */
#pragma once

#include "engine/context.h"

#define HV_DIGGING_TAKES HV_SECONDS (15)

bool hv_commander_prepare (HvSetup *setup);
bool hv_commander_is_sound (const HvBattle *battle, const HvUnit **culprit);

/* One round of planning, from what the side's commander remembers. */
void hv_commander_plan (HvBattle *battle, HvSide side);

/* The factor on damage that the unit's own digging has earned it, in thousandths. */
int32_t hv_dug_in_cover (const HvUnit *unit);

/* What a halted unit is doing, if its duty says more than that it stands. */
HvStatus hv_status_on_duty (const HvBattle *battle, const HvUnit *unit);

/* Within what percentage of its range a unit with a duty halts to fire. */
int32_t hv_commanded_stand_off (const HvBattle *battle, const HvUnit *unit);

static inline bool
hv_is_adaptive (const HvBattle *battle, int side)
{
  return battle->setup->params.side[side].commander == HV_ADAPTIVE;
}

/* The strategy that an adaptive commander puts in place of its side's, for what it leaves to the
 * usual rules. */
int32_t hv_commanders_strategy (const HvBattle *battle, HvSide side);

static inline int32_t
hv_strategy_of (const HvBattle *battle, int side)
{
  return hv_is_adaptive (battle, side) ? hv_commanders_strategy (battle, side)
                                       : battle->setup->params.side[side].strategy;
}
