/* Twin replay: the choice of a pair, above its two battles. */
#include <glib/gi18n.h>

#include "app/application.h"
#include "app/model/object.h"
#include "app/panels/panels.h"
#include "app/twin/arm-view.h"
#include "app/twin/pair-list.h"
#include "app/twin/split.h"
#include "app/widgets/helpers.h"
#include "chart/scale.h"
#include "report/changes.h"

#define HV_TYPE_TWIN_PANEL (hv_twin_panel_get_type ())
G_DECLARE_FINAL_TYPE (HvTwinPanel, hv_twin_panel, HV, TWIN_PANEL, AdwBin)

struct _HvTwinPanel
{
  AdwBin parent_instance;

  HvTwin *twin;
  HvStudies *studies;
  HvViewpoint *main_viewpoint;
  HvPairList *pairs;
  HvArmView *arms[HV_TWIN_ARMS]; /* made with the first pair */
  gboolean is_refreshing;

  GtkStack *pages;
  GtkDropDown *pair;
  GtkToggleButton *flipped, *all, *chosen;
  GtkLabel *place, *changes;
  AdwBin *stage;
  GMenu *presets;
};

G_DEFINE_FINAL_TYPE (HvTwinPanel, hv_twin_panel, ADW_TYPE_BIN)

static GtkToggleButton *
button_of (HvTwinPanel *self, HvPairs list)
{
  GtkToggleButton *buttons[HV_PAIRS_COUNT] = { self->flipped, self->all, self->chosen };

  return buttons[list];
}

static void
build_stage (HvTwinPanel *self)
{
  for (int arm = 0; arm < HV_TWIN_ARMS; arm++)
    self->arms[arm] = hv_arm_view_new (self->twin, arm);
  adw_bin_set_child (self->stage, hv_split_new (GTK_WIDGET (self->arms[HV_ARM_A]),
                                                GTK_WIDGET (self->arms[HV_ARM_B])));
  hv_navigator_serve (hv_arm_view_get_navigator (self->arms[HV_ARM_A]), GTK_WIDGET (self));
  gtk_stack_set_visible_child_name (self->pages, "pair");
}

static void
show_list (HvTwinPanel *self)
{
  HvPairs list = hv_twin_get_list (self->twin);
  guint place = hv_twin_get_place (self->twin), count = hv_twin_count (self->twin, list);
  g_autofree char *ordinal = hv_format_quantity (place + 1, 0, NULL);
  g_autofree char *total = hv_format_quantity (count, 0, NULL);

  self->is_refreshing = TRUE;
  hv_pair_list_update (self->pairs);
  gtk_drop_down_set_selected (self->pair, place);
  gtk_toggle_button_set_active (button_of (self, list), TRUE);
  self->is_refreshing = FALSE;

  hv_label_printf (self->place, _ ("%s of %s"), ordinal, total);
  gtk_widget_set_sensitive (GTK_WIDGET (self->flipped),
                            hv_twin_count (self->twin, HV_PAIRS_FLIPPED) > 0);
  gtk_widget_set_visible (GTK_WIDGET (self->chosen),
                          hv_twin_count (self->twin, HV_PAIRS_CHOSEN) > 0);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "twin.previous", place > 0);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "twin.next", place + 1 < count);
}

static void
take_charge (HvTwinPanel *self)
{
  hv_twin_set_active (self->twin, gtk_widget_get_mapped (GTK_WIDGET (self)));
}

static void
refresh (HvTwinPanel *self)
{
  HvStudy *study = hv_twin_get_study (self->twin);
  g_autofree char *phrase = hv_changes_phrase (
      hv_study_get_scenario (study), hv_arm_get_scenario (hv_study_get_arm (study, HV_ARM_B)));

  if (self->arms[HV_ARM_A] == NULL)
    build_stage (self);
  show_list (self);
  hv_label_printf (self->changes, *phrase != '\0' ? _ ("B has: %s") : "%s", phrase);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->changes), gtk_label_get_text (self->changes));
  take_charge (self);
}

static void
on_pair_chosen (HvTwinPanel *self)
{
  if (!self->is_refreshing && gtk_drop_down_get_selected (self->pair) != GTK_INVALID_LIST_POSITION)
    hv_twin_go_to (self->twin, gtk_drop_down_get_selected (self->pair));
}

static void
on_list_chosen (HvTwinPanel *self, GtkToggleButton *button)
{
  for (HvPairs list = 0; list < HV_PAIRS_COUNT && !self->is_refreshing; list++)
    if (button == button_of (self, list) && gtk_toggle_button_get_active (button))
      hv_twin_set_list (self->twin, list);
}

HV_WIDGET_ACTION (on_turn)
{
  HvTwin *twin = HV_TWIN_PANEL (widget)->twin;

  hv_twin_go_to (twin, hv_twin_get_place (twin) + (g_str_equal (action, "twin.next") ? 1 : -1));
}

/* The newest comparison that has a pair to replay, or NULL. */
static HvStudy *
find_comparison (HvTwinPanel *self)
{
  for (guint i = 0; i < g_list_model_get_n_items (G_LIST_MODEL (self->studies)); i++)
    {
      g_autoptr (HvStudyItem) item = g_list_model_get_item (G_LIST_MODEL (self->studies), i);
      HvStudy *study = hv_study_item_get_study (item);

      if (hv_study_get_kind (study) == HV_STUDY_COMPARISON && hv_study_is_replayable (study)
          && hv_arm_count_runs (hv_study_get_arm (study, HV_ARM_B)) > 0)
        return study;
    }
  return NULL;
}

