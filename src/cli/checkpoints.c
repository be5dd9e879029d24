#include "config.h"

#include "cli/checkpoints.h"

#include "cli/progress.h"
#include "cli/spare-file.h"
#include "formats/input.h"
#include "formats/journal.h"
#include "formats/study-file.h"
#include "study/keeper.h"

#include <glib/gi18n.h>
#include <stdatomic.h>

/* The least time between saves, and how long a study with no file runs before it gets one. */
#define INTERVAL_US (5 * (gint64) G_USEC_PER_SEC)

/* A study so large that saving is slow is saved less often: seldom, if the journal has the rest. */
#define INTERVAL_PER_SAVE 100
#define INTERVAL_PER_SAVE_WITHOUT_JOURNAL 3

/* Its thread has it to itself until `is_over`. */
typedef struct
{
  HvStudy *study;
  GFile *file;
  GError *error;
  gint64 began_at, cost;
  atomic_bool is_over;
} Save;

struct HvCheckpoints
{
  GFile *own, *spare;
  GFile *target; /* the one that it saves to, if any */
  HvJournal *journal;
  HvStudy *latest;
  HvStudyProgressFunc on_progress;
  gint64 started_at;
  gboolean has_news, has_warned, has_announced;

  GThread *thread; /* NULL between saves */
  Save save;       /* the present or the last; `began_at` is 0 before a file's first */
};

HvCheckpoints *
hv_checkpoints_new (HvStudy *planned, GFile *file, GFile *source)
{
  HvCheckpoints *self = g_new0 (HvCheckpoints, 1);

  g_set_object (&self->own, file);
  self->target = self->own;
  self->journal = hv_journal_new ();
  self->latest = hv_study_ref (planned);
  if (source != NULL && hv_study_get_status (planned) == HV_STUDY_PARTIAL)
    hv_journal_read (self->journal, source);
  return self;
}

void
hv_checkpoints_free (HvCheckpoints *self)
{
  g_clear_object (&self->own);
  g_clear_object (&self->spare);
  hv_journal_free (self->journal);
  hv_study_unref (self->latest);
  g_free (self);
}

static gpointer
save_in_thread (gpointer data)
{
  Save *save = data;

  hv_study_save (save->study, save->file, &save->error);
  save->cost = g_get_monotonic_time () - save->began_at;
  atomic_store (&save->is_over, TRUE);
  return NULL;
}

/* The work goes on, since there may be room again by its end. */
static void
warn (HvCheckpoints *self, const GError *error)
{
  if (self->has_warned)
    return;
  hv_progress_clear ();
  g_printerr ("halden-cli: %s: %s\n", _ ("a checkpoint was not saved"), error->message);
  self->has_warned = TRUE;
}

static void
write_journal (HvCheckpoints *self, GFile *file)
{
  g_autoptr (GError) error = NULL;

  if (!hv_journal_write (self->journal, file, &error))
    warn (self, error);
}

static void
move_to_spare (HvCheckpoints *self)
{
  if (self->spare == NULL)
    self->spare = hv_spare_file_new (self->latest);
  self->target = self->spare;
  self->save.began_at = 0;
}

/* Where nothing is wrong, a script hears nothing. */
static void
announce_spare (HvCheckpoints *self)
{
  if (self->has_announced || (self->own == NULL && !hv_progress_is_shown ()))
    return;

  g_autofree char *name = hv_file_display_name (self->spare);
  g_autofree char *notice = g_strdup_printf (_ ("until it ends, the study is kept in %s"), name);

  hv_progress_clear ();
  g_printerr ("halden-cli: %s\n", notice);
  self->has_announced = TRUE;
}

/* A folder that takes no journal takes no temporary either, and a kill there could tear the file.
 */
static void
begin_journal (HvCheckpoints *self)
{
  write_journal (self, self->target);
  if (self->target != self->own || hv_journal_is_appending (self->journal))
    return;
  move_to_spare (self);
  write_journal (self, self->target);
}

static void
start_save (HvCheckpoints *self)
{
  if (self->save.began_at == 0)
    begin_journal (self);
  self->save = (Save){ .study = hv_study_ref (self->latest),
                       .file = self->target,
                       .began_at = g_get_monotonic_time () };
  self->thread = g_thread_new ("checkpoint", save_in_thread, &self->save);
}

