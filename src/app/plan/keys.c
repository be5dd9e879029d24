/* The keyboard on the plan. The arrows move what is selected, or else a crosshair. */
#include "app/plan/view-private.h"

#include "app/model/object.h"
#include "app/plan/toolbox.h"

#define STEP HV_MAP_UNITS (5)
#define FINE_STEP HV_MAP_UNITS (1)
#define TURN HV_DEGREES (15)

static gboolean
holds_selection (HvPlanView *self)
{
  const HvGrip *grip = hv_map_editor_get_grip (self->editor);

  return hv_tool_selects (grip->tool) && grip->selected.kind != HV_FEATURE_NONE;
}

static void
reveal_selection (HvPlanView *self)
{
  self->has_pointer = FALSE;
  hv_map_editor_get_focus (self->editor, &self->pointer);
  hv_plan_view_reveal (self, self->pointer);
}

static int32_t
keep_on_map (int32_t length, int32_t size)
{
  return HV_MAP_UNITS (hv_clamp (length / HV_MAP_UNIT, 0, size));
}

/* The crosshair starts at the mouse, or where the work last was, or in the middle of the view. */
static void
move_crosshair (HvPlanView *self, HvPoint by)
{
  const HvMapSpec *spec = hv_map_editor_get_spec (self->editor);
  HvMapWindow window = hv_plan_view_get_window (self);

  if (!self->has_crosshair && !self->has_pointer
      && !hv_map_editor_get_focus (self->editor, &self->pointer))
    self->pointer = hv_map_window_locate (&window, window.size.width / 2, window.size.height / 2);
  self->pointer = (HvPoint){ keep_on_map (self->pointer.x + by.x, spec->width),
                             keep_on_map (self->pointer.y + by.y, spec->height) };
  self->has_pointer = FALSE;
  self->has_crosshair = TRUE;
  hv_plan_view_reveal (self, self->pointer);
  hv_plan_view_describe (self);
}

static void
on_arrow (HvPlanView *self, int east, int north, GdkModifierType modifiers)
{
  int32_t step = modifiers & GDK_SHIFT_MASK ? FINE_STEP : STEP;
  HvPoint by = { east * step, north * step };

  if (!holds_selection (self))
    {
      move_crosshair (self, by);
      return;
    }
  hv_map_editor_nudge (self->editor, by, (modifiers & GDK_CONTROL_MASK) != 0);
  reveal_selection (self);
}

static void
use_tool (HvPlanView *self, gboolean is_alternate)
{
  if (holds_selection (self))
    {
      gtk_widget_activate_action (GTK_WIDGET (self), "map.inspect", NULL);
      return;
    }
  move_crosshair (self, (HvPoint){ 0, 0 });
  hv_map_editor_press (self->editor, self->pointer, hv_plan_view_get_reach (self), is_alternate);
  hv_map_editor_release (self->editor);
  if (hv_plan_view_has_new_place (self))
    gtk_widget_activate_action (GTK_WIDGET (self), "map.inspect", NULL);
}

static void
select_along (HvPlanView *self, int direction)
{
  const HvGrip *grip = hv_map_editor_get_grip (self->editor);

  hv_map_editor_select (self->editor,
                        hv_pick_next (hv_map_editor_get_spec (self->editor),
                                      hv_tool_get_layer (grip->tool), grip->selected, direction));
  reveal_selection (self);
}

static void
change_level (HvPlanView *self, int by)
{
  const HvFeature selected = hv_map_editor_get_grip (self->editor)->selected;

  if (hv_property_applies (HV_PROPERTY_LEVEL, selected))
    hv_map_editor_set_property (
        self->editor, HV_PROPERTY_LEVEL,
        hv_property_get (HV_PROPERTY_LEVEL, hv_map_editor_get_spec (self->editor), selected) + by);
}

/* Each press gives up one thing: the stroke, the selection, then the drawing tool. */
static gboolean
back_out (HvPlanView *self)
{
  const HvGrip *grip = hv_map_editor_get_grip (self->editor);

  if (hv_map_editor_is_stroking (self->editor))
    hv_map_editor_abandon (self->editor);
  else if (grip->selected.kind != HV_FEATURE_NONE)
    hv_map_editor_select (self->editor, HV_NO_FEATURE);
  else if (!hv_tool_selects (grip->tool))
    hv_map_editor_set_tool (self->editor, hv_tool_get_layer (grip->tool) == HV_PLAN_LAND
                                              ? HV_TOOL_SELECT
                                              : HV_TOOL_DEPLOY);
  else
    return GDK_EVENT_PROPAGATE;
  return GDK_EVENT_STOP;
}

static gboolean
on_plain_key (HvPlanView *self, guint key, gboolean is_shifted)
{
  int tool = hv_toolbox_find_key (key);

  if (key == GDK_KEY_n)
    select_along (self, is_shifted ? -1 : 1);
  else if (key == GDK_KEY_q || key == GDK_KEY_e)
    hv_map_editor_turn (self->editor, key == GDK_KEY_q ? TURN : -TURN);
  else if (key == GDK_KEY_Page_Up || key == GDK_KEY_Page_Down)
    change_level (self, key == GDK_KEY_Page_Up ? 1 : -1);
  else if (key == GDK_KEY_a)
    gtk_widget_activate_action (GTK_WIDGET (self), "map.regions", NULL);
  else if (key == GDK_KEY_Delete || key == GDK_KEY_BackSpace)
    gtk_widget_activate_action (GTK_WIDGET (self), "map.remove", NULL);
  else if (key == GDK_KEY_plus || key == GDK_KEY_equal || key == GDK_KEY_KP_Add)
    hv_plan_view_zoom (self, HV_PLAN_ZOOM_STEP);
  else if (key == GDK_KEY_minus || key == GDK_KEY_KP_Subtract)
    hv_plan_view_zoom (self, 1 / HV_PLAN_ZOOM_STEP);
  else if (key == GDK_KEY_0 || key == GDK_KEY_KP_0)
    hv_plan_view_fit (self);
  else if (tool != HV_NONE)
    hv_map_editor_set_tool (self->editor, tool);
  else
    return key == GDK_KEY_Escape && back_out (self);
  return GDK_EVENT_STOP;
}

static gboolean
on_key (HvPlanView *self, guint key, G_GNUC_UNUSED guint code, GdkModifierType modifiers)
{
  if (modifiers & GDK_ALT_MASK)
    return GDK_EVENT_PROPAGATE;
  if (key == GDK_KEY_Left || key == GDK_KEY_Right)
    on_arrow (self, key == GDK_KEY_Left ? -1 : 1, 0, modifiers);
  else if (key == GDK_KEY_Up || key == GDK_KEY_Down)
    on_arrow (self, 0, key == GDK_KEY_Down ? -1 : 1, modifiers);
  else if (key == GDK_KEY_Return || key == GDK_KEY_KP_Enter || key == GDK_KEY_space)
    use_tool (self, (modifiers & GDK_CONTROL_MASK) != 0);
  else
    return !(modifiers & GDK_CONTROL_MASK)
           && on_plain_key (self, gdk_keyval_to_lower (key), (modifiers & GDK_SHIFT_MASK) != 0);
  return GDK_EVENT_STOP;
}

void
hv_plan_view_add_keys (HvPlanView *self)
{
  GtkEventController *keys = gtk_event_controller_key_new ();

  hv_watch (keys, "key-pressed", on_key, self);
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
}
