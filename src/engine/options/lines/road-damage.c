#include "engine/options/lines/road-damage.h"

bool
hv_road_damage_prepare (HvSetup *setup)
{
  (void) setup;
  return true;
}

void
hv_road_damage_begin (HvBattle *battle)
{
  (void) battle;
}

void
hv_road_damage_update (HvBattle *battle)
{
  (void) battle;
}

bool
hv_road_damage_is_sound (const HvBattle *battle, const HvUnit **culprit)
{
  (void) battle;
  (void) culprit;
  return true;
}

int32_t
hv_road_speed (const HvBattle *battle, const HvUnit *unit, int32_t speed)
{
  (void) battle;
  (void) unit;
  (void) speed;
  return speed;
}

void
hv_roads_take_impact (HvBattle *battle, const HvShot *shot, HvPoint at)
{
  (void) battle;
  (void) shot;
  (void) at;
}
