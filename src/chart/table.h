/* A table of text and figures, for the screen, a page or a spreadsheet. Once it has been handed
 * out it never changes, so any thread may hold one. All its text is translated and plain. */
#pragma once

#include <glib.h>

typedef struct HvTable HvTable;

typedef struct
{
  const char *title;
  const char *key;  /* its heading in a CSV file, which is never translated */
  const char *help; /* may be NULL */
  gboolean is_numeric;
} HvColumn;

typedef struct
{
  char *text;         /* as it is shown, in the locale; NULL is empty */
  double number;      /* what it sorts by and is exported as; NAN to use the text */
  gboolean is_marked; /* it deserves notice, as a real difference does */
} HvTableCell;

void hv_table_cell_clear (HvTableCell *cell);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (HvTableCell, hv_table_cell_clear)

HvTable *hv_table_new (void);
HvTable *hv_table_ref (HvTable *self);
void hv_table_unref (HvTable *self);

/* Copies the column. Add them all before any row. */
void hv_table_add_column (HvTable *self, HvColumn column);

/* Takes the text of one cell for each column. */
void hv_table_add_row (HvTable *self, const HvTableCell *cells);

/* A long table makes each cell when it is asked for, on any thread. Without `needs_text`, a cell
 * that has a number may leave its text out. */
typedef HvTableCell (*HvTableCellFunc) (guint row, guint column, gboolean needs_text,
                                        gpointer user_data);

void hv_table_set_source (HvTable *self, guint rows, HvTableCellFunc make_cell, gpointer user_data,
                          GDestroyNotify free_user_data);

guint hv_table_count_columns (const HvTable *self);
guint hv_table_count_rows (const HvTable *self);
const HvColumn *hv_table_get_column (const HvTable *self, guint column);

/* Clear the cell after use. */
HvTableCell hv_table_get_cell (const HvTable *self, guint row, guint column);

/* The numbers of all the rows, in the order of a column. Ties keep their order, and cells without a
 * number follow those with one. */
guint *hv_table_sort (const HvTable *self, guint column, gboolean is_descending);

/* The headings and some rows (all, if `rows` is NULL) with tabs between, to paste. */
char *hv_table_to_text (const HvTable *self, const guint *rows, guint count);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (HvTable, hv_table_unref)
