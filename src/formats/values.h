/* Values as text: one reading for files, flags and the window's fields. Letter case, quotes,
 * stray spaces, a choice's label and a decimal comma are all accepted; nothing is rounded. */
#pragma once

#include "formats/keys.h"

/* Drops the quotes and the comma that a value copied from a file or a script may bring along. */
char *hv_value_unwrap (const char *text);

/* The error reads: attacker.tanks is 40; it must be a whole number from 0 to 16 */
gboolean hv_value_parse (HvKey key, const char *text, int32_t *value, GError **error);

/* The same for any described value, which the error calls `subject`. */
gboolean hv_value_parse_as (const HvKeyInfo *info, const char *subject, const char *text,
                            int32_t *value, GError **error);

/* As files spell it, such as "rain" or "1.25", in any locale. HV_UNSET is "". */
char *hv_value_format (HvKey key, int32_t value);

/* What is allowed, translated: "a whole number from 0 to 16", "dry, rain or fog". */
char *hv_value_describe_limits (const HvKeyInfo *info);

/* For settings that are not on a step, as a tolerance is not. */
gboolean hv_double_parse (const char *text, double min, double max, double *value);
gboolean hv_double_parse_as (const char *subject, const char *text, double min, double max,
                             double *value, GError **error);
char *hv_double_describe_limits (double min, double max);

/* The key and the value of "KEY=VALUE", unread. */
GStrv hv_assignment_split (const char *assignment, GError **error);

/* Applies each "KEY=VALUE" of a list that ends with NULL. If any is wrong, it changes nothing and
 * the error has a line for each. A side's queue may stand for a key. */
gboolean hv_params_assign (HvParams *params, const char *const *assignments, GError **error);
