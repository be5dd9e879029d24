/* What lies flat on the land: fields, yards, tracks, roads, airstrips and railways. */
#include "render/diorama-private.h"

#define ROAD 0xd6cbb0U
#define VERGE 0xa9b377U
#define TRACK 0xbfb27eU
#define GRAVEL 0xe0d5aeU
#define PAVING 0xcdc5b4U
#define DUG_EARTH 0x9c8460U
#define CARRIAGEWAY 5.8F
#define FURROW_WIDTH 2.8F

/* From the bottom up. */
typedef enum
{
  LAYER_FIELD = 1,
  LAYER_CROP,
  LAYER_VERGE,
  LAYER_TRACK,
  LAYER_ROAD,
  LAYER_PAVING,
  LAYER_SLEEPER,
  LAYER_MARKING,
} Layer;

typedef struct
{
  HvDiorama *diorama;
  bool is_trim;
} Job;

typedef struct
{
  const Job *job;
  uint32_t colour;
  Layer layer;
} Brush;

static void
lay (Brush brush, const HvVec *outline, int count)
{
  const float layer_gap = 0.014F;

  if (brush.job->is_trim
      == (brush.layer == LAYER_VERGE || brush.layer == LAYER_SLEEPER
          || brush.layer == LAYER_MARKING))
    hv_terrain_drape (&brush.job->diorama->terrain, &brush.job->diorama->mesh, outline, count,
                      brush.colour, (float) brush.layer * layer_gap);
}

/* A strip `width` wide whose middle is `aside` to the left of the line. */
static void
lay_strip (Brush brush, HvVec from, HvVec to, float width, float aside)
{
  HvVec left = hv_vec_left (hv_vec_heading (hv_vec_angle (from, to)));
  float near = aside - width / 2, far = aside + width / 2;

  lay (brush,
       (HvVec[]){ hv_vec_along (from, left, near), hv_vec_along (to, left, near),
                  hv_vec_along (to, left, far), hv_vec_along (from, left, far) },
       4);
}

static void
lay_disc (Brush brush, HvVec centre, float radius)
{
  HvVec outline[12];

  for (int i = 0; i < 12; i++)
    outline[i] = hv_vec_along (centre, hv_vec_heading ((float) i * HV_TAU / 12), radius);
  lay (brush, outline, 12);
}

static void
lay_dashes (Brush brush, HvVec from, HvVec to, float width, float dash, float period)
{
  float length = hv_vec_span (from, to);
  int count = (int) (length / period);

  for (int i = 0; i < count; i++)
    {
      float middle = ((float) i + 0.5F) / (float) count, half = dash / 2 / length;

      lay_strip (brush, hv_vec_mix (from, to, middle - half), hv_vec_mix (from, to, middle + half),
                 width, 0);
    }
}

static void
lay_box (Brush brush, const HvBox *box, float margin, float width, float aside)
{
  HvVec centre = hv_vec_of (box->centre), ahead = hv_vec_heading (hv_angle_of (box->angle));
  float half = hv_length_of (box->length) / 2 + margin;

  lay_strip (brush, hv_vec_along (centre, ahead, -half), hv_vec_along (centre, ahead, half), width,
             aside);
}

static void
lay_field (const Job *job, const HvBox *field, int index)
{
  static const uint32_t crops[][2] = {
    { 0xe3cd7c, 0xd6bc68 }, { 0xa9cb6c, 0x8fb85a }, { 0xb0916a, 0x9f805c },
    { 0xd8d590, 0xc7c67c }, { 0x7db56c, 0x6aa45f },
  };
  const uint32_t *crop = crops[index % HV_COUNT_OF (crops)];
  float width = hv_length_of (field->width);
  int furrows = hv_clamp ((int32_t) (width / FURROW_WIDTH / 1.4F), 1, 40);
  float pitch = width / ((float) furrows + 0.5F);

  for (int i = 0; i < furrows; i++)
    lay_box ((Brush){ job, crop[1], LAYER_CROP }, field, -1.2F, pitch / 2,
             ((float) i + 0.75F) * pitch - width / 2);
  lay_box ((Brush){ job, crop[0], LAYER_FIELD }, field, 0, width, 0);
}

static void
lay_road (const Job *job, HvVec from, HvVec to)
{
  float width = hv_length_of (HV_ROAD_WIDTH);

  lay_strip ((Brush){ job, ROAD, LAYER_ROAD }, from, to, CARRIAGEWAY, 0);
  lay_strip ((Brush){ job, VERGE, LAYER_VERGE }, from, to, width, 0);
}

static void
lay_track (const Job *job, HvVec from, HvVec to)
{
  for (int side = -1; side <= 1; side += 2)
    lay_strip ((Brush){ job, TRACK, LAYER_TRACK }, from, to, 1.2F, (float) side * 1.1F);
}

static void
lay_junction (const Job *job, const HvMapSpec *spec, int node)
{
  HvVec at = hv_vec_of (spec->nodes[node].at);
  float radius = hv_length_of (HV_ROAD_WIDTH) / 2;
  int roads = 0, tracks = 0;

  for (const HvRoad *road = spec->roads; road < spec->roads + spec->road_count; road++)
    if (road->from == node || road->to == node)
      *(road->is_track ? &tracks : &roads) += 1;
  if (roads > 0)
    {
      lay_disc ((Brush){ job, ROAD, LAYER_ROAD }, at, CARRIAGEWAY / 2);
      lay_disc ((Brush){ job, VERGE, LAYER_VERGE }, at, radius);
    }
  else if (tracks > 0)
    lay_disc ((Brush){ job, TRACK, LAYER_TRACK }, at, 1.8F);
}

