#include "stats/proportion.h"

#include <math.h>

/* The standard normal distribution's 97.5th percentile. */
#define Z 1.959963984540054

HvInterval
hv_wilson_interval (size_t successes, size_t trials)
{
  if (trials == 0)
    return (HvInterval){ 0, 1 };

  double s = (double) successes, n = (double) trials;
  double centre = (s + Z * Z / 2) / (n + Z * Z);
  double reach = Z * sqrt (s * (n - s) / n + Z * Z / 4) / (n + Z * Z);

  /* The ends are exact, where rounding would leave them a hair outside 0 to 1. */
  return (HvInterval){ successes == 0 ? 0 : centre - reach,
                       successes == trials ? 1 : centre + reach };
}
