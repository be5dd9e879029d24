#include "engine/options/forts/forts.h"

void
hv_forts_begin (HvBattle *battle)
{
  (void) battle;
}

void
hv_forts_update (HvBattle *battle)
{
  (void) battle;
}

bool
hv_forts_is_sound (const HvBattle *battle, const HvUnit **culprit)
{
  (void) battle;
  (void) culprit;
  return true;
}

int32_t
hv_fort_boost (const HvBattle *battle, const HvUnit *shooter, const HvUnit *target)
{
  (void) battle;
  (void) shooter;
  (void) target;
  return HV_MILLI;
}

int32_t
hv_fort_shelter (const HvBattle *battle, const HvUnit *shooter, const HvUnit *target)
{
  (void) battle;
  (void) shooter;
  (void) target;
  return HV_MILLI;
}

int32_t
hv_own_fort_level_at (const HvBattle *battle, int side, HvPoint at)
{
  (void) battle;
  (void) side;
  (void) at;
  return 0;
}

HvIntent
hv_engineer_intent (HvBattle *battle, HvUnit *unit, HvIntent ordered)
{
  (void) battle;
  (void) unit;
  (void) ordered;
  return ordered;
}
