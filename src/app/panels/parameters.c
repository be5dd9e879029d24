/* The parameter editor: search, undo and the buttons, around the list of rows. */
#include <glib/gi18n.h>

#include "app/application.h"
#include "app/dialogs.h"
#include "app/editor/key-list.h"
#include "app/model/object.h"
#include "app/panels/panels.h"
#include "app/widgets/helpers.h"

#define HV_TYPE_PARAMETERS_PANEL (hv_parameters_panel_get_type ())
G_DECLARE_FINAL_TYPE (HvParametersPanel, hv_parameters_panel, HV, PARAMETERS_PANEL, AdwBin)

struct _HvParametersPanel
{
  AdwBin parent_instance;

  HvDraft *draft;
  HvKeyList *list;
  gboolean only_changed;

  GtkEditable *search;
  GtkStack *stack;
  AdwClamp *clamp;
  GtkLabel *fault, *pending;
  GtkButton *to_b;
};

G_DEFINE_FINAL_TYPE (HvParametersPanel, hv_parameters_panel, ADW_TYPE_BIN)

static void
filter (HvParametersPanel *self)
{
  int shown =
      hv_key_list_filter (self->list, gtk_editable_get_text (self->search), self->only_changed);

  gtk_stack_set_visible_child_name (self->stack, shown > 0 ? "list" : "empty");
}

/* Edits that are not applied yet are most likely the very change to be tried. */
static void
offer_comparison (HvParametersPanel *self, gboolean has_edits)
{
  gtk_button_set_label (self->to_b, has_edits ? _ ("Compare These Edits as _B…")
                                              : _ ("Duplicate as _B and Compare…"));
  gtk_actionable_set_action_name (GTK_ACTIONABLE (self->to_b),
                                  has_edits ? "win.move-edits-to-b" : "win.duplicate-as-b");
}

static void
refresh (HvParametersPanel *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  const char *fault = hv_draft_get_fault (self->draft, HV_NONE);
  int count = hv_draft_count_pending (self->draft);
  g_autofree char *pending = g_strdup_printf (
      ngettext ("%d change is not applied yet", "%d changes are not applied yet", count), count);

  offer_comparison (self, count > 0);
  hv_label_show (self->fault, fault);
  hv_label_show (self->pending, fault == NULL && count > 0 ? pending : NULL);
  gtk_widget_action_set_enabled (widget, "editor.apply", hv_draft_can_apply (self->draft));
  gtk_widget_action_set_enabled (widget, "editor.cancel", count > 0 || fault != NULL);
  gtk_widget_action_set_enabled (widget, "editor.undo", hv_draft_can_undo (self->draft));
  gtk_widget_action_set_enabled (widget, "editor.redo", hv_draft_can_redo (self->draft));

  /* Not while a field is in use: its row could vanish in the middle of typing. */
  if (self->only_changed && gtk_widget_get_focus_child (GTK_WIDGET (self->list)) == NULL)
    filter (self);
}

static const struct
{
  const char *name, *keys;
  void (*run) (HvDraft *draft);
  const char *loss; /* what to say when it has thrown values away */
} draft_actions[] = {
  { "editor.apply", "<Control>Return", hv_draft_apply, NULL },
  { "editor.cancel", NULL, hv_draft_discard, N_ ("Changes discarded") },
  { "editor.defaults", NULL, hv_draft_reset_all, N_ ("Defaults filled in") },
  { "editor.swap-sides", NULL, hv_draft_swap_sides, NULL },
  { "editor.undo", "<Control>z", hv_draft_undo, NULL },
  { "editor.redo", "<Control><Shift>z", hv_draft_redo, NULL },
};

static void
undo_loss (G_GNUC_UNUSED GtkWidget *widget, gpointer draft)
{
  hv_draft_undo (draft);
}

