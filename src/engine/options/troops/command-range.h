#pragma once

#include "engine/context.h"

bool hv_command_range_prepare (HvSetup *setup);
void hv_command_range_begin (HvBattle *battle);
void hv_command_range_update (HvBattle *battle);
bool hv_command_range_is_sound (const HvBattle *battle, const HvUnit **culprit);
void hv_command_range_delay_order (HvBattle *battle, HvUnit *unit);
bool hv_awaits_orders (const HvBattle *battle, const HvUnit *unit);
