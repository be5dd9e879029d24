/* The battlefield, with the controls that float over it. */
#include <glib/gi18n.h>

#include "app/application.h"
#include "app/battlefield/navigator.h"
#include "app/battlefield/picture.h"
#include "app/dialogs.h"
#include "app/model/object.h"
#include "app/panels/panels.h"
#include "app/results/replay-bar.h"
#include "app/widgets/helpers.h"
#include "app/widgets/result-overlay.h"
#include "app/widgets/unplayable-bar.h"
#include "engine/inspect.h"

#define HV_TYPE_BATTLEFIELD_PANEL (hv_battlefield_panel_get_type ())
G_DECLARE_FINAL_TYPE (HvBattlefieldPanel, hv_battlefield_panel, HV, BATTLEFIELD_PANEL, AdwBin)

struct _HvBattlefieldPanel
{
  AdwBin parent_instance;

  HvBattleView *view;
  GListStore *pictures; /* the workbench's */

  GSettings *settings;               /* likewise */
  GSimpleActionGroup *layer_actions; /* held by the widget */

  GtkOverlay *overlay;
  GtkLabel *phase;
  GtkMenuButton *viewer;
  GtkWidget *follow;
  GMenu *presets;
  GtkWidget *notice;

  HvSketch *sketch;
  GtkToggleButton *draw;
  GtkWidget *sketch_tools, *done;
};

G_DEFINE_FINAL_TYPE (HvBattlefieldPanel, hv_battlefield_panel, ADW_TYPE_BIN)

static const struct
{
  const char *setting;
  unsigned layer;   /* of HvLayers or HvOverlayLayers */
  const char *keys; /* or NULL */
} layers[] = {
  { "show-supply", HV_LAYER_SUPPLY, NULL },
  { "show-places", HV_LAYER_PLACES, NULL },
  { "show-markers", HV_LAYER_MARKERS, NULL },
  { "show-danger", HV_LAYER_DANGER, NULL },
  { "show-commander", HV_OVERLAY_COMMANDER, "c" },
  { "show-command-area", HV_OVERLAY_COMMAND_AREA, "r" },
  { "show-pairs", HV_OVERLAY_PAIRS, "a" },
  { "show-positions", HV_OVERLAY_POSITIONS, "l" },
  { "show-entries", HV_OVERLAY_ENTRIES, "e" },
};

static void
read_layers (HvViewpoint *viewpoint, G_GNUC_UNUSED const char *key, GSettings *settings)
{
  unsigned shown = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (layers); i++)
    if (g_settings_get_boolean (settings, layers[i].setting))
      shown |= layers[i].layer;
  hv_viewpoint_set_layers (viewpoint, shown);
}

/* An optional rule's layer has an action, and so a menu item, only while it can show something. */
static void
offer_layers (HvBattlefieldPanel *self, unsigned overlays)
{
  GActionMap *actions = G_ACTION_MAP (self->layer_actions);

  for (gsize i = 0; i < G_N_ELEMENTS (layers); i++)
    if (layers[i].layer & HV_OVERLAY_ALL & ~overlays)
      g_action_map_remove_action (actions, layers[i].setting);
    else if (g_action_map_lookup_action (actions, layers[i].setting) == NULL)
      {
        g_autoptr (GAction) action = g_settings_create_action (self->settings, layers[i].setting);

        g_action_map_add_action (actions, action);
      }
}

static void
bind_layer_keys (GtkWidgetClass *widget_class)
{
  for (gsize i = 0; i < G_N_ELEMENTS (layers); i++)
    {
      g_autofree char *action = g_strconcat ("layers.", layers[i].setting, NULL);

      if (layers[i].keys != NULL)
        hv_widget_class_bind_keys (widget_class, layers[i].keys, action);
    }
}

static void
bind_layers (HvBattlefieldPanel *self, HvWorkbench *workbench)
{
  g_autoptr (GSimpleActionGroup) group = g_simple_action_group_new ();

  self->settings = workbench->settings;
  self->layer_actions = group;
  offer_layers (self, 0);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "layers", G_ACTION_GROUP (group));
  hv_watch (workbench->settings, "changed", read_layers, workbench->viewpoint);
  read_layers (workbench->viewpoint, NULL, workbench->settings);
}

