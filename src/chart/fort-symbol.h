/* A fort on a flat map: a ring for the ground that it protects, a wall along its face, and its
 * level on the wall. The middle is left clear for whoever holds it. */
#pragma once

#include "chart/map-chart.h"

/* In the surface's units. On a map that is drawn small, the ring is larger than life. */
double hv_fort_symbol_radius (const HvMapWindow *window);

/* A dormant fort is grey and hollow. Returns the place of the level, for names to keep off. */
HvRect hv_fort_symbol_draw (HvCanvas *canvas, const HvMapWindow *window, int side,
                            const HvFortSpec *fort, bool is_dormant);
