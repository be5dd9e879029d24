/* Fits what the chart library draws to the desktop's style and font. */
#pragma once

#include <adwaita.h>

#include "chart/canvas.h"

/* Good until the widget's font changes, so ask for it at each drawing. */
HvChartTheme hv_widget_chart_theme (GtkWidget *widget);

/* A canvas over the whole widget. It fills in `theme`, which must last until the canvas ends. */
HvCanvas hv_widget_begin_canvas (GtkWidget *widget, GtkSnapshot *snapshot, HvChartTheme *theme);

/* Ends the canvas, and destroys its context. */
void hv_widget_end_canvas (HvCanvas *canvas);

/* Redraws the widget whenever the style turns light, dark or high-contrast. */
void hv_widget_redraw_with_style (GtkWidget *widget);
