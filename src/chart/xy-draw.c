/* The data of an x-y chart. However many points there are, no more is drawn than could be seen. */
#include "chart/xy-private.h"

/* In ems. */
#define RING_RADIUS 0.52
#define DOT_RADIUS 0.21
#define CAP_REACH 0.22
#define CROWD_CELL 0.42

/* A scatter of more points than this is drawn as one mark for each small cell. */
#define CROWD 1500

typedef struct
{
  const HvXyChart *chart;
  const HvLayer *layer;
  HvCanvas *canvas;
  const HvPlot *plot;
} Drawing;

/* Traces a line, keeping only the ends and extremes of what falls in each unit of width. */
typedef struct
{
  cairo_t *cr;
  guint held;
  double column, top, bottom;
  HvXy last;
} Pen;

static void
lift (Pen *pen)
{
  if (pen->held > 2 && pen->bottom - pen->top > 1)
    {
      bool ends_low = pen->last.y > (pen->top + pen->bottom) / 2;

      cairo_line_to (pen->cr, pen->last.x, ends_low ? pen->top : pen->bottom);
      cairo_line_to (pen->cr, pen->last.x, ends_low ? pen->bottom : pen->top);
    }
  if (pen->held > 1)
    cairo_line_to (pen->cr, pen->last.x, pen->last.y);
  pen->held = 0;
}

static void
move (Pen *pen, double x, double y)
{
  if (pen->held == 0 || floor (x) != pen->column)
    {
      lift (pen);
      cairo_line_to (pen->cr, x, y);
      pen->column = floor (x);
      pen->top = pen->bottom = y;
    }
  pen->held++;
  pen->top = MIN (pen->top, y);
  pen->bottom = MAX (pen->bottom, y);
  pen->last = (HvXy){ x, y };
}

static HvXy
place (const Drawing *drawing, guint spot)
{
  HvXy at = hv_xy_at (drawing->chart, spot);

  return (HvXy){ hv_scale_position (&drawing->plot->x, at.x),
                 hv_scale_position (&drawing->plot->y, at.y) };
}

/* Where there is no interval, a band closes on its line. */
static double
place_edge (const Drawing *drawing, guint spot, bool is_inner, bool is_high)
{
  HvInterval interval = hv_xy_interval (drawing->chart, spot, is_inner);

  if (!hv_interval_is_given (interval))
    return place (drawing, spot).y;
  return hv_scale_place (&drawing->plot->y, is_high ? interval.high : interval.low);
}

static void
draw_band (const Drawing *drawing, guint first, guint end, bool is_inner)
{
  bool is_stepped = drawing->layer->about.style == HV_XY_STEPS;
  Pen pen = { .cr = drawing->canvas->cr };

  for (guint i = first; i < end; i++)
    {
      if (is_stepped && i > first)
        move (&pen, place (drawing, i).x, pen.last.y);
      move (&pen, place (drawing, i).x, place_edge (drawing, i, is_inner, true));
    }
  for (guint i = end; i-- > first;)
    {
      double y = place_edge (drawing, i, is_inner, false);

      if (is_stepped)
        move (&pen, pen.last.x, y);
      move (&pen, place (drawing, i).x, y);
    }
  lift (&pen);
  hv_tone_band (drawing->canvas, drawing->layer->about.tone);
}

static void
draw_error_bar (const Drawing *drawing, guint spot, bool is_inner)
{
  HvCanvas *canvas = drawing->canvas;
  HvInterval interval = hv_xy_interval (drawing->chart, spot, is_inner);
  double x = place (drawing, spot).x, cap = hv_canvas_em (canvas, CAP_REACH);

  if (!hv_interval_is_given (interval))
    return;
  for (int is_high = 0; is_high < 2; is_high++)
    cairo_line_to (canvas->cr, x, place_edge (drawing, spot, is_inner, is_high));
  /* An end that is cut off has no cap. */
  for (int is_high = 0; is_high < 2 && !is_inner; is_high++)
    if (is_high ? interval.high <= drawing->plot->y.high : interval.low >= drawing->plot->y.low)
      {
        cairo_move_to (canvas->cr, x - cap, place_edge (drawing, spot, is_inner, is_high));
        cairo_rel_line_to (canvas->cr, 2 * cap, 0);
      }
  hv_canvas_outline (canvas, hv_tone_colour (canvas, drawing->layer->about.tone),
                     canvas->theme->line_width * (is_inner ? 1.6 : 0.6));
}

