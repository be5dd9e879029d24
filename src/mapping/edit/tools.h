/* What each of the editor's tools does to a map between a press and a release. */
#pragma once

#include "mapping/edit/edit.h"
#include "mapping/edit/pick.h"

typedef enum
{
  HV_TOOL_DEPLOY,
  HV_TOOL_WAYPOINT,
  HV_TOOL_FORT,
  HV_TOOL_ENTRY,
  HV_TOOL_SELECT,
  HV_TOOL_RAISE,
  HV_TOOL_LOWER,
  HV_TOOL_RIVER,
  HV_TOOL_ROAD,
  HV_TOOL_TRACK,
  HV_TOOL_BRIDGE,
  HV_TOOL_FORD,
  HV_TOOL_WOOD,
  HV_TOOL_BUILDING,
  HV_TOOL_FIELD,
  HV_TOOL_PLACE,
  HV_TOOL_COUNT
} HvTool;

/* `help` says how it is used. */
extern const HvName hv_tool_names[HV_TOOL_COUNT];

typedef struct
{
  HvTool tool;
  HvFeature selected;    /* a road goes on from a selected junction */
  int32_t reach;         /* how near counts as on a thing */
  int32_t brush;         /* its radius */
  gboolean is_alternate; /* it moves all of a kind, fells woods, or keeps a fort off posts */
} HvGrip;

typedef struct HvToolStroke HvToolStroke;

/* The stroke borrows the description, and keeps it as it would be on a release. */
HvToolStroke *hv_tool_press (HvMapSpec *spec, const HvGrip *grip, HvPoint at);
void hv_tool_drag (HvToolStroke *self, HvPoint to);
void hv_tool_stroke_free (HvToolStroke *self);

/* What is to be selected now. */
HvFeature hv_tool_stroke_get_feature (const HvToolStroke *self);

/* Why the stroke has not done all that was asked, translated; or NULL. */
const char *hv_tool_stroke_get_refusal (const HvToolStroke *self);

static inline HvPlanLayer
hv_tool_get_layer (HvTool tool)
{
  return tool < HV_TOOL_SELECT ? HV_PLAN_DEPLOYMENT : HV_PLAN_LAND;
}

static inline gboolean
hv_tool_selects (HvTool tool)
{
  return tool == HV_TOOL_DEPLOY || tool == HV_TOOL_SELECT;
}

static inline gboolean
hv_tool_has_brush (HvTool tool)
{
  return tool == HV_TOOL_RAISE || tool == HV_TOOL_LOWER || tool == HV_TOOL_WOOD;
}

static inline gboolean
hv_tool_lays_roads (HvTool tool)
{
  return tool == HV_TOOL_ROAD || tool == HV_TOOL_TRACK;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (HvToolStroke, hv_tool_stroke_free)
