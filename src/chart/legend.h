/* What a chart's lines mean: the heading with its legend, and the read-out of one position. */
#pragma once

#include "chart/canvas.h"

typedef struct
{
  const char *label;
  const char *value; /* in a read-out; may be NULL */
  HvStroke stroke;
  bool is_mark; /* shown as a diamond, not a line */
} HvLegendEntry;

typedef struct
{
  const char *title;
  const char *note; /* after the title, fainter: the units. May be NULL */
  const HvLegendEntry *entries;
  int entry_count;
} HvLegend;

/* A heading across the top of `bounds`, on as many lines as it needs. Both return its height. */
double hv_legend_measure (const HvLegend *legend, HvCanvas *canvas, double width);
double hv_legend_draw (const HvLegend *legend, HvCanvas *canvas, HvRect bounds);

/* A box beside position `x`, within `bounds`, with a line for each entry. */
void hv_legend_draw_readout (const HvLegend *legend, HvCanvas *canvas, double x, HvRect bounds);
