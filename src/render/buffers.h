/* A diorama and a stage on the graphics card, and the calls that draw from them. */
#pragma once

#include "render/programs.h"
#include "render/scene.h"

typedef struct
{
  HvDiorama *diorama; /* the one that is loaded, or NULL */
  GLuint solid_array, veil_array, empty_array;
  GLuint vertices, indices, instances, veils, uniforms;
  GLuint atlas;
  HvIndexRun instance_runs[HV_MOTION_COUNT][HV_MODEL_COUNT];
  HvIndexRun veil_runs[HV_VEIL_COUNT];
  HvSceneCost cost; /* since the last load */
} HvBuffers;

void hv_buffers_init (HvBuffers *buffers);
void hv_buffers_clear (HvBuffers *buffers);

/* The diorama is sent only when it is a different one. */
void hv_buffers_load (HvBuffers *buffers, HvDiorama *diorama, const HvStage *stage);
void hv_buffers_load_uniforms (HvBuffers *buffers, const HvUniforms *uniforms);

/* Each is one draw call at most, with whichever program is in use. */
void hv_buffers_draw_run (HvBuffers *buffers, HvIndexRun run);
void hv_buffers_draw_model (HvBuffers *buffers, HvMotion motion, HvModel model, HvGrain grain);
void hv_buffers_draw_veil (HvBuffers *buffers, HvVeil veil);
void hv_buffers_draw_screen (HvBuffers *buffers);
