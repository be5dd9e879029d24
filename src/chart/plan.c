#include "config.h"

#include <glib/gi18n-lib.h>

#include "chart/palette.h"
#include "chart/plan-private.h"
#include "chart/region-marks.h"
#include "mapping/forts.h"

#define SPARE_OPACITY 0.5
#define IDLE_OPACITY 0.55 /* of the deployment while the land is edited */
#define PROBLEM_RADIUS 15.0
#define WARNING_RADIUS 25.0 /* clear of a small fort's level */
#define WARNING_COLOUR 0xa86400U
#define ENTRY_NUMBER_SETBACK 10.0 /* behind its arrowhead's middle */

void
hv_plan_line_to (const HvPlanChart *plan, cairo_t *cr, HvPoint at)
{
  double x, y;

  hv_map_window_place (&plan->window, at, &x, &y);
  cairo_line_to (cr, x, y);
}

void
hv_plan_trace_circle (const HvPlanChart *plan, cairo_t *cr, HvPoint centre, double radius)
{
  double x, y;

  hv_map_window_place (&plan->window, centre, &x, &y);
  cairo_new_sub_path (cr);
  cairo_arc (cr, x, y, radius, 0, 2 * G_PI);
}

void
hv_plan_stroke (cairo_t *cr, uint32_t colour, double width, double dash)
{
  hv_map_stroke (cr, 0xffffff, 0.7, width + 2, 0);
  hv_map_stroke (cr, colour, 1, width, dash);
  cairo_new_path (cr);
}

static bool
is_deploying (const HvPlanChart *plan)
{
  return hv_tool_get_layer (plan->grip.tool) == HV_PLAN_DEPLOYMENT;
}

static double
on_surface (const HvPlanChart *plan, int32_t length)
{
  return hv_map_units (length) * plan->window.scale;
}

static void
draw_route (const HvPlanChart *plan, cairo_t *cr, HvFeature route)
{
  HvPoint line[HV_MAX_LINE_POINTS];
  int32_t count = hv_feature_trace_line (plan->spec, route, line);
  bool is_patrol = hv_feature_is_patrol (route);
  uint32_t colour = hv_side_colour (hv_feature_get_side (route));

  for (int32_t i = 0; i < count; i++)
    hv_plan_line_to (plan, cr, line[i]);
  if (hv_feature_is_like (route, plan->grip.selected) || hv_feature_is_like (route, plan->hovered))
    hv_plan_stroke (cr, colour, 2.2, is_patrol ? 4 : 0);
  else
    hv_map_stroke (cr, colour, is_patrol ? 0.3 : 0.65, is_patrol ? 1 : 1.4, is_patrol ? 3 : 0);
  cairo_new_path (cr);
}

static void
draw_routes (const HvPlanChart *plan, cairo_t *cr)
{
  for (int32_t crossing = 0; crossing < plan->spec->crossing_count; crossing++)
    {
      draw_route (plan, cr, (HvFeature){ .kind = HV_FEATURE_APPROACH, .group = crossing });
      draw_route (plan, cr, (HvFeature){ .kind = HV_FEATURE_ONWARD, .group = crossing });
    }
  for (int side = 0; side < HV_SIDE_COUNT; side++)
    {
      draw_route (plan, cr, (HvFeature){ .kind = HV_FEATURE_DRONE_WAYPOINT, .side = side });
      draw_route (plan, cr, (HvFeature){ .kind = HV_FEATURE_AIR_WAYPOINT, .side = side });
    }
}

