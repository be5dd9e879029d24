/* Crossings in their states. Each state has a shape of its own, besides any colour. */
#include "chart/map-private.h"
#include "chart/palette.h"

#define SOUND_DECK 0xe3dfd4
#define STUMP 0.2 /* the share of a fallen span that stands at each end */

/* A span lies along x from 0, and is centred on y. */
typedef struct
{
  double length, half_width, pixel;
} Span;

static void
draw_deck (cairo_t *cr, Span span, double from, double to, uint32_t colour)
{
  cairo_rectangle (cr, from * span.length, -span.half_width, (to - from) * span.length,
                   2 * span.half_width);
  hv_map_set_colour (cr, colour, 1);
  cairo_fill (cr);
  for (int edge = -1; edge <= 1; edge += 2)
    {
      cairo_move_to (cr, from * span.length, edge * span.half_width);
      cairo_line_to (cr, to * span.length, edge * span.half_width);
    }
  hv_map_stroke (cr, HV_MAP_INK, 0.9, 1.8 * span.pixel, 0);
  cairo_new_path (cr);
}

static void
draw_planks (cairo_t *cr, Span span, double share)
{
  span.half_width *= 0.7;
  draw_deck (cr, span, 0, share, 0xcdb48a);
  cairo_move_to (cr, 0, 0);
  cairo_line_to (cr, share * span.length, 0);
  hv_map_stroke (cr, 0x6d5636, 0.45, 2 * span.half_width, 1);
  cairo_new_path (cr);
}

static void
draw_crack (cairo_t *cr, Span span)
{
  for (int i = -2; i <= 2; i++)
    cairo_line_to (cr, span.length * (0.5 + (i % 2 == 0 ? 0.06 : -0.06)), i * span.half_width / 2);
  hv_map_stroke (cr, HV_MAP_INK, 0.8, 3.5 * span.pixel, 0);
  hv_map_stroke (cr, HV_LOW_COLOUR, 1, 1.8 * span.pixel, 0);
  cairo_new_path (cr);
}

static void
draw_cross (cairo_t *cr, Span span)
{
  double reach = fmax (2.5, 4 * span.pixel);

  for (int slope = -1; slope <= 1; slope += 2)
    {
      cairo_move_to (cr, span.length / 2 - reach, -slope * reach);
      cairo_line_to (cr, span.length / 2 + reach, slope * reach);
    }
  hv_map_stroke (cr, 0xffffff, 0.9, 5 * span.pixel, 0);
  hv_map_stroke (cr, HV_CRITICAL_COLOUR, 1, 2.6 * span.pixel, 0);
  cairo_new_path (cr);
}

static void
draw_bridge (const HvMapChart *chart, cairo_t *cr, Span span, int32_t crossing)
{
  HvCrossingReport report =
      hv_crossing_report (chart->setup, chart->world, crossing, chart->viewer);

  if (report.is_open && !chart->world->crossings[crossing].is_temporary)
    draw_deck (cr, span, 0, 1, SOUND_DECK);
  else
    {
      draw_deck (cr, span, 0, STUMP, 0xb5b0a6);
      draw_deck (cr, span, 1 - STUMP, 1, 0xb5b0a6);
    }
  if (report.is_open && chart->world->crossings[crossing].is_temporary)
    draw_planks (cr, span, 1);
  if (report.is_open && report.is_damaged)
    draw_crack (cr, span);
  if (report.is_open)
    return;

  if (report.work != HV_WORK_NONE)
    {
      /* Each side builds from its own bank. */
      if (report.work_side == HV_DEFENDER)
        {
          cairo_translate (cr, span.length, 0);
          cairo_scale (cr, -1, 1);
        }
      draw_planks (cr, span, report.progress_pct / (100.0 * HV_MILLI));
    }
  draw_cross (cr, span);
}

static void
draw_open_ford (cairo_t *cr, Span span)
{
  cairo_move_to (cr, 0, 0);
  cairo_line_to (cr, span.length, 0);
  hv_map_stroke (cr, 0x8a6f45, 0.8, 1.4 * span.pixel, 3 * span.pixel);
  cairo_new_path (cr);
}

static void
draw_ford (const HvMapChart *chart, cairo_t *cr, Span span, int32_t crossing)
{
  if (hv_crossing_report (chart->setup, chart->world, crossing, chart->viewer).is_open)
    draw_open_ford (cr, span);
  else
    draw_cross (cr, span);
}

/* Saves the context, and sets it along the span. */
static Span
enter_span (cairo_t *cr, const HvMap *map, const HvMapWindow *window, int32_t crossing)
{
  const HvPoint *ends = map->crossings[crossing].ends;
  double east = hv_map_units (ends[1].x - ends[0].x);
  double north = hv_map_units (ends[1].y - ends[0].y);

  cairo_save (cr);
  cairo_translate (cr, hv_map_units (ends[0].x), hv_map_units (ends[0].y));
  cairo_rotate (cr, atan2 (north, east));
  return (Span){ hypot (east, north), hv_map_units (map->spec.crossings[crossing].width) / 2,
                 1 / window->scale };
}

void
hv_map_draw_bridges (const HvMapChart *chart, cairo_t *cr)
{
  const HvMap *map = hv_setup_map (chart->setup);

  for (int32_t i = 0; i < map->spec.crossing_count; i++)
    {
      Span span = enter_span (cr, map, &chart->window, i);

      (map->crossings[i].is_bridge ? draw_bridge : draw_ford) (chart, cr, span, i);
      cairo_restore (cr);
    }
}

void
hv_map_chart_draw_open_crossings (const HvMap *map, const HvMapWindow *window, cairo_t *cr)
{
  hv_map_enter (cr, map, window);
  for (int32_t i = 0; i < map->spec.crossing_count; i++)
    {
      Span span = enter_span (cr, map, window, i);

      if (map->crossings[i].is_bridge)
        draw_deck (cr, span, 0, 1, SOUND_DECK);
      else
        draw_open_ford (cr, span);
      cairo_restore (cr);
    }
  cairo_restore (cr);
}
