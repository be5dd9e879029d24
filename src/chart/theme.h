/* The colours and type of charts. Hue names a side, and nothing else. */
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
  const char *font_family; /* borrowed */
  double font_size;        /* in the surface's units; every gap scales with it */
  double line_width;
} HvChartTheme;

typedef enum
{
  HV_CHART_LIGHT = 0,
  HV_CHART_DARK = 1 << 0,
  HV_CHART_HIGH_CONTRAST = 1 << 1,
} HvChartThemeFlags;

HvChartTheme hv_chart_theme (HvChartThemeFlags flags);

/* The same colour, `opacity` times as opaque. */
HvChartColour hv_chart_colour_fade (HvChartColour colour, double opacity);
