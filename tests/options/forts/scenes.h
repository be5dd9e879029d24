/* What the tests of forts and engineers share. */
#pragma once

#include "engine/options/forts/forts.h"
#include "engine/options/forts/inspect.h"
#include "engine/promise.h"

/* Open ground on the north bank, outside the village, and in reach of the defender's supply. */
#define SITE AT (260, 300)
#define SOUTH HV_DEGREES (270)

/* The number of the defender's first fort. */
#define FORT HV_FORTS_PER_SIDE

/* Before the start: gives the map a fort, and turns the side's fortification on. */
void plan_fort (Stage *stage, HvSide side, HvPoint at, int32_t facing, int32_t level);

/* Moves the side's nth engineer, which the parameters must have called for. */
HvUnit *move_engineer (Stage *stage, HvSide side, int nth, HvPoint at);

/* The same, and orders it to hold that place. */
HvUnit *post_engineer (Stage *stage, HvSide side, int nth, HvPoint at);

/* As the observer sees them. */
HvFortReport fort_report (const Stage *stage, int32_t number);
HvEngineerReport engineer_report (const Stage *stage, const HvUnit *unit);

/* The amounts of all events of a kind so far. */
int64_t sum_amounts (const Stage *stage, HvEventKind kind);
