/* Fits what the chart library draws to the desktop's style and font. */
#pragma once

#include <adwaita.h>

#include "chart/theme.h"

/* Good until the widget's font changes, so ask for it at each drawing. */
HvChartTheme hv_widget_chart_theme (GtkWidget *widget);

/* Redraws the widget whenever the style turns light, dark or high-contrast. */
void hv_widget_redraw_with_style (GtkWidget *widget);
