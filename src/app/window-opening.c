/* Opens files of any kind, one after another. */
#include <glib/gi18n.h>

#include "app/dialogs.h"
#include "app/window-actions.h"
#include "formats/file-kind.h"
#include "formats/study-file.h"

typedef struct
{
  HvWindow *window;
  HvTurn turn;
  GQueue files; /* the first is being read */
  gboolean has_scenario;
  GtkWidget *receiver; /* of the scenario that is being read */
} Opening;

static void open_next (Opening *opening);

static void
move_on (Opening *opening)
{
  g_object_unref (g_queue_pop_head (&opening->files));
  open_next (opening);
}

/* The document may have gone on to another scenario by now, so it is not asked for the file. */
static void
on_scenario_opened (G_GNUC_UNUSED GObject *document, GAsyncResult *result, gpointer user_data)
{
  Opening *opening = user_data;
  g_autoptr (GtkWidget) window = g_steal_pointer (&opening->receiver);
  g_autoptr (GError) error = NULL;

  if (!hv_document_finish (result, &error))
    hv_show_error (window, _ ("Could Not Open the Scenario"), error);
  else
    hv_note_recent_file (g_queue_peek_head (&opening->files));
  move_on (opening);
}

/* The files after a scenario wait for it, since a map among them may be meant for it. */
static void
open_scenario (Opening *opening, GFile *file)
{
  HvWindow *window = opening->window;
  gboolean is_first = !opening->has_scenario;

  opening->has_scenario = TRUE;
  if (is_first ? !hv_claim_place (window, HV_LOAD_SCENARIO, opening->turn)
               : !hv_is_in_open_window (window))
    {
      move_on (opening);
      return;
    }
  if (!is_first)
    {
      window = hv_window_new (HV_APPLICATION (gtk_window_get_application (GTK_WINDOW (window))));
      gtk_window_present (GTK_WINDOW (window));
    }
  opening->receiver = g_object_ref (GTK_WIDGET (window));
  hv_document_open_async (hv_window_get_workbench (window)->document, file, on_scenario_opened,
                          opening);
}

static void
on_study_loaded (G_GNUC_UNUSED GObject *source, GAsyncResult *result, gpointer user_data)
{
  Opening *opening = user_data;
  g_autoptr (GError) error = NULL;
  g_autoptr (HvStudy) study = hv_study_load_finish (result, &error);

  if (study == NULL)
    hv_show_error (GTK_WIDGET (opening->window), _ ("Could Not Open the Study"), error);
  else if (hv_is_in_open_window (opening->window))
    {
      hv_studies_add (hv_window_get_workbench (opening->window)->studies, study,
                      g_queue_peek_head (&opening->files));
      hv_note_recent_file (g_queue_peek_head (&opening->files));
      hv_layout_offer (hv_window_get_layout (opening->window), "studies");
      hv_layout_show (hv_window_get_layout (opening->window), "results");
    }
  move_on (opening);
}

static void
find_kind (GTask *task, gpointer file, G_GNUC_UNUSED gpointer data, GCancellable *cancellable)
{
  g_task_return_int (task, hv_file_find_kind (file, cancellable));
}

static void
on_kind_found (GObject *source, GAsyncResult *result, gpointer user_data)
{
  Opening *opening = user_data;
  GtkWidget *window = GTK_WIDGET (opening->window);
  GFile *file = G_FILE (source);

  switch (g_task_propagate_int (G_TASK (result), NULL))
    {
    case HV_FILE_MAP:
      hv_window_open_map (window, file, opening->turn);
      break;
    case HV_FILE_RULESET:
      hv_window_open_ruleset (window, file, opening->turn);
      break;
    case HV_FILE_ODDS:
      hv_window_open_odds (window, file, opening->turn);
      break;
    case HV_FILE_STUDY:
      hv_study_load_async (file, NULL, on_study_loaded, opening);
      return;
    default: /* the scenario reader explains a file of any other kind */
      open_scenario (opening, file);
      return;
    }
  move_on (opening);
}

static void
open_next (Opening *opening)
{
  if (!g_queue_is_empty (&opening->files) && hv_is_in_open_window (opening->window))
    {
      g_autoptr (GTask) task =
          g_task_new (g_queue_peek_head (&opening->files), NULL, on_kind_found, opening);

      g_task_run_in_thread (task, find_kind);
      return;
    }
  g_queue_clear_full (&opening->files, g_object_unref);
  g_object_unref (opening->window);
  g_free (opening);
}

void
hv_window_open (HvWindow *self, GFile *const *files, guint count)
{
  Opening *opening = g_new0 (Opening, 1);

  opening->window = g_object_ref (self);
  opening->turn = hv_take_turn (self);
  for (guint i = 0; i < count; i++)
    g_queue_push_tail (&opening->files, g_object_ref (files[i]));
  open_next (opening);
}
