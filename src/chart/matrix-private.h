/* Shared by the files that keep and draw a matrix. */
#pragma once

#include "chart/chart-class.h"
#include "chart/matrix-chart.h"
#include "chart/ramp.h"

typedef struct
{
  const char *label;
  bool is_struck;
} HvHeading;

typedef struct
{
  HvChart parent;
  HvMatrix about;
  GStringChunk *words;
  HvHeading *rows, *columns;
  HvMatrixCell *cells; /* by spot */
} HvMatrixChart;

HvReadout hv_matrix_read_spot (const HvMatrixChart *self, int spot);
double hv_matrix_measure (const HvChart *chart, HvCanvas *canvas, double width);
void hv_matrix_draw (const HvChart *chart, HvCanvas *canvas, HvRect bounds, int focus);
int hv_matrix_find_spot (const HvChart *chart, HvCanvas *canvas, HvRect bounds, double x, double y);
