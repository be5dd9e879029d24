#include "engine/options/troops/fatigue.h"

void
hv_fatigue_begin (HvBattle *battle)
{
  (void) battle;
}

void
hv_fatigue_update (HvBattle *battle)
{
  (void) battle;
}

bool
hv_fatigue_is_sound (const HvBattle *battle, const HvUnit **culprit)
{
  (void) battle;
  (void) culprit;
  return true;
}

int32_t
hv_tired_speed (const HvBattle *battle, const HvUnit *unit, int32_t speed)
{
  (void) battle;
  (void) unit;
  (void) speed;
  return speed;
}

int32_t
hv_fatigue (const HvBattle *battle, const HvUnit *unit)
{
  (void) battle;
  (void) unit;
  return 0;
}
