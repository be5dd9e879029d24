/* Shared by the plan view and its input. */
#pragma once

#include "app/plan/ground.h"
#include "app/plan/view.h"

struct _HvPlanView
{
  GtkWidget parent_instance;

  HvMapEditor *editor;
  HvAppraiser *appraiser;
  HvPlanGround *ground;

  double zoom; /* 1 shows the whole map */
  double x, y; /* the middle, in map units */
  gboolean has_regions;

  HvPoint pointer; /* the mouse, or else the keyboard's crosshair */
  gboolean has_pointer, has_crosshair;
  double mouse_x, mouse_y;

  gboolean is_panning;
  double dragged_x, dragged_y, pinched;
};

/* How near the pointer must be to a thing, as a length on the map. */
int32_t hv_plan_view_get_reach (HvPlanView *self);

void hv_plan_view_pan (HvPlanView *self, double right, double down);

/* The ground under the pixel stays under it. */
void hv_plan_view_zoom_at (HvPlanView *self, double factor, double x, double y);

/* Tells a screen reader where the selection or the crosshair is. */
void hv_plan_view_describe (HvPlanView *self);

/* After a stroke: whether it added a place, which now wants a name. */
static inline gboolean
hv_plan_view_has_new_place (HvPlanView *self)
{
  const HvGrip *grip = hv_map_editor_get_grip (self->editor);

  return grip->tool == HV_TOOL_PLACE && grip->selected.kind == HV_FEATURE_PLACE;
}

void hv_plan_view_add_gestures (HvPlanView *self);
void hv_plan_view_add_keys (HvPlanView *self);
