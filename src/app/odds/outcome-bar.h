/* The chance of each outcome, in large figures over a divided bar; or why there are no odds. */
#pragma once

#include <gtk/gtk.h>

#include "app/model/odds-reckoner.h"

GtkWidget *hv_odds_outcome_bar_new (HvOddsReckoner *reckoner);
