#include "app/battlefield/navigator-private.h"

#include "app/model/object.h"

#define FLIGHT_MS 600

/* The user's hand ends any flight. */
static gboolean
take_control (HvNavigator *self, HvFrame *frame)
{
  if (adw_animation_get_state (self->flight) == ADW_ANIMATION_PLAYING)
    adw_animation_pause (self->flight);
  return hv_battle_view_get_frame (self->view, frame);
}

void
hv_navigator_orbit (HvNavigator *self, float bearing, float pitch)
{
  HvFrame frame;

  if (hv_viewpoint_is_flat (self->viewpoint) || !take_control (self, &frame))
    return;
  hv_camera_orbit (&frame.camera, hv_setup_map (frame.setup), bearing, pitch);
  hv_viewpoint_set_camera (self->viewpoint, frame.camera);
}

void
hv_navigator_pan (HvNavigator *self, HvPixel drag)
{
  HvFrame frame;

  if (!take_control (self, &frame))
    return;
  hv_viewpoint_set_following (self->viewpoint, FALSE);
  hv_camera_pan (&frame.camera, hv_setup_map (frame.setup), frame.viewport, drag);
  hv_viewpoint_set_camera (self->viewpoint, frame.camera);
}

static HvPixel
centre_of (HvNavigator *self)
{
  return (HvPixel){ gtk_widget_get_width (GTK_WIDGET (self->view)) / 2.0F,
                    gtk_widget_get_height (GTK_WIDGET (self->view)) / 2.0F };
}

void
hv_navigator_zoom_at (HvNavigator *self, float factor, HvPixel anchor)
{
  HvFrame frame;

  if (!take_control (self, &frame))
    return;
  hv_camera_zoom (&frame.camera, hv_setup_map (frame.setup), frame.viewport, factor,
                  hv_viewpoint_get_following (self->viewpoint) ? centre_of (self) : anchor);
  hv_viewpoint_set_camera (self->viewpoint, frame.camera);
}

void
hv_navigator_zoom (HvNavigator *self, float factor)
{
  hv_navigator_zoom_at (self, factor, centre_of (self));
}

static void
on_flight (double share, gpointer user_data)
{
  HvNavigator *self = user_data;
  HvFrame frame;

  if (share >= 1 || !hv_battle_view_get_frame (self->view, &frame))
    {
      hv_viewpoint_set_preset (self->viewpoint, self->destination);
      return;
    }

  HvCamera end = hv_viewpoint_frame_preset (self->viewpoint, self->destination,
                                            hv_setup_map (frame.setup), frame.viewport);

  hv_viewpoint_set_camera (self->viewpoint, hv_camera_between (&self->flight_start, &end, share));
}

void
hv_navigator_fly_to (HvNavigator *self, HvCameraPreset preset)
{
  HvFrame frame;

  hv_viewpoint_set_following (self->viewpoint, FALSE);
  if (!take_control (self, &frame))
    {
      hv_viewpoint_set_preset (self->viewpoint, preset);
      return;
    }
  self->flight_start = frame.camera;
  self->destination = preset;
  adw_animation_play (self->flight);
}

static gboolean
on_follow_tick (G_GNUC_UNUSED GtkWidget *view, GdkFrameClock *clock, gpointer user_data)
{
  HvNavigator *self = user_data;
  gint64 now = gdk_frame_clock_get_frame_time (clock);
  float seconds = (float) MAX (now - self->followed_at, 0) / G_USEC_PER_SEC;
  gboolean is_under_way = FALSE;
  HvFrame frame;
  HvVec subject;

  self->followed_at = now;
  if (hv_viewpoint_get_following (self->viewpoint) && take_control (self, &frame)
      && frame.selected != HV_NONE && hv_frame_locate (&frame, frame.selected, &subject))
    {
      is_under_way = hv_camera_follow (&frame.camera, hv_setup_map (frame.setup), subject, seconds);
      hv_viewpoint_set_camera (self->viewpoint, frame.camera);
    }
  if (!is_under_way)
    self->follow_tick = 0;
  return is_under_way;
}

static void
resume_following (GtkWidget *view)
{
  HvNavigator *self = g_object_get_data (G_OBJECT (view), HV_NAVIGATOR_KEY);

  if (hv_session_get_selected (self->session) == HV_NONE)
    hv_viewpoint_set_following (self->viewpoint, FALSE);
  if (self->follow_tick != 0 || !hv_viewpoint_get_following (self->viewpoint))
    return;
  self->followed_at = g_get_monotonic_time ();
  self->follow_tick = gtk_widget_add_tick_callback (view, on_follow_tick, self, NULL);
}

static void
navigator_free (gpointer data)
{
  HvNavigator *self = data;

  g_object_unref (self->flight);
  g_free (self);
}

HvNavigator *
hv_navigator_attach (HvBattleView *view)
{
  HvNavigator *self = g_new0 (HvNavigator, 1);

  self->view = view;
  self->session = hv_battle_view_get_session (view);
  self->viewpoint = hv_battle_view_get_viewpoint (view);
  self->flight =
      adw_timed_animation_new (GTK_WIDGET (view), 0, 1, FLIGHT_MS,
                               adw_callback_animation_target_new (on_flight, self, NULL));
  g_object_set_data_full (G_OBJECT (view), HV_NAVIGATOR_KEY, self, navigator_free);

  hv_navigator_add_gestures (self);
  hv_watch (self->session, "moved", resume_following, view);
  hv_watch (self->session, "notify::selected", resume_following, view);
  hv_watch (self->viewpoint, "notify::following", resume_following, view);
  return self;
}