/* Those of the side whose position is selected. */
static void
draw_supply_rings (const HvPlanChart *plan, cairo_t *cr)
{
  static const HvSiteKind sites[] = { HV_SITE_DEPOT, HV_SITE_FORWARD_POINT };
  static const HvStore stores[] = { HV_STORE_DEPOT, HV_STORE_FORWARD };
  const HvFeature selected = plan->grip.selected;

  if (selected.kind != HV_FEATURE_POST && selected.kind != HV_FEATURE_SITE)
    return;

  double left, top;

  hv_map_window_place (&plan->window, (HvPoint){ 0, HV_MAP_UNITS (plan->spec->height) }, &left,
                       &top);
  cairo_save (cr);
  cairo_rectangle (cr, left, top, plan->spec->width * plan->window.scale,
                   plan->spec->height * plan->window.scale);
  cairo_clip (cr);
  for (gsize i = 0; i < G_N_ELEMENTS (sites); i++)
    hv_plan_trace_circle (plan, cr, plan->spec->sides[selected.side].sites[sites[i]].at,
                          on_surface (plan, hv_store_radius (stores[i])));
  hv_plan_stroke (cr, hv_side_colour (selected.side), 1.4, 6);
  cairo_restore (cr);
}

static bool
is_spare (const HvPlanChart *plan, HvFeature feature)
{
  return feature.kind == HV_FEATURE_POST && feature.group != HV_POSTS_ENTRY
         && hv_post_holders (plan->spec, plan->params, feature.side,
                             (HvPostNumber){ feature.group, feature.index })
                    .count
                == 0;
}

/* Points along x. */
static void
draw_arrowhead (cairo_t *cr, double from, double length, uint32_t colour)
{
  cairo_move_to (cr, from, -length * 0.75);
  cairo_line_to (cr, from + length, 0);
  cairo_line_to (cr, from, length * 0.75);
  cairo_close_path (cr);
  hv_map_stroke (cr, HV_MAP_INK, 0.85, 1.6, 0);
  hv_map_set_colour (cr, colour, 1);
  cairo_fill (cr);
}

static void
draw_position (const HvPlanChart *plan, cairo_t *cr, HvFeature feature, bool is_selected)
{
  const bool is_entry = hv_feature_is_entry (feature);
  const bool is_faint = !is_selected && is_spare (plan, feature);
  double size = hv_map_symbol_scale (&plan->window) * (is_faint ? 0.8 : 1), x, y;

  hv_map_window_place (&plan->window, hv_feature_get_place (plan->spec, feature), &x, &y);
  cairo_save (cr);
  cairo_translate (cr, x, y);
  cairo_scale (cr, size, size);
  cairo_rectangle (cr, -16, -16, 32, 32);
  cairo_clip (cr);
  cairo_push_group (cr);
  cairo_save (cr);
  cairo_rotate (cr, -hv_map_radians (hv_feature_get_facing (plan->spec, feature)));
  draw_arrowhead (cr, is_entry ? -5 : 7, is_entry ? 11 : 6, hv_side_colour (feature.side));
  cairo_restore (cr);
  if (!is_entry)
    hv_map_draw_symbol (cr, feature.side,
                        hv_feature_get_unit_type (plan->spec, plan->params, feature), false);
  cairo_pop_group_to_source (cr);
  cairo_paint_with_alpha (cr, is_faint ? SPARE_OPACITY : is_deploying (plan) ? 1 : IDLE_OPACITY);
  cairo_restore (cr);
}

/* The number by which a production queue names it. */
static void
number_entry (const HvPlanChart *plan, HvCanvas *canvas, HvFeature entry)
{
  const double facing = hv_map_radians (hv_feature_get_facing (plan->spec, entry));
  double x, y;

  hv_map_window_place (&plan->window, hv_feature_get_place (plan->spec, entry), &x, &y);
  hv_map_draw_number (canvas, x - ENTRY_NUMBER_SETBACK * cos (facing),
                      y + ENTRY_NUMBER_SETBACK * sin (facing), entry.index + 1,
                      hv_side_colour (entry.side));
}

static void
draw_feature (const HvPlanChart *plan, HvCanvas *canvas, HvFeature feature, bool is_selected)
{
  if (hv_feature_is_entry (feature) && is_deploying (plan))
    number_entry (plan, canvas, feature);
  if (feature.kind == HV_FEATURE_POST || feature.kind == HV_FEATURE_SITE)
    draw_position (plan, canvas->cr, feature, is_selected);
  else
    hv_plan_draw_handle (plan, canvas->cr, feature, is_selected);
}

