/* What no battle changes: fields, river, fords, roads, woods and buildings. */
#include "chart/map-private.h"

#define CROWN_RADIUS 3.1
#define SMALLEST_CROWN 2.0 /* in the surface's units; below it, a wood is only a tint */

void
hv_map_enter (cairo_t *cr, const HvMap *map, const HvMapWindow *window)
{
  cairo_save (cr);
  cairo_translate (cr, window->size.width / 2, window->size.height / 2);
  cairo_scale (cr, window->scale, -window->scale);
  cairo_translate (cr, -window->x, -window->y);
  cairo_rectangle (cr, 0, 0, map->spec.width, map->spec.height);
  cairo_clip (cr);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
}

void
hv_map_stroke (cairo_t *cr, uint32_t colour, double opacity, double width, double dash)
{
  hv_map_set_colour (cr, colour, opacity);
  cairo_set_line_width (cr, width);
  cairo_set_dash (cr, &dash, dash > 0 ? 1 : 0, 0);
  cairo_stroke_preserve (cr);
}

/* The whole box if `share` is 1, and one side of its ridge if it is 0.5. */
static void
trace_box (cairo_t *cr, const HvBox *box, double share, double shift)
{
  double length = hv_map_units (box->length), width = hv_map_units (box->width);

  cairo_save (cr);
  cairo_translate (cr, hv_map_units (box->centre.x) + shift, hv_map_units (box->centre.y) - shift);
  cairo_rotate (cr, hv_map_radians (box->angle));
  cairo_rectangle (cr, -length / 2, -width / 2, length, width * share);
  cairo_restore (cr);
}

static void
draw_fields (cairo_t *cr, const HvMapSpec *spec, double pixel)
{
  static const uint32_t crops[] = { 0xf2df9a, 0xb9cf8a, 0xdcc39a };

  for (int i = 0; i < spec->field_count; i++)
    {
      trace_box (cr, &spec->fields[i], 1, 0);
      hv_map_stroke (cr, 0x7f8a55, 0.35, pixel, 0);
      hv_map_set_colour (cr, crops[i % HV_COUNT_OF (crops)], 0.5);
      cairo_fill (cr);
    }
}

static void
trace_river (cairo_t *cr, const HvMap *map)
{
  double half = hv_map_units (map->spec.river_width) / 2;

  for (int x = -(int) half; x < map->spec.width + half + 2; x += 2)
    cairo_line_to (cr, x + 0.5, hv_map_units (map->river_y[hv_clamp (x, 0, map->spec.width - 1)]));
}

static void
draw_river (cairo_t *cr, const HvMap *map, double pixel)
{
  const HvMapSpec *spec = &map->spec;
  double half = hv_map_units (spec->river_width) / 2;

  cairo_push_group (cr);
  trace_river (cr, map);
  hv_map_stroke (cr, HV_MAP_SHORE, 1, 2 * half + 2 * pixel, 0);
  hv_map_stroke (cr, HV_MAP_WATER, 1, 2 * half, 0);
  hv_map_stroke (cr, HV_MAP_SHORE, 0.13, half * 1.2, 0);
  cairo_new_path (cr);

  /* The fords are masked by the water, since a PDF would make an image of any rarer operator. */
  cairo_pattern_t *water = cairo_pop_group (cr);

  cairo_set_source (cr, water);
  cairo_paint (cr);
  cairo_push_group (cr);
  for (int i = 0; i < spec->crossing_count; i++)
    if (!map->crossings[i].is_bridge)
      {
        hv_map_line_to (cr, map->crossings[i].gates[HV_SOUTH_BANK]);
        hv_map_line_to (cr, map->crossings[i].gates[HV_NORTH_BANK]);
        hv_map_stroke (cr, 0xe6e6c8, 0.85, hv_map_units (spec->crossings[i].width), 0);
        cairo_new_path (cr);
      }
  cairo_pop_group_to_source (cr);
  cairo_mask (cr, water);
  cairo_pattern_destroy (water);
}

static void
trace_ways (cairo_t *cr, const HvMap *map, bool is_track)
{
  const HvMapSpec *spec = &map->spec;

  for (const HvRoad *road = spec->roads; road < spec->roads + spec->road_count; road++)
    if ((road->is_track != 0) == is_track)
      hv_map_trace_segment (cr, spec->nodes[road->from].at, spec->nodes[road->to].at);
  for (const HvCrossingSite *site = map->crossings; site < map->crossings + spec->crossing_count;
       site++)
    for (int bank = 0; bank < 2 && site->is_bridge != is_track; bank++)
      hv_map_trace_segment (cr, site->gates[bank], site->ends[bank]);
}

static void
draw_ways (cairo_t *cr, const HvMap *map, double pixel)
{
  double width = 0.6 * hv_map_units (HV_ROAD_WIDTH);

  trace_ways (cr, map, true);
  hv_map_stroke (cr, 0x8a6f45, 0.8, 1.4 * pixel, 4 * pixel);
  cairo_new_path (cr);

  for (int side = 0; side < HV_SIDE_COUNT; side++)
    {
      const HvPath *railway = &map->spec.sides[side].railway;

      for (int i = 0; i < railway->count; i++)
        hv_map_line_to (cr, railway->points[i]);
      hv_map_stroke (cr, 0x55524c, 1, 3.4 * pixel, 0);
      hv_map_stroke (cr, HV_MAP_PAPER, 1, 1.8 * pixel, 7 * pixel);
      cairo_new_path (cr);
    }

  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  trace_ways (cr, map, false);
  hv_map_stroke (cr, 0xa39674, 1, width + 1.6 * pixel, 0);
  hv_map_stroke (cr, HV_MAP_PAPER, 1, width, 0);
  cairo_new_path (cr);
}

