#include "chart/canvas.h"

#include <math.h>

HvCanvas
hv_canvas_begin (cairo_t *cr, const HvChartTheme *theme)
{
  HvCanvas canvas = { cr, theme, pango_cairo_create_layout (cr) };
  PangoAttrList *attributes = pango_attr_list_new ();

  pango_attr_list_insert (attributes, pango_attr_font_features_new ("tnum"));
  pango_layout_set_attributes (canvas.layout, attributes);
  pango_attr_list_unref (attributes);
  pango_layout_set_ellipsize (canvas.layout, PANGO_ELLIPSIZE_END);
  cairo_save (cr);
  return canvas;
}

void
hv_canvas_end (HvCanvas *canvas)
{
  cairo_restore (canvas->cr);
  g_clear_object (&canvas->layout);
}

double
hv_canvas_em (const HvCanvas *canvas, double ems)
{
  return canvas->theme->font_size * ems;
}

HvExtent
hv_canvas_measure (HvCanvas *canvas, const char *text, HvTextStyle style)
{
  PangoFontDescription *font = pango_font_description_new ();
  int width, height;

  pango_font_description_set_family_static (font, canvas->theme->font_family);
  pango_font_description_set_absolute_size (font, canvas->theme->font_size * PANGO_SCALE);
  pango_font_description_set_weight (font, style.is_bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
  pango_layout_set_font_description (canvas->layout, font);
  pango_font_description_free (font);

  pango_layout_set_width (canvas->layout,
                          style.max_width > 0 ? pango_units_from_double (style.max_width) : -1);
  pango_layout_set_text (canvas->layout, text, -1);
  pango_layout_get_size (canvas->layout, &width, &height);
  return (HvExtent){ pango_units_to_double (width), pango_units_to_double (height) };
}

HvExtent
hv_canvas_text (HvCanvas *canvas, double x, double y, const char *text, HvTextStyle style)
{
  HvExtent size = hv_canvas_measure (canvas, text, style);

  hv_canvas_set_colour (canvas, style.is_faint ? canvas->theme->faint_ink : canvas->theme->ink);
  cairo_move_to (canvas->cr, round (x - size.width * style.across),
                 round (y - size.height * style.down));
  pango_cairo_show_layout (canvas->cr, canvas->layout);
  cairo_new_path (canvas->cr);
  return size;
}

void
hv_canvas_set_colour (HvCanvas *canvas, HvChartColour colour)
{
  cairo_set_source_rgba (canvas->cr, colour.red, colour.green, colour.blue, colour.alpha);
}

void
hv_canvas_fill (HvCanvas *canvas, HvRect rect, HvChartColour colour)
{
  hv_canvas_set_colour (canvas, colour);
  cairo_rectangle (canvas->cr, rect.x, rect.y, rect.width, rect.height);
  cairo_fill (canvas->cr);
}

void
hv_canvas_rounded_path (HvCanvas *canvas, HvRect rect, double radius)
{
  double r = MIN (radius, MIN (rect.width, rect.height) / 2);
  double right = rect.x + rect.width, bottom = rect.y + rect.height;

  cairo_new_sub_path (canvas->cr);
  cairo_arc (canvas->cr, right - r, rect.y + r, r, -G_PI_2, 0);
  cairo_arc (canvas->cr, right - r, bottom - r, r, 0, G_PI_2);
  cairo_arc (canvas->cr, rect.x + r, bottom - r, r, G_PI_2, G_PI);
  cairo_arc (canvas->cr, rect.x + r, rect.y + r, r, G_PI, 3 * G_PI_2);
  cairo_close_path (canvas->cr);
}

void
hv_canvas_stroke (HvCanvas *canvas, HvStroke stroke)
{
  double width = canvas->theme->line_width;
  double dashes[] = { 2 * width, 1.5 * width };

  cairo_save (canvas->cr);
  hv_canvas_set_colour (canvas, stroke.colour);
  cairo_set_line_width (canvas->cr, width);
  cairo_set_line_join (canvas->cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_dash (canvas->cr, dashes, stroke.is_dashed ? 2 : 0, 0);
  cairo_stroke (canvas->cr);
  cairo_restore (canvas->cr);
}

void
hv_canvas_rule (HvCanvas *canvas, HvRect line, HvChartColour colour)
{
  HvRect pixels = { floor (line.x), floor (line.y), MAX (line.width, 1), MAX (line.height, 1) };

  hv_canvas_fill (canvas, pixels, colour);
}

void
hv_canvas_diamond (HvCanvas *canvas, double x, double y, HvChartColour colour)
{
  double radius = hv_canvas_em (canvas, 0.36);

  cairo_move_to (canvas->cr, x, y - radius);
  cairo_line_to (canvas->cr, x + radius, y);
  cairo_line_to (canvas->cr, x, y + radius);
  cairo_line_to (canvas->cr, x - radius, y);
  cairo_close_path (canvas->cr);
  hv_canvas_set_colour (canvas, colour);
  cairo_fill (canvas->cr);
}
