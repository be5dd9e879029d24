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
  int segment_count;
  HvOutcomeShare segments[HV_MAX_OUTCOME_SHARES];
  guint counts[HV_MAX_OUTCOME_SHARES]; /* of runs, if the chart is of runs */
} Row;

typedef struct
{
  HvChart parent;
  GArray *rows;
  bool is_of_runs;
  int segment_count;                           /* in each row */
  HvLegendEntry legend[HV_MAX_OUTCOME_SHARES]; /* its labels are owned */
} Outcomes;

static const HvQuantity share = { .kind = HV_SCALE_SHARE };

static const struct
{
  const char *label;
  HvTone tone;
} endings[HV_SEGMENT_COUNT] = {
  { N_ ("Attacker won"), HV_TONE_ATTACKER },
  { N_ ("Defender won on time"), HV_TONE_TIME_OUT },
  { N_ ("Attackers destroyed"), HV_TONE_DEFENDER },
};

static const Row *
row_of (const Outcomes *self, int spot)
{
  return &g_array_index (self->rows, Row, spot / self->segment_count);
}

static double
share_of (const Row *row, int segment)
{
  return row->segments[segment].share;
}

static bool
is_empty (const Row *row)
{
  return isnan (share_of (row, 0));
}

static int
count_spots (const HvChart *chart)
{
  const Outcomes *self = (const Outcomes *) chart;

  return (int) self->rows->len * self->segment_count;
}

static HvLegend
make_legend (const Outcomes *self)
{
  return (HvLegend){ .entries = self->legend, .entry_count = self->segment_count };
}

static double
measure_legend (const Outcomes *self, HvCanvas *canvas, double width)
{
  HvLegend legend = make_legend (self);

  return hv_legend_measure (&legend, canvas, width);
}

static double
measure_heading (const Outcomes *self, HvCanvas *canvas)
{
  return self->is_of_runs ? hv_canvas_line (canvas) : 0;
}

/* A row is a line of text, the bar and the whisker. */
static double
measure (const HvChart *chart, HvCanvas *canvas, double width)
{
  const Outcomes *self = (const Outcomes *) chart;
  double row =
      measure_heading (self, canvas) + hv_canvas_em (canvas, BAR_HEIGHT + WHISKER_ROOM + ROW_GAP);

  return ceil (MAX (self->rows->len, 1) * row + measure_legend (self, canvas, width));
}

static HvRect
place_bar (const Outcomes *self, HvCanvas *canvas, HvRect bounds, int spot)
{
  double each = (bounds.height - measure_legend (self, canvas, bounds.width)) / self->rows->len;
  double line = measure_heading (self, canvas);
  double height = each - line - hv_canvas_em (canvas, WHISKER_ROOM + ROW_GAP);
  int row = spot / self->segment_count;

  return (HvRect){ bounds.x, round (bounds.y + row * each + line + 2), bounds.width,
                   round (CLAMP (height, 4, hv_canvas_em (canvas, 1.5 * BAR_HEIGHT))) };
}

/* Each ending that happened at all keeps a sliver. */
static HvRect
place_segment (const Row *row, HvRect bar, int segment)
{
  double kinds = 0, edges[HV_MAX_OUTCOME_SHARES + 1] = { 0 };

  for (int i = 0; i < row->segment_count; i++)
    kinds += share_of (row, i) > 0;
  for (int i = 0; i < row->segment_count; i++)
    edges[i + 1] =
        edges[i] + (share_of (row, i) > 0 ? 1 + share_of (row, i) * (bar.width - kinds) : 0);
  return (HvRect){ bar.x + round (edges[segment]), bar.y,
                   round (edges[segment + 1]) - round (edges[segment]), bar.height };
}

