/* All that a commander knows when it plans. The planning stages read this and the map, and never an
 * enemy unit, which is what keeps unseen enemies out of its orders. */
#pragma once

#include "engine/context.h"
#include "engine/options/commander/solver.h"

#define HV_PLANNING_PERIOD HV_SECONDS (3)

struct HvGroundPlan
{
  HvMapRegions regions;
  int32_t strengths[HV_SIDE_COUNT][HV_UNIT_TYPE_COUNT]; /* of a whole unit, in tenths of a point */
};

/* One of its own squads, tanks or IFVs. */
typedef struct
{
  HvUnit *unit;
  const HvKind *kind;
  HvBank bank;
  int32_t strength;
  int32_t region; /* to which it is allocated */
} HvPiece;

/* An enemy as it is remembered, or one of its own bunkers. */
typedef struct
{
  HvPoint at;
  HvBank bank;
  int32_t strength; /* less, the longer ago it was seen */
  int32_t range;
  bool is_mobile;
} HvMarker;

typedef struct
{
  int32_t count;
  HvMarker list[HV_MOST_ITEMS];
} HvMarkers;

typedef struct
{
  HvBattle *battle;
  HvSide side;
  const HvMapRegions *regions;
  HvRegionPlan *plans;
  int32_t piece_count;
  HvPiece pieces[HV_MOST_ITEMS]; /* those that are free to fight */
  int32_t strength;              /* of them all; at least 1 */
  HvMarkers enemies, bunkers;
} HvSituation;

/* recollection.c: notes what a side's commander has just seen, and lists what it remembers. */
void hv_recollect_contacts (HvBattle *battle, HvSide side);
void hv_recall_enemies (const HvBattle *battle, HvSide side, HvMarkers *enemies);

/* How sure its enemy is, in thousandths, that the unit is where it was last seen. */
int32_t hv_confidence_in (const HvBattle *battle, const HvUnit *unit);

/* strength.c: the fighting strength of a whole unit of a kind, and of a unit as it is. */
int32_t hv_kind_strength (const HvKind *kind);
int32_t hv_unit_strength (const HvBattle *battle, const HvUnit *unit);

/* The strength that bears on a place: all of those near it, and part of those further off. */
int32_t hv_strength_bearing_on (const HvMarkers *markers, HvPoint place);

/* The strength that could fire on a place from where it stands. */
int32_t hv_strength_covering (const HvMarkers *markers, HvPoint place, int32_t margin);

/* The stages of planning, in order. The first says whether it has taken the unit out of the fight.
 */
bool hv_stand_down_if_unfit (const HvSituation *situation, HvUnit *unit);
void hv_allocate_forces (HvSituation *situation);
void hv_choose_plans (HvSituation *situation);
void hv_place_along_front (HvSituation *situation, int32_t region);
void hv_dig_in_if_idle (HvBattle *battle, HvUnit *unit);

/* commander.c: records a unit's duty and region, and reports them if they are new. */
void hv_assign (HvBattle *battle, HvUnit *unit, HvDuty duty, int32_t region);

/* The region that the attacker must take next, or that the defender must keep. */
static inline int32_t
hv_main_region (const HvSituation *situation)
{
  return situation->side == HV_ATTACKER && !hv_site (situation->battle, HV_ATTACKER, HV_STORE_NORTH)
             ? HV_BRIDGEHEAD_REGION
             : HV_OBJECTIVE_REGION;
}

static inline int32_t
hv_seconds_left (const HvBattle *battle)
{
  return (battle->setup->last_step - hv_now (battle)) / HV_STEPS_PER_SECOND;
}

static inline bool
hv_plan_attacks (int plan)
{
  return plan == HV_PLAN_ASSAULT || plan == HV_PLAN_COUNTER_ATTACK;
}

static inline bool
hv_plan_needs_units (int plan)
{
  return plan != HV_PLAN_NONE && plan != HV_PLAN_WITHDRAW;
}
