/* The block of land: its grass and banks, its cut sides, and the river in it. */
#include "render/diorama-private.h"

#define GRASS_LUSH 0x6fa35cU
#define GRASS_FRESH 0x98bb6cU
#define GRASS_DRY 0xbcc27eU
#define FOREST_FLOOR 0x4a7a4cU
#define SAND 0xdccf9fU
#define RIVERBED 0xb9b58cU
#define ROCK 0x9c9a8cU
#define WATER_SHALLOW 0x8fd8d0U
#define WATER_DEEP 0x3a9db0U

static float
woodedness (const HvMapSpec *spec, HvVec at)
{
  float most = 0;

  for (const HvCircle *wood = spec->woods; wood < spec->woods + spec->wood_count; wood++)
    most = fmaxf (
        most,
        hv_ease (5, -4, hv_vec_span (at, hv_vec_of (wood->centre)) - hv_length_of (wood->radius)));
  return most;
}

static uint32_t
grass_colour (const HvMapSpec *spec, const HvVec corners[3])
{
  HvVec at = hv_vec_scale (hv_vec_add (corners[0], hv_vec_add (corners[1], corners[2])), 1.0F / 3);
  float patch =
      0.65F * hv_patches (at, 58, spec->terrain_seed % 997) + 0.35F * hv_patches (at, 21, 1);
  uint32_t colour = hv_colour_mix (GRASS_LUSH, GRASS_FRESH, hv_ease (0.2F, 0.8F, patch));

  colour = hv_colour_mix (colour, GRASS_DRY, 0.8F * hv_ease (5, 24, at.z));
  colour = hv_colour_mix (colour, ROCK, hv_ease (0.72F, 0.5F, hv_terrain_normal (corners).z));
  return hv_colour_mix (colour, FOREST_FLOOR, woodedness (spec, at));
}

static void
add_facet (HvDiorama *diorama, const HvMapSpec *spec, int column, int row, int half)
{
  int north = row - diorama->terrain.river_row, band = north >= 0 ? north : -north - 1;
  HvVec corners[3];
  HvVertex vertices[3];
  uint32_t colour = band < HV_SHORE_ROW ? RIVERBED : SAND;

  hv_terrain_facet (&diorama->terrain, column, row, half, corners);

  HvVec normal = hv_terrain_normal (corners);

  if (band >= HV_BRINK_ROW)
    colour = grass_colour (spec, corners);
  else
    normal = hv_vec_unit (hv_vec_raise (normal, 2));
  if (band == HV_BRINK_ROW - 1)
    colour = hv_colour_mix (GRASS_LUSH, SAND, 0.2F);
  colour = hv_colour_shade (colour, hv_chance_between (column, 2 * row + half, 0.978F, 1.022F));
  for (int i = 0; i < 3; i++)
    vertices[i] =
        hv_vertex (corners[i], normal,
                   hv_colour_mix (colour, WATER_DEEP, hv_ease (-0.3F, -1.6F, corners[i].z)));
  hv_mesh_add_polygon (&diorama->mesh, vertices, 3);
}

/* The height of the top of a stratum, under a point of the rim. */
static float
stratum_top (HvVec rim, int stratum)
{
  float wave = hv_patches (rim, 26, stratum) * 2;
  const float tops[] = { rim.z,
                         rim.z - 1.1F,
                         fminf (rim.z * 0.6F - 5 + wave, rim.z - 1.5F),
                         rim.z * 0.25F - 10 + wave,
                         HV_SLAB_BOTTOM + 3,
                         HV_SLAB_BOTTOM };

  return tops[stratum];
}

/* The cut face under one edge of the rim, which runs anticlockwise round the map. */
static void
add_side (HvMesh *mesh, HvVec from, HvVec to)
{
  static const uint32_t strata[] = { 0x5f8f47, 0x8a6748, 0xb08d62, 0x857b70, 0x3b3a40 };
  bool is_riverbed = from.z + to.z < 0;

  for (int i = 0; i < HV_COUNT_OF (strata); i++)
    hv_mesh_add_face (mesh,
                      (HvVec[]){ hv_vec (from.x, from.y, stratum_top (from, i + 1)),
                                 hv_vec (to.x, to.y, stratum_top (to, i + 1)),
                                 hv_vec (to.x, to.y, stratum_top (to, i)),
                                 hv_vec (from.x, from.y, stratum_top (from, i)) },
                      4, i == 0 && is_riverbed ? RIVERBED : strata[i]);
  if (is_riverbed)
    hv_mesh_add_face (mesh,
                      (HvVec[]){ from, to, hv_vec (to.x, to.y, 0), hv_vec (from.x, from.y, 0) }, 4,
                      WATER_DEEP);
}

void
hv_diorama_add_land (HvDiorama *diorama, const HvMap *map)
{
  const HvTerrain *terrain = &diorama->terrain;
  int east = terrain->columns - 1, north = terrain->rows - 1;

  for (int row = 0; row < north; row++)
    for (int half = 0; half < 2 * east; half++)
      add_facet (diorama, &map->spec, half / 2, row, half % 2);

  for (int column = 0; column < east; column++)
    {
      add_side (&diorama->mesh, hv_terrain_point (terrain, column, 0),
                hv_terrain_point (terrain, column + 1, 0));
      add_side (&diorama->mesh, hv_terrain_point (terrain, column + 1, north),
                hv_terrain_point (terrain, column, north));
    }
  for (int row = 0; row < north; row++)
    {
      add_side (&diorama->mesh, hv_terrain_point (terrain, east, row),
                hv_terrain_point (terrain, east, row + 1));
      add_side (&diorama->mesh, hv_terrain_point (terrain, 0, row + 1),
                hv_terrain_point (terrain, 0, row));
    }
}

/* Water needs no normal, so that holds where the point lies across the stream, from -1 to 1. */
static HvVertex
water_vertex (const HvTerrain *terrain, int column, int row)
{
  HvVec bed = hv_terrain_point (terrain, column, terrain->river_row + row);
  float middle = hv_terrain_point (terrain, column, terrain->river_row).y;
  float shore = hv_terrain_point (terrain, column,
                                  terrain->river_row + (row < 0 ? -HV_SHORE_ROW : HV_SHORE_ROW))
                    .y;
  float across = (bed.y - middle) / fmaxf (fabsf (shore - middle), 0.01F);
  float depth = hv_limit (-bed.z / 2, 0, 1);
  HvVertex vertex =
      hv_vertex (hv_vec (bed.x, bed.y, 0), hv_vec (across, 0, 0),
                 hv_colour_mix (WATER_SHALLOW, WATER_DEEP, depth * (row == 0 ? 1 : 0.8F)));

  vertex.colour[3] = hv_byte (hv_float_mix (0.45F, 1, depth));
  return vertex;
}

void
hv_diorama_add_water (HvDiorama *diorama)
{
  const HvTerrain *terrain = &diorama->terrain;

  for (int column = 0; column + 1 < terrain->columns; column++)
    for (int row = -HV_SHORE_ROW; row < HV_SHORE_ROW; row++)
      hv_mesh_add_polygon (&diorama->mesh,
                           (HvVertex[]){ water_vertex (terrain, column, row),
                                         water_vertex (terrain, column + 1, row),
                                         water_vertex (terrain, column + 1, row + 1),
                                         water_vertex (terrain, column, row + 1) },
                           4);
}
