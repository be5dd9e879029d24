/* A button for a side's technologies. It is hidden if the ruleset has none. */
#pragma once

#include "app/odds/part.h"

GtkWidget *hv_odds_technologies_new (HvOddsCalculator *calculator, HvOddsSide side);
