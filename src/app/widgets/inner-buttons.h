/* The buttons within drop-downs, edge toggles and tab bars take the focus, but the libraries that
 * make them give them no accessible name. */
#pragma once

#include <gtk/gtk.h>

/* Names all such buttons under `root`. */
void hv_name_inner_buttons (GtkWidget *root);
