/* The marks of a change map: broken for what was, solid for what is. */
#pragma once

#include "chart/map-private.h"
#include "mapping/reshaping.h"

/* Arm B's violet, dark enough for the map's own colours in any theme. */
#define HV_CHANGE_COLOUR 0x6a24b8U

typedef struct
{
  const HvMapSpec *before;
  const HvMap *after;
  GArray *differences;
  HvReshaping *reshaping;
} HvMapChanges;

void hv_changes_draw_heights (const HvMapChanges *changes, const HvMapWindow *window, cairo_t *cr);
void hv_changes_draw_marks (const HvMapChanges *changes, const HvMapWindow *window, cairo_t *cr);
