#include "app/studies/start-bar.h"

#include <glib/gi18n.h>

#include "app/dialogs.h"
#include "app/model/drift.h"
#include "app/model/object.h"
#include "app/model/pace.h"
#include "app/preferences.h"
#include "app/studies/form.h"
#include "app/studies/progress-text.h"
#include "app/widgets/helpers.h"
#include "report/wording.h"

/* On average, a fork fights so much of a battle. */
#define FORK_SHARE 0.6

struct _HvStartBar
{
  AdwBin parent_instance;

  HvSession *session;
  HvDraft *draft;
  HvStudies *studies;
  GSettings *settings;

  GtkWidget *panel;
  HvMakeStudyFunc make;
  char *label;
  gboolean forks_shown;

  HvScenario *timed;
  GCancellable *timing;
  double battle_s; /* 0 until it is known */
  GError *refusal; /* why the timed scenario cannot be fought, or NULL */

  GtkLabel *cost;
  GtkButton *start;
};

G_DEFINE_FINAL_TYPE (HvStartBar, hv_start_bar, ADW_TYPE_BIN)

static HvScenario *
get_subject (HvStartBar *self)
{
  return self->forks_shown ? hv_session_get_shown (self->session)
                           : hv_session_get_scenario (self->session);
}

static void
on_timed (G_GNUC_UNUSED GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (HvStartBar) self = user_data;
  g_autoptr (GError) error = NULL;
  double battle_s = hv_pace_measure_finish (result, &error);

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;
  self->refusal = g_steal_pointer (&error);
  self->battle_s = self->forks_shown ? battle_s * FORK_SHARE : battle_s;
  hv_start_bar_refresh (self);
}

static void
time_battles (HvStartBar *self, HvScenario *scenario)
{
  if (self->timed != NULL && hv_scenario_fights_alike (self->timed, scenario))
    return;
  g_cancellable_cancel (self->timing);
  g_clear_object (&self->timing);
  g_clear_pointer (&self->timed, hv_scenario_unref);

  self->timed = hv_scenario_ref (scenario);
  self->timing = g_cancellable_new ();
  self->battle_s = 0;
  g_clear_error (&self->refusal);
  hv_pace_measure_async (scenario, self->timing, on_timed, g_object_ref (self));
}

static char *
describe_cost (HvStartBar *self, const HvStudy *study)
{
  gsize battles = hv_study_count_planned (study);
  guint workers = g_settings_get_uint (self->settings, "workers"), cores = g_get_num_processors ();
  guint at_once = workers > 0 ? MIN (workers, cores) : cores;
  g_autofree char *number = hv_word_count (battles);
  g_autofree char *time = hv_progress_format_time (self->battle_s * (double) battles / at_once);
  g_autofree char *count =
      g_strdup_printf (hv_study_get_settings (study)->stops_early || !hv_study_can_extend (study)
                           ? ngettext ("Up to %s battle", "Up to %s battles", battles)
                           : ngettext ("%s battle", "%s battles", battles),
                       number);

  return self->battle_s > 0 ? g_strdup_printf (_ ("%s · about %s"), count, time)
                            : g_steal_pointer (&count);
}

void
hv_start_bar_refresh (HvStartBar *self)
{
  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  HvScenario *scenario = get_subject (self);
  g_autofree char *fault = NULL;
  g_autoptr (HvStudy) study = self->make (self->panel, scenario, &fault);

  time_battles (self, scenario);

  g_autofree char *cost = study != NULL ? describe_cost (self, study) : NULL;

  hv_label_show (self->cost, self->refusal != NULL ? _ ("No battle can be fought on this map yet")
                             : study != NULL       ? cost
                                                   : fault);
  hv_widget_set_css_class (self->cost, "error", study == NULL || self->refusal != NULL);
  gtk_widget_set_sensitive (GTK_WIDGET (self->start), study != NULL);
}

static void
label_button (HvStartBar *self)
{
  const char *label =
      hv_studies_get_active (self->studies) != NULL ? _ ("Add to _Queue") : self->label;

  if (g_strcmp0 (label, gtk_button_get_label (self->start)) != 0)
    gtk_button_set_label (self->start, label);
}

static void
start (HvStartBar *self)
{
  g_autofree char *fault = NULL;
  g_autoptr (HvStudy) study = self->make (self->panel, get_subject (self), &fault);

  if (study == NULL)
    {
      hv_show_toast (GTK_WIDGET (self), "%s", fault);
      return;
    }
  if (self->refusal != NULL && hv_scenario_fights_alike (self->timed, get_subject (self)))
    {
      hv_show_error (GTK_WIDGET (self), _ ("Could Not Start the Study"), self->refusal);
      return;
    }
  hv_studies_start (self->studies, study, (HvRunOptions){ 0 });
  gtk_widget_activate_action (GTK_WIDGET (self), "win.show-panel", "s",
                              self->forks_shown ? "battlefield" : "results");
}

