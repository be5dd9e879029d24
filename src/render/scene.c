#include "config.h"

#include "render/scene.h"

#include "render/buffers.h"
#include "render/target.h"

#include <glib/gi18n-lib.h>
#include <string.h>

/* The light quality draws a larger view at this many pixels, and stretches it. */
#define LIGHT_PIXELS (1280 * 720)

static const int shadow_map_sizes[] = { [HV_QUALITY_LIGHT] = 1536, [HV_QUALITY_FULL] = 4096 };

struct HvScene
{
  GLuint programs[HV_PROGRAM_COUNT];
  HvBuffers buffers;
  HvTarget shadows[HV_QUALITY_FULL + 1], pictures[HV_QUALITY_FULL + 1];
  HvTarget multisample;
  HvStage stage;
  GLint largest_texture;
};

typedef struct
{
  int width, height;
} Size;

G_DEFINE_QUARK (hv_scene_error, hv_scene_error)

HvScene *
hv_scene_new (GError **error)
{
  if (epoxy_gl_version () < (epoxy_is_desktop_gl () ? 33 : 30))
    {
      g_set_error (error, HV_SCENE_ERROR, HV_SCENE_ERROR_UNSUPPORTED,
                   _ ("The battlefield needs OpenGL 3.3 or OpenGL ES 3.0, but the driver has %s"),
                   glGetString (GL_VERSION));
      return NULL;
    }

  g_autoptr (HvScene) scene = g_aligned_alloc0 (1, sizeof (HvScene), G_ALIGNOF (HvScene));

  hv_stage_init (&scene->stage);
  hv_buffers_init (&scene->buffers);
  glGetIntegerv (GL_MAX_TEXTURE_SIZE, &scene->largest_texture);
  return hv_programs_build (scene->programs, error) ? g_steal_pointer (&scene) : NULL;
}

void
hv_scene_free (HvScene *scene)
{
  for (int i = 0; i < HV_PROGRAM_COUNT; i++)
    glDeleteProgram (scene->programs[i]);
  for (int quality = 0; quality <= HV_QUALITY_FULL; quality++)
    {
      hv_target_clear (&scene->shadows[quality]);
      hv_target_clear (&scene->pictures[quality]);
    }
  hv_target_clear (&scene->multisample);
  hv_buffers_clear (&scene->buffers);
  hv_stage_clear (&scene->stage);
  g_aligned_free (scene);
}

HvQuality
hv_scene_suggest_quality (const HvScene *scene G_GNUC_UNUSED)
{
  static const char *const software[] = { "llvmpipe", "softpipe", "swrast", "SwiftShader",
                                          "Software" };
  const char *renderer = (const char *) glGetString (GL_RENDERER);

  for (int i = 0; renderer != NULL && i < HV_COUNT_OF (software); i++)
    if (strstr (renderer, software[i]) != NULL)
      return HV_QUALITY_LIGHT;
  return HV_QUALITY_FULL;
}

static void
switch_feature (GLenum feature, bool is_on)
{
  if (is_on)
    glEnable (feature);
  else
    glDisable (feature);
}

typedef enum
{
  TESTS_DEPTH = 1 << 0,
  WRITES_DEPTH = 1 << 1,
  CULLS = 1 << 2,
  BLENDS = 1 << 3,
  OPAQUE = TESTS_DEPTH | WRITES_DEPTH | CULLS,
} Manner;

static void
use (const HvScene *scene, HvProgram program, unsigned manner)
{
  glUseProgram (scene->programs[program]);
  switch_feature (GL_DEPTH_TEST, manner & TESTS_DEPTH);
  switch_feature (GL_CULL_FACE, manner & CULLS);
  switch_feature (GL_BLEND, manner & BLENDS);
  glDepthMask (manner & WRITES_DEPTH ? GL_TRUE : GL_FALSE);
}

