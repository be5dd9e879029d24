/* How a battle's endings add up, whether they are weighed exactly or counted in a sample. */
#pragma once

#include "odds/force-set.h"
#include "odds/model.h"

typedef struct
{
  double outcomes[HV_ODDS_OUTCOME_COUNT], capture;
  const HvOddsForceSet *sets[HV_ODDS_SIDES];
  double *shares[HV_ODDS_SIDES]; /* by a force's number in its set */
} HvOddsTally;

static inline void
hv_odds_tally_add (HvOddsTally *tally, const HvOddsModel *model, int outcome,
                   const int32_t forces[HV_ODDS_SIDES], double share)
{
  tally->outcomes[outcome] += share;
  if (outcome == HV_ODDS_ATTACKER_WIN
      && hv_odds_count (model, &tally->sets[HV_ODDS_ATTACKER]->forces[forces[HV_ODDS_ATTACKER]],
                        model->land)
             > 0)
    tally->capture += share;
  for (int side = 0; side < HV_ODDS_SIDES; side++)
    tally->shares[side][forces[side]] += share;
}

double hv_odds_tally_value_lost (const HvOddsTally *tally, const HvOddsModel *model,
                                 HvOddsSide side);

/* Fills in the result's figures and rows, dividing by its runs if it has any. False if memory runs
 * out. */
bool hv_odds_tally_report (const HvOddsTally *tally, const HvOddsModel *model,
                           HvOddsResult *result);