static void
draw_segment (const Row *row, HvCanvas *canvas, HvRect bar, int segment)
{
  HvRect box = place_segment (row, bar, segment);
  g_autofree char *text = hv_format_share (share_of (row, segment));
  HvTextStyle style = { .across = 0.5, .down = 0.5, .is_bold = true };
  HvTone tone = row->segments[segment].tone;
  bool is_solid = tone == HV_TONE_ATTACKER || tone == HV_TONE_DEFENDER;

  if (box.width == 0)
    return;
  hv_tone_fill (canvas, tone, box);
  if (hv_canvas_measure (canvas, text, style).width + 10 > box.width
      || box.height < hv_canvas_line (canvas))
    return;
  style.is_inverse = is_solid && hv_colour_needs_inverse (canvas, hv_tone_colour (canvas, tone));
  if (!is_solid)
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
  g_autofree char *estimate = hv_format_estimate (share, share_of (row, HV_SEGMENT_ATTACKER_WON),
                                                  row->segments[HV_SEGMENT_ATTACKER_WON].interval);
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
  if (!is_empty (row))
    hv_canvas_text (canvas, x, bar.y - 2, estimate, figures);
}

static void
draw_row (const Outcomes *self, const Row *row, HvCanvas *canvas, HvRect bar)
{
  if (self->is_of_runs)
    draw_heading (row, canvas, bar);
  cairo_save (canvas->cr);
  hv_canvas_rounded_path (canvas, bar, 3);
  cairo_clip (canvas->cr);
  if (is_empty (row))
    hv_canvas_fill (canvas, bar, canvas->theme->grid);
  for (int segment = 0; segment < row->segment_count; segment++)
    draw_segment (row, canvas, bar, segment);
  cairo_restore (canvas->cr);
  if (!is_empty (row) && hv_interval_is_given (row->segments[0].interval))
    draw_whisker (canvas, bar, row->segments[0].interval);
}

static HvReadout
read_spot (const Outcomes *self, int spot)
{
  const Row *row = row_of (self, spot);
  int segment = spot % self->segment_count;
  const HvOutcomeShare *own = &row->segments[segment];
  guint count = row->counts[segment];
  g_autofree char *part = hv_format_share (own->share);
  HvReadout readout = { .title = g_strdup (own->label) };

  hv_readout_add (&readout, HV_SWATCH_BAR, own->tone, row->label,
                  self->is_of_runs ? g_strdup_printf (
                      ngettext ("%'u run (%s)", "%'u runs (%s)", count), count, part)
                                   : g_strdup (part));
  if (hv_interval_is_given (own->interval))
    hv_readout_add (&readout, HV_SWATCH_NONE, 0, _ ("Interval"),
                    hv_format_share_interval (own->interval));
  return readout;
}

