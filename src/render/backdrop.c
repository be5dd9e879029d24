#include "render/backdrop.h"

#define SHADOW_MAP_SIZE 2048
#define LAND_STROKES 9

/* Differences of light: the first is worth a new painting, and the second spoils the old one. */
#define NOTICEABLE 0.005F
#define JARRING 0.16F

enum
{
  STROKE_TREE_SHADOWS,
  STROKE_OTHER_SHADOWS,
  STROKE_TREES,
  STROKE_BUILDINGS,
  STROKE_UNDERGROWTH,
  STROKE_LAND,
  STROKE_SKY = STROKE_LAND + LAND_STROKES,
  STROKE_DEPTH,
  STROKE_COLOUR,
  STROKE_COUNT
};

void
hv_backdrop_clear (HvBackdrop *backdrop)
{
  hv_target_clear (&backdrop->shadows);
  hv_target_clear (&backdrop->canvas);
  hv_target_clear (&backdrop->painting);
}

void
hv_backdrop_forget (HvBackdrop *backdrop)
{
  backdrop->is_painted = false;
  backdrop->stroke = 0;
}

static float
gap (HvVec a, HvVec b)
{
  return hv_vec_length (hv_vec_subtract (a, b));
}

static float
light_difference (const HvLight *a, const HvLight *b)
{
  return fmaxf (
      fmaxf (gap (a->toward_sun, b->toward_sun) / 7, gap (a->sky, b->sky)),
      fmaxf (gap (a->nadir, b->nadir) / 2, fabsf (a->fog - b->fog) + fabsf (a->rain - b->rain)));
}

static bool
is_same_outlook (const HvBackdropView *a, const HvBackdropView *b)
{
  return a->camera.x == b->camera.x && a->camera.y == b->camera.y
         && a->camera.distance == b->camera.distance && a->camera.bearing == b->camera.bearing
         && a->camera.pitch == b->camera.pitch && a->viewport.width == b->viewport.width
         && a->viewport.height == b->viewport.height && a->size.width == b->size.width
         && a->size.height == b->size.height;
}

static void
paint_shadows (HvBackdrop *backdrop, HvPasses *passes)
{
  bool is_first = backdrop->stroke == STROKE_TREE_SHADOWS;

  hv_target_bind (&backdrop->shadows, HV_TARGET_SHADOWS,
                  (HvSize){ SHADOW_MAP_SIZE, SHADOW_MAP_SIZE });
  if (is_first)
    hv_pass_clear ();
  hv_pass_casters (passes, is_first ? HV_SOLIDS_TREES : HV_SOLIDS_BUILDINGS | HV_SOLIDS_UNDERGROWTH,
                   SHADOW_MAP_SIZE);
}

static void
paint_canvas (HvBackdrop *backdrop, HvPasses *passes)
{
  hv_target_bind (&backdrop->canvas, HV_TARGET_MULTISAMPLE, backdrop->outlook.size);
  hv_texture_bind (HV_TEXTURE_SHADOWS, backdrop->shadows.texture);
  if (backdrop->stroke == STROKE_TREES)
    {
      hv_pass_clear ();
      hv_pass_solids (passes, HV_SOLIDS_TREES);
    }
  else if (backdrop->stroke == STROKE_BUILDINGS)
    hv_pass_solids (passes, HV_SOLIDS_BUILDINGS | HV_SOLIDS_TRIM);
  else if (backdrop->stroke == STROKE_UNDERGROWTH)
    hv_pass_solids (passes, HV_SOLIDS_UNDERGROWTH);
  else if (backdrop->stroke == STROKE_SKY)
    hv_pass_sky (passes);
  else
    hv_pass_land (passes, backdrop->stroke - STROKE_LAND, LAND_STROKES);
  hv_texture_bind (HV_TEXTURE_SHADOWS, 0);
}

static void
keep_canvas (HvBackdrop *backdrop)
{
  hv_target_bind (&backdrop->painting, HV_TARGET_PICTURE, backdrop->outlook.size);
  if (backdrop->stroke == STROKE_COLOUR)
    {
      hv_target_copy (&backdrop->canvas, backdrop->outlook.size, GL_COLOR_BUFFER_BIT);
      backdrop->light = backdrop->next_light;
      backdrop->is_painted = true;
    }
  else if (!backdrop->is_painted)
    hv_target_copy (&backdrop->canvas, backdrop->outlook.size, GL_DEPTH_BUFFER_BIT);
}

static void
paint_stroke (HvBackdrop *backdrop, HvPasses *passes)
{
  if (backdrop->stroke == 0)
    {
      backdrop->uniforms = hv_uniforms_of (&passes->stage, SHADOW_MAP_SIZE);
      backdrop->next_light = passes->stage.light;
    }
  passes->coarse_below = 0;
  hv_buffers_load_uniforms (&passes->buffers, &backdrop->uniforms);
  if (backdrop->stroke < STROKE_TREES)
    paint_shadows (backdrop, passes);
  else if (backdrop->stroke < STROKE_DEPTH)
    paint_canvas (backdrop, passes);
  else
    keep_canvas (backdrop);
  backdrop->stroke = (backdrop->stroke + 1) % STROKE_COUNT;
}

bool
hv_backdrop_advance (HvBackdrop *backdrop, HvPasses *passes, HvSize size)
{
  const HvStage *stage = &passes->stage;
  HvBackdropView outlook = { stage->frame->camera, stage->frame->viewport, size };

  if (!is_same_outlook (&outlook, &backdrop->outlook))
    {
      backdrop->outlook = outlook;
      hv_backdrop_forget (backdrop);
      return false;
    }
  if (light_difference (&stage->light, &backdrop->next_light) > JARRING)
    backdrop->stroke = 0;
  if (!backdrop->is_painted || backdrop->stroke > 0
      || light_difference (&stage->light, &backdrop->light) > NOTICEABLE)
    paint_stroke (backdrop, passes);
  return backdrop->is_painted && light_difference (&stage->light, &backdrop->light) <= JARRING;
}
