/* Any HvTable, to sort, select and copy. A short one shows whole and a long one scrolls; a wide one
 * starts with some of its columns, and offers the rest.
 *
 * Signal "picked" (int row, gboolean is_activated): by a click, or by Enter or a double click. */
#pragma once

#include <adwaita.h>

#include "chart/chart.h"

#define HV_TYPE_TABLE_VIEW (hv_table_view_get_type ())
G_DECLARE_FINAL_TYPE (HvTableView, hv_table_view, HV, TABLE_VIEW, AdwBin)

/* If the columns are as before, so are the order, the selection and the place. */
void hv_table_view_show (HvTableView *self, HvTable *table, const char *accessible_name);

/* The same for a chart's data, once a worker has tabulated it. */
void hv_table_view_show_chart (HvTableView *self, HvChart *chart, const char *accessible_name);

/* From now on it takes the room that it is given, and scrolls however short it is. */
void hv_table_view_fill_room (HvTableView *self);

/* A button for sorting and choosing columns by keyboard, for the caller to place. */
GtkWidget *hv_table_view_new_columns_button (HvTableView *self);

/* Copies the selected rows, or all of them, with every column and in the order on show. */
void hv_table_view_copy (HvTableView *self, gboolean is_selection);
