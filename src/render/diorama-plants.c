/* Trees, undergrowth, hedges, reeds and stones. Only a map's trunks get full-grown trees, so that
 * whatever looks like an obstacle is one. */
#include "render/diorama-private.h"

#define MAX_SCATTERED 6000

static const uint32_t leaves[] = { 0x5c9e4c, 0x6fae4f, 0x4f9250, 0x86b850, 0x5fa357, 0x9dbd55 };
static const uint32_t needles[] = { 0x35795a, 0x3f8757, 0x2f6e55, 0x4a9060 };

typedef struct
{
  HvDiorama *diorama;
  const HvMap *map;
  int32_t draws;
} Gardener;

static float
draw (Gardener *gardener, float low, float high)
{
  return hv_chance_between (gardener->map->spec.terrain_seed, gardener->draws++, low, high);
}

static uint32_t
draw_foliage (Gardener *gardener, bool is_evergreen)
{
  float pick = draw (gardener, 0, 0.999F);

  return is_evergreen ? needles[(int) (pick * HV_COUNT_OF (needles))]
                      : leaves[(int) (pick * HV_COUNT_OF (leaves))];
}

static void
plant (Gardener *gardener, HvModel model, HvVec at, float size, uint32_t colour)
{

  HvPlacing placing = hv_placing (hv_terrain_settle (&gardener->diorama->terrain, at),
                                  draw (gardener, 0, HV_TAU), size);

  placing.up.z *= draw (gardener, 0.88F, 1.12F);

  float reach = model == HV_MODEL_REEDS ? 1.6F : 3;
  HvProp prop = { model, size * (hv_model_is_tree (model) ? 12 : reach),
                  hv_instance (placing, colour) };
  g_array_append_val (gardener->diorama->props, prop);
}

static bool
is_kept_clear_by (const HvSideSpec *side, HvPoint at)
{
  const HvPoint sites[] = { side->sites[HV_SITE_RAILHEAD].at, side->sites[HV_SITE_DEPOT].at,
                            side->sites[HV_SITE_FORWARD_POINT].at,
                            side->sites[HV_SITE_HEADQUARTERS].at };
  HvVec from_strip = hv_vec_of (hv_point_subtract (at, side->sites[HV_SITE_AIRSTRIP].at));

  for (int i = 0; i < HV_COUNT_OF (sites); i++)
    if (hv_within (at, sites[i], HV_MAP_UNITS (9)))
      return true;
  for (int kind = 0; kind < HV_POSTS_COUNT; kind++)
    for (int i = 0; i < side->posts[kind].count; i++)
      if (hv_within (at, side->posts[kind].posts[i].at, HV_MAP_UNITS (5)))
        return true;
  return hv_path_is_near (&side->railway, at, HV_MAP_UNITS (5))
         || (fabsf (from_strip.x) < HV_AIRSTRIP_LENGTH / 2 + 3
             && fabsf (from_strip.y) < HV_AIRSTRIP_WIDTH);
}

static bool
is_by_a_crossing (const HvMap *map, HvPoint at, int32_t margin)
{
  for (int i = 0; i < map->spec.crossing_count; i++)
    if (hv_segment_distance_squared (at, map->crossings[i].gates[0], map->crossings[i].gates[1])
        < hv_square (map->spec.crossings[i].width / 2 + margin))
      return true;
  return false;
}

/* Whether something may grow there without being on a way, a work or a crop. */
static bool
is_vacant (const HvMap *map, HvVec where)
{
  const HvMapSpec *spec = &map->spec;
  HvPoint at = hv_point_of (where);

  if (!hv_map_contains (map, at)
      || hv_map_cell (map, at)->clearance < HV_MAP_UNIT / HV_CLEARANCE_GRAIN)
    return false;
  for (const HvRoad *road = spec->roads; road < spec->roads + spec->road_count; road++)
    if (hv_segment_distance_squared (at, spec->nodes[road->from].at, spec->nodes[road->to].at)
        < hv_square (HV_MAP_UNITS (road->is_track ? 4 : 6)))
      return false;
  if (is_by_a_crossing (map, at, HV_MAP_UNITS (2)))
    return false;
  for (int i = 0; i < spec->field_count; i++)
    if (hv_box_distance_squared (&spec->fields[i], at) == 0)
      return false;
  return !hv_within (at, spec->objective.centre, HV_MAP_UNITS (14))
         && !is_kept_clear_by (&spec->sides[HV_ATTACKER], at)
         && !is_kept_clear_by (&spec->sides[HV_DEFENDER], at);
}

static void
plant_tree (Gardener *gardener, HvVec at)
{
  float height = hv_terrain_settle (&gardener->diorama->terrain, at).z;
  bool is_evergreen = hv_patches (at, 30, 5) + height / 40 + draw (gardener, -0.25F, 0.25F) > 0.78F;
  HvVec beside = hv_vec_along (at, hv_vec_heading (draw (gardener, 0, HV_TAU)), 4.8F);

  plant (gardener, is_evergreen ? HV_MODEL_CONIFER : HV_MODEL_BROADLEAF, at,
         draw (gardener, 0.9F, 1.3F), draw_foliage (gardener, is_evergreen));
  if (is_vacant (gardener->map, beside))
    plant (gardener, is_evergreen ? HV_MODEL_SAPLING : HV_MODEL_LUMP, beside,
           draw (gardener, 1.3F, 2.1F), draw_foliage (gardener, is_evergreen));
}

