/* A key as the axis of a chart, or a column of a table. */
#pragma once

#include "chart/format.h"
#include "chart/table.h"
#include "engine/params.h"

/* With its title and unit. Clear it after use. */
HvQuantity hv_key_quantity (HvKey key);

/* Where a value, as HvParams holds it, lies on that axis. */
double hv_key_to_number (HvKey key, double value);

/* In words, and sorting by its number unless it is a choice. */
HvTableCell hv_cell_key_value (HvKey key, int32_t value);
