/* Offers back the work of windows that ended without being closed. */
#include <glib/gi18n.h>

#include "app/model/object.h"
#include "app/recovery/offer.h"
#include "app/recovery/work.h"
#include "app/window-actions.h"

#define LEFTOVERS_KEY "hv-leftovers"
#define FAILURE_KEY "hv-copying-failure"

static void
show_restored (HvWindow *window, const GPtrArray *restored)
{
  static const char *const panels[HV_PIECE_KIND_COUNT] = {
    [HV_PIECE_EDITS] = "parameters",
    [HV_PIECE_B] = "compare",
    [HV_PIECE_ODDS] = "odds",
    [HV_PIECE_STUDY] = "studies",
  };
  const HvWorkPiece *last = restored->len > 0 ? restored->pdata[restored->len - 1] : NULL;

  if (last != NULL && panels[last->kind] != NULL)
    hv_layout_show (hv_window_get_layout (window), panels[last->kind]);
}

/* In a window of its own, if it would otherwise replace unsaved work. */
static void
restore (HvWindow *window, HvLeftover *leftover)
{
  const GPtrArray *work = hv_leftover_get_work (leftover);

  if (!hv_work_fits (work, hv_window_get_workbench (window)))
    {
      window = hv_window_new (HV_APPLICATION (gtk_window_get_application (GTK_WINDOW (window))));
      gtk_window_present (GTK_WINDOW (window));
    }

  HvWorkbench *workbench = hv_window_get_workbench (window);
  g_autoptr (GPtrArray) lacking = hv_work_find_lacking (work, workbench);
  gboolean had_odds = hv_odds_calculator_is_modified (workbench->odds);

  hv_work_restore (work, workbench);
  hv_copier_supersede (hv_window_get_copier (window), leftover);
  show_restored (window, lacking);
  if (had_odds && hv_work_find (lacking, HV_PIECE_ODDS) != NULL)
    hv_window_offer_old_odds (window);
}

static void
on_answered (GtkWidget *window, const HvReply *reply)
{
  GPtrArray *leftovers = g_object_get_data (reply->subject, LEFTOVERS_KEY);

  if (!g_str_equal (reply->answer, "restore"))
    hv_discard_leftovers (leftovers);
  else
    for (guint i = 0; i < leftovers->len; i++)
      restore (HV_WINDOW (window), leftovers->pdata[i]);
}

/* At once, since GTK may keep a closed dialog for a while. */
static void
let_go (GObject *holder)
{
  g_object_set_data (holder, LEFTOVERS_KEY, NULL);
}

static void
ask (GtkWidget *window, GPtrArray *leftovers, const GPtrArray *pieces, const GPtrArray *faults)
{
  g_autoptr (GObject) holder = g_object_new (G_TYPE_OBJECT, NULL);
  HvQuestion question = {
    _ ("Restore Unsaved Work?"),
    _ ("Halden stopped before this was saved. An unfinished study can be resumed."),
    { { "discard", _ ("_Discard"), HV_RESPONSE_DESTRUCTIVE },
      { "restore", _ ("_Restore"), HV_RESPONSE_SUGGESTED } },
    hv_offer_list_new (pieces, faults),
    holder,
  };

  if (pieces->len == 0)
    {
      question.heading = _ ("Could Not Restore Unsaved Work");
      question.body = _ ("Halden stopped before some work was saved, and its copy is damaged.");
      question.answers[0] = (HvResponse){ "discard", _ ("_Move Aside"), HV_RESPONSE_SUGGESTED };
      question.answers[1] = (HvResponse){ 0 };
    }
  g_object_set_data_full (holder, LEFTOVERS_KEY, g_ptr_array_ref (leftovers),
                          (GDestroyNotify) g_ptr_array_unref);

  GtkWidget *dialog = hv_ask (window, &question, on_answered);

  g_signal_connect_object (dialog, "response", G_CALLBACK (let_go), holder,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  hv_watch (window, "unrealize", let_go, holder);
  hv_question_rename_cancel (dialog, _ ("_Not Now"));
  gtk_widget_grab_focus (gtk_window_get_default_widget (GTK_WINDOW (dialog)));
}

/* Returns whether there was anything to offer. */
static gboolean
offer (HvWindow *window, GAsyncResult *result)
{
  g_autoptr (GPtrArray) found = hv_leftovers_find_finish (result);
  g_autoptr (GPtrArray) offered = hv_leftovers_new ();
  g_autoptr (GPtrArray) pieces = hv_work_new ();
  g_autoptr (GPtrArray) faults = g_ptr_array_new ();

  for (guint i = 0; hv_is_in_open_window (window) && i < found->len; i++)
    {
      HvLeftover *leftover = found->pdata[i];
      GPtrArray *lacking =
          hv_work_find_lacking (hv_leftover_get_work (leftover), hv_window_get_workbench (window));

      if (lacking->len + hv_leftover_get_faults (leftover)->len > 0)
        g_ptr_array_add (offered, hv_leftover_ref (leftover));
      else
        hv_copier_supersede (hv_window_get_copier (window), leftover);
      g_ptr_array_extend_and_steal (pieces, lacking);
      g_ptr_array_extend (faults, (GPtrArray *) hv_leftover_get_faults (leftover), NULL, NULL);
    }
  if (offered->len > 0)
    ask (GTK_WIDGET (window), offered, pieces, faults);
  return offered->len > 0;
}

static void
on_found_at_start (G_GNUC_UNUSED GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (HvWindow) window = user_data;

  offer (window, result);
}

void
hv_window_offer_recovery (HvWindow *self)
{
  hv_leftovers_find_async (on_found_at_start, g_object_ref (self));
}

static void
on_found_on_request (G_GNUC_UNUSED GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (HvWindow) window = user_data;

  if (!offer (window, result))
    hv_show_toast (GTK_WIDGET (window), "%s", _ ("There is no work to restore"));
}

HV_WINDOW_ACTION (on_restore_work)
{
  hv_leftovers_find_async (on_found_on_request, g_object_ref (window));
}

static void
explain_failure (GtkWidget *window)
{
  hv_show_error (window, _ ("Could Not Keep Recovery Copies"),
                 g_object_get_data (G_OBJECT (window), FAILURE_KEY));
}

static void
tell_failure_once (GtkWidget *window, const GError *error)
{
  if (g_object_get_data (G_OBJECT (window), FAILURE_KEY) != NULL || !hv_is_in_open_window (window))
    return;

  AdwToast *toast = hv_show_toast_for (window, 0, _ ("Unsaved work would be lost in a crash"));

  g_object_set_data_full (G_OBJECT (window), FAILURE_KEY, g_error_copy (error),
                          (GDestroyNotify) g_error_free);
  adw_toast_set_button_label (toast, _ ("_Details"));
  hv_watch (toast, "button-clicked", explain_failure, window);
}

void
hv_window_add_recovery_actions (HvWindow *window)
{
  static const GActionEntry actions[] = { { .name = "restore-work", .activate = on_restore_work } };

  g_action_map_add_action_entries (G_ACTION_MAP (window), actions, G_N_ELEMENTS (actions), window);
  hv_watch (hv_window_get_copier (window), "failed", tell_failure_once, window);
}
