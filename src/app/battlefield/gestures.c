#include "app/battlefield/navigator-private.h"

#include <math.h>

#define DEGREES_PER_PIXEL 0.3F
#define CLICK_SLOP 4 /* pixels that a click may wander */
#define ZOOM_PER_NOTCH 1.18F
#define PIXELS_PER_NOTCH 40.0F
#define KEY_PAN_PIXELS 48.0F
#define KEY_ORBIT_DEGREES 6.0F

static void
on_drag_begin (HvNavigator *self)
{
  self->dragged = (HvPixel){ 0, 0 };
  self->is_dragging = FALSE;
  gtk_widget_grab_focus (GTK_WIDGET (self->view));
}

static GdkModifierType
modifiers_of (gpointer controller)
{
  return gtk_event_controller_get_current_event_state (controller);
}

static void
on_drag_update (HvNavigator *self, double x, double y, GtkGestureSingle *drag)
{
  HvPixel move = { x - self->dragged.x, y - self->dragged.y };

  if (!self->is_dragging && hypot (x, y) < CLICK_SLOP)
    return;
  self->is_dragging = TRUE;
  self->dragged = (HvPixel){ x, y };
  if (gtk_gesture_single_get_current_button (drag) != GDK_BUTTON_PRIMARY
      || modifiers_of (drag) & GDK_SHIFT_MASK || hv_viewpoint_is_flat (self->viewpoint))
    hv_navigator_pan (self, move);
  else
    hv_navigator_orbit (self, move.x * DEGREES_PER_PIXEL, move.y * DEGREES_PER_PIXEL);
}

/* A unit, or else ground of which there is something to tell, or else nothing. */
static void
select_at (HvNavigator *self, HvPixel pixel)
{
  int32_t slot = hv_battle_view_pick (self->view, pixel);
  g_autofree char *title = NULL;
  HvOutlook outlook;
  HvPoint at;

  if (slot == HV_NONE && hv_battle_view_pick_ground (self->view, pixel, &at)
      && hv_session_get_outlook (self->session, &outlook))
    title = hv_landmark_find (&outlook, &at);
  if (title != NULL)
    hv_session_select_place (self->session, title, at);
  else
    hv_session_set_selected (self->session, slot);
}

static void
on_drag_end (HvNavigator *self, G_GNUC_UNUSED double dx, G_GNUC_UNUSED double dy,
             GtkGestureDrag *drag)
{
  double x, y;

  if (!self->is_dragging
      && gtk_gesture_single_get_current_button (GTK_GESTURE_SINGLE (drag)) == GDK_BUTTON_PRIMARY
      && gtk_gesture_drag_get_start_point (drag, &x, &y))
    select_at (self, (HvPixel){ x, y });
}

static void
on_motion (HvNavigator *self, double x, double y)
{
  self->pointer = (HvPixel){ x, y };
}

void
hv_navigator_scroll (HvNavigator *self, HvPixel move, gboolean is_touchpad,
                     GdkModifierType modifiers)
{
  if (!is_touchpad || modifiers & GDK_CONTROL_MASK)
    hv_navigator_zoom_at (self, powf (ZOOM_PER_NOTCH, move.y / PIXELS_PER_NOTCH), self->pointer);
  else if (modifiers & GDK_SHIFT_MASK)
    hv_navigator_orbit (self, move.x * DEGREES_PER_PIXEL, move.y * DEGREES_PER_PIXEL);
  else
    hv_navigator_pan (self, move);
}

static gboolean
on_scroll (HvNavigator *self, double x, double y, GtkEventControllerScroll *scroll)
{
  GdkDevice *device = gtk_event_controller_get_current_event_device (GTK_EVENT_CONTROLLER (scroll));
  gboolean is_touchpad = device != NULL && gdk_device_get_source (device) == GDK_SOURCE_TOUCHPAD;
  float unit =
      gtk_event_controller_scroll_get_unit (scroll) == GDK_SCROLL_UNIT_WHEEL ? PIXELS_PER_NOTCH : 1;
  HvPixel move = { -x * unit, -y * unit };

  hv_navigator_scroll (self, move, is_touchpad, modifiers_of (scroll));
  return GDK_EVENT_STOP;
}