static void
bind_texture (HvTextureUnit unit, GLuint texture)
{
  glActiveTexture (GL_TEXTURE0 + unit);
  glBindTexture (GL_TEXTURE_2D, texture);
}

static void
draw_solids (HvScene *scene)
{
  hv_buffers_draw_run (&scene->buffers, scene->buffers.diorama->buildings);
  for (HvModel model = 0; model < HV_MODEL_PUFF; model++)
    hv_buffers_draw_model (&scene->buffers, &scene->stage, model);
}

/* The land casts none: its slopes are too gentle to. */
static void
draw_shadows (HvScene *scene, HvTarget *shadows, int size)
{
  hv_target_bind (shadows, HV_TARGET_SHADOWS, size, size);
  use (scene, HV_PROGRAM_SHADOW, OPAQUE);
  glClear (GL_DEPTH_BUFFER_BIT);

  /* An empty border leaves whatever is beyond the map in sunlight. */
  glEnable (GL_SCISSOR_TEST);
  glScissor (1, 1, size - 2, size - 2);
  draw_solids (scene);
  glDisable (GL_SCISSOR_TEST);
}

static void
draw_world (HvScene *scene)
{
  HvBuffers *buffers = &scene->buffers;

  use (scene, HV_PROGRAM_SOLID, OPAQUE);
  glClear (GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
  hv_buffers_draw_run (buffers, buffers->diorama->ground);
  use (scene, HV_PROGRAM_SKY, TESTS_DEPTH);
  hv_buffers_draw_screen (buffers);
  use (scene, HV_PROGRAM_WATER, OPAQUE | BLENDS);
  hv_buffers_draw_run (buffers, buffers->diorama->water);
  use (scene, HV_PROGRAM_VEIL, BLENDS);
  hv_buffers_draw_veil (buffers, HV_VEIL_GROUND);

  use (scene, HV_PROGRAM_SOLID, OPAQUE);
  draw_solids (scene);
  use (scene, HV_PROGRAM_SOLID, TESTS_DEPTH | CULLS | BLENDS);
  hv_buffers_draw_model (buffers, &scene->stage, HV_MODEL_PUFF);
  use (scene, HV_PROGRAM_VEIL, TESTS_DEPTH | BLENDS);
  hv_buffers_draw_veil (buffers, HV_VEIL_AIR);
}

static void
draw_picture (HvScene *scene, Size size, HvQuality quality)
{
  HvTarget *picture = &scene->pictures[quality];

  hv_target_bind (picture, HV_TARGET_PICTURE, size.width, size.height);
  if (quality == HV_QUALITY_FULL)
    hv_target_bind (&scene->multisample, HV_TARGET_MULTISAMPLE, size.width, size.height);
  bind_texture (HV_TEXTURE_SHADOWS, scene->shadows[quality].texture);
  draw_world (scene);
  if (quality == HV_QUALITY_FULL)
    {
      glBindFramebuffer (GL_DRAW_FRAMEBUFFER, picture->framebuffer);
      glBlitFramebuffer (0, 0, size.width, size.height, 0, 0, size.width, size.height,
                         GL_COLOR_BUFFER_BIT, GL_NEAREST);
    }
  bind_texture (HV_TEXTURE_SHADOWS, 0);
}

static void
present (HvScene *scene, HvQuality quality)
{
  bind_texture (HV_TEXTURE_PICTURE, scene->pictures[quality].texture);
  use (scene, quality == HV_QUALITY_FULL ? HV_PROGRAM_COPY : HV_PROGRAM_SMOOTH, 0);
  hv_buffers_draw_screen (&scene->buffers);
  bind_texture (HV_TEXTURE_PICTURE, 0);
  use (scene, HV_PROGRAM_MARKER, BLENDS);
  hv_buffers_draw_veil (&scene->buffers, HV_VEIL_SCREEN);
}

static Size
scaled (Size size, float factor)
{
  return (Size){ hv_max (1, (int32_t) lrintf ((float) size.width * factor)),
                 hv_max (1, (int32_t) lrintf ((float) size.height * factor)) };
}

static Size
output_size (const HvFrame *frame)
{
  return (Size){ hv_max (1, (int32_t) lrintf (frame->viewport.width * frame->scale)),
                 hv_max (1, (int32_t) lrintf (frame->viewport.height * frame->scale)) };
}

static Size
picture_size (const HvScene *scene, Size output, HvQuality quality)
{
  float factor = (float) scene->largest_texture / (float) hv_max (output.width, output.height);

  if (quality == HV_QUALITY_LIGHT)
    factor = fminf (factor, sqrtf (LIGHT_PIXELS / ((float) output.width * (float) output.height)));
  return scaled (output, fminf (factor, 1));
}

HvSceneCost
hv_scene_draw (HvScene *scene, HvDiorama *diorama, const HvFrame *frame, const HvEffects *effects,
               HvQuality quality)
{
  int shadow_map_size = hv_min (shadow_map_sizes[quality], scene->largest_texture);
  Size output = output_size (frame);
  GLint framebuffer = 0;

  hv_stage_set (&scene->stage, diorama, frame, effects);

  HvMoment moment = hv_moment_of (&scene->stage, shadow_map_size);

  glGetIntegerv (GL_DRAW_FRAMEBUFFER_BINDING, &framebuffer);
  glDisable (GL_SCISSOR_TEST);
  glDepthFunc (GL_LEQUAL);
  glBlendFunc (GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
  hv_buffers_load (&scene->buffers, diorama, &scene->stage, &moment);
  draw_shadows (scene, &scene->shadows[quality], shadow_map_size);
  draw_picture (scene, picture_size (scene, output, quality), quality);

  glBindFramebuffer (GL_FRAMEBUFFER, (GLuint) framebuffer);
  glViewport (0, 0, output.width, output.height);
  present (scene, quality);

  use (scene, HV_PROGRAM_COPY, WRITES_DEPTH);
  glUseProgram (0);
  glBindVertexArray (0);
  glActiveTexture (GL_TEXTURE0);
  return scene->buffers.cost;
}

/* OpenGL's rows run upward, and its pixels are bytes. */
static cairo_surface_t *
read_picture (Size size)
{
  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_RGB24, size.width, size.height);
  uint8_t *data = cairo_image_surface_get_data (image);

  if (data == NULL)
    return image;

  g_autofree HvTint *pixels = g_new (HvTint, (size_t) size.width * (size_t) size.height);

  glReadPixels (0, 0, size.width, size.height, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
  for (int y = 0; y < size.height; y++)
    {
      const HvTint *from = pixels + (size_t) (size.height - 1 - y) * (size_t) size.width;
      uint32_t *to =
          (uint32_t *) (data + (size_t) y * (size_t) cairo_image_surface_get_stride (image));

      for (int x = 0; x < size.width; x++)
        to[x] = 0xff000000U | (uint32_t) (from[x].red << 16 | from[x].green << 8 | from[x].blue);
    }
  cairo_surface_mark_dirty (image);
  return image;
}

cairo_surface_t *
hv_scene_capture (HvScene *scene, HvDiorama *diorama, const HvFrame *frame,
                  const HvEffects *effects, HvQuality quality)
{
  Size size = output_size (frame);
  HvTarget target = { 0 };
  GLint framebuffer = 0;

  glGetIntegerv (GL_DRAW_FRAMEBUFFER_BINDING, &framebuffer);
  hv_target_bind (&target, HV_TARGET_PICTURE, size.width, size.height);
  hv_scene_draw (scene, diorama, frame, effects, quality);

  cairo_surface_t *image = read_picture (size);

  hv_target_clear (&target);
  glBindFramebuffer (GL_FRAMEBUFFER, (GLuint) framebuffer);
  return image;
}
