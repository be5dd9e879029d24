/* The data of a chart that has no room for a table in its own place. */
#pragma once

#include "app/results/table-view.h"

/* Opens a dialog over `opener`, and returns its table view for the caller to fill. */
HvTableView *hv_table_window_open (GtkWidget *opener, const char *title);
