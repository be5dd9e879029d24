#include "study/tolls.h"

#include "study/spread.h"

#include <math.h>

guint
hv_loss_get_cause (HvLoss loss)
{
  if (loss.killer_type >= HV_UNIT_TYPE_COUNT)
    return HV_CAUSE_NO_KILLER;
  return loss.killer_side == loss.side ? HV_CAUSE_OWN_SIDE : loss.killer_type;
}

void
hv_cohort_count_kills (const HvCohort *cohort, guint member, HvKills *kills)
{
  *kills = (HvKills){ 0 };
  for (guint place = 0; place < cohort->count; place++)
    {
      guint count;
      const HvLoss *losses = hv_run_get_losses (hv_cohort_get_run (cohort, member, place), &count);

      for (guint i = 0; i < count; i++)
        if (losses[i].type < HV_UNIT_TYPE_COUNT)
          kills->counts[losses[i].side][hv_loss_get_cause (losses[i])][losses[i].type]++;
    }
}

static double
value_lost (const HvCohort *cohort, guint member, guint place, HvSide side)
{
  return hv_run_get_value (hv_cohort_get_run (cohort, member, place),
                           hv_side_metric (side, HV_SIDE_METRIC_value_lost));
}

HvExchange
hv_cohort_measure_exchange (const HvCohort *cohort, guint member)
{
  double totals[HV_SIDE_COUNT] = { 0 };
  HvMoments residuals = { 0 };

  for (guint place = 0; place < cohort->count; place++)
    for (int side = 0; side < HV_SIDE_COUNT; side++)
      totals[side] += value_lost (cohort, member, place, side);
  if (!(totals[HV_DEFENDER] > 0))
    return (HvExchange){ NAN, { NAN, NAN } };

  double ratio = totals[HV_ATTACKER] / totals[HV_DEFENDER];

  /* To first order, the ratio's error is the mean of these over the defender's mean loss. */
  for (guint place = 0; place < cohort->count; place++)
    hv_moments_add (&residuals, value_lost (cohort, member, place, HV_ATTACKER)
                                    - ratio * value_lost (cohort, member, place, HV_DEFENDER));

  HvInterval error = hv_study_mean_interval (cohort->study, &residuals);
  double reach = (error.high - error.low) / 2 / (totals[HV_DEFENDER] / cohort->count);

  return (HvExchange){ ratio,
                       { isfinite (reach) ? MAX (ratio - reach, 0) : -reach, ratio + reach } };
}

HvCrossingUse
hv_run_get_crossing (const HvRun *run, guint crossing)
{
  guint count;
  const HvCrossingUse *uses = hv_run_get_crossings (run, &count);

  return crossing < count ? uses[crossing] : (HvCrossingUse){ 0 };
}

void
hv_cohort_count_crossings (const HvCohort *cohort, guint member,
                           HvCrossingToll tolls[HV_MAX_CROSSINGS])
{
  memset (tolls, 0, HV_MAX_CROSSINGS * sizeof *tolls);
  for (guint place = 0; place < cohort->count; place++)
    {
      guint count;
      const HvCrossingUse *uses =
          hv_run_get_crossings (hv_cohort_get_run (cohort, member, place), &count);

      for (guint i = 0; i < count; i++)
        {
          tolls[i].runs_used += uses[i].crossed > 0;
          tolls[i].runs_lost += uses[i].times_lost > 0;
          tolls[i].crossed += uses[i].crossed;
        }
    }
}
