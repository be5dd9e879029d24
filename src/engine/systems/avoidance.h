/* Local avoidance: the clear course nearest to the one that a unit wants. */
#pragma once

#include "engine/context.h"

typedef struct
{
  HvStatus status; /* advancing, steering, pushing or blocked */
  int32_t course;
  int32_t speed;
} HvManoeuvre;

HvManoeuvre hv_choose_manoeuvre (HvBattle *battle, HvUnit *unit, HvBearing aim, int32_t speed);
