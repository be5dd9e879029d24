/* The selected unit, and the list to choose another from. */
#include <glib/gi18n.h>

#include "app/application.h"
#include "app/model/object.h"
#include "app/panels/panels.h"
#include "app/widgets/helpers.h"
#include "app/widgets/sheet-view.h"
#include "app/widgets/unit-chooser.h"
#include "briefing/briefing.h"

#define HV_TYPE_INSPECTOR_PANEL (hv_inspector_panel_get_type ())
G_DECLARE_FINAL_TYPE (HvInspectorPanel, hv_inspector_panel, HV, INSPECTOR_PANEL, AdwBin)

struct _HvInspectorPanel
{
  AdwBin parent_instance;

  HvSession *session;
  HvSheetView *view;
  GtkWidget *scroller;

  GtkBox *box;
  GtkMenuButton *chooser;
  GtkLabel *name, *hint;
  GtkWidget *follow;
};

G_DEFINE_FINAL_TYPE (HvInspectorPanel, hv_inspector_panel, ADW_TYPE_BIN)

/* A side is not told whether a unit that it cannot see is alive, or has even entered. */
static const char *
explain_absence (const HvOutlook *outlook, int32_t slot)
{
  if (slot == HV_NONE)
    return _ ("Click a unit on the battlefield, or choose one above, to see what it is doing and "
              "why.");
  if (outlook->viewer == HV_NONE)
    return _ ("The selected unit is not on the field at this moment.");
  return _ ("The selected unit is not in this side’s sight.");
}

/* A squad or aircraft leaves nothing to inspect, but its own side knows what became of it. */
static char *
describe_loss (const HvOutlook *outlook, int32_t slot)
{
  const HvUnit *unit =
      slot != HV_NONE && slot < outlook->world->unit_count ? &outlook->world->units[slot] : NULL;
  HvFigure time;

  if (unit == NULL || unit->life != HV_DESTROYED || !hv_outlook_knows (outlook, unit->side))
    return NULL;

  g_autofree char *name = hv_outlook_name_unit (outlook, slot);
  hv_figure_set_time (&time, unit->destroyed_at);
  /* Translators: a unit's name, and minutes:seconds. */
  return g_strdup_printf (_ ("%s was destroyed at %s."), name, time.text);
}

static void
refresh (HvInspectorPanel *self)
{
  int32_t slot = hv_session_get_selected (self->session);
  HvOutlook outlook;

  if (!gtk_widget_get_mapped (GTK_WIDGET (self))
      || !hv_session_get_outlook (self->session, &outlook))
    return;

  gboolean is_seen = hv_outlook_sees (&outlook, slot);
  g_autoptr (HvSheet) sheet = hv_brief_unit (&outlook, slot);
  g_autofree char *name = is_seen ? hv_outlook_name_unit (&outlook, slot) : NULL;
  g_autofree char *loss = describe_loss (&outlook, slot);

  if (is_seen && !g_str_equal (gtk_label_get_text (self->name), name))
    hv_widget_set_accessible_name (self->scroller, name);
  hv_label_show (self->name, is_seen ? name : _ ("Choose a Unit"));
  for (int side = 0; side < HV_SIDE_COUNT; side++)
    hv_widget_set_css_class (self->name, hv_side_names[side].key,
                             is_seen && outlook.world->units[slot].side == side);
  hv_label_show (self->hint, is_seen        ? NULL
                             : loss != NULL ? loss
                                            : explain_absence (&outlook, slot));
  gtk_widget_set_visible (self->scroller, is_seen);
  gtk_widget_set_sensitive (self->follow, slot != HV_NONE);
  hv_sheet_view_show (self->view, sheet);
}

GtkWidget *
hv_inspector_panel_new (HvWorkbench *workbench)
{
  HvInspectorPanel *self = g_object_new (HV_TYPE_INSPECTOR_PANEL, NULL);

  self->session = g_object_ref (workbench->session);
  gtk_menu_button_set_popover (self->chooser, hv_unit_chooser_new (self->session));
  g_object_bind_property (workbench->viewpoint, "following", self->follow, "active",
                          G_BINDING_BIDIRECTIONAL | G_BINDING_SYNC_CREATE);
  hv_watch (self->session, "changed", refresh, self);
  g_signal_connect (self, "map", G_CALLBACK (refresh), NULL);
  return GTK_WIDGET (self);
}

static gboolean
hv_inspector_panel_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (HV_INSPECTOR_PANEL (widget)->chooser));
}

static void
hv_inspector_panel_finalize (GObject *object)
{
  g_clear_object (&HV_INSPECTOR_PANEL (object)->session);
  G_OBJECT_CLASS (hv_inspector_panel_parent_class)->finalize (object);
}

static void
hv_inspector_panel_class_init (HvInspectorPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = hv_inspector_panel_finalize;
  widget_class->grab_focus = hv_inspector_panel_grab_focus;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               HV_RESOURCE_PATH "/panels/inspector.ui");
  gtk_widget_class_bind_template_child (widget_class, HvInspectorPanel, box);
  gtk_widget_class_bind_template_child (widget_class, HvInspectorPanel, chooser);
  gtk_widget_class_bind_template_child (widget_class, HvInspectorPanel, name);
  gtk_widget_class_bind_template_child (widget_class, HvInspectorPanel, hint);
  gtk_widget_class_bind_template_child (widget_class, HvInspectorPanel, follow);
}

static void
hv_inspector_panel_init (HvInspectorPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->view = hv_sheet_view_new ();
  self->scroller = hv_sheet_scroller_new (self->view, _ ("The selected unit"));
  gtk_box_append (self->box, self->scroller);
}
