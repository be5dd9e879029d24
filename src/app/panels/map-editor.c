/* The map editor: tools, the plan, and beside it the 3D view, the selection and the problems. */
#include <glib/gi18n.h>

#include "app/application.h"
#include "app/model/object.h"
#include "app/panels/panels.h"
#include "app/plan/details.h"
#include "app/plan/preview.h"
#include "app/plan/problem-list.h"
#include "app/plan/toolbox.h"
#include "app/widgets/helpers.h"
#include "app/widgets/inner-buttons.h"
#include "formats/shipped.h"

#define PREVIEW_SHARE 0.27 /* of the window's height, at first */
#define LEAST_WINDOW_HEIGHT 600
#define SIDE_WIDTH 330
#define LEAST_PLAN_WIDTH 200

#define HV_TYPE_MAP_EDITOR_PANEL (hv_map_editor_panel_get_type ())
G_DECLARE_FINAL_TYPE (HvMapEditorPanel, hv_map_editor_panel, HV, MAP_EDITOR_PANEL, AdwBin)

struct _HvMapEditorPanel
{
  AdwBin parent_instance;

  HvMapEditor *editor;
  HvAppraiser *appraiser;
  HvPlanView *view; /* NULL until the panel first shows */
  HvPlanDetails *details;

  GtkScrolledWindow *tools, *room;
  GtkOverlay *overlay;
  GtkInscription *hint;
  GtkToggleButton *regions;
  AdwBin *preview;
  GtkViewport *form;
  GtkPaned *panes, *side;
  GtkBox *lower;
  GMenu *shipped;
};

G_DEFINE_FINAL_TYPE (HvMapEditorPanel, hv_map_editor_panel, ADW_TYPE_BIN)

static const struct
{
  const char *name, *keys;
  void (*run) (HvMapEditor *editor);
  gboolean (*is_possible) (HvMapEditor *editor);
} edits[] = {
  { "map.undo", "<Control>z", hv_map_editor_undo, hv_map_editor_can_undo },
  { "map.redo", "<Control><Shift>z|<Control>y", hv_map_editor_redo, hv_map_editor_can_redo },
  { "map.duplicate", "<Control>d", hv_map_editor_duplicate, hv_map_editor_can_duplicate },
  { "map.remove", NULL, hv_map_editor_remove, hv_map_editor_can_remove },
};

static void
refresh (HvMapEditorPanel *self)
{
  const char *hint = _ (hv_tool_names[hv_map_editor_get_grip (self->editor)->tool].help);

  gtk_inscription_set_text (self->hint, hint);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->hint), hint);
  for (gsize i = 0; i < G_N_ELEMENTS (edits); i++)
    gtk_widget_action_set_enabled (GTK_WIDGET (self), edits[i].name,
                                   edits[i].is_possible (self->editor));
}

/* The control that had the focus may now be insensitive or gone, so the plan takes it. */
HV_WIDGET_ACTION (on_edit)
{
  gtk_widget_grab_focus (widget);
  for (gsize i = 0; i < G_N_ELEMENTS (edits); i++)
    if (g_str_equal (edits[i].name, action))
      edits[i].run (HV_MAP_EDITOR_PANEL (widget)->editor);
}

HV_WIDGET_ACTION (on_inspect) { hv_plan_details_focus (HV_MAP_EDITOR_PANEL (widget)->details); }

HV_WIDGET_ACTION (on_back) { gtk_widget_grab_focus (widget); }

HV_WIDGET_ACTION (on_zoom)
{
  hv_plan_view_zoom (HV_MAP_EDITOR_PANEL (widget)->view, g_str_equal (action, "map.zoom-in")
                                                             ? HV_PLAN_ZOOM_STEP
                                                             : 1 / HV_PLAN_ZOOM_STEP);
}

HV_WIDGET_ACTION (on_fit) { hv_plan_view_fit (HV_MAP_EDITOR_PANEL (widget)->view); }

HV_WIDGET_ACTION (on_regions)
{
  GtkToggleButton *button = HV_MAP_EDITOR_PANEL (widget)->regions;

  gtk_toggle_button_set_active (button, !gtk_toggle_button_get_active (button));
}

static void
show_regions (HvMapEditorPanel *self)
{
  hv_plan_view_show_regions (self->view, gtk_toggle_button_get_active (self->regions));
}

static void
list_shipped (GMenu *menu)
{
  for (const char *const *id = hv_shipped_map_ids (); *id != NULL; id++)
    {
      g_autofree char *action = g_strconcat ("win.open-shipped-map::", *id, NULL);

      g_menu_append (menu, hv_shared_map_get_spec (hv_shipped_map (*id))->name, action);
    }
}

/* Where the figures cannot stand beside the plan, they go beneath it and do without the preview. */
static void
fit (GtkWidget *widget)
{
  HvMapEditorPanel *self = HV_MAP_EDITOR_PANEL (widget);
  gboolean is_wide =
      gtk_widget_get_width (GTK_WIDGET (self->room)) >= SIDE_WIDTH + LEAST_PLAN_WIDTH;

  if (is_wide == gtk_widget_get_visible (GTK_WIDGET (self->preview)))
    return;
  g_object_set (self->panes, "orientation",
                is_wide ? GTK_ORIENTATION_HORIZONTAL : GTK_ORIENTATION_VERTICAL, "position-set",
                FALSE, NULL);
  gtk_widget_set_size_request (GTK_WIDGET (self->side), is_wide ? SIDE_WIDTH : -1, -1);
  gtk_widget_set_visible (GTK_WIDGET (self->preview), is_wide);
}

static void
on_resized (HvMapEditorPanel *self)
{
  hv_widget_after_layout (self, fit);
}

