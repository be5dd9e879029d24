/* Rain: streaks that hang in the world, so that they pass as the camera moves, and rings on the
 * river. There are as many in view at any zoom. */
#include "render/stage.h"

#define STREAK_COUNT 900
#define RIPPLE_SPACING 3

/* The copy of `value` in a pattern that repeats every `size` that is nearest to `centre`. */
static float
wrap_near (float value, float centre, float size)
{
  return centre + remainderf (value - centre, size);
}

static void
add_streaks (HvStage *stage, float size, float opacity)
{
  const HvVec fall = { 0.22F, 0.08F, -1 };
  const HvCamera *camera = &stage->frame->camera;
  HvVec centre = hv_stage_ground (stage, hv_vec (camera->x, camera->y, 0));
  uint32_t colour = hv_colour_mix (0xeaf2fa, 0x8fa6cc, stage->light.darkness);

  centre = hv_vec_mix (centre, stage->lens.eye, 0.25F);
  for (int i = 0; i < (int) (STREAK_COUNT * opacity); i++)
    {
      float drop =
          hv_fraction (hv_chance (i, 2) + stage->seconds * hv_chance_between (i, 3, 0.6F, 0.9F));
      HvVec at = hv_vec (wrap_near (hv_chance (i, 0) * size, centre.x, size),
                         wrap_near (hv_chance (i, 1) * size, centre.y, size), centre.z);
      HvPen pen = { HV_VEIL_AIR, HV_PICTURE_STREAK, 1.2F,
                    hv_tint (colour, hv_chance_between (i, 4, 0.25F, 0.6F)), 0 };

      at = hv_vec_along (at, fall, (drop - 0.6F) * size * 0.45F);
      if (hv_lens_depth (&stage->lens, at) > 2 * stage->lens.near)
        hv_stage_line (stage, pen, hv_vec_along (at, fall, -camera->distance / 55), at);
    }
}

static void
add_ripples (HvStage *stage)
{
  const HvMap *map = stage->map;

  for (int32_t x = RIPPLE_SPACING; x < map->spec.width - RIPPLE_SPACING; x += RIPPLE_SPACING)
    {
      float cycles = stage->seconds * 1.2F + hv_chance (x, 0), life = hv_fraction (cycles);
      float aside = hv_chance_between (x, (int32_t) cycles, -0.4F, 0.4F)
                    * hv_length_of (map->spec.river_width);

      hv_stage_stain (stage, HV_PICTURE_RING,
                      hv_vec ((float) x, hv_length_of (map->river_y[x]) + aside, 0),
                      0.2F + 1.2F * life, hv_tint (0xdce8f0, 0.55F * (1 - life)));
    }
}

void
hv_stage_add_rain (HvStage *stage)
{
  /* The pattern's size goes by octaves, crossfaded, so that zooming does not make it swim. */
  float octave = log2f (stage->frame->camera.distance), share = hv_fraction (octave);

  add_streaks (stage, exp2f (floorf (octave)) * 0.7F, 1 - share);
  add_streaks (stage, exp2f (floorf (octave)) * 1.4F, share);
  add_ripples (stage);
}
