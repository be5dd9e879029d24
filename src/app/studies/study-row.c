#include "app/studies/study-row.h"

#include <glib/gi18n.h>

#include "app/dialogs.h"
#include "app/model/drift.h"
#include "app/model/object.h"
#include "app/studies/form.h"
#include "app/studies/progress-text.h"
#include "app/widgets/helpers.h"
#include "app/widgets/inner-buttons.h"
#include "report/account.h"
#include "report/changes.h"

#define TITLE_LINES 2

struct _HvStudyRow
{
  GtkListBoxRow parent_instance;

  HvSession *session;
  HvDraft *draft;
  HvStudies *studies;
  HvStudyItem *item;

  GtkCheckButton *tick;
  GtkLabel *title, *changes, *gist, *status, *place, *drift;
  GtkProgressBar *progress;
};

G_DEFINE_FINAL_TYPE (HvStudyRow, hv_study_row, GTK_TYPE_LIST_BOX_ROW)

static guint ticked_signal;

static void
show_drift (HvStudyRow *self)
{
  g_autofree char *drift =
      hv_drift_describe (self->session, self->draft, hv_study_item_get_study (self->item));

  gtk_widget_set_visible (GTK_WIDGET (self->drift), drift != NULL);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->drift), drift);
}

static void
show_place (HvStudyRow *self)
{
  GFile *file = hv_study_item_get_file (self->item);
  gboolean is_unsaved = hv_study_item_is_unsaved (self->item);
  g_autofree char *name = file != NULL ? hv_file_short_name (file) : NULL;

  hv_label_show (self->place, is_unsaved ? _ ("Unsaved") : name);
  hv_widget_set_css_class (self->place, "accent", is_unsaved);
  hv_widget_set_css_class (self->place, "dim-label", !is_unsaved);
}

/* The oldest study with this one's title, which may be itself. */
static const HvStudy *
find_namesake (HvStudyRow *self)
{
  const HvStudy *oldest = hv_study_item_get_study (self->item);
  g_autofree char *title = hv_account_title (oldest);
  HvStudyItem *item;

  for (guint i = 0; (item = hv_studies_get (self->studies, i)) != NULL; i++)
    {
      g_autofree char *other = hv_account_title (hv_study_item_get_study (item));

      if (g_str_equal (title, other))
        oldest = hv_study_item_get_study (item);
    }
  return oldest;
}

static void
show_changes (HvStudyRow *self)
{
  g_autofree char *changes =
      hv_changes_phrase (hv_study_get_scenario (find_namesake (self)),
                         hv_study_get_scenario (hv_study_item_get_study (self->item)));
  /* Translators: changes such as "rain, 8 defending tanks". */
  g_autofree char *text = *changes != '\0' ? g_strdup_printf (_ ("With %s"), changes) : NULL;

  hv_label_show (self->changes, text);
}

static void
refresh (HvStudyRow *self)
{
  const HvStudy *study = hv_study_item_get_study (self->item);
  const HvStudyProgress *progress = hv_study_item_get_progress (self->item);
  HvStudyKind kind = hv_study_get_kind (study);
  g_autofree char *title = hv_account_title (study);
  g_autofree char *gist = hv_account_gist (study);
  g_autofree char *status = hv_progress_describe (self->item);
  g_autofree char *tick_name = g_strdup_printf (_ ("Set “%s” side by side"), title);

  hv_label_show (self->title, title);
  hv_label_printf (self->gist, "%s · %s", _ (hv_study_kind_name (kind).label), gist);
  hv_label_show (self->status, status);
  hv_widget_set_accessible_name (self, title);
  hv_widget_set_accessible_name (self->tick, tick_name);
  gtk_widget_set_child_visible (GTK_WIDGET (self->tick), kind == HV_STUDY_BATCH);
  gtk_widget_set_sensitive (GTK_WIDGET (self->tick), hv_study_count_battles (study) > 0);
  gtk_widget_set_visible (GTK_WIDGET (self->progress),
                          hv_study_item_get_state (self->item) != HV_ITEM_AT_REST);
  gtk_progress_bar_set_fraction (self->progress,
                                 (double) progress->done / (double) MAX (progress->total, 1));
  show_changes (self);
  show_place (self);
}

