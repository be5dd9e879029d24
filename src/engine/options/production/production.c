#include "engine/options/production/production.h"

void
hv_production_begin (HvBattle *battle)
{
  (void) battle;
}

void
hv_production_update (HvBattle *battle)
{
  (void) battle;
}

bool
hv_production_is_sound (const HvBattle *battle, const HvUnit **culprit)
{
  (void) battle;
  (void) culprit;
  return true;
}

int32_t
hv_most_produced (const HvParams *params, HvSide side, HvUnitType type)
{
  (void) params;
  (void) side;
  (void) type;
  return 0;
}
