/* Sets plain text, in any script, as strips. */
#pragma once

#include "report/pages/strip.h"

#define HV_PAGE_INK ((HvChartColour){ 0.141, 0.122, 0.192, 1 })
#define HV_PAGE_FAINT_INK ((HvChartColour){ 0.369, 0.361, 0.392, 1 })
#define HV_PAGE_RULE ((HvChartColour){ 0.824, 0.820, 0.831, 1 })
#define HV_PAGE_TINT ((HvChartColour){ 0.953, 0.949, 0.945, 1 })

typedef struct
{
  double size;
  double leading; /* from line to line, as a multiple of the size */
  gboolean is_bold, is_faint, is_fixed_width;
  gboolean is_flush_right;
  int max_lines; /* more end in an ellipsis; 0 is no limit */
} HvType;

#define HV_BODY_TYPE ((HvType){ .size = 12.5, .leading = 1.45 })
#define HV_CAPTION_TYPE ((HvType){ .size = 10.5, .leading = 1.4, .is_faint = TRUE })

/* A canvas whose text measures the same on every surface and at every scale. */
HvCanvas hv_page_canvas_begin (cairo_t *cr, const HvChartTheme *theme);
HvChartTheme hv_page_theme (void);

/* On one line, and its longest word. */
double hv_type_measure (HvCanvas *canvas, const char *text, HvType type);
double hv_type_measure_longest_word (HvCanvas *canvas, const char *text, HvType type);

int hv_type_count_lines (HvCanvas *canvas, const char *text, HvType type, double width);

/* Adds a strip for each line, and none for text that is NULL or empty. No line will be left alone
 * on a page. */
void hv_type_set (HvCanvas *canvas, GPtrArray *galley, const char *text, HvType type,
                  HvRect column);

/* The same within a strip, which grows to hold it. */
void hv_type_put (HvCanvas *canvas, HvStrip *strip, const char *text, HvType type, HvRect column);

/* Where text goes: its left edge, the gap above it and its width. */
static inline HvRect
hv_column (double x, double gap, double width)
{
  return (HvRect){ .x = x, .y = gap, .width = width };
}
