/* The systems of the step. step.def lists them, in the order that the model fixes. */
#pragma once

#include "engine/emit.h"
#include "engine/scan.h"

/* Fills a world whose slots have only their names. */
void hv_deploy (HvBattle *battle);

#define HV_ALWAYS(function) void function (HvBattle *battle);
#define HV_IF_ON(option, function) void function (HvBattle *battle);
#define HV_IF_CHECKING(function) void function (HvBattle *battle);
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
