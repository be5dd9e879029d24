#pragma once

#include "engine/context.h"

void hv_production_begin (HvBattle *battle);
void hv_production_update (HvBattle *battle);
bool hv_production_is_sound (const HvBattle *battle, const HvUnit **culprit);
int32_t hv_most_produced (const HvParams *params, HvSide side, HvUnitType type);
