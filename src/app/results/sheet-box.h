/* Content with a sheet at its end. The content gives way to the sheet if that leaves it wide
 * enough to read, and is otherwise covered. */
#pragma once

#include <gtk/gtk.h>

#define HV_TYPE_SHEET_BOX (hv_sheet_box_get_type ())
G_DECLARE_FINAL_TYPE (HvSheetBox, hv_sheet_box, HV, SHEET_BOX, GtkWidget)

/* The content is its first child. */
void hv_sheet_box_add_sheet (HvSheetBox *self, GtkWidget *sheet);
