/* One row of a sheet: a label, its figures with their marks and bars, and a note. */
#pragma once

#include <gtk/gtk.h>

#include "briefing/sheet.h"

#define HV_TYPE_SHEET_ROW (hv_sheet_row_get_type ())
G_DECLARE_FINAL_TYPE (HvSheetRow, hv_sheet_row, HV, SHEET_ROW, GtkBox)

/* Of a side's column, in pixels. */
#define HV_SHEET_COLUMN_WIDTH 74

GtkWidget *hv_sheet_row_new (void);

/* Costs nothing if the row reads as it did. */
void hv_sheet_row_show (HvSheetRow *self, const HvRow *row);
