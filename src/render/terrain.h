/* The faceted land as it is drawn. Its columns are evenly spaced and its rows follow the river, so
 * that the shores are clean lines however coarse the facets. */
#pragma once

#include "render/mesh.h"

/* Rows on each side of the river's middle: the foot of the bank, the shore, beach and brink. */
#define HV_SHORE_ROW 2
#define HV_BRINK_ROW 4

typedef struct
{
  int columns, rows; /* of points */
  int river_row;
  float spacing; /* of the columns */
  float summit;
  HvVec *points;
} HvTerrain;

void hv_terrain_init (HvTerrain *terrain, const HvMap *map);
void hv_terrain_clear (HvTerrain *terrain);

static inline HvVec
hv_terrain_point (const HvTerrain *terrain, int column, int row)
{
  return terrain->points[column * terrain->rows + row];
}

/* One of the two triangles north-east of a point, anticlockwise. */
void hv_terrain_facet (const HvTerrain *terrain, int column, int row, int half, HvVec corners[3]);

/* The normal that a facet is lit by. */
HvVec hv_terrain_normal (const HvVec corners[3]);

/* The point on the facets, riverbed included, straight above or below another. */
HvVec hv_terrain_settle (const HvTerrain *terrain, HvVec at);

/* Lays a convex, anticlockwise outline of up to 12 corners over the facets, `lift` above them. */
void hv_terrain_drape (const HvTerrain *terrain, HvMesh *mesh, const HvVec *outline, int count,
                       uint32_t colour, float lift);
