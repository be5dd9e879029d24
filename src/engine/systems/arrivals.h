/* Bringing a unit on outside the waves. */
#pragma once

#include "engine/context.h"

/* Enters it with a reinforcement's orders at one of its side's entry points, counted from 0 and
 * round again past the last. False if there is no room. */
bool hv_reinforce (HvBattle *battle, HvUnit *unit, int32_t entry);
