/* A report as CSV. */
#pragma once

#include "report/export.h"

/* A row for each run, or else the table of the one exhibit that is chosen. */
gboolean hv_report_write_csv (const HvReport *report, const HvExportOptions *options,
                              HvOutput *output, GCancellable *cancellable, GError **error);
