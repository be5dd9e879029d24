/* The low works of people: earthworks, ford markers and the trains at the railheads. */
#include "render/diorama-private.h"

static const HvPart breastwork[] = {
  HV_PART (BOX, 0x8a7352, 0, 0, -0.3F, 1.9F, 2.9F, 0.75F, .taper_x = 0.5F, .taper_y = 0.1F),
  HV_PART (BOX, HV_SANDBAG, 0, 0, 0.45F, 0.8F, 2.4F, 0.35F, HV_TAPER (0.2F)),
};

static const HvPart ford_marker[] = {
  HV_PART (BOX, 0xf2eee2, 0, 0, -0.3F, 0.4F, 0.4F, 2.2F),
  HV_PART (BOX, HV_RUBBER, 0, 0, 1.9F, 0.44F, 0.44F, 0.5F),
};

static const HvPart engine[] = {
  HV_PART (BOX, HV_RUBBER, 0, 0, 0.1F, 7.6F, 2.3F, 0.9F),
  HV_PART (TUBE, 0x44505a, -1.4F, 0, 1.9F, 5, 2.1F, 2.1F, .sides = 8),
  HV_PART (BOX, 0x44505a, -2.5F, 0, 1, 2.4F, 2.5F, 2.5F),
  HV_PART (BOX, HV_LAMP | HV_CANVAS, -2.5F, 0, 2.3F, 1.3F, 2.56F, 0.8F),
  HV_PART (BOX, HV_RUBBER, -2.5F, 0, 3.5F, 2.8F, 2.8F, 0.3F, .taper_y = 0.3F),
  HV_PART (COLUMN, HV_RUBBER, 2.6F, 0, 2.8F, 0.6F, 0.6F, 1.1F, HV_TAPER (-0.5F)),
};

static const HvPart wagon[] = {
  HV_PART (BOX, HV_RUBBER, 0, 0, 0.1F, 6.4F, 2.1F, 0.8F),
  HV_PART (BOX, 0x8c6a52, 0, 0, 0.9F, 7.4F, 2.5F, 2),
  HV_PART (BOX, 0xb5b2a8, 0, 0, 2.9F, 7.6F, 2.7F, 0.45F, .taper_y = 0.5F),
};

static void
stand (HvDiorama *diorama, HvBlueprint blueprint, HvVec at, float angle)
{
  HvPlacing placing = hv_placing (hv_terrain_settle (&diorama->terrain, at), angle, 1);

  hv_mesh_add_parts (&diorama->mesh, &placing, blueprint.parts, blueprint.count);
}

static void
add_earthworks (HvDiorama *diorama, const HvMap *map, const HvPosts *posts)
{
  for (const HvPost *post = posts->posts; post < posts->posts + posts->count; post++)
    for (int i = -2; i <= 2 && hv_map_ground (map, post->at) == HV_GROUND_EARTHWORKS; i++)
      {
        float angle = hv_angle_of (post->facing) + (float) i * hv_radians (42);
        HvVec at = hv_vec_along (hv_vec_of (post->at), hv_vec_heading (angle),
                                 hv_length_of (HV_EARTHWORKS_RADIUS) - 0.5F);

        stand (diorama, (HvBlueprint) HV_BLUEPRINT (breastwork), at, angle);
      }
}

static void
add_ford_markers (HvDiorama *diorama, const HvCrossingSite *site, float width)
{
  const int posts = 5;
  HvVec left = hv_vec_left (hv_vec_heading (hv_angle_of (site->angle)));

  for (int i = 0; i < posts; i++)
    for (int side = -1; side <= 1; side += 2)
      {
        HvVec middle = hv_vec_mix (hv_vec_of (site->ends[0]), hv_vec_of (site->ends[1]),
                                   (float) i / (float) (posts - 1));

        stand (diorama, (HvBlueprint) HV_BLUEPRINT (ford_marker),
               hv_vec_along (middle, left, (float) side * width * 0.45F), 0);
      }
}

/* The train waits on the stretch of line that is nearest to the railhead. */
static void
add_train (HvDiorama *diorama, const HvSideSpec *side)
{
  const float car_length = 8.2F;
  const HvPoint *nearest = side->railway.points;

  if (side->railway.count < 2)
    return;
  for (const HvPoint *at = nearest; at + 1 < side->railway.points + side->railway.count; at++)
    if (hv_segment_distance_squared (side->sites[HV_SITE_RAILHEAD].at, at[0], at[1])
        < hv_segment_distance_squared (side->sites[HV_SITE_RAILHEAD].at, nearest[0], nearest[1]))
      nearest = at;

  HvVec from = hv_vec_of (nearest[0]), to = hv_vec_of (nearest[1]);
  float angle = hv_vec_angle (from, to);
  float abreast = hv_vec_dot (hv_vec_subtract (hv_vec_of (side->sites[HV_SITE_RAILHEAD].at), from),
                              hv_vec_heading (angle));

  abreast = fminf (abreast, hv_vec_span (from, to) - 4 * car_length);
  for (int car = 0; car < 5; car++)
    {
      float along = abreast + (float) (3 - car) * car_length;

      if (along > car_length / 2 && along < hv_vec_span (from, to) - car_length / 2)
        stand (diorama,
               car == 0 ? (HvBlueprint) HV_BLUEPRINT (engine) : (HvBlueprint) HV_BLUEPRINT (wagon),
               hv_vec_along (from, hv_vec_heading (angle), along), angle);
    }
}

void
hv_diorama_add_fixtures (HvDiorama *diorama, const HvMap *map)
{
  const HvMapSpec *spec = &map->spec;

  add_earthworks (diorama, map, &spec->sides[HV_DEFENDER].posts[HV_POSTS_INFANTRY]);
  add_earthworks (diorama, map, &spec->sides[HV_DEFENDER].posts[HV_POSTS_TANKS]);
  for (int i = 0; i < spec->crossing_count; i++)
    if (!map->crossings[i].is_bridge)
      add_ford_markers (diorama, &map->crossings[i], hv_length_of (spec->crossings[i].width));
  for (int side = 0; side < HV_SIDE_COUNT; side++)
    add_train (diorama, &spec->sides[side]);
}
