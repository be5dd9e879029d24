/* Fallback lines: when one of the defender's positions breaks, the one behind it becomes the front.
 */
#pragma once

#include "engine/context.h"

bool hv_fallback_prepare (HvSetup *setup);
void hv_fallback_begin (HvBattle *battle);

/* The nearest held position that is closer to the rear than this one, or HV_NONE. */
int32_t hv_fallback_of (const HvBattle *battle, int32_t position);

/* fallback-check.c */
bool hv_fallback_is_sound (const HvBattle *battle, const HvUnit **culprit);

/* garrison.c: whether the unit is on its way to a new front, or has only just got there. */
bool hv_is_sent_to_garrison (const HvBattle *battle, const HvUnit *unit);
