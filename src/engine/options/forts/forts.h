/* Forts and engineers, as the rest of the engine calls on them. inspect.h lists a side's forts. */
#pragma once

#include "engine/systems/steering.h"

void hv_forts_begin (HvBattle *battle);
bool hv_forts_is_sound (const HvBattle *battle, const HvUnit **culprit);

/* The factors, in thousandths, that the shooter's fort and the target's put on damage. */
int32_t hv_fort_boost (const HvBattle *battle, const HvUnit *shooter, const HvUnit *target);
int32_t hv_fort_shelter (const HvBattle *battle, const HvUnit *shooter, const HvUnit *target);

/* The level of the strongest fort that a unit of the side would hold there; 0 if none. */
int32_t hv_own_fort_level_at (const HvBattle *battle, int side, HvPoint at);

/* What an engineer does, given what a squad with its orders would. */
HvIntent hv_engineer_intent (HvBattle *battle, HvUnit *unit, HvIntent ordered);
