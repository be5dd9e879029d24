#include "app/battlefield/flat-map.h"

#include "app/widgets/drawing.h"
#include "chart/map-chart.h"
#include "render/lens.h"

struct HvFlatMap
{
  cairo_surface_t *ground;
  HvMapWindow window;
  float scale;
  bool is_dark;
  HvSharedMap *map;
};

/* At the scale that the scene would have from overhead, so that the camera's moves hold for both.
 */
static HvMapChart
chart_of (const HvFrame *frame)
{
  HvLens lens = hv_lens_new (&frame->camera, hv_setup_map (frame->setup), frame->viewport);

  return (HvMapChart){
    .setup = frame->setup,
    .world = frame->current,
    .window = { frame->camera.x,
                frame->camera.y,
                lens.focal_length / frame->camera.distance,
                { frame->viewport.width, frame->viewport.height } },
    .viewer = frame->viewer,
    .selected = frame->selected,
    .place = frame->place,
    .has_supply = frame->layers & HV_LAYER_SUPPLY,
    .has_places = frame->layers & HV_LAYER_PLACES,
    .has_markers = frame->layers & HV_LAYER_MARKERS,
    .has_danger = frame->layers & HV_LAYER_DANGER,
    .overlays = frame->layers & HV_OVERLAY_ALL,
  };
}

static void
forget_ground (HvFlatMap *self)
{
  g_clear_pointer (&self->ground, cairo_surface_destroy);
  g_clear_pointer (&self->map, hv_shared_map_unref);
}

static gboolean
has_ground_for (const HvFlatMap *self, const HvFrame *frame, const HvMapWindow *window)
{
  return self->ground != NULL && self->scale == frame->scale && self->is_dark == frame->is_dark
         && self->window.x == window->x && self->window.y == window->y
         && self->window.scale == window->scale && self->window.size.width == window->size.width
         && self->window.size.height == window->size.height;
}

static void
draw_ground (HvFlatMap *self, const HvFrame *frame, HvSharedMap *map, const HvMapWindow *window)
{
  forget_ground (self);
  *self = (HvFlatMap){ cairo_image_surface_create (CAIRO_FORMAT_RGB24,
                                                   (int) (window->size.width * frame->scale),
                                                   (int) (window->size.height * frame->scale)),
                       *window, frame->scale, frame->is_dark, hv_shared_map_ref (map) };
  cairo_surface_set_device_scale (self->ground, frame->scale, frame->scale);

  cairo_t *cr = cairo_create (self->ground);

  if (frame->is_dark)
    cairo_set_source_rgb (cr, 0.15, 0.16, 0.18);
  else
    cairo_set_source_rgb (cr, 0.91, 0.9, 0.87);
  cairo_paint (cr);
  hv_map_chart_draw_ground (hv_setup_map (frame->setup), window, cr);
  cairo_destroy (cr);
}

void
hv_flat_map_draw (HvFlatMap *self, GtkWidget *widget, const HvFrame *frame, HvSharedMap *map,
                  cairo_t *cr)
{
  HvMapChart chart = chart_of (frame);
  HvChartTheme theme = hv_widget_chart_theme (widget);

  if (self->map != map || !has_ground_for (self, frame, &chart.window))
    draw_ground (self, frame, map, &chart.window);
  cairo_set_source_surface (cr, self->ground, 0, 0);
  cairo_paint (cr);
  hv_map_chart_draw_battle (&chart, cr, &theme);
}

int32_t
hv_flat_map_pick (const HvFrame *frame, HvPixel pixel)
{
  HvMapChart chart = chart_of (frame);

  return hv_map_chart_pick (&chart, pixel.x, pixel.y);
}

HvPoint
hv_flat_map_locate (const HvFrame *frame, HvPixel pixel)
{
  HvMapChart chart = chart_of (frame);

  return hv_map_window_locate (&chart.window, pixel.x, pixel.y);
}

HvFlatMap *
hv_flat_map_new (void)
{
  return g_new0 (HvFlatMap, 1);
}

void
hv_flat_map_free (HvFlatMap *self)
{
  forget_ground (self);
  g_free (self);
}
