/* The one runner beneath every study. A study is a numbered list of jobs and a rule that reads
 * their results in job order, so its answer is the same for any number of workers. */
#pragma once

#include "study/run.h"
#include "study/scenario.h"

#include <gio/gio.h>

#define HV_MAX_WORKERS 1024

#define HV_STUDY_ERROR (hv_study_error_quark ())

typedef enum
{
  HV_STUDY_ERROR_BROKEN_INVARIANT, /* found under HV_BATTLE_CHECK */
  HV_STUDY_ERROR_RESOURCES,        /* no memory for a battle, or no thread for a worker */
  HV_STUDY_ERROR_OTHER_ENGINE,     /* its runs are from another version of the engine */
  HV_STUDY_ERROR_UNPLAYABLE,       /* see playable.h */
} HvStudyError;

GQuark hv_study_error_quark (void);

typedef struct
{
  HvScenario *scenario; /* must outlive the run of the plan; NULL skips the job */
  int32_t seed;
  int32_t fork_step, fork_seed; /* above 0, it follows `fork_seed` for so many steps first */
} HvJob;

typedef struct
{
  gsize done, total;  /* jobs, counting any before the plan's first */
  double elapsed_s;   /* wall time */
  double remaining_s; /* an estimate; negative until there is one */
} HvStudyProgress;

typedef struct
{
  gsize first_job; /* above 0 when earlier results are already in hand */
  gsize job_count;
  guint workers; /* 0 is one for each core */
  HvBattleFlags flags;

  /* Called on the workers, in any order: it may read only what never changes. */
  HvJob (*describe) (gsize job, gpointer user_data);

  /* These two are called on the thread that runs the plan. `accept` takes each run in job order
   * (NULL for a job that was skipped), and returns FALSE when it needs no more. `report` may be
   * NULL; it is called at most ten times a second, and is the place for a checkpoint. */
  gboolean (*accept) (gsize job, HvRun *run, gpointer user_data);
  void (*report) (const HvStudyProgress *progress, gpointer user_data);

  gpointer user_data;
} HvPlan;

/* Blocks until the jobs are done, the rule has had enough, or it is cancelled. Cancelling is no
 * error: the rule has then read the jobs up to the first unfinished one. */
gboolean hv_plan_run (const HvPlan *plan, GCancellable *cancellable, GError **error);

/* Whether the battle has kept every invariant; if not, the error says which broke, and when. */
gboolean hv_battle_check (const HvBattle *battle, GError **error);
