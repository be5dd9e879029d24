#include "chart/surround.h"

/* In ems. */
#define GAP 0.4
#define LEAST_HEIGHT 12.0
#define MOST_HEIGHT 23.0

#define HEIGHT_TO_WIDTH 0.42

static HvLegend
legend_of (const HvSurround *surround)
{
  return (HvLegend){ .entries = (const HvLegendEntry *) surround->entries->data,
                     .entry_count = (int) surround->entries->len };
}

/* The title of y shares the legend's line if there is room, and otherwise follows it. */
static double
measure_top (const HvSurround *surround, HvCanvas *canvas, double width)
{
  g_autofree char *title = hv_format_axis_title (surround->y);
  HvLegend legend = legend_of (surround);
  double height = hv_legend_measure (&legend, canvas, width), line = hv_canvas_line (canvas);

  if (title == NULL)
    return height;
  legend.title = title;
  return hv_legend_measure (&legend, canvas, width) < 1.5 * line ? line : height + line;
}

HvRect
hv_surround_inside (const HvSurround *surround, HvCanvas *canvas, HvRect bounds)
{
  double gap = hv_canvas_em (canvas, GAP);
  double top = measure_top (surround, canvas, bounds.width);
  double bottom = surround->x.title != NULL ? hv_canvas_line (canvas) + gap / 2 : 0;

  top += top > 0 ? gap : 0;
  return (HvRect){ bounds.x, bounds.y + top, bounds.width, bounds.height - top - bottom };
}

double
hv_surround_measure (const HvSurround *surround, HvCanvas *canvas, double width)
{
  double plot = CLAMP (width * HEIGHT_TO_WIDTH, hv_canvas_em (canvas, LEAST_HEIGHT),
                       hv_canvas_em (canvas, MOST_HEIGHT));

  return ceil (plot - hv_surround_inside (surround, canvas, (HvRect){ .width = width }).height);
}

void
hv_surround_draw (const HvSurround *surround, HvCanvas *canvas, HvRect bounds, HvRect area)
{
  g_autofree char *x_title = hv_format_axis_title (surround->x);
  g_autofree char *y_title = hv_format_axis_title (surround->y);
  HvLegend legend = legend_of (surround);

  hv_legend_draw (&legend, canvas, bounds);
  hv_canvas_text (canvas, bounds.x, bounds.y + measure_top (surround, canvas, bounds.width),
                  y_title, (HvTextStyle){ .down = 1, .max_width = bounds.width, .is_faint = true });
  hv_canvas_text (
      canvas, area.x + area.width / 2, bounds.y + bounds.height, x_title,
      (HvTextStyle){ .across = 0.5, .down = 1, .max_width = area.width, .is_faint = true });
}
