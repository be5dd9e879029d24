#include <math.h>

#include "chart/histogram.h"

#define FEWEST_BINS 8
#define MOST_BINS 48

/* Forgives the rounding of decimal fractions, such as 0.3 / 0.1. */
#define SLACK 1e-9

HvBins
hv_bins_choose (double least, double most, gsize values, HvScaleKind kind, bool is_whole)
{
  if (!isfinite (least) || !isfinite (most) || most < least)
    least = most = 0;

  /* Twice Rice's rule, since rounding the width up takes away as many as half. */
  double wanted = CLAMP (4 * cbrt ((double) values), FEWEST_BINS, MOST_BINS);
  double width = kind == HV_SCALE_SHARE || kind == HV_SCALE_POINTS ? 0.01 : 1;

  if (most - least > SLACK * fmax (1, fabs (most)))
    width = hv_scale_round_step (kind, (most - least) / wanted);
  if (is_whole)
    width = fmax (width, 1);

  double start = floor (least / width + SLACK) * width;

  return (HvBins){ start, width, (int) floor ((most - start) / width + SLACK) + 1, is_whole };
}

int
hv_bins_find (HvBins bins, double value)
{
  double bin = floor ((value - bins.start) / bins.width + SLACK);

  return bin >= 0 && bin < bins.count ? (int) bin : HV_NONE;
}
