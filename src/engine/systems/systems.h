/* The systems of the step. step.def lists them, in the order that the model fixes. */
#pragma once

#include "engine/emit.h"
#include "engine/scan.h"

/* Fills a world whose slots have only their names. */
void hv_deploy (HvBattle *battle);

/* Systems that are usually off are kept out of line, which leaves GCC room to inline the rest. */
#define HV_ALWAYS(function) void function (HvBattle *battle);
#define HV_IF_ON(option, function) __attribute__ ((noinline)) HV_ALWAYS (function)
#define HV_IF_CHECKING(function) __attribute__ ((noinline)) HV_ALWAYS (function)
#include "engine/step.def"
#undef HV_ALWAYS
#undef HV_IF_ON
#undef HV_IF_CHECKING

/* Whether something done every `period` steps is done in this one. */
static inline bool
hv_is_time_for (const HvBattle *battle, int32_t period)
{
  return (uint32_t) hv_now (battle) % (uint32_t) period == 0;
}
