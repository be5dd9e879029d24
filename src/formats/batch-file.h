/* A batch's results as files. */
#pragma once

#include "formats/output.h"
#include "study/batch.h"

/* A header, then a row for each run. */
void hv_batch_write_csv (const HvStudy *batch, HvOutput *output);

/* Atomic: on failure, any old file is as it was. */
gboolean hv_batch_export_csv (const HvStudy *batch, GFile *file, GError **error);
void hv_batch_export_csv_async (HvStudy *batch, GFile *file, GAsyncReadyCallback callback,
                                gpointer user_data);
gboolean hv_batch_export_csv_finish (GAsyncResult *result, GError **error);

/* The summary, as one JSON object. */
char *hv_batch_summary_to_json (const HvStudy *batch);
