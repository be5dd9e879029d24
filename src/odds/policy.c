#include "odds/policy.h"

#include <math.h>

/* Differences smaller than these are rounding, and count as ties. */
#define SAME_CHANCE 1e-12
#define SAME_VALUE 1e-9

#define STACK_SIZE (1 << 20)
#define WORK_PER_COMPARISON 4

typedef struct
{
  double wins[HV_ODDS_SIDES], lost[HV_ODDS_SIDES];
} Prospect;

typedef struct
{
  Prospect prospect;
  bool is_known;
} Cell;

/* The states among which a side may choose, if the dice fall one way. */
typedef struct
{
  double chance;
  int32_t first, count; /* in the stack of states */
} Dilemma;

typedef struct
{
  int32_t first, count; /* in the stack of dilemmas */
} Dilemmas;

/* Positions are weighed by recursion, so their working lists are stacks. */
struct HvOddsPolicy
{
  HvOddsBoard *board;
  HvOddsTable table;
  int32_t *states, state_count;
  Dilemma *dilemmas;
  int32_t dilemma_count;
  int64_t *marks[HV_ODDS_SIDES], mark; /* the last list that each state was put in */
};

/* A position's fire, for those who choose casualties. */
typedef struct
{
  HvOddsPolicy *policy;
  const HvOddsPosition *position;
  HvOddsLayer *next;
  Dilemmas dilemmas[HV_ODDS_SIDES];
  int32_t state_count, dilemma_count; /* of the stacks, before it */
} Exchange;

/* NOLINTBEGIN(misc-no-recursion): each level has a hit point less, or is a later stage */

static Prospect weigh_position (HvOddsPolicy *policy, HvOddsPosition position);

HvOddsPolicy *
hv_odds_policy_new (HvOddsBoard *board)
{
  HvOddsPolicy *policy = hv_odds_allocate (board->space, 1, sizeof *policy);

  policy->board = board;
  policy->table = (HvOddsTable){ board, sizeof (Cell), NULL };
  policy->states = hv_odds_allocate (board->space, STACK_SIZE, sizeof *policy->states);
  policy->dilemmas = hv_odds_allocate (board->space, STACK_SIZE / 4, sizeof *policy->dilemmas);
  for (int side = 0; side < HV_ODDS_SIDES; side++)
    policy->marks[side] =
        hv_odds_allocate (board->space, (size_t) board->graphs[side].set.count, sizeof (int64_t));
  return policy;
}

static Dilemma
push_state (HvOddsPolicy *policy, int32_t state)
{
  if (policy->state_count == STACK_SIZE)
    hv_odds_give_up (policy->board->space, HV_ODDS_TOO_LARGE);
  policy->states[policy->state_count] = state;
  return (Dilemma){ 1, policy->state_count++, 1 };
}

static Dilemma
add_hit (HvOddsPolicy *policy, HvOddsSide side, Dilemma before, int reach)
{
  const HvOddsChoices *choices = policy->board->graphs[side].choices[reach];
  int32_t first = policy->state_count;

  policy->mark++;
  for (int32_t index = before.first; index < before.first + before.count; index++)
    {
      HvOddsChoices next = choices[policy->states[index]];

      for (const int32_t *state = next.states; state < next.states + next.count; state++)
        if (policy->marks[side][*state] != policy->mark)
          {
            policy->marks[side][*state] = policy->mark;
            push_state (policy, *state);
          }
      policy->board->space->work += 2 * (int64_t) next.count;
    }
  return (Dilemma){ before.chance, first, policy->state_count - first };
}

static Dilemma
add_damage (HvOddsPolicy *policy, HvOddsSide side, int32_t state, const HvOddsDamage *damage)
{
  Dilemma dilemma = push_state (policy, state);

  for (const HvOddsHits *hits = damage->list; hits < damage->list + damage->count; hits++)
    for (int32_t hit = 0; hit < hits->count; hit++)
      dilemma = add_hit (policy, side, dilemma, hits->reach);
  return dilemma;
}

static void
list_dilemmas (HvOddsPolicy *policy, HvOddsSide side, const HvOddsSalvo *salvo, int salvos_left,
               Dilemma so_far)
{
  if (salvos_left == 0)
    {
      if (policy->dilemma_count == STACK_SIZE / 4)
        hv_odds_give_up (policy->board->space, HV_ODDS_TOO_LARGE);
      policy->dilemmas[policy->dilemma_count++] = so_far;
      return;
    }
  for (int32_t hits = 0; hits <= salvo->most; hits++)
    {
      if (hits > 0)
        so_far = add_hit (policy, side, so_far, salvo->reach);
      if (salvo->chances[hits] > 0)
        list_dilemmas (policy, side, salvo + 1, salvos_left - 1,
                       (Dilemma){ hv_odds_keep_possible (so_far.chance * salvo->chances[hits]),
                                  so_far.first, so_far.count });
    }
}