static void
draw_crowns (cairo_t *cr, const HvMap *map)
{
  static const uint32_t greens[] = { 0x8fb57c, 0x9cbe83, 0x84ab78 };
  double left, bottom, right, top;

  cairo_clip_extents (cr, &left, &bottom, &right, &top);
  for (int32_t i = map->trunk_count - 1; i >= 0; i--)
    {
      double x = hv_map_units (map->trunks[i].x), y = hv_map_units (map->trunks[i].y);
      double margin = 2 * CROWN_RADIUS;

      if (x < left - margin || x > right + margin || y < bottom - margin || y > top + margin)
        continue;
      hv_map_set_colour (cr, 0x3f6142, 0.35);
      cairo_arc (cr, x + 0.6, y - 0.6, CROWN_RADIUS, 0, 2 * G_PI);
      cairo_fill (cr);
      hv_map_set_colour (cr, greens[(uint32_t) map->trunks[i].x % G_N_ELEMENTS (greens)], 1);
      cairo_arc (cr, x, y, CROWN_RADIUS, 0, 2 * G_PI);
      cairo_fill (cr);
    }
}

static void
trace_woods (cairo_t *cr, const HvMapSpec *spec)
{
  for (const HvCircle *wood = spec->woods; wood < spec->woods + spec->wood_count; wood++)
    {
      cairo_new_sub_path (cr);
      cairo_arc (cr, hv_map_units (wood->centre.x), hv_map_units (wood->centre.y),
                 hv_map_units (wood->radius), 0, 2 * G_PI);
    }
}

static void
draw_buildings (cairo_t *cr, const HvMapSpec *spec)
{
  for (int i = 0; i < spec->building_count; i++)
    {
      const HvBuilding *building = &spec->buildings[i];

      trace_box (cr, &building->box, 1, 0.8);
      hv_map_set_colour (cr, HV_MAP_INK, 0.25);
      cairo_fill (cr);
      trace_box (cr, &building->box, 1, 0);
      hv_map_set_colour (cr, building->kind == HV_BUILDING_HOUSE ? 0x9c8a7e : 0x83838a, 1);
      cairo_fill (cr);
      trace_box (cr, &building->box, 0.5, 0);
      hv_map_set_colour (cr, HV_MAP_INK, 0.22);
      cairo_fill (cr);
    }
}

void
hv_map_chart_draw_ground (const HvMap *map, const HvMapWindow *window, cairo_t *cr)
{
  double pixel = 1 / window->scale;

  hv_map_enter (cr, map, window);
  hv_map_draw_relief (cr, map, window);
  draw_fields (cr, &map->spec, pixel);
  trace_woods (cr, &map->spec);
  hv_map_set_colour (cr, 0x7fa86e, 0.45);
  cairo_fill (cr);
  draw_ways (cr, map, pixel);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_BUTT);
  draw_river (cr, map, pixel);
  if (CROWN_RADIUS * window->scale >= SMALLEST_CROWN)
    draw_crowns (cr, map);
  draw_buildings (cr, &map->spec);

  cairo_rectangle (cr, 0, 0, map->spec.width, map->spec.height);
  hv_map_stroke (cr, HV_MAP_INK, 0.45, 2 * pixel, 0);
  cairo_new_path (cr);
  cairo_restore (cr);
}

static HvChartColour
grey (const HvCanvas *canvas, double depth)
{
  return hv_chart_colour_mix (canvas->theme->paper, canvas->theme->ink, depth);
}

void
hv_map_draw_quiet_ground (const HvMap *map, const HvMapWindow *window, HvCanvas *canvas)
{
  const HvMapSpec *spec = &map->spec;
  cairo_t *cr = canvas->cr;
  double pixel = 1 / window->scale;

  hv_map_enter (cr, map, window);
  hv_canvas_fill (canvas, (HvRect){ 0, 0, spec->width, spec->height }, grey (canvas, 0.015));
  trace_woods (cr, spec);
  hv_canvas_set_colour (canvas, grey (canvas, 0.055));
  cairo_fill (cr);
  trace_river (cr, map);
  hv_canvas_outline (canvas, grey (canvas, 0.14), hv_map_units (spec->river_width));
  trace_ways (cr, map, false);
  for (int i = 0; i < spec->crossing_count; i++)
    hv_map_trace_segment (cr, map->crossings[i].ends[0], map->crossings[i].ends[1]);
  hv_canvas_outline (canvas, grey (canvas, 0.28), 1.2 * pixel);
  trace_ways (cr, map, true);
  hv_canvas_outline (canvas, grey (canvas, 0.2), 0.6 * pixel);
  for (int i = 0; i < spec->building_count; i++)
    trace_box (cr, &spec->buildings[i].box, 1, 0);
  hv_canvas_set_colour (canvas, grey (canvas, 0.2));
  cairo_fill (cr);
  cairo_arc (cr, hv_map_units (spec->objective.centre.x), hv_map_units (spec->objective.centre.y),
             hv_map_units (spec->objective.radius), 0, 2 * G_PI);
  hv_canvas_outline (canvas, grey (canvas, 0.4), pixel);
  cairo_rectangle (cr, 0, 0, spec->width, spec->height);
  hv_canvas_outline (canvas, grey (canvas, 0.25), 2 * pixel);
  cairo_restore (cr);
}
