/* A table of variants in CSV: a `name` column, and a column for each key. help/reference/rank.md
 * describes it. A list of variants is a GPtrArray of HvVariant. */
#pragma once

#include "formats/output.h"
#include "study/variants.h"

/* A change such as "2 more" is counted from `baseline`. The error lists every fault, and calls the
 * file `source`. */
GPtrArray *hv_variants_parse (GBytes *bytes, const char *source, const HvScenario *baseline,
                              GError **error);
GPtrArray *hv_variants_load (GFile *file, const HvScenario *baseline, GCancellable *cancellable,
                             GError **error);

/* In a GTask, whose source object is the file. */
void hv_variants_load_async (GFile *file, HvScenario *baseline, GAsyncReadyCallback callback,
                             gpointer user_data);
GPtrArray *hv_variants_load_finish (GAsyncResult *result, GError **error);

/* An HvWriteFunc for a list of variants. */
void hv_variants_write (gconstpointer variants, HvOutput *output);
