/* Shows a sheet as cards, in as many columns as fit. */
#pragma once

#include <adwaita.h>

#include "briefing/sheet.h"

#define HV_TYPE_SHEET_VIEW (hv_sheet_view_get_type ())
G_DECLARE_FINAL_TYPE (HvSheetView, hv_sheet_view, HV, SHEET_VIEW, AdwBin)

HvSheetView *hv_sheet_view_new (void);

/* Keeps its widgets from one sheet to the next, and touches only the rows that differ. */
void hv_sheet_view_show (HvSheetView *self, const HvSheet *sheet);

/* A scrolled window for a sheet or what holds one, which the keyboard can scroll. */
GtkWidget *hv_sheet_scroller_new (gpointer child, const char *name);
