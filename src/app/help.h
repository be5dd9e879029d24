/* Opens the manual in the desktop's help viewer. A page is named as in help/C, less its suffix. */
#pragma once

#include <gtk/gtk.h>

/* If no viewer starts, the widget's window says what to do. */
void hv_help_show (GtkWidget *widget, const char *page);

/* A click on a panel's text leaves the focus elsewhere, yet shows which panel is in use. */
void hv_help_follow_clicks (GtkWindow *window);

/* The page for whatever was last clicked or given the focus. */
const char *hv_help_choose_page (GtkWindow *window);

/* The page's URI, for a program that runs from that folder. */
char *hv_help_locate (const char *program_folder, const char *page);
