#include "app/results/run-list.h"

#include <glib/gi18n.h>

#include "app/application.h"
#include "app/model/object.h"
#include "app/results/parts.h"
#include "app/results/places.h"
#include "app/results/run-actions.h"
#include "app/widgets/helpers.h"
#include "report/wording.h"

#define ROW_CHARS 10

struct _HvRunList
{
  AdwBin parent_instance;

  HvReplay *replay;
  HvRunSet *set;
  HvPlaces *places;
  GtkSingleSelection *selection;
  GtkWidget *opener; /* weak */

  GtkRevealer *revealer;
  GtkLabel *count, *title, *warning;
  GtkListView *list;
  GtkWidget *twin;
};

G_DEFINE_FINAL_TYPE (HvRunList, hv_run_list, ADW_TYPE_BIN)

static void
set_up_row (G_GNUC_UNUSED GtkListItemFactory *factory, GtkListItem *item)
{
  GtkWidget *row = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

  gtk_label_set_max_width_chars (hv_box_add_line (row, "numeric"), ROW_CHARS);
  gtk_label_set_max_width_chars (hv_box_add_line (row, "caption numeric"), ROW_CHARS);
  gtk_list_item_set_child (item, row);
}

/* The winner, and the metric on show or else the time. */
static char *
summarise (const HvRunSet *set, const HvRun *run)
{
  int metric = set->view.metric > HV_METRIC_end_reason ? set->view.metric : HV_METRIC_duration_s;
  g_autofree char *name = hv_word_column (metric);
  g_autofree char *value = hv_word_raw (metric, hv_run_get_raw (run, metric), TRUE);

  /* Translators: a metric's value, and its name. */
  return g_strdup_printf (hv_run_attacker_won (run) ? _ ("Attacker won · %s · %s")
                                                    : _ ("Defender won · %s · %s"),
                          value, name);
}

static void
bind_row (HvRunList *self, GtkListItem *item)
{
  GtkWidget *row = gtk_list_item_get_child (item), *second = gtk_widget_get_last_child (row);
  guint index = gtk_list_item_get_position (item);
  const HvRun *run = hv_run_set_get_run (self->set, index);
  g_autofree char *title = hv_run_title (self->set->study, hv_run_set_get_ref (self->set, index));
  g_autofree char *summary = summarise (self->set, run);
  g_autofree char *story = hv_run_describe (run);
  g_autofree char *name = g_strjoin (", ", title, summary, NULL);

  hv_list_row_set_accessible_name (row, name);
  hv_label_show (GTK_LABEL (gtk_widget_get_first_child (row)), title);
  hv_label_show (GTK_LABEL (second), summary);
  hv_widget_set_css_class (second, "attacker", hv_run_attacker_won (run));
  hv_widget_set_css_class (second, "defender", !hv_run_attacker_won (run));
  gtk_widget_set_tooltip_text (row, story);
}

gboolean
hv_run_list_take_focus (HvRunList *self)
{
  return self->set != NULL && gtk_widget_grab_focus (GTK_WIDGET (self->list));
}

static void
focus_list (GtkWidget *widget)
{
  hv_run_list_take_focus (HV_RUN_LIST (widget));
}

static void
show_set (HvRunList *self)
{
  guint count = self->set->runs->len;
  g_autofree char *warning = hv_run_set_warn (self->set);

  hv_label_printf (self->count, ngettext ("%'u Run", "%'u Runs", count), count);
  hv_label_show (self->title, self->set->title);
  hv_label_show (self->warning, warning);
  gtk_widget_set_visible (self->twin, hv_run_set_has_twins (self->set));
  hv_places_set_count (self->places, count);
}

void
hv_run_list_show (HvRunList *self, HvRunSet *set, gboolean takes_focus)
{
  GtkRoot *root = gtk_widget_get_root (GTK_WIDGET (self));
  gboolean has_focus = gtk_widget_get_focus_child (GTK_WIDGET (self)) != NULL;
  g_autoptr (HvRunSet) old = self->set;

  if (has_focus && self->opener != NULL)
    gtk_widget_grab_focus (self->opener);
  hv_places_set_count (self->places, 0);
  self->set = set != NULL ? hv_run_set_ref (set) : NULL;
  gtk_revealer_set_reveal_child (self->revealer, set != NULL);
  if (set == NULL)
    return;
  show_set (self);
  g_set_weak_pointer (&self->opener, gtk_root_get_focus (root));
  if (takes_focus)
    hv_widget_after_layout (self, focus_list);
}