static void
draw_points (const Drawing *drawing, guint first, guint end)
{
  for (guint i = first; i < end; i++)
    {
      HvXy at = place (drawing, i);

      draw_error_bar (drawing, i, false);
      draw_error_bar (drawing, i, true);
      hv_tone_draw_marker (drawing->canvas, drawing->layer->about.tone, at.x, at.y, false);
    }
}

static void
draw_bands (const Drawing *drawing, guint first, guint end)
{
  if (!hv_layer_is_line (drawing->layer) || 2 * first >= drawing->chart->intervals->len)
    return;
  draw_band (drawing, first, end, false);
  draw_band (drawing, first, end, true);
}

static void
draw_line (const Drawing *drawing, guint first, guint end)
{
  Pen pen = { .cr = drawing->canvas->cr };

  if (drawing->layer->about.style == HV_XY_SCATTER)
    return;
  if (drawing->layer->about.style == HV_XY_POINTS || end - first == 1)
    {
      draw_points (drawing, first, end);
      return;
    }
  for (guint i = first; i < end; i++)
    {
      HvXy at = place (drawing, i);

      if (drawing->layer->about.style == HV_XY_STEPS && i > first)
        move (&pen, at.x, pen.last.y);
      move (&pen, at.x, at.y);
    }
  lift (&pen);
  hv_canvas_stroke (drawing->canvas, hv_tone_stroke (drawing->canvas, drawing->layer->about.tone));
}

static void
for_each_unbroken_run (Drawing drawing, void (*draw) (const Drawing *, guint first, guint end))
{
  for (guint i = 0; i < drawing.chart->layers->len; i++)
    {
      drawing.layer = &g_array_index (drawing.chart->layers, HvLayer, i);
      for (guint first = drawing.layer->first, end = first; first < drawing.layer->end;
           first = ++end)
        {
          while (end < drawing.layer->end && hv_xy_is_finite (hv_xy_at (drawing.chart, end)))
            end++;
          if (end > first)
            draw (&drawing, first, end);
        }
    }
}

static void
draw_dot (HvCanvas *canvas, HvTone tone, HvXy at, double size, double opacity)
{
  hv_tone_trace_marker (canvas, tone, at.x, at.y, hv_canvas_em (canvas, DOT_RADIUS * size));
  hv_canvas_set_colour (canvas, hv_chart_colour_fade (hv_tone_colour (canvas, tone), opacity));
  cairo_fill (canvas->cr);
}

typedef struct
{
  guint count;
  guint spot; /* the point that stands for them all */
  HvTone tone;
} Cell;

/* Each cell shows one of its points, picked evenly, so that no layer hides another. The more it
 * holds, the stronger its mark. */
static void
draw_crowd (Drawing drawing)
{
  HvRect area = drawing.plot->area;
  double size = hv_canvas_em (drawing.canvas, CROWD_CELL);
  int columns = (int) (area.width / size) + 1, rows = (int) (area.height / size) + 1;
  g_autofree Cell *cells = g_new0 (Cell, (gsize) columns * rows);
  guint most = 2;

  for (guint i = 0; i < drawing.chart->layers->len; i++)
    {
      const HvLayer *layer = &g_array_index (drawing.chart->layers, HvLayer, i);

      for (guint spot = layer->first; spot < layer->end && layer->about.style == HV_XY_SCATTER;
           spot++)
        {
          HvXy at = place (&drawing, spot);

          if (!hv_xy_is_finite (at))
            continue;

          Cell *cell = &cells[hv_clamp ((int) ((at.y - area.y) / size), 0, rows - 1) * columns
                              + hv_clamp ((int) ((at.x - area.x) / size), 0, columns - 1)];

          cell->count++;
          most = MAX (most, cell->count);
          if ((spot * G_GUINT64_CONSTANT (2654435761) >> 8) % cell->count == 0)
            *cell = (Cell){ cell->count, spot, layer->about.tone };
        }
    }
  for (const Cell *cell = cells; cell < cells + (gsize) columns * rows; cell++)
    if (cell->count > 0)
      {
        double weight = round (4 * log (cell->count) / log (most)) / 4;

        draw_dot (drawing.canvas, cell->tone, place (&drawing, cell->spot), 0.7 + 0.4 * weight,
                  0.5 + 0.45 * weight);
      }
}

