#include "config.h"

#include "cli/checkpoints.h"

#include "cli/progress.h"
#include "formats/study-file.h"

#include <glib/gi18n.h>
#include <stdatomic.h>

#define INTERVAL_US (5 * (gint64) G_USEC_PER_SEC)

/* A study so large that saving is slow is saved less often, to spend at most a third on it. */
#define INTERVAL_PER_SAVE 3

struct HvCheckpoints
{
  GFile *file;
  GThread *thread;
  atomic_bool is_saving;

  /* While it is saving, only that thread touches these. */
  HvStudy *study;
  gsize battles;
  gint64 due_at;
  gboolean has_warned;
};

HvCheckpoints *
hv_checkpoints_new (GFile *file)
{
  HvCheckpoints *self = g_new0 (HvCheckpoints, 1);

  self->file = g_object_ref (file);
  return self;
}

void
hv_checkpoints_free (HvCheckpoints *self)
{
  g_clear_pointer (&self->thread, g_thread_join);
  g_object_unref (self->file);
  g_free (self);
}

static gpointer
save (gpointer data)
{
  HvCheckpoints *self = data;
  g_autoptr (HvStudy) study = g_steal_pointer (&self->study);
  g_autoptr (GError) error = NULL;
  gint64 began_at = g_get_monotonic_time ();

  /* The work goes on, since there may be room again by its end. */
  if (!hv_study_save (study, self->file, &error) && !self->has_warned)
    {
      hv_progress_clear ();
      g_printerr ("halden-cli: %s: %s\n", _ ("a checkpoint was not saved"), error->message);
      self->has_warned = TRUE;
    }

  gint64 cost = g_get_monotonic_time () - began_at;

  self->due_at = began_at + MAX (INTERVAL_US, cost * INTERVAL_PER_SAVE);
  atomic_store (&self->is_saving, FALSE);
  return NULL;
}

void
hv_checkpoints_offer (HvCheckpoints *self, HvStudy *so_far)
{
  if (atomic_load (&self->is_saving) || g_get_monotonic_time () < self->due_at
      || hv_study_count_battles (so_far) == self->battles)
    return;

  g_clear_pointer (&self->thread, g_thread_join);
  self->study = hv_study_ref (so_far);
  self->battles = hv_study_count_battles (so_far);
  atomic_store (&self->is_saving, TRUE);
  self->thread = g_thread_new ("checkpoint", save, self);
}
