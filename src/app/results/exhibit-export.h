/* Copying or saving one exhibit, as a report would show it. `widget` is anything in the window. */
#pragma once

#include <gtk/gtk.h>

#include "report/report.h"

void hv_exhibit_copy_image (HvExhibit *exhibit, GtkWidget *widget);

/* Asks for a file, and saves the exhibit as it was when asked. */
void hv_exhibit_save_as (HvExhibit *exhibit, const char *suffix, GtkWidget *widget);

/* The same for a whole report. The name that it suggests is STEM.SUFFIX. */
void hv_report_ask_to_save (HvReport *report, const char *stem, const char *suffix,
                            GtkWidget *widget);

/* An item for each format, whose target is its suffix. */
GMenuModel *hv_exhibit_list_formats (const char *action);