/* Left until it is needed, which keeps the window's start quick. */
static void
fill (HvMapEditorPanel *self)
{
  if (self->view != NULL)
    return;
  self->view = hv_plan_view_new (self->editor, self->appraiser);
  self->details = hv_plan_details_new (self->editor, self->appraiser, self->view);
  gtk_overlay_set_child (self->overlay, GTK_WIDGET (self->view));
  gtk_scrolled_window_set_child (self->tools,
                                 hv_toolbox_new (self->editor, GTK_WIDGET (self->view)));
  adw_bin_set_child (self->preview, hv_plan_preview_new (self->editor));
  gtk_viewport_set_child (self->form, GTK_WIDGET (self->details));
  gtk_box_append (self->lower, hv_problem_list_new (self->editor, self->appraiser, self->view));
  gtk_widget_set_size_request (GTK_WIDGET (self->side), SIDE_WIDTH, -1);
  hv_watch (gtk_scrolled_window_get_hadjustment (self->room), "changed", on_resized, self);
  hv_watch (self->regions, "toggled", show_regions, self);
  hv_widget_add_keys (self->details, GTK_PHASE_BUBBLE, "Escape", "map.back");
  for (gsize i = 0; i < G_N_ELEMENTS (edits); i++)
    if (edits[i].keys != NULL)
      hv_widget_capture_keys (self, edits[i].keys, edits[i].name);

  /* Or with nothing to copy, the key would add a bookmark. */
  hv_widget_add_keys (self, GTK_PHASE_BUBBLE, "<Control>d", "map.back");
  gtk_paned_set_position (
      self->side,
      (int) (PREVIEW_SHARE
             * MAX (gtk_widget_get_height (GTK_WIDGET (gtk_widget_get_root (GTK_WIDGET (self)))),
                    LEAST_WINDOW_HEIGHT)));
  list_shipped (self->shipped);
  hv_name_inner_buttons (GTK_WIDGET (self));
}

GtkWidget *
hv_map_editor_panel_new (HvWorkbench *workbench)
{
  HvMapEditorPanel *self = g_object_new (HV_TYPE_MAP_EDITOR_PANEL, NULL);

  self->editor = g_object_ref (workbench->map_editor);
  self->appraiser = hv_appraiser_new (self->editor);
  hv_watch (self->editor, "changed", refresh, self);
  refresh (self);
  return GTK_WIDGET (self);
}

static void
hv_map_editor_panel_map (GtkWidget *widget)
{
  HvMapEditorPanel *self = HV_MAP_EDITOR_PANEL (widget);

  fill (self);
  GTK_WIDGET_CLASS (hv_map_editor_panel_parent_class)->map (widget);
  hv_appraiser_set_active (self->appraiser, TRUE);
}

static void
hv_map_editor_panel_unmap (GtkWidget *widget)
{
  hv_appraiser_set_active (HV_MAP_EDITOR_PANEL (widget)->appraiser, FALSE);
  GTK_WIDGET_CLASS (hv_map_editor_panel_parent_class)->unmap (widget);
}

static gboolean
hv_map_editor_panel_grab_focus (GtkWidget *widget)
{
  fill (HV_MAP_EDITOR_PANEL (widget));
  return gtk_widget_grab_focus (GTK_WIDGET (HV_MAP_EDITOR_PANEL (widget)->view));
}

static void
hv_map_editor_panel_finalize (GObject *object)
{
  g_clear_object (&HV_MAP_EDITOR_PANEL (object)->appraiser);
  g_clear_object (&HV_MAP_EDITOR_PANEL (object)->editor);
  G_OBJECT_CLASS (hv_map_editor_panel_parent_class)->finalize (object);
}

static void
hv_map_editor_panel_class_init (HvMapEditorPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = hv_map_editor_panel_finalize;
  widget_class->map = hv_map_editor_panel_map;
  widget_class->unmap = hv_map_editor_panel_unmap;
  widget_class->grab_focus = hv_map_editor_panel_grab_focus;
  for (gsize i = 0; i < G_N_ELEMENTS (edits); i++)
    gtk_widget_class_install_action (widget_class, edits[i].name, NULL, on_edit);
  gtk_widget_class_install_action (widget_class, "map.inspect", NULL, on_inspect);
  gtk_widget_class_install_action (widget_class, "map.back", NULL, on_back);
  gtk_widget_class_install_action (widget_class, "map.zoom-in", NULL, on_zoom);
  gtk_widget_class_install_action (widget_class, "map.zoom-out", NULL, on_zoom);
  gtk_widget_class_install_action (widget_class, "map.fit", NULL, on_fit);
  gtk_widget_class_install_action (widget_class, "map.regions", NULL, on_regions);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               HV_RESOURCE_PATH "/panels/map-editor.ui");
  gtk_widget_class_bind_template_child (widget_class, HvMapEditorPanel, tools);
  gtk_widget_class_bind_template_child (widget_class, HvMapEditorPanel, room);
  gtk_widget_class_bind_template_child (widget_class, HvMapEditorPanel, panes);
  gtk_widget_class_bind_template_child (widget_class, HvMapEditorPanel, overlay);
  gtk_widget_class_bind_template_child (widget_class, HvMapEditorPanel, hint);
  gtk_widget_class_bind_template_child (widget_class, HvMapEditorPanel, regions);
  gtk_widget_class_bind_template_child (widget_class, HvMapEditorPanel, preview);
  gtk_widget_class_bind_template_child (widget_class, HvMapEditorPanel, form);
  gtk_widget_class_bind_template_child (widget_class, HvMapEditorPanel, side);
  gtk_widget_class_bind_template_child (widget_class, HvMapEditorPanel, lower);
  gtk_widget_class_bind_template_child (widget_class, HvMapEditorPanel, shipped);
}

static void
hv_map_editor_panel_init (HvMapEditorPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
