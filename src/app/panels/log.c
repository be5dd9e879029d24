/* The log, with its filters. A click on a line goes to that moment. */
#include <glib/gi18n.h>

#include "app/application.h"
#include "app/log/knowledge.h"
#include "app/log/row.h"
#include "app/model/object.h"
#include "app/panels/panels.h"
#include "app/twin/stand-in.h"
#include "app/widgets/helpers.h"
#include "report/turning-words.h"

/* The choices that come before the units themselves. */
enum
{
  ALL_UNITS,
  SELECTED_UNIT,
  FIRST_UNIT
};

#define HV_TYPE_LOG_PANEL (hv_log_panel_get_type ())
G_DECLARE_FINAL_TYPE (HvLogPanel, hv_log_panel, HV, LOG_PANEL, AdwBin)

struct _HvLogPanel
{
  AdwBin parent_instance;

  HvSession *session;
  HvLog *log;
  GHashTable *opened;
  gboolean is_refreshing;
  guint lines_past; /* when the list last scrolled to the present */
  gboolean has_settled;

  GtkDropDown *topic, *side, *unit;
  GtkLabel *count, *empty, *stretch_times;
  GtkWidget *stretch;
  GtkListView *list;
  GtkEventControllerMotion *pointer;
};

G_DEFINE_FINAL_TYPE (HvLogPanel, hv_log_panel, ADW_TYPE_BIN)

static int32_t
chosen_unit (HvLogPanel *self)
{
  guint choice = gtk_drop_down_get_selected (self->unit);
  int32_t selected = hv_session_get_selected (self->session);

  if (choice == SELECTED_UNIT)
    return selected != HV_NONE ? selected : HV_UNSEEN;
  return choice == ALL_UNITS ? HV_NONE : hv_log_slot_of (self->log, choice - FIRST_UNIT);
}

/* The list holds still under the pointer, so that a line can be read and clicked. */
static void
scroll_to_present (GtkWidget *widget)
{
  HvLogPanel *self = HV_LOG_PANEL (widget);
  guint past = hv_log_count_until (self->log, hv_session_get_moment (self->session)->world->step);

  if ((past == self->lines_past && self->has_settled)
      || gtk_event_controller_motion_contains_pointer (self->pointer))
    return;
  self->has_settled = past == self->lines_past;
  self->lines_past = past;
  gtk_widget_activate_action (GTK_WIDGET (self->list), "list.scroll-to-item", "u",
                              past > 0 ? past - 1 : 0);

  /* A list that has just grown scrolls by its old estimate of its height, so it is asked twice. */
  if (!self->has_settled)
    hv_widget_after_layout (self, scroll_to_present);
}

static gboolean
is_rule_off (HvLogPanel *self)
{
  guint topic = gtk_drop_down_get_selected (self->topic);

  return topic >= HV_LOG_FIRST_RULE
         && !hv_world_has_option (hv_session_get_moment (self->session)->world,
                                  topic - HV_LOG_FIRST_RULE);
}

static void
show_count (HvLogPanel *self)
{
  guint count = g_list_model_get_n_items (G_LIST_MODEL (self->log));
  const char *why = _ ("Nothing of this kind has happened so far");

  if (is_rule_off (self))
    why = _ ("This rule is off in this scenario");
  else if (chosen_unit (self) == HV_UNSEEN)
    why = _ ("Select a unit on the battlefield");
  else if (hv_session_get_stretch (self->session).to > 0)
    why = _ ("Nothing of this kind happened in this stretch");
  else if (hv_history_last_step (hv_session_get_history (self->session)) == 0)
    why = _ ("Play the battle, and its story appears here");
  hv_label_printf (self->count, ngettext ("%'u line", "%'u lines", count), count);
  hv_label_show (self->empty, count == 0 ? why : NULL);
}

static void
show_stretch (HvLogPanel *self)
{
  HvStretch stretch = hv_session_get_stretch (self->session);
  g_autofree char *times = stretch.to > 0 ? hv_word_stretch (stretch.from, stretch.to) : NULL;

  gtk_widget_set_visible (self->stretch, times != NULL);
  hv_label_show (self->stretch_times, times);
}

static void
refresh (HvLogPanel *self)
{
  if (self->is_refreshing || !gtk_widget_get_mapped (GTK_WIDGET (self))
      || hv_session_get_moment (self->session) == NULL)
    return;

  self->is_refreshing = TRUE;
  if (!hv_log_is_current (self->log))
    {
      g_hash_table_remove_all (self->opened);
      if (gtk_drop_down_get_selected (self->unit) >= FIRST_UNIT)
        gtk_drop_down_set_selected (self->unit, ALL_UNITS);
    }
  hv_log_update (self->log,
                 (HvLogFilter){ gtk_drop_down_get_selected (self->topic),
                                (int) gtk_drop_down_get_selected (self->side) - 1,
                                chosen_unit (self), hv_session_get_stretch (self->session) });
  show_stretch (self);
  show_count (self);
  hv_widget_after_layout (self, scroll_to_present);
  self->is_refreshing = FALSE;
}

/* "changed" comes later, and no line of the old battle may outstay it. */
static void
on_moved (HvLogPanel *self)
{
  if (!hv_log_is_current (self->log))
    refresh (self);
}

