/* Shared by a line chart and the HvChart that wraps one. */
#pragma once

#include "chart/line-chart.h"

typedef struct
{
  char *label;
  int side;
  bool is_dashed;
} HvLine;

typedef struct
{
  double x, shade;
  double values[HV_MAX_LINES];
} HvLineRow;

struct HvLineChart
{
  char *title, *unit;
  HvChartAxis x, y;
  int line_count;
  HvLine lines[HV_MAX_LINES];
  char *short_labels[2]; /* of the solid and the dashed lines */
  GArray *rows, *marks;
};

/* Draws all but the heading, in `below`. A read-out may use the whole of `bounds`. */
HvPlot hv_line_chart_draw_plot (const HvLineChart *chart, HvCanvas *canvas, HvRect below,
                                HvRect bounds, HvChartFocus focus);
HvLegendEntry hv_line_to_entry (const HvCanvas *canvas, const HvLine *line);
