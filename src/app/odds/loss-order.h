/* A button for a side's loss order, automatic or put in order by the user. */
#pragma once

#include "app/odds/part.h"

GtkWidget *hv_odds_loss_order_new (HvOddsCalculator *calculator, HvOddsSide side);
