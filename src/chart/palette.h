/* The colours that carry meaning, for the scene, panels and charts alike.
 *
 * Hue is the side: orange against blue holds for every common kind of colour blindness. Green,
 * amber and red mean condition or danger only, and always come with a second cue. */
#pragma once

#include "engine/inspect.h"

/* Colours are 0xRRGGBB, in sRGB. */
#define HV_EMBER_COLOUR 0xf57a1fU
#define HV_GRANITE_COLOUR 0x2f7fe8U

#define HV_GOOD_COLOUR 0x2ec27eU
#define HV_LOW_COLOUR 0xf8d030U
#define HV_CRITICAL_COLOUR 0xd4143cU

/* Of what slows a unit without endangering it. */
#define HV_HINDRANCE_COLOUR 0x4b4f63U

static inline uint32_t
hv_side_colour (int side)
{
  return side == HV_ATTACKER ? HV_EMBER_COLOUR : HV_GRANITE_COLOUR;
}

/* Dark enough to carry small white text. */
static inline uint32_t
hv_side_shade (int side)
{
  return side == HV_ATTACKER ? 0xb04a06U : 0x1a59b0U;
}

static inline uint32_t
hv_level_colour (HvLevel level)
{
  if (level == HV_LEVEL_GOOD)
    return HV_GOOD_COLOUR;
  return level == HV_LEVEL_LOW ? HV_LOW_COLOUR : HV_CRITICAL_COLOUR;
}
