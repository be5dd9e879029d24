/* The data of a chart that has no room for a table in its own place. */
#pragma once

#include "app/results/table-view.h"

#define HV_TABLE_WINDOW_WIDTH 900

/* Opens a dialog over `opener`, no wider than its window, and returns its table view for the caller
 * to fill. */
HvTableView *hv_table_window_open (GtkWidget *opener, const char *title, int width);
