/* Local distribution: which units can draw on which stores. */
#pragma once

#include "engine/context.h"
#include "engine/inspect.h"

/* For a living ground combat unit. If it is connected, `store` says to which. */
HvSupplyState hv_supply_access (const HvBattle *battle, const HvUnit *unit, HvStore *store);

/* Moves up to one update's worth of fuel from a store to a unit. Returns how much. */
HvStock hv_supply_refuel (HvBattle *battle, HvUnit *unit, HvStore store);
