/* What a kind of chart provides. Its struct begins with an HvChart. */
#pragma once

#include "chart/cells.h"
#include "chart/chart.h"
#include "chart/format.h"

typedef struct
{
  gsize size;
  void (*clear) (HvChart *chart);
  double (*measure) (const HvChart *chart, HvCanvas *canvas, double width);
  void (*draw) (const HvChart *chart, HvCanvas *canvas, HvRect bounds, int focus);
  int (*count_spots) (const HvChart *chart);
  int (*find_spot) (const HvChart *chart, HvCanvas *canvas, HvRect bounds, double x, double y);
  char *(*describe_spot) (const HvChart *chart, int spot);
  HvTable *(*to_table) (const HvChart *chart);
} HvChartClass;

struct HvChart
{
  const HvChartClass *klass;
};

/* The rest of the struct is zeros. */
gpointer hv_chart_new (const HvChartClass *klass);
