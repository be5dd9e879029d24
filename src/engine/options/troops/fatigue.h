#pragma once

#include "engine/context.h"

void hv_fatigue_begin (HvBattle *battle);
void hv_fatigue_update (HvBattle *battle);
bool hv_fatigue_is_sound (const HvBattle *battle, const HvUnit **culprit);
int32_t hv_tired_speed (const HvBattle *battle, const HvUnit *unit, int32_t speed);
int32_t hv_fatigue (const HvBattle *battle, const HvUnit *unit);
