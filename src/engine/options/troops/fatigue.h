/* Fatigue: moving and fighting tire a ground combat unit, which slows it and spoils its aim. */
#pragma once

#include "engine/context.h"
#include "engine/options/troops/inspect.h"

#define HV_FATIGUE_PERIOD HV_SECONDS (1)

/* A unit is tired from the first until it has rested down to the second. */
#define HV_TIRED_FROM HV_POINTS (70)
#define HV_RESTED_UP_TO HV_POINTS (20)

bool hv_fatigue_is_sound (const HvBattle *battle, const HvUnit **culprit);

/* From 0 to HV_POINTS (100). While the rule is off, every unit is fresh. */
int32_t hv_fatigue (const HvBattle *battle, const HvUnit *unit);
bool hv_is_tired (const HvBattle *battle, const HvUnit *unit);

HvExertion hv_exertion (const HvBattle *battle, const HvUnit *unit);

/* What fatigue leaves of a speed, and of a chance to hit. Neither is ever raised. */
int32_t hv_tired_speed (const HvBattle *battle, const HvUnit *unit, int32_t speed);
int32_t hv_tired_aim (const HvBattle *battle, const HvUnit *unit, int32_t chance);
