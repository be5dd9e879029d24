/* The share of battles that each side won, with the interval around the attacker's. */
#pragma once

#include "chart/canvas.h"
#include "stats/proportion.h"

double hv_outcome_bar_height (const HvChartTheme *theme);
void hv_outcome_bar_draw (HvCanvas *canvas, HvRect bounds, double win_rate, HvInterval interval);
