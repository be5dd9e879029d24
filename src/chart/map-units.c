/* Units as map symbols: hue is the side, and the figure within is the role. */
#include "chart/map-private.h"
#include "chart/palette.h"

#define TRUCK_SCALE 0.72
#define SIGN_SCALE 1.3
#define EARTH_COLOUR 0x7a5c36U

/* A figure is lines, each a list of x and y that ends with NEXT; the last ends with DONE. */
#define NEXT 100
#define DONE 101
#define FIGURE(...)                                                                                \
  (const int8_t[]) { __VA_ARGS__, DONE }
#define TRACKS -3, -3, 3, -3, 5, -2, 6, 0, 5, 2, 3, 3, -3, 3, -5, 2, -6, 0, -5, -2, -3, -3

/* clang-format off */
static const int8_t *const figures[HV_UNIT_TYPE_COUNT] = {
  [HV_INFANTRY] = FIGURE (-7,-5, 7,5, NEXT, -7,5, 7,-5),
  [HV_TANK] = FIGURE (TRACKS),
  [HV_IFV] = FIGURE (TRACKS, NEXT, -7,5, 7,-5),
  [HV_ARTILLERY] = FIGURE (-1,-2, 1,-2, 2,-1, 2,1, 1,2, -1,2, -2,1, -2,-1, -1,-2, 1,1, -1,1, 1,-1),
  [HV_BUNKER] = FIGURE (-6,3, -3,3, -3,-3, 3,-3, 3,3, 6,3),
  [HV_DRONE] = FIGURE (-5,-2, 0,3, 5,-2),
  [HV_AIRCRAFT] = FIGURE (0,-5, 0,5, NEXT, -6,2, 0,-2, 6,2, NEXT, -2,5, 2,5),
  [HV_LAUNCHER] = FIGURE (0,4, 0,-4, NEXT, -3,-1, 0,-4, 3,-1),
  [HV_ANTI_AIR] = FIGURE (-6,4, -5,0, -2,-2, 2,-2, 5,0, 6,4),
  [HV_TRUCK] = FIGURE (-7,2, 7,2),
  [HV_CONVOY_TRUCK] = FIGURE (-7,2, 7,2, NEXT, -7,-2, 7,-2),
  [HV_RAILHEAD] = FIGURE (-6,0, 6,0, NEXT, -4,-3, -4,3, NEXT, 0,-3, 0,3, NEXT, 4,-3, 4,3),
  [HV_DEPOT] = FIGURE (-5,4, -5,-1, 0,-5, 5,-1, 5,4, -5,4),
  [HV_FORWARD_POINT] = FIGURE (-5,4, 0,-4, 5,4, -5,4),
  [HV_HEADQUARTERS] = FIGURE (-3,5, -3,-5, 5,-2, -3,1),
  [HV_ENGINEER] = FIGURE (-5,3, -5,-2, 5,-2, 5,3, NEXT, 0,-2, 0,3),
};
static const int8_t *const wreck = FIGURE (-3,-3, 3,3, NEXT, -3,3, 3,-3);
static const int8_t *const under_fire = FIGURE (0,-2, 0,0, NEXT, 0,2, 0,2);
static const int8_t *const pinned = FIGURE (-2,0, 2,0);
static const int8_t *const cut_off = FIGURE (-1,-1, 1,1, NEXT, -1,1, 1,-1);
static const int8_t *const tired = FIGURE (-2,-2, 2,-2, -2,2, 2,2);
static const int8_t *const out_of_command = FIGURE (1,-3, -1,0, 1,0, -1,3);
static const int8_t *const congested = FIGURE (-1,-2, -1,2, NEXT, 1,-2, 1,2);
/* clang-format on */

static void
draw_figure (cairo_t *cr, const int8_t *figure, uint32_t colour, double width)
{
  while (*figure != DONE)
    if (*figure == NEXT)
      {
        cairo_new_sub_path (cr);
        figure++;
      }
    else
      {
        cairo_line_to (cr, figure[0], figure[1]);
        figure += 2;
      }
  hv_map_stroke (cr, colour, 1, width, 0);
  cairo_new_path (cr);
}

