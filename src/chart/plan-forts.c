/* Forts on a plan. They lie under the posts that hold them. */
#include "chart/fort-symbol.h"
#include "chart/plan-private.h"
#include "mapping/forts.h"

#define HALO_GAP 5.0     /* between a fort's ring and the one that picks it out */
#define FACE_REACHES 3.0 /* how far out a selected fort's face is shaded, in its radii */

void
hv_plan_draw_forts (const HvPlanChart *plan, HvCanvas *canvas, GArray *taken)
{
  for (int side = 0; side < HV_SIDE_COUNT; side++)
    for (HvFeature fort = { HV_FEATURE_FORT, side, 0, 0 }; hv_feature_exists (plan->spec, fort);
         fort.index++)
      {
        const bool is_dormant = hv_fort_is_dormant (plan->params, fort);

        if (is_dormant && hv_tool_get_layer (plan->grip.tool) == HV_PLAN_LAND)
          continue;

        const HvRect level = hv_fort_symbol_draw (canvas, &plan->window, side,
                                                  hv_fort_get (plan->spec, fort), is_dormant);

        g_array_append_val (taken, level);
      }
}

double
hv_plan_fort_halo (const HvPlanChart *plan)
{
  return hv_fort_symbol_radius (&plan->window) + HALO_GAP;
}

void
hv_plan_outline_fort (const HvPlanChart *plan, HvCanvas *canvas, HvFeature feature)
{
  const HvFortSpec *fort = hv_fort_get (plan->spec, feature);
  const double facing = -hv_map_radians (fort->facing), arc = hv_map_radians (HV_FORT_ARC);
  const double halo = hv_plan_fort_halo (plan);
  cairo_t *cr = canvas->cr;
  double x, y;

  hv_map_window_place (&plan->window, fort->at, &x, &y);
  cairo_arc (cr, x, y, FACE_REACHES * hv_fort_symbol_radius (&plan->window), facing - arc,
             facing + arc);
  cairo_arc_negative (cr, x, y, halo, facing + arc, facing - arc);
  hv_map_set_colour (cr, HV_PLAN_SELECTED, 0.18);
  cairo_fill (cr);
  hv_plan_trace_circle (plan, cr, fort->at, halo);
  hv_plan_stroke (cr, HV_PLAN_SELECTED, 2.2, 0);
  hv_fort_symbol_draw (canvas, &plan->window, feature.side, fort,
                       hv_fort_is_dormant (plan->params, feature));
}
