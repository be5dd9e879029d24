#include "stats/distributions.h"

#include <math.h>

#define BISECTIONS 60
#define MAX_TERMS 5000
#define PRECISION 1e-15
#define TINY 1e-300

/* lgamma () writes to a global, which threads would race for. */
static double
log_gamma (double x)
{
  int sign;

  return lgamma_r (x, &sign);
}

double
hv_log_beta (double a, double b)
{
  return log_gamma (a) + log_gamma (b) - log_gamma (a + b);
}

double
hv_normal_p_value (double z)
{
  return erfc (fabs (z) / M_SQRT2);
}

/* Newton's method on the tail's logarithm, which is concave: from above, no step overshoots. */
double
hv_normal_critical (double alpha)
{
  double z = sqrt (-2 * log (alpha));

  for (int i = 0; i < BISECTIONS; i++)
    {
      double tail = hv_normal_p_value (z), density = M_2_SQRTPI / M_SQRT2 * exp (-z * z / 2);
      double step = log (tail / alpha) * tail / density;

      z += step;
      if (fabs (step) < PRECISION)
        break;
    }
  return z;
}

static double
away_from_zero (double value)
{
  return fabs (value) < TINY ? TINY : value;
}

/* The regularised incomplete beta function, from its continued fraction by Lentz's method. */
static double
incomplete_beta (double x, double a, double b)
{
  if (x <= 0 || x >= 1)
    return x <= 0 ? 0 : 1;
  if (x > (a + 1) / (a + b + 2))
    return 1 - incomplete_beta (1 - x, b, a);

  double fraction = 1, upper = 1, lower = 0;

  for (int i = 1; i < MAX_TERMS; i++)
    {
      double m = floor (i / 2.0);
      double term = x * (i % 2 == 0 ? m * (b - m) : -(a + m) * (a + b + m)) / (a + i - 1) / (a + i);

      lower = 1 / away_from_zero (1 + term * lower);
      upper = away_from_zero (1 + term / upper);
      fraction *= upper * lower;
      if (fabs (upper * lower - 1) < PRECISION)
        break;
    }
  return exp (a * log (x) + b * log1p (-x) - hv_log_beta (a, b)) / (a * fraction);
}

double
hv_student_p_value (double t, double degrees_of_freedom)
{
  return incomplete_beta (degrees_of_freedom / (degrees_of_freedom + t * t), degrees_of_freedom / 2,
                          0.5);
}

double
hv_student_critical (double alpha, double degrees_of_freedom)
{
  double low = 0, high = 2;

  while (hv_student_p_value (high, degrees_of_freedom) > alpha)
    high *= 2;
  for (int i = 0; i < BISECTIONS; i++)
    {
      double middle = (low + high) / 2;

      if (hv_student_p_value (middle, degrees_of_freedom) > alpha)
        low = middle;
      else
        high = middle;
    }
  return high;
}
