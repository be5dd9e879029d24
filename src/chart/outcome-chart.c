#include "chart/outcome-chart.h"

#include <glib/gi18n.h>

#include "chart/chart-class.h"
#include "chart/ramp.h"

/* In ems. */
#define BAR_HEIGHT 2.0
#define WHISKER_ROOM 1.0
#define ROW_GAP 0.6

typedef struct
{
  char *label;
  guint counts[HV_SEGMENT_COUNT];
  guint total;
  HvInterval interval;
} Row;

typedef struct
{
  HvChart parent;
  GArray *rows;
} Outcomes;

static const HvQuantity share = { .kind = HV_SCALE_SHARE };

static const struct
{
  const char *label;
  HvTone tone;
} segments[HV_SEGMENT_COUNT] = {
  { N_ ("Attacker won"), HV_TONE_ATTACKER },
  { N_ ("Defender won on time"), HV_TONE_TIME_OUT },
  { N_ ("Attackers destroyed"), HV_TONE_DEFENDER },
};

static const Row *
row_of (const Outcomes *self, int spot)
{
  return &g_array_index (self->rows, Row, spot / HV_SEGMENT_COUNT);
}

static double
share_of (const Row *row, int segment)
{
  return row->total > 0 ? (double) row->counts[segment] / row->total : NAN;
}

static int
count_spots (const HvChart *chart)
{
  return (int) ((const Outcomes *) chart)->rows->len * HV_SEGMENT_COUNT;
}

static HvLegend
make_legend (HvLegendEntry entries[HV_SEGMENT_COUNT])
{
  for (int i = 0; i < HV_SEGMENT_COUNT; i++)
    entries[i] = (HvLegendEntry){ .label = _ (segments[i].label),
                                  .swatch = HV_SWATCH_BAR,
                                  .tone = segments[i].tone };
  return (HvLegend){ .entries = entries, .entry_count = HV_SEGMENT_COUNT };
}

static double
measure_legend (HvCanvas *canvas, double width)
{
  HvLegendEntry entries[HV_SEGMENT_COUNT];
  HvLegend legend = make_legend (entries);

  return hv_legend_measure (&legend, canvas, width);
}

/* A row is a line of text, the bar and the whisker. */
static double
measure (const HvChart *chart, HvCanvas *canvas, double width)
{
  double row = hv_canvas_line (canvas) + hv_canvas_em (canvas, BAR_HEIGHT + WHISKER_ROOM + ROW_GAP);

  return ceil (MAX (((const Outcomes *) chart)->rows->len, 1) * row
               + measure_legend (canvas, width));
}

static HvRect
place_bar (const Outcomes *self, HvCanvas *canvas, HvRect bounds, int spot)
{
  double each = (bounds.height - measure_legend (canvas, bounds.width)) / self->rows->len;
  double line = hv_canvas_line (canvas);
  double height = each - line - hv_canvas_em (canvas, WHISKER_ROOM + ROW_GAP);
  int row = spot / HV_SEGMENT_COUNT;

  return (HvRect){ bounds.x, round (bounds.y + row * each + line + 2), bounds.width,
                   round (CLAMP (height, 4, hv_canvas_em (canvas, 1.5 * BAR_HEIGHT))) };
}

/* Each ending that happened at all keeps a sliver. */
static HvRect
place_segment (const Row *row, HvRect bar, int segment)
{
  double kinds = 0, edges[HV_SEGMENT_COUNT + 1] = { 0 };

  for (int i = 0; i < HV_SEGMENT_COUNT; i++)
    kinds += row->counts[i] > 0;
  for (int i = 0; i < HV_SEGMENT_COUNT; i++)
    edges[i + 1] =
        edges[i] + (row->counts[i] > 0 ? 1 + share_of (row, i) * (bar.width - kinds) : 0);
  return (HvRect){ bar.x + round (edges[segment]), bar.y,
                   round (edges[segment + 1]) - round (edges[segment]), bar.height };
}