static void
on_pinch_begin (HvNavigator *self)
{
  self->pinched = 1;
  self->is_dragging = TRUE;
}

static void
on_pinch (HvNavigator *self, double scale, GtkGesture *pinch)
{
  double x, y;

  if (scale <= 0)
    return;
  if (gtk_gesture_is_recognized (pinch) && gtk_gesture_get_bounding_box_center (pinch, &x, &y))
    self->pointer = (HvPixel){ x, y };
  hv_navigator_zoom_at (self, scale / self->pinched, self->pointer);
  self->pinched = scale;
}

static void
on_arrow (HvNavigator *self, float right, float down, GdkModifierType modifiers)
{
  if (modifiers & GDK_SHIFT_MASK)
    hv_navigator_orbit (self, right * KEY_ORBIT_DEGREES, -down * KEY_ORBIT_DEGREES);
  else
    hv_navigator_pan (self, (HvPixel){ -right * KEY_PAN_PIXELS, -down * KEY_PAN_PIXELS });
}

/* Selects the next or previous unit that the viewer sees. */
static void
select_along (HvNavigator *self, int direction)
{
  HvFrame frame;
  HvVec position;

  if (!hv_battle_view_get_frame (self->view, &frame))
    return;

  int32_t count = frame.current->unit_count;
  int32_t slot = frame.selected == HV_NONE && direction < 0 ? 0 : frame.selected;

  for (int32_t tried = 0; tried < count; tried++)
    {
      slot = (slot + direction + count) % count;
      if (frame.current->units[slot].life == HV_ALIVE && hv_frame_locate (&frame, slot, &position))
        {
          hv_session_set_selected (self->session, slot);
          return;
        }
    }
}

static gboolean
on_key (HvNavigator *self, guint key, G_GNUC_UNUSED guint code, GdkModifierType modifiers)
{
  if (modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK))
    return GDK_EVENT_PROPAGATE;

  if (key == GDK_KEY_Left || key == GDK_KEY_Right)
    on_arrow (self, key == GDK_KEY_Left ? -1 : 1, 0, modifiers);
  else if (key == GDK_KEY_Up || key == GDK_KEY_Down)
    on_arrow (self, 0, key == GDK_KEY_Up ? -1 : 1, modifiers);
  else if (key == GDK_KEY_n || key == GDK_KEY_N)
    select_along (self, modifiers & GDK_SHIFT_MASK ? -1 : 1);
  else if (key == GDK_KEY_Escape
           && (hv_session_get_selected (self->session) != HV_NONE
               || hv_session_get_place (self->session) != NULL))
    hv_session_set_selected (self->session, HV_NONE);
  else
    return GDK_EVENT_PROPAGATE;
  return GDK_EVENT_STOP;
}

void
hv_navigator_add_gestures (HvNavigator *self)
{
  gpointer drag = g_object_new (GTK_TYPE_GESTURE_DRAG, "button", 0, NULL);
  gpointer motion = gtk_event_controller_motion_new ();
  gpointer scroll = gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES);
  gpointer pinch = gtk_gesture_zoom_new ();
  gpointer keys = gtk_event_controller_key_new ();
  gpointer controllers[] = { drag, motion, scroll, pinch, keys };

  self->pinch = pinch;
  self->pinched = 1;
  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (on_drag_begin), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (on_drag_update), self);
  g_signal_connect_swapped (drag, "drag-end", G_CALLBACK (on_drag_end), self);
  g_signal_connect_swapped (motion, "enter", G_CALLBACK (on_motion), self);
  g_signal_connect_swapped (motion, "motion", G_CALLBACK (on_motion), self);
  g_signal_connect_swapped (scroll, "scroll", G_CALLBACK (on_scroll), self);
  g_signal_connect_swapped (pinch, "begin", G_CALLBACK (on_pinch_begin), self);
  g_signal_connect_swapped (pinch, "scale-changed", G_CALLBACK (on_pinch), self);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key), self);
  for (gsize i = 0; i < G_N_ELEMENTS (controllers); i++)
    gtk_widget_add_controller (GTK_WIDGET (self->view), controllers[i]);
}
