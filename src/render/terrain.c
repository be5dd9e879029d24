#include "render/terrain.h"

#include <string.h>

#define FACET_SIZE 6.25F
#define MAX_FACETS_ACROSS 200
#define BANK_WIDTH 3.0F
#define MAX_CLIPPED_CORNERS 20

/* The valley's slopes are gentle: lighting them as steeper lets the hills show. */
#define RELIEF_EMPHASIS 2.1F

static float
river_middle (const HvMap *map, float x)
{
  return hv_length_of (map->river_y[hv_clamp ((int32_t) x, 0, map->spec.width - 1)]);
}

/* How far north or south of the river's middle one of the river's rows lies. */
static float
river_offset (const HvMap *map, float x, int row)
{
  float half = hv_length_of (map->spec.river_width) / 2;
  float slant = (river_middle (map, x + 3) - river_middle (map, x - 3)) / 6;
  const float offsets[HV_BRINK_ROW + 1] = { 0, fmaxf (half - BANK_WIDTH, half / 2), half,
                                            half + 1.1F, half + BANK_WIDTH };

  return offsets[row] * hypotf (1, slant);
}

static HvVec
survey_point (const HvTerrain *terrain, const HvMap *map, int column, int row)
{
  int away = abs (row - terrain->river_row);
  bool is_north = row > terrain->river_row;
  int last = is_north ? terrain->rows - 1 - terrain->river_row : terrain->river_row;
  float x = (float) column * terrain->spacing, height = (float) map->spec.height;
  float offset = river_offset (map, x, MIN (away, HV_BRINK_ROW));
  float y = hv_limit (river_middle (map, x) + (is_north ? offset : -offset), 0, height);

  if (away > HV_BRINK_ROW)
    {
      float jitter = away < last ? hv_chance_between (column, row, -0.3F, 0.3F) : 0;

      y = hv_float_mix (y, is_north ? height : 0,
                        ((float) (away - HV_BRINK_ROW) + jitter) / (float) (last - HV_BRINK_ROW));
    }

  HvVec at = hv_vec (x, y, 0);
  float level = hv_length_of (hv_map_terrain_height (map, hv_point_of (at)));

  return hv_vec_raise (at, away == HV_SHORE_ROW ? 0 : level);
}

void
hv_terrain_init (HvTerrain *terrain, const HvMap *map)
{
  float width = (float) map->spec.width, height = (float) map->spec.height;
  float size = fmaxf (FACET_SIZE, fmaxf (width, height) / MAX_FACETS_ACROSS), south = 0, north = 0;

  for (int x = 0; x < map->spec.width; x++)
    {
      south = fmaxf (south, river_middle (map, (float) x));
      north = fmaxf (north, height - river_middle (map, (float) x));
    }
  terrain->summit = 0;
  terrain->columns = (int) ceilf (width / size) + 1;
  terrain->spacing = width / (float) (terrain->columns - 1);
  terrain->river_row = HV_BRINK_ROW + 1 + (int) (south / size);
  terrain->rows = terrain->river_row + HV_BRINK_ROW + 2 + (int) (north / size);
  terrain->points = g_new (HvVec, (size_t) terrain->columns * (size_t) terrain->rows);
  for (int column = 0; column < terrain->columns; column++)
    for (int row = 0; row < terrain->rows; row++)
      {
        HvVec point = survey_point (terrain, map, column, row);

        terrain->points[column * terrain->rows + row] = point;
        terrain->summit = fmaxf (terrain->summit, point.z);
      }
}

void
hv_terrain_clear (HvTerrain *terrain)
{
  g_free (terrain->points);
}

void
hv_terrain_facet (const HvTerrain *terrain, int column, int row, int half, HvVec corners[3])
{
  const HvVec square[4] = { hv_terrain_point (terrain, column, row),
                            hv_terrain_point (terrain, column + 1, row),
                            hv_terrain_point (terrain, column + 1, row + 1),
                            hv_terrain_point (terrain, column, row + 1) };
  int first = (hv_chance (row, column) < 0.5F) + 2 * half;

  for (int i = 0; i < 3; i++)
    corners[i] = square[(first + i) % 4];
}

static HvVec
facet_normal (const HvVec corners[3])
{
  return hv_vec_cross (hv_vec_subtract (corners[1], corners[0]),
                       hv_vec_subtract (corners[2], corners[0]));
}

HvVec
hv_terrain_normal (const HvVec corners[3])
{
  HvVec normal = facet_normal (corners);

  normal.z /= RELIEF_EMPHASIS;
  return hv_vec_unit (normal);
}

/* Positive if the point is left of the line, and in proportion to its distance. */
static float
leftness (HvVec from, HvVec to, HvVec at)
{
  return (to.x - from.x) * (at.y - from.y) - (to.y - from.y) * (at.x - from.x);
}

