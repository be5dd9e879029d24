#pragma once

#include "engine/context.h"

void hv_combined_arms_begin (HvBattle *battle);
void hv_combined_arms_update (HvBattle *battle);
bool hv_combined_arms_is_sound (const HvBattle *battle, const HvUnit **culprit);