HV_WIDGET_ACTION (on_draft_action)
{
  HvDraft *draft = HV_PARAMETERS_PANEL (widget)->draft;
  const HvParams before = *hv_draft_get_params (draft);
  gsize i = 0;

  while (!g_str_equal (draft_actions[i].name, action))
    i++;
  draft_actions[i].run (draft);
  if (draft_actions[i].loss != NULL
      && memcmp (&before, hv_draft_get_params (draft), sizeof before) != 0)
    hv_watch (draft, "changed", adw_toast_dismiss,
              hv_offer_undo (widget, _ (draft_actions[i].loss), undo_loss, draft, NULL));
}

HV_WIDGET_ACTION (on_search) { gtk_widget_grab_focus (widget); }

GtkWidget *
hv_parameters_panel_new (HvWorkbench *workbench)
{
  HvParametersPanel *self = g_object_new (HV_TYPE_PARAMETERS_PANEL, NULL);

  self->draft = g_object_ref (workbench->draft);
  self->list = hv_key_list_new (self->draft, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (draft_actions); i++)
    if (draft_actions[i].keys != NULL)
      hv_widget_capture_keys (self->list, draft_actions[i].keys, draft_actions[i].name);
  adw_clamp_set_child (self->clamp, GTK_WIDGET (self->list));
  hv_watch (self->search, "changed", filter, self);
  hv_watch (self->draft, "changed", refresh, self);
  g_signal_connect (self->search, "stop-search", G_CALLBACK (hv_editable_clear), NULL);
  refresh (self);
  return GTK_WIDGET (self);
}

static gboolean
hv_parameters_panel_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (HV_PARAMETERS_PANEL (widget)->search));
}

static void
hv_parameters_panel_get_property (GObject *object, G_GNUC_UNUSED guint id, GValue *value,
                                  G_GNUC_UNUSED GParamSpec *pspec)
{
  g_value_set_boolean (value, HV_PARAMETERS_PANEL (object)->only_changed);
}

static void
hv_parameters_panel_set_property (GObject *object, G_GNUC_UNUSED guint id, const GValue *value,
                                  GParamSpec *pspec)
{
  HvParametersPanel *self = HV_PARAMETERS_PANEL (object);

  self->only_changed = g_value_get_boolean (value);
  filter (self);
  g_object_notify_by_pspec (object, pspec);
}

static void
hv_parameters_panel_finalize (GObject *object)
{
  g_clear_object (&HV_PARAMETERS_PANEL (object)->draft);
  G_OBJECT_CLASS (hv_parameters_panel_parent_class)->finalize (object);
}

static void
hv_parameters_panel_class_init (HvParametersPanelClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = hv_parameters_panel_get_property;
  object_class->set_property = hv_parameters_panel_set_property;
  object_class->finalize = hv_parameters_panel_finalize;
  widget_class->grab_focus = hv_parameters_panel_grab_focus;
  g_object_class_install_property (
      object_class, 1,
      g_param_spec_boolean ("only-changed", NULL, NULL, FALSE, HV_PARAM_READWRITE));

  for (gsize i = 0; i < G_N_ELEMENTS (draft_actions); i++)
    {
      gtk_widget_class_install_action (widget_class, draft_actions[i].name, NULL, on_draft_action);
      if (draft_actions[i].keys != NULL)
        hv_widget_class_bind_keys (widget_class, draft_actions[i].keys, draft_actions[i].name);
    }
  gtk_widget_class_install_property_action (widget_class, "editor.only-changed", "only-changed");
  gtk_widget_class_install_action (widget_class, "editor.search", NULL, on_search);
  hv_widget_class_bind_keys (widget_class, "<Control>f", "editor.search");

  gtk_widget_class_set_template_from_resource (widget_class,
                                               HV_RESOURCE_PATH "/panels/parameters.ui");
  gtk_widget_class_bind_template_child (widget_class, HvParametersPanel, search);
  gtk_widget_class_bind_template_child (widget_class, HvParametersPanel, stack);
  gtk_widget_class_bind_template_child (widget_class, HvParametersPanel, clamp);
  gtk_widget_class_bind_template_child (widget_class, HvParametersPanel, fault);
  gtk_widget_class_bind_template_child (widget_class, HvParametersPanel, pending);
  gtk_widget_class_bind_template_child (widget_class, HvParametersPanel, to_b);
}

static void
hv_parameters_panel_init (HvParametersPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
