#include "odds/exact.h"

#define WORK_PER_POSITION 100

/* The states that a volley may leave its victim in. Equal ones are merged, which is what keeps sea
 * battles quick: thousands of ways to roll lead to a few dozen states. */
typedef struct
{
  int32_t count;
  int32_t *states;
  double *chances;
} Fallout;

/* A position's fire. */
typedef struct
{
  HvOddsPosition position;
  Fallout sides[HV_ODDS_SIDES];
  double moves, stays; /* the chances of any casualty, and of none */
} Fire;

typedef struct
{
  HvOddsBoard *board;
  HvOddsPolicy *policy;
  HvOddsTally *tally;
  HvOddsTable table; /* the chance of reaching each position */
  Fire strike, general;
  Fallout spare;
  double *merged; /* by state; all 0 between uses */
} Flood;

static inline void
merge (Flood *flood, Fallout *fallout, int32_t state, double chance)
{
  if (flood->merged[state] == 0 && chance > 0)
    fallout->states[fallout->count++] = state;
  flood->merged[state] += chance;
}

static void
suffer_salvo (Flood *flood, const HvOddsGraph *victim, const HvOddsSalvo *salvo, Fallout *fallout)
{
  const int32_t *next = victim->first_choice[salvo->reach];
  Fallout before = *fallout;

  *fallout = (Fallout){ 0, flood->spare.states, flood->spare.chances };
  for (int32_t index = 0; index < before.count; index++)
    for (int32_t hits = 0, state = before.states[index]; hits <= salvo->most;
         hits++, state = next[state])
      merge (flood, fallout, state, before.chances[index] * salvo->chances[hits]);
  for (int32_t index = 0; index < fallout->count; index++)
    {
      fallout->chances[index] = hv_odds_keep_possible (flood->merged[fallout->states[index]]);
      flood->merged[fallout->states[index]] = 0;
    }
  flood->spare = before;
  flood->board->space->work += 3 * (int64_t) before.count * (salvo->most + 1);
}

/* Whether there is a casualty does not depend on which is chosen, so `moves` holds for any policy.
 * Neither it nor `stays` is taken from 1, so each is 0 just when it cannot happen. */
static void
open_fire (Flood *flood, Fire *fire, const HvOddsPosition *position)
{
  fire->position = *position;
  fire->moves = 0;
  fire->stays = 1;
  for (int side = 0; side < HV_ODDS_SIDES; side++)
    {
      const HvOddsVolley *volley = hv_odds_volley_of (flood->board, position, !side);
      Fallout *fallout = &fire->sides[side];
      double is_hit = 0, is_missed = 0;

      fallout->count = 1;
      fallout->states[0] = position->states[side];
      fallout->chances[0] = 1;
      for (int index = 0; index < volley->count; index++)
        suffer_salvo (flood, &flood->board->graphs[side], &volley->salvos[index], fallout);
      for (int32_t index = 0; index < fallout->count; index++)
        if (fallout->states[index] != position->states[side])
          is_hit += fallout->chances[index];
        else
          is_missed = fallout->chances[index];
      fire->moves += fire->stays * is_hit;
      fire->stays = hv_odds_keep_possible (fire->stays * is_missed);
    }
}

typedef struct
{
  const HvOddsTable *table;
  HvOddsLayer *layer;
  double chance;
} Stream;

static void
flow (void *data, int32_t attacker, int32_t defender, double chance)
{
  const Stream *stream = data;

  ((double *) hv_odds_row (stream->table, stream->layer, attacker))[defender] +=
      stream->chance * chance;
}

/* With `casualties_only`, the caller accounts for the chance that nothing changes. */
static void
pour (Flood *flood, const Fire *fire, double chance, bool casualties_only)
{
  const Fallout *attackers = &fire->sides[HV_ODDS_ATTACKER],
                *defenders = &fire->sides[HV_ODDS_DEFENDER];
  const int32_t *states = fire->position.states;
  HvOddsLayer *layer =
      hv_odds_layer (&flood->table, hv_odds_next_stage (flood->board->model, fire->position.stage));
  double *unchanged = (double *) hv_odds_row (&flood->table, layer, states[0]) + states[1],
         before = *unchanged;

  chance = hv_odds_keep_possible (chance);
  if (flood->policy != NULL)
    hv_odds_policy_spread (flood->policy, &fire->position, flow,
                           &(Stream){ &flood->table, layer, chance });
  else
    for (int32_t attacker = 0; attacker < attackers->count; attacker++)
      {
        double *restrict row = hv_odds_row (&flood->table, layer, attackers->states[attacker]);
        double share = chance * attackers->chances[attacker];

        for (int32_t defender = 0; defender < defenders->count; defender++)
          row[defenders->states[defender]] += share * defenders->chances[defender];
      }
  if (casualties_only)
    *unchanged = before;
  hv_odds_spend (flood->board->space,
                 (int64_t) attackers->count * defenders->count + WORK_PER_POSITION);
}

