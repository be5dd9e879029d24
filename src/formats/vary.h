/* An axis of a sweep as text: FROM:TO, FROM:TO:STEP or A,B,C. A list with decimal commas is
 * written A;B;C. */
#pragma once

#include "formats/error.h"
#include "study/sweep-design.h"

/* The values alone. They are checked against the key's limits and step. */
gboolean hv_axis_parse_values (HvKey key, const char *text, HvAxis *axis, GError **error);
char *hv_axis_format_values (const HvAxis *axis);

/* KEY=VALUES, or only KEY, which takes the method's default values in that scenario. */
gboolean hv_axis_parse (const char *text, HvSweepMethod method, const HvScenario *scenario,
                        HvAxis *axis, GError **error);
char *hv_axis_format (const HvAxis *axis);
