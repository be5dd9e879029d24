/* The handles and outlines of all that is not a unit's position. */
#include "chart/palette.h"
#include "chart/plan-private.h"
#include "mapping/edit/properties.h"

typedef struct
{
  int corners; /* 0 for a circle */
  double radius;
  uint32_t fill, edge;
} Handle;

static Handle
handle_of (HvFeature feature)
{
  const uint32_t side = hv_side_colour (hv_feature_get_side (feature));

  switch (feature.kind)
    {
    case HV_FEATURE_DRONE_WAYPOINT:
    case HV_FEATURE_AIR_WAYPOINT:
      return (Handle){ 0, 3, 0xffffff, side };
    case HV_FEATURE_APPROACH:
    case HV_FEATURE_ONWARD:
      return (Handle){ 4, 5.5, side, HV_MAP_INK };
    case HV_FEATURE_OBJECTIVE:
      return (Handle){ 5, 6.5, HV_LOW_COLOUR, HV_MAP_INK };
    case HV_FEATURE_BRIDGEHEAD:
      return (Handle){ 6, 6, HV_LOW_COLOUR, HV_MAP_INK };
    case HV_FEATURE_CROSSING:
      return (Handle){ 4, 6, 0xffffff, HV_MAP_INK };
    case HV_FEATURE_NODE:
      return (Handle){ 0, 3.6, 0xffffff, 0x6d5636 };
    case HV_FEATURE_RIVER:
      return (Handle){ 0, 4, 0xffffff, 0x2a7f96 };
    case HV_FEATURE_HILL:
      return (Handle){ 3, 6, 0xb08d57, HV_MAP_INK };
    case HV_FEATURE_WOOD:
      return (Handle){ 0, 3, 0x3f6142, 0xffffff };
    case HV_FEATURE_PLACE:
    case HV_FEATURE_RAILWAY:
      return (Handle){ 4, 4, HV_MAP_INK, 0xffffff };
    default:
      return (Handle){ 0 }; /* it is taken by its own shape */
    }
}

void
hv_plan_draw_handle (const HvPlanChart *plan, cairo_t *cr, HvFeature feature, bool is_selected)
{
  Handle handle = handle_of (feature);
  double x, y;

  if (handle.radius == 0)
    return;
  handle.radius += is_selected;
  hv_map_window_place (&plan->window, hv_feature_get_place (plan->spec, feature), &x, &y);
  if (handle.corners == 0)
    cairo_arc (cr, x, y, handle.radius, 0, 2 * G_PI);
  for (int i = 0; i < handle.corners; i++)
    cairo_line_to (cr, x + handle.radius * sin (2 * G_PI * i / handle.corners),
                   y - handle.radius * cos (2 * G_PI * i / handle.corners));
  cairo_close_path (cr);
  hv_map_set_colour (cr, handle.fill, 1);
  cairo_fill_preserve (cr);
  hv_map_stroke (cr, handle.edge, 0.9, 1.3, 0);
  cairo_new_path (cr);
}

static void
trace_box (const HvPlanChart *plan, cairo_t *cr, const HvBox *box)
{
  static const int corners[][2] = { { 1, 1 }, { 1, -1 }, { -1, -1 }, { -1, 1 } };

  for (gsize i = 0; i < G_N_ELEMENTS (corners); i++)
    hv_plan_line_to (
        plan, cr,
        hv_point_ahead (hv_point_ahead (box->centre, box->angle, corners[i][0] * box->length / 2),
                        box->angle + HV_DEGREES (90), corners[i][1] * box->width / 2));
  cairo_close_path (cr);
}

static void
trace_link (const HvPlanChart *plan, cairo_t *cr, int32_t from, int32_t to)
{
  hv_plan_line_to (plan, cr, plan->spec->nodes[from].at);
  hv_plan_line_to (plan, cr, plan->spec->nodes[to].at);
}

void
hv_plan_outline_land (const HvPlanChart *plan, cairo_t *cr, HvFeature feature)
{
  const HvMapSpec *spec = plan->spec;
  const int32_t index = feature.index;

  if (hv_property_applies (HV_PROPERTY_RADIUS, feature))
    hv_plan_trace_circle (plan, cr, hv_feature_get_place (spec, feature),
                          hv_property_get (HV_PROPERTY_RADIUS, spec, feature) * plan->window.scale
                              / HV_PROPERTY_TENTHS);
  else if (feature.kind == HV_FEATURE_BUILDING)
    trace_box (plan, cr, &spec->buildings[index].box);
  else if (feature.kind == HV_FEATURE_FIELD)
    trace_box (plan, cr, &spec->fields[index]);
  else if (feature.kind == HV_FEATURE_ROAD)
    trace_link (plan, cr, spec->roads[index].from, spec->roads[index].to);
  else if (feature.kind == HV_FEATURE_CROSSING)
    trace_link (plan, cr, spec->crossings[index].south_node, spec->crossings[index].north_node);
  hv_plan_stroke (cr, HV_PLAN_SELECTED, 2, 0);
}