static void
fill_edged (cairo_t *cr, uint32_t colour)
{
  hv_map_stroke (cr, HV_MAP_INK, 0.85, 2, 0);
  hv_map_set_colour (cr, colour, 1);
  cairo_fill (cr);
}

void
hv_map_draw_symbol (cairo_t *cr, int side, HvUnitType type, bool is_selected)
{
  if (hv_type_is (type, HV_TRAIT_AIR))
    cairo_arc (cr, 0, 0, 7.5, 0, 2 * G_PI);
  else if (hv_type_is (type, HV_TRAIT_STRUCTURE))
    cairo_rectangle (cr, -8, -8, 16, 16);
  else
    cairo_rectangle (cr, -8, -6, 16, 12);
  if (is_selected)
    hv_map_stroke (cr, 0xffffff, 1, 8, 0);
  fill_edged (cr, hv_side_colour (side));
  draw_figure (cr, figures[type], 0xffffff, 1.4);
}

static void
draw_health (cairo_t *cr, int32_t health_pct)
{
  cairo_rectangle (cr, -9, 8, 18, 4);
  hv_map_set_colour (cr, HV_MAP_INK, 0.85);
  cairo_fill (cr);
  cairo_rectangle (cr, -8, 9, fmax (16 * health_pct / (100.0 * HV_MILLI), 1), 2);
  hv_map_set_colour (cr, hv_level_colour (hv_bar_level (health_pct)), 1);
  cairo_fill (cr);
}

static void
draw_warning (cairo_t *cr, double x, double y, int corners, uint32_t colour, const int8_t *figure)
{
  cairo_save (cr);
  cairo_translate (cr, x, y);
  for (int i = 0; i < corners; i++)
    cairo_line_to (cr, (3.5 + 9.0 / corners) * sin (2 * G_PI * i / corners),
                   -(3.5 + 9.0 / corners) * cos (2 * G_PI * i / corners));
  cairo_close_path (cr);
  fill_edged (cr, colour);
  draw_figure (cr, figure, colour == HV_LOW_COLOUR ? HV_MAP_INK : 0xffffff, 1.4);
  cairo_restore (cr);
}

static void
draw_warnings (cairo_t *cr, const HvUnitReport *report)
{
  if (report->is_pinned || report->is_reorganizing)
    draw_warning (cr, 9, -8, 8, HV_CRITICAL_COLOUR, pinned);
  else if (report->is_under_fire)
    draw_warning (cr, 9, -8, 3, HV_LOW_COLOUR, under_fire);
  if (report->supply == HV_SUPPLY_CUT)
    draw_warning (cr, -9, -8, 4, HV_LOW_COLOUR, cut_off);
}

static void
draw_hindrances (cairo_t *cr, HvUnitMarks marks)
{
  if (marks.is_out_of_command)
    draw_warning (cr, -11, 4, 6, HV_HINDRANCE_COLOUR, out_of_command);
  if (marks.is_tired)
    draw_warning (cr, 11, 4, 6, HV_HINDRANCE_COLOUR, tired);
}

/* An arc of earth on the side that it faces, which lengthens as it digs. */
static void
draw_scrape (cairo_t *cr, const HvUnit *unit, double dug_in)
{
  const double facing = -hv_map_radians (unit->heading), spread = G_PI * (0.1 + 0.35 * dug_in);

  cairo_arc (cr, 0, 0, 13, facing - spread, facing + spread);
  hv_map_stroke (cr, EARTH_COLOUR, 0.9, 2.6, 0);
  cairo_new_path (cr);
}

/* Its symbol, faded and in a broken ring. */
static void
draw_memory (cairo_t *cr, const HvOverlaySign *sign)
{
  cairo_rectangle (cr, -14, -14, 28, 28);
  cairo_clip (cr);
  cairo_push_group (cr);
  cairo_arc (cr, 0, 0, 11, 0, 2 * G_PI);
  hv_map_stroke (cr, HV_MAP_INK, 1, 1, 3);
  cairo_new_path (cr);
  cairo_scale (cr, TRUCK_SCALE, TRUCK_SCALE);
  hv_map_draw_symbol (cr, (int) sign->side, sign->type, false);
  cairo_pop_group_to_source (cr);
  cairo_paint_with_alpha (cr, sign->opacity);
}