static void
show_phase (HvBattlefieldPanel *self, const HvMoment *moment, int viewer)
{
  int reason = moment->world->objective.end_reason;

  /* The phase is read from where the attackers truly are, which the defender may not know. */
  gtk_widget_set_visible (GTK_WIDGET (self->phase), reason != HV_END_NONE || viewer != HV_DEFENDER);
  if (reason == HV_END_NONE)
    hv_label_printf (self->phase, "%s",
                     _ (hv_phase_names[hv_phase (moment->setup, moment->world)].label));
  else
    hv_label_printf (self->phase,
                     reason == HV_END_OBJECTIVE ? _ ("Ember wins · %s") : _ ("Granite wins · %s"),
                     _ (hv_end_reason_names[reason].label));
}

static void
refresh (HvBattlefieldPanel *self)
{
  static const char *const views[] = { N_ ("Observer"), N_ ("Ember’s View"),
                                       N_ ("Granite’s View") };
  HvSession *session = hv_battle_view_get_session (self->view);
  const HvMoment *moment = hv_session_get_moment (session);
  int viewer = hv_session_get_viewer (session);
  gboolean has_selection = hv_session_get_selected (session) != HV_NONE;

  if (g_strcmp0 (gtk_menu_button_get_label (self->viewer), _ (views[viewer + 1])) != 0)
    gtk_menu_button_set_label (self->viewer, _ (views[viewer + 1]));
  gtk_widget_set_sensitive (self->follow, has_selection);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "camera.follow", has_selection);
  if (moment == NULL)
    return;
  show_phase (self, moment, viewer);
  offer_layers (self, hv_overlays_offered (moment->setup, viewer));
}

HV_WIDGET_ACTION (on_follow)
{
  HvViewpoint *viewpoint = hv_battle_view_get_viewpoint (HV_BATTLEFIELD_PANEL (widget)->view);

  hv_viewpoint_set_following (viewpoint, !hv_viewpoint_get_following (viewpoint));
}

static void
show_notice (HvBattlefieldPanel *self)
{
  const GError *error = hv_battle_view_get_gl_error (self->view);

  gtk_widget_set_visible (self->notice, error != NULL);
  if (error != NULL)
    gtk_widget_set_tooltip_text (self->notice, error->message);
}

static void
show_sketch (HvBattlefieldPanel *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  gboolean is_drawing = hv_sketch_get_drawing (self->sketch);

  gtk_toggle_button_set_active (self->draw, is_drawing);
  gtk_widget_set_visible (self->done, is_drawing);
  gtk_widget_set_visible (self->sketch_tools, is_drawing || hv_sketch_has_lines (self->sketch));
  gtk_widget_action_set_enabled (widget, "sketch.done", is_drawing);
  gtk_widget_action_set_enabled (widget, "sketch.undo", hv_sketch_can_undo (self->sketch));
  gtk_widget_action_set_enabled (widget, "sketch.clear", hv_sketch_has_lines (self->sketch));
}

static void
on_draw_toggled (HvBattlefieldPanel *self)
{
  hv_sketch_set_drawing (self->sketch, gtk_toggle_button_get_active (self->draw));
  gtk_widget_grab_focus (GTK_WIDGET (self));
}

HV_WIDGET_ACTION (on_draw)
{
  HvSketch *sketch = HV_BATTLEFIELD_PANEL (widget)->sketch;

  hv_sketch_set_drawing (sketch, !hv_sketch_get_drawing (sketch));
}

/* The button that was pressed may now be insensitive or gone, so the focus leaves it. */
HV_WIDGET_ACTION (on_undo)
{
  gtk_widget_grab_focus (widget);
  hv_sketch_undo (HV_BATTLEFIELD_PANEL (widget)->sketch);
}

static void
undo_clearing (G_GNUC_UNUSED GtkWidget *widget, gpointer sketch)
{
  hv_sketch_undo (sketch);
}

HV_WIDGET_ACTION (on_clear)
{
  HvSketch *sketch = HV_BATTLEFIELD_PANEL (widget)->sketch;

  gtk_widget_grab_focus (widget);
  hv_sketch_clear (sketch);
  hv_watch (sketch, "changed", adw_toast_dismiss,
            hv_offer_undo (widget, _ ("Lines cleared"), undo_clearing, sketch, NULL));
}

HV_WIDGET_ACTION (on_save_picture)
{
  HvBattlefieldPanel *self = HV_BATTLEFIELD_PANEL (widget);

  hv_save_picture (self->view, self->sketch, self->pictures);
}

HvPicture *
hv_battlefield_panel_take_picture (GtkWidget *panel)
{
  return hv_take_picture (HV_BATTLEFIELD_PANEL (panel)->view, HV_BATTLEFIELD_PANEL (panel)->sketch);
}

