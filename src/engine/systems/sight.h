/* Who can see whom. */
#pragma once

#include "engine/context.h"

/* Whether no ground or building stands between two units. It is the same both ways. */
bool hv_has_line_of_sight (const HvBattle *battle, const HvUnit *from, const HvUnit *to);

/* The same between two places, at about the height of a turret. */
bool hv_overlooks (const HvMap *map, HvPoint from, HvPoint to);

/* The factor, in thousandths, that the time of day puts on every detection distance. */
int32_t hv_light_factor (const HvBattle *battle);

/* Whether one unit notices another, and how far off it would if the other stood on that ground.
 * `light` is hv_light_factor (). */
bool hv_can_see (const HvBattle *battle, const HvUnit *observer, const HvUnit *unit, int32_t light);
int32_t hv_sight_distance (const HvBattle *battle, const HvUnit *observer, const HvUnit *unit,
                           HvGround ground, int32_t light);

/* Whether any enemy could see the unit, or its wreck, at this very moment. */
bool hv_is_in_enemy_view (const HvBattle *battle, const HvUnit *unit);
