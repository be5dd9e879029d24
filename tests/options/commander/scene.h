/* What the staged tests of the commander share. */
#pragma once

#include "engine/options/commander/commander.h"
#include "engine/options/commander/inspect.h"
#include "engine/options/commander/situation.h"
#include "engine/promise.h"

/* On the stage all units are armed alike, so strengths go by numbers, and none can fire. */
static inline void
start_with_a_commander (Stage *stage, HvSide side)
{
  stage->params.side[side].commander = HV_ADAPTIVE;
  stage_start (stage);
}

static inline HvAssignmentReport
assignment_of (const Stage *stage, const HvUnit *unit)
{
  return hv_assignment_report (stage->setup, stage->world, hv_slot (stage->battle, unit));
}

static inline void
await_planning (Stage *stage)
{
  stage_run (stage, HV_PLANNING_PERIOD);
}
