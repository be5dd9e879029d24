#include "app/battlefield/view.h"

#include <glib/gi18n.h>

#include "app/battlefield/flat-map.h"
#include "app/battlefield/labels.h"
#include "app/battlefield/scenery.h"
#include "app/model/object.h"
#include "app/widgets/helpers.h"
#include "render/scene.h"
#include "render/vec.h"

/* How long a picture must stand before it is drawn again at full quality. */
#define REST_MS 250

struct _HvBattleView
{
  AdwBin parent_instance;

  HvSession *session;
  HvViewpoint *viewpoint;
  HvScenery *scenery;
  GskRenderNode *last_picture;
  GtkGLArea *area;
  HvScene *scene; /* while the area is realized */
  HvFlatMap *flat_map;

  guint rest_timer;
  gboolean has_rested, is_at_rest;
  guint frames;
};

G_DEFINE_FINAL_TYPE (HvBattleView, hv_battle_view, ADW_TYPE_BIN)

gboolean
hv_battle_view_get_frame (HvBattleView *self, HvFrame *frame)
{
  GtkWidget *widget = GTK_WIDGET (self);
  const HvMoment *moment = hv_session_get_moment (self->session);
  const HvLandmark *place = hv_session_get_place (self->session);
  HvViewport viewport = { gtk_widget_get_width (widget), gtk_widget_get_height (widget) };

  if (moment == NULL || viewport.width < 1 || viewport.height < 1)
    return FALSE;

  *frame = (HvFrame){
    .setup = moment->setup,
    .previous = moment->previous,
    .current = moment->world,
    .fraction = moment->fraction,
    .viewer = hv_session_get_viewer (self->session),
    .layers = hv_viewpoint_get_layers (self->viewpoint),
    .selected = hv_session_get_selected (self->session),
    .place = place != NULL ? &place->at : NULL,
    .camera = hv_viewpoint_get_camera (self->viewpoint, hv_setup_map (moment->setup), viewport),
    .viewport = viewport,
    .scale = gtk_widget_get_scale_factor (widget),
    .is_dark = adw_style_manager_get_dark (adw_style_manager_get_default ()),
  };
  return TRUE;
}

