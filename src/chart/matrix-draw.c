#include "chart/matrix-private.h"

/* In ems. */
#define GAP 0.5
#define MOST_CELL_WIDTH 9.0
#define MOST_CELL_HEIGHT 2.7
#define COMPACT_CELL_HEIGHT 1.7
#define LEAST_NAMED_HEIGHT 1.5
#define MOST_TURNED_LABEL 9.0
#define SHORT_LABEL 3.2

#define MOST_LABEL_SHARE 0.34

/* More headings than this are a scale, of which some may go unwritten. */
#define MOST_NAMES 24

typedef struct
{
  HvRect grid;
  HvExtent cell;
  double label_width;
  double heading_height; /* of the columns' labels */
  int heading_lines;     /* 0 if they are turned on end */
  int column_stride;
  double above, below;
  HvLegendEntry entries[3];
  int entry_count;
} Layout;

/* Every first, second, fifth or tenth label, and so on, so that each has its room. */
static int
stride_for (double room, double cell)
{
  return (int) hv_scale_round_step (HV_SCALE_NUMBER, fmax (1, room / fmax (cell, 1)));
}

static double
widest_heading (HvCanvas *canvas, const HvHeading *headings, int count, bool by_words)
{
  double widest = 0;

  for (int i = 0; i < count; i++)
    {
      g_auto (GStrv) parts =
          g_strsplit (headings[i].label != NULL ? headings[i].label : "", " ", by_words ? 0 : 1);

      for (char **part = parts; *part != NULL; part++)
        widest = fmax (widest, hv_canvas_measure (canvas, *part, (HvTextStyle){ 0 }).width);
    }
  return ceil (widest) + 1;
}

/* Labels lie level if they fit, on two lines if need be. Failing that, short ones are thinned out
 * and long ones turned. */
static void
fit_column_labels (const HvMatrixChart *self, HvCanvas *canvas, Layout *layout)
{
  double line = hv_canvas_line (canvas), room = layout->cell.width - 2;
  double widest = widest_heading (canvas, self->columns, self->about.columns, false);
  double width = widest + hv_canvas_em (canvas, GAP);

  layout->heading_lines = 1;
  if (widest <= room)
    width = room;
  else if (widest < 2 * room
           && widest_heading (canvas, self->columns, self->about.columns, true) <= room)
    {
      layout->heading_lines = 2;
      width = room;
    }
  else if (widest > hv_canvas_em (canvas, SHORT_LABEL) || self->about.columns <= MOST_NAMES / 2)
    {
      layout->heading_lines = 0;
      width = hv_canvas_em (canvas, 0.95);
    }
  layout->column_stride = stride_for (width, layout->cell.width);
  layout->heading_height = layout->heading_lines > 0
                               ? layout->heading_lines * line
                               : fmin (widest, hv_canvas_em (canvas, MOST_TURNED_LABEL));
}

static void
list_marks (const HvMatrix *about, Layout *layout)
{
  const HvLegendEntry entries[] = { { .label = about->mark_labels[0], .swatch = HV_SWATCH_FRAME },
                                    { .label = about->mark_labels[1], .swatch = HV_SWATCH_MARKER },
                                    { .label = about->struck_label, .swatch = HV_SWATCH_STRUCK } };

  for (guint i = 0; i < G_N_ELEMENTS (entries); i++)
    if (entries[i].label != NULL)
      layout->entries[layout->entry_count++] = entries[i];
}

static HvLegend
legend_of (const Layout *layout)
{
  return (HvLegend){ .entries = layout->entries, .entry_count = layout->entry_count };
}

static Layout
lay_out (const HvMatrixChart *self, HvCanvas *canvas, HvRect bounds)
{
  const HvMatrix *about = &self->about;
  double gap = hv_canvas_em (canvas, GAP), line = hv_canvas_line (canvas);
  double title =
      hv_canvas_measure (canvas, about->row_title, (HvTextStyle){ .is_bold = true }).width + 1;
  int columns = MAX (about->columns, 1);
  Layout layout = { 0 };

  layout.label_width =
      floor (fmin (fmax (widest_heading (canvas, self->rows, about->rows, false), title) + gap + 1,
                   bounds.width * MOST_LABEL_SHARE));
  layout.cell.width = fmin ((bounds.width - layout.label_width) / columns,
                            hv_canvas_em (canvas, about->columns > 0 ? MOST_CELL_WIDTH : 40));
  fit_column_labels (self, canvas, &layout);
  list_marks (about, &layout);

  HvLegend legend = legend_of (&layout);
  double spare = bounds.width - layout.label_width - layout.cell.width * columns;

  layout.above = (about->column_title != NULL ? line : 0) + layout.heading_height + gap;
  layout.below =
      2 * gap + hv_ramp_measure_key (canvas) + hv_legend_measure (&legend, canvas, bounds.width);
  layout.grid =
      (HvRect){ floor (bounds.x + layout.label_width + spare / 2), round (bounds.y + layout.above),
                layout.cell.width * columns, floor (bounds.height - layout.above - layout.below) };
  layout.cell.height = layout.grid.height / MAX (about->rows, 1);
  return layout;
}

