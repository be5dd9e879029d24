/* What is not reserved for the queue makes good the losses of damaged units. */
#pragma once

#include "engine/context.h"
#include "engine/options/production/inspect.h"

void hv_replacements_update (HvBattle *battle);

HvIntakeState hv_intake_state (const HvBattle *battle, const HvUnit *unit);
