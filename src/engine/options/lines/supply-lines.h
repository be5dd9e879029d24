/* The supply roads that join the defender's positions to its rear, and the upkeep that they carry.
 * They form a tree: each position has at most one, from the rear or from a position nearer it. */
#pragma once

#include "engine/options/lines/position-plan.h"

#define HV_UPKEEP_PERIOD HV_SECONDS (10)

/* Lays the shortest road that the budget allows to one of the positions with a bit in `manned`.
 * False if there is none to lay. */
bool hv_lines_lay (HvBattle *battle, uint32_t manned);

/* Severs the roads to and from a position, and returns their length. */
int32_t hv_lines_sever (HvBattle *battle, int32_t position);

/* Finds which of the whole roads are open. */
void hv_lines_trace (HvBattle *battle);

/* What a position needs in each period, in whole supply points. */
int32_t hv_upkeep_of (const HvPosition *position);
void hv_lines_pay_upkeep (HvBattle *battle);

/* Whether a ground combat unit can draw on a store along its position's road, and if so which. */
bool hv_line_supplies (const HvBattle *battle, const HvUnit *unit, HvStore *store);

static inline bool
hv_line_is_whole (const HvPosition *position)
{
  return position->line != HV_LINE_NONE && position->line != HV_LINE_SEVERED;
}
