#include "render/camera.h"

#include "render/lens.h"

#define MIN_DISTANCE 18
#define MAX_DISTANCE_IN_MAPS 8
#define MIN_PITCH 10
#define MAX_PITCH 90
#define FOLLOW_SECONDS 0.2F

static float
number_or (float value, float fallback)
{
  return isfinite (value) ? value : fallback;
}

void
hv_camera_limit (HvCamera *camera, const HvMap *map)
{
  float width = (float) map->spec.width, height = (float) map->spec.height;

  camera->x = hv_limit (number_or (camera->x, width / 2), 0, width);
  camera->y = hv_limit (number_or (camera->y, height / 2), 0, height);
  camera->distance = hv_limit (number_or (camera->distance, width), MIN_DISTANCE,
                               MAX_DISTANCE_IN_MAPS * fmaxf (width, height));
  camera->bearing = remainderf (number_or (camera->bearing, 0), 360);
  camera->pitch = hv_limit (number_or (camera->pitch, MAX_PITCH), MIN_PITCH, MAX_PITCH);
}

void
hv_camera_orbit (HvCamera *camera, const HvMap *map, float bearing, float pitch)
{
  camera->bearing += bearing;
  camera->pitch += pitch;
  hv_camera_limit (camera, map);
}

void
hv_camera_pan (HvCamera *camera, const HvMap *map, HvViewport viewport, HvPixel drag)
{
  HvLens lens = hv_lens_new (camera, map, viewport);
  float pixel_size = camera->distance / lens.focal_length;
  float foreshortening = fmaxf (-lens.forward.z, 0.3F);
  HvVec move = hv_vec_scale (lens.right, -drag.x * pixel_size);

  move = hv_vec_along (move, hv_vec_left (lens.right), drag.y * pixel_size / foreshortening);
  camera->x += move.x;
  camera->y += move.y;
  hv_camera_limit (camera, map);
}

void
hv_camera_zoom (HvCamera *camera, const HvMap *map, HvViewport viewport, float factor,
                HvPixel anchor)
{
  HvVec ground;
  bool is_anchored = hv_camera_pick_ground (camera, map, viewport, anchor, &ground);

  if (!(factor > 0))
    return;
  camera->distance /= factor;
  hv_camera_limit (camera, map);

  /* Moving the centre changes its height, so further goes take up the slack. */
  for (int attempt = 0; is_anchored && attempt < 5; attempt++)
    {
      HvLens lens = hv_lens_new (camera, map, viewport);
      HvVec ray = hv_lens_ray (&lens, anchor);

      if (ray.z > -0.05F)
        return;

      HvVec under = hv_vec_along (lens.eye, ray, (ground.z - lens.eye.z) / ray.z);

      camera->x += ground.x - under.x;
      camera->y += ground.y - under.y;
      hv_camera_limit (camera, map);
    }
}

bool
hv_camera_follow (HvCamera *camera, const HvMap *map, HvVec subject, float seconds)
{
  /* The centre is on the ground, so to centre something in the air it must lie beyond it. */
  float beyond = (subject.z - hv_surface_level (map, subject)) / tanf (hv_radians (camera->pitch));
  HvVec aim = hv_vec_along (subject, hv_vec_heading (hv_radians (90 - camera->bearing)), beyond);
  float share = 1 - expf (-seconds / FOLLOW_SECONDS);
  HvCamera goal = *camera;

  goal.x = aim.x;
  goal.y = aim.y;
  hv_camera_limit (&goal, map);
  if (hypotf (goal.x - camera->x, goal.y - camera->y) < camera->distance / 4000)
    return false;
  camera->x = hv_float_mix (camera->x, goal.x, share);
  camera->y = hv_float_mix (camera->y, goal.y, share);
  return true;
}

HvCamera
hv_camera_between (const HvCamera *from, const HvCamera *to, float share)
{
  float eased = hv_ease (0, 1, share);

  if (share >= 1)
    return *to;
  return (HvCamera){
    .x = hv_float_mix (from->x, to->x, eased),
    .y = hv_float_mix (from->y, to->y, eased),
    .distance = from->distance * powf (to->distance / from->distance, eased),
    .bearing = from->bearing + remainderf (to->bearing - from->bearing, 360) * eased,
    .pitch = hv_float_mix (from->pitch, to->pitch, eased),
  };
}

bool
hv_camera_project (const HvCamera *camera, const HvMap *map, HvViewport viewport, HvVec point,
                   HvPixel *pixel)
{
  HvLens lens = hv_lens_new (camera, map, viewport);

  return hv_lens_project (&lens, point, pixel);
}

static bool
is_underground (const HvMap *map, HvVec at)
{
  return at.x >= 0 && at.y >= 0 && at.x <= (float) map->spec.width
         && at.y <= (float) map->spec.height && at.z <= hv_surface_level (map, at);
}

bool
hv_camera_pick_ground (const HvCamera *camera, const HvMap *map, HvViewport viewport, HvPixel pixel,
                       HvVec *ground)
{
  HvLens lens = hv_lens_new (camera, map, viewport);
  HvVec ray = hv_lens_ray (&lens, pixel);
  int reach = (int) camera->distance + map->spec.width + map->spec.height;

  for (int distance = 1; distance < reach; distance++)
    {
      HvVec below = hv_vec_along (lens.eye, ray, (float) distance);
      HvVec above = hv_vec_subtract (below, ray);

      if (above.z < 0)
        break;
      if (!is_underground (map, below))
        continue;
      for (int halving = 0; halving < 8; halving++)
        {
          HvVec middle = hv_vec_mix (above, below, 0.5F);

          *(is_underground (map, middle) ? &below : &above) = middle;
        }
      *ground = below;
      return true;
    }
  return false;
}
