/* Workers claim jobs in order and leave results in a ring; the calling thread reads the ring in
 * order. The locks are pthreads', which ThreadSanitizer can see into. */
#include "config.h"

#include "study/runner.h"

#include "engine/inspect.h"
#include "study/fight.h"

#include <glib/gi18n-lib.h>
#include <pthread.h>
#include <stdatomic.h>
#include <time.h>

#define REPORT_INTERVAL_US (G_USEC_PER_SEC / 10)

/* How far the workers may get ahead of one long battle. */
#define SLOTS_PER_WORKER 32

typedef struct
{
  gboolean is_ready;
  HvRun *result;
  GError *error;
} Slot;

typedef struct
{
  const HvPlan *plan;
  GCancellable *cancellable;
  gint64 started_at, report_at;
  atomic_bool is_over;

  pthread_mutex_t lock; /* guards the rest */
  pthread_cond_t has_result, has_room;
  gsize next_to_claim, next_to_read;
  guint busy_workers;
  gsize slot_count;
  Slot *slots;
} Run;

/* A worker keeps its battle for as long as its jobs are of one scenario, and a snapshot
 * for as long as they fork from one moment. */
typedef struct
{
  HvScenario *scenario;
  HvBattle *battle;
  HvJob fork;
  HvWorld *world_at_fork;
  HvFight fight_at_fork;
} Bench;

GQuark
hv_study_error_quark (void)
{
  return g_quark_from_static_string ("hv-study-error");
}

gboolean
hv_battle_check (const HvBattle *battle, GError **error)
{
  const HvFault *fault = hv_battle_fault (battle);
  const HvWorld *world = hv_battle_world (battle);
  char name[HV_UNIT_NAME_SIZE];

  if (fault == NULL)
    return TRUE;

  g_autoptr (GString) what = g_string_new (_ (hv_invariant_names[fault->invariant].label));

  if (fault->unit != HV_NONE)
    g_string_append_printf (what, ": %s", hv_unit_name (&world->units[fault->unit], name));
  if (fault->other != HV_NONE)
    g_string_append_printf (what, ", %s", hv_unit_name (&world->units[fault->other], name));
  g_set_error (error, HV_STUDY_ERROR, HV_STUDY_ERROR_BROKEN_INVARIANT,
               _ ("a check failed at step %d of seed %d: %s"), fault->step, world->seed, what->str);
  return FALSE;
}

static gboolean
should_stop (gpointer data)
{
  Run *run = data;

  return atomic_load (&run->is_over) || g_cancellable_is_cancelled (run->cancellable);
}

static void
clear_bench (Bench *bench)
{
  g_clear_pointer (&bench->world_at_fork, hv_world_free);
  g_clear_pointer (&bench->battle, hv_battle_free);
  g_clear_pointer (&bench->scenario, hv_scenario_unref);
}

/* Returns FALSE if it was stopped on the way. */
static gboolean
go_to_fork (Bench *bench, HvJob job, HvFight *fight)
{
  if (bench->world_at_fork != NULL && bench->fork.fork_step == job.fork_step
      && bench->fork.fork_seed == job.fork_seed)
    {
      hv_battle_restore (bench->battle, bench->world_at_fork);
      *fight = bench->fight_at_fork;
      return TRUE;
    }

  hv_battle_restart (bench->battle, job.fork_seed);
  if (!hv_fight_until (fight, job.fork_step))
    return FALSE;
  g_clear_pointer (&bench->world_at_fork, hv_world_free);
  bench->world_at_fork = hv_world_copy (hv_battle_world (bench->battle));
  bench->fight_at_fork = *fight;
  bench->fork = job;
  return TRUE;
}

/* Returns FALSE if it was stopped before it had a result or an error. */
static gboolean
do_job (Run *run, Bench *bench, HvJob job, Slot *slot)
{
  if (job.scenario == NULL)
    return TRUE;

  const HvSetup *setup = hv_scenario_get_setup (job.scenario);

  if (bench->battle == NULL || bench->scenario != job.scenario)
    {
      clear_bench (bench);
      bench->scenario = hv_scenario_ref (job.scenario);
      bench->battle = hv_battle_new (setup, run->plan->flags);
    }
  if (bench->battle == NULL)
    {
      g_set_error (&slot->error, HV_STUDY_ERROR, HV_STUDY_ERROR_RESOURCES,
                   _ ("there is not enough memory for so many battles at once"));
      return TRUE;
    }

  HvFight fight = { bench->battle, setup, should_stop, .user_data = run };

  if (job.fork_step == 0)
    hv_battle_restart (bench->battle, job.seed);
  else if (go_to_fork (bench, job, &fight))
    hv_battle_reseed (bench->battle, job.seed);
  else
    return FALSE;
  slot->result = hv_fight_finish (&fight);
  if (slot->result == NULL)
    return FALSE;
  hv_battle_check (bench->battle, &slot->error);
  return TRUE;
}

/* Call with the lock held. */
static gboolean
claim_job (Run *run, gsize *job)
{
  while (!should_stop (run) && run->next_to_claim < run->plan->job_count)
    {
      if (run->next_to_claim - run->next_to_read < run->slot_count)
        {
          *job = run->next_to_claim++;
          return TRUE;
        }
      pthread_cond_wait (&run->has_room, &run->lock);
    }
  return FALSE;
}

static void *
work (void *data)
{
  Run *run = data;
  Bench bench = { NULL };
  gsize job;

  pthread_mutex_lock (&run->lock);
  while (claim_job (run, &job))
    {
      Slot *slot = &run->slots[job % run->slot_count];

      pthread_mutex_unlock (&run->lock);
      gboolean is_ready =
          do_job (run, &bench, run->plan->describe (job, run->plan->user_data), slot);
      pthread_mutex_lock (&run->lock);

      slot->is_ready = is_ready;
      if (job == run->next_to_read)
        pthread_cond_signal (&run->has_result);
    }
  run->busy_workers--;
  pthread_cond_signal (&run->has_result);
  pthread_mutex_unlock (&run->lock);
  clear_bench (&bench);
  return NULL;
}

