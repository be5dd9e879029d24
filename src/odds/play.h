/* Fighting a battle with dice: once for an audit, or many times for a sample. */
#pragma once

#include "odds/policy.h"
#include "odds/tally.h"

typedef struct
{
  const HvOddsModel *model;
  HvOddsWorkspace *space;
  HvOddsBoard *board; /* these two are NULL if each side takes its casualties in its order */
  HvOddsPolicy *policy;
  HvOddsListener listener; /* may be NULL */
  void *data;
} HvOddsPlayers;

HvOddsEnding hv_odds_play (const HvOddsPlayers *players, uint64_t seed, int32_t run);

/* The tally counts runs, and lives in the workspace. */
void hv_odds_sample (const HvOddsPlayers *players, uint64_t seed, int32_t runs, HvOddsTally *tally);
