#include "chart/chart-class.h"

#include <glib/gi18n.h>
#include <math.h>

gpointer
hv_chart_new (const HvChartClass *klass)
{
  HvChart *self = g_atomic_rc_box_alloc0 (klass->size);

  self->klass = klass;
  return self;
}

HvChart *
hv_chart_ref (HvChart *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear_chart (gpointer data)
{
  HvChart *self = data;

  self->klass->clear (self);
}

void
hv_chart_unref (HvChart *self)
{
  g_atomic_rc_box_release_full (self, clear_chart);
}

double
hv_chart_measure (const HvChart *self, HvCanvas *canvas, double width)
{
  return self->klass->measure (self, canvas, width);
}

void
hv_chart_draw (const HvChart *self, HvCanvas *canvas, HvRect bounds, int focus)
{
  cairo_save (canvas->cr);
  cairo_new_path (canvas->cr);
  self->klass->draw (self, canvas, bounds,
                     focus >= 0 && focus < hv_chart_count_spots (self) ? focus : HV_NONE);
  cairo_restore (canvas->cr);
}

int
hv_chart_count_spots (const HvChart *self)
{
  return self->klass->count_spots (self);
}

int
hv_chart_find_spot (const HvChart *self, HvCanvas *canvas, HvRect bounds, double x, double y)
{
  return self->klass->find_spot (self, canvas, bounds, x, y);
}

char *
hv_chart_describe_spot (const HvChart *self, int spot)
{
  g_return_val_if_fail (spot >= 0 && spot < hv_chart_count_spots (self), NULL);

  return self->klass->describe_spot (self, spot);
}

HvTable *
hv_chart_to_table (const HvChart *self)
{
  return self->klass->to_table (self);
}

void
hv_table_add_figures (HvTable *table, const char *title, const char *key)
{
  hv_table_add_column (table, (HvColumn){ title != NULL ? title : _ ("Value"), key, NULL, TRUE });
}

void
hv_table_add_words (HvTable *table, const char *title, const char *key)
{
  hv_table_add_column (table, (HvColumn){ title != NULL ? title : _ ("Name"), key, NULL, FALSE });
}

void
hv_table_add_interval (HvTable *table)
{
  hv_table_add_figures (table, C_ ("end of an interval", "Low"), "low");
  hv_table_add_figures (table, C_ ("end of an interval", "High"), "high");
}

HvTableCell
hv_cell_of_words (const char *text)
{
  return (HvTableCell){ .text = g_strdup (text), .number = NAN };
}

HvTableCell
hv_cell_of_value (HvQuantity quantity, double value)
{
  if (!isfinite (value))
    return hv_cell_of_words (NULL);
  return (HvTableCell){ .text = hv_format_value (quantity, value), .number = value };
}

void
hv_cells_of_interval (HvTableCell cells[2], HvQuantity quantity, HvInterval interval)
{
  bool is_given = hv_interval_is_given (interval);

  cells[0] = hv_cell_of_value (quantity, is_given ? interval.low : NAN);
  cells[1] = hv_cell_of_value (quantity, is_given ? interval.high : NAN);
}
