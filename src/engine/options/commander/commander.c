#include "engine/options/commander/commander.h"

bool
hv_commander_prepare (HvSetup *setup)
{
  (void) setup;
  return true;
}

void
hv_commander_begin (HvBattle *battle)
{
  (void) battle;
}

void
hv_commander_update (HvBattle *battle)
{
  (void) battle;
}

bool
hv_commander_is_sound (const HvBattle *battle, const HvUnit **culprit)
{
  (void) battle;
  (void) culprit;
  return true;
}

int32_t
hv_dug_in_cover (const HvBattle *battle, const HvUnit *unit)
{
  (void) battle;
  (void) unit;
  return HV_MILLI;
}