static void
report_if_due (Run *run)
{
  const HvPlan *plan = run->plan;
  gint64 now = g_get_monotonic_time ();
  gsize fresh = run->next_to_read - plan->first_job, left = plan->job_count - run->next_to_read;

  if (now < run->report_at)
    return;
  run->report_at = now + REPORT_INTERVAL_US;
  if (plan->report == NULL)
    return;

  double elapsed = (double) (now - run->started_at) / G_USEC_PER_SEC;
  HvStudyProgress progress = { run->next_to_read, plan->job_count, elapsed,
                               fresh > 0 ? elapsed * (double) left / (double) fresh : -1 };

  plan->report (&progress, plan->user_data);
}

/* Waits for the slot until the next report is due. Returns FALSE if it will never be ready. */
static gboolean
await_slot (Run *run, const Slot *slot, gboolean *is_ready)
{
  struct timespec due = { run->report_at / G_USEC_PER_SEC, run->report_at % G_USEC_PER_SEC * 1000 };

  pthread_mutex_lock (&run->lock);
  if (should_stop (run))
    pthread_cond_broadcast (&run->has_room);
  if (!slot->is_ready && run->busy_workers > 0)
    pthread_cond_timedwait (&run->has_result, &run->lock, &due);
  *is_ready = slot->is_ready;

  gboolean has_hope = slot->is_ready || run->busy_workers > 0;

  pthread_mutex_unlock (&run->lock);
  return has_hope;
}

static void
release_slot (Run *run, Slot *slot)
{
  pthread_mutex_lock (&run->lock);
  slot->is_ready = FALSE;
  run->next_to_read++;
  pthread_cond_signal (&run->has_room);
  pthread_mutex_unlock (&run->lock);
}

static gboolean
read_results (Run *run, GError **error)
{
  const HvPlan *plan = run->plan;

  while (run->next_to_read < plan->job_count)
    {
      Slot *slot = &run->slots[run->next_to_read % run->slot_count];
      gboolean is_ready;

      report_if_due (run);
      if (!await_slot (run, slot, &is_ready))
        break;
      if (!is_ready)
        continue;
      if (slot->error != NULL)
        {
          g_propagate_error (error, g_steal_pointer (&slot->error));
          return FALSE;
        }
      if (!plan->accept (run->next_to_read, g_steal_pointer (&slot->result), plan->user_data))
        break;
      release_slot (run, slot);
    }
  return TRUE;
}

/* Returns how many started. Fewer than were asked for give the same results, only later. */
static guint
start_workers (Run *run, pthread_t *threads, guint wanted)
{
  guint started = 0;

  pthread_mutex_lock (&run->lock);
  while (started < wanted && pthread_create (&threads[started], NULL, work, run) == 0)
    started++;
  run->busy_workers = started;
  pthread_mutex_unlock (&run->lock);
  return started;
}

static void
stop_workers (Run *run, const pthread_t *threads, guint count)
{
  pthread_mutex_lock (&run->lock);
  atomic_store (&run->is_over, TRUE);
  pthread_cond_broadcast (&run->has_room);
  pthread_mutex_unlock (&run->lock);
  for (guint i = 0; i < count; i++)
    pthread_join (threads[i], NULL);
}

static void
init_run (Run *run, const HvPlan *plan, guint workers, GCancellable *cancellable)
{
  pthread_condattr_t monotonic;

  *run = (Run){ .plan = plan, .cancellable = cancellable, .started_at = g_get_monotonic_time () };
  run->report_at = run->started_at + REPORT_INTERVAL_US;
  run->next_to_claim = run->next_to_read = plan->first_job;
  run->slot_count = (gsize) workers * SLOTS_PER_WORKER;
  run->slots = g_new0 (Slot, run->slot_count);

  pthread_mutex_init (&run->lock, NULL);
  pthread_cond_init (&run->has_room, NULL);
  pthread_condattr_init (&monotonic);
  pthread_condattr_setclock (&monotonic, CLOCK_MONOTONIC);
  pthread_cond_init (&run->has_result, &monotonic);
  pthread_condattr_destroy (&monotonic);
}

static void
clear_run (Run *run)
{
  for (gsize i = 0; i < run->slot_count; i++)
    {
      g_clear_error (&run->slots[i].error);
      hv_run_free (run->slots[i].result);
    }
  g_free (run->slots);
  pthread_cond_destroy (&run->has_result);
  pthread_cond_destroy (&run->has_room);
  pthread_mutex_destroy (&run->lock);
}

gboolean
hv_plan_run (const HvPlan *plan, GCancellable *cancellable, GError **error)
{
  if (plan->first_job >= plan->job_count)
    return TRUE;

  guint asked = plan->workers > 0 ? plan->workers : g_get_num_processors ();
  guint workers = MIN (MIN (asked, HV_MAX_WORKERS), plan->job_count - plan->first_job);
  g_autofree pthread_t *threads = g_new (pthread_t, workers);
  Run run;

  init_run (&run, plan, workers, cancellable);

  guint started = start_workers (&run, threads, workers);
  gboolean succeeded = started > 0 && read_results (&run, error);

  if (started == 0)
    g_set_error (error, HV_STUDY_ERROR, HV_STUDY_ERROR_RESOURCES,
                 _ ("no worker thread could be started"));
  stop_workers (&run, threads, started);
  clear_run (&run);
  return succeeded;
}
