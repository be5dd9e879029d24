#include "study/outcomes.h"

#include "study/spread.h"

#include <math.h>

static const int milestone_metrics[HV_MILESTONE_COUNT] = {
  HV_METRIC_crossed_s,  HV_METRIC_bridgehead_s, HV_METRIC_delivered_s,
  HV_METRIC_captured_s, HV_METRIC_duration_s,
};

double
hv_run_reached_at (const HvRun *run, HvMilestone milestone)
{
  if (milestone == HV_MILESTONE_WON && !hv_run_attacker_won (run))
    return NAN;
  return hv_run_get_value (run, milestone_metrics[milestone]);
}

GArray *
hv_cohort_list_arrivals (const HvCohort *cohort, guint member, HvMilestone milestone)
{
  GArray *times = g_array_new (FALSE, FALSE, sizeof (double));

  for (guint place = 0; place < cohort->count; place++)
    {
      double time = hv_run_reached_at (hv_cohort_get_run (cohort, member, place), milestone);

      if (!isnan (time))
        g_array_append_val (times, time);
    }
  hv_values_sort (times);
  return times;
}

HvUnmet
hv_run_get_unmet (const HvRun *run)
{
  return (hv_run_get_raw (run, HV_METRIC_captured_s) == HV_NEVER ? HV_UNMET_VILLAGE : 0)
         | (hv_run_get_raw (run, HV_METRIC_north_point_standing) > 0 ? 0 : HV_UNMET_POINT)
         | (hv_run_get_raw (run, HV_METRIC_north_delivered_sp) > 0 ? 0 : HV_UNMET_DELIVERY)
         | (hv_run_get_raw (run, HV_METRIC_north_stock_sp) > 0 ? 0 : HV_UNMET_STOCK);
}

void
hv_cohort_count_unmet (const HvCohort *cohort, guint member, guint counts[HV_UNMET_SETS])
{
  memset (counts, 0, HV_UNMET_SETS * sizeof *counts);
  for (guint place = 0; place < cohort->count; place++)
    {
      const HvRun *run = hv_cohort_get_run (cohort, member, place);

      counts[hv_run_get_unmet (run)] += !hv_run_attacker_won (run);
    }
}

static HvSetback
find_setback (const HvRun *run)
{
  HvUnmet unmet = hv_run_get_unmet (run);

  if (isnan (hv_run_reached_at (run, HV_MILESTONE_BRIDGEHEAD)))
    return isnan (hv_run_reached_at (run, HV_MILESTONE_CROSSED)) ? HV_SETBACK_RIVER
                                                                 : HV_SETBACK_BRIDGEHEAD;
  if (unmet & HV_UNMET_POINT)
    return HV_SETBACK_POINT_LOST;
  if (unmet & HV_UNMET_DELIVERY)
    return HV_SETBACK_DELIVERY;
  return unmet & HV_UNMET_VILLAGE ? HV_SETBACK_VILLAGE : HV_SETBACK_STOCK;
}

void
hv_cohort_count_setbacks (const HvCohort *cohort, guint member, guint counts[HV_SETBACK_COUNT])
{
  memset (counts, 0, HV_SETBACK_COUNT * sizeof *counts);
  for (guint place = 0; place < cohort->count; place++)
    {
      const HvRun *run = hv_cohort_get_run (cohort, member, place);

      counts[find_setback (run)] += !hv_run_attacker_won (run);
    }
}

/* In thousandths of a percent. */
static int64_t
strength_of (const HvRun *run, HvSide side)
{
  int64_t raw = hv_run_get_raw (run, hv_side_metric (side, HV_SIDE_METRIC_strength_pct));

  return CLAMP (raw, 0, HV_POINTS (100));
}

static int
furthest_milestone (const HvRun *run)
{
  int milestone = HV_MILESTONE_WON;

  while (milestone >= 0 && isnan (hv_run_reached_at (run, milestone)))
    milestone--;
  return milestone;
}

guint
hv_run_get_outcome (const HvRun *run)
{
  int64_t grade = strength_of (run, HV_ATTACKER) * HV_STRENGTH_GRADES / HV_POINTS ((int64_t) 100);

  return (furthest_milestone (run) + 1) * HV_STRENGTH_GRADES
         + (int) MIN (grade, HV_STRENGTH_GRADES - 1);
}

void
hv_cohort_count_outcomes (const HvCohort *cohort, guint member, guint counts[HV_OUTCOME_COUNT])
{
  memset (counts, 0, sizeof *counts * (gsize) HV_OUTCOME_COUNT);
  for (guint place = 0; place < cohort->count; place++)
    counts[hv_run_get_outcome (hv_cohort_get_run (cohort, member, place))]++;
}

static double
merit_of (const HvRun *run)
{
  const int64_t base = HV_POINTS (100) + 1;

  return (double) ((furthest_milestone (run) * base + strength_of (run, HV_ATTACKER)) * base
                   - strength_of (run, HV_DEFENDER));
}

#define TRAIT_COUNT 4

/* The middle of the runs that one side won. */
typedef struct
{
  guint winner;
  int metrics[TRAIT_COUNT];
  double medians[TRAIT_COUNT], ranges[TRAIT_COUNT];
} Middle;

static Middle
find_middle (const HvCohort *cohort)
{
  gboolean attacker_leads = 2 * hv_cohort_count_wins (cohort, 0) >= cohort->count;
  Middle middle = { .winner = attacker_leads ? HV_ATTACKER : HV_DEFENDER,
                    .metrics = { HV_METRIC_duration_s, HV_METRIC_capture_pct,
                                 hv_side_metric (HV_ATTACKER, HV_SIDE_METRIC_strength_pct),
                                 hv_side_metric (HV_DEFENDER, HV_SIDE_METRIC_strength_pct) } };

  for (int i = 0; i < TRAIT_COUNT; i++)
    {
      g_autoptr (GArray) list = hv_spread_list_group (cohort, middle.winner, middle.metrics[i]);

      middle.medians[i] = hv_values_quantile (list, 0.5);
      middle.ranges[i] = hv_values_quantile (list, 1) - hv_values_quantile (list, 0);
    }
  return middle;
}

static double
distance_from (const Middle *middle, const HvCohort *cohort, const HvRun *run)
{
  double distance = 0;

  if (hv_cohort_group_of (cohort, 0, run) != middle->winner)
    return INFINITY;
  for (int i = 0; i < TRAIT_COUNT; i++)
    if (middle->ranges[i] > 0)
      distance += fabs (hv_run_get_value (run, middle->metrics[i]) - middle->medians[i])
                  / middle->ranges[i];
  return distance;
}

gboolean
hv_study_find_exemplar (HvStudy *study, guint arm, const HvFilter *filter, HvExemplar exemplar,
                        HvRunRef *found)
{
  g_autoptr (HvCohort) cohort = hv_cohort_new (study, arm, filter);
  const Middle middle = exemplar == HV_EXEMPLAR_TYPICAL ? find_middle (cohort) : (Middle){ 0 };
  double highest = -INFINITY;

  for (guint place = 0; place < cohort->count; place++)
    {
      const HvRun *run = hv_cohort_get_run (cohort, 0, place);
      double score = exemplar == HV_EXEMPLAR_TYPICAL ? -distance_from (&middle, cohort, run)
                     : exemplar == HV_EXEMPLAR_BEST  ? merit_of (run)
                                                     : -merit_of (run);

      if (place == 0 || score > highest)
        {
          highest = isnan (score) ? -INFINITY : score;
          *found = hv_cohort_refer (cohort, 0, place);
        }
    }
  return cohort->count > 0;
}
