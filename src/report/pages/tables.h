/* Sets a table as strips, a row to each. */
#pragma once

#include "report/pages/type.h"

/* A page says how many more there are. */
#define HV_MAX_PRINTED_ROWS 2000

/* Whether it is short and narrow enough to stand beside something else. */
gboolean hv_table_fits_beside (HvCanvas *canvas, const HvTable *table, double width);

/* Columns that cannot fit go on in a further table, which repeats the first. A narrow table is
 * folded into two halves, side by side. `title`, which may be NULL, heads any later page. */
void hv_table_set (HvCanvas *canvas, GPtrArray *galley, const HvTable *table, const char *title,
                   double width);
