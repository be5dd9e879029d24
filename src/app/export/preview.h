/* The first page of a report, drawn in a worker whenever the report has stopped changing. */
#pragma once

#include <adwaita.h>

#include "report/export.h"

#define HV_TYPE_REPORT_PREVIEW (hv_report_preview_get_type ())
G_DECLARE_FINAL_TYPE (HvReportPreview, hv_report_preview, HV, REPORT_PREVIEW, AdwBin)

/* Takes a reference to the report. The text of the options must last. */
void hv_report_preview_show (HvReportPreview *self, HvReport *report,
                             const HvExportOptions *options);

/* In place of a page. */
void hv_report_preview_say (HvReportPreview *self, const char *message);

/* Whether it shows what it was last given. */
gboolean hv_report_preview_is_settled (HvReportPreview *self);
