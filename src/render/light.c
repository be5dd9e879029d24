#include "render/light.h"

#include "engine/inspect.h"
#include "render/vec.h"

#define SECONDS_PER_DAY 86400.0F

/* The sun never gets so low that shadows hide the battle, nor so high that they vanish. */
#define LOWEST_SUN 27
#define HIGHEST_SUN 50

typedef struct
{
  uint32_t sun, sky, zenith, horizon;
} Mood;

static const Mood noon = { 0x685a3a, 0x9aaac6, 0x8fbfe6, 0xe4eef0 };
static const Mood twilight = { 0x98662c, 0x7482a8, 0x6f88bc, 0xf4c6a0 };
static const Mood night = { 0x303c4c, 0x485c88, 0x0b1230, 0x24345c };

static Mood
mix_moods (Mood from, Mood to, float share)
{
  return (Mood){ hv_colour_mix (from.sun, to.sun, share), hv_colour_mix (from.sky, to.sky, share),
                 hv_colour_mix (from.zenith, to.zenith, share),
                 hv_colour_mix (from.horizon, to.horizon, share) };
}

static Mood
overcast (Mood clear, HvWeather weather, float darkness)
{
  static const Mood by_day[] = { [HV_RAIN] = { 0x1c1c18, 0xa4b0c4, 0x5d6b7c, 0xa3afba },
                                 [HV_FOG] = { 0x302e26, 0xc0c8d4, 0xc4ccd4, 0xe2e6e8 } };
  static const Mood by_night[] = { [HV_RAIN] = { 0x10141c, 0x4a5a80, 0x0e1424, 0x2a3650 },
                                   [HV_FOG] = { 0x141a24, 0x4c5c84, 0x242e48, 0x4a587a } };

  if (weather == HV_DRY)
    return clear;
  return mix_moods (clear, mix_moods (by_day[weather], by_night[weather], darkness), 0.85F);
}

HvLight
hv_light_of (const HvFrame *frame)
{
  const HvParams *params = hv_setup_params (frame->setup);
  HvWeather weather = (HvWeather) params->general.weather;
  HvClock clock = hv_clock_at (params, frame->current->step);
  float daylight = hv_milli_of (clock.daylight), darkness = hv_ease (0.6F, 0, daylight);

  /* East at dawn, south at noon and west at dusk; the moon carries on round. */
  float turn = ((float) clock.second_of_day / SECONDS_PER_DAY - 0.26F) * HV_TAU;
  float elevation = hv_radians (hv_float_mix (LOWEST_SUN, HIGHEST_SUN, sinf (turn) * sinf (turn)));
  float height_of_day = hv_ease (-0.45F, 0.45F, sinf (turn)) * hv_ease (0.4F, 1, daylight);
  Mood mood = mix_moods (mix_moods (twilight, noon, height_of_day), night, darkness);

  mood = overcast (mood, weather, darkness);

  float dimming = frame->is_dark ? 1 - darkness : 0;

  return (HvLight){
    .toward_sun =
        hv_vec_raise (hv_vec_scale (hv_vec_heading (-turn), cosf (elevation)), sinf (elevation)),
    .sun = hv_rgb (mood.sun),
    .sky = hv_rgb (mood.sky),
    .zenith = hv_vec_scale (hv_rgb (mood.zenith), 1 - 0.42F * dimming),
    .nadir = hv_rgb (hv_colour_mix (mood.horizon, 0x22262e, 0.85F * dimming)),
    .horizon = hv_rgb (mood.horizon),
    .darkness = darkness,
    .haze = weather == HV_DRY ? 0.4F : 0.85F,
    .fog = weather == HV_FOG ? 1 : 0,
    .rain = weather == HV_RAIN ? 1 : 0,
  };
}
