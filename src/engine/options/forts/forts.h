#pragma once

#include "engine/systems/steering.h"

void hv_forts_begin (HvBattle *battle);
void hv_forts_update (HvBattle *battle);
bool hv_forts_is_sound (const HvBattle *battle, const HvUnit **culprit);
int32_t hv_fort_boost (const HvBattle *battle, const HvUnit *shooter, const HvUnit *target);
int32_t hv_fort_shelter (const HvBattle *battle, const HvUnit *shooter, const HvUnit *target);
int32_t hv_own_fort_level_at (const HvBattle *battle, int side, HvPoint at);
HvIntent hv_engineer_intent (HvBattle *battle, HvUnit *unit, HvIntent ordered);
