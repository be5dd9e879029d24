/* One exhibit, with its title, caption and menu.
 *
 * Signal "picked" (int spot, gboolean is_activated): a mark that has runs. A row that is only
 * clicked is not activated. */
#pragma once

#include <gtk/gtk.h>

#include "report/exhibit.h"

#define HV_TYPE_EXHIBIT_VIEW (hv_exhibit_view_get_type ())
G_DECLARE_FINAL_TYPE (HvExhibitView, hv_exhibit_view, HV, EXHIBIT_VIEW, GtkBox)

/* The widget is named by the exhibit's ID. */
GtkWidget *hv_exhibit_view_new (HvExhibit *exhibit);

/* A later exhibit of the same kind. */
void hv_exhibit_view_show (HvExhibitView *self, HvExhibit *exhibit);
HvExhibit *hv_exhibit_view_get_exhibit (HvExhibitView *self);
