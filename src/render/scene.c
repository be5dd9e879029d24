#include "config.h"

#include "render/scene.h"

#include "render/backdrop.h"

#include <glib/gi18n-lib.h>
#include <string.h>

/* From further away, a draft leaves out the small things, of which too many are in view. */
#define DRAFT_DETAIL_DISTANCE 160

/* The three ways to draw a frame. The light quality is a draft until it has a backdrop. */
typedef enum
{
  DRAFT,
  OVER_BACKDROP,
  IN_FULL,
  METHOD_COUNT
} Method;

static const struct
{
  float most_pixels; /* a larger view is drawn at this size, and stretched */
  int shadow_map_size;
  unsigned casters;
  float coarse_below;
} methods[METHOD_COUNT] = {
  [DRAFT] = { 640 * 360, 768, HV_SOLIDS_ALL & ~HV_SOLIDS_UNDERGROWTH, 20 },
  [OVER_BACKDROP] = { 1920 * 1080, 1280, HV_SOLIDS_MOVING, 15 },
  [IN_FULL] = { INFINITY, 4096, HV_SOLIDS_ALL, 0 },
};

struct HvScene
{
  HvBackdrop backdrop;
  HvPasses passes;
  HvTarget shadows[METHOD_COUNT], pictures[METHOD_COUNT];
  HvTarget multisample;
  GLint largest_texture;
};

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

  hv_stage_init (&scene->passes.stage);
  hv_buffers_init (&scene->passes.buffers);
  glGetIntegerv (GL_MAX_TEXTURE_SIZE, &scene->largest_texture);
  return hv_programs_build (scene->passes.programs, error) ? g_steal_pointer (&scene) : NULL;
}

