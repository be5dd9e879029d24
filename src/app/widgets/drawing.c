#include "app/widgets/drawing.h"

#include "app/model/object.h"

/* As libadwaita's captions. */
#define CHART_FONT_SCALE 0.82

HvChartTheme
hv_widget_chart_theme (GtkWidget *widget)
{
  AdwStyleManager *style = adw_style_manager_get_default ();
  const PangoFontDescription *font =
      pango_context_get_font_description (gtk_widget_get_pango_context (widget));
  HvChartTheme theme =
      hv_chart_theme ((adw_style_manager_get_dark (style) ? HV_CHART_DARK : 0)
                      | (adw_style_manager_get_high_contrast (style) ? HV_CHART_HIGH_CONTRAST : 0));

  theme.font_family = pango_font_description_get_family (font);
  theme.font_size =
      pango_units_to_double (pango_font_description_get_size (font)) * CHART_FONT_SCALE;
  return theme;
}

HvCanvas
hv_widget_begin_canvas (GtkWidget *widget, GtkSnapshot *snapshot, HvChartTheme *theme)
{
  const graphene_rect_t whole =
      GRAPHENE_RECT_INIT (0, 0, gtk_widget_get_width (widget), gtk_widget_get_height (widget));

  *theme = hv_widget_chart_theme (widget);
  return hv_canvas_begin (gtk_snapshot_append_cairo (snapshot, &whole), theme);
}

void
hv_widget_end_canvas (HvCanvas *canvas)
{
  cairo_t *cr = canvas->cr;

  hv_canvas_end (canvas);
  cairo_destroy (cr);
}

void
hv_widget_redraw_with_style (GtkWidget *widget)
{
  AdwStyleManager *style = adw_style_manager_get_default ();

  hv_watch (style, "notify::dark", gtk_widget_queue_draw, widget);
  hv_watch (style, "notify::high-contrast", gtk_widget_queue_draw, widget);
}
