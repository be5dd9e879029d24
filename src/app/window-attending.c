/* For whoever walks away from a study: the computer stays awake, and its end is notified. */
#include <glib/gi18n.h>

#include "app/model/object.h"
#include "app/studies/progress-text.h"
#include "app/window-actions.h"
#include "report/account.h"

#define ATTENDANT_KEY "hv-attendant"
#define LONG_STUDY_S 10

typedef struct
{
  HvStudyItem *running; /* or NULL */
  HvStudyItem *ended;   /* that was last notified; weak */
  guint inhibitor;
  char *notification; /* its ID, while it is up */
} Attendant;

static Attendant *
attendant_of (gpointer window)
{
  return g_object_get_data (window, ATTENDANT_KEY);
}

static void
set_running (GtkWindow *window, HvStudyItem *item)
{
  GtkApplication *application = GTK_APPLICATION (g_application_get_default ());
  Attendant *self = attendant_of (window);

  if (item != NULL && self->running == NULL)
    self->inhibitor = gtk_application_inhibit (application, window, GTK_APPLICATION_INHIBIT_SUSPEND,
                                               _ ("A study is running"));
  else if (item == NULL && self->running != NULL && self->inhibitor != 0)
    gtk_application_uninhibit (application, self->inhibitor);
  g_set_object (&self->running, item);
}

static void
withdraw (GtkWindow *window)
{
  g_autofree char *id = g_steal_pointer (&attendant_of (window)->notification);

  if (id != NULL)
    g_application_withdraw_notification (g_application_get_default (), id);
}

static void
notify (GtkWindow *window, HvStudyItem *item)
{
  Attendant *self = attendant_of (window);
  const HvStudy *study = hv_study_item_get_study (item);
  gboolean has_failed = hv_study_item_get_error (item) != NULL;
  g_autofree char *name = hv_account_title (study);
  g_autofree char *title =
      g_strdup_printf (has_failed ? _ ("“%s” has failed") : _ ("“%s” has finished"), name);
  g_autofree char *body = has_failed ? hv_progress_describe (item) : hv_account_finding (study);
  g_autoptr (GNotification) notification = g_notification_new (title);
  guint window_id = gtk_application_window_get_id (GTK_APPLICATION_WINDOW (window));

  g_notification_set_body (notification, body);
  g_notification_set_default_action_and_target (notification, "app.show-ended-study", "u",
                                                window_id);
  g_set_weak_pointer (&self->ended, item);
  g_free (self->notification);
  self->notification = g_strdup_printf ("study-ended-%u", window_id);
  g_application_send_notification (g_application_get_default (), self->notification, notification);
}

/* One that was paused or stopped is none, since the user did that. */
static gboolean
is_news (HvStudyItem *item)
{
  const HvStudy *study = hv_study_item_get_study (item);

  return hv_study_item_get_error (item) != NULL
         || (hv_study_get_status (study) != HV_STUDY_PARTIAL
             && hv_study_get_elapsed_s (study) >= LONG_STUDY_S);
}

static void
on_studies_changed (GtkWindow *window, HvStudies *studies)
{
  GSettings *settings = hv_window_get_workbench (HV_WINDOW (window))->settings;
  HvStudyItem *before = attendant_of (window)->running, *now = hv_studies_get_active (studies);

  if (now != NULL && hv_study_item_get_state (now) != HV_ITEM_RUNNING)
    now = NULL;
  if (before != NULL && before != now && is_news (before) && !gtk_window_is_active (window)
      && g_settings_get_boolean (settings, "notify"))
    notify (window, before);
  set_running (window, now);
}

void
hv_window_show_ended_study (HvWindow *self)
{
  HvStudies *studies = hv_window_get_workbench (self)->studies;
  HvStudyItem *item = attendant_of (self)->ended;

  if (item != NULL && hv_studies_get (studies, hv_studies_position_of (studies, item)) == item)
    {
      hv_studies_set_current (studies, item);
      hv_layout_show (hv_window_get_layout (self), "results");
    }
  gtk_window_present (GTK_WINDOW (self));
}

static void
stop_attending (GtkWindow *window)
{
  g_signal_handlers_disconnect_by_func (hv_window_get_workbench (HV_WINDOW (window))->studies,
                                        on_studies_changed, window);
  set_running (window, NULL);
  withdraw (window);
  g_clear_weak_pointer (&attendant_of (window)->ended);
}

void
hv_window_attend_studies (HvWindow *window)
{
  g_object_set_data_full (G_OBJECT (window), ATTENDANT_KEY, g_new0 (Attendant, 1), g_free);
  hv_watch (hv_window_get_workbench (window)->studies, "changed", on_studies_changed, window);
  g_signal_connect (window, "notify::is-active", G_CALLBACK (withdraw), NULL);
  g_signal_connect (window, "unrealize", G_CALLBACK (stop_attending), NULL);
}
