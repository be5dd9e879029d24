/* All that the user has entered in the odds calculator. That can be more than the battle holds:
 * ships while it is on land, units of another ruleset, targets that have gone. What does not apply
 * is kept aside, and returns when it does. */
#pragma once

#include <glib.h>

#include "odds/odds.h"

#define HV_ODDS_SHELF_SIZE 64

/* What was entered for a type or technology that the present ruleset lacks. */
typedef struct
{
  char key[HV_ODDS_NAME_SIZE], name[HV_ODDS_NAME_SIZE];
  int32_t is_technology; /* then a count of 1 in the list of units says that the side has it */
  int32_t counts[HV_ODDS_SIDES][HV_ODDS_LIST_COUNT];
} HvOddsShelved;

/* Plain data without padding: copy it by assignment, compare it with memcmp. */
typedef struct
{
  int32_t seed;
  int32_t method; /* HvOddsMethod */
  int32_t runs;
  HvOddsRuleset rules;
  HvOddsBattle entered;
  int32_t general_fire; /* how many units that could select a target are to be given none */
  int32_t shelf_count;
  HvOddsShelved shelf[HV_ODDS_SHELF_SIZE];
} HvOddsSetup;

/* `battle` may be NULL for an empty one. */
void hv_odds_setup_init (HvOddsSetup *self, const HvOddsRuleset *rules, const HvOddsBattle *battle);

/* What applies, with the remaining targets assigned. Only too many units can be a fault in it. */
HvOddsBattle hv_odds_setup_get_battle (const HvOddsSetup *self);

/* The largest count that can be entered. */
int32_t hv_odds_setup_get_most (const HvOddsSetup *self, HvOddsSide side, HvOddsList list,
                                int type);

/* Where a list's room is shared, as that of targets is, other types give way. */
void hv_odds_setup_set_count (HvOddsSetup *self, HvOddsSide side, HvOddsList list, int type,
                              int32_t count);

/* Types and technologies are matched by their keys. */
void hv_odds_setup_set_rules (HvOddsSetup *self, const HvOddsRuleset *rules);
void hv_odds_setup_swap (HvOddsSetup *self);

/* Removes every unit, those kept aside too. Technologies and options stay. */
void hv_odds_setup_clear (HvOddsSetup *self);

/* The types that a side has in the battle, in the order in which `order` would lose them. */
HvOddsOrder hv_odds_setup_sort_present (const HvOddsSetup *self, HvOddsSide side,
                                        const HvOddsOrder *order);

/* Makes that the side's own order. Each type that it leaves out goes before the first dearer. */
void hv_odds_setup_set_order (HvOddsSetup *self, HvOddsSide side, const HvOddsOrder *order);

/* "3 × Tank, Radar"; NULL if the side has nothing kept aside. */
char *hv_odds_setup_describe_aside (const HvOddsSetup *self, HvOddsSide side);
