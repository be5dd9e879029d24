#include "chart/histogram.h"

#include <glib/gi18n.h>

#include "chart/chart-class.h"
#include "chart/surround.h"

#define STRIP_EMS 3.0

/* So that one odd value is not drawn as a wall. */
#define FEWEST_BINS_SHOWN 7

typedef struct
{
  char *label;
  HvTone tone;
  guint *counts;
  guint total;
} Series;

typedef struct
{
  HvChart parent;
  HvQuantity x;
  HvBins bins;
  HvHistogramStyle style;
  GArray *series, *legend;
  guint total;
  double marker;
  char *marker_label;
} Histogram;

static const Series *
series_at (const Histogram *self, guint index)
{
  return &g_array_index (self->series, Series, index);
}

static double
edge_of (const Histogram *self, int bin)
{
  return self->bins.start + bin * self->bins.width;
}

/* A bar of one whole number stands over it. */
static double
shift_of (const Histogram *self)
{
  return self->bins.is_whole && self->bins.width == 1 ? -0.5 : 0;
}

static double
share_of (const Histogram *self, int bin, const Series *series)
{
  return series->counts[bin]
         / fmax (1, self->style == HV_HISTOGRAM_OVERLAID ? series->total : self->total);
}

static HvInterval
span_of (const Histogram *self, int bin, guint index)
{
  double below = 0;

  if (self->style == HV_HISTOGRAM_OVERLAID)
    return (HvInterval){ 0, share_of (self, bin, series_at (self, index)) };
  for (guint i = 0; i < index; i++)
    below += series_at (self, i)->counts[bin];
  return (HvInterval){ below, below + series_at (self, index)->counts[bin] };
}

static HvSurround
surround_of (const Histogram *self)
{
  HvQuantity counts = { .title = _ ("Runs") };
  HvQuantity shares = { .title = _ ("Share of runs"), .kind = HV_SCALE_SHARE };

  return (HvSurround){ self->x, self->style == HV_HISTOGRAM_OVERLAID ? shares : counts,
                       self->legend };
}

static HvPlot
lay_out_strip (const Histogram *self, HvCanvas *canvas, HvRect bounds, HvChartAxis x,
               double tallest)
{
  double line = hv_canvas_line (canvas), top = self->marker_label != NULL ? line : 0;
  HvPlot plot = { 0 };

  plot.x = hv_chart_axis_fit_level (canvas, x, bounds.x, bounds.x + bounds.width, &plot.x_ticks);
  plot.area = (HvRect){ plot.x.from, round (bounds.y + top), plot.x.to - plot.x.from,
                        fmax (1, floor (bounds.height - top - line - hv_canvas_em (canvas, 0.5))) };
  plot.y = (HvScale){ HV_SCALE_NUMBER, 0, tallest, plot.area.y + plot.area.height, plot.area.y };
  return plot;
}

static HvPlot
lay_out (const Histogram *self, HvCanvas *canvas, HvRect bounds)
{
  HvSurround surround = surround_of (self);
  int spare = MAX (0, FEWEST_BINS_SHOWN - self->bins.count);
  int before = self->bins.start < 0
                   ? spare / 2
                   : (int) fmin (floor (spare / 2.0), self->bins.start / self->bins.width);
  HvInterval heights = { 0, 0 };
  HvInterval values = { edge_of (self, -before) + shift_of (self),
                        edge_of (self, self->bins.count + spare - before) + shift_of (self) };

  for (int bin = 0; bin < self->bins.count; bin++)
    for (guint i = 0; i < self->series->len; i++)
      hv_range_widen (&heights, span_of (self, bin, i).high);
  hv_range_widen (&values, self->marker);

  HvChartAxis x = hv_chart_axis_for (self->x, values);

  x.rounds_out = false;
  x.is_whole = self->bins.is_whole;
  if (self->style == HV_HISTOGRAM_STRIP)
    return lay_out_strip (self, canvas, bounds, x, heights.high);
  return hv_plot_lay_out (canvas, hv_surround_inside (&surround, canvas, bounds), x,
                          hv_chart_axis_for (surround.y, heights));
}

/* One run among very many still shows. */
static HvRect
place_bar (const Histogram *self, const HvPlot *plot, int bin, guint index)
{
  HvInterval span = span_of (self, bin, index);
  double left = round (hv_scale_position (&plot->x, edge_of (self, bin) + shift_of (self)));
  double right = round (hv_scale_position (&plot->x, edge_of (self, bin + 1) + shift_of (self)));
  double bottom = round (hv_scale_position (&plot->y, span.low));
  double height =
      fmax (bottom - round (hv_scale_position (&plot->y, span.high)), span.high > span.low);

  return (HvRect){ left, bottom - height, right - left, height };
}