static void
queue_picture (HvBattleView *self)
{
  gtk_gl_area_queue_render (self->area);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
invalidate (HvBattleView *self)
{
  g_clear_handle_id (&self->rest_timer, g_source_remove);
  self->has_rested = FALSE;
  self->is_at_rest = FALSE;
  queue_picture (self);
}

static void
on_rested (gpointer user_data)
{
  HvBattleView *self = user_data;

  self->rest_timer = 0;
  if (!hv_session_is_settled (self->session))
    return;
  self->has_rested = TRUE;
  queue_picture (self);
}

static gboolean
on_render (HvBattleView *self)
{
  HvDiorama *diorama = hv_scenery_get_diorama (self->scenery);
  HvFrame frame;

  if (self->scene == NULL || diorama == NULL || !hv_battle_view_get_frame (self, &frame))
    return TRUE;

  HvQuality quality = self->has_rested ? HV_QUALITY_FULL : hv_scene_suggest_quality (self->scene);

  hv_scene_draw (self->scene, diorama, &frame, hv_scenery_get_effects (self->scenery), quality);
  self->frames++;
  self->is_at_rest = quality == HV_QUALITY_FULL;
  if (!self->is_at_rest && self->rest_timer == 0 && !hv_session_get_playing (self->session))
    self->rest_timer = g_timeout_add_once (REST_MS, on_rested, self);
  return TRUE;
}

static void
on_resize (HvBattleView *self)
{
  g_clear_handle_id (&self->rest_timer, g_source_remove);
  self->has_rested = FALSE;
}

/* Older GTK would ask for desktop OpenGL even of a driver that has only OpenGL ES. On failure the
 * area tries for itself, and keeps the reason. */
static GdkGLContext *
on_create_context (HvBattleView *self)
{
  GdkSurface *surface = gtk_native_get_surface (gtk_widget_get_native (GTK_WIDGET (self)));
  g_autoptr (GdkGLContext) context = gdk_surface_create_gl_context (surface, NULL);

  return context != NULL && gdk_gl_context_realize (context, NULL) ? g_steal_pointer (&context)
                                                                   : NULL;
}

static void
on_realize (HvBattleView *self)
{
  g_autoptr (GError) error = NULL;

  gtk_gl_area_make_current (self->area);
  if (gtk_gl_area_get_error (self->area) == NULL)
    self->scene = hv_scene_new (&error);
  if (error != NULL)
    gtk_gl_area_set_error (self->area, error);
  hv_viewpoint_set_flat (self->viewpoint, self->scene == NULL);
  invalidate (self);
}

static void
on_unrealize (HvBattleView *self)
{
  g_clear_pointer (&self->last_picture, gsk_render_node_unref);
  if (self->scene == NULL)
    return;
  gtk_gl_area_make_current (self->area);
  g_clear_pointer (&self->scene, hv_scene_free);
}

static void
draw_flat_map (HvBattleView *self, const HvFrame *frame, cairo_t *cr)
{
  hv_flat_map_draw (self->flat_map, GTK_WIDGET (self), frame,
                    hv_scenario_get_map (hv_session_get_moment (self->session)->scenario), cr);
}

static void
snapshot_flat_map (HvBattleView *self, GtkSnapshot *snapshot)
{
  HvFrame frame;

  if (!hv_battle_view_get_frame (self, &frame))
    return;

  cairo_t *cr = gtk_snapshot_append_cairo (
      snapshot, &GRAPHENE_RECT_INIT (0, 0, frame.viewport.width, frame.viewport.height));

  draw_flat_map (self, &frame, cr);
  cairo_destroy (cr);
  self->frames++;
  self->is_at_rest = TRUE;
}

static void
hv_battle_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  HvBattleView *self = HV_BATTLE_VIEW (widget);
  HvFrame frame;

  if (self->scene == NULL)
    {
      snapshot_flat_map (self, snapshot);
      return;
    }

  /* While a map is being built the area draws nothing defined, so its last picture stays. */
  if (hv_scenery_get_diorama (self->scenery) != NULL)
    {
      GtkSnapshot *picture = gtk_snapshot_new ();

      g_clear_pointer (&self->last_picture, gsk_render_node_unref);
      gtk_widget_snapshot_child (widget, GTK_WIDGET (self->area), picture);
      if (hv_battle_view_get_frame (self, &frame))
        hv_snapshot_labels (picture, widget, &frame);
      self->last_picture = gtk_snapshot_free_to_node (picture);
    }
  if (self->last_picture != NULL)
    gtk_snapshot_append_node (snapshot, self->last_picture);
}

static void
draw_scene (HvBattleView *self, const HvFrame *frame, cairo_t *cr)
{
  GtkSnapshot *snapshot = gtk_snapshot_new ();

  gtk_gl_area_make_current (self->area);

  cairo_surface_t *scene =
      hv_scene_capture (self->scene, hv_scenery_get_diorama (self->scenery), frame,
                        hv_scenery_get_effects (self->scenery), HV_QUALITY_FULL);

  cairo_surface_set_device_scale (scene, frame->scale, frame->scale);
  cairo_set_source_surface (cr, scene, 0, 0);
  cairo_paint (cr);
  cairo_surface_destroy (scene);
  hv_snapshot_labels (snapshot, GTK_WIDGET (self), frame);

  g_autoptr (GskRenderNode) labels = gtk_snapshot_free_to_node (snapshot);

  if (labels != NULL)
    gsk_render_node_draw (labels, cr);
}

cairo_surface_t *
hv_battle_view_capture (HvBattleView *self)
{
  HvFrame frame;

  if (!hv_battle_view_get_frame (self, &frame)
      || (self->scene != NULL && hv_scenery_get_diorama (self->scenery) == NULL))
    return NULL;

  cairo_surface_t *picture =
      cairo_image_surface_create (CAIRO_FORMAT_RGB24, (int) (frame.viewport.width * frame.scale),
                                  (int) (frame.viewport.height * frame.scale));

  cairo_surface_set_device_scale (picture, frame.scale, frame.scale);

  cairo_t *cr = cairo_create (picture);

  if (self->scene != NULL)
    draw_scene (self, &frame, cr);
  else
    draw_flat_map (self, &frame, cr);
  cairo_destroy (cr);
  return picture;
}

