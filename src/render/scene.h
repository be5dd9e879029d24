/* Draws the battlefield with OpenGL 3.3 or OpenGL ES 3.0.
 *
 * A scene is GL resources and nothing else: free it when its context goes, and make another for
 * the next. Every function needs that context to be current. */
#pragma once

#include "render/diorama.h"
#include "render/effects.h"
#include "render/frame.h"

#include <cairo.h>

#define HV_SCENE_ERROR (hv_scene_error_quark ())
GQuark hv_scene_error_quark (void);

typedef enum
{
  HV_SCENE_ERROR_UNSUPPORTED,
} HvSceneError;

typedef enum
{
  HV_QUALITY_LIGHT, /* for moving pictures without a graphics card */
  HV_QUALITY_FULL,
} HvQuality;

typedef struct
{
  int draw_calls;
  int triangles;
  bool is_draft; /* the light quality is one, at a lower resolution, until the camera has rested */
} HvSceneCost;

typedef struct HvScene HvScene;

/* Fails if the context is too old or refuses a shader. */
HvScene *hv_scene_new (GError **error);
void hv_scene_free (HvScene *scene);

/* Light under software rendering, and otherwise full. */
HvQuality hv_scene_suggest_quality (const HvScene *scene);

/* Fills the bound framebuffer, which is viewport × scale pixels and needs no depth buffer.
 * The diorama is that of the frame's map; `effects` may be NULL. */
HvSceneCost hv_scene_draw (HvScene *scene, HvDiorama *diorama, const HvFrame *frame,
                           const HvEffects *effects, HvQuality quality);

/* The same picture as a new image surface, leaving the bound framebuffer alone. */
cairo_surface_t *hv_scene_capture (HvScene *scene, HvDiorama *diorama, const HvFrame *frame,
                                   const HvEffects *effects, HvQuality quality);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (HvScene, hv_scene_free)
