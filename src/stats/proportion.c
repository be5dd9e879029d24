#include "stats/proportion.h"

#include "stats/distributions.h"

#include <math.h>

#define BISECTIONS 40

HvInterval
hv_wilson_interval_at (size_t successes, size_t trials, double alpha)
{
  if (trials == 0)
    return (HvInterval){ 0, 1 };

  double z = hv_normal_critical (alpha), s = (double) successes, n = (double) trials;
  double centre = (s + z * z / 2) / (n + z * z);
  double reach = z * sqrt (s * (n - s) / n + z * z / 4) / (n + z * z);

  /* The ends are exact, where rounding would leave them a hair outside 0 to 1. */
  return (HvInterval){ successes == 0 ? 0 : centre - reach,
                       successes == trials ? 1 : centre + reach };
}

HvInterval
hv_wilson_interval (size_t successes, size_t trials)
{
  return hv_wilson_interval_at (successes, trials, HV_ALPHA);
}

typedef struct
{
  double successes, failures;
  double weight; /* of the mixing distribution, in trials */
} Mixture;

static double
log_evidence_against (const Mixture *mixture, double rate)
{
  double a = mixture->weight * rate, b = mixture->weight * (1 - rate);

  return hv_log_beta (a + mixture->successes, b + mixture->failures) - hv_log_beta (a, b)
         - mixture->successes * log (rate) - mixture->failures * log1p (-rate);
}

static double
find_edge (const Mixture *mixture, double kept, double rejected)
{
  for (int i = 0; i < BISECTIONS; i++)
    {
      double middle = (kept + rejected) / 2;

      if (log_evidence_against (mixture, middle) < -log (HV_ALPHA))
        kept = middle;
      else
        rejected = middle;
    }
  return rejected;
}

HvInterval
hv_proportion_sequence (size_t successes, size_t trials, double tuning)
{
  if (trials == 0)
    return (HvInterval){ 0, 1 };

  double level = -log (HV_ALPHA), rate = (double) successes / (double) trials;
  const Mixture mixture = { (double) successes, (double) (trials - successes),
                            fmax (tuning / (2 * level + log1p (2 * level)) - 1, 0.001) };

  return (HvInterval){ successes == 0 ? 0 : find_edge (&mixture, rate, 0),
                       successes == trials ? 1 : find_edge (&mixture, rate, 1) };
}

double
hv_proportion_tuning (double tolerance)
{
  return 2.3 / (tolerance * tolerance);
}
