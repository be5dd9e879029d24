#include "chart/line-private.h"

#define FUTURE_OPACITY 0.3
#define MOST_HEADING_SHARE 0.2
#define MARK_REACH_EMS 0.5
#define MAX_READOUT_MARKS 2

typedef struct
{
  double x;
  char *label;
  int side;
} Mark;

static void
clear_mark (gpointer mark)
{
  g_free (((Mark *) mark)->label);
}

HvLineChart *
hv_line_chart_new (const char *title, const char *unit, HvChartAxis x, HvChartAxis y)
{
  HvLineChart *chart = g_new (HvLineChart, 1);

  *chart = (HvLineChart){ .title = g_strdup (title),
                          .unit = g_strdup (unit),
                          .x = x,
                          .y = y,
                          .rows = g_array_new (FALSE, FALSE, sizeof (HvLineRow)),
                          .marks = g_array_new (FALSE, FALSE, sizeof (Mark)) };
  g_array_set_clear_func (chart->marks, clear_mark);
  return chart;
}

void
hv_line_chart_free (HvLineChart *chart)
{
  for (int i = 0; i < chart->line_count; i++)
    g_free (chart->lines[i].label);
  g_array_unref (chart->rows);
  g_array_unref (chart->marks);
  g_free (chart->short_labels[0]);
  g_free (chart->short_labels[1]);
  g_free (chart->title);
  g_free (chart->unit);
  g_free (chart);
}

void
hv_line_chart_add_line (HvLineChart *chart, const char *label, int side, bool is_dashed)
{
  g_return_if_fail (chart->line_count < HV_MAX_LINES && chart->rows->len == 0);

  chart->lines[chart->line_count++] = (HvLine){ g_strdup (label), side, is_dashed };
}

void
hv_line_chart_set_short_legend (HvLineChart *chart, const char *solid, const char *dashed)
{
  g_return_if_fail (chart->short_labels[0] == NULL);

  chart->short_labels[0] = g_strdup (solid);
  chart->short_labels[1] = g_strdup (dashed);
}

void
hv_line_chart_add_row (HvLineChart *chart, double x, const double *values, double shade)
{
  HvLineRow row = { .x = x, .shade = shade };

  for (int i = 0; i < chart->line_count; i++)
    {
      row.values[i] = values[i];
      if (chart->y.rounds_out)
        {
          chart->y.low = fmin (chart->y.low, values[i]);
          chart->y.high = fmax (chart->y.high, values[i]);
        }
    }
  g_array_append_val (chart->rows, row);
}

void
hv_line_chart_add_mark (HvLineChart *chart, double x, const char *label, int side)
{
  Mark mark = { x, g_strdup (label), side };

  g_array_append_val (chart->marks, mark);
}

static const HvLineRow *
row_at (const HvLineChart *chart, guint index)
{
  return &g_array_index (chart->rows, HvLineRow, index);
}

static const HvLineRow *
nearest_row (const HvLineChart *chart, double x)
{
  const HvLineRow *nearest = NULL;

  for (guint i = 0; i < chart->rows->len; i++)
    if (nearest == NULL || fabs (row_at (chart, i)->x - x) < fabs (nearest->x - x))
      nearest = row_at (chart, i);
  return nearest;
}

static HvChartColour
colour_of (const HvCanvas *canvas, int side)
{
  return side == HV_NONE ? canvas->theme->ink : canvas->theme->sides[side];
}

HvLegendEntry
hv_line_to_entry (const HvCanvas *canvas, const HvLine *line)
{
  return (HvLegendEntry){ .label = line->label,
                          .stroke = { colour_of (canvas, line->side), line->is_dashed } };
}

