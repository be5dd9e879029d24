/* A grid of shaded cells with a key, and their values where they fit.
 *
 * Its spots are numbered row * columns + column, from the top left. */
#pragma once

#include "chart/chart.h"
#include "chart/format.h"

typedef struct
{
  int rows, columns;
  const char *row_title, *column_title; /* may be NULL */
  HvQuantity quantity;                  /* the key holds its range, and every value */
  HvTone tone;                          /* of high values */
  bool is_diverging; /* the attacker's colour above `middle`, the defender's below */
  double middle;
  bool is_compact;            /* its rows are as low as a table's */
  const char *mark_labels[2]; /* what HV_CELL_FRAMED and HV_CELL_DOTTED mean, if they are used */
  const char *struck_label;   /* what a heading that is struck out means */
} HvMatrix;

typedef enum
{
  HV_CELL_FRAMED = 1 << 0,
  HV_CELL_DOTTED = 1 << 1,
} HvCellMarks;

typedef struct
{
  double value;        /* NAN, as every cell is at first, leaves it empty */
  HvInterval interval; /* for the read-out; may be left out */
  HvCellMarks marks;
} HvMatrixCell;

HvChart *hv_matrix_chart_new (HvMatrix matrix);
void hv_matrix_chart_set_row (HvChart *chart, int row, const char *label, bool is_struck);
void hv_matrix_chart_set_column (HvChart *chart, int column, const char *label, bool is_struck);
void hv_matrix_chart_set_cell (HvChart *chart, int row, int column, HvMatrixCell cell);