/* The handles that the tool has a use for. Positions always show, to be built around. */
static bool
is_shown (const HvPlanChart *plan, HvFeature feature)
{
  const HvTool tool = plan->grip.tool;

  if (feature.kind == HV_FEATURE_POST || feature.kind == HV_FEATURE_SITE)
    return is_deploying (plan) || !is_spare (plan, feature);
  if (feature.kind == HV_FEATURE_OBJECTIVE || feature.kind == HV_FEATURE_BRIDGEHEAD)
    return true;
  if (hv_tool_lays_roads (tool) || tool == HV_TOOL_BRIDGE || tool == HV_TOOL_FORD)
    return feature.kind == HV_FEATURE_NODE;
  if (tool == HV_TOOL_RIVER)
    return feature.kind == HV_FEATURE_RIVER;
  return (tool == HV_TOOL_SELECT || is_deploying (plan))
         && hv_plan_layer_has (hv_tool_get_layer (tool), feature);
}

static void
draw_features (const HvPlanChart *plan, HvCanvas *canvas, bool are_spare, GArray *taken)
{
  g_autoptr (GArray) features = hv_features_list (plan->spec);

  for (guint i = features->len; i-- > 0;)
    {
      HvFeature feature = g_array_index (features, HvFeature, i);
      bool is_selected = hv_feature_equal (feature, plan->grip.selected);
      double size = is_selected ? 2 * HV_PLAN_REACH + 6 : 1.4 * HV_SYMBOL_REACH;
      HvRect place = { 0, 0, size, size };

      if ((!is_shown (plan, feature) && !is_selected) || is_spare (plan, feature) != are_spare)
        continue;
      draw_feature (plan, canvas, feature, false);
      hv_map_window_place (&plan->window, hv_feature_get_place (plan->spec, feature), &place.x,
                           &place.y);
      place.x -= place.width / 2;
      place.y -= place.height / 2;
      if (feature.kind != HV_FEATURE_ROAD && feature.kind != HV_FEATURE_FIELD)
        g_array_append_val (taken, place);
    }
}

static void
draw_selection (const HvPlanChart *plan, HvCanvas *canvas)
{
  const HvFeature selected = plan->grip.selected;
  cairo_t *cr = canvas->cr;
  HvPoint knob;

  if (selected.kind == HV_FEATURE_NONE)
    return;

  HvPoint at = hv_feature_get_place (plan->spec, selected);

  hv_plan_outline_land (plan, cr, selected);
  if (hv_tool_selects (plan->grip.tool)
      && hv_pick_find_knob (plan->spec, selected, plan->grip.reach, &knob))
    {
      hv_plan_line_to (plan, cr, at);
      hv_plan_line_to (plan, cr, knob);
      hv_plan_stroke (cr, HV_PLAN_SELECTED, 1.6, 0);
      hv_plan_trace_circle (plan, cr, knob, 5);
      hv_map_set_colour (cr, 0xffffff, 1);
      cairo_fill_preserve (cr);
      hv_plan_stroke (cr, HV_PLAN_SELECTED, 2, 0);
    }
  if (selected.kind == HV_FEATURE_FORT)
    {
      hv_plan_outline_fort (plan, canvas, selected);
      return;
    }
  hv_plan_trace_circle (plan, cr, at, HV_PLAN_REACH + 2);
  hv_map_set_colour (cr, 0xffffff, 0.75);
  cairo_fill_preserve (cr);
  hv_plan_stroke (cr, HV_PLAN_SELECTED, 2.2, 0);
  draw_feature (plan, canvas, selected, true);
}

