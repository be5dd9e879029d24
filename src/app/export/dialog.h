/* Export: what a report holds and says, with a preview of its first page. */
#pragma once

#include "app/window.h"

#define HV_TYPE_EXPORT_DIALOG (hv_export_dialog_get_type ())
G_DECLARE_FINAL_TYPE (HvExportDialog, hv_export_dialog, HV, EXPORT_DIALOG, AdwWindow)

void hv_export_dialog_present (HvWindow *window);
