#include "app/plan/preview.h"

#include <glib/gi18n.h>

#include "app/battlefield/navigator.h"
#include "app/model/object.h"
#include "app/widgets/helpers.h"

#define CLOSE_DISTANCE 150.0F
#define CLOSE_BEARING (-20.0F)
#define CLOSE_PITCH 36.0F

#define HV_TYPE_PLAN_PREVIEW (hv_plan_preview_get_type ())
G_DECLARE_FINAL_TYPE (HvPlanPreview, hv_plan_preview, HV, PLAN_PREVIEW, AdwBin)

struct _HvPlanPreview
{
  AdwBin parent_instance;

  HvMapEditor *editor;
  HvBattleView *view; /* NULL until it first shows */
  HvPoint focus;
  gboolean has_focus;
};

G_DEFINE_FINAL_TYPE (HvPlanPreview, hv_plan_preview, ADW_TYPE_BIN)

/* It has a session of its own, which stays at the start whatever the window's is playing. */
static void
add_view (HvPlanPreview *self, HvScenario *scenario)
{
  g_autoptr (HvSession) session = hv_session_new (scenario);
  g_autoptr (HvViewpoint) viewpoint = hv_viewpoint_new ();

  hv_viewpoint_set_preset (viewpoint, HV_CAMERA_WHOLE_MAP);
  hv_viewpoint_set_layers (viewpoint, 0);
  self->view = hv_battle_view_new (session, viewpoint);
  hv_navigator_attach (self->view);
  hv_widget_set_accessible_name (self->view, _ ("3D preview"));
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->view));
}

static void
aim (HvPlanPreview *self)
{
  HvViewpoint *viewpoint = hv_battle_view_get_viewpoint (self->view);
  HvCamera camera = hv_viewpoint_get_last_camera (viewpoint);
  HvPoint focus;
  gboolean has_focus = hv_map_editor_get_focus (self->editor, &focus);

  if (!has_focus && self->has_focus)
    hv_viewpoint_set_preset (viewpoint, HV_CAMERA_WHOLE_MAP);
  else if (has_focus && (!self->has_focus || !hv_point_equal (focus, self->focus)))
    {
      camera.x = (float) focus.x / HV_MAP_UNIT;
      camera.y = (float) focus.y / HV_MAP_UNIT;
      if (!self->has_focus || camera.distance == 0)
        camera = (HvCamera){ camera.x, camera.y, CLOSE_DISTANCE, CLOSE_BEARING, CLOSE_PITCH };
      hv_viewpoint_set_camera (viewpoint, camera);
    }
  self->focus = focus;
  self->has_focus = has_focus;
}

static void
follow (HvPlanPreview *self)
{
  if (!gtk_widget_get_mapped (GTK_WIDGET (self)) || hv_map_editor_is_stroking (self->editor))
    return;

  g_autoptr (HvScenario) scenario = hv_map_editor_dup_scenario (self->editor);

  if (self->view == NULL)
    add_view (self, scenario);

  HvSession *session = hv_battle_view_get_session (self->view);

  if (!hv_scenario_fights_alike (scenario, hv_session_get_scenario (session)))
    hv_session_set_scenario (session, scenario);
  aim (self);
}

GtkWidget *
hv_plan_preview_new (HvMapEditor *editor)
{
  HvPlanPreview *self = g_object_new (HV_TYPE_PLAN_PREVIEW, NULL);

  self->editor = g_object_ref (editor);
  hv_watch (editor, "changed", follow, self);
  g_signal_connect_after (self, "map", G_CALLBACK (follow), NULL);
  return GTK_WIDGET (self);
}

static void
hv_plan_preview_finalize (GObject *object)
{
  g_clear_object (&HV_PLAN_PREVIEW (object)->editor);
  G_OBJECT_CLASS (hv_plan_preview_parent_class)->finalize (object);
}

static void
hv_plan_preview_class_init (HvPlanPreviewClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = hv_plan_preview_finalize;
}

static void
hv_plan_preview_init (G_GNUC_UNUSED HvPlanPreview *self)
{
}
