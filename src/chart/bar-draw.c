/* The columns of a bar chart: labels, plot, figures and remarks. */
#include "chart/bar-private.h"

/* In ems. */
#define GAP 0.8
#define LEAST_PLOT 10.0
#define LEAST_ROW_GAP 0.55
#define ARROW 0.3

/* Of the whole width. */
#define MOST_LABEL_SHARE 0.33
#define LEAST_PLOT_SHARE 0.3

typedef struct
{
  HvRect area;                                  /* of all the rows, across the plot */
  double label_width, text_width, remark_width; /* 0 leaves a column out */
  bool is_stacked;                              /* each label is over its bars, not beside them */
  int label_lines;
  double line, above, below; /* `above` and `below` are the room around the rows */
  double row_height;
  HvScale scale;
  HvTicks ticks;
} Layout;

static double
origin_of (const HvBarChart *self)
{
  return isfinite (self->reference) ? self->reference : 0;
}

static HvInterval
range_of (const HvBarChart *self)
{
  HvInterval range = HV_NO_RANGE;

  for (guint spot = 0; spot < self->bars->len; spot++)
    {
      hv_range_widen (&range, hv_bar_at (self, spot)->value);
      hv_range_widen_by (&range, hv_bar_at (self, spot)->interval);
    }
  hv_range_widen (&range, self->style == HV_BARS_FOREST ? self->reference : origin_of (self));
  hv_range_widen_by (&range, self->margin);
  return range;
}

/* Returns the entries, which the legend borrows. */
static HvLegendEntry *
make_legend (const HvBarChart *self, HvLegend *legend)
{
  HvLegendEntry *entries = g_new (HvLegendEntry, self->series->len + 1);

  *legend = (HvLegend){ .entries = entries };
  for (guint i = 0; i < self->series->len; i++)
    if (g_array_index (self->series, HvLegendEntry, i).label != NULL)
      entries[legend->entry_count++] = g_array_index (self->series, HvLegendEntry, i);
  if (self->margin_label != NULL)
    entries[legend->entry_count++] =
        (HvLegendEntry){ .label = self->margin_label, .swatch = HV_SWATCH_ZONE };
  return entries;
}

static void
widen_column (double *width, HvCanvas *canvas, const char *text, bool is_bold)
{
  if (text != NULL && *text != '\0')
    *width = fmax (*width,
                   ceil (hv_canvas_measure (canvas, text, (HvTextStyle){ .is_bold = is_bold }).width
                         + hv_canvas_em (canvas, GAP))
                       + 1);
}

/* As the width shrinks, labels wrap, then move over their bars; then remarks go, then figures. */
static void
share_out_width (const HvBarChart *self, HvCanvas *canvas, double width, Layout *layout)
{
  double least_plot = fmax (hv_canvas_em (canvas, LEAST_PLOT), width * LEAST_PLOT_SHARE);
  double widest_label = 0;

  for (guint spot = 0; spot < self->bars->len; spot++)
    {
      const HvBar *bar = hv_bar_at (self, spot);

      if (spot % self->series->len == 0 || bar->is_marked)
        widen_column (&widest_label, canvas, self->labels->pdata[spot / self->series->len],
                      bar->is_marked);
      widen_column (&layout->text_width, canvas, bar->text, bar->is_marked);
      widen_column (&layout->remark_width, canvas, bar->remark, false);
    }
  layout->remark_width = fmin (layout->remark_width, floor (width * 0.4));
  layout->label_width = fmin (widest_label, floor (width * MOST_LABEL_SHARE));
  layout->label_lines = widest_label > layout->label_width ? 2 : 1;
  if (layout->label_width + layout->text_width + layout->remark_width + least_plot <= width)
    return;

  layout->is_stacked = true;
  layout->label_width = 0;
  layout->label_lines = 1;
  if (layout->text_width + layout->remark_width + 0.8 * least_plot > width)
    layout->remark_width = 0;
  if (layout->text_width + 0.8 * least_plot > width)
    layout->text_width = 0;
}

/* With no column for them, the figures of a lone series take a line under its label. */
static int
count_heading_lines (const HvBarChart *self, const Layout *layout)
{
  return !layout->is_stacked ? 0 : layout->text_width == 0 && self->series->len == 1 ? 2 : 1;
}

static double
natural_row_height (const HvBarChart *self, HvCanvas *canvas, const Layout *layout)
{
  int lines =
      MAX ((int) self->series->len + count_heading_lines (self, layout), layout->label_lines);

  return round (lines * layout->line + hv_canvas_em (canvas, LEAST_ROW_GAP));
}

