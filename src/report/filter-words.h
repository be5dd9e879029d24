/* A filter's conditions, in words and from them. */
#pragma once

#include "study/selection.h"

/* "is at least" */
const char *hv_word_test (HvTest test);

/* A choice or a hash has no order, so only the first two tests suit it. */
gboolean hv_column_is_ordered (int column);

/* "Strength (attacker) is at least 50%". A filter's are joined by "and". */
char *hv_word_condition (const HvCondition *condition);
char *hv_word_filter (const HvFilter *filter);

/* Reads a typed value as HvMetrics holds it: a number, with or without its unit; minutes:seconds
 * for a time; a choice's name; a hash; or "never". The error says what the column takes. */
gboolean hv_column_parse (int column, const char *text, int64_t *raw, GError **error);
