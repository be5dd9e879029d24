#include "report/pages/type.h"

#include "chart/direction.h"

#include <math.h>

#define CHART_FONT_SIZE 11
#define FIXED_WIDTH_FAMILY "DejaVu Sans Mono, Monospace"
#define LEAST_LINES_ON_A_PAGE 2

/* From the middle of a line down to its baseline, in ems. */
#define BASELINE_DROP 0.35

HvChartTheme
hv_page_theme (void)
{
  HvChartTheme theme = hv_chart_theme (HV_CHART_LIGHT);

  theme.font_size = CHART_FONT_SIZE;
  return theme;
}

HvCanvas
hv_page_canvas_begin (cairo_t *cr, const HvChartTheme *theme)
{
  HvCanvas canvas = hv_canvas_begin (cr, theme);
  PangoContext *context = pango_layout_get_context (canvas.layout);
  cairo_font_options_t *options = cairo_font_options_create ();

  cairo_font_options_set_antialias (options, CAIRO_ANTIALIAS_GRAY);
  cairo_font_options_set_hint_style (options, CAIRO_HINT_STYLE_NONE);
  cairo_font_options_set_hint_metrics (options, CAIRO_HINT_METRICS_OFF);
  pango_cairo_context_set_font_options (context, options);
  cairo_font_options_destroy (options);
  pango_context_set_round_glyph_positions (context, FALSE);
  return canvas;
}

/* Ligatures and added hyphens would change what a reader copies or searches for. */
static void
set_attributes (PangoLayout *layout, HvType type)
{
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();

  pango_attr_list_insert (
      attributes, pango_attr_font_features_new (type.is_flush_right ? "tnum, liga 0" : "liga 0"));
  pango_attr_list_insert (attributes, pango_attr_insert_hyphens_new (FALSE));
  pango_layout_set_attributes (layout, attributes);
}

/* A `width` of 0 is no limit. */
static PangoLayout *
lay_out (HvCanvas *canvas, const char *text, HvType type, double width)
{
  PangoLayout *layout = pango_layout_new (pango_layout_get_context (canvas->layout));
  g_autoptr (PangoFontDescription) font = pango_font_description_new ();

  /* A command is there to be copied, so it gains no marks. */
  g_autofree char *shown = type.is_fixed_width ? g_strdup (text) : hv_text_keep_order (text);

  pango_font_description_set_family_static (font, type.is_fixed_width ? FIXED_WIDTH_FAMILY
                                                                      : canvas->theme->font_family);
  pango_font_description_set_absolute_size (font, type.size * PANGO_SCALE);
  pango_font_description_set_weight (font, type.is_bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
  pango_layout_set_font_description (layout, font);
  set_attributes (layout, type);
  pango_layout_set_wrap (layout, PANGO_WRAP_WORD_CHAR);
  pango_layout_set_width (layout, width > 0 ? pango_units_from_double (width) : -1);
  pango_layout_set_text (layout, shown != NULL ? shown : "", -1);
  return layout;
}

double
hv_type_measure (HvCanvas *canvas, const char *text, HvType type)
{
  g_autoptr (PangoLayout) layout = lay_out (canvas, text, type, 0);
  int width;

  pango_layout_get_size (layout, &width, NULL);
  return pango_units_to_double (width);
}

double
hv_type_measure_longest_word (HvCanvas *canvas, const char *text, HvType type)
{
  g_autofree char *words = g_strdelimit (g_strdup (text != NULL ? text : ""), " ", '\n');

  return hv_type_measure (canvas, words, type);
}

int
hv_type_count_lines (HvCanvas *canvas, const char *text, HvType type, double width)
{
  g_autoptr (PangoLayout) layout = lay_out (canvas, text, type, width);

  return pango_layout_get_line_count (layout);
}

/* Pango limits each paragraph's lines, so the text becomes one paragraph. */
static void
shorten (PangoLayout *layout, int lines)
{
  g_autofree char *text = g_strdelimit (g_strdup (pango_layout_get_text (layout)), "\r\n", ' ');

  pango_layout_set_text (layout, text, -1);
  pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_END);
  pango_layout_set_height (layout, -lines);
}

static double
find_indent (PangoLayoutLine *line, HvType type, double width)
{
  PangoRectangle extent;

  if (!type.is_flush_right && (line->resolved_dir != PANGO_DIRECTION_RTL || type.is_fixed_width))
    return 0;
  pango_layout_line_get_extents (line, NULL, &extent);
  return width - pango_units_to_double (extent.width);
}

void
hv_type_set (HvCanvas *canvas, GPtrArray *galley, const char *text, HvType type, HvRect column)
{
  if (text == NULL || *text == '\0')
    return;

  g_autoptr (PangoLayout) layout = lay_out (canvas, text, type, column.width);
  double height = round (type.size * type.leading);
  guint first = galley->len;

  if (type.max_lines > 0 && pango_layout_get_line_count (layout) > type.max_lines)
    shorten (layout, type.max_lines);
  for (GSList *line = pango_layout_get_lines_readonly (layout);
       line != NULL && (type.max_lines == 0 || galley->len - first < (guint) type.max_lines);
       line = line->next)
    hv_strip_put_line (hv_galley_add (galley, height, galley->len == first ? column.y : 0),
                       line->data, column.x + find_indent (line->data, type, column.width),
                       height / 2 + BASELINE_DROP * type.size,
                       type.is_faint ? HV_PAGE_FAINT_INK : HV_PAGE_INK);
  hv_galley_keep_ends (galley, first, LEAST_LINES_ON_A_PAGE);
}

void
hv_type_put (HvCanvas *canvas, HvStrip *strip, const char *text, HvType type, HvRect column)
{
  g_autoptr (GPtrArray) lines = hv_galley_new ();

  hv_type_set (canvas, lines, text, type, column);
  hv_strip_absorb (strip, lines, 0, column.y);
}
