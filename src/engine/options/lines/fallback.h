#pragma once

#include "engine/context.h"

bool hv_fallback_prepare (HvSetup *setup);
void hv_fallback_begin (HvBattle *battle);
void hv_fallback_update (HvBattle *battle);
bool hv_fallback_is_sound (const HvBattle *battle, const HvUnit **culprit);
bool hv_is_sent_to_garrison (const HvBattle *battle, const HvUnit *unit);
