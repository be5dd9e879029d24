/* A camera worked out for one viewport: its axes and matrix, for projecting many points. */
#pragma once

#include "render/vec.h"

#include <cglm/cglm.h>

typedef struct
{
  mat4 matrix; /* from the map to clip space */
  HvVec eye, forward, right, up;
  HvViewport viewport;
  float focal_length; /* in pixels */
  float near;
} HvLens;

HvLens hv_lens_new (const HvCamera *camera, const HvMap *map, HvViewport viewport);

/* False if the point is behind the eye. */
bool hv_lens_project (const HvLens *lens, HvVec point, HvPixel *pixel);

/* The direction in which a pixel looks. */
HvVec hv_lens_ray (const HvLens *lens, HvPixel pixel);

/* Whether any of a sphere may be in view. */
bool hv_lens_sees (const HvLens *lens, HvVec centre, float radius);

/* The height of the ground, deck or water at a point, or at the nearest edge of the map. */
float hv_surface_level (const HvMap *map, HvVec at);

static inline float
hv_lens_depth (const HvLens *lens, HvVec point)
{
  return hv_vec_dot (hv_vec_subtract (point, lens->eye), lens->forward);
}

/* The length in map units that one pixel covers at a point. */
static inline float
hv_lens_pixel_size (const HvLens *lens, HvVec point)
{
  return fmaxf (hv_lens_depth (lens, point), lens->near) / lens->focal_length;
}
