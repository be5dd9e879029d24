/* Sets up a comparison: A and B in one editor, what differs between them, and the start. */
#include <glib/gi18n.h>

#include "app/application.h"
#include "app/compare/map-list.h"
#include "app/compare/queue-list.h"
#include "app/compare/settings.h"
#include "app/editor/key-field.h"
#include "app/editor/key-list.h"
#include "app/model/object.h"
#include "app/panels/panels.h"
#include "app/studies/start-bar.h"
#include "app/widgets/helpers.h"
#include "formats/shipped.h"
#include "report/changes.h"

#define HV_TYPE_COMPARE_PANEL (hv_compare_panel_get_type ())
G_DECLARE_FINAL_TYPE (HvComparePanel, hv_compare_panel, HV, COMPARE_PANEL, AdwBin)

struct _HvComparePanel
{
  AdwBin parent_instance;

  HvDraft *a;
  HvScenarioB *b;
  HvKeyList *list; /* made when it is first seen */
  HvMapList *map_list;
  HvQueueList *queue_list;
  HvCompareSettings *settings;
  GtkWidget *start_bar;
  gboolean is_refreshing;

  GtkStack *pages, *stack;
  GtkLabel *a_name, *summary, *warning;
  GtkEditable *b_name, *search;
  GtkToggleButton *only_differences;
  GtkWidget *behind, *duplicate;
  AdwClamp *clamp;
  AdwBin *settings_place, *start_place;
  GMenu *shipped_a, *shipped_b;
};

G_DEFINE_FINAL_TYPE (HvComparePanel, hv_compare_panel, ADW_TYPE_BIN)

static void
filter (HvComparePanel *self)
{
  if (self->list == NULL)
    return;

  int shown = hv_key_list_filter (self->list, gtk_editable_get_text (self->search),
                                  gtk_toggle_button_get_active (self->only_differences));

  shown += hv_map_list_filter (self->map_list, gtk_editable_get_text (self->search));
  shown += hv_queue_list_filter (self->queue_list, gtk_editable_get_text (self->search));
  gtk_stack_set_visible_child_name (self->stack, shown > 0 ? "list" : "empty");
}

static void
show_differences (HvComparePanel *self, HvScenario *a, HvScenario *b)
{
  HvScenario *const both[] = { a, b };
  guint count = hv_scenario_count_changes (a, b);
  g_autofree char *phrase = hv_changes_phrase (a, b);
  g_autofree char *warning = hv_changes_warn (both, G_N_ELEMENTS (both));

  if (count == 0)
    hv_label_printf (self->summary, "%s",
                     _ ("A and B are identical. Change something in B, then press Compare."));
  else
    hv_label_printf (self->summary,
                     ngettext ("%u difference. B has: %s", "%u differences. B has: %s", count),
                     count, phrase);
  hv_label_show (self->warning, warning);
  hv_map_list_show (self->map_list, a, b);
}

static void
enable_actions (HvComparePanel *self)
{
  GtkWidget *widget = GTK_WIDGET (self);

  gtk_widget_action_set_enabled (widget, "compare.apply-a", hv_draft_can_apply (self->a));
  gtk_widget_action_set_enabled (widget, "compare.undo-a", hv_draft_can_undo (self->a));
  gtk_widget_action_set_enabled (widget, "compare.redo-a", hv_draft_can_redo (self->a));
}

static void
build_list (HvComparePanel *self)
{
  GtkWidget *lists = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

  self->map_list = hv_map_list_new ();
  self->queue_list = hv_queue_list_new (self->a, hv_scenario_b_get_draft (self->b));
  self->list = hv_key_list_new (self->a, hv_scenario_b_get_draft (self->b));
  hv_widget_capture_keys (self->list, "<Control>z", "compare.undo");
  hv_widget_capture_keys (self->list, "<Control><Shift>z", "compare.redo");
  gtk_box_append (GTK_BOX (lists), GTK_WIDGET (self->map_list));
  gtk_box_append (GTK_BOX (lists), GTK_WIDGET (self->queue_list));
  gtk_box_append (GTK_BOX (lists), GTK_WIDGET (self->list));
  adw_clamp_set_child (self->clamp, lists);
  gtk_stack_set_visible_child_name (self->pages, "editor");
}

