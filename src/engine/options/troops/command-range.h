/* Command range: ground combat units that their headquarters' flood does not reach take orders
 * late, and recover slowly (condition.h). */
#pragma once

#include "engine/context.h"

#define HV_COMMAND_PERIOD (HV_STEPS_PER_SECOND / 2)
#define HV_ORDER_DELAY HV_SECONDS (8)

/* After a wait, orders come without another for this long, so that none can freeze a unit. */
#define HV_ORDER_GRACE HV_SECONDS (12)

bool hv_command_range_prepare (HvSetup *setup);
void hv_command_range_begin (HvBattle *battle);
bool hv_command_range_is_sound (const HvBattle *battle, const HvUnit **culprit);

/* Called as a unit is given an order. One that is out of command must first wait for it. */
void hv_command_range_delay_order (HvBattle *battle, HvUnit *unit);
bool hv_awaits_orders (const HvBattle *battle, const HvUnit *unit);
