/* Shared by the files that draw a map chart. */
#pragma once

#include <math.h>

#include "chart/map-chart.h"

#define HV_MAP_INK 0x262b33U
#define HV_MAP_PAPER 0xfbf8eeU
#define HV_MAP_WATER 0xa9d3dcU
#define HV_MAP_SHORE 0x5f9dadU

/* Half the width of a unit's symbol. */
#define HV_SYMBOL_REACH 9.0

static inline double
hv_map_units (int64_t length)
{
  return (double) length / HV_MAP_UNIT;
}

static inline double
hv_map_radians (int32_t angle)
{
  return 2 * G_PI * angle / HV_FULL_TURN;
}

static inline void
hv_map_set_colour (cairo_t *cr, uint32_t colour, double opacity)
{
  cairo_set_source_rgba (cr, (colour >> 16 & 255) / 255.0, (colour >> 8 & 255) / 255.0,
                         (colour & 255) / 255.0, opacity);
}

static inline void
hv_map_line_to (cairo_t *cr, HvPoint at)
{
  cairo_line_to (cr, hv_map_units (at.x), hv_map_units (at.y));
}

static inline void
hv_map_trace_segment (cairo_t *cr, HvPoint from, HvPoint to)
{
  cairo_new_sub_path (cr);
  hv_map_line_to (cr, from);
  hv_map_line_to (cr, to);
}

/* A new path, for `share` of a turn clockwise from north. */
static inline void
hv_map_trace_ring (cairo_t *cr, HvPoint centre, double radius, double share)
{
  cairo_new_path (cr);
  cairo_arc_negative (cr, hv_map_units (centre.x), hv_map_units (centre.y), radius, G_PI / 2,
                      G_PI / 2 - 2 * G_PI * share);
}

/* Symbols grow a little as the map does. */
static inline double
hv_map_symbol_scale (const HvMapWindow *window)
{
  return CLAMP (0.55 + 0.15 * window->scale, 0.7, 1.25);
}

static inline bool
hv_map_chart_is_privy_to (const HvMapChart *chart, int side)
{
  return hv_viewer_knows (chart->viewer, side);
}

/* Saves the context, and sets it to map units, clipped to the map. End with cairo_restore (). */
void hv_map_enter (cairo_t *cr, const HvMap *map, const HvMapWindow *window);

/* Strokes the current path and keeps it. `dash` is 0 for a solid line. */
void hv_map_stroke (cairo_t *cr, uint32_t colour, double opacity, double width, double dash);

/* A cell's corners run anticlockwise from its south-west one. */
#define HV_CELL_CORNERS 4

static inline int
hv_corner_east (int corner)
{
  return corner == 1 || corner == 2;
}

static inline int
hv_corner_north (int corner)
{
  return corner >= 2;
}

/* Marching squares: joins, in pairs, the places where a level crosses the edges of a cell that has
 * those values at its corners. */
void hv_map_trace_level (cairo_t *cr, int column, int row, const double values[HV_CELL_CORNERS],
                         double level);

/* These three draw in map units. */
void hv_map_draw_relief (cairo_t *cr, const HvMap *map, const HvMapWindow *window);
void hv_map_draw_bridges (const HvMapChart *chart, cairo_t *cr);
void hv_map_draw_objective (const HvMapChart *chart, cairo_t *cr);

/* The unit in a slot, or NULL if the viewer does not see it. All that shows a unit starts here. */
const HvUnit *hv_map_chart_unit (const HvMapChart *chart, int32_t slot);

/* About the origin, in the surface's units. */
void hv_map_draw_symbol (cairo_t *cr, int side, HvUnitType type, bool is_selected);

void hv_map_draw_units (const HvMapChart *chart, cairo_t *cr);

/* The optional rules. Overlays are drawn in map units, and the rest in the surface's. Forts and
 * tags add their places to `taken`, which tags keep off. */
HvOverlays hv_map_find_overlays (const HvMapChart *chart);
void hv_map_draw_overlays (const HvMapChart *chart, cairo_t *cr, const HvOverlays *overlays);
void hv_map_draw_forts (const HvMapChart *chart, HvCanvas *canvas, GArray *taken);
void hv_map_draw_sign (const HvMapChart *chart, cairo_t *cr, const HvOverlaySign *sign);
void hv_map_draw_tags (const HvMapChart *chart, cairo_t *cr, const HvChartTheme *theme,
                       GArray *taken);

/* An HvRect for each unit's symbol. The names keep off each in `taken`, and add their own. */
GArray *hv_map_list_symbols (const HvMapChart *chart);
void hv_map_draw_names (const HvMapChart *chart, cairo_t *cr, const HvChartTheme *theme,
                        GArray *taken);

/* The same without a battle. The names keep off each HvRect in `taken`. */
void hv_map_draw_place_names (const HvMap *map, const HvMapWindow *window, HvCanvas *canvas,
                              GArray *taken);

void hv_map_draw_scale_bar (const HvMapWindow *window, HvCanvas *canvas, GArray *taken);

/* Whether a place is in view, on the map, and off each HvRect in `taken`. */
bool hv_map_has_room (const HvMapSpec *spec, const HvMapWindow *window, const GArray *taken,
                      HvRect place);

/* The text that was last measured, from its top left corner; and the same with a halo. */
void hv_map_write (HvCanvas *canvas, double x, double y, uint32_t colour);
void hv_map_letter (HvCanvas *canvas, HvRect place, uint32_t colour, uint32_t halo);

/* On a patch about the point, which like a symbol has one size. Returns the patch. */
HvRect hv_map_draw_number (HvCanvas *canvas, double x, double y, int number, uint32_t colour);

/* For data to be drawn over: the ground in a few of the theme's greys. */
void hv_map_draw_quiet_ground (const HvMap *map, const HvMapWindow *window, HvCanvas *canvas);

/* The names keep off each HvRect in `taken`, and add their own. */
void hv_map_draw_quiet_names (const HvMap *map, const HvMapWindow *window, HvCanvas *canvas,
                              GArray *taken);

/* The height of the map at a width, and the largest place for it in the middle of `bounds`. */
double hv_map_measure (const HvMap *map, const HvCanvas *canvas, double width);
HvRect hv_map_place (const HvMap *map, HvRect bounds);

/* A whole map within a chart. Symbols have one size, so a small map is drawn larger and shrunk. */
typedef struct
{
  HvRect place;
  double zoom;
  HvMapWindow window;
} HvMapLayout;

HvMapLayout hv_map_lay_out (const HvMap *map, HvRect bounds);

/* Saves the context, and sets it to the window's units. End with cairo_restore (). */
void hv_map_layout_enter (const HvMapLayout *layout, cairo_t *cr);
