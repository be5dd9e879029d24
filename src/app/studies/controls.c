#include "app/studies/controls.h"

#include <glib/gi18n.h>

#include "app/dialogs.h"
#include "app/model/object.h"
#include "app/studies/form.h"
#include "app/studies/progress-text.h"
#include "app/widgets/helpers.h"
#include "report/wording.h"
#include "study/run-counts.h"

struct _HvStudyControls
{
  AdwBin parent_instance;

  HvStudies *studies;
  HvStudyItem *item;

  GtkLabel *status;
  GtkProgressBar *progress;
  GtkWidget *pause, *resume, *stop, *run_more;
};

G_DEFINE_FINAL_TYPE (HvStudyControls, hv_study_controls, ADW_TYPE_BIN)

/* How many more runs each arm can take. */
static gsize
count_room (const HvStudy *study)
{
  gsize limit = hv_study_get_run_limit (study);

  return limit - MIN (hv_study_count_most_runs (study), limit);
}

/* Those that come are shown first, so that the focus can pass to one from a button that goes. */
static void
show_buttons (HvStudyControls *self, HvItemState state, const HvStudy *study)
{
  gboolean is_partial = hv_study_get_status (study) == HV_STUDY_PARTIAL;
  gboolean can_start = state == HV_ITEM_AT_REST && hv_study_is_replayable (study);
  const struct
  {
    GtkWidget *button;
    gboolean is_shown;
  } buttons[] = {
    { self->pause, state == HV_ITEM_RUNNING || state == HV_ITEM_QUEUED },
    { self->resume, state == HV_ITEM_PAUSED || (can_start && is_partial) },
    { self->stop, state != HV_ITEM_AT_REST },
    { self->run_more,
      can_start && !is_partial && hv_study_can_extend (study) && count_room (study) > 0 },
  };
  GtkWidget *first = NULL;

  for (gsize i = G_N_ELEMENTS (buttons); i-- > 0;)
    if (buttons[i].is_shown)
      {
        first = buttons[i].button;
        gtk_widget_set_visible (first, TRUE);
      }
  for (gsize i = 0; i < G_N_ELEMENTS (buttons); i++)
    if (!buttons[i].is_shown)
      {
        if (first != NULL && gtk_widget_is_focus (buttons[i].button))
          gtk_widget_grab_focus (first);
        gtk_widget_set_visible (buttons[i].button, FALSE);
      }
}

static void
refresh (HvStudyControls *self)
{
  gtk_widget_set_visible (adw_bin_get_child (ADW_BIN (self)), self->item != NULL);
  if (self->item == NULL)
    return;

  const HvStudyProgress *progress = hv_study_item_get_progress (self->item);
  const HvStudy *study = hv_study_item_get_study (self->item);
  g_autofree char *status = hv_progress_describe (self->item);

  hv_label_show (self->status, status);
  hv_widget_set_css_class (self->status, "error", hv_study_item_get_error (self->item) != NULL);
  gtk_progress_bar_set_fraction (self->progress,
                                 (double) progress->done / (double) MAX (progress->total, 1));
  gtk_widget_set_visible (GTK_WIDGET (self->progress),
                          hv_study_get_status (study) == HV_STUDY_PARTIAL);
  show_buttons (self, hv_study_item_get_state (self->item), study);
}

static void
on_pause (HvStudyControls *self)
{
  hv_studies_pause (self->studies, self->item);
}

static void
on_resume (HvStudyControls *self)
{
  hv_studies_resume (self->studies, self->item);
}

static void
on_stop (HvStudyControls *self)
{
  hv_studies_stop (self->studies, self->item);
}

static void
run_more (GtkWidget *widget, const HvReply *reply)
{
  HvStudyItem *item = reply->subject;
  int32_t more =
      hv_number_field_get_value (HV_NUMBER_FIELD (gtk_widget_get_first_child (reply->extra)));

  hv_studies_extend (HV_STUDY_CONTROLS (widget)->studies, item,
                     hv_study_count_most_runs (hv_study_item_get_study (item)) + more);
}

static void
check_amount (HvNumberField *field, GtkLabel *fault)
{
  hv_label_show (fault, hv_number_field_get_fault (field));
  hv_question_allow (GTK_WIDGET (field), "run", hv_number_field_get_fault (field) == NULL);
}

