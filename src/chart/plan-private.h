/* Shared by the files that draw a plan. All draw in the surface's units. */
#pragma once

#include "chart/map-private.h"
#include "chart/plan.h"

#define HV_PLAN_SELECTED 0x8a2be2U

void hv_plan_line_to (const HvPlanChart *plan, cairo_t *cr, HvPoint at);
void hv_plan_trace_circle (const HvPlanChart *plan, cairo_t *cr, HvPoint centre, double radius);

/* Strokes the path over a pale edge, so that it shows on any ground, and clears it. */
void hv_plan_stroke (cairo_t *cr, uint32_t colour, double width, double dash);

/* The shape of a feature of the land, and the handle by which it is moved. */
void hv_plan_outline_land (const HvPlanChart *plan, cairo_t *cr, HvFeature feature);
void hv_plan_draw_handle (const HvPlanChart *plan, cairo_t *cr, HvFeature feature,
                          bool is_selected);

/* Adds an HvRect to `taken` for each level. Dormant forts show only with the deployment. */
void hv_plan_draw_forts (const HvPlanChart *plan, HvCanvas *canvas, GArray *taken);

/* Picks a fort out with a ring of this radius, and shades the way that it faces. */
double hv_plan_fort_halo (const HvPlanChart *plan);
void hv_plan_outline_fort (const HvPlanChart *plan, HvCanvas *canvas, HvFeature feature);

void hv_plan_draw_survey (const HvPlanChart *plan, cairo_t *cr);
void hv_plan_draw_legend (const HvPlanChart *plan, HvCanvas *canvas);