static void
lose_place (HvLogPanel *self, G_GNUC_UNUSED guint position, guint removed)
{
  if (removed > 0)
    self->lines_past = 0;
}

static void
go_to_line (HvLogPanel *self, guint position)
{
  g_autoptr (HvLogLine) line = g_list_model_get_item (G_LIST_MODEL (self->log), position);

  hv_session_set_playing (self->session, FALSE);
  hv_session_seek (self->session, line->event.step);
}

static void
set_up_row (HvLogPanel *self, GtkListItem *item)
{
  gtk_list_item_set_child (item,
                           GTK_WIDGET (hv_log_row_new (self->session, self->log, self->opened)));
}

static void
bind_row (G_GNUC_UNUSED GtkListItemFactory *factory, GtkListItem *item)
{
  hv_log_row_show (HV_LOG_ROW (gtk_list_item_get_child (item)), gtk_list_item_get_item (item));
}

static void
unbind_row (G_GNUC_UNUSED GtkListItemFactory *factory, GtkListItem *item)
{
  hv_log_row_show (HV_LOG_ROW (gtk_list_item_get_child (item)), NULL);
}

static void
bind_list (HvLogPanel *self)
{
  g_autoptr (GtkListItemFactory) factory = gtk_signal_list_item_factory_new ();
  g_autoptr (GtkNoSelection) lines = gtk_no_selection_new (G_LIST_MODEL (g_object_ref (self->log)));

  hv_watch (factory, "setup", set_up_row, self);
  g_signal_connect (factory, "bind", G_CALLBACK (bind_row), NULL);
  g_signal_connect (factory, "unbind", G_CALLBACK (unbind_row), NULL);
  gtk_list_view_set_factory (self->list, factory);
  gtk_list_view_set_model (self->list, GTK_SELECTION_MODEL (lines));
  hv_watch (self->log, "items-changed", lose_place, self);
  hv_watch (self->list, "activate", go_to_line, self);
}

static void
bind_units (HvLogPanel *self)
{
  GListStore *parts = g_list_store_new (G_TYPE_LIST_MODEL);
  g_autoptr (GtkStringList) fixed =
      gtk_string_list_new ((const char *[]){ _ ("All Units"), _ ("Selected Unit"), NULL });
  g_autoptr (GtkFlattenListModel) choices = gtk_flatten_list_model_new (G_LIST_MODEL (parts));

  g_list_store_append (parts, fixed);
  g_list_store_append (parts, hv_log_get_units (self->log));
  gtk_drop_down_set_model (self->unit, G_LIST_MODEL (choices));
}

static GtkWidget *
new_log (HvSession *session, G_GNUC_UNUSED HvViewpoint *viewpoint)
{
  HvLogPanel *self = g_object_new (HV_TYPE_LOG_PANEL, NULL);

  self->session = g_object_ref (session);
  self->log = hv_log_new (self->session);
  bind_list (self);
  bind_units (self);
  hv_watch (self->topic, "notify::selected", refresh, self);
  hv_watch (self->side, "notify::selected", refresh, self);
  hv_watch (self->unit, "notify::selected", refresh, self);
  hv_watch (self->stretch, "clicked", hv_session_drop_stretch, self->session);
  hv_watch (self->session, "changed", refresh, self);
  hv_watch (self->session, "moved", on_moved, self);
  g_signal_connect (self, "map", G_CALLBACK (refresh), NULL);
  return GTK_WIDGET (self);
}

GtkWidget *
hv_log_panel_new (HvWorkbench *workbench)
{
  return hv_stand_in_new (workbench, new_log);
}

static void
hv_log_panel_finalize (GObject *object)
{
  HvLogPanel *self = HV_LOG_PANEL (object);

  g_clear_object (&self->session);
  g_clear_object (&self->log);
  g_hash_table_unref (self->opened);
  G_OBJECT_CLASS (hv_log_panel_parent_class)->finalize (object);
}

static void
hv_log_panel_class_init (HvLogPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = hv_log_panel_finalize;
  gtk_widget_class_set_template_from_resource (widget_class, HV_RESOURCE_PATH "/panels/log.ui");
  gtk_widget_class_bind_template_child (widget_class, HvLogPanel, topic);
  gtk_widget_class_bind_template_child (widget_class, HvLogPanel, side);
  gtk_widget_class_bind_template_child (widget_class, HvLogPanel, unit);
  gtk_widget_class_bind_template_child (widget_class, HvLogPanel, stretch);
  gtk_widget_class_bind_template_child (widget_class, HvLogPanel, stretch_times);
  gtk_widget_class_bind_template_child (widget_class, HvLogPanel, count);
  gtk_widget_class_bind_template_child (widget_class, HvLogPanel, empty);
  gtk_widget_class_bind_template_child (widget_class, HvLogPanel, list);
  gtk_widget_class_bind_template_child (widget_class, HvLogPanel, pointer);
}

static void
hv_log_panel_init (HvLogPanel *self)
{
  self->opened = g_hash_table_new (NULL, NULL);
  gtk_widget_init_template (GTK_WIDGET (self));
}
