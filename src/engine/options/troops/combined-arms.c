#include "engine/options/troops/combined-arms.h"

void
hv_combined_arms_begin (HvBattle *battle)
{
  (void) battle;
}

void
hv_combined_arms_update (HvBattle *battle)
{
  (void) battle;
}

bool
hv_combined_arms_is_sound (const HvBattle *battle, const HvUnit **culprit)
{
  (void) battle;
  (void) culprit;
  return true;
}
