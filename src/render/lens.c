#include "render/lens.h"

/* A long lens keeps the look of a model on a table. */
#define FIELD_OF_VIEW_DEGREES 30
#define EYE_CLEARANCE 4

float
hv_surface_level (const HvMap *map, HvVec at)
{
  at.x = hv_limit (at.x, 0, (float) map->spec.width);
  at.y = hv_limit (at.y, 0, (float) map->spec.height);
  return fmaxf (hv_length_of (hv_map_surface_height (map, hv_map_clamp (map, hv_point_of (at)))),
                0);
}

/* Averaged, so that the view does not jolt as its centre passes over a bank. */
static float
level_around (const HvMap *map, HvVec centre, float radius)
{
  const int samples = 8;
  float sum = 0;

  for (int i = 0; i < samples; i++)
    {
      HvVec outward = hv_vec_heading (HV_TAU * (float) i / (float) samples);

      sum += hv_length_of (
          hv_map_terrain_height (map, hv_point_of (hv_vec_along (centre, outward, radius))));
    }
  return fmaxf (sum / (float) samples, 0);
}

HvLens
hv_lens_new (const HvCamera *camera, const HvMap *map, HvViewport viewport)
{
  HvLens lens = { .viewport = { fmaxf (viewport.width, 1), fmaxf (viewport.height, 1) } };
  HvVec centre = hv_vec (camera->x, camera->y, 0);
  HvVec level = hv_vec_heading (hv_radians (90 - camera->bearing));
  float pitch = hv_radians (camera->pitch), view_angle = hv_radians (FIELD_OF_VIEW_DEGREES);
  mat4 view, projection;

  centre.z = level_around (map, centre, camera->distance / 20) + 1;
  lens.eye = hv_vec_along (centre, level, -cosf (pitch) * camera->distance);
  lens.eye.z = fmaxf (centre.z + sinf (pitch) * camera->distance,
                      hv_surface_level (map, lens.eye) + EYE_CLEARANCE);
  lens.forward = hv_vec_unit (hv_vec_subtract (centre, lens.eye));
  lens.right = hv_vec_scale (hv_vec_left (level), -1);
  lens.up = hv_vec_cross (lens.right, lens.forward);
  lens.focal_length = lens.viewport.height / 2 / tanf (view_angle / 2);
  lens.near = camera->distance / 8;

  glm_look ((vec3){ lens.eye.x, lens.eye.y, lens.eye.z },
            (vec3){ lens.forward.x, lens.forward.y, lens.forward.z },
            (vec3){ lens.up.x, lens.up.y, lens.up.z }, view);
  glm_perspective (view_angle, lens.viewport.width / lens.viewport.height, lens.near,
                   camera->distance + 2 * (float) (map->spec.width + map->spec.height), projection);
  glm_mat4_mul (projection, view, lens.matrix);
  return lens;
}

bool
hv_lens_project (const HvLens *lens, HvVec point, HvPixel *pixel)
{
  HvVec offset = hv_vec_subtract (point, lens->eye);
  float size = hv_lens_pixel_size (lens, point);

  pixel->x = lens->viewport.width / 2 + hv_vec_dot (offset, lens->right) / size;
  pixel->y = lens->viewport.height / 2 - hv_vec_dot (offset, lens->up) / size;
  return hv_lens_depth (lens, point) >= lens->near;
}

HvVec
hv_lens_ray (const HvLens *lens, HvPixel pixel)
{
  HvVec ray = hv_vec_scale (lens->forward, lens->focal_length);

  ray = hv_vec_along (ray, lens->right, pixel.x - lens->viewport.width / 2);
  return hv_vec_unit (hv_vec_along (ray, lens->up, lens->viewport.height / 2 - pixel.y));
}

bool
hv_lens_sees (const HvLens *lens, HvVec centre, float radius)
{
  HvVec offset = hv_vec_subtract (centre, lens->eye);
  float reach = (hv_vec_dot (offset, lens->forward) + radius) / lens->focal_length / 2;

  return reach > 0
         && fabsf (hv_vec_dot (offset, lens->right)) <= reach * lens->viewport.width + radius
         && fabsf (hv_vec_dot (offset, lens->up)) <= reach * lens->viewport.height + radius;
}
