#include "config.h"

#include "study/turning.h"

#include "study/contrast.h"
#include "study/estimate.h"
#include "study/kind.h"

#include <glib/gi18n-lib.h>
#include <math.h>
#include <stdlib.h>

/* Each pass gives every moment as many futures again, within these bounds. Short passes show the
 * whole curve early, and long ones let a worker fork many futures from one snapshot. */
#define SHORTEST_PASS 8
#define LONGEST_PASS 256

typedef struct
{
  guint moments;
  HvStory *story;
} Design;

static void
clear_design (gpointer design)
{
  g_clear_pointer (&((Design *) design)->story, hv_story_free);
}

void
hv_turning_set_design (HvStudy *study, guint moments, HvStory *story)
{
  Design *design = g_atomic_rc_box_new (Design);

  *design = (Design){ moments, story };
  hv_study_set_design (study, design, clear_design);
}

guint
hv_turning_get_moments (const HvStudy *study)
{
  return ((const Design *) hv_study_get_design (study))->moments;
}

const HvStory *
hv_turning_get_story (const HvStudy *study)
{
  return ((const Design *) hv_study_get_design (study))->story;
}

HvStudy *
hv_turning_new (HvScenario *scenario, guint moments, const HvStudySettings *settings)
{
  g_return_val_if_fail (moments >= HV_MIN_MOMENTS && moments <= HV_MAX_MOMENTS, NULL);
  g_return_val_if_fail (hv_scenario_get_fork (scenario).step == 0, NULL);

  HvStudy *study = hv_study_begin (HV_STUDY_TURNING_POINTS, scenario, settings);
  const HvArmPlan start = { .seed = hv_scenario_get_params (scenario)->general.seed,
                            .stream = HV_STREAM_FUTURES };

  hv_turning_set_design (study, moments, NULL);
  hv_study_add_arm (study, hv_arm_new_full (scenario, NULL, start));
  return hv_study_seal (study);
}

/* Evenly spread, and on whole seconds where those keep them apart. */
static int32_t
place_moment (int32_t moment, int32_t last, int32_t end_step)
{
  int32_t step = (int32_t) ((int64_t) end_step * moment / last);

  if (moment == last || end_step / last < HV_STEPS_PER_SECOND)
    return step;
  return step - step % HV_STEPS_PER_SECOND;
}

static void
lay_out_moments (HvStudy *study)
{
  HvScenario *scenario = hv_study_get_scenario (study);
  HvStory *story = hv_story_record (scenario);
  guint asked = hv_turning_get_moments (study);
  int32_t last = MIN ((int32_t) asked - 1, story->end_step);
  HvArmPlan plan = *hv_arm_get_plan (hv_study_get_arm (study, 0));

  hv_turning_set_design (study, asked, story);
  for (int32_t moment = 1; moment <= last; moment++)
    {
      plan.fork_step = place_moment (moment, last, story->end_step);
      hv_study_add_arm (study, hv_arm_new_full (scenario, NULL, plan));
    }
}

static void
conduct (HvCampaign *campaign, HvStudy *study)
{
  gsize wanted = hv_study_get_settings (study)->runs;
  HvRounds pass = { .arm_by_arm = TRUE };

  if (hv_turning_get_story (study) == NULL)
    lay_out_moments (study);
  do
    pass.runs = MIN (pass.runs + CLAMP (pass.runs, SHORTEST_PASS, LONGEST_PASS), wanted);
  while (hv_campaign_fight (campaign, &pass) && pass.runs < wanted);
}

static gsize
count_planned (const HvStudy *study)
{
  if (hv_turning_get_story (study) != NULL)
    return hv_study_count_full_arms (study);
  return hv_turning_get_moments (study) * hv_study_get_settings (study)->runs;
}

static HvProspect
measure_prospect (const HvStudy *study, int metric, guint moment)
{
  const HvArm *arm = hv_study_get_arm (study, moment);
  const HvStory *story = hv_turning_get_story (study);
  int32_t step = hv_arm_get_plan (arm)->fork_step;
  HvEstimate found = hv_study_estimate (study, moment, metric);

  if (story != NULL && step == story->end_step)
    found.interval = (HvInterval){ found.mean, found.mean };
  return (HvProspect){ step, found.count, found.mean, found.interval };
}

static HvSwing
measure_swing (const HvStudy *study, int metric, guint moment, guint swing_count)
{
  const HvArm *earlier = hv_study_get_arm (study, moment);
  const HvArm *later = hv_study_get_arm (study, moment + 1);
  gboolean is_chance = metric == HV_METRIC_winner;
  gboolean is_sequential = hv_study_is_sequential (study);
  HvContrast found = hv_arms_contrast (earlier, later, metric, is_sequential, swing_count);
  HvInterval interval = found.interval;

  /* A sequence leans on the sample's variance, so it has no width while all the pairs agree. */
  if (is_chance && is_sequential)
    {
      HvInterval fixed = hv_arms_contrast (earlier, later, metric, FALSE, swing_count).interval;

      interval =
          (HvInterval){ CLAMP (interval.low, -1, fixed.low), CLAMP (interval.high, fixed.high, 1) };
    }

  gboolean is_large = !is_chance || fabs (found.difference) >= HV_LEAST_TURN;

  return (HvSwing){ moment, found.count, found.difference, interval,
                    is_large && (interval.low > 0 || interval.high < 0) };
}

static int
compare_swings (const void *first, const void *second)
{
  const HvSwing *a = first, *b = second;
  double a_size = a->pairs > 0 ? fabs (a->change) : -1;
  double b_size = b->pairs > 0 ? fabs (b->change) : -1;

  if (a->is_turn != b->is_turn)
    return b->is_turn - a->is_turn;
  if (a_size != b_size)
    return a_size < b_size ? 1 : -1;
  return (int) a->moment - (int) b->moment;
}

HvProspects *
hv_turning_measure (const HvStudy *study, int metric)
{
  HvProspects *found = g_new0 (HvProspects, 1);

  found->moment_count = hv_study_count_arms (study);
  found->swing_count = found->moment_count - 1;
  for (guint moment = 0; moment < found->moment_count; moment++)
    found->prospects[moment] = measure_prospect (study, metric, moment);

  for (guint moment = 0; moment < found->swing_count; moment++)
    {
      found->swings[moment] = measure_swing (study, metric, moment, found->swing_count);
      found->turn_count += found->swings[moment].is_turn;
    }
  qsort (found->swings, found->swing_count, sizeof (HvSwing), compare_swings);
  return found;
}

const HvProspects *
hv_turning_get_chances (const HvStudy *study)
{
  g_return_val_if_fail (hv_study_get_kind (study) == HV_STUDY_TURNING_POINTS, NULL);

  return hv_study_get_findings (study);
}

static HvStudyStatus
judge (HvStudy *study)
{
  gboolean is_done = hv_turning_get_story (study) != NULL
                     && hv_study_count_battles (study) >= count_planned (study);
  HvStudyStatus status = is_done ? HV_STUDY_COMPLETE : HV_STUDY_PARTIAL;

  hv_study_set_status (study, status);
  hv_study_set_findings (study, hv_turning_measure (study, HV_METRIC_winner), g_free);
  return status;
}

const HvStudyClass hv_turning_class = {
  .name = { "turning-points", N_ ("Turning points") },
  .is_fixed_size = TRUE,
  .conduct = conduct,
  .judge = judge,
  .count_planned = count_planned,
};
