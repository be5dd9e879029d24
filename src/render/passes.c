#include "render/passes.h"

typedef enum
{
  TESTS_DEPTH = 1 << 0,
  WRITES_DEPTH = 1 << 1,
  CULLS = 1 << 2,
  BLENDS = 1 << 3,
  OPAQUE = TESTS_DEPTH | WRITES_DEPTH | CULLS,
} Manner;

static void
switch_feature (GLenum feature, bool is_on)
{
  if (is_on)
    glEnable (feature);
  else
    glDisable (feature);
}

static void
use (GLuint program, unsigned manner)
{
  glUseProgram (program);
  switch_feature (GL_DEPTH_TEST, manner & TESTS_DEPTH);
  switch_feature (GL_CULL_FACE, manner & CULLS);
  switch_feature (GL_BLEND, manner & BLENDS);
  glDepthMask (manner & WRITES_DEPTH ? GL_TRUE : GL_FALSE);
  glDepthFunc (GL_LEQUAL);
  glBlendFunc (GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
}

void
hv_pass_clear (void)
{
  glDepthMask (GL_TRUE);
  glClearColor (0, 0, 0, 1);
  glClear (GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
}

/* All of a model's instances are one call, so the largest on screen decides for them. */
static void
draw_model (HvPasses *passes, HvMotion motion, HvModel model, float coarse_below)
{
  const GArray *instances = passes->stage.instances[motion][model];
  HvGrain grain = HV_COARSE;

  for (guint i = 0; i < instances->len && grain == HV_COARSE; i++)
    {
      const HvPlacing *placing = &g_array_index (instances, HvInstance, i).placing;

      if (hv_vec_length (placing->ahead)
          >= coarse_below * hv_lens_pixel_size (&passes->stage.lens, placing->origin))
        grain = HV_FINE;
    }
  hv_buffers_draw_model (&passes->buffers, motion, model, grain);
}

static void
draw_solids (HvPasses *passes, unsigned solids, float coarse_below)
{
  if (solids & HV_SOLIDS_TRIM)
    hv_buffers_draw_run (&passes->buffers, passes->buffers.diorama->trim);
  if (solids & HV_SOLIDS_BUILDINGS)
    hv_buffers_draw_run (&passes->buffers, passes->buffers.diorama->buildings);
  for (HvModel model = 0; model < HV_MODEL_PUFF; model++)
    {
      if (solids & (hv_model_is_tree (model) ? HV_SOLIDS_TREES : HV_SOLIDS_UNDERGROWTH))
        draw_model (passes, HV_STILL, model, coarse_below);
      if (solids & HV_SOLIDS_MOVING)
        draw_model (passes, HV_MOVING, model, coarse_below);
    }
}

void
hv_pass_casters (HvPasses *passes, unsigned solids, int size)
{
  use (passes->programs[HV_PROGRAM_SHADOW], OPAQUE);

  /* An empty border leaves whatever is beyond the shadow map in sunlight. */
  glEnable (GL_SCISSOR_TEST);
  glScissor (1, 1, size - 2, size - 2);
  draw_solids (passes, solids & ~HV_SOLIDS_TRIM, 2 * passes->coarse_below);
  glDisable (GL_SCISSOR_TEST);
}

void
hv_pass_land (HvPasses *passes, int part, int parts)
{
  HvIndexRun land = passes->buffers.diorama->ground;
  uint32_t first = 3 * (uint32_t) hv_scale (land.count / 3, part, parts);
  uint32_t end = 3 * (uint32_t) hv_scale (land.count / 3, part + 1, parts);

  use (passes->programs[HV_PROGRAM_SOLID], OPAQUE);
  hv_buffers_draw_run (&passes->buffers, (HvIndexRun){ land.first + first, end - first });
}

void
hv_pass_sky (HvPasses *passes)
{
  use (passes->programs[HV_PROGRAM_SKY], TESTS_DEPTH);
  hv_buffers_draw_screen (&passes->buffers);
  use (passes->programs[HV_PROGRAM_VEIL], TESTS_DEPTH | BLENDS);
  hv_buffers_draw_veil (&passes->buffers, HV_VEIL_FOOTING);
}

void
hv_pass_solids (HvPasses *passes, unsigned solids)
{
  use (passes->programs[HV_PROGRAM_SOLID], OPAQUE);
  draw_solids (passes, solids, passes->coarse_below);
}

void
hv_pass_action (HvPasses *passes)
{
  HvBuffers *buffers = &passes->buffers;

  use (passes->programs[HV_PROGRAM_WATER], OPAQUE | BLENDS);
  hv_buffers_draw_run (buffers, buffers->diorama->water);
  use (passes->programs[HV_PROGRAM_STAIN], TESTS_DEPTH | BLENDS);
  hv_buffers_draw_veil (buffers, HV_VEIL_GROUND);
  hv_pass_solids (passes, HV_SOLIDS_MOVING);
  use (passes->programs[HV_PROGRAM_SOLID], TESTS_DEPTH | CULLS | BLENDS);
  hv_buffers_draw_model (buffers, HV_MOVING, HV_MODEL_PUFF, HV_FINE);
  use (passes->programs[HV_PROGRAM_VEIL], TESTS_DEPTH | BLENDS);
  hv_buffers_draw_veil (buffers, HV_VEIL_AIR);
}

static void
redraw (HvPasses *passes, HvVeil where, GLuint picture)
{
  hv_texture_bind (HV_TEXTURE_PICTURE, picture);
  hv_buffers_draw_veil (&passes->buffers, where);
  hv_texture_bind (HV_TEXTURE_PICTURE, 0);
}

void
hv_pass_late_shadows (HvPasses *passes, GLuint picture)
{
  use (passes->programs[HV_PROGRAM_LATE_SHADOW], TESTS_DEPTH);
  redraw (passes, HV_VEIL_SHADED, picture);
}

void
hv_pass_smoothing (HvPasses *passes, GLuint picture)
{
  use (passes->programs[HV_PROGRAM_SMOOTH], 0);
  redraw (passes, HV_VEIL_JAGGED, picture);
}

void
hv_pass_markers (HvPasses *passes)
{
  use (passes->programs[HV_PROGRAM_MARKER], BLENDS);
  hv_buffers_draw_veil (&passes->buffers, HV_VEIL_SCREEN);
}

void
hv_pass_finish (void)
{
  use (0, WRITES_DEPTH);
  glBindVertexArray (0);
  glActiveTexture (GL_TEXTURE0);
}