static void
on_toggled (HvStudyRow *self)
{
  g_signal_emit (self, ticked_signal, 0);
}

static void
on_menu_opening (G_GNUC_UNUSED GtkMenuButton *button, gpointer user_data)
{
  HvStudyRow *self = user_data;

  hv_studies_set_current (self->studies, self->item);
}

static GtkWidget *
build_text (HvStudyRow *self)
{
  GtkBox *text = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 2));

  self->title = hv_form_add_label (text, NULL, "heading");
  g_object_set (self->title, "lines", TITLE_LINES, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
  hv_keep_room_for_ellipses (self->title);
  self->changes = hv_form_add_note (text, NULL, NULL);
  self->gist = hv_form_add_note (text, NULL, "numeric");
  self->status = hv_form_add_note (text, NULL, "dim-label");
  gtk_widget_add_css_class (GTK_WIDGET (self->status), "numeric");
  self->progress = GTK_PROGRESS_BAR (gtk_progress_bar_new ());
  hv_widget_set_accessible_name (self->progress, _ ("Progress"));
  gtk_box_append (text, GTK_WIDGET (self->progress));
  self->place = hv_form_add_note (text, NULL, NULL);
  g_object_set (self->place, "wrap", FALSE, "ellipsize", PANGO_ELLIPSIZE_MIDDLE, NULL);
  self->drift = hv_form_add_note (text, _ ("The editor has moved on"), "warning");
  return GTK_WIDGET (text);
}

static GtkWidget *
build (HvStudyRow *self, GMenuModel *menu)
{
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6));
  GtkMenuButton *button = g_object_new (GTK_TYPE_MENU_BUTTON, "icon-name", "view-more-symbolic",
                                        "menu-model", menu, "has-frame", FALSE, "valign",
                                        GTK_ALIGN_START, "tooltip-text", _ ("Study Menu"), NULL);

  self->tick = g_object_new (GTK_TYPE_CHECK_BUTTON, "valign", GTK_ALIGN_START, "tooltip-text",
                             _ ("Tick batches to set them side by side"), NULL);
  hv_watch (self->tick, "toggled", on_toggled, self);
  gtk_menu_button_set_create_popup_func (button, on_menu_opening, self, NULL);
  hv_name_inner_buttons (GTK_WIDGET (button));
  gtk_box_append (box, GTK_WIDGET (self->tick));
  gtk_box_append (box, build_text (self));
  gtk_box_append (box, GTK_WIDGET (button));
  return GTK_WIDGET (box);
}

GtkWidget *
hv_study_row_new (HvWorkbench *workbench, HvStudyItem *item, GMenuModel *menu)
{
  HvStudyRow *self = g_object_new (HV_TYPE_STUDY_ROW, NULL);

  self->session = g_object_ref (workbench->session);
  self->draft = g_object_ref (workbench->draft);
  self->studies = g_object_ref (workbench->studies);
  self->item = g_object_ref (item);
  gtk_list_box_row_set_child (GTK_LIST_BOX_ROW (self), build (self, menu));
  hv_watch (item, "changed", refresh, self);
  hv_watch (self->studies, "items-changed", show_changes, self);
  hv_watch (self->draft, "changed", show_drift, self);
  refresh (self);
  show_drift (self);
  return GTK_WIDGET (self);
}

HvStudyItem *
hv_study_row_get_item (HvStudyRow *self)
{
  return self->item;
}

gboolean
hv_study_row_is_ticked (HvStudyRow *self)
{
  return gtk_check_button_get_active (self->tick);
}

static void
hv_study_row_finalize (GObject *object)
{
  HvStudyRow *self = HV_STUDY_ROW (object);

  g_clear_object (&self->session);
  g_clear_object (&self->draft);
  g_clear_object (&self->studies);
  g_clear_object (&self->item);
  G_OBJECT_CLASS (hv_study_row_parent_class)->finalize (object);
}

static void
hv_study_row_class_init (HvStudyRowClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = hv_study_row_finalize;
  ticked_signal = hv_signal_new (HV_TYPE_STUDY_ROW, "ticked");
}

static void
hv_study_row_init (G_GNUC_UNUSED HvStudyRow *self)
{
}
