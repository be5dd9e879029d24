#include "report/pages/strip.h"

/* A fill, unless it has one of the three. A line's `bounds` is the start of its baseline. */
typedef struct
{
  HvRect bounds;
  HvChartColour colour;
  PangoLayoutLine *line;
  HvChart *chart;
  cairo_surface_t *picture;
} Mark;

static void
clear_mark (gpointer data)
{
  Mark *mark = data;

  if (mark->line != NULL)
    g_object_unref (mark->line->layout);
  g_clear_pointer (&mark->chart, hv_chart_unref);
  g_clear_pointer (&mark->picture, cairo_surface_destroy);
}

static void unref_strip (gpointer self);

static void
clear_strip (gpointer data)
{
  HvStrip *self = data;

  g_clear_pointer (&self->reprise, unref_strip);
  g_array_unref (self->marks);
  g_free (self->bookmark);
}

static void
unref_strip (gpointer self)
{
  g_rc_box_release_full (self, clear_strip);
}

void
hv_strip_set_reprise (HvStrip *self, HvStrip *reprise)
{
  g_return_if_fail (self->reprise == NULL);

  self->reprise = g_rc_box_acquire (reprise);
}

GPtrArray *
hv_galley_new (void)
{
  return g_ptr_array_new_with_free_func (unref_strip);
}

HvStrip *
hv_galley_add (GPtrArray *galley, double height, double gap)
{
  HvStrip *self = g_rc_box_new0 (HvStrip);

  self->height = height;
  self->gap = gap;
  self->marks = g_array_new (FALSE, FALSE, sizeof (Mark));
  g_array_set_clear_func (self->marks, clear_mark);
  g_ptr_array_add (galley, self);
  return self;
}

double
hv_galley_measure (const GPtrArray *galley)
{
  double height = 0;

  for (guint i = 0; i < galley->len; i++)
    {
      const HvStrip *strip = galley->pdata[i];

      height += strip->height + (i > 0 ? strip->gap : 0);
    }
  return height;
}

void
hv_galley_keep_together (GPtrArray *galley, guint first)
{
  hv_galley_keep_ends (galley, first, galley->len);
}

void
hv_galley_keep_ends (GPtrArray *galley, guint first, guint at_each_end)
{
  for (guint next = first + 1; next < galley->len; next++)
    if (next - first < at_each_end || galley->len - next < at_each_end)
      ((HvStrip *) galley->pdata[next - 1])->keeps_with_next = TRUE;
}

static void
put (HvStrip *self, Mark mark)
{
  g_array_append_val (self->marks, mark);
}

void
hv_strip_put_fill (HvStrip *self, HvRect bounds, HvChartColour colour)
{
  put (self, (Mark){ .bounds = bounds, .colour = colour });
}

void
hv_strip_put_line (HvStrip *self, PangoLayoutLine *line, double x, double baseline,
                   HvChartColour colour)
{
  g_object_ref (line->layout);
  put (self, (Mark){ .bounds = { .x = x, .y = baseline }, .colour = colour, .line = line });
}

void
hv_strip_put_chart (HvStrip *self, HvChart *chart, HvRect bounds)
{
  put (self, (Mark){ .bounds = bounds, .chart = hv_chart_ref (chart) });
}

void
hv_strip_put_picture (HvStrip *self, cairo_surface_t *image, HvRect bounds)
{
  put (self, (Mark){ .bounds = bounds, .picture = cairo_surface_reference (image) });
}

void
hv_strip_absorb (HvStrip *self, GPtrArray *galley, double x, double y)
{
  double least = self->height - self->give;

  for (guint i = 0; i < galley->len; i++)
    {
      HvStrip *strip = galley->pdata[i];
      gsize count;
      g_autofree Mark *marks = g_array_steal (strip->marks, &count);

      y += i > 0 ? strip->gap : 0;
      for (Mark *mark = marks; count-- > 0; mark++)
        {
          mark->bounds.x += x;
          mark->bounds.y += y;
          put (self, *mark);
        }
      y += strip->height;
      least = MAX (least, y - strip->give);
    }
  self->height = MAX (self->height, y);
  self->give = self->height - least;
}

/* As large as fits, in the middle of the top. */
static void
draw_picture (cairo_t *cr, cairo_surface_t *image, HvRect bounds)
{
  double width = cairo_image_surface_get_width (image);
  double height = cairo_image_surface_get_height (image);
  double scale = MIN (bounds.width / width, bounds.height / height);
  double across, down;

  cairo_surface_get_device_scale (image, &across, &down);
  cairo_translate (cr, bounds.x + (bounds.width - width * scale) / 2, bounds.y);
  cairo_scale (cr, scale * across, scale * down);
  cairo_set_source_surface (cr, image, 0, 0);
  cairo_paint (cr);
}

static void
draw_mark (const Mark *mark, HvCanvas *canvas, HvRect bounds)
{
  if (mark->chart != NULL)
    hv_chart_draw (mark->chart, canvas, bounds, HV_NONE);
  else if (mark->picture != NULL)
    draw_picture (canvas->cr, mark->picture, bounds);
  else if (mark->line == NULL)
    hv_canvas_fill (canvas, bounds, mark->colour);
  else
    {
      hv_canvas_set_colour (canvas, mark->colour);
      cairo_move_to (canvas->cr, bounds.x, bounds.y);
      pango_cairo_show_layout_line (canvas->cr, mark->line);
    }
}

void
hv_strip_draw (const HvStrip *self, HvCanvas *canvas, double x, double y, double height)
{
  for (guint i = 0; i < self->marks->len; i++)
    {
      const Mark *mark = &g_array_index (self->marks, Mark, i);
      HvRect bounds = mark->bounds;

      if (mark->chart != NULL || mark->picture != NULL)
        bounds.height = MIN (bounds.height, height - bounds.y);
      bounds.x += x;
      bounds.y += y;
      cairo_save (canvas->cr);
      draw_mark (mark, canvas, bounds);
      cairo_restore (canvas->cr);
      cairo_new_path (canvas->cr);
    }
}
