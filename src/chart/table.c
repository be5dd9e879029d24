#include "chart/table.h"

#include <math.h>

struct HvTable
{
  GArray *columns;
  GArray *cells; /* by rows, unless it has a source */
  guint rows;
  HvTableCellFunc make_cell;
  gpointer user_data;
  GDestroyNotify free_user_data;
};

typedef struct
{
  double number;
  char *collated; /* if it has no number */
} SortKey;

typedef struct
{
  const SortKey *keys;
  int direction;
} Order;

void
hv_table_cell_clear (HvTableCell *cell)
{
  g_clear_pointer (&cell->text, g_free);
}

static void
clear_column (gpointer data)
{
  HvColumn *column = data;

  g_free ((char *) column->title);
  g_free ((char *) column->key);
  g_free ((char *) column->help);
}

HvTable *
hv_table_new (void)
{
  HvTable *self = g_atomic_rc_box_new0 (HvTable);

  self->columns = g_array_new (FALSE, FALSE, sizeof (HvColumn));
  self->cells = g_array_new (FALSE, FALSE, sizeof (HvTableCell));
  g_array_set_clear_func (self->columns, clear_column);
  g_array_set_clear_func (self->cells, (GDestroyNotify) hv_table_cell_clear);
  return self;
}

HvTable *
hv_table_ref (HvTable *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear_table (gpointer data)
{
  HvTable *self = data;

  if (self->free_user_data != NULL)
    self->free_user_data (self->user_data);
  g_array_unref (self->cells);
  g_array_unref (self->columns);
}

void
hv_table_unref (HvTable *self)
{
  g_atomic_rc_box_release_full (self, clear_table);
}

void
hv_table_add_column (HvTable *self, HvColumn column)
{
  g_return_if_fail (self->cells->len == 0);

  HvColumn copy = { g_strdup (column.title), g_strdup (column.key), g_strdup (column.help),
                    column.is_numeric };

  g_array_append_val (self->columns, copy);
}

void
hv_table_add_row (HvTable *self, const HvTableCell *cells)
{
  g_return_if_fail (self->make_cell == NULL);

  g_array_append_vals (self->cells, cells, self->columns->len);
  self->rows++;
}

void
hv_table_set_source (HvTable *self, guint rows, HvTableCellFunc make_cell, gpointer user_data,
                     GDestroyNotify free_user_data)
{
  g_return_if_fail (self->rows == 0 && self->make_cell == NULL);

  self->rows = rows;
  self->make_cell = make_cell;
  self->user_data = user_data;
  self->free_user_data = free_user_data;
}

guint
hv_table_count_columns (const HvTable *self)
{
  return self->columns->len;
}

guint
hv_table_count_rows (const HvTable *self)
{
  return self->rows;
}

const HvColumn *
hv_table_get_column (const HvTable *self, guint column)
{
  g_return_val_if_fail (column < self->columns->len, NULL);

  return &g_array_index (self->columns, HvColumn, column);
}

static HvTableCell
read_cell (const HvTable *self, guint row, guint column, gboolean needs_text)
{
  if (self->make_cell != NULL)
    return self->make_cell (row, column, needs_text, self->user_data);

  HvTableCell cell = g_array_index (self->cells, HvTableCell, row * self->columns->len + column);

  cell.text = g_strdup (cell.text);
  return cell;
}

HvTableCell
hv_table_get_cell (const HvTable *self, guint row, guint column)
{
  g_return_val_if_fail (row < self->rows && column < self->columns->len, (HvTableCell){ NULL });

  return read_cell (self, row, column, TRUE);
}

static int
compare_rows (gconstpointer first, gconstpointer second, gpointer user_data)
{
  const Order *order = user_data;
  const SortKey *a = &order->keys[*(const guint *) first];
  const SortKey *b = &order->keys[*(const guint *) second];

  if ((a->collated == NULL) != (b->collated == NULL))
    return a->collated == NULL ? -1 : 1;
  if (a->collated != NULL)
    return order->direction > 0 ? strcmp (a->collated, b->collated)
                                : strcmp (b->collated, a->collated);
  return order->direction * ((a->number > b->number) - (a->number < b->number));
}

guint *
hv_table_sort (const HvTable *self, guint column, gboolean is_descending)
{
  g_autofree SortKey *keys = g_new0 (SortKey, self->rows);
  guint *rows = g_new (guint, self->rows);

  for (guint row = 0; row < self->rows; row++)
    {
      g_auto (HvTableCell) cell = read_cell (self, row, column, FALSE);

      rows[row] = row;
      keys[row].number = cell.number;
      if (isnan (cell.number))
        keys[row].collated = g_utf8_collate_key (cell.text != NULL ? cell.text : "", -1);
    }
  g_qsort_with_data (rows, (int) self->rows, sizeof *rows, compare_rows,
                     &(Order){ keys, is_descending ? -1 : 1 });
  for (guint row = 0; row < self->rows; row++)
    g_free (keys[row].collated);
  return rows;
}

/* A spreadsheet would split a field at a tab or a line's end, run one that starts like a formula,
 * and take a leading quotation mark for the start of a quoted field. */
static void
append_field (GString *text, const char *field, gboolean is_figure, gboolean is_last)
{
  g_autoptr (GString) plain = g_string_new (field);

  g_strdelimit (plain->str, "\t\r\n", ' ');
  if (!is_figure && strspn (plain->str + strspn (plain->str, " "), "=+-@") > 0)
    g_string_prepend_c (plain, '\'');
  if (plain->str[0] == '"')
    {
      g_string_replace (plain, "\"", "\"\"", 0);
      g_string_append_c (g_string_prepend_c (plain, '"'), '"');
    }
  g_string_append (text, plain->str);
  g_string_append_c (text, is_last ? '\n' : '\t');
}

char *
hv_table_to_text (const HvTable *self, const guint *rows, guint count)
{
  GString *text = g_string_new (NULL);
  guint columns = self->columns->len;

  for (guint column = 0; column < columns; column++)
    append_field (text, hv_table_get_column (self, column)->title, FALSE, column == columns - 1);
  for (guint i = 0; i < (rows != NULL ? count : self->rows); i++)
    for (guint column = 0; column < columns; column++)
      {
        g_auto (HvTableCell) cell = hv_table_get_cell (self, rows != NULL ? rows[i] : i, column);
        gboolean is_figure = hv_table_get_column (self, column)->is_numeric && !isnan (cell.number);

        append_field (text, cell.text, is_figure, column == columns - 1);
      }
  return g_string_free (text, FALSE);
}