/* One gradient, since seams would show between strips on a page. */
static void
draw_shade (const HvLineChart *chart, HvCanvas *canvas, const HvPlot *plot)
{
  HvChartColour colour = canvas->theme->shade;
  cairo_pattern_t *shades = cairo_pattern_create_linear (plot->x.from, 0, plot->x.to, 0);
  guint count = chart->rows->len;
  bool has_shade = false;

  for (guint i = 0; i < count; i++)
    {
      const HvLineRow *row = row_at (chart, i);
      double offset = (row->x - plot->x.low) / (plot->x.high - plot->x.low);

      has_shade |= row->shade > 0;
      if (i == 0 || i == count - 1 || row[-1].shade != row->shade || row[1].shade != row->shade)
        cairo_pattern_add_color_stop_rgba (shades, offset, colour.red, colour.green, colour.blue,
                                           colour.alpha * row->shade);
    }
  if (has_shade)
    {
      double left = round (hv_scale_position (&plot->x, row_at (chart, 0)->x));
      double right = round (hv_scale_position (&plot->x, row_at (chart, count - 1)->x));

      cairo_set_source (canvas->cr, shades);
      cairo_rectangle (canvas->cr, left, plot->area.y, right - left, plot->area.height);
      cairo_fill (canvas->cr);
    }
  cairo_pattern_destroy (shades);
}

static void
draw_rows (const HvLineChart *chart, HvCanvas *canvas, const HvPlot *plot, guint first, guint end,
           double opacity)
{
  for (int line = 0; line < chart->line_count; line++)
    {
      HvStroke stroke = hv_line_to_entry (canvas, &chart->lines[line]).stroke;

      for (guint i = first; i < end; i++)
        cairo_line_to (canvas->cr, hv_scale_position (&plot->x, row_at (chart, i)->x),
                       hv_scale_position (&plot->y, row_at (chart, i)->values[line]));
      stroke.colour = hv_chart_colour_fade (stroke.colour, opacity);
      hv_canvas_stroke (canvas, stroke);
    }
}

static void
draw_dots (const HvLineChart *chart, HvCanvas *canvas, const HvPlot *plot, const HvLineRow *row)
{
  for (int line = 0; line < chart->line_count; line++)
    {
      hv_canvas_set_colour (canvas, colour_of (canvas, chart->lines[line].side));
      cairo_arc (canvas->cr, hv_scale_position (&plot->x, row->x),
                 hv_scale_position (&plot->y, row->values[line]), canvas->theme->line_width * 1.5,
                 0, 2 * G_PI);
      cairo_fill (canvas->cr);
    }
}

static void
draw_upright (HvCanvas *canvas, const HvPlot *plot, double x, HvChartColour colour)
{
  HvRect line = { hv_scale_position (&plot->x, x), plot->area.y, 0, plot->area.height };

  hv_canvas_rule (canvas, line, colour);
}

static void
draw_lines (const HvLineChart *chart, HvCanvas *canvas, const HvPlot *plot, double cursor)
{
  guint past = 0;

  while (past < chart->rows->len && !(row_at (chart, past)->x > cursor))
    past++;
  draw_rows (chart, canvas, plot, MAX (past, 1) - 1, chart->rows->len, FUTURE_OPACITY);
  draw_rows (chart, canvas, plot, 0, past, 1);
  if (!isnan (cursor))
    draw_upright (canvas, plot, cursor, hv_chart_colour_fade (canvas->theme->ink, 0.5));
  if (past > 0)
    draw_dots (chart, canvas, plot, row_at (chart, past - 1));
}

static void
draw_marks (const HvLineChart *chart, HvCanvas *canvas, const HvPlot *plot, double cursor)
{
  for (guint i = 0; i < chart->marks->len; i++)
    {
      const Mark *mark = &g_array_index (chart->marks, Mark, i);
      double opacity = mark->x > cursor ? FUTURE_OPACITY : 1;

      hv_canvas_diamond (canvas, floor (hv_scale_position (&plot->x, mark->x)) + 0.5,
                         plot->area.y - hv_canvas_em (canvas, 0.55),
                         hv_chart_colour_fade (colour_of (canvas, mark->side), opacity));
    }
}

