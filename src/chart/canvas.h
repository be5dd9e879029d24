/* Themed text and lines on any cairo surface. Text is always plain, never markup. */
#pragma once

#include <pango/pangocairo.h>

#include "chart/theme.h"

typedef struct
{
  double x, y, width, height;
} HvRect;

typedef struct
{
  double width, height;
} HvExtent;

/* Borrows the context and the theme. */
typedef struct
{
  cairo_t *cr;
  const HvChartTheme *theme;
  PangoLayout *layout;
} HvCanvas;

typedef struct
{
  double across, down; /* which point of the text is placed: 0 is left or top, 1 right or bottom */
  double max_width;    /* longer text ends in an ellipsis; 0 is no limit */
  bool is_bold, is_faint;
  bool is_inverse; /* in the paper's colour */
  bool is_struck;
  int lines; /* how many it may wrap on to before the ellipsis; 0 is one */
} HvTextStyle;

typedef struct
{
  HvChartColour colour;
  bool is_dashed;
} HvStroke;

static inline bool
hv_rect_holds (HvRect rect, double x, double y)
{
  return x >= rect.x && x <= rect.x + rect.width && y >= rect.y && y <= rect.y + rect.height;
}

HvCanvas hv_canvas_begin (cairo_t *cr, const HvChartTheme *theme);
void hv_canvas_end (HvCanvas *canvas);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (HvCanvas, hv_canvas_end)

/* A length in multiples of the font's size. */
double hv_canvas_em (const HvCanvas *canvas, double ems);

/* The height of a line of text. */
double hv_canvas_line (HvCanvas *canvas);

/* NULL is as empty text. */
HvExtent hv_canvas_measure (HvCanvas *canvas, const char *text, HvTextStyle style);
HvExtent hv_canvas_text (HvCanvas *canvas, double x, double y, const char *text, HvTextStyle style);

void hv_canvas_set_colour (HvCanvas *canvas, HvChartColour colour);
void hv_canvas_fill (HvCanvas *canvas, HvRect rect, HvChartColour colour);
void hv_canvas_rounded_path (HvCanvas *canvas, HvRect rect, double radius);

/* Strokes the current path as a line of data. */
void hv_canvas_stroke (HvCanvas *canvas, HvStroke stroke);

/* Strokes the current path with a solid line of any width. */
void hv_canvas_outline (HvCanvas *canvas, HvChartColour colour, double width);

/* A thin, broken line that data is judged against. */
void hv_canvas_reference (HvCanvas *canvas, HvRect line);

/* A stretch that data is judged against. Its edge tells it from a band of data. */
void hv_canvas_zone (HvCanvas *canvas, HvRect rect);

/* Picks out the mark that has the focus. */
void hv_canvas_frame (HvCanvas *canvas, HvRect rect);

/* Text over data, on a patch of paper, and moved if need be to lie within `bounds`. */
void hv_canvas_tag (HvCanvas *canvas, double x, double y, const char *text, HvTextStyle style,
                    HvRect bounds);

/* A crisp, thin line, level or upright. */
void hv_canvas_rule (HvCanvas *canvas, HvRect line, HvChartColour colour);

/* The mark of an event. */
void hv_canvas_diamond (HvCanvas *canvas, double x, double y, HvChartColour colour);
