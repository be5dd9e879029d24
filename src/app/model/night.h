/* When the window counts it as night: the clock shows a moon, and the timeline is shaded. */
#pragma once

#include "engine/inspect.h"

static inline bool
hv_clock_shows_night (HvClock clock)
{
  return clock.daylight <= HV_MILLI / 2;
}
