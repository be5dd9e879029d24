#include "render/stage.h"

/* Something just out of view can still cast a shadow into it. */
#define SHADOW_REACH 1.8F

/* Scenery that would cover fewer pixels than this is left out. */
#define SMALLEST_PROP 4.0F

void
hv_stage_init (HvStage *stage)
{
  for (int motion = 0; motion < HV_MOTION_COUNT; motion++)
    for (int model = 0; model < HV_MODEL_COUNT; model++)
      stage->instances[motion][model] = g_array_new (FALSE, FALSE, sizeof (HvInstance));
  for (int veil = 0; veil < HV_VEIL_COUNT; veil++)
    stage->veils[veil] = g_array_new (FALSE, FALSE, sizeof (HvVeilVertex));
  stage->postures = g_array_new (FALSE, TRUE, sizeof (HvPosture));
}

void
hv_stage_clear (HvStage *stage)
{
  for (int motion = 0; motion < HV_MOTION_COUNT; motion++)
    for (int model = 0; model < HV_MODEL_COUNT; model++)
      g_array_unref (stage->instances[motion][model]);
  for (int veil = 0; veil < HV_VEIL_COUNT; veil++)
    g_array_unref (stage->veils[veil]);
  g_array_unref (stage->postures);
}

static void
add_props (HvStage *stage)
{
  for (guint i = 0; i < stage->diorama->props->len; i++)
    {
      const HvProp *prop = &g_array_index (stage->diorama->props, HvProp, i);
      HvVec at = prop->instance.placing.origin;

      if (hv_lens_sees (&stage->lens, at, prop->radius * SHADOW_REACH)
          && prop->radius > SMALLEST_PROP * hv_lens_pixel_size (&stage->lens, at))
        g_array_append_val (stage->instances[HV_STILL][prop->model], prop->instance);
    }
}

static void
add_lamplight (HvStage *stage)
{
  for (guint i = 0; i < stage->diorama->lamps->len && stage->light.darkness > 0; i++)
    hv_stage_stain (stage, HV_PICTURE_GLOW, g_array_index (stage->diorama->lamps, HvVec, i), 15,
                    hv_tint_light (0xffa848, 0.5F * stage->light.darkness));
}

/* A soft shadow round the foot of the block sets it down on something. */
static void
add_footing (HvStage *stage)
{
  float width = (float) stage->map->spec.width, height = (float) stage->map->spec.height;
  const HvVec corners[] = { { 0, 0, HV_SLAB_BOTTOM },
                            { width, 0, HV_SLAB_BOTTOM },
                            { width, height, HV_SLAB_BOTTOM },
                            { 0, height, HV_SLAB_BOTTOM } };

  for (int side = 0; side < 4; side++)
    hv_stage_fringe (stage, corners[side], corners[(side + 1) % 4], (width + height) / 22,
                     hv_tint (0x101828, 0.36F));
}

static int
compare_far_first (gconstpointer a, gconstpointer b, gpointer lens)
{
  float first = hv_lens_depth (lens, ((const HvInstance *) a)->placing.origin);
  float second = hv_lens_depth (lens, ((const HvInstance *) b)->placing.origin);

  return (first < second) - (first > second);
}

void
hv_stage_set (HvStage *stage, const HvDiorama *diorama, const HvFrame *frame,
              const HvEffects *effects)
{
  for (int motion = 0; motion < HV_MOTION_COUNT; motion++)
    for (int model = 0; model < HV_MODEL_COUNT; model++)
      g_array_set_size (stage->instances[motion][model], 0);
  for (int veil = 0; veil < HV_VEIL_COUNT; veil++)
    g_array_set_size (stage->veils[veil], 0);

  stage->frame = frame;
  stage->diorama = diorama;
  stage->map = hv_setup_map (frame->setup);
  stage->lens = hv_frame_lens (frame);
  stage->light = hv_light_of (frame);
  stage->step = hv_frame_step (frame);
  stage->seconds = stage->step / HV_STEPS_PER_SECOND;

  add_footing (stage);
  add_props (stage);
  add_lamplight (stage);
  hv_stage_add_bridges (stage);
  hv_stage_add_forts (stage);
  hv_stage_add_options (stage);
  hv_stage_add_units (stage);
  hv_stage_add_shots (stage);
  if (effects != NULL)
    hv_stage_add_events (stage, effects);
  if (stage->light.rain > 0)
    hv_stage_add_rain (stage);
  hv_stage_add_overlays (stage);
  hv_stage_add_markers (stage);
  g_array_sort_with_data (stage->instances[HV_MOVING][HV_MODEL_PUFF], compare_far_first,
                          &stage->lens);
}
