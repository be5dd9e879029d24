#include "engine/options/troops/command-range.h"

bool
hv_command_range_prepare (HvSetup *setup)
{
  (void) setup;
  return true;
}

void
hv_command_range_begin (HvBattle *battle)
{
  (void) battle;
}

void
hv_command_range_update (HvBattle *battle)
{
  (void) battle;
}

bool
hv_command_range_is_sound (const HvBattle *battle, const HvUnit **culprit)
{
  (void) battle;
  (void) culprit;
  return true;
}

void
hv_command_range_delay_order (HvBattle *battle, HvUnit *unit)
{
  (void) battle;
  (void) unit;
}

bool
hv_awaits_orders (const HvBattle *battle, const HvUnit *unit)
{
  (void) battle;
  (void) unit;
  return false;
}
