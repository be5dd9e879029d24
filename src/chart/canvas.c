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
  pango_layout_set_wrap (canvas.layout, PANGO_WRAP_WORD_CHAR);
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
  pango_layout_set_height (canvas->layout, -MAX (style.lines, 1));
  pango_layout_set_alignment (canvas->layout, style.lines < 2 || style.across == 0
                                                  ? PANGO_ALIGN_LEFT
                                              : style.across < 1 ? PANGO_ALIGN_CENTER
                                                                 : PANGO_ALIGN_RIGHT);
  pango_layout_set_text (canvas->layout, text != NULL ? text : "", -1);
  pango_layout_get_size (canvas->layout, &width, &height);
  return (HvExtent){ pango_units_to_double (width), pango_units_to_double (height) };
}

HvExtent
hv_canvas_text (HvCanvas *canvas, double x, double y, const char *text, HvTextStyle style)
{
  HvExtent size = hv_canvas_measure (canvas, text, style);
  HvChartColour ink = style.is_faint ? canvas->theme->faint_ink : canvas->theme->ink;
  double left = round (x - size.width * style.across), top = round (y - size.height * style.down);
  int lines = pango_layout_get_line_count (canvas->layout);
  PangoRectangle aligned;

  for (int i = 0; i < lines && style.is_struck; i++)
    hv_canvas_rule (canvas, (HvRect){ left, top + (i + 0.55) * size.height / lines, size.width, 0 },
                    ink);
  hv_canvas_set_colour (canvas, style.is_inverse ? canvas->theme->paper : ink);
  pango_layout_get_extents (canvas->layout, NULL, &aligned);
  cairo_move_to (canvas->cr, left - pango_units_to_double (aligned.x), top);
  pango_cairo_show_layout (canvas->cr, canvas->layout);
  cairo_new_path (canvas->cr);
  return size;
}

double
hv_canvas_line (HvCanvas *canvas)
{
  return ceil (hv_canvas_measure (canvas, "0", (HvTextStyle){ 0 }).height);
}

void
hv_canvas_tag (HvCanvas *canvas, double x, double y, const char *text, HvTextStyle style,
               HvRect bounds)
{
  if (text == NULL)
    return;
  style.max_width = fmax (1, bounds.width - 4);

  HvExtent size = hv_canvas_measure (canvas, text, style);
  HvRect patch = { x - (size.width + 4) * style.across, y - size.height * style.down,
                   size.width + 4, size.height };

  patch.x = fmax (bounds.x, fmin (patch.x, bounds.x + bounds.width - patch.width));
  patch.y = fmax (bounds.y, fmin (patch.y, bounds.y + bounds.height - patch.height));
  hv_canvas_rounded_path (canvas, patch, 3);
  hv_canvas_set_colour (canvas, hv_chart_colour_fade (canvas->theme->paper, 0.75));
  cairo_fill (canvas->cr);
  style.across = style.down = 0;
  hv_canvas_text (canvas, patch.x + 2, patch.y, text, style);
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
hv_canvas_outline (HvCanvas *canvas, HvChartColour colour, double width)
{
  hv_canvas_set_colour (canvas, colour);
  cairo_set_line_width (canvas->cr, width);
  cairo_stroke (canvas->cr);
}

void
hv_canvas_reference (HvCanvas *canvas, HvRect line)
{
  static const double dashes[] = { 3, 2 };

  cairo_save (canvas->cr);
  cairo_set_dash (canvas->cr, dashes, G_N_ELEMENTS (dashes), 0);
  cairo_move_to (canvas->cr, floor (line.x) + 0.5, floor (line.y) + 0.5);
  cairo_rel_line_to (canvas->cr, line.width, line.height);
  hv_canvas_outline (canvas, canvas->theme->faint_ink, 1);
  cairo_restore (canvas->cr);
}

void
hv_canvas_zone (HvCanvas *canvas, HvRect rect)
{
  static const double dots[] = { 1, 2 };

  cairo_save (canvas->cr);
  cairo_rectangle (canvas->cr, floor (rect.x) + 0.5, floor (rect.y) + 0.5, floor (rect.width),
                   floor (rect.height));
  hv_canvas_set_colour (canvas, hv_chart_colour_fade (canvas->theme->ink, 0.05));
  cairo_fill_preserve (canvas->cr);
  cairo_set_dash (canvas->cr, dots, G_N_ELEMENTS (dots), 0);
  hv_canvas_outline (canvas, hv_chart_colour_fade (canvas->theme->ink, 0.45), 1);
  cairo_restore (canvas->cr);
}

void
hv_canvas_frame (HvCanvas *canvas, HvRect rect)
{
  rect = (HvRect){ round (rect.x), round (rect.y), round (rect.width), round (rect.height) };
  cairo_rectangle (canvas->cr, rect.x + 1, rect.y + 1, rect.width - 2, rect.height - 2);
  hv_canvas_outline (canvas, canvas->theme->ink, 2);
  if (fmin (rect.width, rect.height) < 8)
    return;
  cairo_rectangle (canvas->cr, rect.x + 2.5, rect.y + 2.5, rect.width - 5, rect.height - 5);
  hv_canvas_outline (canvas, canvas->theme->paper, 1);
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
