/* Shared by the files that draw a plan. All draw in the surface's units. */
#pragma once

#include "chart/map-private.h"
#include "chart/plan.h"

#define HV_PLAN_SELECTED 0x8a2be2U

void hv_plan_line_to (const HvPlan *plan, cairo_t *cr, HvPoint at);
void hv_plan_trace_circle (const HvPlan *plan, cairo_t *cr, HvPoint centre, double radius);

/* Strokes the path over a pale edge, so that it shows on any ground, and clears it. */
void hv_plan_stroke (cairo_t *cr, uint32_t colour, double width, double dash);

/* The shape of a feature of the land, and the handle by which it is moved. */
void hv_plan_outline_land (const HvPlan *plan, cairo_t *cr, HvFeature feature);
void hv_plan_draw_handle (const HvPlan *plan, cairo_t *cr, HvFeature feature, bool is_selected);

void hv_plan_draw_survey (const HvPlan *plan, cairo_t *cr);
void hv_plan_draw_legend (const HvPlan *plan, HvCanvas *canvas);
