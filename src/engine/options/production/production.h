/* Production: men and equipment arrive, fill the side's queue and replace its losses. */
#pragma once

#include "engine/context.h"
#include "engine/options/production/works.h"

bool hv_production_is_sound (const HvBattle *battle, const HvUnit **culprit);
int32_t hv_most_produced (const HvParams *params, HvSide side, HvUnitType type);

/* False once no unit of the side's queue can arrive within the time limit. */
bool hv_production_can_bring_unit (const HvBattle *battle, HvSide side);

/* The side's books at the time limit, if nothing more is lost. */
HvWorks hv_production_foresee (const HvBattle *battle, HvSide side);

/* The slot that is kept for an entry of the queue of a side that has production on. */
int32_t hv_production_slot (const HvSetup *setup, HvSide side, int32_t index);

static inline HvWorks *
hv_works_of (const HvBattle *battle, int side)
{
  return &battle->world->options.production.works[side];
}
