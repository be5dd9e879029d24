#pragma once

#include "engine/context.h"

bool hv_road_damage_prepare (HvSetup *setup);
void hv_road_damage_begin (HvBattle *battle);
void hv_road_damage_update (HvBattle *battle);
bool hv_road_damage_is_sound (const HvBattle *battle, const HvUnit **culprit);
int32_t hv_road_speed (const HvBattle *battle, const HvUnit *unit, int32_t speed);
void hv_roads_take_impact (HvBattle *battle, const HvShot *shot, HvPoint at);
