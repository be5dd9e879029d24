/* The borders and names of a map's regions, on a flat map. */
#pragma once

#include "chart/map-chart.h"
#include "mapping/region-borders.h"

#define HV_REGION_COLOUR 0x8c2f5aU

/* `borders` is what hv_region_borders_find () gave. */
void hv_region_borders_draw (cairo_t *cr, const HvMapWindow *window, const GArray *borders);

/* Each name goes by its region's centre, if there is room. The names keep off each HvRect in
 * `taken`, and add their own. */
void hv_region_names_draw (HvCanvas *canvas, const HvMapWindow *window, const HvMapSpec *spec,
                           const HvMapRegions *regions, GArray *taken);
