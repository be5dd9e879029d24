/* The few kinds of mark that everything on the stage is drawn with. */
#include "render/stage.h"

#define RING_SEGMENT_PIXELS 9

/* Blowing a little north of east, in map units a second. */
static const HvVec wind = { 1.3F, 0.5F, 0 };

HvTint
hv_tint_light (uint32_t colour, float strength)
{
  HvVec light = hv_vec_scale (hv_rgb (colour), strength);

  return (HvTint){ hv_byte (light.x), hv_byte (light.y), hv_byte (light.z), 0 };
}

HvTint
hv_tint (uint32_t colour, float opacity)
{
  HvTint tint = hv_tint_light (colour, fminf (opacity, 1));

  tint.opacity = hv_byte (opacity);
  return tint;
}

HvInstance *
hv_stage_place (HvStage *stage, int model, HvPlacing placing, uint32_t paint)
{
  GArray *instances = stage->instances[HV_MOVING][model];
  HvInstance instance = hv_instance (placing, paint);

  g_array_append_val (instances, instance);
  return &g_array_index (instances, HvInstance, instances->len - 1);
}

HvVec
hv_stage_ground (const HvStage *stage, HvVec at)
{
  at = hv_terrain_settle (&stage->diorama->terrain, at);
  at.z = fmaxf (at.z, 0);
  return at;
}

float
hv_stage_emphasis (const HvStage *stage, HvVec at)
{
  return hv_limit (hv_lens_pixel_size (&stage->lens, at) * 5, 1, 2);
}

/* `x` and `y` run from -1 to 1 across the picture. What is the same all along is read from its
 * middle. */
static HvVeilVertex
veil_vertex (HvPicture picture, HvVec at, float x, float y, HvTint tint)
{
  float reach = picture == HV_PICTURE_SOLID ? 0 : 0.5F;
  int column = (int) picture % HV_ATLAS_COLUMNS, row = (int) picture / HV_ATLAS_COLUMNS;

  x = picture == HV_PICTURE_LINE ? 0 : x;
  return (HvVeilVertex){ at, ((float) column + 0.5F + x * reach) / HV_ATLAS_COLUMNS,
                         ((float) row + 0.5F + y * reach) / HV_ATLAS_ROWS, tint };
}

static void
add_quad (HvStage *stage, HvVeil veil, const HvVeilVertex corners[4])
{
  const HvVeilVertex triangles[] = { corners[0], corners[1], corners[2],
                                     corners[0], corners[2], corners[3] };

  g_array_append_vals (stage->veils[veil], triangles, 6);
}

void
hv_stage_picture (HvStage *stage, HvVeil veil, HvPicture picture, HvVec centre, HvVec across,
                  HvVec down, HvTint tint)
{
  HvVeilVertex corners[4];

  for (int i = 0; i < 4; i++)
    {
      float x = i % 3 == 0 ? -1 : 1, y = i < 2 ? -1 : 1;

      corners[i] = veil_vertex (picture, hv_vec_along (hv_vec_along (centre, across, x), down, y),
                                x, y, tint);
    }
  add_quad (stage, veil, corners);
}

void
hv_stage_stamp (HvStage *stage, int picture, HvPixel centre, float width, float height, HvTint tint)
{
  hv_stage_picture (stage, HV_VEIL_SCREEN, (HvPicture) picture, hv_vec (centre.x, centre.y, 0),
                    hv_vec (width / 2, 0, 0), hv_vec (0, height / 2, 0), tint);
}

void
hv_stage_fade (HvStage *stage, const HvVec corners[4], HvTint tint)
{
  HvVeilVertex vertices[4];

  for (int i = 0; i < 4; i++)
    vertices[i] = veil_vertex (HV_PICTURE_GLOW, corners[i], 0, i < 2 ? 0.2F : 0.95F, tint);
  if (hv_lens_sees (&stage->lens, corners[0], 2 * hv_vec_span (corners[0], corners[2])))
    add_quad (stage, HV_VEIL_GROUND, vertices);
}

