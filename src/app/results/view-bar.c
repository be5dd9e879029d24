#include "app/results/view-bar.h"

#include <glib/gi18n.h>

#include "app/model/object.h"
#include "app/model/run-set.h"
#include "app/results/condition-editor.h"
#include "app/results/metric-picker.h"
#include "app/results/parts.h"
#include "app/results/wrap-box.h"
#include "app/widgets/helpers.h"
#include "report/filter-words.h"

/* The runs of a study with more arms are reached through its marks. */
#define MOST_ARMS 2

#define NUMBER_KEY "hv-number"

struct _HvViewBar
{
  AdwBin parent_instance;

  HvReading *reading;
  gboolean is_refreshing;

  GtkWidget *box, *metric, *against, *other_metric, *order, *filter;
  GtkLabel *order_name;
  GtkWidget *chips[HV_MAX_CONDITIONS];
  GtkLabel *conditions[HV_MAX_CONDITIONS];
  GtkWidget *exemplars[MOST_ARMS];
};

G_DEFINE_FINAL_TYPE (HvViewBar, hv_view_bar, ADW_TYPE_BIN)

static guint exemplar_signal;

static guint
number_of (gpointer object)
{
  return GPOINTER_TO_UINT (g_object_get_data (object, NUMBER_KEY));
}

static void
show_filter (HvViewBar *self, const HvFilter *filter, gboolean is_used)
{
  gtk_widget_set_visible (self->filter, is_used);
  gtk_widget_set_sensitive (self->filter, filter->count < HV_MAX_CONDITIONS);
  for (guint i = 0; i < HV_MAX_CONDITIONS; i++)
    {
      gtk_widget_set_visible (self->chips[i], i < filter->count);
      if (i >= filter->count)
        continue;

      g_autofree char *words = hv_word_condition (&filter->conditions[i]);
      g_autofree char *name = g_strdup_printf (_ ("Remove the condition “%s”"), words);

      hv_label_show (self->conditions[i], words);
      hv_widget_set_css_class (self->chips[i], "unused", !is_used);
      hv_widget_set_accessible_name (self->chips[i], name);
      gtk_widget_set_tooltip_text (self->chips[i],
                                   is_used ? name : _ ("This chapter counts every run"));
    }
}

static void
show_exemplars (HvViewBar *self, const HvStudy *study)
{
  static const char *const of_pair[] = { N_ ("Replay A"), N_ ("Replay B") };
  guint arms = study != NULL ? hv_study_count_arms (study) : 0;

  for (guint arm = 0; arm < MOST_ARMS; arm++)
    {
      gboolean is_shown = arm < arms && arms <= MOST_ARMS;

      gtk_widget_set_visible (self->exemplars[arm], is_shown);
      gtk_widget_set_sensitive (self->exemplars[arm],
                                is_shown && hv_arm_count_runs (hv_study_get_arm (study, arm)) > 0);
      hv_label_show (GTK_LABEL (gtk_widget_get_first_child (self->exemplars[arm])),
                     arms > 1 ? _ (of_pair[arm]) : _ ("Replay"));
    }
}

static void
show_order (HvViewBar *self, const char *name)
{
  gtk_widget_set_visible (self->order, name != NULL);
  hv_label_show (self->order_name, name);
}

static void
refresh (HvViewBar *self)
{
  const HvChapterInfo *chapter = hv_reading_list_chapters (self->reading);
  HvStudyItem *item = hv_reading_get_item (self->reading);
  const HvStudy *study = item != NULL ? hv_study_item_get_study (item) : NULL;
  HvStudyView view = hv_reading_get_view (self->reading, NULL);

  if (chapter == NULL)
    return;
  chapter += hv_reading_get_place (self->reading);
  if (study != NULL)
    view = hv_account_resolve_view (study, &view);

  self->is_refreshing = TRUE;
  hv_metric_picker_set_metric (HV_METRIC_PICKER (self->metric), view.metric);
  hv_metric_picker_set_metric (HV_METRIC_PICKER (self->other_metric), view.other_metric);
  self->is_refreshing = FALSE;
  gtk_widget_set_visible (self->metric, chapter->uses_metric);
  gtk_widget_set_visible (self->against, chapter->uses_other_metric);
  show_order (self,
              study != NULL && chapter->uses_metric ? hv_account_name_order (study, &view) : NULL);
  show_filter (self, &view.filter, chapter->uses_filter);
  show_exemplars (self, study);
}

static void
on_metric_picked (HvViewBar *self, G_GNUC_UNUSED GParamSpec *pspec, HvMetricPicker *picker)
{
  HvStudyView view = hv_reading_get_view (self->reading, NULL);

  if (self->is_refreshing)
    return;
  if (GTK_WIDGET (picker) == self->metric)
    view.metric = hv_metric_picker_get_metric (picker);
  else
    view.other_metric = hv_metric_picker_get_metric (picker);
  hv_reading_set_view (self->reading, &view);
}

static void
on_chip_clicked (HvViewBar *self, GtkWidget *chip)
{
  HvStudyView view = hv_reading_get_view (self->reading, NULL);

  view.filter.count--;
  for (guint i = number_of (chip); i < view.filter.count; i++)
    view.filter.conditions[i] = view.filter.conditions[i + 1];
  hv_reading_set_view (self->reading, &view);
  gtk_widget_grab_focus (self->filter);
}

static void
on_exemplar_clicked (HvViewBar *self, GtkWidget *button)
{
  g_signal_emit (self, exemplar_signal, 0, number_of (gtk_widget_get_parent (button)),
                 (int) number_of (button));
}