static void
draw_scatter (Drawing drawing)
{
  guint count = drawing.chart->points->len;

  if (count > CROWD)
    {
      draw_crowd (drawing);
      return;
    }
  for (guint i = 0; i < drawing.chart->layers->len; i++)
    {
      const HvLayer *layer = &g_array_index (drawing.chart->layers, HvLayer, i);

      for (guint spot = layer->first; spot < layer->end && layer->about.style == HV_XY_SCATTER;
           spot++)
        if (hv_xy_is_finite (hv_xy_at (drawing.chart, spot)))
          draw_dot (drawing.canvas, layer->about.tone, place (&drawing, spot),
                    count > CROWD / 10 ? 1 : 1.3, 0.68);
    }
}

void
hv_xy_draw_ring (HvCanvas *canvas, double x, double y)
{
  for (int coat = 0; coat < 2; coat++)
    {
      cairo_arc (canvas->cr, x, y, hv_canvas_em (canvas, RING_RADIUS), 0, 2 * G_PI);
      hv_canvas_outline (canvas, coat == 0 ? canvas->theme->paper : canvas->theme->ink,
                         coat == 0 ? 3 : 1.5);
    }
}

static HvRect
place_guide (const HvGuide *guide, const HvPlot *plot)
{
  const HvScale *scale = guide->axis == HV_X_AXIS ? &plot->x : &plot->y;
  double first = hv_scale_place (scale, guide->first),
         second = hv_scale_place (scale, guide->second);

  if (guide->kind == HV_GUIDE_MARKER)
    return (HvRect){ first, hv_scale_place (&plot->y, guide->second), 0, 0 };
  if (guide->axis == HV_X_AXIS)
    return (HvRect){ first, plot->area.y, second - first, plot->area.height };
  return (HvRect){ plot->area.x, second, plot->area.width, first - second };
}

static void
label_guide (const HvGuide *guide, HvCanvas *canvas, const HvPlot *plot)
{
  HvRect at = place_guide (guide, plot);
  HvTextStyle style = { .is_faint = true };

  if (guide->kind == HV_GUIDE_MARKER)
    {
      bool is_right = at.x > plot->area.x + plot->area.width / 2;

      hv_xy_draw_ring (canvas, at.x, at.y);
      at.x += hv_canvas_em (canvas, is_right ? -0.8 : 0.8);
      style = (HvTextStyle){ .across = is_right, .down = 0.5, .is_bold = true };
    }
  else if (guide->axis == HV_X_AXIS)
    at.x += 2;
  else
    {
      at.x += at.width;
      at.y -= 1;
      style.down = 1;
    }
  hv_canvas_tag (canvas, at.x, at.y, guide->label, style, plot->area);
}

void
hv_xy_draw_data (const HvXyChart *self, HvCanvas *canvas, const HvPlot *plot)
{
  const HvGuide *guides = (const HvGuide *) self->guides->data;
  Drawing drawing = { self, NULL, canvas, plot };

  for (guint i = 0; i < self->guides->len; i++)
    if (guides[i].kind == HV_GUIDE_ZONE)
      hv_canvas_zone (canvas, place_guide (&guides[i], plot));
  for_each_unbroken_run (drawing, draw_bands);
  draw_scatter (drawing);
  for (guint i = 0; i < self->guides->len; i++)
    if (guides[i].kind == HV_GUIDE_REFERENCE)
      hv_canvas_reference (canvas, place_guide (&guides[i], plot));
  for_each_unbroken_run (drawing, draw_line);
  for (guint i = 0; i < self->guides->len; i++)
    label_guide (&guides[i], canvas, plot);
}