static Layout
lay_out (const HvBarChart *self, HvCanvas *canvas, HvRect bounds)
{
  HvLegend legend;
  g_autofree HvLegendEntry *entries = make_legend (self, &legend);
  Layout layout = { .line = hv_canvas_line (canvas) };

  share_out_width (self, canvas, bounds.width, &layout);
  layout.above = hv_legend_measure (&legend, canvas, bounds.width);
  layout.above += (layout.above > 0 ? 4 : 0) + (self->reference_label != NULL ? layout.line : 0);
  layout.below =
      ceil (layout.line * (self->quantity.title != NULL ? 2.1 : 1) + hv_canvas_em (canvas, 0.5));
  layout.area =
      (HvRect){ bounds.x + layout.label_width, round (bounds.y + layout.above),
                bounds.width - layout.label_width - layout.text_width - layout.remark_width,
                floor (bounds.height - layout.above - layout.below) };
  layout.row_height = layout.area.height / MAX (self->labels->len, 1);
  layout.scale =
      hv_chart_axis_fit_level (canvas, hv_chart_axis_for (self->quantity, range_of (self)),
                               layout.area.x, layout.area.x + layout.area.width, &layout.ticks);
  return layout;
}

double
hv_bars_measure (const HvChart *chart, HvCanvas *canvas, double width)
{
  const HvBarChart *self = (const HvBarChart *) chart;
  Layout layout = lay_out (self, canvas, (HvRect){ .width = width });

  return ceil (layout.above + layout.below
               + natural_row_height (self, canvas, &layout)
                     * (self->labels->len > 0 ? self->labels->len : 2));
}

/* The top of a row's contents, which stand in the middle of its height. */
static double
top_of_row (const HvBarChart *self, const Layout *layout, guint row)
{
  double lines = self->series->len + count_heading_lines (self, layout);

  return round (layout->area.y + (row + 0.5) * layout->row_height - lines * layout->line / 2);
}

static double
middle_of_bar (const HvBarChart *self, const Layout *layout, guint spot)
{
  return top_of_row (self, layout, spot / self->series->len)
         + (count_heading_lines (self, layout) + spot % self->series->len + 0.5) * layout->line;
}

/* An end that runs off the scale is an arrowhead. */
static void
trace_interval (HvCanvas *canvas, const HvScale *scale, HvInterval interval, double y, double cap)
{
  double ends[] = { interval.low, interval.high }, arrow = hv_canvas_em (canvas, ARROW);

  cairo_move_to (canvas->cr, floor (hv_scale_place (scale, ends[0])) + 0.5, y);
  cairo_line_to (canvas->cr, floor (hv_scale_place (scale, ends[1])) + 0.5, y);
  for (int i = 0; i < 2; i++)
    {
      double x = floor (hv_scale_place (scale, ends[i])) + 0.5;
      double back = isinf (ends[i]) ? copysign (arrow, ends[i]) : 0,
             reach = back != 0 ? arrow : cap;

      cairo_move_to (canvas->cr, x - back, y - reach);
      cairo_line_to (canvas->cr, x, y);
      cairo_line_to (canvas->cr, x - back, y + reach);
    }
}

static void
draw_bar (const HvBarChart *self, HvCanvas *canvas, const Layout *layout, guint spot)
{
  const HvBar *bar = hv_bar_at (self, spot);
  HvScale scale = layout->scale;
  double y = floor (middle_of_bar (self, layout, spot)) + 0.5;
  double x = hv_scale_place (&scale, bar->value),
         origin = floor (hv_scale_place (&scale, origin_of (self)));
  double half = floor (layout->line * (self->style == HV_BARS_TORNADO ? 0.47 : 0.4)) + 0.5;
  double length = fmax (fabs (floor (x) - origin), bar->value != origin_of (self));
  bool is_forest = self->style == HV_BARS_FOREST;

  if (isnan (bar->value))
    return;
  if (!is_forest)
    hv_tone_fill (canvas, bar->tone,
                  (HvRect){ x < origin ? origin - length : origin, y - half, length, 2 * half });
  if (hv_interval_is_given (bar->interval))
    {
      trace_interval (canvas, &scale, bar->interval, y, 3);
      if (!is_forest)
        {
          hv_canvas_outline (canvas, hv_chart_colour_fade (canvas->theme->paper, 0.7), 3);
          trace_interval (canvas, &scale, bar->interval, y, 3);
        }
      hv_canvas_outline (canvas, hv_tone_colour (canvas, is_forest ? bar->tone : HV_TONE_PLAIN),
                         is_forest ? 1.4 : 1);
    }
  if (is_forest)
    hv_tone_draw_marker (canvas, bar->tone, floor (x) + 0.5, y, self->has_marks && !bar->is_marked);
}