static void
draw (const HvChart *chart, HvCanvas *canvas, HvRect bounds, int focus)
{
  const Outcomes *self = (const Outcomes *) chart;
  HvLegend legend = make_legend (self);
  double foot = measure_legend (self, canvas, bounds.width);

  hv_legend_draw (&legend, canvas,
                  (HvRect){ bounds.x, bounds.y + bounds.height - foot, bounds.width, foot });
  for (int spot = 0; spot < count_spots (chart); spot += self->segment_count)
    draw_row (self, row_of (self, spot), canvas, place_bar (self, canvas, bounds, spot));
  if (self->rows->len == 0)
    hv_plot_draw_nothing (canvas, bounds);
  if (focus != HV_NONE)
    hv_readout_draw_for_cell (read_spot (self, focus), canvas,
                              place_segment (row_of (self, focus),
                                             place_bar (self, canvas, bounds, focus),
                                             focus % self->segment_count),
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
                                  spot % self->segment_count);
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
tabulate_shares (const Row *row)
{
  HvTable *table = hv_table_new ();
  bool has_intervals = hv_interval_is_given (row->segments[0].interval);

  hv_table_add_words (table, _ ("Outcome"), "outcome");
  hv_table_add_figures (table, _ ("Chance"), "share");
  if (has_intervals)
    hv_table_add_interval (table);
  for (const HvOutcomeShare *own = row->segments; own < row->segments + row->segment_count; own++)
    {
      HvTableCell cells[4] = { hv_cell_of_words (own->label),
                               hv_cell_of_value (share, own->share) };

      if (has_intervals)
        hv_cells_of_interval (&cells[2], share, own->interval);
      hv_table_add_row (table, cells);
    }
  return table;
}

static HvTable *
to_table (const HvChart *chart)
{
  const Outcomes *self = (const Outcomes *) chart;

  if (!self->is_of_runs)
    return tabulate_shares (row_of (self, 0));

  HvTable *table = hv_table_new ();
  gboolean is_named = count_spots (chart) > 0 && row_of (self, 0)->label != NULL;

  if (is_named)
    hv_table_add_words (table, NULL, "name");
  hv_table_add_words (table, _ ("Outcome"), "outcome");
  hv_table_add_figures (table, _ ("Runs"), "runs");
  hv_table_add_figures (table, _ ("Share of runs"), "share");
  hv_table_add_interval (table);
  for (int spot = 0; spot < count_spots (chart); spot++)
    {
      const Row *row = row_of (self, spot);
      int segment = spot % self->segment_count;
      HvTableCell cells[6] = { hv_cell_of_words (row->label),
                               hv_cell_of_words (row->segments[segment].label),
                               hv_cell_of_value ((HvQuantity){ 0 }, row->counts[segment]),
                               hv_cell_of_value (share, share_of (row, segment)) };

      hv_cells_of_interval (&cells[4], share, row->segments[segment].interval);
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
  for (int i = 0; i < self->segment_count; i++)
    g_free ((char *) self->legend[i].label);
}

static const HvChartClass outcomes_class = {
  sizeof (Outcomes), clear, measure, draw, count_spots, find_spot, describe_spot, to_table
};

static Outcomes *
new_outcomes (int segment_count)
{
  Outcomes *self = hv_chart_new (&outcomes_class);

  self->rows = g_array_new (FALSE, FALSE, sizeof (Row));
  self->segment_count = segment_count;
  return self;
}

HvChart *
hv_outcome_chart_new (void)
{
  Outcomes *self = new_outcomes (HV_SEGMENT_COUNT);

  self->is_of_runs = true;
  for (int i = 0; i < HV_SEGMENT_COUNT; i++)
    self->legend[i] = (HvLegendEntry){ .label = g_strdup (_ (endings[i].label)),
                                       .swatch = HV_SWATCH_BAR,
                                       .tone = endings[i].tone };
  return &self->parent;
}

void
hv_outcome_chart_add_row (HvChart *chart, const char *label, const guint counts[HV_SEGMENT_COUNT],
                          HvInterval interval)
{
  g_return_if_fail (chart->klass == &outcomes_class && ((Outcomes *) chart)->is_of_runs);

  Row row = { .label = g_strdup (label), .segment_count = HV_SEGMENT_COUNT };
  double total = 0;

  for (int i = 0; i < HV_SEGMENT_COUNT; i++)
    total += counts[i];
  for (int i = 0; i < HV_SEGMENT_COUNT; i++)
    {
      row.counts[i] = counts[i];
      row.segments[i] = (HvOutcomeShare){ .label = _ (endings[i].label),
                                          .tone = endings[i].tone,
                                          .share = total > 0 ? counts[i] / total : NAN };
    }
  row.segments[HV_SEGMENT_ATTACKER_WON].interval = interval;
  g_array_append_val (((Outcomes *) chart)->rows, row);
}

/* The legend has the figures too, since a sliver has no room for its own. */
HvChart *
hv_outcome_chart_new_of_shares (const HvOutcomeShare *shares, int count)
{
  g_return_val_if_fail (count > 0 && count <= HV_MAX_OUTCOME_SHARES, NULL);

  Outcomes *self = new_outcomes (count);
  Row row = { .segment_count = count };

  for (int i = 0; i < count; i++)
    {
      g_autofree char *part = hv_format_share (shares[i].share);

      row.segments[i] = shares[i];
      self->legend[i] = (HvLegendEntry){ .label = g_strjoin (" ", shares[i].label, part, NULL),
                                         .swatch = HV_SWATCH_BAR,
                                         .tone = shares[i].tone };
    }
  g_array_append_val (self->rows, row);
  return &self->parent;
}
