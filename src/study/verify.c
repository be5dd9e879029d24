#include "study/verify.h"

#include "study/playable.h"
#include "study/run-details.h"

#include <stdlib.h>
#include <string.h>

typedef struct
{
  guint arm, run;
} Battle;

/* A study that was extended may have runs from before some metrics, and runs from after. */
typedef enum
{
  AGE_PRESENT,
  AGE_OLDER,
  AGE_COUNT
} Age;

typedef struct
{
  const HvStudy *study;
  Battle *battles; /* one for each job */
  gboolean is_stored[AGE_COUNT][HV_METRIC_COUNT], is_unmeasured[HV_METRIC_COUNT];
  HvVerification *result;
  HvVerifyProgressFunc on_progress;
  gpointer progress_data;
} Check;

static int
compare_battles (const void *first, const void *second)
{
  const Battle *a = first, *b = second;

  return a->run != b->run ? (int) a->run - (int) b->run : (int) a->arm - (int) b->arm;
}

/* A milestone may never come, but every battle has all of its counts. */
static Age
age_of (const HvRun *run)
{
  for (int metric = 0; metric < HV_METRIC_COUNT; metric++)
    if (hv_run_get_raw (run, metric) == HV_NEVER && hv_metric_kind (metric) == HV_METRIC_KIND_WHOLE)
      return AGE_OLDER;
  return AGE_PRESENT;
}

static void
note_stored_metrics (Check *check, const HvRun *run)
{
  gboolean *is_stored = check->is_stored[age_of (run)];

  for (int metric = 0; metric < HV_METRIC_COUNT; metric++)
    is_stored[metric] |= hv_run_get_raw (run, metric) != HV_NEVER;
}

static void
survey (Check *check)
{
  gsize count = 0;

  for (guint i = 0; i < hv_study_count_arms (check->study); i++)
    {
      const HvArm *arm = hv_study_get_arm (check->study, i);

      for (guint run = 0; run < hv_arm_count_runs (arm); run++)
        {
          check->battles[count++] = (Battle){ i, run };
          note_stored_metrics (check, hv_arm_get_run (arm, run));
        }
    }
  if (count > 0)
    qsort (check->battles, count, sizeof (Battle), compare_battles);
}

static int
find_changed_metric (Check *check, Age age, const HvRunParts *stored, const HvRunParts *found)
{
  for (int metric = 0; metric < HV_METRIC_COUNT; metric++)
    if (stored->metrics.values[metric] != found->metrics.values[metric])
      {
        if (check->is_stored[age][metric])
          return metric;
        check->result->unmeasured += !check->is_unmeasured[metric];
        check->is_unmeasured[metric] = TRUE;
      }
  return HV_NONE;
}

static gboolean
lists_differ (const void *a, guint a_count, const void *b, guint b_count, gsize size)
{
  return a_count != b_count || memcmp (a, b, a_count * size) != 0;
}

static int
find_changed_detail (const HvRunParts *a, const HvRunParts *b)
{
  for (int line = 0; line < HV_COURSE_LINE_COUNT; line++)
    {
      int a_points[HV_COURSE_POINTS], b_points[HV_COURSE_POINTS];

      hv_course_get_line (&a->course, line, a_points);
      hv_course_get_line (&b->course, line, b_points);
      if (memcmp (a_points, b_points, sizeof a_points) != 0)
        return line;
    }
  if (lists_differ (a->crossings, a->crossing_count, b->crossings, b->crossing_count,
                    sizeof (HvCrossingUse)))
    return HV_DETAIL_CROSSINGS;
  if (lists_differ (a->losses, a->loss_count, b->losses, b->loss_count, sizeof (HvLoss)))
    return HV_DETAIL_LOSSES;
  return HV_NONE;
}

static gboolean
compare_run (gsize job, HvRun *taken, gpointer user_data)
{
  g_autoptr (HvRun) run = taken;
  Check *check = user_data;
  HvVerification *result = check->result;
  Battle battle = check->battles[job];
  const HvRun *original = hv_arm_get_run (hv_study_get_arm (check->study, battle.arm), battle.run);
  HvRunParts stored, found;

  hv_run_get_parts (original, &stored);
  hv_run_get_parts (run, &found);

  int metric = find_changed_metric (check, age_of (original), &stored, &found);
  int detail = find_changed_detail (&stored, &found);

  if (metric == HV_NONE && detail == HV_NONE)
    {
      result->matched++;
      return TRUE;
    }
  result->outcome = HV_VERIFY_DIFFERENT;
  result->arm = battle.arm;
  result->run = battle.run;
  result->seed = stored.seed;
  result->metric = metric;
  g_strlcpy (result->column,
             metric != HV_NONE ? hv_metric_info (metric).key : hv_run_detail_key (detail),
             sizeof result->column);
  if (metric != HV_NONE)
    {
      result->stored = stored.metrics.values[metric];
      result->found = found.metrics.values[metric];
    }
  return FALSE;
}

static HvJob
describe_job (gsize job, gpointer user_data)
{
  const Check *check = user_data;
  Battle battle = check->battles[job];

  return hv_arm_describe_job (hv_study_get_arm (check->study, battle.arm), battle.run);
}

static void
report (const HvStudyProgress *progress, gpointer user_data)
{
  const Check *check = user_data;

  check->on_progress (progress, check->progress_data);
}

gboolean
hv_study_verify (const HvStudy *study, HvRunOptions options, HvVerifyProgressFunc on_progress,
                 gpointer progress_data, GCancellable *cancellable, HvVerification *result,
                 GError **error)
{
  gsize total = hv_study_count_battles (study);
  g_autofree Battle *battles = g_new (Battle, total);
  Check check = { .study = study,
                  .battles = battles,
                  .result = result,
                  .on_progress = on_progress,
                  .progress_data = progress_data };
  const HvPlan plan = {
    .job_count = total,
    .workers = options.workers,
    .flags = options.flags,
    .describe = describe_job,
    .accept = compare_run,
    .report = on_progress != NULL ? report : NULL,
    .user_data = &check,
  };

  *result = (HvVerification){ .outcome = HV_VERIFY_STOPPED, .total = total, .metric = HV_NONE };
  if (!hv_study_check_playable (study, error))
    return FALSE;
  survey (&check);
  if (total > 0 && !hv_plan_run (&plan, cancellable, error))
    return FALSE;
  if (result->matched == total)
    result->outcome = HV_VERIFY_SAME;
  return TRUE;
}
