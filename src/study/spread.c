#include "study/spread.h"

#include "study/batch.h"
#include "study/estimate.h"

#include <math.h>

/* Metrics that are read in one pass. More would be faster, and take more memory. */
#define METRICS_PER_PASS 12

/* Hoare's selection: leaves no greater value before `rank`, and no lesser one after it. */
static void
settle (double *values, gssize count, gssize rank)
{
  for (gssize low = 0, high = count - 1; low < high;)
    {
      double pivot = values[rank];
      gssize up = low, down = high;

      while (up <= down)
        {
          while (values[up] < pivot)
            up++;
          while (values[down] > pivot)
            down--;
          if (up <= down)
            {
              double held = values[up];

              values[up++] = values[down];
              values[down--] = held;
            }
        }
      low = down < rank ? up : low;
      high = rank < up ? down : high;
    }
}

/* Shuffles the values. Sorting them all would take ten times as long. */
static double
find_median (double *values, guint count)
{
  guint middle = count / 2;

  settle (values, count, middle);
  if (count % 2 == 1)
    return values[middle];

  double before = values[0];

  for (guint i = 1; i < middle; i++)
    before = MAX (before, values[i]);
  return (before + values[middle]) / 2;
}

HvInterval
hv_study_mean_interval (const HvStudy *study, const HvMoments *moments)
{
  return hv_mean_bound (moments, hv_study_is_sequential (study), HV_ALPHA);
}

static HvInterval
find_interval (const HvStudy *study, int metric, const HvMoments *moments)
{
  if (metric == HV_METRIC_winner)
    return hv_study_share_interval (study, (gsize) round (moments->mean * (double) moments->count),
                                    moments->count);

  return hv_metric_bound_interval (metric, hv_study_mean_interval (study, moments));
}

static HvSpread
summarise (const HvStudy *study, int metric, const HvMoments *moments, double *values)
{
  if (moments->count == 0)
    return (HvSpread){ 0, NAN, NAN, NAN, NAN, { NAN, NAN } };
  return (HvSpread){ .count = moments->count,
                     .mean = moments->mean,
                     .median = find_median (values, moments->count),
                     .least = moments->least,
                     .most = moments->most,
                     .interval = find_interval (study, metric, moments) };
}

static void
measure_in_one_pass (const HvCohort *cohort, guint member, const int *metrics, guint count,
                     HvSpread *spreads)
{
  gsize stride = MAX (cohort->count, 1);
  g_autofree double *values = g_new (double, stride *count);
  HvMoments moments[METRICS_PER_PASS] = { 0 };

  for (guint place = 0; place < cohort->count; place++)
    {
      const HvRun *run = hv_cohort_get_run (cohort, member, place);

      for (guint i = 0; i < count; i++)
        {
          double value = hv_run_get_value (run, metrics[i]);

          if (isnan (value))
            continue;
          values[i * stride + moments[i].count] = value;
          hv_moments_add (&moments[i], value);
        }
    }
  for (guint i = 0; i < count; i++)
    spreads[i] = summarise (cohort->study, metrics[i], &moments[i], &values[i * stride]);
}

void
hv_spread_measure_many (const HvCohort *cohort, guint member, const int *metrics, guint count,
                        HvSpread *spreads)
{
  for (guint done = 0; done < count; done += METRICS_PER_PASS)
    measure_in_one_pass (cohort, member, metrics + done, MIN (count - done, METRICS_PER_PASS),
                         spreads + done);
}

HvSpread
hv_spread_measure (const HvCohort *cohort, guint member, int metric)
{
  HvSpread spread;

  measure_in_one_pass (cohort, member, &metric, 1, &spread);
  return spread;
}

static int
compare_values (gconstpointer first, gconstpointer second)
{
  double a = *(const double *) first, b = *(const double *) second;

  return (a > b) - (a < b);
}

void
hv_values_sort (GArray *values)
{
  g_array_sort (values, compare_values);
}

double
hv_values_quantile (const GArray *values, double share)
{
  return values->len > 0 ? hv_quantile (&g_array_index (values, double, 0), values->len, share)
                         : NAN;
}

static GArray *
collect_group (const HvCohort *cohort, guint group, int metric)
{
  GArray *values = g_array_new (FALSE, FALSE, sizeof (double));
  guint member = hv_cohort_member_of_group (cohort, group);

  for (guint place = 0; place < cohort->count; place++)
    {
      const HvRun *run = hv_cohort_get_run (cohort, member, place);
      double value = hv_run_get_value (run, metric);

      if (!isnan (value) && hv_cohort_group_of (cohort, member, run) == group)
        g_array_append_val (values, value);
    }
  return values;
}

GArray *
hv_spread_list_group (const HvCohort *cohort, guint group, int metric)
{
  GArray *values = collect_group (cohort, group, metric);

  hv_values_sort (values);
  return values;
}

HvMoments
hv_spread_sum_group (const HvCohort *cohort, guint group, int metric)
{
  g_autoptr (GArray) values = collect_group (cohort, group, metric);
  HvMoments moments = { 0 };

  for (guint i = 0; i < values->len; i++)
    hv_moments_add (&moments, g_array_index (values, double, i));
  return moments;
}

HvStanding
hv_spread_place (const HvCohort *cohort, guint member, int metric, double value)
{
  HvStanding standing = { 0 };

  for (guint place = 0; place < cohort->count; place++)
    {
      double other = hv_run_get_value (hv_cohort_get_run (cohort, member, place), metric);

      standing.below += other < value;
      standing.equal += other == value;
      standing.above += other > value;
    }
  return standing;
}
