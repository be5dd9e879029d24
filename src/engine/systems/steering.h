/* Turning a unit's intent into a course and a speed. */
#pragma once

#include "engine/context.h"

/* What a unit's orders want of it just now: to make for a waypoint, or to stand, and why. */
typedef struct
{
  HvStatus status;
  bool is_moving;
  HvPoint waypoint;
} HvIntent;

static inline HvIntent
hv_intent_stand (HvStatus reason)
{
  return (HvIntent){ .status = reason };
}

static inline HvIntent
hv_intent_go (HvPoint waypoint)
{
  return (HvIntent){ HV_STATUS_ADVANCING, true, waypoint };
}

/* Trying this long without getting nearer is a stall, and starts a search. */
#define HV_STALL_AFTER HV_SECONDS (2)

/* After this many stalls without headway, a unit tries another crossing or road. */
#define HV_SETBACKS_TO_GIVE_UP 4

/* Whether a unit is at a place, or has stalled so near it that the place must be taken. */
static inline bool
hv_has_reached (const HvUnit *unit, HvPoint place, int32_t tolerance)
{
  return hv_within (unit->at, place,
                    tolerance + (unit->progress.setbacks > 0 ? HV_MAP_UNITS (7) : 0));
}

/* A step is cut into increments of at most half a map unit, each checked for collisions. */
static inline int32_t
hv_increments (int32_t speed)
{
  return 1 + (int32_t) ((uint32_t) speed / (HV_MAP_UNIT / 2));
}

static inline void
hv_set_stride (HvUnit *unit)
{
  int32_t increments = hv_increments (unit->speed);

  unit->stride = hv_vector (unit->heading, increments > 1 ? unit->speed / increments : unit->speed);
}

static inline bool
hv_can_push (const HvBattle *battle, const HvUnit *unit, const HvUnit *hull)
{
  const HvKind *wreck = hv_kind (battle, hull);

  return hull->life == HV_DESTROYED && (wreck->traits & HV_TRAIT_WRECK) != 0
         && wreck->mass <= hv_kind (battle, unit)->push_limit;
}

/* Each of these sets when the unit next thinks. */
void hv_steer (HvBattle *battle, HvUnit *unit, HvIntent intent);
void hv_halt (HvBattle *battle, HvUnit *unit, HvStatus reason);

/* Stops a ground unit in its tracks, to think again at the next step. */
void hv_interrupt (HvBattle *battle, HvUnit *unit);