static void
draw_problem (const HvPlanChart *plan, HvCanvas *canvas, HvPoint at, guint number, bool is_warning)
{
  const uint32_t colour = is_warning ? WARNING_COLOUR : HV_CRITICAL_COLOUR;
  const double radius = is_warning ? WARNING_RADIUS : PROBLEM_RADIUS;
  g_autofree char *text = g_strdup_printf ("%u", number);
  HvExtent size = hv_canvas_measure (canvas, text, (HvTextStyle){ .is_bold = true });
  double width = fmax (size.width + 6, size.height), x, y;
  cairo_t *cr = canvas->cr;

  hv_plan_trace_circle (plan, cr, at, radius + 2);
  hv_plan_stroke (cr, colour, 2.6, 0);
  hv_map_window_place (&plan->window, at, &x, &y);
  x += radius;
  y -= PROBLEM_RADIUS;
  hv_canvas_rounded_path (
      canvas, (HvRect){ x - width / 2, y - size.height / 2, width, size.height }, size.height / 2);
  hv_map_stroke (cr, 0xffffff, 1, 2, 0);
  hv_map_set_colour (cr, colour, 1);
  cairo_fill (cr);
  hv_map_write (canvas, round (x - size.width / 2), round (y - size.height / 2), 0xffffff);
}

/* Warnings are numbered on from the problems. */
static void
draw_problems (const HvPlanChart *plan, HvCanvas *canvas)
{
  guint number = 1;

  for (guint i = 0; plan->problems != NULL && i < plan->problems->len; i++)
    draw_problem (plan, canvas, g_array_index (plan->problems, HvProblem, i).at, number++, false);
  for (guint i = 0; plan->warnings != NULL && i < plan->warnings->len; i++)
    draw_problem (plan, canvas, g_array_index (plan->warnings, HvProblem, i).at, number++, true);
}

static void
draw_pointer (const HvPlanChart *plan, cairo_t *cr)
{
  const HvGrip *grip = &plan->grip;
  double x, y;

  if (hv_tool_has_brush (grip->tool))
    hv_plan_trace_circle (plan, cr, *plan->pointer, on_surface (plan, grip->brush));
  if (hv_tool_lays_roads (grip->tool) && grip->selected.kind == HV_FEATURE_NODE)
    {
      hv_plan_line_to (plan, cr, hv_feature_get_place (plan->spec, grip->selected));
      hv_plan_line_to (plan, cr, *plan->pointer);
    }
  hv_plan_stroke (cr, HV_PLAN_SELECTED, 1.6, 5);

  hv_map_window_place (&plan->window, *plan->pointer, &x, &y);
  for (int arm = 0; arm < 4 && plan->has_crosshair; arm++)
    {
      cairo_move_to (cr, x + 4 * cos (arm * G_PI / 2), y + 4 * sin (arm * G_PI / 2));
      cairo_line_to (cr, x + 13 * cos (arm * G_PI / 2), y + 13 * sin (arm * G_PI / 2));
    }
  hv_plan_stroke (cr, HV_MAP_INK, 2, 0);
}

static char *
word_tag (const HvPlanChart *plan, HvFeature feature)
{
  g_autofree char *name = hv_feature_describe (plan->spec, feature);

  /* Translators: in these, %s is a thing on the map, such as "Granite fort 2". */
  if (feature.kind == HV_FEATURE_FORT && hv_fort_is_dormant (plan->params, feature))
    return g_strdup_printf (_ ("%s: dormant while Fortification is off"), name);
  if (hv_feature_is_entry (feature))
    return g_strdup_printf (_ ("%s: reinforcements and production"), name);
  return g_steal_pointer (&name);
}

/* The radius of the ring that picks a feature out. */
static double
halo_of (const HvPlanChart *plan, HvFeature feature)
{
  return feature.kind == HV_FEATURE_FORT ? hv_plan_fort_halo (plan) : HV_PLAN_REACH + 2;
}