/* A broken line of bushes round a rectangle. */
static void
plant_hedge (Gardener *gardener, const HvBox *box, float margin, float coverage)
{
  HvPlacing frame = hv_placing (hv_vec_of (box->centre), hv_angle_of (box->angle), 1);
  float x = hv_length_of (box->length) / 2 + margin, y = hv_length_of (box->width) / 2 + margin;
  const HvVec corners[] = { { x, y, 0 }, { -x, y, 0 }, { -x, -y, 0 }, { x, -y, 0 } };

  for (int side = 0; side < 4; side++)
    {
      HvVec from = corners[side], to = corners[(side + 1) % 4];
      int count = hv_min ((int32_t) (hv_vec_span (from, to) / 2.3F), 60);

      for (int i = 0; i < count; i++)
        {
          HvVec at = hv_placing_point (&frame, hv_vec_mix (from, to, (float) i / (float) count));

          if (hv_patches (at, 13, 9) < coverage && is_vacant (gardener->map, at))
            plant (gardener, HV_MODEL_LUMP, at, draw (gardener, 1, 1.55F),
                   hv_colour_shade (draw_foliage (gardener, false), 0.92F));
        }
    }
}

static void
plant_thicket (Gardener *gardener, HvVec centre)
{
  bool is_stony = draw (gardener, 0, 1) < 0.25F;
  int count = (int) draw (gardener, 1, 4.5F);

  for (int i = 0; i < count; i++)
    {
      HvVec at = hv_vec_along (centre, hv_vec_heading ((float) i * 2.4F), i > 0 ? 2.2F : 0);
      float size = draw (gardener, 0.7F, 1.1F) * (i > 0 ? 1 : 1.6F);

      if (is_vacant (gardener->map, at))
        plant (gardener, HV_MODEL_LUMP, at, is_stony ? size * 0.6F : size,
               is_stony ? 0xb4b2a6 : draw_foliage (gardener, false));
    }
}

/* Long grass and flowers, for the near views. */
static void
plant_tussocks (Gardener *gardener, HvVec centre)
{
  static const uint32_t colours[] = { 0x9cc46c, 0xa8cc74, 0x8cba64, 0xc4d484,
                                      0xb0cc78, 0xf2f0e0, 0xc4b0e0 };
  uint32_t colour = colours[(int) (draw (gardener, 0, 0.999F) * HV_COUNT_OF (colours))];

  for (int i = 0; i < 4; i++)
    {
      HvVec at =
          hv_vec_along (centre, hv_vec_heading ((float) i * 2.4F), draw (gardener, 0.3F, 2.2F));

      if (is_vacant (gardener->map, at)
          && hv_map_ground (gardener->map, hv_point_of (at)) == HV_GROUND_OPEN)
        plant (gardener, HV_MODEL_REEDS, at, draw (gardener, 0.4F, 0.62F),
               i % 2 == 0 ? colour : colours[0]);
    }
}

static HvVec
draw_spot (Gardener *gardener)
{
  float x = draw (gardener, 0, (float) gardener->map->spec.width);

  return hv_vec (x, draw (gardener, 0, (float) gardener->map->spec.height), 0);
}

static void
plant_shore (Gardener *gardener, int column, int side)
{
  const HvTerrain *terrain = &gardener->diorama->terrain;
  int row = terrain->river_row + side * HV_SHORE_ROW;
  HvVec from = hv_terrain_point (terrain, column, row);
  HvVec to = hv_terrain_point (terrain, column + 1, row);
  float growth = hv_patches (from, 19, side + 3);

  if (is_by_a_crossing (gardener->map, hv_point_of (from), HV_MAP_UNITS (7)))
    return;
  for (int i = 0; i < 3 && (growth > 0.6F || growth < 0.25F); i++)
    {
      HvVec at = hv_vec_mix (from, to, draw (gardener, 0.1F, 0.9F));

      at.y += (float) side * draw (gardener, -0.2F, 1.2F);
      if (growth > 0.6F)
        plant (gardener, HV_MODEL_REEDS, at, draw (gardener, 1, 1.6F), 0x84ac54);
      else
        plant (gardener, HV_MODEL_LUMP, at, draw (gardener, 0.35F, 0.9F), 0xb4b2a6);
    }
}

void
hv_diorama_add_plants (HvDiorama *diorama, const HvMap *map)
{
  const HvMapSpec *spec = &map->spec;
  Gardener gardener = { diorama, map, 0 };

  for (int i = 0; i < map->trunk_count; i++)
    plant_tree (&gardener, hv_vec_of (map->trunks[i]));
  for (int i = 0; i < spec->field_count; i++)
    plant_hedge (&gardener, &spec->fields[i], 1.4F, 0.46F);
  for (int i = 0; i < spec->building_count; i++)
    plant_hedge (&gardener, &spec->buildings[i].box, HV_GARDEN_DEPTH, 0.46F);
  for (int i = 0; i < hv_min (spec->width * spec->height / 1100, MAX_SCATTERED); i++)
    plant_thicket (&gardener, draw_spot (&gardener));
  for (int i = 0; i < hv_min (spec->width * spec->height / 230, MAX_SCATTERED); i++)
    plant_tussocks (&gardener, draw_spot (&gardener));
  for (int column = 0; column + 1 < diorama->terrain.columns; column++)
    for (int side = -1; side <= 1; side += 2)
      plant_shore (&gardener, column, side);
}
