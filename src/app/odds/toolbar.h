/* The odds calculator's ruleset, terrain, commands and file. They are the window's actions. */
#pragma once

#include <gtk/gtk.h>

#include "app/model/odds-calculator.h"

GtkWidget *hv_odds_toolbar_new (HvOddsCalculator *calculator);
