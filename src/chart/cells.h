/* The columns and cells of the tables that charts give of their data. */
#pragma once

#include "chart/format.h"
#include "chart/table.h"

/* A column of figures or of words, and a cell of each. */
void hv_table_add_figures (HvTable *table, const char *title, const char *key);
void hv_table_add_words (HvTable *table, const char *title, const char *key);
HvTableCell hv_cell_of_words (const char *text);
HvTableCell hv_cell_of_value (HvQuantity quantity, double value);

/* The two ends of an interval, as two columns and as two cells. */
void hv_table_add_interval (HvTable *table);
void hv_cells_of_interval (HvTableCell cells[2], HvQuantity quantity, HvInterval interval);
