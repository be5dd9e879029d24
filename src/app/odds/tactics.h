/* Those of a side's choices that apply: to retreat, to keep a land unit, to submerge. */
#pragma once

#include "app/odds/part.h"

GtkWidget *hv_odds_tactics_new (HvOddsCalculator *calculator, HvOddsSide side);