/* Waits for it, and returns whether it succeeded. */
static gboolean
finish_save (HvCheckpoints *self)
{
  g_thread_join (g_steal_pointer (&self->thread));

  g_autoptr (HvStudy) study = g_steal_pointer (&self->save.study);
  g_autoptr (GError) error = g_steal_pointer (&self->save.error);

  /* Even after a failure, since any later save has these runs too. */
  hv_journal_forget (self->journal, study);
  if (error != NULL)
    {
      warn (self, error);
      return FALSE;
    }
  write_journal (self, self->target);
  if (self->target == self->spare)
    announce_spare (self);
  return TRUE;
}

static gboolean
is_save_due (const HvCheckpoints *self, gint64 now)
{
  int spacing = hv_journal_is_appending (self->journal) ? INTERVAL_PER_SAVE
                                                        : INTERVAL_PER_SAVE_WITHOUT_JOURNAL;

  return self->save.began_at == 0
         || now - self->save.began_at >= MAX (INTERVAL_US, self->save.cost * spacing);
}

/* If both files fail, they are tried by turns. */
static void
change_target (HvCheckpoints *self)
{
  if (self->target == self->own)
    move_to_spare (self);
  else if (self->own != NULL)
    self->target = self->own;
}

static void
tend (HvCheckpoints *self)
{
  gint64 now = g_get_monotonic_time ();

  if (!self->has_news || (self->thread != NULL && !atomic_load (&self->save.is_over)))
    return;
  if (self->thread != NULL && !finish_save (self))
    change_target (self);
  if (self->target == NULL && now - self->started_at >= INTERVAL_US)
    move_to_spare (self);
  if (self->target != NULL && is_save_due (self, now))
    start_save (self);
}

static HvRun *
recall_run (const HvStudy *growing, guint arm, gsize run, gpointer user_data)
{
  HvCheckpoints *self = user_data;
  HvRun *result = hv_journal_recall (self->journal, growing, arm, run);

  self->has_news |= result != NULL;
  return result;
}

static void
keep_run (const HvStudy *growing, guint arm, gsize run, const HvRun *result, gpointer user_data)
{
  HvCheckpoints *self = user_data;

  self->has_news = TRUE;
  hv_journal_keep (self->journal, growing, arm, run, result);
  tend (self);
}

static void
take_snapshot (HvStudy *so_far, const HvStudyProgress *progress, gpointer user_data)
{
  HvCheckpoints *self = user_data;

  hv_study_unref (self->latest);
  self->latest = hv_study_ref (so_far);
  self->on_progress (so_far, progress, NULL);
  tend (self);
}

HvStudy *
hv_checkpoints_run (HvCheckpoints *self, HvRunOptions options, HvStudyProgressFunc on_progress,
                    GCancellable *cancellable, GError **error)
{
  static const HvKeeper keeper = { recall_run, keep_run };
  g_autoptr (HvStudy) planned = hv_study_ref (self->latest);

  self->on_progress = on_progress;
  self->started_at = g_get_monotonic_time ();

  HvStudy *study =
      hv_study_run_with_keeper (planned, options, &keeper, take_snapshot, self, cancellable, error);

  if (self->thread != NULL)
    finish_save (self);
  return study;
}

gboolean
hv_checkpoints_have_news (const HvCheckpoints *self)
{
  return self->has_news;
}

GFile *
hv_checkpoints_get_spare (const HvCheckpoints *self)
{
  return self->spare;
}

gboolean
hv_checkpoints_conclude (HvCheckpoints *self, const HvStudy *study, GFile *file, GError **error)
{
  if (!hv_study_save (study, file, error))
    return FALSE;

  /* What is left is an unfinished round. */
  hv_journal_forget (self->journal, study);
  if (hv_study_get_status (study) == HV_STUDY_PARTIAL && !hv_journal_is_empty (self->journal))
    write_journal (self, file);
  else
    hv_journal_delete (file);
  if (self->own != NULL && file != self->own)
    hv_journal_delete (self->own);
  if (file != self->spare)
    hv_checkpoints_abandon (self);
  return TRUE;
}

void
hv_checkpoints_abandon (HvCheckpoints *self)
{
  g_autoptr (GFile) spare = g_steal_pointer (&self->spare);

  if (spare == NULL)
    return;
  hv_journal_delete (spare);
  g_file_delete (spare, NULL, NULL);
}
