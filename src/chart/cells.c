#include "chart/cells.h"

#include <glib/gi18n.h>
#include <math.h>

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
