#include "chart/scale.h"

#include <math.h>

/* Forgives the rounding of decimal fractions, such as 0.3 / 0.1. */
#define SLACK 1e-9

double
hv_scale_position (const HvScale *scale, double value)
{
  double span = scale->high - scale->low;

  return scale->from + (span > 0 ? (value - scale->low) / span * (scale->to - scale->from) : 0);
}

double
hv_scale_value (const HvScale *scale, double position)
{
  double length = scale->to - scale->from;
  double share = length != 0 ? (position - scale->from) / length : 0;

  return scale->low + CLAMP (share, 0, 1) * (scale->high - scale->low);
}

static double
round_number_above (double least)
{
  static const double multiples[] = { 1, 2, 5 };
  double decade = pow (10, floor (log10 (least)));

  for (gsize i = 0; i < G_N_ELEMENTS (multiples); i++)
    if (multiples[i] * decade >= least * (1 - SLACK))
      return multiples[i] * decade;
  return 10 * decade;
}

static double
round_seconds_above (double least)
{
  static const double steps[] = { 1, 2, 5, 10, 15, 30, 60, 120, 180 };

  for (gsize i = 0; i < G_N_ELEMENTS (steps); i++)
    if (steps[i] >= least)
      return steps[i];
  return 60 * round_number_above (least / 60);
}

double
hv_scale_round_step (HvScaleKind kind, double least)
{
  return kind == HV_SCALE_SECONDS ? round_seconds_above (least) : round_number_above (least);
}

static double
tick_step (const HvScale *scale, int intervals)
{
  double least = (scale->high - scale->low) / CLAMP (intervals, 1, HV_MAX_TICKS - 1);

  return hv_scale_round_step (scale->kind, least);
}

int
hv_scale_round_out (HvScale *scale, int intervals)
{
  if (scale->high <= scale->low)
    scale->high = scale->low + 1;

  double step = tick_step (scale, intervals);

  scale->low = floor (scale->low / step + SLACK) * step;
  scale->high = ceil (scale->high / step - SLACK) * step;
  return (int) round ((scale->high - scale->low) / step);
}

HvTicks
hv_scale_ticks (const HvScale *scale, int intervals)
{
  if (scale->high <= scale->low)
    return (HvTicks){ .count = 1, .values = { scale->low } };

  double step = tick_step (scale, intervals);
  double first = ceil (scale->low / step - SLACK);
  double last = floor (scale->high / step + SLACK);
  HvTicks ticks = { .count = (int) CLAMP (last - first + 1, 0, HV_MAX_TICKS),
                    .decimals = (int) MAX (0, ceil (-log10 (step) - SLACK)) };

  for (int i = 0; i < ticks.count; i++)
    ticks.values[i] = (first + i) * step;
  return ticks;
}

char *
hv_format_seconds (double seconds)
{
  int whole = (int) (seconds + SLACK);

  return g_strdup_printf ("%d:%02d", whole / 60, whole % 60);
}
