/* One side of a dice battle: its totals, technologies, loss order, units and tactics. */
#pragma once

#include "app/odds/part.h"

/* Its focus goes to the first count. */
GtkWidget *hv_odds_army_view_new (HvOddsCalculator *calculator, HvOddsSide side);