static Exchange
open_exchange (HvOddsPolicy *policy, const HvOddsPosition *position)
{
  Exchange exchange = {
    policy, position,
    hv_odds_layer (&policy->table, hv_odds_next_stage (policy->board->model, position->stage)),
    .state_count = policy->state_count, .dilemma_count = policy->dilemma_count
  };

  for (int side = 0; side < HV_ODDS_SIDES; side++)
    {
      const HvOddsVolley *volley = hv_odds_volley_of (policy->board, position, !side);
      int32_t first = policy->dilemma_count;

      list_dilemmas (policy, side, volley->salvos, volley->count,
                     push_state (policy, position->states[side]));
      exchange.dilemmas[side] = (Dilemmas){ first, policy->dilemma_count - first };
    }
  return exchange;
}

static void
close_exchange (const Exchange *exchange)
{
  exchange->policy->state_count = exchange->state_count;
  exchange->policy->dilemma_count = exchange->dilemma_count;
  hv_odds_spend (exchange->policy->board->space, 0);
}

static const Prospect *
prospect_at (HvOddsPolicy *policy, HvOddsLayer *layer, int32_t attacker, int32_t defender)
{
  Cell *cell = (Cell *) hv_odds_row (&policy->table, layer, attacker) + defender;

  if (!cell->is_known)
    *cell =
        (Cell){ weigh_position (policy, (HvOddsPosition){ layer->stage, { attacker, defender } }),
                true };
  return &cell->prospect;
}

static bool
is_better_for (HvOddsSide side, const Prospect *one, const Prospect *other)
{
  if (fabs (one->wins[side] - other->wins[side]) > SAME_CHANCE)
    return one->wins[side] > other->wins[side];
  if (fabs (one->lost[side] - other->lost[side]) > SAME_VALUE)
    return one->lost[side] < other->lost[side];
  return one->lost[!side] > other->lost[!side] + SAME_VALUE;
}

static void
add_scaled (Prospect *sum, const Prospect *part, double chance)
{
  for (int side = 0; side < HV_ODDS_SIDES; side++)
    {
      sum->wins[side] += chance * part->wins[side];
      sum->lost[side] += chance * part->lost[side];
    }
}

static int32_t
attackers_choice (const Exchange *exchange, Dilemma dilemma, int32_t defender)
{
  HvOddsPolicy *policy = exchange->policy;
  const int32_t *states = &policy->states[dilemma.first];
  const Prospect *best = NULL;
  int32_t choice = states[0];

  for (int32_t index = 0; index < dilemma.count && dilemma.count > 1; index++)
    {
      const Prospect *prospect = prospect_at (policy, exchange->next, states[index], defender);

      if (best == NULL || is_better_for (HV_ODDS_ATTACKER, prospect, best))
        {
          best = prospect;
          choice = states[index];
        }
    }
  policy->board->space->work += (int64_t) WORK_PER_COMPARISON * (dilemma.count + 1);
  return choice;
}

static bool
changes_nothing (const Exchange *exchange, int32_t attacker, int32_t defender)
{
  return attacker == exchange->position->states[HV_ODDS_ATTACKER]
         && defender == exchange->position->states[HV_ODDS_DEFENDER];
}

/* What follows from the defender's choice, over the ways that its own dice may fall. Any that leave
 * both sides as they were are left out, and `*moves` is the chance of the rest. */
static Prospect
weigh_defenders_choice (const Exchange *exchange, int32_t defender, double *moves)
{
  Dilemmas dilemmas = exchange->dilemmas[HV_ODDS_ATTACKER];
  Prospect sum = { 0 };

  *moves = 0;
  for (int32_t index = dilemmas.first; index < dilemmas.first + dilemmas.count; index++)
    {
      Dilemma dilemma = exchange->policy->dilemmas[index];
      int32_t attacker = attackers_choice (exchange, dilemma, defender);

      if (changes_nothing (exchange, attacker, defender))
        continue;
      add_scaled (&sum, prospect_at (exchange->policy, exchange->next, attacker, defender),
                  dilemma.chance);
      *moves += dilemma.chance;
    }
  hv_odds_spend (exchange->policy->board->space, 0);
  return sum;
}

typedef struct
{
  int32_t state;
  Prospect prospect;
  double moves;
} Decision;

/* A side that has a choice has been hit, so nothing is left out of what it compares. */
static Decision
defenders_choice (const Exchange *exchange, Dilemma dilemma)
{
  Decision best = { 0 };

  for (int32_t index = 0; index < dilemma.count; index++)
    {
      Decision decision = { .state = exchange->policy->states[dilemma.first + index] };

      decision.prospect = weigh_defenders_choice (exchange, decision.state, &decision.moves);
      if (index == 0 || is_better_for (HV_ODDS_DEFENDER, &decision.prospect, &best.prospect))
        best = decision;
    }
  return best;
}

/* Adds what follows from the position's fire, if it causes any casualty; returns the chance of
 * that.
 */
