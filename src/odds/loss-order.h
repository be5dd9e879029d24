/* A good fixed loss order, for a battle too large for the optimal policy. */
#pragma once

#include "odds/model.h"

/* Orders a side's types by what each adds to its fire, the least first; then by cost. */
void hv_odds_guess_order (HvOddsModel *model, HvOddsSide side);

/* Lets the automatic sides take turns to exchange neighbours in their orders, keeping what the
 * exact odds say helps, for as long as a fixed effort allows. False if it is cancelled. */
bool hv_odds_improve_orders (HvOddsModel *model, const HvOddsRequest *request);
