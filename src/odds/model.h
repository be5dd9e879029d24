/* A battle worked into the form that every solver uses, and the rules of casualties and endings. */
#pragma once

#include "odds/audit.h"

/* As a count of screened submarines. */
#define HV_ODDS_ALL 511

typedef struct
{
  const HvOddsRuleset *rules;
  const HvOddsBattle *battle;
  int type_count;
  int32_t stats[HV_ODDS_SIDES][HV_ODDS_MAX_TYPES][HV_ODDS_STAT_COUNT];
  uint32_t air, land, submarines, destroyers, transports, selectors; /* sets of types */
  int32_t screening_ratio[HV_ODDS_SIDES]; /* for the side's own submarines */
  HvOddsForce start[HV_ODDS_SIDES];
  HvOddsOrder orders[HV_ODDS_SIDES]; /* of all the side's types */
} HvOddsModel;

/* A point in the procedure at which both sides may fire, and then take their casualties. */
typedef struct
{
  HvOddsPhase phase;
  int32_t round; /* where no retreat is planned, every round after the first is 2 */

  /* For general fire, as they were when the round began. */
  int32_t screened[HV_ODDS_SIDES];
  bool has_destroyer[HV_ODDS_SIDES];
} HvOddsStage;

#define HV_ODDS_FIRST_STAGE ((HvOddsStage){ .phase = HV_ODDS_ANTI_AIRCRAFT, .round = 1 })

/* What the procedure asks about a force. */
typedef struct
{
  uint32_t present; /* types */
  int32_t submarines, destroyers, aircraft;
  bool has_submerged;
} HvOddsPresence;

static inline int32_t
hv_odds_min (int32_t a, int32_t b)
{
  return a < b ? a : b;
}

static inline int32_t
hv_odds_max (int32_t a, int32_t b)
{
  return a > b ? a : b;
}

/* Of a set that is not empty. */
static inline int
hv_odds_first (uint32_t set)
{
  int member = 0;

  while (!hv_odds_has (set, member))
    member++;
  return member;
}

static inline int32_t
hv_odds_screened (int32_t ratio, int32_t destroyers)
{
  return destroyers > 0 && ratio == 0 ? HV_ODDS_ALL : ratio * destroyers;
}

int32_t hv_odds_screening_ratio (const HvOddsRuleset *rules, uint32_t technologies);

/* It borrows both. */
void hv_odds_model_init (HvOddsModel *model, const HvOddsRuleset *rules,
                         const HvOddsBattle *battle);

int32_t hv_odds_count (const HvOddsModel *model, const HvOddsForce *force, uint32_t types);
int32_t hv_odds_value_lost (const HvOddsModel *model, HvOddsSide side, const HvOddsForce *force);
HvOddsPresence hv_odds_present (const HvOddsModel *model, const HvOddsForce *force);

/* The types on which a hit of that reach may fall, and the one that the side's order picks. */
uint32_t hv_odds_eligible (const HvOddsModel *model, HvOddsSide side, const HvOddsForce *force,
                           int reach);
int hv_odds_first_in_order (const HvOddsModel *model, HvOddsSide side, uint32_t eligible);

/* Returns whether the unit lives. */
bool hv_odds_take_hit (const HvOddsModel *model, HvOddsSide side, HvOddsForce *force, int type,
                       int reach);

/* Submerges one submarine, and returns its type. */
int hv_odds_submerge (const HvOddsModel *model, HvOddsForce *force);

/* A stage with what it takes from the forces as a round begins, and the stage that follows it. */
HvOddsStage hv_odds_open_round (const HvOddsModel *model, int32_t round,
                                const HvOddsPresence sides[HV_ODDS_SIDES]);
HvOddsStage hv_odds_next_stage (const HvOddsModel *model, HvOddsStage stage);

/* How many of the side's submarines no destroyer screens. */
static inline int32_t
hv_odds_unscreened (HvOddsStage stage, HvOddsSide side, int32_t submarines)
{
  return hv_odds_max (0, submarines - stage.screened[side]);
}

/* The outcome if a side has nothing left in the battle, or else HV_ODDS_NONE. */
int hv_odds_verdict (const HvOddsPresence sides[HV_ODDS_SIDES]);

static inline bool
hv_odds_is_past_retreat (const HvOddsModel *model, int32_t round)
{
  return model->battle->retreat_after > 0 && round > model->battle->retreat_after;
}

/* Whether a round with no casualty leads back to the very same stage. */
static inline bool
hv_odds_repeats (const HvOddsModel *model, int32_t round)
{
  return model->battle->retreat_after == 0 && round > 1;
}