GtkWidget *
hv_battlefield_panel_new (HvWorkbench *workbench)
{
  HvBattlefieldPanel *self = g_object_new (HV_TYPE_BATTLEFIELD_PANEL, NULL);

  self->view = hv_battle_view_new (workbench->session, workbench->viewpoint);
  hv_navigator_serve (hv_navigator_attach (self->view), GTK_WIDGET (self));
  self->pictures = workbench->pictures;
  gtk_overlay_set_child (self->overlay, GTK_WIDGET (self->view));

  gtk_overlay_add_overlay (self->overlay, hv_result_overlay_new (workbench->session));
  gtk_box_prepend (GTK_BOX (adw_bin_get_child (ADW_BIN (self))),
                   hv_replay_bar_new (workbench->replay, workbench->session));
  gtk_box_prepend (GTK_BOX (adw_bin_get_child (ADW_BIN (self))),
                   hv_unplayable_bar_new (workbench->session));
  bind_layers (self, workbench);
  g_object_bind_property (workbench->viewpoint, "following", self->follow, "active",
                          G_BINDING_BIDIRECTIONAL | G_BINDING_SYNC_CREATE);
  hv_watch (self->sketch, "changed", show_sketch, self);
  hv_watch (self->draw, "toggled", on_draw_toggled, self);
  hv_watch (self->view, "map", show_notice, self);
  hv_watch (workbench->session, "changed", refresh, self);
  show_sketch (self);
  refresh (self);
  return GTK_WIDGET (self);
}

static gboolean
hv_battlefield_panel_grab_focus (GtkWidget *widget)
{
  HvBattlefieldPanel *self = HV_BATTLEFIELD_PANEL (widget);

  return gtk_widget_grab_focus (hv_sketch_get_drawing (self->sketch) ? GTK_WIDGET (self->sketch)
                                                                     : GTK_WIDGET (self->view));
}

static void
hv_battlefield_panel_class_init (HvBattlefieldPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->grab_focus = hv_battlefield_panel_grab_focus;
  hv_navigator_install_actions (widget_class);
  gtk_widget_class_install_action (widget_class, "camera.follow", NULL, on_follow);
  hv_widget_class_bind_keys (widget_class, "f", "camera.follow");
  bind_layer_keys (widget_class);

  g_type_ensure (HV_TYPE_SKETCH);
  gtk_widget_class_install_action (widget_class, "sketch.draw", NULL, on_draw);
  gtk_widget_class_install_action (widget_class, "sketch.done", NULL, on_draw);
  gtk_widget_class_install_action (widget_class, "sketch.undo", NULL, on_undo);
  gtk_widget_class_install_action (widget_class, "sketch.clear", NULL, on_clear);
  gtk_widget_class_install_action (widget_class, "picture.save", NULL, on_save_picture);
  hv_widget_class_bind_keys (widget_class, "d", "sketch.draw");
  hv_widget_class_bind_keys (widget_class, "Escape", "sketch.done");
  hv_widget_class_bind_keys (widget_class, "<Control>z", "sketch.undo");
  hv_widget_class_bind_keys (widget_class, "Delete", "sketch.clear");
  hv_widget_class_bind_keys (widget_class, "<Control>i", "picture.save");

  gtk_widget_class_set_template_from_resource (widget_class,
                                               HV_RESOURCE_PATH "/panels/battlefield.ui");
  gtk_widget_class_bind_template_child (widget_class, HvBattlefieldPanel, overlay);
  gtk_widget_class_bind_template_child (widget_class, HvBattlefieldPanel, phase);
  gtk_widget_class_bind_template_child (widget_class, HvBattlefieldPanel, viewer);
  gtk_widget_class_bind_template_child (widget_class, HvBattlefieldPanel, follow);
  gtk_widget_class_bind_template_child (widget_class, HvBattlefieldPanel, presets);
  gtk_widget_class_bind_template_child (widget_class, HvBattlefieldPanel, notice);
  gtk_widget_class_bind_template_child (widget_class, HvBattlefieldPanel, sketch);
  gtk_widget_class_bind_template_child (widget_class, HvBattlefieldPanel, draw);
  gtk_widget_class_bind_template_child (widget_class, HvBattlefieldPanel, sketch_tools);
  gtk_widget_class_bind_template_child (widget_class, HvBattlefieldPanel, done);
}

static void
hv_battlefield_panel_init (HvBattlefieldPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  hv_navigator_list_presets (self->presets);
}