static GtkWidget *
build_amount (gsize runs, gsize room)
{
  const HvKeyInfo limits = { .min = 1, .max = (int32_t) room, .step = 1 };
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 6));
  HvNumberField *field = g_object_new (HV_TYPE_NUMBER_FIELD, "halign", GTK_ALIGN_CENTER, NULL);

  hv_number_field_describe (field, &limits, _ ("Runs to add"), 1);
  hv_number_field_set_value (field, CLAMP ((int32_t) runs, 1, limits.max));
  gtk_box_append (box, GTK_WIDGET (field));

  GtkLabel *fault = hv_form_add_note (box, NULL, "error");

  g_object_set (fault, "xalign", 0.5, "visible", FALSE, NULL);
  g_signal_connect_object (field, "edited", G_CALLBACK (check_amount), fault, G_CONNECT_DEFAULT);
  return GTK_WIDGET (box);
}

static void
on_run_more (HvStudyControls *self)
{
  const HvStudy *study = hv_study_item_get_study (self->item);
  gsize runs = hv_study_count_most_runs (study);
  g_autofree char *count = hv_word_count (runs);
  g_autofree char *so_far =
      g_strdup_printf (hv_study_count_arms (study) == 1
                           ? ngettext ("The study has %s run.", "The study has %s runs.", runs)
                           : ngettext ("The study has %s run of each scenario.",
                                       "The study has %s runs of each scenario.", runs),
                       count);
  g_autofree char *body = g_strjoin (
      " ", so_far,
      _ ("Its intervals stay valid however often you add more, because they change to a wider "
         "kind that allows for it."),
      NULL);
  const HvQuestion question = { _ ("Add How Many Runs?"),
                                body,
                                { { "run", _ ("_Run"), HV_RESPONSE_SUGGESTED } },
                                build_amount (runs, count_room (study)),
                                self->item };

  hv_ask (GTK_WIDGET (self), &question, run_more);
}

void
hv_study_controls_set_item (HvStudyControls *self, HvStudyItem *item)
{
  if (self->item == item)
    return;
  if (self->item != NULL)
    g_signal_handlers_disconnect_by_func (self->item, refresh, self);
  g_set_object (&self->item, item);
  if (item != NULL)
    hv_watch (item, "changed", refresh, self);
  refresh (self);
}

static GtkWidget *
add_button (HvStudyControls *self, GtkBox *box, const char *label, const char *tooltip,
            void (*press) (HvStudyControls *self))
{
  GtkWidget *button = gtk_button_new_with_label (label);

  gtk_widget_set_tooltip_text (button, tooltip);
  hv_watch (button, "clicked", press, self);
  gtk_box_append (box, button);
  return button;
}

GtkWidget *
hv_study_controls_new (HvStudies *studies, GtkOrientation orientation)
{
  HvStudyControls *self = g_object_new (HV_TYPE_STUDY_CONTROLS, NULL);
  GtkBox *strip = GTK_BOX (gtk_box_new (orientation, 9));
  GtkBox *gauge = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 4,
                                "valign", GTK_ALIGN_CENTER, NULL);
  GtkBox *buttons = g_object_new (GTK_TYPE_BOX, "spacing", 6, "homogeneous", TRUE, "valign",
                                  GTK_ALIGN_CENTER, NULL);

  self->studies = g_object_ref (studies);
  self->status = hv_form_add_note (gauge, NULL, "numeric");
  self->progress = GTK_PROGRESS_BAR (gtk_progress_bar_new ());
  hv_widget_set_accessible_name (self->progress, _ ("Progress"));
  gtk_box_append (gauge, GTK_WIDGET (self->progress));

  self->pause = add_button (self, buttons, _ ("Pause"),
                            _ ("Pause this study, and those that wait for it"), on_pause);
  self->resume =
      add_button (self, buttons, _ ("Resume"), _ ("Fight the battles that are left"), on_resume);
  self->stop = add_button (self, buttons, _ ("Stop"),
                           _ ("Stop, and keep the battles that are done"), on_stop);
  self->run_more =
      add_button (self, buttons, _ ("Run More…"), _ ("Add runs to this study"), on_run_more);

  gtk_box_append (strip, GTK_WIDGET (gauge));
  gtk_box_append (strip, GTK_WIDGET (buttons));
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (strip));
  refresh (self);
  return GTK_WIDGET (self);
}

static void
hv_study_controls_finalize (GObject *object)
{
  g_clear_object (&HV_STUDY_CONTROLS (object)->item);
  g_clear_object (&HV_STUDY_CONTROLS (object)->studies);
  G_OBJECT_CLASS (hv_study_controls_parent_class)->finalize (object);
}

static void
hv_study_controls_class_init (HvStudyControlsClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = hv_study_controls_finalize;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "studycontrols");
}

static void
hv_study_controls_init (G_GNUC_UNUSED HvStudyControls *self)
{
}
