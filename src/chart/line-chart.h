/* Lines over a shared x axis, with shading behind them and marks above them. */
#pragma once

#include <math.h>

#include "chart/axes.h"

#define HV_MAX_LINES 8

/* A chart owns copies of all that it is given. Colours come from the theme when it is drawn:
 * `side` is an HvSide, or HV_NONE for plain ink. */
typedef struct HvLineChart HvLineChart;

/* What a screen adds to a chart. Each is NAN when absent. */
typedef struct
{
  double cursor; /* the present, as an x value; what lies beyond it is faded */
  double hover;  /* the x value to read out */
} HvChartFocus;

#define HV_NO_FOCUS ((HvChartFocus){ NAN, NAN })

/* A y axis that rounds out also grows to hold the data. */
HvLineChart *hv_line_chart_new (const char *title, const char *unit, HvChartAxis x, HvChartAxis y);
void hv_line_chart_free (HvLineChart *chart);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (HvLineChart, hv_line_chart_free)

void hv_line_chart_add_line (HvLineChart *chart, const char *label, int side, bool is_dashed);

/* Where a full legend would crowd the plot, these name the two kinds of line instead. */
void hv_line_chart_set_short_legend (HvLineChart *chart, const char *solid, const char *dashed);

/* One value for each line, at an x beyond the last. `shade` runs from 0 (none) to 1. */
void hv_line_chart_add_row (HvLineChart *chart, double x, const double *values, double shade);
void hv_line_chart_add_mark (HvLineChart *chart, double x, const char *label, int side);

/* Returns where the data went, to turn positions back into values. */
HvPlot hv_line_chart_draw (const HvLineChart *chart, HvCanvas *canvas, HvRect bounds,
                           HvChartFocus focus);

/* The values nearest to `x` in words, for those who cannot see the chart. */
char *hv_line_chart_describe (const HvLineChart *chart, double x);
