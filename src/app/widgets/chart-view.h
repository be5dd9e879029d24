/* Shows a line chart, and reads out the values under the pointer.
 *
 * Signal "picked" (double x): the user clicked, or dragged, at that x value. */
#pragma once

#include <gtk/gtk.h>

#include "chart/line-chart.h"

#define HV_TYPE_CHART_VIEW (hv_chart_view_get_type ())
G_DECLARE_FINAL_TYPE (HvChartView, hv_chart_view, HV, CHART_VIEW, GtkWidget)

HvChartView *hv_chart_view_new (const char *accessible_name);

/* Takes over the chart. `cursor` is the present, or NAN. */
void hv_chart_view_show (HvChartView *self, HvLineChart *chart, double cursor);

/* NULL until one is shown. */
const HvLineChart *hv_chart_view_get_chart (HvChartView *self);
