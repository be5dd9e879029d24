/* A line chart as an HvChart. */
#include <glib/gi18n.h>

#include "chart/battle-figures.h"
#include "chart/chart-class.h"
#include "chart/line-private.h"
#include "chart/surround.h"

/* Above the plot, for the marks of events. */
#define MARK_ROOM_EMS 0.5

typedef struct
{
  HvChart parent;
  HvLineChart *lines;
} Figure;

static const HvLineChart *
lines_of (const HvChart *chart)
{
  return ((const Figure *) chart)->lines;
}

static const HvLineRow *
row_at (const HvChart *chart, int spot)
{
  return &g_array_index (lines_of (chart)->rows, HvLineRow, spot);
}

/* Free its entries after use. */
static HvSurround
surround_of (const HvLineChart *lines, const HvCanvas *canvas)
{
  GArray *entries = g_array_new (FALSE, FALSE, sizeof (HvLegendEntry));

  for (int i = 0; i < lines->line_count; i++)
    {
      HvLegendEntry entry = hv_line_to_entry (canvas, &lines->lines[i]);

      g_array_append_val (entries, entry);
    }
  return (HvSurround){ { .title = lines->x.kind == HV_SCALE_SECONDS ? _ ("Time") : NULL,
                         .kind = lines->x.kind },
                       { .title = lines->title, .unit = lines->unit },
                       entries };
}

static HvRect
place_plot (const HvLineChart *lines, HvCanvas *canvas, HvRect bounds)
{
  HvSurround surround = surround_of (lines, canvas);
  HvRect inside = hv_surround_inside (&surround, canvas, bounds);
  double room = hv_canvas_em (canvas, MARK_ROOM_EMS);

  g_array_unref (surround.entries);
  return (HvRect){ inside.x, inside.y + room, inside.width, inside.height - room };
}

static double
measure (const HvChart *chart, HvCanvas *canvas, double width)
{
  HvSurround surround = surround_of (lines_of (chart), canvas);
  double height = hv_surround_measure (&surround, canvas, 0.7 * width);

  g_array_unref (surround.entries);
  return height;
}

static void
draw (const HvChart *chart, HvCanvas *canvas, HvRect bounds, int focus)
{
  const HvLineChart *lines = lines_of (chart);
  HvSurround surround = surround_of (lines, canvas);
  HvRect inside = place_plot (lines, canvas, bounds);

  hv_surround_draw (&surround, canvas, bounds,
                    hv_plot_lay_out (canvas, inside, lines->x, lines->y).area);
  hv_line_chart_draw_plot (
      lines, canvas, inside, bounds,
      (HvChartFocus){ NAN, focus != HV_NONE ? row_at (chart, focus)->x : NAN });
  g_array_unref (surround.entries);
}

static int
count_spots (const HvChart *chart)
{
  return (int) lines_of (chart)->rows->len;
}

static int
find_spot (const HvChart *chart, HvCanvas *canvas, HvRect bounds, double x, double y)
{
  const HvLineChart *lines = lines_of (chart);
  HvPlot plot = hv_plot_lay_out (canvas, place_plot (lines, canvas, bounds), lines->x, lines->y);
  double value = hv_scale_value (&plot.x, x);
  int found = HV_NONE;

  for (int spot = 0; spot < count_spots (chart) && hv_rect_holds (plot.area, x, y); spot++)
    if (found == HV_NONE
        || fabs (row_at (chart, spot)->x - value) < fabs (row_at (chart, found)->x - value))
      found = spot;
  return found;
}

static char *
describe_spot (const HvChart *chart, int spot)
{
  g_autofree char *x = hv_scale_format (lines_of (chart)->x.kind, row_at (chart, spot)->x, 0);
  g_autofree char *values = hv_line_chart_describe (lines_of (chart), row_at (chart, spot)->x);

  return g_strconcat (x, "; ", values, NULL);
}

static HvTable *
to_table (const HvChart *chart)
{
  const HvLineChart *lines = lines_of (chart);
  HvTable *table = hv_table_new ();

  hv_table_add_words (table, _ ("Series"), "series");
  hv_table_add_figures (table, lines->x.kind == HV_SCALE_SECONDS ? _ ("Time") : NULL, "x");
  hv_table_add_figures (table, lines->title, "y");
  for (int line = 0; line < lines->line_count; line++)
    for (int spot = 0; spot < count_spots (chart); spot++)
      {
        HvTableCell cells[] = {
          hv_cell_of_words (lines->lines[line].label),
          hv_cell_of_value ((HvQuantity){ .kind = lines->x.kind }, row_at (chart, spot)->x),
          hv_cell_of_value ((HvQuantity){ .unit = lines->unit },
                            row_at (chart, spot)->values[line]),
        };

        hv_table_add_row (table, cells);
      }
  return table;
}

static void
clear (HvChart *chart)
{
  hv_line_chart_free (((Figure *) chart)->lines);
}

static const HvChartClass figure_class = { sizeof (Figure), clear,     measure,       draw,
                                           count_spots,     find_spot, describe_spot, to_table };

HvChart *
hv_chart_from_lines (HvLineChart *lines)
{
  Figure *self = hv_chart_new (&figure_class);

  self->lines = lines;
  return &self->parent;
}
