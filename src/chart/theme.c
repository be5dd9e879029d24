#include "chart/theme.h"

static HvChartColour
rgb (unsigned hex)
{
  return (HvChartColour){ (hex >> 16 & 255) / 255.0, (hex >> 8 & 255) / 255.0, (hex & 255) / 255.0,
                          1 };
}

HvChartColour
hv_chart_colour_fade (HvChartColour colour, double opacity)
{
  colour.alpha *= opacity;
  return colour;
}

HvChartColour
hv_chart_colour_mix (HvChartColour from, HvChartColour to, double share)
{
  return (HvChartColour){ from.red + (to.red - from.red) * share,
                          from.green + (to.green - from.green) * share,
                          from.blue + (to.blue - from.blue) * share,
                          from.alpha + (to.alpha - from.alpha) * share };
}

HvChartTheme
hv_chart_theme (HvChartThemeFlags flags)
{
  bool is_dark = flags & HV_CHART_DARK;
  bool is_stark = flags & HV_CHART_HIGH_CONTRAST;
  HvChartColour ink = rgb (is_dark ? 0xffffff : 0x241f31);

  /* Orange and blue stay apart for every kind of colour blindness. On paper the blue is much the
   * darker, so they stay apart in grey too. */
  return (HvChartTheme){
    .paper = rgb (is_dark ? 0x383838 : 0xffffff),
    .ink = ink,
    .faint_ink = hv_chart_colour_fade (ink, is_stark ? 1 : 0.68),
    .grid = hv_chart_colour_fade (ink, is_stark ? 0.4 : 0.12),
    .shade = hv_chart_colour_fade (rgb (is_dark ? 0x000000 : 0x3d3846), is_dark ? 0.34 : 0.11),
    .sides = { [HV_ATTACKER] = rgb (is_dark ? 0xff9147 : 0xe66a14),
               [HV_DEFENDER] = rgb (is_dark ? 0x6cb0f5 : 0x1a5fb4) },
    .muted = rgb (is_dark ? 0x9a99a2 : 0x85838f),
    .accent = rgb (is_dark ? 0xdcb0f5 : 0x62308f),
    .font_family = "Cantarell, Sans",
    .font_size = 12,
    .line_width = is_stark ? 2.5 : 2,
  };
}
