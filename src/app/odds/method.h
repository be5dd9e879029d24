/* A button that says how the odds on show were found, and chooses how they are to be. */
#pragma once

#include <gtk/gtk.h>

#include "app/model/odds-calculator.h"

GtkWidget *hv_odds_method_new (HvOddsCalculator *calculator);
