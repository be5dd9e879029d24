/* The bounded search for a way round whatever has stalled a unit. */
#pragma once

#include "engine/context.h"

/* Working memory for one search at a time, released with free (). NULL if memory runs out. */
HvSearchSpace *hv_search_space_new (void);

/* Sets the unit's detour toward its waypoint; an empty one if it finds no way to get nearer. */
void hv_plan_detour (HvBattle *battle, HvUnit *unit);
