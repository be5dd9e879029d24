#include "chart/axes.h"

#include <math.h>

/* In ems. */
#define LABEL_GAP 0.45
#define X_TICK_ROOM 4.0
#define Y_TICK_ROOM 1.7

static const HvTextStyle x_label = { .across = 0.5, .is_faint = true };
static const HvTextStyle y_label = { .across = 1, .down = 0.5, .is_faint = true };

static HvScale
fit_scale (HvAxis axis, int intervals, HvTicks *ticks)
{
  HvScale scale = { .kind = axis.kind, .low = axis.low, .high = axis.high };

  if (axis.rounds_out)
    hv_scale_round_out (&scale, intervals);
  *ticks = hv_scale_ticks (&scale, intervals);
  return scale;
}

static double
widest_label (HvCanvas *canvas, HvScaleKind kind, const HvTicks *ticks)
{
  double widest = 0;

  for (int i = 0; i < ticks->count; i++)
    {
      g_autofree char *text = hv_scale_format (kind, ticks->values[i], ticks->decimals);

      widest = fmax (widest, hv_canvas_measure (canvas, text, y_label).width);
    }
  return widest;
}

HvPlot
hv_plot_lay_out (HvCanvas *canvas, HvRect bounds, HvAxis x, HvAxis y)
{
  double gap = hv_canvas_em (canvas, LABEL_GAP);
  double line = hv_canvas_measure (canvas, "0", x_label).height;
  double height = fmax (1, bounds.height - 1.5 * line - gap);
  HvPlot plot;

  plot.y =
      fit_scale (y, MAX (2, (int) (height / hv_canvas_em (canvas, Y_TICK_ROOM))), &plot.y_ticks);

  double left = ceil (widest_label (canvas, y.kind, &plot.y_ticks) + gap);

  plot.x = fit_scale (x, (int) ((bounds.width - left) / hv_canvas_em (canvas, X_TICK_ROOM)),
                      &plot.x_ticks);

  double right = widest_label (canvas, x.kind, &plot.x_ticks) / 2;

  plot.area = (HvRect){ bounds.x + left, round (bounds.y + line / 2),
                        fmax (1, floor (bounds.width - left - right)), round (height) };
  plot.x.from = plot.area.x;
  plot.x.to = plot.area.x + plot.area.width;
  plot.y.from = plot.area.y + plot.area.height;
  plot.y.to = plot.area.y;
  return plot;
}

void
hv_plot_draw_axes (const HvPlot *plot, HvCanvas *canvas)
{
  const HvRect *area = &plot->area;
  double gap = hv_canvas_em (canvas, LABEL_GAP);
  double bottom = area->y + area->height;

  for (int i = 0; i < plot->y_ticks.count; i++)
    {
      double value = plot->y_ticks.values[i];
      double y = hv_scale_position (&plot->y, value);
      g_autofree char *text = hv_scale_format (plot->y.kind, value, plot->y_ticks.decimals);

      hv_canvas_rule (canvas, (HvRect){ area->x, y, area->width, 0 }, canvas->theme->grid);
      hv_canvas_text (canvas, area->x - gap, y, text, y_label);
    }

  for (int i = 0; i < plot->x_ticks.count; i++)
    {
      double value = plot->x_ticks.values[i];
      double x = hv_scale_position (&plot->x, value);
      g_autofree char *text = hv_scale_format (plot->x.kind, value, plot->x_ticks.decimals);

      hv_canvas_rule (canvas, (HvRect){ x, bottom, 0, gap * 0.7 }, canvas->theme->grid);
      hv_canvas_text (canvas, x, bottom + gap, text, x_label);
    }
  hv_canvas_rule (canvas, (HvRect){ area->x, bottom, area->width, 0 }, canvas->theme->grid);
}
