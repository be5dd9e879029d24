#include "chart/map-private.h"
#include "chart/palette.h"

#define PICK_REACH (HV_SYMBOL_REACH + 3)
#define MOST_HEIGHT_EMS 50.0
#define LEAST_DRAWN_WIDTH 560.0
#define FIRE_LINE_STEPS (HV_STEPS_PER_SECOND / 3)

HvMapWindow
hv_map_window_fit (const HvMap *map, HvExtent size)
{
  return (HvMapWindow){ map->spec.width / 2.0, map->spec.height / 2.0,
                        fmin (size.width / map->spec.width, size.height / map->spec.height), size };
}

double
hv_map_measure (const HvMap *map, const HvCanvas *canvas, double width)
{
  /* A tall map is narrowed, so that two can still stand side by side on a page. */
  double height = fmin (width * map->spec.height / map->spec.width, width);

  return ceil (fmin (height, hv_canvas_em (canvas, MOST_HEIGHT_EMS)));
}

HvRect
hv_map_place (const HvMap *map, HvRect bounds)
{
  double scale =
      hv_map_window_fit (map, (HvExtent){ fmax (bounds.width, 1), fmax (bounds.height, 1) }).scale;
  double width = map->spec.width * scale, height = map->spec.height * scale;

  return (HvRect){ bounds.x + floor (fmax (bounds.width - width, 0) / 2), bounds.y, width, height };
}

HvMapLayout
hv_map_lay_out (const HvMap *map, HvRect bounds)
{
  HvRect place = hv_map_place (map, bounds);
  double zoom = fmin (1, fmax (place.width, place.height) / LEAST_DRAWN_WIDTH);

  return (HvMapLayout){
    place, zoom, hv_map_window_fit (map, (HvExtent){ place.width / zoom, place.height / zoom })
  };
}

void
hv_map_layout_enter (const HvMapLayout *layout, cairo_t *cr)
{
  cairo_save (cr);
  cairo_translate (cr, layout->place.x, layout->place.y);
  cairo_rectangle (cr, 0, 0, layout->place.width, layout->place.height);
  cairo_clip (cr);
  cairo_scale (cr, layout->zoom, layout->zoom);
}

void
hv_map_window_place (const HvMapWindow *window, HvPoint at, double *x, double *y)
{
  *x = window->size.width / 2 + (hv_map_units (at.x) - window->x) * window->scale;
  *y = window->size.height / 2 - (hv_map_units (at.y) - window->y) * window->scale;
}

HvPoint
hv_map_window_locate (const HvMapWindow *window, double x, double y)
{
  /* A pointer can be dragged far beyond the map, where lengths would overflow. */
  const double least = -HV_MAX_MAP_SIZE / 4.0, most = HV_MAX_MAP_SIZE * 1.25;

  x = window->x + (x - window->size.width / 2) / window->scale;
  y = window->y - (y - window->size.height / 2) / window->scale;
  return (HvPoint){ (int32_t) (CLAMP (x, least, most) * HV_MAP_UNIT),
                    (int32_t) (CLAMP (y, least, most) * HV_MAP_UNIT) };
}

const HvUnit *
hv_map_chart_unit (const HvMapChart *chart, int32_t slot)
{
  return slot >= 0 && slot < chart->world->unit_count
                 && hv_unit_is_visible_to (chart->setup, chart->world, slot, chart->viewer)
             ? &chart->world->units[slot]
             : NULL;
}

static const HvUnit *
living_unit (const HvMapChart *chart, int32_t slot)
{
  const HvUnit *unit = hv_map_chart_unit (chart, slot);

  return unit != NULL && unit->life == HV_ALIVE ? unit : NULL;
}

int32_t
hv_map_chart_pick (const HvMapChart *chart, double x, double y)
{
  int32_t picked = HV_NONE;
  double least = PICK_REACH;

  for (int32_t slot = 0; slot < chart->world->unit_count; slot++)
    {
      const HvUnit *unit = hv_map_chart_unit (chart, slot);
      double unit_x, unit_y;

      if (unit == NULL)
        continue;
      hv_map_window_place (&chart->window, unit->at, &unit_x, &unit_y);
      if (hypot (unit_x - x, unit_y - y) < least)
        {
          least = hypot (unit_x - x, unit_y - y);
          picked = slot;
        }
    }
  return picked;
}

static void
trace_line (cairo_t *cr, HvPoint from, HvPoint to)
{
  cairo_new_path (cr);
  hv_map_trace_segment (cr, from, to);
}

