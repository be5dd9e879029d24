/* The positions of a battle: a stage, and a state of each side. The exact solver and the optimal
 * policy both walk them, and each keeps something for every position in a table. */
#pragma once

#include "odds/graph.h"

typedef struct
{
  HvOddsStage stage;
  int32_t states[HV_ODDS_SIDES];
} HvOddsPosition;

typedef struct
{
  const HvOddsModel *model;
  HvOddsWorkspace *space;
  HvOddsGraph graphs[HV_ODDS_SIDES];
} HvOddsBoard;

/* For a position at which a round begins. Returns its outcome, if that is plain without a roll; or
 * else HV_ODDS_NONE, having let submarines submerge and filled in the stage. */
int hv_odds_begin_round (const HvOddsBoard *board, HvOddsPosition *position);

static inline const HvOddsVolley *
hv_odds_volley_of (HvOddsBoard *board, const HvOddsPosition *position, HvOddsSide side)
{
  return hv_odds_volley (&board->graphs[side], position->states[side], position->stage,
                         board->graphs[!side].states[position->states[!side]].presence);
}

static inline bool
hv_odds_has_strikes (HvOddsStage stage)
{
  return stage.screened[HV_ODDS_ATTACKER] != HV_ODDS_ALL
         || stage.screened[HV_ODDS_DEFENDER] != HV_ODDS_ALL;
}

/* The cells of one stage: a row for each state of the attacker, made when first needed. */
typedef struct HvOddsLayer HvOddsLayer;
struct HvOddsLayer
{
  HvOddsLayer *next;
  HvOddsStage stage;
  uint64_t rank;
  void **rows;
};

/* With no casualty, a position leads only to later layers, or else back to itself. */
typedef struct
{
  const HvOddsBoard *board;
  size_t cell_size;
  HvOddsLayer *layers;
} HvOddsTable;

HvOddsLayer *hv_odds_layer (HvOddsTable *table, HvOddsStage stage);

static inline void *
hv_odds_row (const HvOddsTable *table, HvOddsLayer *layer, int32_t attacker)
{
  if (layer->rows[attacker] == NULL)
    layer->rows[attacker] = hv_odds_allocate (
        table->board->space, (size_t) table->board->graphs[HV_ODDS_DEFENDER].set.count,
        table->cell_size);
  return layer->rows[attacker];
}
