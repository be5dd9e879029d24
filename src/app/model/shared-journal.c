#include "app/model/shared-journal.h"

#include "formats/journal.h"

struct HvSharedJournal
{
  GMutex mutex;
  HvJournal *journal;
};

HvSharedJournal *
hv_shared_journal_new (void)
{
  HvSharedJournal *self = g_atomic_rc_box_new0 (HvSharedJournal);

  g_mutex_init (&self->mutex);
  self->journal = hv_journal_new ();
  return self;
}

HvSharedJournal *
hv_shared_journal_ref (HvSharedJournal *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear (gpointer data)
{
  HvSharedJournal *self = data;

  hv_journal_free (self->journal);
  g_mutex_clear (&self->mutex);
}

void
hv_shared_journal_unref (HvSharedJournal *self)
{
  g_atomic_rc_box_release_full (self, clear);
}

void
hv_shared_journal_read (HvSharedJournal *self, GFile *file)
{
  g_mutex_lock (&self->mutex);
  hv_journal_read (self->journal, file);
  g_mutex_unlock (&self->mutex);
}

gboolean
hv_shared_journal_write (HvSharedJournal *self, GFile *file, GError **error)
{
  g_mutex_lock (&self->mutex);
  gboolean is_written = hv_journal_write (self->journal, file, error);
  g_mutex_unlock (&self->mutex);

  return is_written;
}

void
hv_shared_journal_forget (HvSharedJournal *self, const HvStudy *snapshot)
{
  g_mutex_lock (&self->mutex);
  hv_journal_forget (self->journal, snapshot);
  g_mutex_unlock (&self->mutex);
}

HvRun *
hv_shared_journal_recall (HvSharedJournal *self, const HvStudy *study, guint arm, gsize run)
{
  g_mutex_lock (&self->mutex);
  HvRun *result = hv_journal_recall (self->journal, study, arm, run);
  g_mutex_unlock (&self->mutex);

  return result;
}

void
hv_shared_journal_keep (HvSharedJournal *self, const HvStudy *study, guint arm, gsize run,
                        const HvRun *result)
{
  g_mutex_lock (&self->mutex);
  hv_journal_keep (self->journal, study, arm, run, result);
  g_mutex_unlock (&self->mutex);
}