double
hv_matrix_measure (const HvChart *chart, HvCanvas *canvas, double width)
{
  const HvMatrixChart *self = (const HvMatrixChart *) chart;
  Layout layout = lay_out (self, canvas, (HvRect){ .width = width });
  int rows = MAX (self->about.rows, 1);
  double least = rows > MOST_NAMES ? 4 : hv_canvas_em (canvas, LEAST_NAMED_HEIGHT);
  double tallest = self->about.is_compact ? COMPACT_CELL_HEIGHT : MOST_CELL_HEIGHT;
  double most = hv_canvas_em (canvas, fmin (tallest, LEAST_NAMED_HEIGHT * MOST_NAMES / rows));

  return ceil (layout.above + layout.below
               + rows * round (fmax (least, fmin (layout.cell.width, most))));
}

static HvRect
place_cell (const HvMatrixChart *self, const Layout *layout, int spot)
{
  int row = spot / self->about.columns, column = spot % self->about.columns;
  double left = round (column * layout->cell.width), top = round (row * layout->cell.height);
  double seam = fmin (layout->cell.width, layout->cell.height) > 16;

  return (HvRect){ layout->grid.x + left, layout->grid.y + top,
                   round ((column + 1) * layout->cell.width) - left - seam,
                   round ((row + 1) * layout->cell.height) - top - seam };
}

static void
draw_column_labels (const HvMatrixChart *self, HvCanvas *canvas, const Layout *layout)
{
  int stride = layout->column_stride;

  for (int i = stride > 1 ? stride : 0; i + stride / 2 < self->about.columns; i += stride)
    {
      const HvHeading *heading = &self->columns[i];
      HvTextStyle style = { .across = 0.5,
                            .down = 1,
                            .max_width = layout->cell.width * stride - 2,
                            .lines = layout->heading_lines };

      cairo_save (canvas->cr);
      cairo_translate (canvas->cr, round (layout->grid.x + (i + 0.5) * layout->cell.width),
                       round (layout->grid.y - 3));
      if (layout->heading_lines == 0)
        {
          cairo_rotate (canvas->cr, -G_PI_2);
          style = (HvTextStyle){ .down = 0.5, .max_width = layout->heading_height };
        }
      style.is_faint = style.is_struck = heading->is_struck;
      hv_canvas_text (canvas, 0, 0, heading->label, style);
      cairo_restore (canvas->cr);
    }
}

static void
draw_headings (const HvMatrixChart *self, HvCanvas *canvas, const Layout *layout, HvRect bounds)
{
  double gap = hv_canvas_em (canvas, GAP), right = layout->grid.x - gap;
  int stride = stride_for (hv_canvas_em (canvas, 1.15), layout->cell.height);
  HvTextStyle style = { .across = 1,
                        .down = 0.5,
                        .max_width = layout->label_width - gap,
                        .lines = (int) (layout->cell.height / hv_canvas_line (canvas)) };

  for (int i = 0; i < self->about.rows; i += stride)
    {
      style.is_faint = style.is_struck = self->rows[i].is_struck;
      hv_canvas_text (canvas, right, layout->grid.y + (i + 0.5) * layout->cell.height,
                      self->rows[i].label, style);
    }
  hv_canvas_text (
      canvas, right, layout->grid.y - 3, self->about.row_title,
      (HvTextStyle){ .across = 1, .down = 1, .max_width = style.max_width, .is_bold = true });
  hv_canvas_tag (canvas, layout->grid.x + layout->grid.width / 2, bounds.y,
                 self->about.column_title, (HvTextStyle){ .across = 0.5, .is_bold = true }, bounds);
  draw_column_labels (self, canvas, layout);
}

/* The key gives the unit. */
static char *
format_cell (const HvMatrixChart *self, double value, bool is_short)
{
  HvQuantity bare = self->about.quantity;

  bare.unit = NULL;
  if (bare.kind == HV_SCALE_POINTS || (bare.kind == HV_SCALE_SHARE && is_short))
    return hv_scale_format (bare.kind, value, is_short ? 0 : 3);
  return hv_format_value (bare, value);
}

