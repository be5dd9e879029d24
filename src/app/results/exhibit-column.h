/* A chapter's exhibits, one under another, with half-width ones in pairs where there is room.
 *
 * Signal "picked" (HvExhibit *, int spot, gboolean is_activated): a mark that has runs. */
#pragma once

#include <gtk/gtk.h>

#include "report/exhibit.h"

#define HV_TYPE_EXHIBIT_COLUMN (hv_exhibit_column_get_type ())
G_DECLARE_FINAL_TYPE (HvExhibitColumn, hv_exhibit_column, HV, EXHIBIT_COLUMN, GtkWidget)

/* An exhibit with the ID of one on show takes over its widget. NULL empties the column. */
void hv_exhibit_column_show (HvExhibitColumn *self, const HvChapter *chapter);