static void
on_edits_answered (GtkWidget *widget, const HvReply *reply)
{
  HvStartBar *self = HV_START_BAR (widget);

  if (g_str_equal (reply->answer, "apply"))
    hv_draft_apply (self->draft);
  start (self);
}

static void
ask_about_edits (HvStartBar *self, const char *fault)
{
  g_autofree char *body = hv_drift_describe_edits (self->draft);
  HvQuestion question = { .heading = _ ("Use the Unapplied Edits?"),
                          .body = body,
                          .answers = { { "leave", _ ("Start _Without"), HV_RESPONSE_PLAIN } } };

  if (fault == NULL)
    question.answers[1] = (HvResponse){ "apply", _ ("_Apply and Start"), HV_RESPONSE_SUGGESTED };
  hv_ask (GTK_WIDGET (self), &question, on_edits_answered);
}

static void
on_start (HvStartBar *self)
{
  int count = hv_draft_count_pending (self->draft);
  const char *fault = hv_draft_get_fault (self->draft, HV_NONE);

  if (!self->forks_shown && (count > 0 || fault != NULL))
    ask_about_edits (self, fault);
  else
    start (self);
}

static gboolean
on_start_key (G_GNUC_UNUSED GtkWidget *panel, G_GNUC_UNUSED GVariant *arguments, gpointer self)
{
  if (gtk_widget_is_sensitive (GTK_WIDGET (HV_START_BAR (self)->start)))
    on_start (self);
  return TRUE;
}

static void
add_start_key (HvStartBar *self)
{
  GtkEventController *keys = gtk_shortcut_controller_new ();

  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (keys),
      gtk_shortcut_new (gtk_shortcut_trigger_parse_string ("<Control>Return"),
                        gtk_callback_action_new (on_start_key, self, NULL)));
  gtk_widget_add_controller (self->panel, keys);
}

static GtkWidget *
build_workers (GSettings *settings)
{
  GtkWidget *workers = gtk_drop_down_new (hv_preferences_list_workers (settings), NULL);

  hv_widget_set_accessible_name (workers, _ ("Workers"));
  gtk_widget_set_tooltip_text (
      workers, _ ("Workers: battles fought at once. The results are the same for any number."));
  g_settings_bind (settings, "workers", workers, "selected", G_SETTINGS_BIND_DEFAULT);
  return workers;
}

static GtkWidget *
build (HvStartBar *self)
{
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 6));
  GtkBox *row = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6));

  self->cost = hv_form_add_note (box, NULL, "numeric");
  self->start = g_object_new (GTK_TYPE_BUTTON, "use-underline", TRUE, "hexpand", TRUE, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (self->start), "suggested-action");
  hv_watch (self->start, "clicked", on_start, self);
  gtk_box_append (row, build_workers (self->settings));
  gtk_box_append (row, GTK_WIDGET (self->start));
  gtk_box_append (box, GTK_WIDGET (row));
  return hv_form_clamp (GTK_WIDGET (box));
}

GtkWidget *
hv_start_bar_new (HvWorkbench *workbench, const char *label, HvMakeStudyFunc make, GtkWidget *panel)
{
  HvStartBar *self = g_object_new (HV_TYPE_START_BAR, NULL);

  self->session = g_object_ref (workbench->session);
  self->draft = g_object_ref (workbench->draft);
  self->studies = g_object_ref (workbench->studies);
  self->settings = g_object_ref (workbench->settings);
  self->panel = panel;
  self->make = make;
  self->label = g_strdup (label);

  adw_bin_set_child (ADW_BIN (self), build (self));
  add_start_key (self);
  label_button (self);
  hv_watch (self->studies, "changed", label_button, self);
  hv_watch (self->session, "notify::scenario", hv_start_bar_refresh, self);
  hv_watch (self->settings, "changed::workers", hv_start_bar_refresh, self);
  g_signal_connect_after (self, "map", G_CALLBACK (hv_start_bar_refresh), NULL);
  return GTK_WIDGET (self);
}

void
hv_start_bar_fork_shown (HvStartBar *self)
{
  self->forks_shown = TRUE;
  hv_watch (self->session, "notify::shown", hv_start_bar_refresh, self);
}

static void
hv_start_bar_finalize (GObject *object)
{
  HvStartBar *self = HV_START_BAR (object);

  g_clear_object (&self->session);
  g_clear_object (&self->draft);
  g_clear_object (&self->studies);
  g_clear_object (&self->settings);
  g_clear_object (&self->timing);
  g_clear_error (&self->refusal);
  g_clear_pointer (&self->timed, hv_scenario_unref);
  g_free (self->label);
  G_OBJECT_CLASS (hv_start_bar_parent_class)->finalize (object);
}

static void
hv_start_bar_class_init (HvStartBarClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = hv_start_bar_finalize;
}

static void
hv_start_bar_init (HvStartBar *self)
{
  gtk_widget_add_css_class (GTK_WIDGET (self), "panel-footer");
}
