/* A pair of axes, with grid and tick labels, around the rectangle where data is drawn. */
#pragma once

#include <math.h>

#include "chart/format.h"
#include "chart/legend.h"

typedef struct
{
  HvScaleKind kind;
  double low, high;
  bool rounds_out;             /* to the next round values */
  bool is_whole;               /* no ticks between whole numbers */
  bool is_inset;               /* marks at its ends need room */
  const GPtrArray *categories; /* if not NULL, the labels at 0, 1, 2 and so on */
} HvChartAxis;

typedef struct
{
  HvRect area;
  HvScale x, y;
  HvTicks x_ticks, y_ticks;
  const GPtrArray *categories;
  int label_lines; /* of x */
} HvPlot;

/* Fits a plot and its labels within `bounds`, with as many ticks as stay readable. */
HvPlot hv_plot_lay_out (HvCanvas *canvas, HvRect bounds, HvChartAxis x, HvChartAxis y);
void hv_plot_draw_axes (const HvPlot *plot, HvCanvas *canvas);

/* Start a range of data from this, and widen it by each value. Only finite ones count. */
#define HV_NO_RANGE ((HvInterval){ INFINITY, -INFINITY })

void hv_range_widen (HvInterval *range, double value);
void hv_range_widen_by (HvInterval *range, HvInterval interval);

/* An axis that rounds out from the data and the quantity's own range, and is never empty. */
HvChartAxis hv_chart_axis_for (HvQuantity quantity, HvInterval data);

/* A level axis alone, with its labels between `from` and `to`. */
HvScale hv_chart_axis_fit_level (HvCanvas *canvas, HvChartAxis axis, double from, double to,
                                 HvTicks *ticks);
void hv_chart_axis_draw_level (HvCanvas *canvas, const HvScale *scale, const HvTicks *ticks,
                               double y);

/* A position that is kept within the scale, even for an infinite value. */
double hv_scale_place (const HvScale *scale, double value);

/* Says so, in the middle of a chart without data. */
void hv_plot_draw_nothing (HvCanvas *canvas, HvRect area);