static bool
values_fit (const HvMatrixChart *self, HvCanvas *canvas, const Layout *layout, bool is_short)
{
  if (layout->cell.height < hv_canvas_line (canvas))
    return false;
  for (int spot = 0; spot < hv_chart_count_spots (&self->parent); spot++)
    {
      g_autofree char *text = format_cell (self, self->cells[spot].value, is_short);

      if (hv_canvas_measure (canvas, text, (HvTextStyle){ 0 }).width > layout->cell.width - 2)
        return false;
    }
  return true;
}

static void
draw_cell (const HvMatrixCell *cell, HvCanvas *canvas, const HvRamp *ramp, HvRect box,
           const char *text)
{
  bool is_inverse = hv_colour_needs_inverse (canvas, hv_ramp_colour (ramp, canvas, cell->value));
  double radius = fmin (hv_canvas_em (canvas, 0.22), box.height / 4);
  double inset = fmin (2.3 * radius, fmin (box.width, box.height) / 2);

  hv_ramp_fill (ramp, canvas, box, cell->value, text != NULL);
  if (text != NULL)
    hv_canvas_text (canvas, box.x + box.width / 2, box.y + box.height / 2, text,
                    (HvTextStyle){ .across = 0.5, .down = 0.5, .is_inverse = is_inverse });
  if (cell->marks & HV_CELL_FRAMED)
    hv_canvas_frame (canvas, box);
  if (cell->marks & HV_CELL_DOTTED)
    {
      cairo_arc (canvas->cr, box.x + box.width - inset, box.y + inset, radius, 0, 2 * G_PI);
      hv_canvas_set_colour (canvas, is_inverse ? canvas->theme->paper : canvas->theme->ink);
      cairo_fill (canvas->cr);
    }
}

/* A dot leads the eye along a sparse row. */
static void
draw_empty_cell (HvCanvas *canvas, HvRect box)
{
  HvRect dot = { floor (box.x + box.width / 2) - 1, floor (box.y + box.height / 2) - 1, 2, 2 };

  hv_canvas_fill (canvas, dot, hv_chart_colour_fade (canvas->theme->ink, 0.3));
}

static HvRamp
ramp_of (const HvMatrixChart *self)
{
  const HvMatrix *about = &self->about;
  HvRamp ramp = { about->quantity, HV_NO_RANGE, about->tone, about->is_diverging, about->middle };

  for (int spot = 0; spot < hv_chart_count_spots (&self->parent); spot++)
    hv_range_widen (&ramp.range, self->cells[spot].value);
  return hv_ramp_round_out (ramp);
}

void
hv_matrix_draw (const HvChart *chart, HvCanvas *canvas, HvRect bounds, int focus)
{
  const HvMatrixChart *self = (const HvMatrixChart *) chart;

  if (hv_chart_count_spots (chart) == 0)
    {
      hv_plot_draw_nothing (canvas, bounds);
      return;
    }

  Layout layout = lay_out (self, canvas, bounds);
  HvLegend legend = legend_of (&layout);
  HvRamp ramp = ramp_of (self);
  bool is_short = !values_fit (self, canvas, &layout, false);
  bool has_values = !is_short || values_fit (self, canvas, &layout, true);
  HvRect foot = { bounds.x, layout.grid.y + layout.grid.height + hv_canvas_em (canvas, 2 * GAP),
                  bounds.width, 0 };

  draw_headings (self, canvas, &layout, bounds);
  for (int spot = 0; spot < hv_chart_count_spots (chart); spot++)
    if (!isnan (self->cells[spot].value))
      {
        g_autofree char *text =
            has_values ? format_cell (self, self->cells[spot].value, is_short) : NULL;

        draw_cell (&self->cells[spot], canvas, &ramp, place_cell (self, &layout, spot), text);
      }
    else
      draw_empty_cell (canvas, place_cell (self, &layout, spot));
  hv_ramp_draw_key (&ramp, canvas, foot, has_values);
  foot.y += hv_ramp_measure_key (canvas);
  hv_legend_draw (&legend, canvas, foot);
  if (focus != HV_NONE)
    hv_readout_draw_for_cell (hv_matrix_read_spot (self, focus), canvas,
                              place_cell (self, &layout, focus), bounds);
}

int
hv_matrix_find_spot (const HvChart *chart, HvCanvas *canvas, HvRect bounds, double x, double y)
{
  const HvMatrixChart *self = (const HvMatrixChart *) chart;
  Layout layout = lay_out (self, canvas, bounds);
  double row = floor ((y - layout.grid.y) / layout.cell.height);
  double column = floor ((x - layout.grid.x) / layout.cell.width);

  return row >= 0 && row < self->about.rows && column >= 0 && column < self->about.columns
             ? (int) row * self->about.columns + (int) column
             : HV_NONE;
}
