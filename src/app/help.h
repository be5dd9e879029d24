/* Opens the manual in the desktop's help viewer. A page is named as in help/C, less its suffix. */
#pragma once

#include <gtk/gtk.h>

/* If no viewer starts, the widget's window says what to do. */
void hv_help_show (GtkWidget *widget, const char *page);

/* The page for whatever has the window's focus. */
const char *hv_help_choose_page (GtkWindow *window);

/* The page's URI, for a program that runs from that folder. */
char *hv_help_locate (const char *program_folder, const char *page);
