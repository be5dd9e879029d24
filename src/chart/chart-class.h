/* What a kind of chart provides. Its struct begins with an HvChart. */
#pragma once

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

/* For tables: a column of figures or of words, and a cell of each. */
void hv_table_add_figures (HvTable *table, const char *title, const char *key);
void hv_table_add_words (HvTable *table, const char *title, const char *key);
HvTableCell hv_cell_of_words (const char *text);
HvTableCell hv_cell_of_value (HvQuantity quantity, double value);

/* The two ends of an interval, as two columns and as two cells. */
void hv_table_add_interval (HvTable *table);
void hv_cells_of_interval (HvTableCell cells[2], HvQuantity quantity, HvInterval interval);
