/* A battle as a shaded map, seen from above with north up, on any cairo surface. */
#pragma once

#include "chart/canvas.h"
#include "chart/map-overlays.h"

/* Which part of the map is shown, in a picture whose top left corner is at 0, 0. */
typedef struct
{
  double x, y;  /* the middle, in map units */
  double scale; /* the surface's units to a map unit */
  HvExtent size;
} HvMapWindow;

/* Borrows what it points to. */
typedef struct
{
  const HvSetup *setup;
  const HvWorld *world;
  HvMapWindow window;
  int viewer;       /* a side, or HV_NONE for the observer */
  int32_t selected; /* a slot, or HV_NONE */
  bool has_supply, has_places, has_markers, has_danger;
  unsigned overlays;    /* HvOverlayLayers */
  const HvPoint *place; /* that is selected, or NULL */
} HvMapChart;

HvMapWindow hv_map_window_fit (const HvMap *map, HvExtent size);
void hv_map_window_place (const HvMapWindow *window, HvPoint at, double *x, double *y);
HvPoint hv_map_window_locate (const HvMapWindow *window, double x, double y);

/* Draw the ground, and then the battle over it. The ground is the slower, and the same for every
 * moment. Neither paints beyond the map's edge, but for the scale bar. */
void hv_map_chart_draw_ground (const HvMap *map, const HvMapWindow *window, cairo_t *cr);
void hv_map_chart_draw_battle (const HvMapChart *chart, cairo_t *cr, const HvChartTheme *theme);

/* For a map without a battle. */
void hv_map_chart_draw_open_crossings (const HvMap *map, const HvMapWindow *window, cairo_t *cr);

/* The slot of the unit that is drawn at a point, or HV_NONE. */
int32_t hv_map_chart_pick (const HvMapChart *chart, double x, double y);
