#include <glib/gi18n.h>

#include "chart/xy-private.h"

/* In ems: how near the pointer must be to a point, and how near for it to win over a line. */
#define POINT_REACH 2.0
#define LINE_HANDICAP 0.5

/* A line is picked by x, and height only decides between lines. */
#define LINE_HEIGHT_WEIGHT 0.02

static const HvLayer *
layer_at (const HvXyChart *self, guint index)
{
  return &g_array_index (self->layers, HvLayer, index);
}

static const HvLayer *
layer_of (const HvXyChart *self, guint spot)
{
  const HvLayer *layer = layer_at (self, 0);

  while (spot >= layer->end)
    layer++;
  return layer;
}

static HvSwatch
swatch_of (const HvLayer *layer)
{
  return hv_layer_is_line (layer) ? HV_SWATCH_LINE : HV_SWATCH_MARKER;
}

static HvSurround
surround_of (const HvXyChart *self)
{
  return (HvSurround){ self->x, self->y, self->legend };
}

static HvPlot
lay_out (const HvXyChart *self, HvCanvas *canvas, HvRect bounds)
{
  HvSurround surround = surround_of (self);
  HvChartAxis x = hv_chart_axis_for (self->x, self->ranges[HV_X_AXIS]);

  for (guint i = 0; i < self->layers->len; i++)
    x.is_inset |= !hv_layer_is_line (layer_at (self, i));
  x.rounds_out = false;
  x.categories = self->categories->len > 0 ? self->categories : NULL;
  return hv_plot_lay_out (canvas, hv_surround_inside (&surround, canvas, bounds), x,
                          hv_chart_axis_for (self->y, self->ranges[HV_Y_AXIS]));
}

static char *
format_x (const HvXyChart *self, double x)
{
  if (x >= 0 && round (x) < self->categories->len)
    return g_strdup (self->categories->pdata[(guint) round (x)]);
  return hv_format_value (self->x, x);
}

/* The point of a line that holds at `x`, or HV_NONE. */
static int
find_on_line (const HvXyChart *self, const HvLayer *layer, double x)
{
  int found = HV_NONE;

  for (guint i = layer->first; i < layer->end && !(hv_xy_at (self, i).x > x); i++)
    if (layer->about.style == HV_XY_STEPS || hv_xy_at (self, i).x == x)
      found = (int) i;
  return found;
}

static void
read_point (const HvXyChart *self, HvReadout *readout, guint spot, bool is_focus)
{
  const HvLayer *layer = layer_of (self, spot);
  const HvXyLayer *about = &layer->about;
  HvInterval outer = hv_xy_interval (self, spot, false), inner = hv_xy_interval (self, spot, true);
  bool is_apart = about->outer_label != NULL;

  hv_readout_add (readout, swatch_of (layer), about->tone,
                  about->label != NULL ? about->label : self->y.title,
                  hv_format_estimate (self->y, hv_xy_at (self, spot).y,
                                      is_apart ? (HvInterval){ 0, 0 } : outer));
  if (is_focus && hv_interval_is_given (inner))
    hv_readout_add (readout, HV_SWATCH_INNER_BAND, about->tone, about->inner_label,
                    hv_format_interval (self->y, inner));
  if (is_focus && is_apart && hv_interval_is_given (outer))
    hv_readout_add (readout, HV_SWATCH_BAND, about->tone, about->outer_label,
                    hv_format_interval (self->y, outer));
}

static HvReadout
read_spot (const HvXyChart *self, guint spot)
{
  const HvLayer *layer = layer_of (self, spot);
  HvXy at = hv_xy_at (self, spot);
  g_autofree char *x = format_x (self, at.x);
  HvReadout readout = { 0 };

  if (layer->about.style == HV_XY_SCATTER && layer->about.label != NULL)
    {
      readout.title = g_strdup (layer->about.label);
      hv_readout_add (&readout, HV_SWATCH_NONE, 0, self->x.title, g_steal_pointer (&x));
      hv_readout_add (&readout, HV_SWATCH_NONE, 0, self->y.title, hv_format_value (self->y, at.y));
      return readout;
    }
  readout.title =
      self->x.title != NULL ? g_strdup_printf ("%s: %s", self->x.title, x) : g_strdup (x);
  read_point (self, &readout, spot, true);
  for (guint i = 0; i < self->layers->len && hv_layer_is_line (layer); i++)
    {
      const HvLayer *other = layer_at (self, i);
      int twin =
          other != layer && hv_layer_is_line (other) ? find_on_line (self, other, at.x) : HV_NONE;

      if (twin != HV_NONE)
        read_point (self, &readout, (guint) twin, false);
    }
  return readout;
}

static void
clear (HvChart *chart)
{
  HvXyChart *self = (HvXyChart *) chart;

  hv_quantity_clear (&self->x);
  hv_quantity_clear (&self->y);
  g_string_chunk_free (self->words);
  g_ptr_array_unref (self->categories);
  g_array_unref (self->layers);
  g_array_unref (self->guides);
  g_array_unref (self->legend);
  g_array_unref (self->points);
  g_array_unref (self->intervals);
}

static double
measure (const HvChart *chart, HvCanvas *canvas, double width)
{
  HvSurround surround = surround_of ((const HvXyChart *) chart);

  return hv_surround_measure (&surround, canvas, width);
}

