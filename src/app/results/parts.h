/* Small widgets that the Results page is made of. */
#pragma once

#include <gtk/gtk.h>

/* Each is appended to the box and returned. `classes` are CSS classes with spaces between. */
GtkLabel *hv_box_add_paragraph (gpointer box, const char *classes);
GtkLabel *hv_box_add_line (gpointer box, const char *classes);
GtkWidget *hv_box_add_box (gpointer box, GtkOrientation orientation, int spacing);
GtkWidget *hv_box_add_icon_button (gpointer box, const char *icon, const char *name);

void hv_box_empty (gpointer box);
