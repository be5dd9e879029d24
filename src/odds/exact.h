/* The exact odds, by letting probability flow from the first position to the endings. Nothing is
 * pruned. */
#pragma once

#include "odds/policy.h"
#include "odds/tally.h"

/* Without a policy, each side takes its casualties in its order. */
void hv_odds_solve_exactly (HvOddsBoard *board, HvOddsPolicy *policy, HvOddsTally *tally);
