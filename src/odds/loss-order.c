#include "odds/loss-order.h"

#include "odds/exact.h"

#include <math.h>

#define SEARCH_WORK 200000000
#define SEARCH_MEMORY ((size_t) 128 << 20)
#define MOST_PASSES 3

#define SAME_CHANCE 1e-9
#define SAME_VALUE 1e-6

static int32_t
pips_of (const HvOddsModel *model, HvOddsSide side, const HvOddsForce *force)
{
  const HvOddsStage stage = { .phase = HV_ODDS_GENERAL_FIRE,
                              .round = 2,
                              .screened = { HV_ODDS_ALL, HV_ODDS_ALL } };
  HvOddsMuster muster;
  int32_t pips = 0;

  hv_odds_muster (model, stage, side, force, hv_odds_present (model, &model->start[!side]),
                  &muster);
  for (const HvOddsBattery *battery = muster.batteries; battery < muster.batteries + muster.count;
       battery++)
    pips += battery->count * (battery->value + battery->dice - 1);
  return pips;
}

/* The pips that go with one unit of a type, as it is when its turn comes: damaged, if it can be. */
static int32_t
pips_at_stake (const HvOddsModel *model, HvOddsSide side, int type)
{
  HvOddsForce force = model->start[side];

  force.damaged[type] = model->stats[side][type][HV_ODDS_HIT_POINTS] > 1 ? force.units[type] : 0;

  int32_t before = pips_of (model, side, &force);
  hv_odds_take_hit (model, side, &force, type, HV_ODDS_AT_ANY);
  return before - pips_of (model, side, &force);
}

void
hv_odds_guess_order (HvOddsModel *model, HvOddsSide side)
{
  HvOddsOrder *order = &model->orders[side];
  int32_t stakes[HV_ODDS_MAX_TYPES];

  /* The order starts with the cheapest, and this sort is stable. */
  for (int index = 0; index < order->count; index++)
    {
      int32_t type = order->types[index], place = index;

      stakes[type] =
          hv_odds_has (model->transports, type) ? INT32_MAX : pips_at_stake (model, side, type);
      for (; place > 0 && stakes[order->types[place - 1]] > stakes[type]; place--)
        order->types[place] = order->types[place - 1];
      order->types[place] = type;
    }
}

typedef struct
{
  double wins[HV_ODDS_SIDES], lost[HV_ODDS_SIDES];
} Score;

typedef struct
{
  HvOddsModel *model;
  HvOddsWorkspace space;
  Score score;
} Trial;

static void
run_trial (void *data)
{
  Trial *trial = data;
  HvOddsBoard board = { .model = trial->model, .space = &trial->space };
  HvOddsTally tally;

  for (int side = 0; side < HV_ODDS_SIDES; side++)
    hv_odds_graph_build (&board.graphs[side], trial->model, &trial->space, side, false);
  hv_odds_solve_exactly (&board, NULL, &tally);
  trial->score =
      (Score){ { tally.outcomes[HV_ODDS_ATTACKER_WIN], tally.outcomes[HV_ODDS_DEFENDER_WIN] },
               { hv_odds_tally_value_lost (&tally, trial->model, 0),
                 hv_odds_tally_value_lost (&tally, trial->model, 1) } };
}

static bool
try_orders (Trial *trial)
{
  hv_odds_attempt (&trial->space, SEARCH_WORK - trial->space.work, run_trial, trial);
  hv_odds_workspace_clear (&trial->space);
  return trial->space.status == HV_ODDS_DONE;
}

static bool
is_better_for (HvOddsSide side, const Score *one, const Score *other)
{
  if (fabs (one->wins[side] - other->wins[side]) > SAME_CHANCE)
    return one->wins[side] > other->wins[side];
  return one->lost[side] < other->lost[side] - SAME_VALUE;
}

static void
exchange_neighbours (HvOddsOrder *order, int first)
{
  int32_t type = order->types[first];

  order->types[first] = order->types[first + 1];
  order->types[first + 1] = type;
}

/* Returns whether it found anything better. */
static bool
improve_order (Trial *trial, HvOddsSide side, Score *best)
{
  HvOddsOrder *order = &trial->model->orders[side];
  bool has_improved = false;

  for (int first = 0; first + 1 < order->count && trial->space.status == HV_ODDS_DONE; first++)
    {
      exchange_neighbours (order, first);
      if (try_orders (trial) && is_better_for (side, &trial->score, best))
        {
          *best = trial->score;
          has_improved = true;
        }
      else
        exchange_neighbours (order, first);
    }
  return has_improved;
}

bool
hv_odds_improve_orders (HvOddsModel *model, const HvOddsRequest *request)
{
  Trial trial = { .model = model, .space = { .request = request, .most_memory = SEARCH_MEMORY } };
  bool has_improved = try_orders (&trial);
  Score best = trial.score;

  for (int pass = 0; pass < MOST_PASSES && has_improved; pass++)
    {
      has_improved = false;
      for (int side = 0; side < HV_ODDS_SIDES; side++)
        if (!model->battle->armies[side].has_own_order)
          has_improved |= improve_order (&trial, side, &best);
    }
  return trial.space.status != HV_ODDS_CANCELLED;
}
