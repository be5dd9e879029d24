/* A row with a count for each type that one of a side's lists allows. Any list but that of units
 * has a title, and shows only while it applies. */
#pragma once

#include "app/odds/part.h"

GtkWidget *hv_odds_unit_list_new (HvOddsCalculator *calculator, HvOddsSide side, HvOddsList list);

/* Translated. */
const char *hv_odds_list_title (HvOddsList list);

/* In every list within `root`, refused text gives way to the count that stands. */
void hv_odds_drop_refused_counts (GtkWidget *root);