static void
draw_segment (const Row *row, HvCanvas *canvas, HvRect bar, int segment)
{
  HvRect box = place_segment (row, bar, segment);
  g_autofree char *text = hv_format_share (share_of (row, segment));
  HvTextStyle style = { .across = 0.5, .down = 0.5, .is_bold = true };
  HvTone tone = segments[segment].tone;

  if (row->counts[segment] == 0)
    return;
  hv_tone_fill (canvas, tone, box);
  if (hv_canvas_measure (canvas, text, style).width + 10 > box.width
      || box.height < hv_canvas_line (canvas))
    return;
  style.is_inverse =
      tone != HV_TONE_TIME_OUT && hv_colour_needs_inverse (canvas, hv_tone_colour (canvas, tone));
  if (tone == HV_TONE_TIME_OUT)
    hv_canvas_tag (canvas, box.x + box.width / 2, box.y + box.height / 2, text, style, box);
  else
    hv_canvas_text (canvas, box.x + box.width / 2, box.y + box.height / 2, text, style);
}

static void
draw_whisker (HvCanvas *canvas, HvRect bar, HvInterval interval)
{
  HvScale scale = { HV_SCALE_SHARE, 0, 1, bar.x + 1, bar.x + bar.width - 1 };
  double room = hv_canvas_em (canvas, WHISKER_ROOM), y = round (bar.y + bar.height + 0.6 * room);
  double ends[] = { round (hv_scale_place (&scale, interval.low)),
                    round (hv_scale_place (&scale, interval.high)) };

  for (int i = 0; i < 2; i++)
    {
      cairo_move_to (canvas->cr, ends[i], y - 0.3 * room);
      cairo_rel_line_to (canvas->cr, 0, 0.6 * room);
    }
  cairo_move_to (canvas->cr, ends[0], y);
  cairo_line_to (canvas->cr, ends[1], y);
  hv_canvas_outline (canvas, canvas->theme->ink, 2);
}

static void
draw_heading (const Row *row, HvCanvas *canvas, HvRect bar)
{
  g_autofree char *estimate =
      hv_format_estimate (share, share_of (row, HV_SEGMENT_ATTACKER_WON), row->interval);
  HvTextStyle figures = { .down = 1,
                          .max_width = bar.width * (row->label != NULL ? 0.72 : 1),
                          .is_faint = true };
  double gap = hv_canvas_em (canvas, 0.7), x = bar.x;
  HvTextStyle name = { .down = 1,
                       .is_bold = true,
                       .max_width =
                           bar.width - gap - hv_canvas_measure (canvas, estimate, figures).width };

  if (row->label != NULL)
    x += hv_canvas_text (canvas, x, bar.y - 2, row->label, name).width + gap;
  if (row->total > 0)
    hv_canvas_text (canvas, x, bar.y - 2, estimate, figures);
}

static void
draw_row (const Row *row, HvCanvas *canvas, HvRect bar)
{
  draw_heading (row, canvas, bar);
  cairo_save (canvas->cr);
  hv_canvas_rounded_path (canvas, bar, 3);
  cairo_clip (canvas->cr);
  if (row->total == 0)
    hv_canvas_fill (canvas, bar, canvas->theme->grid);
  for (int segment = 0; segment < HV_SEGMENT_COUNT; segment++)
    draw_segment (row, canvas, bar, segment);
  cairo_restore (canvas->cr);
  if (row->total > 0 && hv_interval_is_given (row->interval))
    draw_whisker (canvas, bar, row->interval);
}

static HvReadout
read_spot (const Outcomes *self, int spot)
{
  const Row *row = row_of (self, spot);
  int segment = spot % HV_SEGMENT_COUNT;
  guint count = row->counts[segment];
  g_autofree char *part = hv_format_share (share_of (row, segment));
  HvReadout readout = { .title = g_strdup (_ (segments[segment].label)) };

  hv_readout_add (&readout, HV_SWATCH_BAR, segments[segment].tone, row->label,
                  g_strdup_printf (ngettext ("%'u run (%s)", "%'u runs (%s)", count), count, part));
  if (segment == HV_SEGMENT_ATTACKER_WON && hv_interval_is_given (row->interval))
    hv_readout_add (&readout, HV_SWATCH_NONE, 0, _ ("Interval"),
                    hv_format_share_interval (row->interval));
  return readout;
}

