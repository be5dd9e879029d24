/* The engine's quantities in thousandths of the units that files use. */
#pragma once

#include "engine/geometry.h"

static inline int64_t
hv_steps_to_milliseconds (int64_t steps)
{
  return (steps * HV_MILLI + HV_STEPS_PER_SECOND / 2) / HV_STEPS_PER_SECOND;
}

static inline int64_t
hv_length_to_milli (int64_t length)
{
  return (length * HV_MILLI + (length < 0 ? -HV_MAP_UNIT : HV_MAP_UNIT) / 2) / HV_MAP_UNIT;
}