void
hv_stage_fringe (HvStage *stage, HvVec from, HvVec to, float reach, HvTint tint)
{
  HvVec ahead = hv_vec_scale (hv_vec_heading (hv_vec_angle (from, to)), reach);
  HvVec out = hv_vec_scale (hv_vec_left (ahead), -1);
  HvVeilVertex inner = veil_vertex (HV_PICTURE_GLOW, to, 0, 0, tint);
  HvVeilVertex outer = veil_vertex (HV_PICTURE_GLOW, hv_vec_add (to, out), 0, 1, tint);

  add_quad (stage, HV_VEIL_FOOTING,
            (HvVeilVertex[]){ veil_vertex (HV_PICTURE_GLOW, from, 0, 0, tint), inner, outer,
                              veil_vertex (HV_PICTURE_GLOW, hv_vec_add (from, out), 0, 1, tint) });
  add_quad (stage, HV_VEIL_FOOTING,
            (HvVeilVertex[]){
                inner, veil_vertex (HV_PICTURE_GLOW, hv_vec_add (to, ahead), 1, 0, tint),
                veil_vertex (HV_PICTURE_GLOW, hv_vec_add (outer.at, ahead), 1, 1, tint), outer });
}

void
hv_stage_sprite (HvStage *stage, HvPicture picture, HvVec centre, float radius, HvTint tint)
{
  /* Drawn nearer than it is, so that the ground does not cut it in half. */
  HvVec nearer =
      hv_vec_along (centre, hv_vec_unit (hv_vec_subtract (stage->lens.eye, centre)), radius);

  if (hv_lens_sees (&stage->lens, centre, radius))
    hv_stage_picture (stage, HV_VEIL_AIR, picture, nearer, hv_vec_scale (stage->lens.right, radius),
                      hv_vec_scale (stage->lens.up, -radius), tint);
}

void
hv_stage_stain (HvStage *stage, HvPicture picture, HvVec centre, float radius, HvTint tint)
{
  centre = hv_stage_ground (stage, centre);
  if (hv_lens_sees (&stage->lens, centre, radius))
    hv_stage_picture (stage, HV_VEIL_GROUND, picture, centre, hv_vec (radius, 0, 0),
                      hv_vec (0, radius, 0), tint);
}

void
hv_stage_occupy (HvStage *stage, HvVec centre, float radius)
{
  HvVec sun = stage->light.toward_sun, shadow = centre;
  HvVec along = hv_vec_heading (atan2f (sun.y, sun.x));
  HvTint unused = { 0 };

  /* Twice, since the ground where the shadow falls may be at another height. */
  for (int i = 0; i < 2; i++)
    shadow = hv_vec_along (centre, sun, (hv_stage_ground (stage, shadow).z - centre.z) / sun.z);
  hv_stage_picture (stage, HV_VEIL_SHADED, HV_PICTURE_SOLID, shadow,
                    hv_vec_scale (along, radius / sun.z),
                    hv_vec_scale (hv_vec_left (along), radius), unused);
  hv_stage_picture (stage, HV_VEIL_JAGGED, HV_PICTURE_SOLID, centre,
                    hv_vec_scale (stage->lens.right, radius), hv_vec_scale (stage->lens.up, radius),
                    unused);
}

void
hv_stage_line (HvStage *stage, HvPen pen, HvVec from, HvVec to)
{
  /* The pictures of lines have a clear margin, which smooths their edges. */
  const float with_margin = 16.0F / 9;
  HvVec middle = hv_vec_mix (from, to, 0.5F), half = hv_vec_subtract (to, middle);
  HvVec aside = hv_vec_unit (hv_vec_cross (half, hv_vec_subtract (middle, stage->lens.eye)));
  float width = pen.pixels * with_margin * hv_lens_pixel_size (&stage->lens, middle);

  if (hv_lens_sees (&stage->lens, middle, hv_vec_length (half) + width))
    hv_stage_picture (stage, pen.veil, pen.picture, middle, half, hv_vec_scale (aside, width / 2),
                      pen.tint);
}