static void
draw_row (const HvBarChart *self, HvCanvas *canvas, const Layout *layout, HvRect bounds, guint row)
{
  double gap = hv_canvas_em (canvas, GAP), top = top_of_row (self, layout, row);
  double figures_end = bounds.x + bounds.width - layout->remark_width;
  HvTextStyle label = { .down = 0.5,
                        .max_width = fmax (1, layout->label_width - gap),
                        .lines = layout->label_lines };

  for (guint spot = row * self->series->len; spot < (row + 1) * self->series->len; spot++)
    {
      const HvBar *bar = hv_bar_at (self, spot);
      double y = middle_of_bar (self, layout, spot);

      label.is_bold |= bar->is_marked;
      draw_bar (self, canvas, layout, spot);
      if (layout->text_width > 0)
        hv_canvas_text (canvas, figures_end, y, bar->text,
                        (HvTextStyle){ .across = 1, .down = 0.5, .is_bold = bar->is_marked });
      else if (count_heading_lines (self, layout) == 2)
        hv_canvas_tag (canvas, bounds.x, top + layout->line, bar->text,
                       (HvTextStyle){ .is_faint = true }, bounds);
      if (layout->remark_width > 0)
        hv_canvas_text (canvas, figures_end + gap, y, bar->remark,
                        (HvTextStyle){ .down = 0.5,
                                       .max_width = layout->remark_width - gap,
                                       .is_faint = true });
    }
  if (layout->is_stacked)
    hv_canvas_tag (canvas, bounds.x, top, self->labels->pdata[row],
                   (HvTextStyle){ .is_bold = label.is_bold }, bounds);
  else
    hv_canvas_text (canvas, bounds.x, top + self->series->len * layout->line / 2,
                    self->labels->pdata[row], label);
}

static void
draw_guides (const HvBarChart *self, HvCanvas *canvas, const Layout *layout, HvRect bounds)
{
  HvRect area = layout->area;
  const HvScale *scale = &layout->scale;
  double middle = (scale->from + scale->to) / 2, bottom = area.y + area.height;
  double origin = hv_scale_place (scale, origin_of (self));
  double left = hv_scale_place (scale, self->margin.low),
         right = hv_scale_place (scale, self->margin.high);
  g_autofree char *title = hv_format_axis_title (self->quantity);

  if (hv_interval_is_given (self->margin))
    hv_canvas_zone (canvas, (HvRect){ left, area.y, right - left, area.height });
  for (int i = 0; i < layout->ticks.count; i++)
    hv_canvas_rule (
        canvas,
        (HvRect){ hv_scale_position (scale, layout->ticks.values[i]), area.y, 0, area.height },
        canvas->theme->grid);
  hv_chart_axis_draw_level (canvas, scale, &layout->ticks, bottom);
  if (isfinite (self->reference))
    hv_canvas_reference (canvas, (HvRect){ origin, area.y, 0, area.height - 1 });
  hv_canvas_tag (canvas, origin, area.y, self->reference_label,
                 (HvTextStyle){ .across = 0.5, .down = 1, .is_faint = true }, bounds);
  hv_canvas_tag (canvas, middle, bounds.y + bounds.height, title,
                 (HvTextStyle){ .across = 0.5, .down = 1, .is_faint = true }, bounds);
}

static void
draw_focus (const HvBarChart *self, HvCanvas *canvas, const Layout *layout, HvRect bounds,
            guint spot)
{
  double y = middle_of_bar (self, layout, spot), value = hv_bar_at (self, spot)->value;
  HvScale scale = layout->scale;

  hv_canvas_rounded_path (canvas,
                          (HvRect){ layout->area.x + 0.5, floor (y - layout->line / 2) - 0.5,
                                    layout->area.width - 1, layout->line + 2 },
                          3);
  hv_canvas_outline (canvas, canvas->theme->faint_ink, 1);
  hv_readout_draw (hv_bars_read_spot (self, spot), canvas,
                   isnan (value) ? scale.from : hv_scale_place (&scale, value), y, bounds);
}

void
hv_bars_draw (const HvChart *chart, HvCanvas *canvas, HvRect bounds, int focus)
{
  const HvBarChart *self = (const HvBarChart *) chart;
  Layout layout = lay_out (self, canvas, bounds);
  HvLegend legend;
  g_autofree HvLegendEntry *entries = make_legend (self, &legend);

  hv_legend_draw (&legend, canvas, bounds);
  draw_guides (self, canvas, &layout, bounds);
  for (guint row = 0; row < self->labels->len; row++)
    draw_row (self, canvas, &layout, bounds, row);
  if (self->labels->len == 0)
    hv_plot_draw_nothing (canvas, layout.area);
  if (focus != HV_NONE)
    draw_focus (self, canvas, &layout, bounds, (guint) focus);
}

int
hv_bars_find_spot (const HvChart *chart, HvCanvas *canvas, HvRect bounds, double x, double y)
{
  const HvBarChart *self = (const HvBarChart *) chart;
  Layout layout = lay_out (self, canvas, bounds);
  int count = (int) self->series->len;

  if (self->bars->len == 0 || layout.row_height <= 0
      || !hv_rect_holds ((HvRect){ bounds.x, layout.area.y, bounds.width, layout.area.height }, x,
                         y))
    return HV_NONE;

  int first =
      count * MIN ((int) ((y - layout.area.y) / layout.row_height), (int) self->labels->len - 1);

  return first
         + hv_clamp ((int) round ((y - middle_of_bar (self, &layout, (guint) first)) / layout.line),
                     0, count - 1);
}