static void
offer_latest (HvTwinPanel *self)
{
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "twin.latest", find_comparison (self) != NULL);
}

HV_WIDGET_ACTION (on_latest)
{
  HvTwinPanel *self = HV_TWIN_PANEL (widget);

  hv_twin_open (self->twin, find_comparison (self), HV_TWIN_FIRST, NULL, 0);
}

static void
on_mapped (HvTwinPanel *self)
{
  take_charge (self);
  if (hv_twin_get_study (self->twin) == NULL && find_comparison (self) != NULL)
    on_latest (GTK_WIDGET (self), NULL, NULL);
}

static void
copy_layers (HvTwinPanel *self)
{
  hv_viewpoint_set_layers (hv_twin_get_viewpoint (self->twin),
                           hv_viewpoint_get_layers (self->main_viewpoint));
}

HvPicture *
hv_twin_panel_take_picture (GtkWidget *panel, int arm)
{
  return hv_arm_view_take_picture (HV_TWIN_PANEL (panel)->arms[arm]);
}

GtkWidget *
hv_twin_panel_new (HvWorkbench *workbench)
{
  HvTwinPanel *self = g_object_new (HV_TYPE_TWIN_PANEL, NULL);
  GtkEventController *focus = gtk_event_controller_focus_new ();

  self->twin = g_object_ref (workbench->twin);
  self->studies = g_object_ref (workbench->studies);
  self->main_viewpoint = g_object_ref (workbench->viewpoint);
  self->pairs = hv_pair_list_new (self->twin);
  gtk_drop_down_set_model (self->pair, G_LIST_MODEL (self->pairs));
  hv_drop_down_shorten (self->pair, -1);
  hv_navigator_list_presets (self->presets);

  for (HvPairs list = 0; list < HV_PAIRS_COUNT; list++)
    hv_watch (button_of (self, list), "toggled", on_list_chosen, self);
  hv_watch (self->pair, "notify::selected", on_pair_chosen, self);
  hv_watch (self->twin, "changed", refresh, self);
  hv_watch (self->studies, "changed", offer_latest, self);
  hv_watch (self->main_viewpoint, "changed", copy_layers, self);
  hv_watch (focus, "enter", take_charge, self);
  gtk_widget_add_controller (GTK_WIDGET (self), focus);
  g_signal_connect_after (self, "map", G_CALLBACK (on_mapped), NULL);
  g_signal_connect_after (self, "unmap", G_CALLBACK (take_charge), NULL);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "twin.previous", FALSE);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "twin.next", FALSE);
  copy_layers (self);
  offer_latest (self);
  return GTK_WIDGET (self);
}

static gboolean
hv_twin_panel_grab_focus (GtkWidget *widget)
{
  HvArmView *a = HV_TWIN_PANEL (widget)->arms[HV_ARM_A];

  return a != NULL && gtk_widget_grab_focus (GTK_WIDGET (hv_arm_view_get_view (a)));
}

static void
hv_twin_panel_finalize (GObject *object)
{
  HvTwinPanel *self = HV_TWIN_PANEL (object);

  g_clear_object (&self->pairs);
  g_clear_object (&self->main_viewpoint);
  g_clear_object (&self->studies);
  g_clear_object (&self->twin);
  G_OBJECT_CLASS (hv_twin_panel_parent_class)->finalize (object);
}

static void
hv_twin_panel_class_init (HvTwinPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = hv_twin_panel_finalize;
  widget_class->grab_focus = hv_twin_panel_grab_focus;
  gtk_widget_class_install_action (widget_class, "twin.previous", NULL, on_turn);
  gtk_widget_class_install_action (widget_class, "twin.next", NULL, on_turn);
  gtk_widget_class_install_action (widget_class, "twin.latest", NULL, on_latest);
  hv_widget_class_bind_keys (widget_class, "bracketleft", "twin.previous");
  hv_widget_class_bind_keys (widget_class, "bracketright", "twin.next");
  hv_navigator_install_actions (widget_class);

  gtk_widget_class_set_template_from_resource (widget_class, HV_RESOURCE_PATH "/panels/twin.ui");
  gtk_widget_class_bind_template_child (widget_class, HvTwinPanel, pages);
  gtk_widget_class_bind_template_child (widget_class, HvTwinPanel, pair);
  gtk_widget_class_bind_template_child (widget_class, HvTwinPanel, flipped);
  gtk_widget_class_bind_template_child (widget_class, HvTwinPanel, all);
  gtk_widget_class_bind_template_child (widget_class, HvTwinPanel, chosen);
  gtk_widget_class_bind_template_child (widget_class, HvTwinPanel, place);
  gtk_widget_class_bind_template_child (widget_class, HvTwinPanel, changes);
  gtk_widget_class_bind_template_child (widget_class, HvTwinPanel, stage);
  gtk_widget_class_bind_template_child (widget_class, HvTwinPanel, presets);
}

static void
hv_twin_panel_init (HvTwinPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
