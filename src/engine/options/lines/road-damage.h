/* Road damage: shells wear and sever the map's roads, and traffic congests them. Trucks learn of
 * both only as the costs of their links, in systems/roads.c. */
#pragma once

#include "engine/context.h"

bool hv_road_damage_prepare (HvSetup *setup);
bool hv_road_damage_is_sound (const HvBattle *battle, const HvUnit **culprit);

/* What craters and traffic leave of a speed. */
int32_t hv_road_speed (const HvBattle *battle, const HvUnit *unit, int32_t speed);

/* For a shot with a blast. */
void hv_roads_take_impact (HvBattle *battle, const HvShot *shot, HvPoint at);

HvPoint hv_road_crater (const HvBattle *battle, int32_t road);

/* How many vehicles it takes without slowing them, and what more than that leave of their speed. */
int32_t hv_road_capacity (const HvMap *map, int32_t road);
int32_t hv_traffic_pace_percent (const HvBattle *battle, int32_t road);

static inline HvRoadCondition *
hv_road_condition (const HvBattle *battle, int32_t road)
{
  return &battle->world->options.roads.list[road];
}
