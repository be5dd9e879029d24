/* What the editor draws over a map's ground: the things that can be moved, what the selected one
 * would see and reach, and what is wrong. */
#pragma once

#include "chart/map-chart.h"
#include "engine/survey.h"
#include "mapping/edit/tools.h"
#include "mapping/problems.h"

/* How near a pointer must be to a thing, in the surface's units. */
#define HV_PLAN_REACH 11.0

/* Borrows what it points to. */
typedef struct
{
  const HvMapSpec *spec;
  const HvParams *params;
  HvMapWindow window;
  HvGrip grip;
  HvFeature hovered;
  const HvPoint *pointer; /* or NULL */
  bool has_crosshair;     /* at the pointer */
  bool has_regions;       /* their names then stand in for those of places */

  /* These follow the description a moment later, and may be NULL. */
  const HvMap *map;
  const GArray *problems, *warnings;
  const HvSurvey *survey;
} HvPlanChart;

void hv_plan_chart_draw (const HvPlanChart *plan, cairo_t *cr, const HvChartTheme *theme);
