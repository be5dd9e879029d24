/* The values that the shaders share, of which the only hard one is the sun's view. */
#include "render/programs.h"

/* Beyond this many times the camera's distance, shadows are too small to miss. */
#define SHADOW_RANGE 2.4F

static void
include_point (vec3 box[2], mat4 view, HvVec at)
{
  vec3 seen;

  glm_mat4_mulv3 (view, (vec3){ at.x, at.y, at.z }, 1, seen);
  glm_vec3_minv (box[0], seen, box[0]);
  glm_vec3_maxv (box[1], seen, box[1]);
}

/* Fits the shadow map to the part of the land that is in view, so that it is sharp at any zoom.
 * Returns its width on the ground. */
static float
fit_sun_view (const HvStage *stage, mat4 result)
{
  const HvLens *lens = &stage->lens;
  HvVec sun = stage->light.toward_sun;
  float range = SHADOW_RANGE * stage->frame->camera.distance;
  float summit = stage->diorama->terrain.summit + 14;
  vec3 land[2], in_view[2];
  mat4 view, projection;

  glm_look (GLM_VEC3_ZERO, (vec3){ -sun.x, -sun.y, -sun.z }, GLM_ZUP, view);
  glm_aabb_invalidate (land);
  glm_aabb_invalidate (in_view);
  for (int i = 0; i < 8; i++)
    {
      float x = (float) (i & 1), y = (float) (i >> 1 & 1), z = i & 4 ? summit : 0;
      HvVec ray =
          hv_lens_ray (lens, (HvPixel){ x * lens->viewport.width, y * lens->viewport.height });
      float reach = ray.z < 0 ? hv_limit ((z - lens->eye.z) / ray.z, 0, range) : range;

      include_point (
          land, view,
          hv_vec (x * (float) stage->map->spec.width, y * (float) stage->map->spec.height, z));
      include_point (in_view, view, hv_vec_along (lens->eye, ray, reach));
    }

  float left = fmaxf (land[0][0], in_view[0][0]), bottom = fmaxf (land[0][1], in_view[0][1]);
  float right = fmaxf (fminf (land[1][0], in_view[1][0]), left + 1);
  float top = fmaxf (fminf (land[1][1], in_view[1][1]), bottom + 1);

  /* Aircraft fly well above the summit. */
  glm_ortho (left, right, bottom, top, -land[1][2] - 200, -land[0][2] + 50, projection);
  glm_mat4_mul (projection, view, result);
  return fmaxf (right - left, top - bottom);
}

HvUniforms
hv_uniforms_of (const HvStage *stage, int shadow_map_size)
{
  const HvLight *light = &stage->light;
  HvLens lens = stage->lens;
  HvUniforms uniforms = {
    .toward_sun = light->toward_sun,
    .sun = light->sun,
    .darkness = light->darkness,
    .sky = light->sky,
    .seconds = stage->seconds,
    .zenith = light->zenith,
    .rain = light->rain,
    .horizon = light->horizon,
    .fog = light->fog,
    .nadir = light->nadir,
    .viewport = { lens.viewport.width, lens.viewport.height },
    .distance = stage->frame->camera.distance,
    .haze = light->haze,
  };

  glm_mat4_copy (lens.matrix, uniforms.view);
  uniforms.shadow_texel = fit_sun_view (stage, uniforms.sun_view) / (float) shadow_map_size;
  return uniforms;
}