static HvVec
settle_on_facet (const HvVec corners[3], HvVec at)
{
  HvVec normal = facet_normal (corners);

  at.z = corners[0].z;
  if (normal.z > 1e-3F)
    at.z -= hv_vec_dot (normal, hv_vec_subtract (at, corners[0])) / normal.z;
  return at;
}

static int
column_at (const HvTerrain *terrain, float x)
{
  return (int) hv_limit (x / terrain->spacing, 0, (float) terrain->columns - 2);
}

static int
row_at (const HvTerrain *terrain, int column, HvVec at)
{
  int low = 0, high = terrain->rows - 1;

  while (high - low > 1)
    {
      int middle = (low + high) / 2;

      if (leftness (hv_terrain_point (terrain, column, middle),
                    hv_terrain_point (terrain, column + 1, middle), at)
          >= 0)
        low = middle;
      else
        high = middle;
    }
  return low;
}

HvVec
hv_terrain_settle (const HvTerrain *terrain, HvVec at)
{
  HvVec far = hv_terrain_point (terrain, terrain->columns - 1, terrain->rows - 1), corners[3];
  HvVec inside = hv_vec (hv_limit (at.x, 0, far.x), hv_limit (at.y, 0, far.y), 0);
  int column = column_at (terrain, inside.x), row = row_at (terrain, column, inside);

  hv_terrain_facet (terrain, column, row, 0, corners);
  if (leftness (corners[2], corners[0], inside) < 0)
    hv_terrain_facet (terrain, column, row, 1, corners);
  return hv_vec (at.x, at.y, settle_on_facet (corners, inside).z);
}

/* Cuts away what is right of a line, and returns how many corners remain. */
static int
clip (HvVec corners[MAX_CLIPPED_CORNERS], int count, HvVec from, HvVec to)
{
  HvVec kept[MAX_CLIPPED_CORNERS];
  int kept_count = 0;

  for (int i = 0; i < count && kept_count + 2 <= MAX_CLIPPED_CORNERS; i++)
    {
      HvVec here = corners[i], next = corners[(i + 1) % count];
      float here_left = leftness (from, to, here), next_left = leftness (from, to, next);

      if (here_left >= 0)
        kept[kept_count++] = here;
      if ((here_left >= 0) != (next_left >= 0))
        kept[kept_count++] = hv_vec_mix (here, next, here_left / (here_left - next_left));
    }
  memcpy (corners, kept, (size_t) kept_count * sizeof *kept);
  return kept_count;
}

static void
drape_facet (const HvVec facet[3], HvMesh *mesh, const HvVec *outline, int count, uint32_t colour,
             float lift)
{
  HvVec corners[MAX_CLIPPED_CORNERS];
  HvVertex vertices[MAX_CLIPPED_CORNERS];

  if (facet_normal (facet).z < 1e-3F)
    return;
  memcpy (corners, outline, (size_t) count * sizeof *outline);
  for (int edge = 0; edge < 3; edge++)
    count = clip (corners, count, facet[edge], facet[(edge + 1) % 3]);
  if (count < 3)
    return;
  for (int i = 0; i < count; i++)
    vertices[i] = hv_vertex (hv_vec_raise (settle_on_facet (facet, corners[i]), lift),
                             hv_terrain_normal (facet), colour);
  hv_mesh_add_polygon (mesh, vertices, count);
}

void
hv_terrain_drape (const HvTerrain *terrain, HvMesh *mesh, const HvVec *outline, int count,
                  uint32_t colour, float lift)
{
  HvVec low = outline[0], high = outline[0];

  for (int i = 1; i < count; i++)
    {
      low = hv_vec (fminf (low.x, outline[i].x), fminf (low.y, outline[i].y), 0);
      high = hv_vec (fmaxf (high.x, outline[i].x), fmaxf (high.y, outline[i].y), 0);
    }
  for (int column = column_at (terrain, low.x); column <= column_at (terrain, high.x); column++)
    {
      float west = (float) column * terrain->spacing, east = west + terrain->spacing;
      int first = hv_min (row_at (terrain, column, hv_vec (west, low.y, 0)),
                          row_at (terrain, column, hv_vec (east, low.y, 0)));
      int last = hv_max (row_at (terrain, column, hv_vec (west, high.y, 0)),
                         row_at (terrain, column, hv_vec (east, high.y, 0)));

      for (int half = 2 * first; half < 2 * last + 2; half++)
        {
          HvVec facet[3];

          hv_terrain_facet (terrain, column, half / 2, half % 2, facet);
          drape_facet (facet, mesh, outline, count, colour, lift);
        }
    }
}