static void
follow_replay (HvRunList *self)
{
  guint index = hv_replay_get_index (self->replay);

  if (self->set == NULL || self->set != hv_replay_get_set (self->replay))
    return;
  gtk_single_selection_set_selected (self->selection, index);
  gtk_widget_activate_action (GTK_WIDGET (self->list), "list.scroll-to-item", "u", index);
}

static void
on_activated (HvRunList *self, guint index)
{
  hv_run_replay (GTK_WIDGET (self), self->set, index);
}

static void
act_on_selected (GtkWidget *widget, void (*act) (GtkWidget *widget, HvRunSet *set, guint index))
{
  HvRunList *self = HV_RUN_LIST (widget);

  if (self->set != NULL)
    act (widget, self->set, gtk_single_selection_get_selected (self->selection));
}

HV_WIDGET_ACTION (on_replay) { act_on_selected (widget, hv_run_replay); }

HV_WIDGET_ACTION (on_twin) { act_on_selected (widget, hv_run_replay_twins); }

HV_WIDGET_ACTION (on_open) { act_on_selected (widget, hv_run_open_as_scenario); }

HV_WIDGET_ACTION (on_use_as_b) { act_on_selected (widget, hv_run_use_as_b); }

HV_WIDGET_ACTION (on_close) { hv_run_list_show (HV_RUN_LIST (widget), NULL, FALSE); }

GtkWidget *
hv_run_list_new (HvReplay *replay)
{
  HvRunList *self = g_object_new (HV_TYPE_RUN_LIST, NULL);

  self->replay = g_object_ref (replay);
  hv_watch (replay, "changed", follow_replay, self);
  return GTK_WIDGET (self);
}

static void
hv_run_list_finalize (GObject *object)
{
  HvRunList *self = HV_RUN_LIST (object);

  g_clear_weak_pointer (&self->opener);
  g_clear_pointer (&self->set, hv_run_set_unref);
  g_clear_object (&self->selection);
  g_clear_object (&self->replay);
  G_OBJECT_CLASS (hv_run_list_parent_class)->finalize (object);
}

static void
hv_run_list_class_init (HvRunListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = hv_run_list_finalize;
  gtk_widget_class_install_action (widget_class, "runs.replay", NULL, on_replay);
  gtk_widget_class_install_action (widget_class, "runs.twin", NULL, on_twin);
  gtk_widget_class_install_action (widget_class, "runs.open", NULL, on_open);
  gtk_widget_class_install_action (widget_class, "runs.use-as-b", NULL, on_use_as_b);
  gtk_widget_class_install_action (widget_class, "runs.close", NULL, on_close);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               HV_RESOURCE_PATH "/results/run-list.ui");
  gtk_widget_class_bind_template_child (widget_class, HvRunList, revealer);
  gtk_widget_class_bind_template_child (widget_class, HvRunList, count);
  gtk_widget_class_bind_template_child (widget_class, HvRunList, title);
  gtk_widget_class_bind_template_child (widget_class, HvRunList, warning);
  gtk_widget_class_bind_template_child (widget_class, HvRunList, list);
  gtk_widget_class_bind_template_child (widget_class, HvRunList, twin);
}

static void
hv_run_list_init (HvRunList *self)
{
  g_autoptr (GtkListItemFactory) factory = gtk_signal_list_item_factory_new ();

  gtk_widget_init_template (GTK_WIDGET (self));
  self->places = hv_places_new ();
  self->selection = gtk_single_selection_new (G_LIST_MODEL (self->places));
  g_signal_connect (factory, "setup", G_CALLBACK (set_up_row), NULL);
  hv_watch (factory, "bind", bind_row, self);
  gtk_list_view_set_factory (self->list, factory);
  gtk_list_view_set_model (self->list, GTK_SELECTION_MODEL (self->selection));
  hv_watch (self->list, "activate", on_activated, self);
}
