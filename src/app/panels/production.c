/* Production: the choice of side, undo and the buttons, around a page for each side. */
#include <glib/gi18n.h>

#include "app/application.h"
#include "app/model/object.h"
#include "app/panels/panels.h"
#include "app/production/side-page.h"
#include "app/widgets/helpers.h"

#define HV_TYPE_PRODUCTION_PANEL (hv_production_panel_get_type ())
G_DECLARE_FINAL_TYPE (HvProductionPanel, hv_production_panel, HV, PRODUCTION_PANEL, AdwBin)

struct _HvProductionPanel
{
  AdwBin parent_instance;

  HvDraft *draft;
  HvSession *session;

  GtkWidget *switcher, *footer;
  GtkStack *sides;
  GtkLabel *fault, *pending;
};

G_DEFINE_FINAL_TYPE (HvProductionPanel, hv_production_panel, ADW_TYPE_BIN)

static const struct
{
  const char *name, *keys;
  void (*run) (HvDraft *draft);
} draft_actions[] = {
  { "production.apply", "<Control>Return", hv_draft_apply },
  { "production.undo", "<Control>z", hv_draft_undo },
  { "production.redo", "<Control><Shift>z", hv_draft_redo },
};

static void
refresh (HvProductionPanel *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  const char *fault = hv_draft_get_fault (self->draft, HV_NONE);
  int count = hv_draft_count_pending (self->draft);
  g_autofree char *pending = g_strdup_printf (
      ngettext ("%d change is not applied yet", "%d changes are not applied yet", count), count);

  hv_label_show (self->fault, fault);
  hv_label_show (self->pending, fault == NULL ? pending : NULL);
  gtk_widget_set_visible (self->footer, count > 0 || fault != NULL);
  gtk_widget_action_set_enabled (widget, "production.apply", hv_draft_can_apply (self->draft));
  gtk_widget_action_set_enabled (widget, "production.undo", hv_draft_can_undo (self->draft));
  gtk_widget_action_set_enabled (widget, "production.redo", hv_draft_can_redo (self->draft));
}

static void
follow_viewer (HvProductionPanel *self)
{
  int viewer = hv_session_get_viewer (self->session);

  if (viewer != HV_NONE)
    gtk_stack_set_visible_child_name (self->sides, hv_side_names[viewer].key);
}

HV_WIDGET_ACTION (on_draft_action)
{
  HvProductionPanel *self = HV_PRODUCTION_PANEL (widget);
  gboolean was_in_footer = gtk_widget_get_focus_child (self->footer) != NULL;
  gsize i = 0;

  while (!g_str_equal (draft_actions[i].name, action))
    i++;
  draft_actions[i].run (self->draft);
  if (was_in_footer && !gtk_widget_get_visible (self->footer))
    gtk_widget_grab_focus (widget);
}

GtkWidget *
hv_production_panel_new (HvWorkbench *workbench)
{
  HvProductionPanel *self = g_object_new (HV_TYPE_PRODUCTION_PANEL, NULL);

  self->draft = g_object_ref (workbench->draft);
  self->session = g_object_ref (workbench->session);
  for (int side = 0; side < HV_SIDE_COUNT; side++)
    gtk_stack_add_titled (self->sides, hv_production_page_new (self->draft, self->session, side),
                          hv_side_names[side].key, _ (hv_side_names[side].label));
  for (gsize i = 0; i < G_N_ELEMENTS (draft_actions); i++)
    hv_widget_capture_keys (self->sides, draft_actions[i].keys, draft_actions[i].name);
  hv_watch (self->draft, "changed", refresh, self);
  hv_watch (self->session, "notify::viewer", follow_viewer, self);
  follow_viewer (self);
  refresh (self);
  return GTK_WIDGET (self);
}

static gboolean
hv_production_panel_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (
      gtk_widget_get_first_child (HV_PRODUCTION_PANEL (widget)->switcher));
}

static void
hv_production_panel_finalize (GObject *object)
{
  g_clear_object (&HV_PRODUCTION_PANEL (object)->draft);
  g_clear_object (&HV_PRODUCTION_PANEL (object)->session);
  G_OBJECT_CLASS (hv_production_panel_parent_class)->finalize (object);
}

static void
hv_production_panel_class_init (HvProductionPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = hv_production_panel_finalize;
  widget_class->grab_focus = hv_production_panel_grab_focus;
  for (gsize i = 0; i < G_N_ELEMENTS (draft_actions); i++)
    {
      gtk_widget_class_install_action (widget_class, draft_actions[i].name, NULL, on_draft_action);
      hv_widget_class_bind_keys (widget_class, draft_actions[i].keys, draft_actions[i].name);
    }

  gtk_widget_class_set_template_from_resource (widget_class,
                                               HV_RESOURCE_PATH "/panels/production.ui");
  gtk_widget_class_bind_template_child (widget_class, HvProductionPanel, switcher);
  gtk_widget_class_bind_template_child (widget_class, HvProductionPanel, sides);
  gtk_widget_class_bind_template_child (widget_class, HvProductionPanel, footer);
  gtk_widget_class_bind_template_child (widget_class, HvProductionPanel, fault);
  gtk_widget_class_bind_template_child (widget_class, HvProductionPanel, pending);
}

static void
hv_production_panel_init (HvProductionPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
