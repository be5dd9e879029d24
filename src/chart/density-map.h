/* Where on a map something happened most, such as the loss of a side's units.
 *
 * Its spots are the cells that hold anything, by rows from the north-west. */
#pragma once

#include "chart/chart.h"
#include "engine/map.h"

/* Square cells from the south-west corner, numbered row * columns + column. */
typedef struct
{
  int columns, rows;
  double width, height; /* of the map, in cells */
} HvDensityGrid;

HvDensityGrid hv_density_grid_for (const HvMap *map);

/* The cell at these shares of the way east and north. */
int hv_density_grid_find (HvDensityGrid grid, double east, double north);

typedef struct
{
  const HvMap *map;
  const double *values; /* one for each cell of the map's grid; copied */
  double most;       /* the top of the key, to share one between maps; 0 for the greatest value */
  const char *title; /* of the values: "Units lost in 100 battles" */
  int decimals;
  HvTone tone;
  gpointer owner; /* keeps the map alive until it is released, on any thread */
  GDestroyNotify release;
} HvDensity;

HvChart *hv_density_map_new (HvDensity density);
int hv_density_map_get_cell (const HvChart *chart, int spot);