static void
add_chip (HvViewBar *self, guint index)
{
  GtkWidget *content = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);
  GtkWidget *chip = g_object_new (GTK_TYPE_BUTTON, "child", content, NULL);

  self->chips[index] = chip;
  self->conditions[index] = hv_box_add_line (content, "");
  gtk_box_append (GTK_BOX (content), gtk_image_new_from_icon_name ("window-close-symbolic"));
  gtk_widget_add_css_class (chip, "chip");
  g_object_set_data (G_OBJECT (chip), NUMBER_KEY, GUINT_TO_POINTER (index));
  hv_watch (chip, "clicked", on_chip_clicked, self);
  gtk_box_append (GTK_BOX (self->box), chip);
}

static void
add_exemplars (HvViewBar *self, guint arm)
{
  GtkWidget *group = hv_box_add_box (self->box, GTK_ORIENTATION_HORIZONTAL, 6);
  GtkLabel *label = hv_box_add_line (group, "dim-label");
  GtkWidget *buttons = hv_box_add_box (group, GTK_ORIENTATION_HORIZONTAL, 0);

  self->exemplars[arm] = group;
  gtk_widget_set_hexpand (group, arm == 0);
  gtk_widget_set_halign (group, arm == 0 ? GTK_ALIGN_END : GTK_ALIGN_START);
  gtk_widget_set_margin_start (group, 6);
  gtk_widget_add_css_class (buttons, "linked");
  g_object_set_data (G_OBJECT (buttons), NUMBER_KEY, GUINT_TO_POINTER (arm));
  for (HvExemplar which = 0; which < HV_EXEMPLAR_COUNT; which++)
    {
      GtkWidget *button = gtk_button_new_with_label (_ (hv_exemplar_name (which).label));

      gtk_widget_set_tooltip_text (button, _ (hv_exemplar_name (which).help));
      gtk_accessible_update_relation (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_RELATION_DESCRIBED_BY,
                                      label, NULL, -1);
      g_object_set_data (G_OBJECT (button), NUMBER_KEY, GUINT_TO_POINTER (which));
      hv_watch (button, "clicked", on_exemplar_clicked, self);
      gtk_box_append (GTK_BOX (buttons), button);
    }
}

static void
add_pickers (HvViewBar *self)
{
  self->metric = hv_metric_picker_new (_ ("Metric to Chart"), hv_metric_has_mean);
  self->other_metric = hv_metric_picker_new (_ ("Second Metric"), hv_metric_has_mean);
  gtk_box_append (GTK_BOX (self->box), self->metric);
  self->against = hv_box_add_box (self->box, GTK_ORIENTATION_HORIZONTAL, 6);
  hv_label_show (hv_box_add_line (self->against, "dim-label"), _ ("against"));
  gtk_box_append (GTK_BOX (self->against), self->other_metric);
  hv_watch (self->metric, "notify::metric", on_metric_picked, self);
  hv_watch (self->other_metric, "notify::metric", on_metric_picked, self);
}

static void
reverse_order (HvViewBar *self)
{
  HvStudyView view = hv_reading_get_view (self->reading, NULL);

  view.is_reversed = !view.is_reversed;
  hv_reading_set_view (self->reading, &view);
}

static void
add_order (HvViewBar *self)
{
  GtkWidget *content = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);

  self->order_name = hv_box_add_line (content, "");
  gtk_box_append (GTK_BOX (content),
                  gtk_image_new_from_icon_name ("object-flip-vertical-symbolic"));
  self->order = g_object_new (GTK_TYPE_BUTTON, "child", content, "tooltip-text",
                              _ ("Reverse the Order"), NULL);
  gtk_accessible_update_relation (GTK_ACCESSIBLE (self->order), GTK_ACCESSIBLE_RELATION_LABELLED_BY,
                                  self->order_name, NULL, -1);
  hv_watch (self->order, "clicked", reverse_order, self);
  gtk_box_append (GTK_BOX (self->box), self->order);
}

static void
make_editor (GtkMenuButton *button, gpointer reading)
{
  if (gtk_menu_button_get_popover (button) == NULL)
    gtk_menu_button_set_popover (button, hv_condition_editor_new (reading));
}

GtkWidget *
hv_view_bar_new (HvReading *reading)
{
  HvViewBar *self = g_object_new (HV_TYPE_VIEW_BAR, NULL);

  self->reading = g_object_ref (reading);
  self->box = hv_wrap_box_new ();
  self->filter = g_object_new (GTK_TYPE_MENU_BUTTON, "label", _ ("Filter"), "tooltip-text",
                               _ ("Keep Only Some Runs"), NULL);
  adw_bin_set_child (ADW_BIN (self), self->box);
  gtk_menu_button_set_create_popup_func (GTK_MENU_BUTTON (self->filter), make_editor, reading,
                                         NULL);
  add_pickers (self);
  add_order (self);
  gtk_box_append (GTK_BOX (self->box), self->filter);
  for (guint i = 0; i < HV_MAX_CONDITIONS; i++)
    add_chip (self, i);
  for (guint arm = 0; arm < MOST_ARMS; arm++)
    add_exemplars (self, arm);
  hv_watch (reading, "changed", refresh, self);
  refresh (self);
  return GTK_WIDGET (self);
}

static void
hv_view_bar_finalize (GObject *object)
{
  g_clear_object (&HV_VIEW_BAR (object)->reading);
  G_OBJECT_CLASS (hv_view_bar_parent_class)->finalize (object);
}

static void
hv_view_bar_class_init (HvViewBarClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = hv_view_bar_finalize;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "viewbar");
  exemplar_signal = g_signal_new ("exemplar", HV_TYPE_VIEW_BAR, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 2, G_TYPE_UINT, G_TYPE_INT);
}

static void
hv_view_bar_init (G_GNUC_UNUSED HvViewBar *self)
{
}
