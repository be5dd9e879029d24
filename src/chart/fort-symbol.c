#include "chart/fort-symbol.h"

#include "chart/map-private.h"
#include "chart/palette.h"

#define DORMANT_COLOUR 0x6b7280U
#define LEAST_RADIUS 15.0
#define THINNEST_WALL 2.6
#define WALL_PER_LEVEL 0.3

double
hv_fort_symbol_radius (const HvMapWindow *window)
{
  return fmax (hv_map_units (HV_FORT_RADIUS) * window->scale, LEAST_RADIUS);
}

static void
draw_ring (cairo_t *cr, double radius, uint32_t colour, bool is_dormant)
{
  cairo_arc (cr, 0, 0, radius, 0, 2 * G_PI);
  hv_map_set_colour (cr, colour, is_dormant ? 0.06 : 0.2);
  cairo_fill_preserve (cr);
  hv_map_stroke (cr, colour, 0.85, 1, is_dormant ? 2.5 : 0);
  cairo_new_path (cr);
}

/* The face is toward x. */
static void
draw_wall (cairo_t *cr, double radius, int32_t level, uint32_t colour, bool is_dormant)
{
  const double half = (THINNEST_WALL + WALL_PER_LEVEL * level) / 2;
  const double arc = hv_map_radians (HV_FORT_ARC);

  cairo_arc (cr, 0, 0, radius + half, -arc, arc);
  cairo_arc_negative (cr, 0, 0, radius - half, arc, -arc);
  cairo_close_path (cr);
  hv_map_set_colour (cr, is_dormant ? HV_MAP_PAPER : colour, is_dormant ? 0.7 : 1);
  cairo_fill_preserve (cr);
  hv_map_stroke (cr, is_dormant ? colour : HV_MAP_INK, 0.9, 1, 0);
  cairo_new_path (cr);
}

HvRect
hv_fort_symbol_draw (HvCanvas *canvas, const HvMapWindow *window, int side, const HvFortSpec *fort,
                     bool is_dormant)
{
  const double radius = hv_fort_symbol_radius (window);
  const double facing = -hv_map_radians (fort->facing);
  const uint32_t colour = is_dormant ? DORMANT_COLOUR : hv_side_colour (side);
  cairo_t *cr = canvas->cr;
  double x, y;

  hv_map_window_place (window, fort->at, &x, &y);
  cairo_save (cr);
  cairo_new_path (cr);
  cairo_translate (cr, x, y);
  cairo_rotate (cr, facing);
  draw_ring (cr, radius, colour, is_dormant);
  draw_wall (cr, radius, fort->level, colour, is_dormant);
  cairo_restore (cr);
  return hv_map_draw_number (canvas, x + (radius + 2) * cos (facing),
                             y + (radius + 2) * sin (facing), fort->level, colour);
}
