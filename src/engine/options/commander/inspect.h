/* What the adaptive commanders intend, for the scene, the inspector and the log.
 *
 * HV_EVENT_PLAN has the region in `subject`, the HvPlanKind in `detail`, the HvPlanReason in
 * `amount`, and own and enemy strength in `before` and `after`. HV_EVENT_ASSIGNED has the region in
 * `subject`, its centre in `to`, and the HvDuty in `detail`. */
#pragma once

#include "engine/battle.h"

/* Strengths are in tenths of a point. A whole squad has about 19 points. */
#define HV_STRENGTH_PER_POINT 10

/* A plan's and a duty's `help` says what it means. A reason's label is a sentence. */
extern const HvName hv_plan_names[HV_PLAN_COUNT];
extern const HvName hv_plan_reason_names[HV_BECAUSE_COUNT];
extern const HvName hv_duty_names[HV_DUTY_COUNT];

/* NULL unless a side has an adaptive commander. */
const HvMapRegions *hv_commander_regions (const HvSetup *setup);

static inline const HvRegionPlan *
hv_region_plan (const HvWorld *world, HvSide side, int32_t region)
{
  return &world->options.commanders.regions[side][region];
}

typedef struct
{
  HvDuty duty; /* with HV_DUTY_NONE, the rest means nothing */
  int32_t region;
  HvPlanKind plan; /* of that region, if its duty is to fight */
  HvPoint bound_for;
  bool is_there;
  int32_t dug_in_pct; /* thousandths of a percent */
} HvAssignmentReport;

HvAssignmentReport hv_assignment_report (const HvSetup *setup, const HvWorld *world, int32_t slot);

/* How its enemy's commander remembers a unit that is out of sight. */
typedef struct
{
  HvPoint at;
  int32_t confidence; /* thousandths; 0 if it is in view, or not remembered */
} HvRecollectionReport;

HvRecollectionReport hv_recollection_report (const HvSetup *setup, const HvWorld *world,
                                             int32_t slot);