void
hv_map_draw_objective (const HvMapChart *chart, cairo_t *cr)
{
  const HvCircle *objective = &hv_setup_map (chart->setup)->spec.objective;
  double radius = hv_map_units (objective->radius), pixel = 1 / chart->window.scale;

  hv_map_trace_ring (cr, objective->centre, radius, 1);
  hv_map_stroke (cr, HV_MAP_INK, 0.7, 1.4 * pixel, 5 * pixel);
  hv_map_trace_ring (cr, objective->centre, radius,
                     (double) chart->world->objective.capture / HV_FULL_CAPTURE);
  hv_map_stroke (cr, HV_EMBER_COLOUR, 1, 4 * pixel, 0);
}

static void
draw_supply (const HvMapChart *chart, cairo_t *cr, int side, double pixel)
{
  const HvWorld *world = chart->world;
  uint32_t colour = hv_side_colour (side);

  for (int store = HV_STORE_DEPOT; store < HV_STORE_COUNT; store++)
    {
      const HvUnit *site = living_unit (chart, world->forces[side].sites[store]);
      const HvUnit *source = living_unit (chart, world->forces[side].sites[store - 1]);

      if (site == NULL)
        continue;
      /* The ring of an empty store is broken. */
      hv_map_trace_ring (cr, site->at, hv_map_units (hv_store_radius (store)), 1);
      hv_map_stroke (cr, colour, 0.7, 1.4 * pixel,
                     world->ledgers[side].stores[store] == 0 ? 3 * pixel : 0);
      if (source == NULL)
        continue;
      trace_line (cr, source->at, site->at);
      hv_map_stroke (cr, colour, 0.85, 2.6 * pixel, 7 * pixel);
    }
}

/* Only between units that the viewer sees, so that no line points at a hidden one. */
static void
draw_fire (const HvMapChart *chart, cairo_t *cr, double pixel)
{
  for (int32_t slot = 0; slot < chart->world->unit_count; slot++)
    {
      const HvUnit *unit = living_unit (chart, slot);
      const HvUnit *target = unit != NULL ? living_unit (chart, unit->target) : NULL;

      if (target == NULL || unit->fired_at == HV_NONE
          || chart->world->step - unit->fired_at > FIRE_LINE_STEPS)
        continue;
      trace_line (cr, unit->at, target->at);
      hv_map_stroke (cr, hv_side_colour (unit->side), 0.65, 1.2 * pixel, 0);
    }
}

static void
draw_range (const HvMapChart *chart, cairo_t *cr, double pixel)
{
  const HvUnit *unit = living_unit (chart, chart->selected);

  if (unit == NULL)
    return;

  const HvUnitStats *stats = hv_setup_stats (chart->setup, unit->side, unit->type);

  hv_map_trace_ring (cr, unit->at, (double) stats->range / HV_MILLI, 1);
  hv_map_set_colour (cr, 0xffffff, 0.16);
  cairo_fill_preserve (cr);
  hv_map_stroke (cr, HV_MAP_INK, 0.6, 4 * pixel, 0);
  hv_map_stroke (cr, 0xffffff, 1, 2.2 * pixel, 0);
  hv_map_trace_ring (cr, unit->at, (double) stats->min_range / HV_MILLI, 1);
  hv_map_stroke (cr, HV_MAP_INK, 0.7, 1.4 * pixel, 3 * pixel);
}

void
hv_map_chart_draw_battle (const HvMapChart *chart, cairo_t *cr, const HvChartTheme *theme)
{
  HvClock clock = hv_clock_at (hv_setup_params (chart->setup), chart->world->step);
  double pixel = 1 / chart->window.scale;
  g_autoptr (GArray) symbols = hv_map_list_symbols (chart);
  g_auto (HvOverlays) overlays = hv_map_find_overlays (chart);
  g_auto (HvCanvas) canvas = hv_canvas_begin (cr, theme);

  hv_map_enter (cr, hv_setup_map (chart->setup), &chart->window);
  hv_map_draw_bridges (chart, cr);
  hv_map_set_colour (cr, 0x1c2748, 0.32 * (HV_MILLI - clock.daylight) / HV_MILLI);
  cairo_paint (cr);
  hv_map_draw_overlays (chart, cr, &overlays);
  hv_map_draw_objective (chart, cr);
  for (int side = 0; side < HV_SIDE_COUNT; side++)
    if (chart->has_supply && hv_map_chart_is_privy_to (chart, side))
      draw_supply (chart, cr, side, pixel);
  draw_range (chart, cr, pixel);
  draw_fire (chart, cr, pixel);
  cairo_new_path (cr);
  cairo_restore (cr);

  hv_map_draw_forts (chart, &canvas, symbols);
  for (guint i = 0; i < overlays.signs->len; i++)
    hv_map_draw_sign (chart, cr, &g_array_index (overlays.signs, HvOverlaySign, i));
  hv_map_draw_units (chart, cr);
  hv_map_draw_tags (chart, cr, theme, symbols);
  hv_map_draw_names (chart, cr, theme, symbols);
}