static bool
is_veiled (const Histogram *self, guint index)
{
  return self->style == HV_HISTOGRAM_OVERLAID && index > 0;
}

static void
draw_series (const Histogram *self, HvCanvas *canvas, const HvPlot *plot, guint index)
{
  for (int bin = 0; bin < self->bins.count; bin++)
    {
      HvRect bar = place_bar (self, plot, bin, index);
      double gap = bar.width > 4;

      if (is_veiled (self, index))
        {
          if (bin == 0)
            cairo_move_to (canvas->cr, bar.x, plot->y.from);
          cairo_line_to (canvas->cr, bar.x, bar.y);
          cairo_line_to (canvas->cr, bar.x + bar.width, bar.y);
          if (bin == self->bins.count - 1)
            cairo_line_to (canvas->cr, bar.x + bar.width, plot->y.from);
        }
      else if (bar.height > 0)
        hv_tone_fill (
            canvas, series_at (self, index)->tone,
            (HvRect){ bar.x + gap, bar.y, bar.width - gap,
                      bar.height - (bar.height > 3 && span_of (self, bin, index).low > 0) });
    }
  if (is_veiled (self, index))
    hv_tone_veil (canvas, series_at (self, index)->tone);
}

static void
draw_marker (const Histogram *self, HvCanvas *canvas, const HvPlot *plot, HvRect bounds)
{
  double x = round (hv_scale_position (&plot->x, self->marker));
  bool is_strip = self->style == HV_HISTOGRAM_STRIP;
  double top = plot->area.y + (is_strip ? 0 : hv_canvas_line (canvas));

  hv_canvas_fill (canvas, (HvRect){ x - 2, top, 4, plot->y.from - top }, canvas->theme->paper);
  hv_canvas_fill (canvas, (HvRect){ x - 1, top, 2, plot->y.from - top + 3 }, canvas->theme->ink);
  hv_canvas_tag (canvas, x, top, self->marker_label,
                 (HvTextStyle){ .across = 0.5, .down = 1, .is_bold = true },
                 is_strip ? bounds : plot->area);
}

static char *
name_bin (const Histogram *self, int bin)
{
  HvQuantity quantity = self->x;
  HvInterval ends = { edge_of (self, bin), edge_of (self, bin + 1) - self->bins.is_whole };

  quantity.decimals = (int) fmax (0, ceil (-log10 (self->bins.width) - 1e-9));
  return ends.high > ends.low ? hv_format_interval (quantity, ends)
                              : hv_format_value (quantity, ends.low);
}

static HvReadout
read_spot (const Histogram *self, int spot)
{
  int bin = spot / (int) self->series->len;
  const Series *series = series_at (self, (guint) spot % self->series->len);
  guint count = series->counts[bin];
  g_autofree char *share = hv_format_share (share_of (self, bin, series));
  HvReadout readout = { .title = name_bin (self, bin) };

  hv_readout_add (
      &readout, HV_SWATCH_BAR, series->tone, series->label,
      g_strdup_printf (ngettext ("%'u run (%s)", "%'u runs (%s)", count), count, share));
  return readout;
}

static void
draw (const HvChart *chart, HvCanvas *canvas, HvRect bounds, int focus)
{
  const Histogram *self = (const Histogram *) chart;
  HvSurround surround = surround_of (self);
  HvPlot plot = lay_out (self, canvas, bounds);

  if (self->style != HV_HISTOGRAM_STRIP)
    hv_surround_draw (&surround, canvas, bounds, plot.area);
  hv_plot_draw_axes (&plot, canvas);
  if (self->total == 0)
    hv_plot_draw_nothing (canvas, plot.area);
  for (guint i = 0; i < self->series->len; i++)
    if (series_at (self, i)->total > 0)
      draw_series (self, canvas, &plot, i);
  if (isfinite (self->marker))
    draw_marker (self, canvas, &plot, bounds);
  if (focus == HV_NONE || self->series->len == 0)
    return;

  HvRect bar =
      place_bar (self, &plot, focus / (int) self->series->len, (guint) focus % self->series->len);
  double rise = fmin (1, bar.y - bounds.y);

  hv_canvas_frame (canvas, (HvRect){ bar.x, bar.y - rise, bar.width + 1, bar.height + rise + 1 });
  hv_readout_draw (read_spot (self, focus), canvas,
                   bar.x + (bar.x > bounds.x + bounds.width / 2 ? 0 : bar.width), bar.y, bounds);
}

