/* Any HvChart, to be read with the pointer or the arrow keys.
 *
 * Signal "picked" (int spot): by a click or Enter. */
#pragma once

#include <gtk/gtk.h>

#include "chart/chart.h"

#define HV_TYPE_CHART_AREA (hv_chart_area_get_type ())
G_DECLARE_FINAL_TYPE (HvChartArea, hv_chart_area, HV, CHART_AREA, GtkWidget)

/* The spot in focus stays so. `can_pick` says whether spots lead anywhere. */
void hv_chart_area_show (HvChartArea *self, HvChart *chart, gboolean can_pick);

/* Names it for a screen reader, and names the window of its table. */
void hv_chart_area_set_title (HvChartArea *self, const char *title);

/* The spot at a point of the widget, or HV_NONE. */
int hv_chart_area_find_spot (HvChartArea *self, double x, double y);

/* A button that opens the chart's data as a table, for the caller to place. It shows while the
 * chart does. */
GtkWidget *hv_chart_area_new_table_button (HvChartArea *self);