void
hv_map_draw_sign (const HvMapChart *chart, cairo_t *cr, const HvOverlaySign *sign)
{
  double x, y;

  hv_map_window_place (&chart->window, sign->at, &x, &y);
  cairo_save (cr);
  cairo_new_path (cr);
  cairo_translate (cr, x, y);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  if (sign->kind != HV_SIGN_MEMORY)
    cairo_scale (cr, SIGN_SCALE, SIGN_SCALE);
  if (sign->kind == HV_SIGN_MEMORY)
    draw_memory (cr, sign);
  else if (sign->kind == HV_SIGN_SEVERED)
    draw_warning (cr, 0, 0, 16, HV_CRITICAL_COLOUR, pinned);
  else if (sign->kind == HV_SIGN_CONGESTED)
    draw_warning (cr, 0, 0, 16, HV_LOW_COLOUR, congested);
  else
    draw_warning (cr, 0, 0, 4, HV_LOW_COLOUR, cut_off);
  cairo_restore (cr);
}

/* Without markers, a unit is an arrowhead of its own size that points its way. */
static void
draw_hull (const HvMapChart *chart, cairo_t *cr, const HvUnit *unit)
{
  const HvUnitStats *stats = hv_setup_stats (chart->setup, unit->side, unit->type);
  double radius = fmax (chart->window.scale * stats->radius / HV_MILLI, 3);

  cairo_save (cr);
  cairo_rotate (cr, -hv_map_radians (unit->heading));
  cairo_arc (cr, 0, 0, radius * 0.8, G_PI / 3, -G_PI / 3);
  if (!hv_type_is (unit->type, HV_TRAIT_STRUCTURE))
    cairo_line_to (cr, radius * 1.4, 0);
  cairo_close_path (cr);
  fill_edged (cr, hv_side_colour (unit->side));
  cairo_restore (cr);
}

static void
draw_living (const HvMapChart *chart, cairo_t *cr, int32_t slot)
{
  const HvUnit *unit = &chart->world->units[slot];
  HvUnitReport report = hv_unit_report (chart->setup, chart->world, slot);
  HvUnitMarks marks = hv_unit_marks (chart->setup, chart->world, slot, chart->viewer);
  double size = hv_map_symbol_scale (&chart->window);

  if (!chart->has_markers)
    draw_hull (chart, cr, unit);
  if (hv_type_is (unit->type, HV_TRAIT_CARGO))
    size *= TRUCK_SCALE;
  cairo_scale (cr, size, size);
  if (marks.dug_in > 0)
    draw_scrape (cr, unit, marks.dug_in);
  if (chart->has_markers)
    hv_map_draw_symbol (cr, unit->side, unit->type, slot == chart->selected);
  if (chart->has_markers && report.health_pct < 100 * HV_MILLI)
    draw_health (cr, report.health_pct);
  if (chart->has_danger && hv_map_chart_is_privy_to (chart, unit->side))
    draw_warnings (cr, &report);
  if (chart->has_danger)
    draw_hindrances (cr, marks);
}

/* Later ranks are drawn over earlier ones. */
static int
rank_of (const HvMapChart *chart, const HvUnit *unit, int32_t slot)
{
  if (unit->life != HV_ALIVE)
    return 0;
  if (slot == chart->selected)
    return 4;
  return hv_type_is (unit->type, HV_TRAIT_AIR) ? 3 : 1 + hv_type_is (unit->type, HV_TRAIT_COMBAT);
}

void
hv_map_draw_units (const HvMapChart *chart, cairo_t *cr)
{
  for (int rank = 0; rank <= 4; rank++)
    for (int32_t slot = 0; slot < chart->world->unit_count; slot++)
      {
        const HvUnit *unit = &chart->world->units[slot];
        double x, y;

        if (rank_of (chart, unit, slot) != rank || hv_map_chart_unit (chart, slot) == NULL)
          continue;
        hv_map_window_place (&chart->window, unit->at, &x, &y);
        cairo_save (cr);
        cairo_translate (cr, x, y);
        cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
        cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
        if (unit->life == HV_ALIVE)
          draw_living (chart, cr, slot);
        else
          {
            draw_figure (cr, wreck, HV_MAP_INK, 3.6);
            draw_figure (cr, wreck, hv_side_colour (unit->side), 1.1);
          }
        cairo_restore (cr);
      }
}
