#pragma once

#include "engine/context.h"

bool hv_commander_prepare (HvSetup *setup);
void hv_commander_begin (HvBattle *battle);
void hv_commander_update (HvBattle *battle);
bool hv_commander_is_sound (const HvBattle *battle, const HvUnit **culprit);
int32_t hv_dug_in_cover (const HvBattle *battle, const HvUnit *unit);
