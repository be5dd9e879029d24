/* Combined arms: a unit shoots better while one of another arm supports it from nearby. A unit has
 * at most one supporter, and supports at most one unit. */
#pragma once

#include "engine/context.h"

#define HV_PAIRING_PERIOD HV_SECONDS (1)

/* The gap between these keeps a pair from parting and meeting again at every review. */
#define HV_PAIRS_WITHIN HV_MAP_UNITS (20)
#define HV_PARTS_BEYOND HV_MAP_UNITS (30)

void hv_combined_arms_begin (HvBattle *battle);
bool hv_combined_arms_is_sound (const HvBattle *battle, const HvUnit **culprit);

/* The living unit that supports this one, and the one that it supports; or NULL. */
const HvUnit *hv_supporter_of (const HvBattle *battle, const HvUnit *unit);
const HvUnit *hv_supported_by (const HvBattle *battle, const HvUnit *supporter);

/* The unit's hit chance with that supporter, which may be NULL. */
int32_t hv_hit_chance_with (const HvBattle *battle, const HvUnit *unit, const HvUnit *supporter);
