/* The parts of a dice battle, as files spell them and as people read them. */
#pragma once

#include "engine/basics.h"
#include "odds/odds.h"

#include <glib.h>

#define HV_ODDS_TERRAIN_COUNT 3
#define HV_ODDS_DOMAIN_COUNT 3
#define HV_ODDS_TRAIT_COUNT 6
#define HV_ODDS_POLICY_COUNT 3

/* Their labels are still to be translated. */
extern const HvName hv_odds_side_names[HV_ODDS_SIDES];
extern const HvName hv_odds_terrain_names[HV_ODDS_TERRAIN_COUNT];
extern const HvName hv_odds_domain_names[HV_ODDS_DOMAIN_COUNT];
extern const HvName hv_odds_trait_names[HV_ODDS_TRAIT_COUNT]; /* by bit */
extern const HvName hv_odds_outcome_names[HV_ODDS_OUTCOME_COUNT];
extern const HvName hv_odds_policy_names[HV_ODDS_POLICY_COUNT];

/* These are translated, and borrowed. */
const char *hv_odds_ruleset_name (const HvOddsRuleset *rules);
const char *hv_odds_unit_name (const HvOddsRuleset *rules, int type);
const char *hv_odds_technology_name (const HvOddsRuleset *rules, int technology);
const char *hv_odds_stat_name (HvOddsStat stat);

/* By key, in any letter case; HV_ODDS_NONE if there is none. */
int hv_odds_find_unit (const HvOddsRuleset *rules, const char *key);
int hv_odds_find_technology (const HvOddsRuleset *rules, const char *key);

/* Whether a statistic, under those technologies, rests on a value that no source gives. */
gboolean hv_odds_is_assumed (const HvOddsRuleset *rules, uint32_t technologies, int type,
                             HvOddsStat stat);

/* What is wrong and the way out, as a sentence. The second leaves it unsaid which side it is. */
char *hv_odds_word_fault (const HvOddsRuleset *rules, const HvOddsFault *fault);
char *hv_odds_word_problem (const HvOddsRuleset *rules, const HvOddsFault *fault);

/* "3 × Infantry" */
char *hv_odds_word_units (const HvOddsRuleset *rules, int type, int count);

/* "2 × Submarine (1 submerged), 1 × Battleship (1 damaged)", or "None". */
char *hv_odds_word_force (const HvOddsRuleset *rules, const HvOddsForce *force);

/* "Infantry, Artillery, Tank" */
char *hv_odds_word_order (const HvOddsRuleset *rules, const HvOddsOrder *order);

/* What it does: "Submarine: Attack 3; Submarine: Screened by one destroyer 3". */
char *hv_odds_word_technology (const HvOddsRuleset *rules, int technology);

/* Adds to a list with commas, and frees the item. */
void hv_odds_list_append (GString *list, char *item);
