#include "app/export/subjects.h"

#include <glib/gi18n.h>

#include "app/model/object.h"
#include "app/widgets/helpers.h"

typedef struct
{
  GtkCheckButton *box;
  HvStudyItem *item; /* NULL for the battle */
  HvStudyView view;
} Subject;

struct _HvReportSubjects
{
  AdwPreferencesGroup parent_instance;

  GArray *subjects; /* as they are listed: the battle, and then the newest study first */
  HvScenario *battle;
};

G_DEFINE_FINAL_TYPE (HvReportSubjects, hv_report_subjects, ADW_TYPE_PREFERENCES_GROUP)

static guint changed_signal;

static void
emit_changed (HvReportSubjects *self)
{
  g_signal_emit (self, changed_signal, 0);
}

static void
add_row (HvReportSubjects *self, Subject subject, const char *title, const char *subtitle,
         gboolean is_ticked)
{
  g_autofree char *title_markup = g_markup_escape_text (title, -1);
  g_autofree char *subtitle_markup = g_markup_escape_text (subtitle, -1);
  GtkWidget *box = g_object_new (GTK_TYPE_CHECK_BUTTON, "active", is_ticked, "valign",
                                 GTK_ALIGN_CENTER, "name", title, NULL);
  AdwActionRow *row =
      g_object_new (ADW_TYPE_ACTION_ROW, "title", title_markup, "subtitle", subtitle_markup,
                    "title-lines", 1, "subtitle-lines", 2, "activatable-widget", box, NULL);

  subject.box = GTK_CHECK_BUTTON (box);
  g_array_append_val (self->subjects, subject);
  hv_widget_set_accessible_name (box, title);
  hv_watch (box, "toggled", emit_changed, self);
  hv_keep_room_for_ellipses (row);
  adw_action_row_add_prefix (row, box);
  adw_preferences_group_add (ADW_PREFERENCES_GROUP (self), GTK_WIDGET (row));
}

static void
add_study (HvReportSubjects *self, HvStudyItem *item, HvReading *reading)
{
  HvStudy *study = hv_study_item_get_study (item);
  Subject subject = { .item = g_object_ref (item), .view = hv_reading_get_view (reading, item) };
  g_autofree char *title = hv_account_title (study);
  g_autofree char *gist = hv_account_gist (study);
  g_autofree char *subtitle =
      subject.view.filter.count > 0 ? g_strdup_printf (_ ("%s · filtered"), gist) : g_strdup (gist);

  add_row (self, subject, title, subtitle, hv_reading_shows (reading, item));
}

void
hv_report_subjects_fill (HvReportSubjects *self, HvWorkbench *workbench)
{
  self->battle = hv_scenario_ref (hv_session_get_shown (workbench->session));

  g_autofree char *battle = hv_report_name_battle (self->battle);
  HvStudyItem *item;

  add_row (self, (Subject){ NULL }, _ ("The Battle on Show"), battle,
           hv_studies_get_current (workbench->studies) == NULL);
  for (guint i = 0; (item = hv_studies_get (workbench->studies, i)) != NULL; i++)
    add_study (self, item, workbench->reading);
}

static const Subject *
get_ticked (HvReportSubjects *self, guint index)
{
  const Subject *subject = &g_array_index (self->subjects, Subject, index);

  return gtk_check_button_get_active (subject->box) ? subject : NULL;
}

guint
hv_report_subjects_count_ticked (HvReportSubjects *self)
{
  guint count = 0;

  for (guint i = 0; i < self->subjects->len; i++)
    count += get_ticked (self, i) != NULL;
  return count;
}

HvStudyItem *
hv_report_subjects_get_only_study (HvReportSubjects *self)
{
  for (guint i = 0; i < self->subjects->len; i++)
    if (get_ticked (self, i) != NULL)
      return hv_report_subjects_count_ticked (self) == 1 ? get_ticked (self, i)->item : NULL;
  return NULL;
}

void
hv_report_subjects_add_to (HvReportSubjects *self, HvReport *report)
{
  for (guint i = self->subjects->len; i-- > 0;)
    {
      const Subject *subject = get_ticked (self, i);

      if (subject != NULL && subject->item != NULL)
        hv_report_add_study (report, hv_study_item_get_study (subject->item), &subject->view);
      else if (subject != NULL)
        hv_report_add_battle (report, self->battle);
    }
}

static void
clear_subject (gpointer subject)
{
  g_clear_object (&((Subject *) subject)->item);
}

static void
hv_report_subjects_finalize (GObject *object)
{
  HvReportSubjects *self = HV_REPORT_SUBJECTS (object);

  g_array_unref (self->subjects);
  g_clear_pointer (&self->battle, hv_scenario_unref);
  G_OBJECT_CLASS (hv_report_subjects_parent_class)->finalize (object);
}

static void
hv_report_subjects_class_init (HvReportSubjectsClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = hv_report_subjects_finalize;
  changed_signal = hv_signal_new (HV_TYPE_REPORT_SUBJECTS, "changed");
}

static void
hv_report_subjects_init (HvReportSubjects *self)
{
  self->subjects = g_array_new (FALSE, FALSE, sizeof (Subject));
  g_array_set_clear_func (self->subjects, clear_subject);
}