static void
draw_name (const HvPlanChart *plan, HvCanvas *canvas, HvFeature feature)
{
  g_autofree char *name = word_tag (plan, feature);
  double x, y;

  hv_map_window_place (&plan->window, hv_feature_get_place (plan->spec, feature), &x, &y);

  const HvRect view = { 0, 0, plan->window.size.width, plan->window.size.height };

  if (hv_rect_holds (view, x, y))
    hv_canvas_tag (canvas, x, y - halo_of (plan, feature) - 2, name,
                   (HvTextStyle){ .across = 0.5, .down = 1 }, view);
}

/* What the roads must serve. */
static void
name_stores (const HvPlanChart *plan, HvCanvas *canvas)
{
  for (int side = 0; side < HV_SIDE_COUNT; side++)
    for (HvSiteKind site = HV_SITE_RAILHEAD; site <= HV_SITE_FORWARD_POINT; site++)
      draw_name (plan, canvas, (HvFeature){ HV_FEATURE_SITE, side, site, 0 });
  draw_name (plan, canvas, (HvFeature){ .kind = HV_FEATURE_BRIDGEHEAD });
}

static void
draw_hovered (const HvPlanChart *plan, HvCanvas *canvas)
{
  hv_plan_trace_circle (plan, canvas->cr, hv_feature_get_place (plan->spec, plan->hovered),
                        halo_of (plan, plan->hovered));
  hv_plan_stroke (canvas->cr, HV_PLAN_SELECTED, 1, 0);
  draw_name (plan, canvas, plan->hovered);
}

/* Regions come from the description and not the built map, so they keep up with a drag. */
static void
draw_borders (const HvPlanChart *plan, cairo_t *cr)
{
  HvMapRegions regions;

  hv_map_regions_find (&regions, plan->spec);

  g_autoptr (GArray) borders = hv_region_borders_find (plan->spec, &regions);

  hv_region_borders_draw (cr, &plan->window, borders);
}

static void
draw_names (const HvPlanChart *plan, HvCanvas *canvas, GArray *taken)
{
  HvMapRegions regions;

  if (plan->has_regions)
    {
      hv_map_regions_find (&regions, plan->spec);
      hv_map_draw_scale_bar (&plan->window, canvas, taken);
      hv_region_names_draw (canvas, &plan->window, plan->spec, &regions, taken);
    }
  else if (plan->map != NULL)
    hv_map_draw_place_names (plan->map, &plan->window, canvas, taken);
}

void
hv_plan_chart_draw (const HvPlanChart *plan, cairo_t *cr, const HvChartTheme *theme)
{
  g_auto (HvCanvas) canvas = hv_canvas_begin (cr, theme);
  g_autoptr (GArray) taken = g_array_new (FALSE, FALSE, sizeof (HvRect));
  const HvCircle *objective = &plan->spec->objective;

  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  if (plan->survey != NULL)
    hv_plan_draw_survey (plan, cr);
  if (plan->has_regions)
    draw_borders (plan, cr);
  hv_plan_trace_circle (plan, cr, objective->centre, on_surface (plan, objective->radius));
  hv_map_stroke (cr, HV_MAP_INK, 0.7, 1.4, 5);
  cairo_new_path (cr);
  if (is_deploying (plan))
    draw_routes (plan, cr);
  draw_supply_rings (plan, cr);
  draw_features (plan, &canvas, true, taken);
  hv_plan_draw_forts (plan, &canvas, taken);
  draw_features (plan, &canvas, false, taken);
  draw_names (plan, &canvas, taken);
  if (hv_tool_lays_roads (plan->grip.tool))
    name_stores (plan, &canvas);
  draw_selection (plan, &canvas);
  draw_problems (plan, &canvas);
  if (plan->pointer != NULL)
    draw_pointer (plan, cr);
  if (plan->hovered.kind != HV_FEATURE_NONE)
    draw_hovered (plan, &canvas);
  if (plan->survey != NULL)
    hv_plan_draw_legend (plan, &canvas);
}