static void
lay_crossing (const Job *job, const HvCrossingSite *site, float width)
{
  HvVec south = hv_vec_of (site->ends[HV_SOUTH_BANK]),
        north = hv_vec_of (site->ends[HV_NORTH_BANK]);
  HvVec left = hv_vec_left (hv_vec_heading (hv_angle_of (site->angle)));
  Brush apron = { job, site->is_bridge ? ROAD : GRAVEL, LAYER_ROAD };
  float narrow = site->is_bridge ? CARRIAGEWAY / 2 : 1.7F;
  float wide = site->is_bridge ? width / 2 : width * 0.36F;

  for (int bank = 0; bank < 2; bank++)
    {
      HvVec gate = hv_vec_of (site->gates[bank]), end = hv_vec_of (site->ends[bank]);
      HvVec across = hv_vec_scale (left, bank == HV_SOUTH_BANK ? 1 : -1);

      if (site->is_bridge)
        lay_road (job, gate, end);
      lay (apron,
           (HvVec[]){ hv_vec_along (gate, across, narrow), hv_vec_along (gate, across, -narrow),
                      hv_vec_along (end, across, -wide), hv_vec_along (end, across, wide) },
           4);
    }
  if (!site->is_bridge)
    lay_strip (apron, south, north, 2 * wide, 0);
}

static void
lay_railway (const Job *job, const HvPath *railway)
{
  for (int i = 0; i + 1 < railway->count; i++)
    {
      HvVec from = hv_vec_of (railway->points[i]), to = hv_vec_of (railway->points[i + 1]);

      for (int side = -1; side <= 1; side += 2)
        lay_strip ((Brush){ job, 0x4c4f57, LAYER_MARKING }, from, to, 0.36F, (float) side);
      lay_dashes ((Brush){ job, 0x7d6852, LAYER_SLEEPER }, from, to, 3.4F, 0.7F, 2.4F);
      lay_strip ((Brush){ job, 0xaaa69c, LAYER_TRACK }, from, to, 5, 0);
    }
}

static void
lay_airstrip (const Job *job, HvVec centre)
{
  HvVec half = hv_vec (HV_AIRSTRIP_LENGTH / 2, 0, 0);
  HvVec from = hv_vec_subtract (centre, half), to = hv_vec_add (centre, half);

  lay_dashes ((Brush){ job, 0xf0ede2, LAYER_MARKING }, from, to, 0.6F, 3, 6);
  lay_strip ((Brush){ job, 0x96979a, LAYER_PAVING }, from, to, HV_AIRSTRIP_WIDTH - 2, 0);
  lay_strip ((Brush){ job, VERGE, LAYER_VERGE }, hv_vec_along (from, half, -0.04F),
             hv_vec_along (to, half, 0.04F), HV_AIRSTRIP_WIDTH, 0);
}

static void
lay_dugouts (const Job *job, const HvMap *map, const HvPosts *posts)
{
  for (const HvPost *post = posts->posts; post < posts->posts + posts->count; post++)
    if (hv_map_ground (map, post->at) == HV_GROUND_EARTHWORKS)
      lay_disc ((Brush){ job, DUG_EARTH, LAYER_TRACK }, hv_vec_of (post->at),
                hv_length_of (HV_EARTHWORKS_RADIUS));
}

static void
lay_village (const Job *job, const HvMap *map)
{
  const HvMapSpec *spec = &map->spec;
  HvVec square = hv_vec_of (spec->objective.centre);
  float radius = fminf (hv_length_of (spec->objective.radius) / 2.6F, 12);

  lay_disc ((Brush){ job, 0xe2dccd, LAYER_MARKING }, square, radius / 2);
  lay_disc ((Brush){ job, PAVING, LAYER_PAVING }, square, radius);
  for (const HvBuilding *house = spec->buildings; house < spec->buildings + spec->building_count;
       house++)
    {
      float width = hv_length_of (house->box.width);

      lay_box ((Brush){ job, PAVING, LAYER_TRACK }, &house->box, 1.2F, width + 2.4F, 0);
      lay_box ((Brush){ job, 0x9fc474, LAYER_CROP }, &house->box, HV_GARDEN_DEPTH,
               width + 2 * HV_GARDEN_DEPTH, 0);
    }
}

void
hv_diorama_add_ground_cover (HvDiorama *diorama, const HvMap *map, bool is_trim)
{
  const Job *job = &(Job){ diorama, is_trim };
  const HvMapSpec *spec = &map->spec;

  for (const HvRoad *road = spec->roads; road < spec->roads + spec->road_count; road++)
    (road->is_track ? lay_track : lay_road) (job, hv_vec_of (spec->nodes[road->from].at),
                                             hv_vec_of (spec->nodes[road->to].at));
  for (int node = 0; node < spec->node_count; node++)
    lay_junction (job, spec, node);
  for (int i = 0; i < spec->crossing_count; i++)
    lay_crossing (job, &map->crossings[i], hv_length_of (spec->crossings[i].width));
  for (int side = 0; side < HV_SIDE_COUNT; side++)
    {
      lay_railway (job, &spec->sides[side].railway);
      lay_airstrip (job, hv_vec_of (spec->sides[side].sites[HV_SITE_AIRSTRIP].at));
    }
  lay_dugouts (job, map, &spec->sides[HV_DEFENDER].posts[HV_POSTS_INFANTRY]);
  lay_dugouts (job, map, &spec->sides[HV_DEFENDER].posts[HV_POSTS_TANKS]);
  lay_village (job, map);
  for (int i = 0; i < spec->field_count; i++)
    lay_field (job, &spec->fields[i], i);
}
