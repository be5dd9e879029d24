/* A dice battle as its user sets it up. Arrays of counts are by the ruleset's types. */
#pragma once

#include "odds/ruleset.h"

#define HV_ODDS_MAX_UNITS 300 /* of a side, cargo included; and again of bombarding ships */
#define HV_ODDS_MAX_RETREAT 20

typedef enum
{
  HV_ODDS_ATTACKER,
  HV_ODDS_DEFENDER,
  HV_ODDS_SIDES
} HvOddsSide;

typedef enum
{
  HV_ODDS_LAND,
  HV_ODDS_SEA,
  HV_ODDS_AMPHIBIOUS, /* a land battle that ships may bombard */
} HvOddsTerrain;

/* The first casualty first. Types that it leaves out go last, the cheapest first. */
typedef struct
{
  int32_t count;
  int32_t types[HV_ODDS_MAX_TYPES];
} HvOddsOrder;

typedef struct
{
  int32_t units[HV_ODDS_MAX_TYPES];
  int32_t damaged[HV_ODDS_MAX_TYPES]; /* of those, from the start */
  uint32_t technologies;              /* a bit for each */
  int32_t has_own_order;              /* or else it is automatic */
  HvOddsOrder order;
  int32_t submerges;                  /* its submarines leave as soon as they may */
  int32_t strikes[HV_ODDS_MAX_TYPES]; /* surprise strikes aimed at each enemy type, in any round */
} HvOddsArmy;

/* Plain data without padding: copy it by assignment, compare it with memcmp. All zero is an empty
 * land battle. */
typedef struct
{
  int32_t terrain; /* HvOddsTerrain */
  HvOddsArmy armies[HV_ODDS_SIDES];

  /* The rest are the attacker's. */
  int32_t bombard[HV_ODDS_MAX_TYPES];
  int32_t cargo[HV_ODDS_MAX_TYPES];   /* they join its units */
  int32_t targets[HV_ODDS_MAX_TYPES]; /* selections aimed at each enemy type */
  int32_t retreat_after;              /* that round; 0 if never */
  int32_t keeps_land_unit;
} HvOddsBattle;

typedef enum
{
  HV_ODDS_NEGATIVE_COUNT,
  HV_ODDS_TOO_MANY, /* `most` is the limit: of the side, or of the list */
  HV_ODDS_SHIP_ON_LAND,
  HV_ODDS_LAND_UNIT_AT_SEA,
  HV_ODDS_NOT_ELIGIBLE, /* the type may not be in that list in this battle */
} HvOddsFaultKind;

typedef enum
{
  HV_ODDS_LIST_UNITS,
  HV_ODDS_LIST_DAMAGED,
  HV_ODDS_LIST_STRIKES,
  HV_ODDS_LIST_BOMBARD,
  HV_ODDS_LIST_CARGO,
  HV_ODDS_LIST_TARGETS,
  HV_ODDS_LIST_COUNT
} HvOddsList;

typedef struct
{
  HvOddsFaultKind kind;
  HvOddsList list;
  HvOddsSide side;
  int32_t type; /* HV_ODDS_NONE if it is the list's total that is wrong */
  int64_t count, most;
} HvOddsFault;

#define HV_ODDS_MAX_FAULTS 32

/* Returns how many it found, up to HV_ODDS_MAX_FAULTS. Only a battle with none may be solved. Its
 * orders must name each type at most once, and `retreat_after` must be within its limit. */
int hv_odds_find_faults (const HvOddsRuleset *rules, const HvOddsBattle *battle,
                         HvOddsFault faults[HV_ODDS_MAX_FAULTS]);

/* The counts of a list; NULL if that side has no such list. */
int32_t *hv_odds_list (HvOddsBattle *battle, HvOddsSide side, HvOddsList list);

/* What a list may hold in this battle. With no types or no room, it does not apply. */
typedef struct
{
  uint32_t types;
  int32_t room; /* in all */
} HvOddsAllowance;

HvOddsAllowance hv_odds_allowance (const HvOddsRuleset *rules, const HvOddsBattle *battle,
                                   HvOddsSide side, HvOddsList list);

/* Aims each selection that has no target at the first eligible type. */
void hv_odds_assign_targets (const HvOddsRuleset *rules, HvOddsBattle *battle);

/* Exchanges the armies. What only an attacker has stays, for the caller to check. */
void hv_odds_swap_sides (HvOddsBattle *battle);

typedef struct
{
  int32_t units, value;
  int32_t pips; /* in round 1, with pairings and without bombardment */
} HvOddsTotals;

HvOddsTotals hv_odds_totals (const HvOddsRuleset *rules, const HvOddsBattle *battle,
                             HvOddsSide side);
