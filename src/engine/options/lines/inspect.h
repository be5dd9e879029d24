/* Answers about road damage and fallback lines, for the scene, the inspector and the log.
 *
 * What their events carry, besides `subject`:
 *   ROAD_SEVERED       unit: the shooter; at: the crater
 *   ROAD_REOPENED      at: where the crater was; side: the one whose bank that is
 *   ROAD_CONGESTED     at: the road's middle; amount: vehicles; after: how many it takes freely
 *   POSITION_BROKEN    at: its centre; detail: HvBreakCause; amount: road severed;
 *                      after: the position that takes its place, or HV_NONE; to: that one's centre
 *   POSITION_PROMOTED  at: its centre; before: the one that broke; to: that one's centre;
 *                      amount: units sent; after: the garrison that it wants
 *   LINE_LAID          at: the position; to: where the road starts; before: the position there, or
 *                      HV_NONE for the rear; amount: its length; after: the budget left
 * Lengths of supply road are in whole map units. The roads that a battle starts with have no event.
 */
#pragma once

#include "engine/battle.h"

#define HV_CRATER_RADIUS HV_MAP_UNITS (8)

/* The worst that is true of it. */
typedef enum
{
  HV_ROAD_CLEAR,
  HV_ROAD_WORN,
  HV_ROAD_CONGESTED,
  HV_ROAD_SEVERED,
  HV_ROAD_STATE_COUNT
} HvRoadState;

typedef enum
{
  HV_BREAK_GARRISON_LOST,
  HV_BREAK_OVERRUN,
  HV_BREAK_CAUSE_COUNT
} HvBreakCause;

extern const HvName hv_road_state_names[HV_ROAD_STATE_COUNT];
extern const HvName hv_position_role_names[HV_POSITION_ROLE_COUNT];
extern const HvName hv_line_state_names[HV_LINE_STATE_COUNT];
extern const HvName hv_break_cause_names[HV_BREAK_CAUSE_COUNT];

typedef struct
{
  HvRoadState state;
  HvPoint from, to;
  int32_t wear;      /* thousandths of what severs it */
  HvPoint crater;    /* if it has wear */
  int32_t mended_in; /* steps, if no more shells fall; HV_NONE without wear */
  int32_t traffic, capacity;
} HvRoadReport;

/* For one of the map's `roads`. With the rule off, each is clear. */
HvRoadReport hv_road_report (const HvSetup *setup, const HvWorld *world, int32_t road);

/* The road under a point, or HV_NONE; always that with the rule off. */
int32_t hv_road_under (const HvSetup *setup, HvPoint at);

/* Whether the unit is a truck that waits because every way on is severed. */
bool hv_unit_awaits_road (const HvSetup *setup, const HvWorld *world, int32_t slot);

typedef struct
{
  HvPoint centre;
  int32_t radius;
  int32_t region;   /* of map-regions.h, which names it */
  int32_t namesake; /* from 1 among the positions of that region; 0 if it is the only one */
  HvPositionRole role;
  int32_t garrison, wanted;
  int32_t on_the_way; /* units */
  HvStock appetite;   /* in a minute; none while nobody holds it */
  bool is_short;      /* its last upkeep went unmet */
  int32_t fallback;   /* the position that would take its place now, or HV_NONE */

  HvLineState line;
  HvPoint line_from; /* its road runs from here to its centre, unless it has none */
} HvPositionReport;

/* 0 with the rule off. Positions are numbered from the rear outward. */
int32_t hv_position_count (const HvSetup *setup);
HvPositionReport hv_position_report (const HvSetup *setup, const HvWorld *world, int32_t position);

/* In whole map units; all 0 with the rule off. */
typedef struct
{
  HvPoint rear; /* where the roads start */
  int32_t budget, spent, left;
  int32_t written_off; /* the part of `spent` that is severed or given up */
} HvBudgetReport;

HvBudgetReport hv_budget_report (const HvSetup *setup, const HvWorld *world);

typedef struct
{
  int32_t holds, bound_for; /* positions, or HV_NONE */
} HvPostingReport;

HvPostingReport hv_posting_report (const HvSetup *setup, const HvWorld *world, int32_t slot);