static void
refresh (HvComparePanel *self)
{
  if (!hv_scenario_b_exists (self->b) || !gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  g_autoptr (HvScenario) a = hv_draft_dup_scenario (self->a);
  g_autoptr (HvScenario) b = hv_scenario_b_dup (self->b);

  if (self->list == NULL)
    build_list (self);
  hv_label_printf (self->a_name, "%s", hv_shipped_translate (hv_scenario_get_name (a)));
  self->is_refreshing = TRUE;
  if (!g_str_equal (gtk_editable_get_text (self->b_name), hv_scenario_get_name (b)))
    gtk_editable_set_text (self->b_name, hv_shipped_translate (hv_scenario_get_name (b)));
  self->is_refreshing = FALSE;
  gtk_widget_set_visible (self->behind, hv_scenario_b_is_behind (self->b));
  show_differences (self, a, b);
  enable_actions (self);
  hv_start_bar_refresh (HV_START_BAR (self->start_bar));

  /* Not while a field is in use: its row could vanish in the middle of typing. */
  if (gtk_widget_get_focus_child (GTK_WIDGET (self->list)) == NULL)
    filter (self);
}

static void
on_named (HvComparePanel *self)
{
  if (self->is_refreshing)
    return;
  hv_scenario_b_rename (self->b, gtk_editable_get_text (self->b_name));
}

static HvStudy *
make_study (GtkWidget *panel, HvScenario *a, char **fault)
{
  HvComparePanel *self = HV_COMPARE_PANEL (panel);
  const char *faults[] = {
    hv_scenario_b_exists (self->b) ? NULL : _ ("There is no scenario B yet."),
    hv_draft_get_fault (self->a, HV_NONE),
    hv_draft_get_fault (hv_scenario_b_get_draft (self->b), HV_NONE),
    hv_compare_settings_get_fault (self->settings),
  };

  for (gsize i = 0; i < G_N_ELEMENTS (faults); i++)
    if (faults[i] != NULL)
      {
        *fault = g_strdup (faults[i]);
        return NULL;
      }

  g_autoptr (HvScenario) b = hv_scenario_b_dup (self->b);
  HvStudySettings settings = hv_compare_settings_get (self->settings);

  return hv_comparison_new (a, b, &settings);
}

HV_WIDGET_ACTION (on_apply_a) { hv_draft_apply (HV_COMPARE_PANEL (widget)->a); }

HV_WIDGET_ACTION (on_undo_a) { hv_draft_undo (HV_COMPARE_PANEL (widget)->a); }

HV_WIDGET_ACTION (on_redo_a) { hv_draft_redo (HV_COMPARE_PANEL (widget)->a); }

/* The keys are A's in one of A's fields, and B's anywhere else. */
static gboolean
is_editing_a (GtkWidget *panel)
{
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (panel));
  GtkWidget *field = focus != NULL ? gtk_widget_get_ancestor (focus, HV_TYPE_KEY_FIELD) : NULL;

  return field != NULL && hv_key_field_get_arm (HV_KEY_FIELD (field)) == HV_ARM_A;
}

HV_WIDGET_ACTION (on_undo)
{
  gtk_widget_activate_action (widget, is_editing_a (widget) ? "compare.undo-a" : "win.undo-b",
                              NULL);
}

HV_WIDGET_ACTION (on_redo)
{
  gtk_widget_activate_action (widget, is_editing_a (widget) ? "compare.redo-a" : "win.redo-b",
                              NULL);
}

HV_WIDGET_ACTION (on_search) { gtk_widget_grab_focus (widget); }

