/* A kept picture in a list: its thumbnail, its caption to edit, and a button to remove it. */
#pragma once

#include <adwaita.h>

/* A GtkListBoxCreateWidgetFunc for a GListStore of HvPicture. */
GtkWidget *hv_picture_row_new (gpointer picture, gpointer store);
