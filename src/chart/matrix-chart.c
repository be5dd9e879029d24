#include <glib/gi18n.h>

#include "chart/matrix-private.h"

static char *
name_heading (const HvMatrixChart *self, const HvHeading *heading)
{
  if (heading->is_struck && self->about.struck_label != NULL)
    return g_strdup_printf ("%s (%s)", heading->label, self->about.struck_label);
  return g_strdup (heading->label);
}

HvReadout
hv_matrix_read_spot (const HvMatrixChart *self, int spot)
{
  const HvMatrix *about = &self->about;
  const HvMatrixCell *cell = &self->cells[spot];
  HvReadout readout = { .title =
                            hv_format_estimate (about->quantity, cell->value, cell->interval) };

  hv_readout_add (&readout, HV_SWATCH_NONE, 0, about->row_title,
                  name_heading (self, &self->rows[spot / about->columns]));
  hv_readout_add (&readout, HV_SWATCH_NONE, 0, about->column_title,
                  name_heading (self, &self->columns[spot % about->columns]));
  for (guint i = 0; i < G_N_ELEMENTS (about->mark_labels); i++)
    if (cell->marks & 1U << i && about->mark_labels[i] != NULL)
      hv_readout_add (&readout, HV_SWATCH_NONE, 0, about->mark_labels[i], NULL);
  return readout;
}

static void
clear (HvChart *chart)
{
  HvMatrixChart *self = (HvMatrixChart *) chart;

  hv_quantity_clear (&self->about.quantity);
  g_string_chunk_free (self->words);
  g_free (self->rows);
  g_free (self->columns);
  g_free (self->cells);
}

static int
count_spots (const HvChart *chart)
{
  const HvMatrix *about = &((const HvMatrixChart *) chart)->about;

  return about->rows * about->columns;
}

static char *
describe_spot (const HvChart *chart, int spot)
{
  return hv_readout_to_text (hv_matrix_read_spot ((const HvMatrixChart *) chart, spot));
}

static HvTable *
to_table (const HvChart *chart)
{
  const HvMatrixChart *self = (const HvMatrixChart *) chart;
  const HvMatrix *about = &self->about;
  HvTable *table = hv_table_new ();
  bool has_intervals = false;

  for (int spot = 0; spot < count_spots (chart); spot++)
    has_intervals |= hv_interval_is_given (self->cells[spot].interval);
  hv_table_add_words (table, about->row_title != NULL ? about->row_title : _ ("Row"), "row");
  hv_table_add_words (table, about->column_title != NULL ? about->column_title : _ ("Column"),
                      "column");
  hv_table_add_figures (table, about->quantity.title, "value");
  if (has_intervals)
    hv_table_add_interval (table);
  for (int spot = 0; spot < count_spots (chart); spot++)
    {
      HvTableCell cells[5] = { hv_cell_of_words (self->rows[spot / about->columns].label),
                               hv_cell_of_words (self->columns[spot % about->columns].label),
                               hv_cell_of_value (about->quantity, self->cells[spot].value) };

      cells[2].is_marked = self->cells[spot].marks != 0;
      if (has_intervals)
        hv_cells_of_interval (&cells[3], about->quantity, self->cells[spot].interval);
      hv_table_add_row (table, cells);
    }
  return table;
}

static const HvChartClass matrix_class = { sizeof (HvMatrixChart), clear,       hv_matrix_measure,
                                           hv_matrix_draw,         count_spots, hv_matrix_find_spot,
                                           describe_spot,          to_table };

static const char *
keep (HvMatrixChart *self, const char *text)
{
  return text != NULL ? g_string_chunk_insert (self->words, text) : NULL;
}

HvChart *
hv_matrix_chart_new (HvMatrix matrix)
{
  g_return_val_if_fail (matrix.rows >= 0 && matrix.columns >= 0, NULL);

  HvMatrixChart *self = hv_chart_new (&matrix_class);

  self->words = g_string_chunk_new (256);
  self->about = matrix;
  self->about.quantity = hv_quantity_copy (matrix.quantity);
  self->about.row_title = keep (self, matrix.row_title);
  self->about.column_title = keep (self, matrix.column_title);
  self->about.struck_label = keep (self, matrix.struck_label);
  for (guint i = 0; i < G_N_ELEMENTS (matrix.mark_labels); i++)
    self->about.mark_labels[i] = keep (self, matrix.mark_labels[i]);
  self->rows = g_new0 (HvHeading, matrix.rows);
  self->columns = g_new0 (HvHeading, matrix.columns);
  self->cells = g_new (HvMatrixCell, count_spots (&self->parent));
  for (int spot = 0; spot < count_spots (&self->parent); spot++)
    self->cells[spot] = (HvMatrixCell){ .value = NAN };
  return &self->parent;
}

void
hv_matrix_chart_set_row (HvChart *chart, int row, const char *label, bool is_struck)
{
  HvMatrixChart *self = (HvMatrixChart *) chart;

  g_return_if_fail (chart->klass == &matrix_class && row >= 0 && row < self->about.rows);

  self->rows[row] = (HvHeading){ keep (self, label), is_struck };
}

void
hv_matrix_chart_set_column (HvChart *chart, int column, const char *label, bool is_struck)
{
  HvMatrixChart *self = (HvMatrixChart *) chart;

  g_return_if_fail (chart->klass == &matrix_class && column >= 0 && column < self->about.columns);

  self->columns[column] = (HvHeading){ keep (self, label), is_struck };
}

void
hv_matrix_chart_set_cell (HvChart *chart, int row, int column, HvMatrixCell cell)
{
  HvMatrixChart *self = (HvMatrixChart *) chart;

  g_return_if_fail (chart->klass == &matrix_class);
  g_return_if_fail (row >= 0 && row < self->about.rows && column >= 0
                    && column < self->about.columns);

  self->cells[row * self->about.columns + column] = cell;
}
