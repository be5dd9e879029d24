#include "odds/positions.h"

static void
read_presence (const HvOddsBoard *board, const HvOddsPosition *position,
               HvOddsPresence sides[HV_ODDS_SIDES])
{
  for (int side = 0; side < HV_ODDS_SIDES; side++)
    sides[side] = board->graphs[side].states[position->states[side]].presence;
}

static bool
let_submerge (const HvOddsBoard *board, HvOddsPosition *position,
              const HvOddsPresence sides[HV_ODDS_SIDES])
{
  bool has_any = false;

  for (int side = 0; side < HV_ODDS_SIDES; side++)
    if (board->model->battle->armies[side].submerges)
      for (int32_t left = hv_odds_unscreened (position->stage, side, sides[side].submarines);
           left > 0; left--)
        {
          position->states[side] = board->graphs[side].states[position->states[side]].submerging;
          has_any = true;
        }
  return has_any;
}

int
hv_odds_begin_round (const HvOddsBoard *board, HvOddsPosition *position)
{
  HvOddsPresence sides[HV_ODDS_SIDES];

  do
    {
      read_presence (board, position, sides);
      if (hv_odds_verdict (sides) != HV_ODDS_NONE)
        return hv_odds_verdict (sides);
      if (hv_odds_is_past_retreat (board->model, position->stage.round))
        {
          const HvOddsForce *forces[] = { &board->graphs[0].set.forces[position->states[0]],
                                          &board->graphs[1].set.forces[position->states[1]] };

          return hv_odds_is_stalemate (board->model, forces) ? HV_ODDS_STALEMATE : HV_ODDS_RETREAT;
        }
      position->stage = hv_odds_open_round (board->model, position->stage.round, sides);
    }
  while (let_submerge (board, position, sides));
  return HV_ODDS_NONE;
}

/* Where rounds repeat, general fire comes before the opening of a round, to which it returns. */
static uint64_t
rank_of (const HvOddsModel *model, HvOddsStage stage)
{
  uint64_t rank =
      (uint64_t) stage.round << 2
      | (hv_odds_repeats (model, stage.round) ? HV_ODDS_GENERAL_FIRE - stage.phase : stage.phase);

  for (int side = 0; side < HV_ODDS_SIDES; side++)
    rank = (rank * (HV_ODDS_ALL + 1) + (uint64_t) stage.screened[side]) << 1
           | stage.has_destroyer[side];
  return rank;
}

HvOddsLayer *
hv_odds_layer (HvOddsTable *table, HvOddsStage stage)
{
  const HvOddsBoard *board = table->board;
  uint64_t rank = rank_of (board->model, stage);
  HvOddsLayer **place = &table->layers;

  for (; *place != NULL && (*place)->rank < rank; place = &(*place)->next)
    board->space->work++;
  if (*place == NULL || (*place)->rank != rank)
    {
      HvOddsLayer *layer = hv_odds_allocate (board->space, 1, sizeof *layer);

      *layer = (HvOddsLayer){ *place, stage, rank,
                              hv_odds_allocate (board->space,
                                                (size_t) board->graphs[HV_ODDS_ATTACKER].set.count,
                                                sizeof (void *)) };
      *place = layer;
    }
  return *place;
}
