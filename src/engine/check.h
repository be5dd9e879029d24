/* The invariants that HV_BATTLE_CHECK verifies at every step. The checks work from the world and
 * the map's description, not from the grids and caches that the systems rely on. */
#pragma once

#include "engine/context.h"

/* Released with free (). NULL if memory runs out. */
HvChecker *hv_checker_new (const HvSetup *setup);

/* Takes the world as it now is for the starting point, and forgets any fault. */
void hv_checker_reset (HvBattle *battle);
