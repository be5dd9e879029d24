#include "config.h"

#include "study/keeper.h"
#include "study/kind.h"
#include "study/playable.h"

#include <glib/gi18n-lib.h>

#define REPORT_INTERVAL_US (G_USEC_PER_SEC / 10)

/* A large study reports less often, so that it spends this much more time on its battles. */
#define WORK_PER_REPORT 20

struct HvCampaign
{
  HvStudy *study;
  HvRunOptions options;
  const HvKeeper *keeper;
  HvStudyProgressFunc on_progress;
  gpointer user_data;
  GCancellable *cancellable;
  GError *error;

  gint64 started_at, report_at;
  gsize fought; /* in this spell */
  double earlier_s;
};

typedef struct
{
  guint number;
  HvArm *arm;
  gsize had; /* runs, before these rounds */
  HvRun *waiting;
} Entry;

typedef struct
{
  HvCampaign *campaign;
  const HvRounds *rounds;
  Entry *entries;
  guint count;
  gboolean is_done;
  gsize fewest; /* runs, of any entry, before these rounds */
} Fighting;

static double
seconds_since_start (const HvCampaign *self)
{
  return (double) (g_get_monotonic_time () - self->started_at) / G_USEC_PER_SEC;
}

static HvStudy *
take_snapshot (const HvCampaign *self)
{
  HvStudy *snapshot = hv_study_copy (self->study);

  hv_study_set_elapsed_s (snapshot, self->earlier_s + seconds_since_start (self));
  return hv_study_seal (snapshot);
}

static void
report_if_due (HvCampaign *self)
{
  gint64 now = g_get_monotonic_time ();

  if (self->on_progress == NULL || now < self->report_at)
    return;

  g_autoptr (HvStudy) so_far = take_snapshot (self);
  gint64 cost = g_get_monotonic_time () - now;
  gsize done = hv_study_count_battles (so_far), fresh = self->fought;
  gsize total = MAX (hv_study_count_planned (so_far), done);
  double elapsed = seconds_since_start (self);
  const HvStudyProgress progress = { done, total, elapsed,
                                     fresh > 0 ? elapsed * (double) (total - done) / (double) fresh
                                               : -1 };

  self->report_at = now + MAX (REPORT_INTERVAL_US, cost * WORK_PER_REPORT);
  self->on_progress (so_far, &progress, self->user_data);
}

/* Jobs are numbered as if the rounds began with no runs. */
static Entry *
locate_job (const Fighting *fighting, gsize job, gsize *run)
{
  gsize fresh = job - fighting->fewest * fighting->count;
  gsize each = fighting->rounds->runs - fighting->fewest;

  if (fighting->rounds->arm_by_arm)
    {
      *run = fighting->fewest + fresh % each;
      return &fighting->entries[fresh / each];
    }
  *run = job / fighting->count;
  return &fighting->entries[job % fighting->count];
}

static HvJob
describe_job (gsize job, gpointer user_data)
{
  gsize run;
  const Entry *entry = locate_job (user_data, job, &run);

  return run < entry->had ? (HvJob){ NULL } : hv_arm_describe_job (entry->arm, run);
}

static void
keep_waiting_run (Entry *entry)
{
  if (entry->waiting != NULL)
    hv_arm_append (entry->arm, g_steal_pointer (&entry->waiting));
}

/* Returns whether more are wanted. */
static gboolean
take_run (Fighting *fighting, gsize job, HvRun *run)
{
  const HvRounds *rounds = fighting->rounds;
  gsize place;
  Entry *entry = locate_job (fighting, job, &place);
  gsize runs = job / fighting->count + 1;

  entry->waiting = run;
  if (!rounds->keep_whole)
    keep_waiting_run (entry);
  if (job % fighting->count < fighting->count - 1)
    return TRUE;

  for (guint i = 0; i < fighting->count; i++)
    keep_waiting_run (&fighting->entries[i]);
  fighting->is_done =
      runs == rounds->runs
      || (rounds->has_enough != NULL
          && rounds->has_enough (fighting->campaign->study, runs, rounds->user_data));
  return !fighting->is_done;
}

static gboolean
accept_run (gsize job, HvRun *run, gpointer user_data)
{
  Fighting *fighting = user_data;
  HvCampaign *campaign = fighting->campaign;
  gsize place;
  const Entry *entry = locate_job (fighting, job, &place);

  campaign->fought += run != NULL;
  if (run != NULL && campaign->keeper != NULL)
    campaign->keeper->keep (campaign->study, entry->number, place, run, campaign->user_data);
  return take_run (fighting, job, run);
}