void
hv_scene_free (HvScene *scene)
{
  for (int i = 0; i < HV_PROGRAM_COUNT; i++)
    glDeleteProgram (scene->passes.programs[i]);
  for (int method = 0; method < METHOD_COUNT; method++)
    {
      hv_target_clear (&scene->shadows[method]);
      hv_target_clear (&scene->pictures[method]);
    }
  hv_target_clear (&scene->multisample);
  hv_backdrop_clear (&scene->backdrop);
  hv_buffers_clear (&scene->passes.buffers);
  hv_stage_clear (&scene->passes.stage);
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

static HvSize
size_of (const HvFrame *frame, float scale)
{
  return (HvSize){ hv_max (1, (int32_t) lrintf (frame->viewport.width * scale)),
                   hv_max (1, (int32_t) lrintf (frame->viewport.height * scale)) };
}

static HvSize
picture_size (const HvScene *scene, const HvFrame *frame, Method method)
{
  HvViewport view = frame->viewport;
  float affordable = sqrtf (methods[method].most_pixels / (view.width * view.height));
  float possible = (float) scene->largest_texture / fmaxf (view.width, view.height);

  return size_of (frame, fminf (frame->scale, fminf (affordable, possible)));
}

static void
draw_shadows (HvScene *scene, Method method)
{
  int size = hv_min (methods[method].shadow_map_size, scene->largest_texture);
  HvUniforms uniforms = hv_uniforms_of (&scene->passes.stage, size);

  hv_buffers_load_uniforms (&scene->passes.buffers, &uniforms);
  hv_target_bind (&scene->shadows[method], HV_TARGET_SHADOWS, (HvSize){ size, size });
  hv_pass_clear ();
  hv_pass_casters (&scene->passes, methods[method].casters, size);
}

static unsigned
scenery_for (const HvStage *stage, Method method)
{
  bool is_far = stage->frame->camera.distance > DRAFT_DETAIL_DISTANCE;

  return HV_SOLIDS_BUILDINGS | HV_SOLIDS_TREES
         | (method == DRAFT && is_far ? 0 : HV_SOLIDS_UNDERGROWTH | HV_SOLIDS_TRIM);
}

static void
draw_picture (HvScene *scene, Method method, HvSize size)
{
  HvPasses *passes = &scene->passes;

  if (method == IN_FULL)
    hv_target_bind (&scene->multisample, HV_TARGET_MULTISAMPLE, size);
  else
    hv_target_bind (&scene->pictures[method], HV_TARGET_PICTURE, size);
  hv_texture_bind (HV_TEXTURE_SHADOWS, scene->shadows[method].texture);

  if (method == OVER_BACKDROP)
    {
      hv_target_copy (&scene->backdrop.painting, size, GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
      hv_pass_late_shadows (passes, scene->backdrop.painting.texture);
    }
  else
    {
      hv_pass_clear ();
      hv_pass_solids (passes, scenery_for (&passes->stage, method));
      hv_pass_land (passes, 0, 1);
      hv_pass_sky (passes);
    }
  hv_pass_action (passes);
  hv_texture_bind (HV_TEXTURE_SHADOWS, 0);

  /* OpenGL ES resolves samples only into their own format, which the caller's may not be. */
  if (method == IN_FULL)
    {
      hv_target_bind (&scene->pictures[method], HV_TARGET_PICTURE, size);
      hv_target_copy (&scene->multisample, size, GL_COLOR_BUFFER_BIT);
    }
}

static void
present (HvScene *scene, Method method, GLuint framebuffer, HvSize size)
{
  const HvTarget *picture = &scene->pictures[method];

  glBindFramebuffer (GL_FRAMEBUFFER, framebuffer);
  glViewport (0, 0, size.width, size.height);
  hv_target_copy (picture, size, GL_COLOR_BUFFER_BIT);
  glBindFramebuffer (GL_FRAMEBUFFER, framebuffer);
  if (method == OVER_BACKDROP && picture->size.width == size.width)
    hv_pass_smoothing (&scene->passes, picture->texture);
  hv_pass_markers (&scene->passes);
  hv_pass_finish ();
}

static Method
choose_method (HvScene *scene, const HvFrame *frame, HvQuality quality)
{
  if (quality == HV_QUALITY_FULL)
    return IN_FULL;
  return hv_backdrop_advance (&scene->backdrop, &scene->passes,
                              picture_size (scene, frame, OVER_BACKDROP))
             ? OVER_BACKDROP
             : DRAFT;
}

HvSceneCost
hv_scene_draw (HvScene *scene, HvDiorama *diorama, const HvFrame *frame, const HvEffects *effects,
               HvQuality quality)
{
  HvPasses *passes = &scene->passes;
  GLint framebuffer = 0;

  glGetIntegerv (GL_DRAW_FRAMEBUFFER_BINDING, &framebuffer);
  glDisable (GL_SCISSOR_TEST);
  if (passes->buffers.diorama != diorama)
    hv_backdrop_forget (&scene->backdrop);
  hv_stage_set (&passes->stage, diorama, frame, effects);
  hv_buffers_load (&passes->buffers, diorama, &passes->stage);

  Method method = choose_method (scene, frame, quality);

  passes->coarse_below = methods[method].coarse_below;
  draw_shadows (scene, method);
  draw_picture (scene, method, picture_size (scene, frame, method));
  present (scene, method, (GLuint) framebuffer, size_of (frame, frame->scale));
  passes->buffers.cost.is_draft = method == DRAFT;
  return passes->buffers.cost;
}

/* OpenGL's rows run upward, and its pixels are bytes. */
static cairo_surface_t *
read_picture (HvSize size)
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
  HvSize size = size_of (frame, frame->scale);
  HvTarget target = { 0 };
  GLint framebuffer = 0;

  glGetIntegerv (GL_DRAW_FRAMEBUFFER_BINDING, &framebuffer);
  hv_target_bind (&target, HV_TARGET_PICTURE, size);
  hv_scene_draw (scene, diorama, frame, effects, quality);

  cairo_surface_t *image = read_picture (size);

  hv_target_clear (&target);
  glBindFramebuffer (GL_FRAMEBUFFER, (GLuint) framebuffer);
  return image;
}
