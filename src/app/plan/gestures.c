/* The mouse, touchpad and touch screen on the plan. */
#include "app/plan/view-private.h"

#include <math.h>

#include "app/model/object.h"

#define ZOOM_PER_NOTCH 1.25
#define PIXELS_PER_NOTCH 40.0
#define CLICK_SLOP 4

static void
point_at (HvPlanView *self, double x, double y)
{
  HvMapWindow window = hv_plan_view_get_window (self);

  self->mouse_x = x;
  self->mouse_y = y;
  self->pointer = hv_map_window_locate (&window, x, y);
  self->has_pointer = TRUE;
  self->has_crosshair = FALSE;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

/* GTK repeats the last motion after a layout, which must not take the crosshair away. */
static void
on_motion (HvPlanView *self, double x, double y)
{
  if (x != self->mouse_x || y != self->mouse_y)
    point_at (self, x, y);
}

static void
on_leave (HvPlanView *self)
{
  self->has_pointer = FALSE;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
on_drag_begin (HvPlanView *self, double x, double y, GtkGestureSingle *drag)
{
  const HvGrip *grip = hv_map_editor_get_grip (self->editor);
  GdkModifierType modifiers =
      gtk_event_controller_get_current_event_state (GTK_EVENT_CONTROLLER (drag));

  gtk_widget_grab_focus (GTK_WIDGET (self));
  point_at (self, x, y);
  self->dragged_x = self->dragged_y = 0;
  self->is_panning = gtk_gesture_single_get_current_button (drag) != GDK_BUTTON_PRIMARY;
  if (self->is_panning)
    return;
  hv_map_editor_press (self->editor, self->pointer, hv_plan_view_get_reach (self),
                       (modifiers & GDK_CONTROL_MASK) != 0);
  self->is_panning = hv_tool_selects (grip->tool) && grip->selected.kind == HV_FEATURE_NONE;
}

static void
on_drag_update (HvPlanView *self, double dx, double dy, GtkGestureDrag *drag)
{
  double x, y;

  gtk_gesture_drag_get_start_point (drag, &x, &y);
  if (self->is_panning)
    hv_plan_view_pan (self, dx - self->dragged_x, dy - self->dragged_y);
  self->dragged_x = dx;
  self->dragged_y = dy;
  point_at (self, x + dx, y + dy);
  if (!self->is_panning)
    hv_map_editor_drag (self->editor, self->pointer);
}

static void
on_drag_end (HvPlanView *self, double dx, double dy, GtkGestureSingle *drag)
{
  gboolean was_drawing = hv_map_editor_is_stroking (self->editor);

  hv_map_editor_release (self->editor);
  if (gtk_gesture_single_get_current_button (drag) == GDK_BUTTON_SECONDARY
      && hypot (dx, dy) < CLICK_SLOP)
    hv_map_editor_select (self->editor, HV_NO_FEATURE);
  else if (was_drawing && hv_plan_view_has_new_place (self))
    gtk_widget_activate_action (GTK_WIDGET (self), "map.inspect", NULL);
}

static void
abandon (HvPlanView *self)
{
  hv_map_editor_abandon (self->editor);
}

static gboolean
on_scroll (HvPlanView *self, double x, double y, GtkEventControllerScroll *scroll)
{
  GtkEventController *controller = GTK_EVENT_CONTROLLER (scroll);
  GdkDevice *device = gtk_event_controller_get_current_event_device (controller);
  double unit =
      gtk_event_controller_scroll_get_unit (scroll) == GDK_SCROLL_UNIT_WHEEL ? PIXELS_PER_NOTCH : 1;

  if (device != NULL && gdk_device_get_source (device) == GDK_SOURCE_TOUCHPAD
      && !(gtk_event_controller_get_current_event_state (controller) & GDK_CONTROL_MASK))
    hv_plan_view_pan (self, -x * unit, -y * unit);
  else
    hv_plan_view_zoom_at (self, pow (ZOOM_PER_NOTCH, -y * unit / PIXELS_PER_NOTCH), self->mouse_x,
                          self->mouse_y);
  point_at (self, self->mouse_x, self->mouse_y);
  return GDK_EVENT_STOP;
}

static void
on_pinch_begin (HvPlanView *self)
{
  self->pinched = 1;
  abandon (self);
}

static void
on_pinch (HvPlanView *self, double scale, GtkGesture *pinch)
{
  double x, y;

  if (scale <= 0 || !gtk_gesture_get_bounding_box_center (pinch, &x, &y))
    return;
  hv_plan_view_zoom_at (self, scale / self->pinched, x, y);
  self->pinched = scale;
}

void
hv_plan_view_add_gestures (HvPlanView *self)
{
  gpointer drag = g_object_new (GTK_TYPE_GESTURE_DRAG, "button", 0, NULL);
  gpointer motion = gtk_event_controller_motion_new ();
  gpointer scroll = gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES);
  gpointer pinch = gtk_gesture_zoom_new ();
  gpointer controllers[] = { drag, motion, scroll, pinch };

  hv_watch (drag, "drag-begin", on_drag_begin, self);
  hv_watch (drag, "drag-update", on_drag_update, self);
  hv_watch (drag, "drag-end", on_drag_end, self);
  hv_watch (drag, "cancel", abandon, self);
  hv_watch (motion, "motion", on_motion, self);
  hv_watch (motion, "leave", on_leave, self);
  hv_watch (scroll, "scroll", on_scroll, self);
  hv_watch (pinch, "begin", on_pinch_begin, self);
  hv_watch (pinch, "scale-changed", on_pinch, self);
  for (gsize i = 0; i < G_N_ELEMENTS (controllers); i++)
    gtk_widget_add_controller (GTK_WIDGET (self), controllers[i]);
}