static void
draw (const HvChart *chart, HvCanvas *canvas, HvRect bounds, int focus)
{
  const HvXyChart *self = (const HvXyChart *) chart;
  HvSurround surround = surround_of (self);
  HvPlot plot = lay_out (self, canvas, bounds);

  hv_surround_draw (&surround, canvas, bounds, plot.area);
  hv_plot_draw_axes (&plot, canvas);
  hv_xy_draw_data (self, canvas, &plot);
  if (self->points->len == 0)
    hv_plot_draw_nothing (canvas, plot.area);
  if (focus == HV_NONE)
    return;

  const HvLayer *layer = layer_of (self, (guint) focus);
  HvXy at = hv_xy_at (self, (guint) focus);
  double x = plot.area.x, y = plot.area.y;

  if (hv_xy_is_finite (at))
    {
      x = hv_scale_position (&plot.x, at.x);
      y = hv_scale_position (&plot.y, at.y);
      if (hv_layer_is_line (layer))
        hv_canvas_rule (canvas, (HvRect){ x, plot.area.y, 0, plot.area.height },
                        canvas->theme->faint_ink);
      hv_tone_draw_marker (canvas, layer->about.tone, x, y, false);
      hv_xy_draw_ring (canvas, x, y);
    }
  hv_readout_draw (read_spot (self, (guint) focus), canvas, x, y, bounds);
}

static int
count_spots (const HvChart *chart)
{
  return (int) ((const HvXyChart *) chart)->points->len;
}

static int
find_spot (const HvChart *chart, HvCanvas *canvas, HvRect bounds, double x, double y)
{
  const HvXyChart *self = (const HvXyChart *) chart;
  HvPlot plot = lay_out (self, canvas, bounds);
  double em = hv_canvas_em (canvas, 1), least = INFINITY;
  HvRect near = { plot.area.x - em, plot.area.y - em, plot.area.width + 2 * em,
                  plot.area.height + 2 * em };
  int found = HV_NONE;

  for (guint i = 0; i < self->layers->len && hv_rect_holds (near, x, y); i++)
    for (guint spot = layer_at (self, i)->first; spot < layer_at (self, i)->end; spot++)
      {
        bool is_line = hv_layer_is_line (layer_at (self, i));
        double dx = hv_scale_position (&plot.x, hv_xy_at (self, spot).x) - x;
        double dy = hv_scale_position (&plot.y, hv_xy_at (self, spot).y) - y;
        double distance = is_line ? fabs (dx) + LINE_HEIGHT_WEIGHT * fabs (dy) + LINE_HANDICAP * em
                                  : sqrt (dx * dx + dy * dy);

        if (distance < least && (is_line || distance <= POINT_REACH * em))
          {
            least = distance;
            found = (int) spot;
          }
      }
  return found;
}

static char *
describe_spot (const HvChart *chart, int spot)
{
  return hv_readout_to_text (read_spot ((const HvXyChart *) chart, (guint) spot));
}

enum
{
  COLUMN_SERIES,
  COLUMN_X,
  COLUMN_Y,
  COLUMN_LOW,
  COLUMN_HIGH,
  COLUMN_INNER_LOW,
  COLUMN_INNER_HIGH,
};

static HvTableCell
make_cell (guint row, guint column, G_GNUC_UNUSED gboolean needs_text, gpointer user_data)
{
  const HvXyChart *self = user_data;
  HvXy at = hv_xy_at (self, row);
  HvInterval interval = hv_xy_interval (self, row, column >= COLUMN_INNER_LOW);
  double end = column == COLUMN_LOW || column == COLUMN_INNER_LOW ? interval.low : interval.high;

  if (column == COLUMN_SERIES)
    return hv_cell_of_words (layer_of (self, row)->about.label);
  if (column == COLUMN_X)
    return (HvTableCell){ .text = format_x (self, at.x),
                          .number = self->categories->len > 0 ? NAN : at.x };
  if (column == COLUMN_Y)
    return hv_cell_of_value (self->y, at.y);
  return hv_cell_of_value (self->y, hv_interval_is_given (interval) ? end : NAN);
}

static HvTable *
to_table (const HvChart *chart)
{
  const HvXyChart *self = (const HvXyChart *) chart;
  HvTable *table = hv_table_new ();
  bool has_inner = false;

  for (guint spot = 0; spot < self->intervals->len / 2; spot++)
    has_inner |= hv_interval_is_given (hv_xy_interval (self, spot, true));
  hv_table_add_words (table, _ ("Series"), "series");
  (self->categories->len > 0 ? hv_table_add_words : hv_table_add_figures) (table, self->x.title,
                                                                           "x");
  hv_table_add_figures (table, self->y.title, "y");
  if (self->intervals->len > 0)
    hv_table_add_interval (table);
  if (has_inner)
    {
      hv_table_add_figures (table, _ ("Inner low"), "inner_low");
      hv_table_add_figures (table, _ ("Inner high"), "inner_high");
    }
  hv_table_set_source (table, self->points->len, make_cell, hv_chart_ref ((HvChart *) chart),
                       (GDestroyNotify) hv_chart_unref);
  return table;
}

const HvChartClass hv_xy_chart_class = { sizeof (HvXyChart), clear,     measure,       draw,
                                         count_spots,        find_spot, describe_spot, to_table };
