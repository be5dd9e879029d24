/* Who holds the defender's positions, and who is sent to a new front. */
#pragma once

#include "engine/options/lines/position-plan.h"

/* The unbroken position in which a defender stands, or HV_NONE. Of two, it is the nearer. */
int32_t hv_position_held_by (const HvBattle *battle, const HvUnit *unit);

/* Whether it is still going where these rules last sent it. */
bool hv_is_on_the_way (const HvBattle *battle, const HvUnit *unit);
int32_t hv_count_on_the_way (const HvBattle *battle, int32_t position);

/* Sends a broken position's survivors to the new front, and then the nearest spare units until it
 * has the garrison that it wants. Returns how many went. */
int32_t hv_man_the_front (HvBattle *battle, int32_t front, int32_t broken);
