/* Shared by the files that keep and draw a bar chart. */
#pragma once

#include "chart/axes.h"
#include "chart/bar-chart.h"
#include "chart/chart-class.h"

typedef struct
{
  HvChart parent;
  HvBarStyle style;
  HvQuantity quantity;
  GStringChunk *words;
  const char *heading, *reference_label, *margin_label;
  double reference; /* may be NAN */
  HvInterval margin;
  bool has_marks, has_remarks;
  GArray *series;    /* HvLegendEntry */
  GPtrArray *labels; /* of the rows */
  GArray *bars;      /* HvBar, by spot, each with its tone and text */
} HvBarChart;

static inline const HvBar *
hv_bar_at (const HvBarChart *self, guint spot)
{
  return &g_array_index (self->bars, HvBar, spot);
}

HvReadout hv_bars_read_spot (const HvBarChart *self, guint spot);
double hv_bars_measure (const HvChart *chart, HvCanvas *canvas, double width);
void hv_bars_draw (const HvChart *chart, HvCanvas *canvas, HvRect bounds, int focus);
int hv_bars_find_spot (const HvChart *chart, HvCanvas *canvas, HvRect bounds, double x, double y);
