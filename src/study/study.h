/* A study: arms of runs, the settings that say how many, and what they show. A study that has been
 * handed out never changes, so any thread may hold one; running it gives a new one.
 * batch.h and comparison.h make them. */
#pragma once

#include "study/arm.h"
#include "study/runner.h"

#define HV_DEFAULT_RUNS 200
#define HV_DEFAULT_RUN_LIMIT 5000
#define HV_MAX_RUNS 1000000 /* for each arm */

#define HV_DEFAULT_TOLERANCE 0.05
#define HV_MIN_TOLERANCE 0.001
#define HV_MAX_TOLERANCE 0.5
#define HV_DEFAULT_MARGIN 0.05

#define HV_TYPE_STUDY (hv_study_get_type ())

typedef struct HvStudy HvStudy;

typedef enum
{
  HV_STUDY_BATCH,
  HV_STUDY_COMPARISON,
  HV_STUDY_BALANCE,
  HV_STUDY_SWEEP,
  HV_STUDY_OPTIMISER,
  HV_STUDY_TURNING_POINTS,
  HV_STUDY_RANKING,
  HV_STUDY_KIND_COUNT
} HvStudyKind;

typedef enum
{
  HV_STUDY_PARTIAL,      /* it has more to do */
  HV_STUDY_COMPLETE,     /* it did all that was planned */
  HV_STUDY_STABLE,       /* its rule stopped it: a batch is stable, a comparison decided */
  HV_STUDY_INCONCLUSIVE, /* it reached its limit first */
  HV_STUDY_STATUS_COUNT
} HvStudyStatus;

/* The keys are those of files; the labels are still to be translated. */
HvName hv_study_kind_name (HvStudyKind kind);
HvName hv_study_status_name (HvStudyStatus status);

typedef struct
{
  gsize runs;           /* for each arm, from 1 to HV_MAX_RUNS; the limit, if it stops early */
  gboolean stops_early; /* once it is stable or decided */
  gboolean is_anytime;  /* its size was not fixed beforehand, as when it has been extended */
  double tolerance;     /* of a win rate: half the width of a stable interval */
  int metric;           /* what it is about; HV_METRIC_winner is the attacker's win rate */
  double margin;        /* a difference too small to matter, in the metric's unit; 0 for none */
} HvStudySettings;

#define HV_DEFAULT_STUDY_SETTINGS                                                                  \
  ((HvStudySettings){ .runs = HV_DEFAULT_RUNS,                                                     \
                      .tolerance = HV_DEFAULT_TOLERANCE,                                           \
                      .metric = HV_METRIC_winner,                                                  \
                      .margin = HV_DEFAULT_MARGIN })

/* A win rate's margin is a share; any other is in its metric's unit. */
static inline double
hv_max_margin (int metric)
{
  return metric == HV_METRIC_winner ? 0.5 : 1e9;
}

#define HV_MAX_SHARDS 100000

/* One of `count` consecutive parts of every arm's runs. The shard's own settings have the size of
 * its part, which may be 0. */
typedef struct
{
  guint index, count;
  gsize whole_runs;
} HvShard;

/* The user's own words. A study's are never NULL, though any may be empty. */
typedef struct
{
  const char *title, *question, *conclusion;
} HvStudyText;

GType hv_study_get_type (void);
HvStudy *hv_study_ref (HvStudy *self);
void hv_study_unref (HvStudy *self);

HvStudyKind hv_study_get_kind (const HvStudy *self);
HvStudyStatus hv_study_get_status (const HvStudy *self);
const HvStudySettings *hv_study_get_settings (const HvStudy *self);
HvStudyText hv_study_get_text (const HvStudy *self);

/* NULL unless it is one. shard.h makes and joins them. */
const HvShard *hv_study_get_shard (const HvStudy *self);

/* The scenario that it starts from, whose seed is the study's: in a comparison, A. */
HvScenario *hv_study_get_scenario (const HvStudy *self);

/* The keys that its arms set, which are columns of its CSV. A batch and a comparison have none. */
const HvKey *hv_study_get_varied_keys (const HvStudy *self, guint *count);

guint hv_study_count_arms (const HvStudy *self);
const HvArm *hv_study_get_arm (const HvStudy *self, guint arm);
HvScenario *hv_study_get_arm_scenario (const HvStudy *self, guint arm);

/* Over all its arms: those fought, and the most that it can come to. */
gsize hv_study_count_battles (const HvStudy *self);
gsize hv_study_count_planned (const HvStudy *self);

/* Wall time, over every spell of running. */
double hv_study_get_elapsed_s (const HvStudy *self);

/* A study from another engine can be read, but not run further or replayed exactly. */
const char *hv_study_get_engine_version (const HvStudy *self);
gboolean hv_study_is_replayable (const HvStudy *self);
gboolean hv_study_check_replayable (const HvStudy *self, GError **error);

/* Whether its intervals are confidence sequences. They are unless it ran to a size fixed
 * beforehand, since whoever watches a study and stops or extends it is choosing its size. */
gboolean hv_study_is_sequential (const HvStudy *self);

/* Each returns a new study that differs in one respect. */
HvStudy *hv_study_with_text (const HvStudy *self, HvStudyText text);

/* A search cannot be, as it decides its own size, and nor can a shard. */
gboolean hv_study_can_extend (const HvStudy *self);

/* To be run on to `runs` for each arm, which is no fewer than any has. */
HvStudy *hv_study_extend (const HvStudy *self, gsize runs);

typedef struct
{
  guint workers; /* 0 is one for each core */
  HvBattleFlags flags;
} HvRunOptions;

/* Take a reference to keep `so_far`, which serves as a checkpoint. */
typedef void (*HvStudyProgressFunc) (HvStudy *so_far, const HvStudyProgress *progress,
                                     gpointer user_data);

/* Does what is left of it. Blocks, and calls `on_progress` (which may be NULL) on this thread, at
 * most ten times a second. Cancelling is no error: it gives a partial study. */
HvStudy *hv_study_run (const HvStudy *self, HvRunOptions options, HvStudyProgressFunc on_progress,
                       gpointer progress_data, GCancellable *cancellable, GError **error);

/* The same in a GTask. `on_progress` is called with `user_data` in the caller's main context, and
 * never after `callback`. */
void hv_study_run_async (HvStudy *self, HvRunOptions options, HvStudyProgressFunc on_progress,
                         GCancellable *cancellable, GAsyncReadyCallback callback,
                         gpointer user_data);
HvStudy *hv_study_run_finish (GAsyncResult *result, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (HvStudy, hv_study_unref)
