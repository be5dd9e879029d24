/* What surrounds a plot: a legend and the title of y above it, and the title of x below. */
#pragma once

#include "chart/axes.h"

typedef struct
{
  HvQuantity x, y;
  GArray *entries; /* of HvLegendEntry */
} HvSurround;

/* What is left of `bounds` for the plot. */
HvRect hv_surround_inside (const HvSurround *surround, HvCanvas *canvas, HvRect bounds);
void hv_surround_draw (const HvSurround *surround, HvCanvas *canvas, HvRect bounds, HvRect area);

/* The height that suits a plot of this width with its surround. */
double hv_surround_measure (const HvSurround *surround, HvCanvas *canvas, double width);