static double
weigh_fire (HvOddsPolicy *policy, const HvOddsPosition *position, double weight, Prospect *sum)
{
  Exchange exchange = open_exchange (policy, position);
  Dilemmas dilemmas = exchange.dilemmas[HV_ODDS_DEFENDER];
  double moves = 0;

  for (int32_t index = dilemmas.first; index < dilemmas.first + dilemmas.count; index++)
    {
      Decision decision = defenders_choice (&exchange, policy->dilemmas[index]);

      add_scaled (sum, &decision.prospect, weight * policy->dilemmas[index].chance);
      moves += policy->dilemmas[index].chance * decision.moves;
    }
  close_exchange (&exchange);
  return moves;
}

static Prospect
weigh_ending (const HvOddsBoard *board, const HvOddsPosition *position, int outcome)
{
  Prospect prospect = { .wins = { outcome == HV_ODDS_ATTACKER_WIN,
                                  outcome == HV_ODDS_DEFENDER_WIN } };

  for (int side = 0; side < HV_ODDS_SIDES; side++)
    prospect.lost[side] = hv_odds_value_lost (
        board->model, side, &board->graphs[side].set.forces[position->states[side]]);
  return prospect;
}

/* Rounds repeat until there is a casualty, so the first that has one is as good as certain. */
static Prospect
weigh_repeating_round (HvOddsPolicy *policy, HvOddsPosition position)
{
  Prospect sum = { 0 }, prospect = { 0 };
  double moves = hv_odds_has_strikes (position.stage) ? weigh_fire (policy, &position, 1, &sum) : 0;

  position.stage.phase = HV_ODDS_GENERAL_FIRE;
  moves += (1 - moves) * weigh_fire (policy, &position, 1 - moves, &sum);
  if (moves == 0)
    return weigh_ending (policy->board, &position, HV_ODDS_STALEMATE);
  add_scaled (&prospect, &sum, 1 / moves);
  return prospect;
}

static Prospect
weigh_position (HvOddsPolicy *policy, HvOddsPosition position)
{
  const HvOddsModel *model = policy->board->model;
  Prospect sum = { 0 };

  if (position.stage.phase == HV_ODDS_SURPRISE_STRIKE)
    {
      int outcome = hv_odds_begin_round (policy->board, &position);

      if (outcome != HV_ODDS_NONE)
        return weigh_ending (policy->board, &position, outcome);
      if (hv_odds_repeats (model, position.stage.round))
        return weigh_repeating_round (policy, position);
      if (!hv_odds_has_strikes (position.stage))
        position.stage.phase = HV_ODDS_GENERAL_FIRE;
    }

  double stays = 1 - weigh_fire (policy, &position, 1, &sum);
  HvOddsLayer *next = hv_odds_layer (&policy->table, hv_odds_next_stage (model, position.stage));
  add_scaled (&sum, prospect_at (policy, next, position.states[0], position.states[1]), stays);
  return sum;
}

/* NOLINTEND(misc-no-recursion) */

void
hv_odds_policy_spread (HvOddsPolicy *policy, const HvOddsPosition *position, HvOddsFlow flow,
                       void *data)
{
  Exchange exchange = open_exchange (policy, position);
  const Dilemma *defenders = &policy->dilemmas[exchange.dilemmas[HV_ODDS_DEFENDER].first];
  const Dilemma *attackers = &policy->dilemmas[exchange.dilemmas[HV_ODDS_ATTACKER].first];

  for (int32_t row = 0; row < exchange.dilemmas[HV_ODDS_DEFENDER].count; row++)
    {
      int32_t defender = defenders_choice (&exchange, defenders[row]).state;

      for (int32_t column = 0; column < exchange.dilemmas[HV_ODDS_ATTACKER].count; column++)
        flow (data, attackers_choice (&exchange, attackers[column], defender), defender,
              defenders[row].chance * attackers[column].chance);
    }
  close_exchange (&exchange);
}

int32_t
hv_odds_policy_choose (HvOddsPolicy *policy, const HvOddsPosition *position, HvOddsSide side,
                       const HvOddsDamage *damage, int32_t defender)
{
  Exchange exchange = open_exchange (policy, position);
  Dilemma dilemma = add_damage (policy, side, position->states[side], damage);
  int32_t choice = dilemma.count == 1         ? policy->states[dilemma.first]
                   : side == HV_ODDS_DEFENDER ? defenders_choice (&exchange, dilemma).state
                                              : attackers_choice (&exchange, dilemma, defender);

  close_exchange (&exchange);
  return choice;
}

bool
hv_odds_policy_can_reach (HvOddsPolicy *policy, HvOddsSide side, int32_t from,
                          const HvOddsDamage *damage, int32_t to)
{
  int32_t state_count = policy->state_count;
  Dilemma dilemma = add_damage (policy, side, from, damage);
  bool can = false;

  for (int32_t index = 0; index < dilemma.count; index++)
    can |= policy->states[dilemma.first + index] == to;
  policy->state_count = state_count;
  return can;
}
