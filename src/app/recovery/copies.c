#include "app/recovery/copies.h"

#include "app/model/study-item.h"
#include "app/recovery/folder.h"
#include "formats/recovery-index.h"

/* A running study is copied seldom, since its journal has every run as it comes. */
#define STUDY_INTERVAL_US (5 * G_TIME_SPAN_SECOND)
#define STUDY_INTERVAL_PER_SAVE 50

typedef struct
{
  HvWorkPiece *piece; /* as it was written */
  char *name;
  gint64 stale_at;
} Copy;

struct HvCopies
{
  HvFolder *folder; /* NULL while there is no work */
  GPtrArray *all;   /* in the order of the work */
  GArray *index;    /* as it was last written, or NULL */
  guint last_number;
};

static void
copy_clear (gpointer data)
{
  Copy *copy = data;

  hv_work_piece_unref (copy->piece);
  g_free (copy->name);
}

static void
copy_unref (gpointer copy)
{
  g_rc_box_release_full (copy, copy_clear);
}

HvCopies *
hv_copies_new (void)
{
  HvCopies *self = g_new0 (HvCopies, 1);

  self->all = g_ptr_array_new_with_free_func (copy_unref);
  return self;
}

static void
leave_folder (HvCopies *self, void (*leave) (HvFolder *folder))
{
  if (self->folder != NULL)
    leave (g_steal_pointer (&self->folder));
  g_clear_pointer (&self->index, g_array_unref);
  g_ptr_array_set_size (self->all, 0);
}

void
hv_copies_free (HvCopies *self)
{
  leave_folder (self, hv_folder_free);
  g_ptr_array_unref (self->all);
  g_free (self);
}

static Copy *
find_copy (HvCopies *self, const HvWorkPiece *piece)
{
  for (guint i = 0; i < self->all->len; i++)
    {
      Copy *copy = self->all->pdata[i];

      if (copy->piece->kind == piece->kind && copy->piece->owner == piece->owner)
        return copy;
    }
  return NULL;
}

static gboolean
has_only_run_on (const HvWorkPiece *now, const HvWorkPiece *before)
{
  return now->is_running && now->journal == before->journal
         && hv_study_has_text (now->content, hv_study_get_text (before->content));
}

static gboolean
is_current (const Copy *copy, const HvWorkPiece *piece)
{
  return hv_work_piece_has_same_content (piece, copy->piece)
         || (has_only_run_on (piece, copy->piece) && g_get_monotonic_time () < copy->stale_at);
}

static Copy *
write_copy (HvCopies *self, HvWorkPiece *piece, GError **error)
{
  g_autofree char *name = hv_work_piece_name_copy (piece->kind, ++self->last_number);
  g_autoptr (GFile) file = hv_folder_get_child (self->folder, name);
  gint64 start = g_get_monotonic_time ();

  if (!hv_work_piece_save (piece, file, error))
    return NULL;

  gint64 cost = g_get_monotonic_time () - start;
  Copy copy = { hv_work_piece_ref (piece), g_steal_pointer (&name),
                start + MAX (STUDY_INTERVAL_US, cost * STUDY_INTERVAL_PER_SAVE) };

  return g_rc_box_dup (sizeof copy, &copy);
}

static void
add_entry (GArray *index, const Copy *copy, const HvWorkPiece *origin)
{
  const HvRecoveryEntry entry = { g_strdup (copy->name),
                                  origin->file != NULL ? g_file_get_uri (origin->file) : NULL,
                                  origin->is_modified };

  g_array_append_val (index, entry);
}

/* Keeps the first error. */
static void
update_copies (HvCopies *self, const GPtrArray *work, GArray *index, GError **error)
{
  GPtrArray *copies = g_ptr_array_new_with_free_func (copy_unref);

  for (guint i = 0; i < work->len; i++)
    {
      HvWorkPiece *piece = work->pdata[i];
      Copy *old = find_copy (self, piece);
      gboolean is_kept = old != NULL && is_current (old, piece);
      Copy *copy = is_kept ? g_rc_box_acquire (old)
                           : write_copy (self, piece, *error == NULL ? error : NULL);

      /* An old copy that stands in keeps its own file, which may not be the new one's. */
      if (copy == NULL && old != NULL)
        {
          add_entry (index, old, old->piece);
          g_ptr_array_add (copies, g_rc_box_acquire (old));
        }
      else if (copy != NULL)
        {
          add_entry (index, copy, piece);
          g_ptr_array_add (copies, copy);
        }
    }
  g_ptr_array_unref (self->all);
  self->all = copies;
}

static gboolean
is_written (HvCopies *self, const GArray *index)
{
  if (self->index == NULL || self->index->len != index->len)
    return FALSE;
  for (guint i = 0; i < index->len; i++)
    {
      const HvRecoveryEntry *a = &g_array_index (self->index, HvRecoveryEntry, i);
      const HvRecoveryEntry *b = &g_array_index (index, HvRecoveryEntry, i);

      if (!g_str_equal (a->name, b->name) || g_strcmp0 (a->uri, b->uri) != 0
          || a->is_modified != b->is_modified)
        return FALSE;
    }
  return TRUE;
}

/* What the index on disk names stays, with its journal, and so does what is yet to be named. */
static void
delete_old_copies (HvCopies *self)
{
  g_autoptr (GPtrArray) kept = g_ptr_array_new_null_terminated (0, NULL, TRUE);

  g_ptr_array_add (kept, (char *) HV_INDEX_NAME);
  for (guint i = 0; self->index != NULL && i < self->index->len; i++)
    g_ptr_array_add (kept, g_array_index (self->index, HvRecoveryEntry, i).name);
  for (guint i = 0; i < self->all->len; i++)
    g_ptr_array_add (kept, ((Copy *) self->all->pdata[i])->name);
  hv_folder_prune (self->folder, (const char *const *) kept->pdata);
}

static void
write_index (HvCopies *self, GArray *index, GError **error)
{
  g_autoptr (GFile) file = hv_folder_get_child (self->folder, HV_INDEX_NAME);

  if (!hv_recovery_index_save (index, file, error))
    return;
  g_clear_pointer (&self->index, g_array_unref);
  self->index = g_array_ref (index);
}

gboolean
hv_copies_update (HvCopies *self, const GPtrArray *work, GError **error)
{
  g_autoptr (GArray) index = hv_recovery_index_new ();
  GError *failure = NULL;

  if (work->len == 0 || (self->folder != NULL && !hv_folder_exists (self->folder)))
    leave_folder (self, hv_folder_erase);
  if (work->len == 0)
    return TRUE;
  if (self->folder == NULL)
    self->folder = hv_folder_create (error);
  if (self->folder == NULL)
    return FALSE;

  update_copies (self, work, index, &failure);
  if (!is_written (self, index))
    write_index (self, index, failure == NULL ? &failure : NULL);
  delete_old_copies (self);
  if (failure != NULL)
    g_propagate_error (error, failure);
  return failure == NULL;
}
