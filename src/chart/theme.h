/* The colours and type of charts. Orange and blue name the sides, and violet arm B. */
#pragma once

#include "engine/basics.h"

typedef struct
{
  double red, green, blue, alpha;
} HvChartColour;

typedef struct
{
  HvChartColour paper; /* behind read-outs; a chart paints no background of its own */
  HvChartColour ink, faint_ink;
  HvChartColour grid, shade;
  HvChartColour sides[HV_SIDE_COUNT];
  HvChartColour muted, accent; /* arms A and B */
  const char *font_family;     /* borrowed */
  double font_size;            /* in the surface's units; every gap scales with it */
  double line_width;
} HvChartTheme;

/* What a series stands for. Each has its own colour, lightness, dashes and marker in every chart,
 * so that it is known in grey too. */
typedef enum
{
  HV_TONE_PLAIN,
  HV_TONE_MUTED, /* in the background, or not chosen */
  HV_TONE_ATTACKER,
  HV_TONE_DEFENDER,
  HV_TONE_TIME_OUT, /* the defender's, hatched */
  HV_TONE_A,
  HV_TONE_B,
  HV_TONE_COUNT
} HvTone;

static inline HvTone
hv_tone_of_side (int side)
{
  return side == HV_ATTACKER ? HV_TONE_ATTACKER : HV_TONE_DEFENDER;
}

static inline HvTone
hv_tone_of_arm (unsigned arm)
{
  return arm == 0 ? HV_TONE_A : HV_TONE_B;
}

typedef enum
{
  HV_CHART_LIGHT = 0,
  HV_CHART_DARK = 1 << 0,
  HV_CHART_HIGH_CONTRAST = 1 << 1,
} HvChartThemeFlags;

HvChartTheme hv_chart_theme (HvChartThemeFlags flags);

/* The same colour, `opacity` times as opaque. */
HvChartColour hv_chart_colour_fade (HvChartColour colour, double opacity);

/* `share` of the way from one colour to the other. */
HvChartColour hv_chart_colour_mix (HvChartColour from, HvChartColour to, double share);