static void
draw (const HvChart *chart, HvCanvas *canvas, HvRect bounds, int focus)
{
  const Outcomes *self = (const Outcomes *) chart;
  HvLegendEntry entries[HV_SEGMENT_COUNT];
  HvLegend legend = make_legend (entries);
  double foot = measure_legend (canvas, bounds.width);

  hv_legend_draw (&legend, canvas,
                  (HvRect){ bounds.x, bounds.y + bounds.height - foot, bounds.width, foot });
  for (int spot = 0; spot < count_spots (chart); spot += HV_SEGMENT_COUNT)
    draw_row (row_of (self, spot), canvas, place_bar (self, canvas, bounds, spot));
  if (self->rows->len == 0)
    hv_plot_draw_nothing (canvas, bounds);
  if (focus != HV_NONE)
    hv_readout_draw_for_cell (read_spot (self, focus), canvas,
                              place_segment (row_of (self, focus),
                                             place_bar (self, canvas, bounds, focus),
                                             focus % HV_SEGMENT_COUNT),
                              bounds);
}

static int
find_spot (const HvChart *chart, HvCanvas *canvas, HvRect bounds, double x, double y)
{
  const Outcomes *self = (const Outcomes *) chart;
  double least = hv_canvas_em (canvas, WHISKER_ROOM);
  int found = HV_NONE;

  for (int spot = 0; spot < count_spots (chart); spot++)
    {
      HvRect box = place_segment (row_of (self, spot), place_bar (self, canvas, bounds, spot),
                                  spot % HV_SEGMENT_COUNT);
      double distance =
          hypot (x - CLAMP (x, box.x, box.x + box.width), y - CLAMP (y, box.y, box.y + box.height));

      /* A sliver is hard to hit, so it reaches a little into its neighbours. */
      distance -= box.width < 6 ? 3 : 0;
      if (box.width > 0 && distance < least)
        {
          least = distance;
          found = spot;
        }
    }
  return found;
}

static char *
describe_spot (const HvChart *chart, int spot)
{
  return hv_readout_to_text (read_spot ((const Outcomes *) chart, spot));
}

static HvTable *
to_table (const HvChart *chart)
{
  HvTable *table = hv_table_new ();
  gboolean is_named =
      count_spots (chart) > 0 && row_of ((const Outcomes *) chart, 0)->label != NULL;

  if (is_named)
    hv_table_add_words (table, NULL, "name");
  hv_table_add_words (table, _ ("Outcome"), "outcome");
  hv_table_add_figures (table, _ ("Runs"), "runs");
  hv_table_add_figures (table, _ ("Share of runs"), "share");
  hv_table_add_interval (table);
  for (int spot = 0; spot < count_spots (chart); spot++)
    {
      const Row *row = row_of ((const Outcomes *) chart, spot);
      int segment = spot % HV_SEGMENT_COUNT;
      HvTableCell cells[6] = { hv_cell_of_words (row->label),
                               hv_cell_of_words (_ (segments[segment].label)),
                               hv_cell_of_value ((HvQuantity){ 0 }, row->counts[segment]),
                               hv_cell_of_value (share, share_of (row, segment)) };

      hv_cells_of_interval (&cells[4], share,
                            segment == HV_SEGMENT_ATTACKER_WON ? row->interval
                                                               : (HvInterval){ 0, 0 });
      hv_table_add_row (table, is_named ? cells : cells + 1);
    }
  return table;
}

static void
clear (HvChart *chart)
{
  Outcomes *self = (Outcomes *) chart;

  for (guint i = 0; i < self->rows->len; i++)
    g_free (g_array_index (self->rows, Row, i).label);
  g_array_unref (self->rows);
}

static const HvChartClass outcomes_class = {
  sizeof (Outcomes), clear, measure, draw, count_spots, find_spot, describe_spot, to_table
};

HvChart *
hv_outcome_chart_new (void)
{
  Outcomes *self = hv_chart_new (&outcomes_class);

  self->rows = g_array_new (FALSE, FALSE, sizeof (Row));
  return &self->parent;
}

void
hv_outcome_chart_add_row (HvChart *chart, const char *label, const guint counts[HV_SEGMENT_COUNT],
                          HvInterval interval)
{
  g_return_if_fail (chart->klass == &outcomes_class);

  Row row = { .label = g_strdup (label), .interval = interval };

  for (int i = 0; i < HV_SEGMENT_COUNT; i++)
    {
      row.counts[i] = counts[i];
      row.total += counts[i];
    }
  g_array_append_val (((Outcomes *) chart)->rows, row);
}
