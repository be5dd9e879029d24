#include "app/model/study-item-private.h"

#include "app/model/object.h"
#include "study/keeper.h"

struct _HvStudyItem
{
  GObject parent_instance;

  HvStudy *study;
  HvRunOptions options;
  HvStudyProgress progress;
  GError *error;
  HvSharedJournal *journal; /* never replaced while it runs */

  HvItemState state, next_state;
  GCancellable *cancellable; /* while it runs */

  GFile *file;
  gboolean is_saved;
};

G_DEFINE_FINAL_TYPE (HvStudyItem, hv_study_item, G_TYPE_OBJECT)

static guint changed_signal;

static void
emit_changed (HvStudyItem *self)
{
  g_signal_emit (self, changed_signal, 0);
}

/* Takes the study. */
static void
replace_study (HvStudyItem *self, HvStudy *study)
{
  g_clear_pointer (&self->study, hv_study_unref);
  self->study = study;
  self->is_saved = FALSE;
}

static void
take_stock (HvStudyItem *self)
{
  gsize done = hv_study_count_battles (self->study);

  self->progress = (HvStudyProgress){ done, MAX (done, hv_study_count_planned (self->study)),
                                      hv_study_get_elapsed_s (self->study), -1 };
}

gboolean
hv_study_has_text (const HvStudy *study, HvStudyText text)
{
  HvStudyText own = hv_study_get_text (study);

  return g_str_equal (own.title, text.title != NULL ? text.title : "")
         && g_str_equal (own.question, text.question != NULL ? text.question : "")
         && g_str_equal (own.conclusion, text.conclusion != NULL ? text.conclusion : "");
}

/* A worker's snapshot has the words that the study had when it set out. */
static void
accept_snapshot (HvStudyItem *self, HvStudy *snapshot)
{
  HvStudyText text = hv_study_get_text (self->study);

  replace_study (self, hv_study_has_text (snapshot, text) ? hv_study_ref (snapshot)
                                                          : hv_study_with_text (snapshot, text));
}

static void
on_progress (HvStudy *so_far, const HvStudyProgress *progress, gpointer user_data)
{
  HvStudyItem *self = user_data;

  accept_snapshot (self, so_far);
  self->progress = *progress;
  emit_changed (self);
}

static HvRun *
recall_run (const HvStudy *growing, guint arm, gsize run, gpointer self)
{
  return hv_shared_journal_recall (((HvStudyItem *) self)->journal, growing, arm, run);
}

static void
keep_run (const HvStudy *growing, guint arm, gsize run, const HvRun *result, gpointer self)
{
  hv_shared_journal_keep (((HvStudyItem *) self)->journal, growing, arm, run, result);
}

/* Takes the journal. */
static void
replace_journal (HvStudyItem *self, HvSharedJournal *journal)
{
  g_clear_pointer (&self->journal, hv_shared_journal_unref);
  self->journal = journal;
}

static void
on_finished (G_GNUC_UNUSED GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (HvStudyItem) self = user_data;
  g_autoptr (HvStudy) study = hv_study_run_finish (result, &self->error);
  gboolean can_go_on = study != NULL && hv_study_get_status (study) == HV_STUDY_PARTIAL;

  if (study != NULL)
    accept_snapshot (self, study);
  if (study != NULL && !can_go_on)
    replace_journal (self, hv_shared_journal_new ());
  self->state = can_go_on ? self->next_state : HV_ITEM_AT_REST;
  g_clear_object (&self->cancellable);
  take_stock (self);
  emit_changed (self);
}

void
hv_study_item_run (HvStudyItem *self, guint workers)
{
  g_return_if_fail (self->state == HV_ITEM_QUEUED);

  static const HvKeeper keeper = { recall_run, keep_run };
  HvRunOptions options = self->options;

  if (options.workers == 0)
    options.workers = workers;
  g_clear_error (&self->error);
  self->state = HV_ITEM_RUNNING;
  self->next_state = HV_ITEM_AT_REST;
  self->cancellable = g_cancellable_new ();
  hv_study_run_with_keeper_async (self->study, options, &keeper, on_progress, self->cancellable,
                                  on_finished, g_object_ref (self));
  emit_changed (self);
}

void
hv_study_item_request_state (HvStudyItem *self, HvItemState state)
{
  g_return_if_fail (state != HV_ITEM_RUNNING);

  if (self->state == HV_ITEM_RUNNING)
    {
      self->next_state = state;
      if (state != HV_ITEM_QUEUED)
        g_cancellable_cancel (self->cancellable);
    }
  else if (self->state != state)
    {
      self->state = state;
      emit_changed (self);
    }
}

void
hv_study_item_extend (HvStudyItem *self, gsize runs)
{
  g_return_if_fail (self->state == HV_ITEM_AT_REST);

  replace_study (self, hv_study_extend (self->study, runs));
  take_stock (self);
  emit_changed (self);
}

HvStudy *
hv_study_item_get_study (HvStudyItem *self)
{
  return self->study;
}

HvItemState
hv_study_item_get_state (HvStudyItem *self)
{
  return self->state;
}

const HvStudyProgress *
hv_study_item_get_progress (HvStudyItem *self)
{
  return &self->progress;
}

const GError *
hv_study_item_get_error (HvStudyItem *self)
{
  return self->error;
}

HvSharedJournal *
hv_study_item_get_journal (HvStudyItem *self)
{
  return self->journal;
}

void
hv_study_item_set_text (HvStudyItem *self, HvStudyText text)
{
  if (hv_study_has_text (self->study, text))
    return;
  replace_study (self, hv_study_with_text (self->study, text));
  emit_changed (self);
}

GFile *
hv_study_item_get_file (HvStudyItem *self)
{
  return self->file;
}

gboolean
hv_study_item_is_unsaved (HvStudyItem *self)
{
  return !self->is_saved && hv_study_count_battles (self->study) > 0;
}

gboolean
hv_study_item_is_saved (HvStudyItem *self)
{
  return self->is_saved;
}

void
hv_study_item_mark_saved (HvStudyItem *self, HvStudy *written, GFile *file)
{
  g_set_object (&self->file, file);
  self->is_saved = written == self->study;
  emit_changed (self);
}

HvStudyItem *
hv_study_item_new (HvStudy *study, GFile *file, HvRunOptions options)
{
  HvStudyItem *self = g_object_new (HV_TYPE_STUDY_ITEM, NULL);

  self->study = hv_study_ref (study);
  self->options = options;
  self->journal = hv_shared_journal_new ();
  self->is_saved = file != NULL;
  g_set_object (&self->file, file);
  take_stock (self);
  return self;
}

HvStudyItem *
hv_study_item_new_recovered (HvStudy *study, GFile *file, HvSharedJournal *journal)
{
  HvStudyItem *self = hv_study_item_new (study, file, (HvRunOptions){ 0 });

  self->is_saved = FALSE;
  replace_journal (self, hv_shared_journal_ref (journal));
  return self;
}

static void
hv_study_item_finalize (GObject *object)
{
  HvStudyItem *self = HV_STUDY_ITEM (object);

  g_clear_pointer (&self->study, hv_study_unref);
  g_clear_pointer (&self->journal, hv_shared_journal_unref);
  g_clear_error (&self->error);
  g_clear_object (&self->file);
  G_OBJECT_CLASS (hv_study_item_parent_class)->finalize (object);
}

static void
hv_study_item_class_init (HvStudyItemClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = hv_study_item_finalize;
  changed_signal = hv_signal_new (HV_TYPE_STUDY_ITEM, "changed");
}

static void
hv_study_item_init (G_GNUC_UNUSED HvStudyItem *self)
{
}
