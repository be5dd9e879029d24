/* Shared by the files that keep and draw an x-y chart. */
#pragma once

#include "chart/chart-class.h"
#include "chart/surround.h"
#include "chart/xy-chart.h"

/* A layer's points are a run of the chart's. */
typedef struct
{
  HvXyLayer about;
  guint first, end;
} HvLayer;

typedef struct
{
  double x, y;
} HvXy;

typedef struct
{
  enum
  {
    HV_GUIDE_ZONE,
    HV_GUIDE_REFERENCE,
    HV_GUIDE_MARKER,
  } kind;
  HvXyAxis axis;
  double first, second; /* the ends of a zone, or a marker's x and y */
  const char *label;
} HvGuide;

typedef struct
{
  HvChart parent;
  HvQuantity x, y;
  HvInterval ranges[2]; /* by HvXyAxis */
  GStringChunk *words;
  GPtrArray *categories;
  GArray *layers, *guides, *legend;
  GArray *points;    /* HvXy */
  GArray *intervals; /* outer and inner by turns, as far as the last point that has either */
} HvXyChart;

static inline bool
hv_layer_is_line (const HvLayer *layer)
{
  return layer->about.style == HV_XY_LINE || layer->about.style == HV_XY_STEPS;
}

static inline HvXy
hv_xy_at (const HvXyChart *self, guint spot)
{
  return g_array_index (self->points, HvXy, spot);
}

static inline bool
hv_xy_is_finite (HvXy at)
{
  return isfinite (at.x) && isfinite (at.y);
}

static inline HvInterval
hv_xy_interval (const HvXyChart *self, guint spot, bool is_inner)
{
  return 2 * spot < self->intervals->len
             ? g_array_index (self->intervals, HvInterval, 2 * spot + is_inner)
             : (HvInterval){ 0, 0 };
}

extern const HvChartClass hv_xy_chart_class;

void hv_xy_draw_data (const HvXyChart *self, HvCanvas *canvas, const HvPlot *plot);
void hv_xy_draw_ring (HvCanvas *canvas, double x, double y);
