#include "chart/axes.h"

#include <glib/gi18n.h>

/* In ems. */
#define LABEL_GAP 0.45
#define X_TICK_ROOM 3.2
#define Y_TICK_ROOM 1.7
#define INSET 0.6
#define LEAST_CATEGORY_ROOM 3.0

#define MOST_X_INTERVALS 10
#define MOST_Y_INTERVALS 8

static const HvTextStyle x_label = { .across = 0.5, .is_faint = true };
static const HvTextStyle y_label = { .across = 1, .down = 0.5, .is_faint = true };

static HvScale
fit_scale (HvChartAxis axis, int intervals, HvTicks *ticks)
{
  HvScale scale = { .kind = axis.kind, .low = axis.low, .high = axis.high };

  if (axis.is_whole && axis.high - axis.low >= 1)
    intervals = (int) fmin (intervals, axis.high - axis.low);
  if (axis.rounds_out)
    intervals = hv_scale_round_out (&scale, intervals);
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

/* Takes ticks away until their labels stand apart, but leaves two to give the scale. */
static HvScale
fit_level (HvCanvas *canvas, HvChartAxis axis, double width, HvTicks *ticks)
{
  HvScale scale = fit_scale (axis, MOST_X_INTERVALS, ticks);

  for (int intervals = MOST_X_INTERVALS - 1; ticks->count > 2; intervals--)
    {
      double label = widest_label (canvas, axis.kind, ticks);
      double apart =
          (width - label) * (ticks->values[1] - ticks->values[0]) / (scale.high - scale.low);
      HvTicks fewer;
      HvScale next = fit_scale (axis, intervals, &fewer);

      if (apart >= fmax (hv_canvas_em (canvas, X_TICK_ROOM), label + hv_canvas_em (canvas, 1.2)))
        break;
      if (fewer.count < 2 || intervals < 2)
        {
          ticks->values[1] = ticks->values[ticks->count - 1];
          ticks->count = 2;
          break;
        }
      scale = next;
      *ticks = fewer;
    }
  return scale;
}

HvScale
hv_chart_axis_fit_level (HvCanvas *canvas, HvChartAxis axis, double from, double to, HvTicks *ticks)
{
  HvScale scale = fit_level (canvas, axis, to - from, ticks);
  double overhang = ceil (widest_label (canvas, axis.kind, ticks) / 2);

  scale.from = round (from + overhang);
  scale.to = fmax (scale.from + 1, round (to - overhang));
  return scale;
}

void
hv_chart_axis_draw_level (HvCanvas *canvas, const HvScale *scale, const HvTicks *ticks, double y)
{
  double gap = hv_canvas_em (canvas, LABEL_GAP);

  for (int i = 0; i < ticks->count; i++)
    {
      double x = hv_scale_position (scale, ticks->values[i]);
      g_autofree char *text = hv_scale_format (scale->kind, ticks->values[i], ticks->decimals);

      hv_canvas_rule (canvas, (HvRect){ x, y, 0, gap * 0.7 }, canvas->theme->grid);
      hv_canvas_text (canvas, x, y + gap, text, x_label);
    }
}

static void
draw_categories (const HvPlot *plot, HvCanvas *canvas)
{
  double each = plot->area.width / plot->categories->len;
  guint stride = (guint) ceil (hv_canvas_em (canvas, LEAST_CATEGORY_ROOM) / each);
  double y = plot->area.y + plot->area.height + hv_canvas_em (canvas, LABEL_GAP);
  HvTextStyle style = x_label;

  style.lines = plot->label_lines;
  style.max_width = each * stride - 4;
  for (guint i = stride / 2; i + stride / 2 < plot->categories->len; i += stride)
    hv_canvas_text (canvas, hv_scale_position (&plot->x, i), y, plot->categories->pdata[i], style);
}

/* Categories wrap if they need to, unless there is too little room even for a word. */
static int
count_label_lines (HvCanvas *canvas, HvChartAxis axis, double width)
{
  for (guint i = 0; axis.categories != NULL && i < axis.categories->len; i++)
    {
      double each = width / (axis.categories->len + 1);

      if (each > hv_canvas_em (canvas, 2 * LEAST_CATEGORY_ROOM)
          && hv_canvas_measure (canvas, axis.categories->pdata[i], x_label).width > each)
        return 2;
    }
  return 1;
}

HvPlot
hv_plot_lay_out (HvCanvas *canvas, HvRect bounds, HvChartAxis x, HvChartAxis y)
{
  double gap = hv_canvas_em (canvas, LABEL_GAP);
  double line = hv_canvas_measure (canvas, "0", x_label).height;
  HvPlot plot = { .categories = x.categories,
                  .label_lines = count_label_lines (canvas, x, bounds.width) };
  double height = fmax (1, bounds.height - (0.5 + plot.label_lines) * line - gap);

  plot.y = fit_scale (
      y, CLAMP ((int) (height / hv_canvas_em (canvas, Y_TICK_ROOM)), 2, MOST_Y_INTERVALS),
      &plot.y_ticks);

  double left = ceil (widest_label (canvas, y.kind, &plot.y_ticks) + gap);

  if (x.categories != NULL)
    plot.x = (HvScale){ .low = -0.5, .high = x.categories->len - 0.5 };
  else
    plot.x = fit_level (canvas, x, bounds.width - left, &plot.x_ticks);

  double right = ceil (widest_label (canvas, x.kind, &plot.x_ticks) / 2);
  double inset = x.is_inset && x.categories == NULL ? round (hv_canvas_em (canvas, INSET)) : 0;

  left = fmax (left, right);
  plot.area = (HvRect){ bounds.x + left, round (bounds.y + line / 2),
                        fmax (1, floor (bounds.width - left - right)), round (height) };
  plot.x.from = plot.area.x + inset;
  plot.x.to = plot.area.x + plot.area.width - inset;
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

  if (plot->categories != NULL)
    draw_categories (plot, canvas);
  hv_chart_axis_draw_level (canvas, &plot->x, &plot->x_ticks, bottom);
  hv_canvas_rule (canvas, (HvRect){ area->x, bottom, area->width, 0 }, canvas->theme->grid);
}

void
hv_plot_draw_nothing (HvCanvas *canvas, HvRect area)
{
  hv_canvas_tag (canvas, area.x + area.width / 2, area.y + area.height / 2, _ ("Nothing to show"),
                 (HvTextStyle){ .across = 0.5, .down = 0.5, .is_faint = true }, area);
}

void
hv_range_widen (HvInterval *range, double value)
{
  if (isfinite (value))
    *range = (HvInterval){ fmin (range->low, value), fmax (range->high, value) };
}

void
hv_range_widen_by (HvInterval *range, HvInterval interval)
{
  if (!hv_interval_is_given (interval))
    return;
  hv_range_widen (range, interval.low);
  hv_range_widen (range, interval.high);
}

HvChartAxis
hv_chart_axis_for (HvQuantity quantity, HvInterval data)
{
  bool is_share = quantity.kind == HV_SCALE_SHARE || quantity.kind == HV_SCALE_POINTS;

  hv_range_widen_by (&data, (HvInterval){ quantity.low, quantity.high });
  if (data.low > data.high)
    data = (HvInterval){ 0, 1 };
  /* Means of equal values may differ in their last bits. */
  if (data.high - data.low <= 1e-9 * fmax (1, fabs (data.high)))
    {
      double room = is_share ? 0.05 : fmax (1, fabs (data.high) / 100);
      bool is_signed = data.low < 0 || quantity.is_signed || quantity.kind == HV_SCALE_POINTS;

      data.low = is_signed ? data.low - room : fmax (0, data.low - room);
      data.high = is_share ? fmin (1, data.high + room) : data.high + room;
    }
  return (HvChartAxis){ .kind = quantity.kind,
                        .low = data.low,
                        .high = data.high,
                        .rounds_out = true,
                        .is_whole = quantity.kind == HV_SCALE_NUMBER && quantity.decimals == 0 };
}

double
hv_scale_place (const HvScale *scale, double value)
{
  return hv_scale_position (scale, CLAMP (value, scale->low, scale->high));
}
