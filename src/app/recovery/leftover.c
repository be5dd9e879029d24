#include "app/recovery/leftover.h"

#include <glib/gi18n.h>

#include "app/model/document.h"
#include "app/recovery/folder.h"
#include "formats/input.h"
#include "formats/recovery-index.h"

struct HvLeftover
{
  HvFolder *folder; /* NULL once it is erased */
  GPtrArray *work;
  GPtrArray *faults;
  GPtrArray *damaged; /* the names of files */
};

static void
leftover_clear (gpointer data)
{
  HvLeftover *self = data;

  g_clear_pointer (&self->folder, hv_folder_free);
  g_ptr_array_unref (self->work);
  g_ptr_array_unref (self->faults);
  g_ptr_array_unref (self->damaged);
}

static void
leftover_unref (gpointer self)
{
  g_atomic_rc_box_release_full (self, leftover_clear);
}

HvLeftover *
hv_leftover_ref (HvLeftover *self)
{
  return g_atomic_rc_box_acquire (self);
}

GPtrArray *
hv_leftovers_new (void)
{
  return g_ptr_array_new_with_free_func (leftover_unref);
}

static void
note_damage (HvLeftover *self, const char *name, const GError *error)
{
  g_ptr_array_add (self->faults, g_utf8_make_valid (error->message, -1));
  g_ptr_array_add (self->damaged, g_strdup (name));
}

static void
read_copy (HvLeftover *self, const HvRecoveryEntry *entry, const char *const *present)
{
  g_autoptr (GFile) copy = hv_folder_get_child (self->folder, entry->name);
  g_autoptr (GFile) file = hv_document_parse_stored_uri (entry->uri);
  g_autoptr (GError) error = NULL;
  HvWorkPiece fields = { .file = file, .is_modified = entry->is_modified };
  guint number;

  if (!g_strv_contains (present, entry->name)
      || !hv_work_piece_parse_name (entry->name, &fields.kind, &number))
    {
      g_autofree char *name = hv_file_display_name (copy);

      g_ptr_array_add (self->faults, g_strdup_printf (_ ("%s is missing"), name));
      return;
    }

  HvWorkPiece *piece = hv_work_piece_load (fields, copy, &error);

  if (piece != NULL)
    g_ptr_array_add (self->work, piece);
  else
    note_damage (self, entry->name, error);
}

static int
compare_ages (gconstpointer a, gconstpointer b)
{
  HvWorkPieceKind kind;
  guint first, second;

  hv_work_piece_parse_name (((const HvRecoveryEntry *) a)->name, &kind, &first);
  hv_work_piece_parse_name (((const HvRecoveryEntry *) b)->name, &kind, &second);
  return (first > second) - (first < second);
}

/* Without an index, all that is lost is which files the copies belong to. */
static GArray *
guess_index (const char *const *present)
{
  GArray *index = hv_recovery_index_new ();
  HvWorkPieceKind kind;
  guint number;

  for (const char *const *name = present; *name != NULL; name++)
    if (hv_work_piece_parse_name (*name, &kind, &number))
      g_array_append_vals (index, &(HvRecoveryEntry){ g_strdup (*name), NULL, TRUE }, 1);
  g_array_sort (index, compare_ages);
  return index;
}

static GArray *
read_index (HvLeftover *self, const char *const *present)
{
  g_autoptr (GFile) file = hv_folder_get_child (self->folder, HV_INDEX_NAME);
  g_autoptr (GError) error = NULL;
  GArray *index =
      g_strv_contains (present, HV_INDEX_NAME) ? hv_recovery_index_load (file, &error) : NULL;

  if (error != NULL)
    note_damage (self, HV_INDEX_NAME, error);
  return index != NULL ? index : guess_index (present);
}

/* Takes the folder. */
static HvLeftover *
leftover_read (HvFolder *folder)
{
  HvLeftover *self = g_atomic_rc_box_new (HvLeftover);
  g_auto (GStrv) present = hv_folder_list (folder);

  *self = (HvLeftover){ folder, hv_work_new (), g_ptr_array_new_with_free_func (g_free),
                        g_ptr_array_new_with_free_func (g_free) };

  g_autoptr (GArray) index = read_index (self, (const char *const *) present);

  for (guint i = 0; i < index->len; i++)
    read_copy (self, &g_array_index (index, HvRecoveryEntry, i), (const char *const *) present);
  return self;
}

static void
find_in_thread (GTask *task, G_GNUC_UNUSED gpointer source, G_GNUC_UNUSED gpointer data,
                G_GNUC_UNUSED GCancellable *cancellable)
{
  g_autoptr (GPtrArray) folders = hv_folder_claim_abandoned ();
  GPtrArray *leftovers = hv_leftovers_new ();

  for (guint i = 0; i < folders->len; i++)
    g_ptr_array_add (leftovers, leftover_read (folders->pdata[i]));
  g_task_return_pointer (task, leftovers, (GDestroyNotify) g_ptr_array_unref);
}

void
hv_leftovers_find_async (GAsyncReadyCallback callback, gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (NULL, NULL, callback, user_data);

  g_task_run_in_thread (task, find_in_thread);
}

GPtrArray *
hv_leftovers_find_finish (GAsyncResult *result)
{
  return g_task_propagate_pointer (G_TASK (result), NULL);
}

const GPtrArray *
hv_leftover_get_work (const HvLeftover *self)
{
  return self->work;
}

const GPtrArray *
hv_leftover_get_faults (const HvLeftover *self)
{
  return self->faults;
}

void
hv_leftover_erase (HvLeftover *self)
{
  gboolean is_safe = TRUE;

  for (guint i = 0; i < self->damaged->len; i++)
    is_safe &= hv_folder_set_aside (self->folder, self->damaged->pdata[i]);
  if (is_safe)
    hv_folder_erase (g_steal_pointer (&self->folder));
}