static void
draw_readout (const HvLineChart *chart, HvCanvas *canvas, const HvPlot *plot, HvRect bounds,
              double hover)
{
  const HvLineRow *row = nearest_row (chart, hover);
  double reach = hv_canvas_em (canvas, MARK_REACH_EMS);
  double pointer = hv_scale_position (&plot->x, hover);

  if (row == NULL
      || hv_scale_position (&plot->x, row_at (chart, chart->rows->len - 1)->x) + reach < pointer)
    return;

  g_autoptr (GPtrArray) values = g_ptr_array_new_with_free_func (g_free);
  g_autofree char *title = hv_scale_format (chart->x.kind, row->x, 0);
  HvLegendEntry entries[HV_MAX_LINES + MAX_READOUT_MARKS];
  int count = 0;

  for (; count < chart->line_count; count++)
    {
      g_ptr_array_add (values, hv_format_quantity (row->values[count], 0, chart->unit));
      entries[count] = hv_line_to_entry (canvas, &chart->lines[count]);
      entries[count].value = values->pdata[count];
    }
  for (guint i = 0; i < chart->marks->len && count < chart->line_count + MAX_READOUT_MARKS; i++)
    {
      const Mark *mark = &g_array_index (chart->marks, Mark, i);

      if (fabs (hv_scale_position (&plot->x, mark->x) - pointer) <= reach)
        entries[count++] = (HvLegendEntry){ .label = mark->label,
                                            .stroke.colour = colour_of (canvas, mark->side),
                                            .swatch = HV_SWATCH_EVENT };
    }

  draw_upright (canvas, plot, row->x, canvas->theme->faint_ink);
  draw_dots (chart, canvas, plot, row);
  hv_legend_draw_readout (&(HvLegend){ title, NULL, entries, count }, canvas, pointer,
                          bounds.y + bounds.height / 2, bounds);
}

static double
draw_heading (const HvLineChart *chart, HvCanvas *canvas, HvRect bounds)
{
  HvLegendEntry entries[HV_MAX_LINES];

  for (int i = 0; i < chart->line_count; i++)
    entries[i] = hv_line_to_entry (canvas, &chart->lines[i]);

  HvLegend legend = { chart->title, chart->unit, entries, chart->line_count };

  if (chart->short_labels[0] != NULL
      && hv_legend_measure (&legend, canvas, bounds.width) > bounds.height * MOST_HEADING_SHARE)
    {
      legend.entry_count = G_N_ELEMENTS (chart->short_labels);
      for (int i = 0; i < legend.entry_count; i++)
        entries[i] =
            hv_line_to_entry (canvas, &(HvLine){ chart->short_labels[i], HV_NONE, i == 1 });
    }
  return hv_legend_draw (&legend, canvas, bounds);
}

HvPlot
hv_line_chart_draw (const HvLineChart *chart, HvCanvas *canvas, HvRect bounds, HvChartFocus focus)
{
  double heading = draw_heading (chart, canvas, bounds) + hv_canvas_em (canvas, 0.5);
  HvRect below = { bounds.x, bounds.y + heading, bounds.width, bounds.height - heading };

  return hv_line_chart_draw_plot (chart, canvas, below, bounds, focus);
}

HvPlot
hv_line_chart_draw_plot (const HvLineChart *chart, HvCanvas *canvas, HvRect below, HvRect bounds,
                         HvChartFocus focus)
{
  HvPlot plot = hv_plot_lay_out (canvas, below, chart->x, chart->y);

  draw_shade (chart, canvas, &plot);
  hv_plot_draw_axes (&plot, canvas);
  draw_marks (chart, canvas, &plot, focus.cursor);
  draw_lines (chart, canvas, &plot, focus.cursor);
  if (!isnan (focus.hover))
    draw_readout (chart, canvas, &plot, bounds, focus.hover);
  return plot;
}

char *
hv_line_chart_describe (const HvLineChart *chart, double x)
{
  const HvLineRow *row = nearest_row (chart, x);
  GString *text = g_string_new (NULL);

  for (int i = 0; row != NULL && i < chart->line_count; i++)
    {
      g_autofree char *value = hv_format_quantity (row->values[i], 0, chart->unit);

      g_string_append_printf (text, "%s%s: %s", i > 0 ? "; " : "", chart->lines[i].label, value);
    }
  return g_string_free (text, FALSE);
}
