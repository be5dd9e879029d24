#include "engine/options/lines/fallback.h"

bool
hv_fallback_prepare (HvSetup *setup)
{
  (void) setup;
  return true;
}

void
hv_fallback_begin (HvBattle *battle)
{
  (void) battle;
}

void
hv_fallback_update (HvBattle *battle)
{
  (void) battle;
}

bool
hv_fallback_is_sound (const HvBattle *battle, const HvUnit **culprit)
{
  (void) battle;
  (void) culprit;
  return true;
}

bool
hv_is_sent_to_garrison (const HvBattle *battle, const HvUnit *unit)
{
  (void) battle;
  (void) unit;
  return false;
}
