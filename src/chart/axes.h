/* A pair of axes, with grid and tick labels, around the rectangle where data is drawn. */
#pragma once

#include "chart/canvas.h"
#include "chart/scale.h"

typedef struct
{
  HvScaleKind kind;
  double low, high;
  bool rounds_out; /* to the next round values */
} HvAxis;

typedef struct
{
  HvRect area;
  HvScale x, y;
  HvTicks x_ticks, y_ticks;
} HvPlot;

/* Fits a plot and its labels within `bounds`, with as many ticks as stay readable. */
HvPlot hv_plot_lay_out (HvCanvas *canvas, HvRect bounds, HvAxis x, HvAxis y);
void hv_plot_draw_axes (const HvPlot *plot, HvCanvas *canvas);