/* The lowest bar whose top is above the pointer, or else the highest in the bin. */
static int
find_spot (const HvChart *chart, HvCanvas *canvas, HvRect bounds, double x, double y)
{
  const Histogram *self = (const Histogram *) chart;
  HvPlot plot = lay_out (self, canvas, bounds);
  int bin = hv_bins_find (self->bins, hv_scale_value (&plot.x, x) - shift_of (self));
  double least = INFINITY;
  int found = HV_NONE;

  for (guint i = 0; i < self->series->len && bin != HV_NONE && hv_rect_holds (plot.area, x, y); i++)
    {
      HvRect bar = place_bar (self, &plot, bin, i);
      double distance = y >= bar.y ? y - bar.y : bounds.height + bar.y - y;

      if (bar.height > 0 && distance < least)
        {
          least = distance;
          found = bin * (int) self->series->len + (int) i;
        }
    }
  return found;
}

static double
measure (const HvChart *chart, HvCanvas *canvas, double width)
{
  const Histogram *self = (const Histogram *) chart;
  HvSurround surround = surround_of (self);

  if (self->style == HV_HISTOGRAM_STRIP)
    return ceil (hv_canvas_em (canvas, STRIP_EMS) + 2 * hv_canvas_line (canvas));
  return hv_surround_measure (&surround, canvas, width);
}

static int
count_spots (const HvChart *chart)
{
  const Histogram *self = (const Histogram *) chart;

  return self->bins.count * (int) self->series->len;
}

static char *
describe_spot (const HvChart *chart, int spot)
{
  return hv_readout_to_text (read_spot ((const Histogram *) chart, spot));
}

static HvTable *
to_table (const HvChart *chart)
{
  const Histogram *self = (const Histogram *) chart;
  HvTable *table = hv_table_new ();

  hv_table_add_figures (table, self->x.title, "bin_start");
  hv_table_add_words (table, _ ("Series"), "series");
  hv_table_add_figures (table, _ ("Runs"), "runs");
  hv_table_add_figures (table, _ ("Share of runs"), "share");
  for (int bin = 0; bin < self->bins.count; bin++)
    for (guint i = 0; i < self->series->len; i++)
      {
        const Series *series = series_at (self, i);
        HvTableCell cells[] = {
          { .text = name_bin (self, bin), .number = edge_of (self, bin) },
          hv_cell_of_words (series->label),
          hv_cell_of_value ((HvQuantity){ 0 }, series->counts[bin]),
          hv_cell_of_value ((HvQuantity){ .kind = HV_SCALE_SHARE }, share_of (self, bin, series)),
        };

        hv_table_add_row (table, cells);
      }
  return table;
}

static void
clear (HvChart *chart)
{
  Histogram *self = (Histogram *) chart;

  for (guint i = 0; i < self->series->len; i++)
    {
      g_free (series_at (self, i)->label);
      g_free (series_at (self, i)->counts);
    }
  g_array_unref (self->series);
  g_array_unref (self->legend);
  hv_quantity_clear (&self->x);
  g_free (self->marker_label);
}

static const HvChartClass histogram_class = {
  sizeof (Histogram), clear, measure, draw, count_spots, find_spot, describe_spot, to_table
};

HvChart *
hv_histogram_new (HvQuantity x, HvBins bins, HvHistogramStyle style)
{
  Histogram *self = hv_chart_new (&histogram_class);

  self->x = hv_quantity_copy (x);
  self->bins = bins;
  self->style = style;
  self->series = g_array_new (FALSE, FALSE, sizeof (Series));
  self->legend = g_array_new (FALSE, FALSE, sizeof (HvLegendEntry));
  self->marker = NAN;
  return &self->parent;
}

void
hv_histogram_add_series (HvChart *chart, const char *label, HvTone tone, const guint *counts)
{
  g_return_if_fail (chart->klass == &histogram_class);

  Histogram *self = (Histogram *) chart;
  Series series = { g_strdup (label), tone, g_memdup2 (counts, self->bins.count * sizeof *counts),
                    0 };
  HvLegendEntry entry = { .label = series.label,
                          .swatch =
                              is_veiled (self, self->series->len) ? HV_SWATCH_VEIL : HV_SWATCH_BAR,
                          .tone = tone };

  for (int bin = 0; bin < self->bins.count; bin++)
    series.total += counts[bin];
  self->total += series.total;
  g_array_append_val (self->series, series);
  if (label != NULL)
    g_array_append_val (self->legend, entry);
}

void
hv_histogram_set_marker (HvChart *chart, double value, const char *label)
{
  g_return_if_fail (chart->klass == &histogram_class);

  Histogram *self = (Histogram *) chart;

  self->marker = value;
  g_free (self->marker_label);
  self->marker_label = g_strdup (label);
}
