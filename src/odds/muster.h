/* Who rolls at a stage, for what value, and at what. */
#pragma once

#include "odds/model.h"

/* Units that roll alike. */
typedef struct
{
  int32_t type, count;
  int32_t value, dice;
  int32_t reach; /* HvOddsReach */
  int32_t turn;  /* in which its hits are assigned */
  int32_t supporter, unlifted_value;
  bool is_damaged, is_bombarding, strikes_first;
} HvOddsBattery;

/* A type may be whole or damaged, and may bombard; a pairing splits each; so does every target. */
#define HV_ODDS_MAX_BATTERIES (4 * HV_ODDS_MAX_TYPES + 2 * HV_ODDS_MAX_PAIRINGS)

typedef struct
{
  int count;
  HvOddsBattery
      batteries[HV_ODDS_MAX_BATTERIES]; /* in turn: aimed, submarines, aircraft, the rest */
} HvOddsMuster;

/* Leaves out those that cannot hit. Where the enemy has nothing that a reach excludes, it is given
 * as HV_ODDS_AT_ANY, so that such hits can be counted together. */
void hv_odds_muster (const HvOddsModel *model, HvOddsStage stage, HvOddsSide side,
                     const HvOddsForce *force, HvOddsPresence enemy, HvOddsMuster *muster);

/* Equal for any two stages and enemies at which one force would muster alike. */
uint64_t hv_odds_muster_key (const HvOddsModel *model, HvOddsStage stage, HvOddsSide side,
                             HvOddsPresence enemy);

/* Whether neither side can hit the other, in a round after the first. */
bool hv_odds_is_stalemate (const HvOddsModel *model,
                           const HvOddsForce *const forces[HV_ODDS_SIDES]);
