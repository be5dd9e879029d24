/* Two children of equal size: side by side, or one above the other where that suits the space. */
#pragma once

#include <gtk/gtk.h>

#define HV_TYPE_SPLIT (hv_split_get_type ())
G_DECLARE_FINAL_TYPE (HvSplit, hv_split, HV, SPLIT, GtkWidget)

GtkWidget *hv_split_new (GtkWidget *first, GtkWidget *second);