/* Runs were kept in the order of their jobs. Returns the first job that is left to fight. */
static gsize
recall_runs (Fighting *fighting)
{
  const HvCampaign *campaign = fighting->campaign;
  gsize job = fighting->fewest * fighting->count;

  for (; campaign->keeper != NULL && !fighting->is_done; job++)
    {
      gsize place;
      const Entry *entry = locate_job (fighting, job, &place);
      HvRun *run = NULL;

      if (place >= entry->had)
        run = campaign->keeper->recall (campaign->study, entry->number, place, campaign->user_data);
      if (place >= entry->had && run == NULL)
        break;
      take_run (fighting, job, run);
    }
  return job;
}

static void
report (G_GNUC_UNUSED const HvStudyProgress *progress, gpointer user_data)
{
  report_if_due (((Fighting *) user_data)->campaign);
}

gboolean
hv_campaign_fight (HvCampaign *self, const HvRounds *rounds)
{
  guint count = rounds->arms != NULL ? rounds->arm_count : hv_study_count_arms (self->study);
  g_autofree Entry *entries = g_new0 (Entry, count);
  gsize fewest = rounds->runs;

  for (guint i = 0; i < count; i++)
    {
      entries[i].number = rounds->arms != NULL ? rounds->arms[i] : i;
      entries[i].arm = hv_study_edit_arm (self->study, entries[i].number);
      entries[i].had = hv_arm_count_runs (entries[i].arm);
      fewest = MIN (fewest, entries[i].had);
    }
  if (fewest == rounds->runs)
    return TRUE;

  Fighting fighting = { self, rounds, entries, count, FALSE, fewest };
  const HvPlan plan = {
    .first_job = recall_runs (&fighting),
    .job_count = rounds->runs * count,
    .workers = self->options.workers,
    .flags = self->options.flags,
    .describe = describe_job,
    .accept = accept_run,
    .report = report,
    .user_data = &fighting,
  };

  if (self->error == NULL && !fighting.is_done)
    hv_plan_run (&plan, self->cancellable, &self->error);
  for (guint i = 0; i < count; i++)
    hv_run_free (entries[i].waiting);

  /* Rounds that are each over within the runner's own interval would otherwise never report. */
  if (fighting.is_done)
    report_if_due (self);
  return fighting.is_done;
}

HvStudy *
hv_study_run (const HvStudy *self, HvRunOptions options, HvStudyProgressFunc on_progress,
              gpointer progress_data, GCancellable *cancellable, GError **error)
{
  return hv_study_run_with_keeper (self, options, NULL, on_progress, progress_data, cancellable,
                                   error);
}

HvStudy *
hv_study_run_with_keeper (const HvStudy *self, HvRunOptions options, const HvKeeper *keeper,
                          HvStudyProgressFunc on_progress, gpointer user_data,
                          GCancellable *cancellable, GError **error)
{
  if (hv_study_get_status (self) != HV_STUDY_PARTIAL)
    return hv_study_ref ((HvStudy *) self);
  if (!hv_study_check_replayable (self, error) || !hv_study_check_playable (self, error))
    return NULL;

  g_autoptr (HvStudy) growing = hv_study_copy (self);
  HvCampaign campaign = {
    .study = growing,
    .options = options,
    .keeper = keeper,
    .on_progress = on_progress,
    .user_data = user_data,
    .cancellable = cancellable,
    .started_at = g_get_monotonic_time (),
    .report_at = g_get_monotonic_time () + REPORT_INTERVAL_US,
    .earlier_s = hv_study_get_elapsed_s (self),
  };

  hv_study_get_class (self)->conduct (&campaign, growing);
  if (campaign.error == NULL)
    return take_snapshot (&campaign);
  g_propagate_error (error, campaign.error);
  return NULL;
}

gboolean
hv_study_check_replayable (const HvStudy *self, GError **error)
{
  if (hv_study_is_replayable (self))
    return TRUE;
  g_set_error (error, HV_STUDY_ERROR, HV_STUDY_ERROR_OTHER_ENGINE,
               _ ("the study was fought by engine %s and this is engine %s, so its battles can no "
                  "longer be replayed exactly; start a new study of its scenario"),
               hv_study_get_engine_version (self), HV_ENGINE_VERSION);
  return FALSE;
}