int32_t
hv_battle_view_pick (HvBattleView *self, HvPixel pixel)
{
  HvFrame frame;

  if (!hv_battle_view_get_frame (self, &frame))
    return HV_NONE;
  return self->scene != NULL ? hv_frame_pick (&frame, pixel) : hv_flat_map_pick (&frame, pixel);
}

gboolean
hv_battle_view_pick_ground (HvBattleView *self, HvPixel pixel, HvPoint *at)
{
  HvFrame frame;
  HvVec ground;

  if (!hv_battle_view_get_frame (self, &frame))
    return FALSE;

  const HvMap *map = hv_setup_map (frame.setup);

  if (self->scene == NULL)
    *at = hv_flat_map_locate (&frame, pixel);
  else if (hv_camera_pick_ground (&frame.camera, map, frame.viewport, pixel, &ground))
    *at = hv_point_of (ground);
  else
    return FALSE;
  return hv_map_contains (map, *at);
}

const GError *
hv_battle_view_get_gl_error (HvBattleView *self)
{
  return gtk_gl_area_get_error (self->area);
}

HvSession *
hv_battle_view_get_session (HvBattleView *self)
{
  return self->session;
}

HvViewpoint *
hv_battle_view_get_viewpoint (HvBattleView *self)
{
  return self->viewpoint;
}

guint
hv_battle_view_count_frames (HvBattleView *self)
{
  return self->frames;
}

gboolean
hv_battle_view_is_at_rest (HvBattleView *self)
{
  return self->is_at_rest;
}

static void
describe (HvBattleView *self)
{
  int32_t slot = hv_session_get_selected (self->session);
  HvOutlook outlook;
  g_autofree char *unit = slot != HV_NONE && hv_session_get_outlook (self->session, &outlook)
                                  && hv_outlook_sees (&outlook, slot)
                              ? hv_outlook_name_unit (&outlook, slot)
                              : NULL;
  g_autofree char *words =
      unit != NULL ? g_strdup_printf (_ ("Selected: %s"), unit)
                   : g_strdup (_ ("The arrow keys move the camera, and N selects a unit."));

  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, words,
                                  -1);
}

HvBattleView *
hv_battle_view_new (HvSession *session, HvViewpoint *viewpoint)
{
  HvBattleView *self = g_object_new (HV_TYPE_BATTLE_VIEW, NULL);

  self->session = g_object_ref (session);
  self->viewpoint = g_object_ref (viewpoint);
  self->scenery = hv_scenery_new (session);
  hv_watch (self->scenery, "changed", invalidate, self);
  hv_watch (session, "notify::viewer", invalidate, self);
  hv_watch (session, "notify::selected", invalidate, self);
  hv_watch (session, "place-changed", invalidate, self);
  hv_watch (viewpoint, "changed", invalidate, self);
  hv_watch (adw_style_manager_get_default (), "notify::dark", invalidate, self);
  hv_watch (adw_style_manager_get_default (), "notify::high-contrast", invalidate, self);
  hv_watch (session, "notify::selected", describe, self);
  hv_watch (session, "notify::viewer", describe, self);
  describe (self);
  return self;
}

static void
hv_battle_view_finalize (GObject *object)
{
  HvBattleView *self = HV_BATTLE_VIEW (object);

  g_clear_handle_id (&self->rest_timer, g_source_remove);
  hv_flat_map_free (self->flat_map);
  g_clear_object (&self->scenery);
  g_clear_object (&self->viewpoint);
  g_clear_object (&self->session);
  G_OBJECT_CLASS (hv_battle_view_parent_class)->finalize (object);
}

static void
hv_battle_view_class_init (HvBattleViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = hv_battle_view_finalize;
  widget_class->snapshot = hv_battle_view_snapshot;
  gtk_widget_class_set_css_name (widget_class, "battleview");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
hv_battle_view_init (HvBattleView *self)
{
  self->flat_map = hv_flat_map_new ();
  self->area = g_object_new (GTK_TYPE_GL_AREA, "auto-render", FALSE, NULL);
  hv_watch (self->area, "create-context", on_create_context, self);
  hv_watch (self->area, "realize", on_realize, self);
  hv_watch (self->area, "unrealize", on_unrealize, self);
  hv_watch (self->area, "resize", on_resize, self);
  hv_watch (self->area, "render", on_render, self);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->area));
  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);
  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
  hv_widget_set_accessible_name (self, _ ("Battlefield"));
}
