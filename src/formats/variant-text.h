/* A variant and its values as people type them. */
#pragma once

#include "formats/error.h"
#include "study/variants.h"

/* As hv_value_parse (), or a change from the baseline: "2 more", "2 fewer", "0.1 less". A number
 * with a sign is refused, since it could be either, and spreadsheets turn +2 into 2. */
gboolean hv_variant_parse_value (HvKey key, const char *text, const HvScenario *baseline,
                                 int32_t *value, GError **error);

/* "NAME: KEY=VALUE, KEY=VALUE", in which the name runs to the last colon. The error has a line for
 * each fault. */
HvVariant *hv_variant_parse (const char *text, const HvScenario *baseline, GError **error);
char *hv_variant_format (const HvVariant *variant);
