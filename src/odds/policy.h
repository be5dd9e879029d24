/* The best casualties for a side that is free to choose, by backward induction over every position.
 *
 * As at the table, the defender chooses once it has seen the attacker's hits, and before it rolls;
 * the attacker then chooses knowing everything. Each wants its own best chance of winning, then the
 * least value lost, then the most destroyed. */
#pragma once

#include "odds/positions.h"

typedef struct HvOddsPolicy HvOddsPolicy;

/* So many hits of one reach. */
typedef struct
{
  int32_t reach, count;
} HvOddsHits;

typedef struct
{
  int count;
  HvOddsHits list[HV_ODDS_REACHES + 1];
} HvOddsDamage;

typedef void (*HvOddsFlow) (void *data, int32_t attacker, int32_t defender, double chance);

/* It lives in the board's workspace. */
HvOddsPolicy *hv_odds_policy_new (HvOddsBoard *board);

/* Calls `flow` with each pair of states that the position's fire may leave. */
void hv_odds_policy_spread (HvOddsPolicy *policy, const HvOddsPosition *position, HvOddsFlow flow,
                            void *data);

/* The state that a side chooses after that damage. The attacker is told the defender's choice. */
int32_t hv_odds_policy_choose (HvOddsPolicy *policy, const HvOddsPosition *position,
                               HvOddsSide side, const HvOddsDamage *damage, int32_t defender);

/* Whether that damage could turn one state of a side into the other. */
bool hv_odds_policy_can_reach (HvOddsPolicy *policy, HvOddsSide side, int32_t from,
                               const HvOddsDamage *damage, int32_t to);
