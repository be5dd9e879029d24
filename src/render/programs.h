/* The shader programs, and the block of values that they all read. */
#pragma once

#include "render/stage.h"
#include "render/target.h"

typedef enum
{
  HV_PROGRAM_SHADOW,
  HV_PROGRAM_SOLID,
  HV_PROGRAM_WATER,
  HV_PROGRAM_SKY,
  HV_PROGRAM_VEIL,
  HV_PROGRAM_MARKER,
  HV_PROGRAM_STAIN,
  HV_PROGRAM_LATE_SHADOW,
  HV_PROGRAM_SMOOTH,
  HV_PROGRAM_COUNT
} HvProgram;

/* Laid out as the block of the same name in common.glsl. */
typedef struct
{
  mat4 view, sun_view;
  HvVec toward_sun;
  float shadow_texel;
  HvVec sun;
  float darkness;
  HvVec sky;
  float seconds;
  HvVec zenith;
  float rain;
  HvVec horizon;
  float fog;
  HvVec nadir;
  float haze;
  float viewport[2];
  float distance;
} HvUniforms;

HvUniforms hv_uniforms_of (const HvStage *stage, int shadow_map_size);

/* On failure, those that were built are still to be deleted. */
bool hv_programs_build (GLuint programs[HV_PROGRAM_COUNT], GError **error);
