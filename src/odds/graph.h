/* Every state that one side can come to, and where each hit leads. Each hit takes one hit point,
 * and states are numbered breadth first, so a hit always leads to a higher number. */
#pragma once

#include "odds/force-set.h"
#include "odds/muster.h"

#define HV_ODDS_REACHES (HV_ODDS_AIMED + HV_ODDS_MAX_TYPES)

/* Whatever can happen is given at least this chance, so that it never underflows and seems
 * impossible. A product of three is still a normal double, and subnormal ones are slow too. */
#define HV_ODDS_LEAST_CHANCE 1e-100

static inline double
hv_odds_keep_possible (double chance)
{
  return chance < HV_ODDS_LEAST_CHANCE && chance > 0 ? HV_ODDS_LEAST_CHANCE : chance;
}

/* Hits of one reach, and the chance of each number of them. */
typedef struct
{
  int32_t reach, most;
  double *chances;
} HvOddsSalvo;

/* All of a side's fire at a stage, in the order in which its hits are assigned. */
typedef struct HvOddsVolley HvOddsVolley;
struct HvOddsVolley
{
  HvOddsVolley *next; /* of those that its state remembers */
  uint64_t key;
  int count;
  HvOddsSalvo salvos[];
};

/* The states that one hit may lead to. With no unit to take it, that is the state itself. */
typedef struct
{
  int32_t count;
  int32_t *states;
} HvOddsChoices;

typedef struct
{
  HvOddsPresence presence;
  int32_t submerging; /* the state after one more submerges */
  HvOddsVolley *volleys;
} HvOddsState;

typedef struct
{
  const HvOddsModel *model;
  HvOddsWorkspace *space;
  HvOddsSide side;
  HvOddsForceSet set;
  HvOddsState *states;
  HvOddsChoices *choices[HV_ODDS_REACHES]; /* by state; NULL if no hit has that reach */
  int32_t *first_choice[HV_ODDS_REACHES];  /* the same, packed for those that have but one */
} HvOddsGraph;

/* With `is_free`, a hit may fall on any eligible type, and not only on the first in the order. */
void hv_odds_graph_build (HvOddsGraph *graph, const HvOddsModel *model, HvOddsWorkspace *space,
                          HvOddsSide side, bool is_free);

const HvOddsVolley *hv_odds_volley (HvOddsGraph *graph, int32_t state, HvOddsStage stage,
                                    HvOddsPresence enemy);