GtkWidget *
hv_compare_panel_new (HvWorkbench *workbench)
{
  HvComparePanel *self = g_object_new (HV_TYPE_COMPARE_PANEL, NULL);

  self->a = g_object_ref (workbench->draft);
  self->b = g_object_ref (workbench->b);
  self->start_bar = hv_start_bar_new (workbench, _ ("_Compare"), make_study, GTK_WIDGET (self));
  self->settings = hv_compare_settings_new (workbench->settings);
  adw_bin_set_child (self->settings_place, GTK_WIDGET (self->settings));
  adw_bin_set_child (self->start_place, self->start_bar);
  hv_menu_add_shipped (self->shipped_a, "win.open-shipped");
  hv_menu_add_shipped (self->shipped_b, "win.open-shipped-b");

  enable_actions (self);
  hv_watch (self->search, "changed", filter, self);
  hv_watch (self->only_differences, "toggled", filter, self);
  hv_watch (self->b_name, "changed", on_named, self);
  hv_watch (self->settings, "changed", hv_start_bar_refresh, self->start_bar);
  hv_watch (self->b, "changed", refresh, self);
  g_signal_connect_after (self, "map", G_CALLBACK (refresh), NULL);
  g_signal_connect (self->search, "stop-search", G_CALLBACK (hv_editable_clear), NULL);
  return GTK_WIDGET (self);
}

static gboolean
hv_compare_panel_grab_focus (GtkWidget *widget)
{
  HvComparePanel *self = HV_COMPARE_PANEL (widget);

  return gtk_widget_grab_focus (self->list != NULL ? GTK_WIDGET (self->search) : self->duplicate);
}

static void
hv_compare_panel_finalize (GObject *object)
{
  g_clear_object (&HV_COMPARE_PANEL (object)->a);
  g_clear_object (&HV_COMPARE_PANEL (object)->b);
  G_OBJECT_CLASS (hv_compare_panel_parent_class)->finalize (object);
}

static void
hv_compare_panel_class_init (HvComparePanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = hv_compare_panel_finalize;
  widget_class->grab_focus = hv_compare_panel_grab_focus;
  gtk_widget_class_install_action (widget_class, "compare.apply-a", NULL, on_apply_a);
  gtk_widget_class_install_action (widget_class, "compare.undo-a", NULL, on_undo_a);
  gtk_widget_class_install_action (widget_class, "compare.redo-a", NULL, on_redo_a);
  gtk_widget_class_install_action (widget_class, "compare.undo", NULL, on_undo);
  gtk_widget_class_install_action (widget_class, "compare.redo", NULL, on_redo);
  gtk_widget_class_install_action (widget_class, "compare.search", NULL, on_search);
  hv_widget_class_bind_keys (widget_class, "<Control>z", "compare.undo");
  hv_widget_class_bind_keys (widget_class, "<Control><Shift>z", "compare.redo");
  hv_widget_class_bind_keys (widget_class, "<Control>f", "compare.search");

  gtk_widget_class_set_template_from_resource (widget_class, HV_RESOURCE_PATH "/panels/compare.ui");
  gtk_widget_class_bind_template_child (widget_class, HvComparePanel, pages);
  gtk_widget_class_bind_template_child (widget_class, HvComparePanel, stack);
  gtk_widget_class_bind_template_child (widget_class, HvComparePanel, a_name);
  gtk_widget_class_bind_template_child (widget_class, HvComparePanel, b_name);
  gtk_widget_class_bind_template_child (widget_class, HvComparePanel, summary);
  gtk_widget_class_bind_template_child (widget_class, HvComparePanel, warning);
  gtk_widget_class_bind_template_child (widget_class, HvComparePanel, search);
  gtk_widget_class_bind_template_child (widget_class, HvComparePanel, only_differences);
  gtk_widget_class_bind_template_child (widget_class, HvComparePanel, behind);
  gtk_widget_class_bind_template_child (widget_class, HvComparePanel, duplicate);
  gtk_widget_class_bind_template_child (widget_class, HvComparePanel, clamp);
  gtk_widget_class_bind_template_child (widget_class, HvComparePanel, settings_place);
  gtk_widget_class_bind_template_child (widget_class, HvComparePanel, start_place);
  gtk_widget_class_bind_template_child (widget_class, HvComparePanel, shipped_a);
  gtk_widget_class_bind_template_child (widget_class, HvComparePanel, shipped_b);
}

static void
hv_compare_panel_init (HvComparePanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