void
hv_stage_ring (HvStage *stage, HvPen pen, HvVec centre, float radius, float share)
{
  float piece = RING_SEGMENT_PIXELS * hv_lens_pixel_size (&stage->lens, centre);
  float pairs = hv_limit (HV_PI * radius / (pen.dash > 0 ? pen.dash : piece), 10, 120);
  int count = 2 * (int) ceilf (pairs * share), stride = pen.dash > 0 ? 2 : 1;

  for (int i = 0; i < count; i += stride)
    {
      float turn = HV_TAU * share / (float) count, angle = HV_PI / 2 - turn * (float) i;
      HvVec from = hv_vec_along (centre, hv_vec_heading (angle), radius);
      HvVec to = hv_vec_along (centre, hv_vec_heading (angle - turn), radius);

      if (hv_map_contains (stage->map, hv_point_of (from))
          && hv_map_contains (stage->map, hv_point_of (to)))
        hv_stage_line (stage, pen, hv_stage_ground (stage, from), hv_stage_ground (stage, to));
    }
}

void
hv_stage_puff (HvStage *stage, int32_t key, HvVec at, float radius, uint32_t colour, float opacity,
               float glow)
{
  if (radius <= 0 || opacity < 0.02F || !hv_lens_sees (&stage->lens, at, radius))
    return;

  float tumble = hv_chance (key, 0) * HV_TAU + stage->seconds * 0.4F;
  HvInstance *puff =
      hv_stage_place (stage, HV_MODEL_PUFF,
                      hv_placing_turned (hv_placing (at, tumble, radius), 0, tumble, 0), colour);

  puff->paint[3] = hv_byte (opacity);

  /* By day, light that has passed through it softens its facets. */
  puff->finish[1] = hv_byte (fmaxf (glow, 0.45F * (1 - stage->light.darkness)));
}

void
hv_stage_smoke (HvStage *stage, int32_t key, HvVec at, float age, float strength)
{
  const float lifetime = 5;
  const int count = strength > 0.5F ? 7 : 4;

  for (int i = 0; i < count; i++)
    {
      float cycles = stage->seconds / lifetime + hv_chance (key, 1) + (float) i / (float) count;
      float life = hv_fraction (cycles);
      int32_t own = key * 64 + i + 8 * ((int32_t) cycles % 8);
      HvVec drift =
          hv_vec_add (wind, hv_vec_scale (hv_vec_heading (hv_chance (own, 2) * HV_TAU), 0.3F));
      HvVec centre = hv_vec_along (hv_vec_raise (at, life * hv_float_mix (6, 14, strength)), drift,
                                   life * life * lifetime);

      if (life * lifetime <= age)
        hv_stage_puff (stage, own, centre,
                       hv_float_mix (0.5F, hv_float_mix (1.6F, 3, strength), life),
                       hv_colour_mix (0x44403e, 0xb4b2b0, life * 0.7F + (1 - strength) * 0.4F),
                       hv_ease (0, 0.08F, life) * hv_ease (1, 0.3F, life)
                           * hv_float_mix (0.4F, 0.8F, strength),
                       0);
    }
}

void
hv_stage_flames (HvStage *stage, int32_t key, HvVec at, float size)
{
  const int count = 4;
  float flicker = 0.85F + 0.15F * sinf (stage->seconds * 13 + (float) key);

  for (int i = 0; i < count; i++)
    {
      float life =
          hv_fraction (stage->seconds * 1.3F + (float) i / (float) count + hv_chance (key, 3));
      HvVec foot =
          hv_vec_along (at, hv_vec_heading ((float) (key + i) * 2.4F), size * 0.4F * (1 - life));

      hv_stage_puff (stage, key + i, hv_vec_raise (foot, life * size * 2),
                     size * 0.7F * hv_ease (-0.2F, 0.2F, life) * (1 - life),
                     hv_colour_mix (0xfff4b0, 0xffac34, life), 0.95F, 1);
    }
  hv_stage_stain (stage, HV_PICTURE_GLOW, at, size * 8,
                  hv_tint_light (0xff8a30, 0.6F * flicker * stage->light.darkness));
}
