/* Values as shades, and the key that explains them. Lightness always follows the value, or its
 * distance from the middle. */
#pragma once

#include "chart/axes.h"

typedef struct
{
  HvQuantity quantity; /* borrowed */
  HvInterval range;
  HvTone tone;
  bool is_diverging;
  double middle;
} HvRamp;

/* Widens the range to round values, and to the same reach either side of a middle. */
HvRamp hv_ramp_round_out (HvRamp ramp);

HvChartColour hv_ramp_colour (const HvRamp *ramp, const HvCanvas *canvas, double value);

/* Whether text reads better on that colour in the paper's colour than in ink. */
bool hv_colour_needs_inverse (const HvCanvas *canvas, HvChartColour colour);

/* Fills a cell. A plain one has no stroke to show, in grey, that it lies below the middle. */
void hv_ramp_fill (const HvRamp *ramp, HvCanvas *canvas, HvRect cell, double value, bool is_plain);

double hv_ramp_measure_key (HvCanvas *canvas);
void hv_ramp_draw_key (const HvRamp *ramp, HvCanvas *canvas, HvRect bounds, bool is_plain);
