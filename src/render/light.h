/* The light and air of one moment, from the daylight clock and the weather. Colours are in sRGB
 * and multiply a surface's own, so that sky plus sun on level ground is about 1 by day. */
#pragma once

#include "render/frame.h"

typedef struct
{
  HvVec toward_sun; /* or the moon */
  HvVec sun, sky;
  HvVec horizon;       /* the colour of haze */
  HvVec zenith, nadir; /* the top and bottom of what is behind the land */
  float darkness;      /* 0 by day, 1 in full night */
  float haze;          /* how much distance pales things */
  float fog, rain;     /* 0 or 1 */
} HvLight;

HvLight hv_light_of (const HvFrame *frame);