/* Rounds repeat until there is a casualty, so the first that has one is as good as certain. */
static void
fight_repeating_round (Flood *flood, HvOddsPosition position, double chance)
{
  double strike_moves = 0, strike_stays = 1;

  if (hv_odds_has_strikes (position.stage))
    {
      open_fire (flood, &flood->strike, &position);
      strike_moves = flood->strike.moves;
      strike_stays = flood->strike.stays;
    }
  position.stage.phase = HV_ODDS_GENERAL_FIRE;
  open_fire (flood, &flood->general, &position);

  double moves = strike_moves + strike_stays * flood->general.moves;
  if (moves == 0)
    hv_odds_tally_add (flood->tally, flood->board->model, HV_ODDS_STALEMATE, position.states,
                       chance);
  if (strike_moves > 0)
    pour (flood, &flood->strike, chance / moves, true);
  if (flood->general.moves > 0 && strike_stays > 0)
    pour (flood, &flood->general, hv_odds_keep_possible (chance) * strike_stays / moves, true);
}

static void
fight (Flood *flood, HvOddsPosition position, double chance)
{
  const HvOddsModel *model = flood->board->model;

  if (position.stage.phase == HV_ODDS_SURPRISE_STRIKE)
    {
      int outcome = hv_odds_begin_round (flood->board, &position);

      if (outcome != HV_ODDS_NONE)
        {
          hv_odds_tally_add (flood->tally, model, outcome, position.states, chance);
          return;
        }
      if (hv_odds_repeats (model, position.stage.round))
        {
          fight_repeating_round (flood, position, chance);
          return;
        }
      if (!hv_odds_has_strikes (position.stage))
        position.stage.phase = HV_ODDS_GENERAL_FIRE;
    }
  open_fire (flood, &flood->general, &position);
  pour (flood, &flood->general, chance, false);
}

static bool
has_row (const Flood *flood, int32_t attacker)
{
  for (const HvOddsLayer *layer = flood->table.layers; layer != NULL; layer = layer->next)
    if (layer->rows[attacker] != NULL)
      return true;
  return false;
}

/* All that flows into a position comes from those before it, so one pass is enough. */
static void
sweep (Flood *flood)
{
  const HvOddsGraph *graphs = flood->board->graphs;

  for (int32_t attacker = 0; attacker < graphs[HV_ODDS_ATTACKER].set.count; attacker++)
    for (int32_t defender = 0,
                 count = has_row (flood, attacker) ? graphs[HV_ODDS_DEFENDER].set.count : 0;
         defender < count; defender++)
      for (const HvOddsLayer *layer = flood->table.layers; layer != NULL; layer = layer->next)
        {
          const double *row = layer->rows[attacker];

          hv_odds_spend (flood->board->space, 2);
          if (row != NULL && row[defender] > 0)
            fight (flood, (HvOddsPosition){ layer->stage, { attacker, defender } }, row[defender]);
        }
}

static Fallout
new_fallout (HvOddsWorkspace *space, size_t states)
{
  return (Fallout){ 0, hv_odds_allocate (space, states, sizeof (int32_t)),
                    hv_odds_allocate (space, states, sizeof (double)) };
}

void
hv_odds_solve_exactly (HvOddsBoard *board, HvOddsPolicy *policy, HvOddsTally *tally)
{
  size_t states = (size_t) hv_odds_max (board->graphs[0].set.count, board->graphs[1].set.count);
  Flood flood = { board,
                  policy,
                  tally,
                  { board, sizeof (double), NULL },
                  .spare = new_fallout (board->space, states),
                  .merged = hv_odds_allocate (board->space, states, sizeof (double)) };

  *tally = (HvOddsTally){ 0 };
  for (int side = 0; side < HV_ODDS_SIDES; side++)
    {
      flood.strike.sides[side] = new_fallout (board->space, states);
      flood.general.sides[side] = new_fallout (board->space, states);
      tally->sets[side] = &board->graphs[side].set;
      tally->shares[side] = hv_odds_allocate (board->space, states, sizeof (double));
    }
  flow (&(Stream){ &flood.table, hv_odds_layer (&flood.table, HV_ODDS_FIRST_STAGE), 1 }, 0, 0, 1);
  sweep (&flood);
}
