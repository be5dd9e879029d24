/* The passes that a picture is made of, each drawn into whichever framebuffer is bound. */
#pragma once

#include "render/buffers.h"
#include "render/target.h"

typedef struct
{
  GLuint programs[HV_PROGRAM_COUNT];
  HvBuffers buffers;
  HvStage stage;
  float coarse_below; /* the radius, in pixels, under which a model is drawn coarse */
} HvPasses;

/* Which solids a pass draws. */
typedef enum
{
  HV_SOLIDS_BUILDINGS = 1 << 0,
  HV_SOLIDS_TREES = 1 << 1,
  HV_SOLIDS_UNDERGROWTH = 1 << 2,
  HV_SOLIDS_MOVING = 1 << 3,
  HV_SOLIDS_TRIM = 1 << 4, /* lies flat, and casts no shadow */
  HV_SOLIDS_ALL = (1 << 5) - 1,
} HvSolids;

void hv_pass_clear (void);

/* `size` is that of the shadow map. The land casts no shadow: its slopes are too gentle to. */
void hv_pass_casters (HvPasses *passes, unsigned solids, int size);

/* Part `part` of `parts` of the land. */
void hv_pass_land (HvPasses *passes, int part, int parts);
void hv_pass_sky (HvPasses *passes);
void hv_pass_solids (HvPasses *passes, unsigned solids);

/* All that moves, over a picture of all that does not. */
void hv_pass_action (HvPasses *passes);

/* Redraws the land under moving things from a picture of it, with their shadows added. */
void hv_pass_late_shadows (HvPasses *passes, GLuint picture);

/* Redraws moving things from a picture of them, with their edges smoothed. */
void hv_pass_smoothing (HvPasses *passes, GLuint picture);
void hv_pass_markers (HvPasses *passes);

/* Leaves the context as a toolkit expects to find it. */
void hv_pass_finish (void);
