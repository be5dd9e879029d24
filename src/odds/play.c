#include "odds/play.h"

#include <string.h>

#define WORK_PER_STAGE 500

typedef struct
{
  const HvOddsPlayers *players;
  const HvOddsModel *model;
  uint64_t dice;
  int32_t round;           /* the true one, which a stage's may not be */
  HvOddsPosition position; /* its states are kept only with a policy */
  HvOddsForce forces[HV_ODDS_SIDES];
} Game;

/* SplitMix64. */
static uint64_t
draw (uint64_t *state)
{
  uint64_t mixed = *state += 0x9e3779b97f4a7c15U;

  mixed = (mixed ^ (mixed >> 30)) * 0xbf58476d1ce4e5b9U;
  mixed = (mixed ^ (mixed >> 27)) * 0x94d049bb133111ebU;
  return mixed ^ (mixed >> 31);
}

static void
tell (const Game *game, HvOddsEventKind kind, HvOddsSide side, HvOddsEvent event)
{
  if (game->players->listener == NULL)
    return;
  event.kind = kind;
  event.round = game->round;
  event.phase = game->position.stage.phase;
  event.side = side;
  event.forces = game->forces;
  game->players->listener (&event, game->players->data);
}

static void
tell_technology (const Game *game, HvOddsSide side, int index)
{
  const HvOddsRuleset *rules = game->model->rules;
  const HvOddsTechnology *technology = &rules->technologies[index];
  uint32_t earlier = game->model->battle->armies[side].technologies & ((1U << index) - 1);

  for (const HvOddsEffect *effect = technology->effects;
       effect < technology->effects + technology->effect_count; effect++)
    if (game->forces[side].units[effect->type] > 0
        || (side == HV_ODDS_ATTACKER && game->model->battle->bombard[effect->type] > 0))
      tell (game, HV_ODDS_EVENT_TECHNOLOGY, side,
            (HvOddsEvent){
                .technology = index,
                .type = effect->type,
                .stat = effect->stat,
                .before = hv_odds_stat (rules, earlier, effect->type, effect->stat),
                .after = hv_odds_stat (rules, earlier | 1U << index, effect->type, effect->stat) });
}

static void
tell_preparations (const Game *game)
{
  const HvOddsBattle *battle = game->model->battle;

  for (int side = 0; side < HV_ODDS_SIDES; side++)
    for (int index = 0; index < game->model->rules->technology_count; index++)
      if (hv_odds_has (battle->armies[side].technologies, index))
        tell_technology (game, side, index);
  for (int type = 0; type < game->model->type_count; type++)
    if (battle->cargo[type] > 0)
      tell (game, HV_ODDS_EVENT_CARGO, HV_ODDS_ATTACKER,
            (HvOddsEvent){ .type = type, .count = battle->cargo[type] });
}

static bool
roll (Game *game, HvOddsSide side, const HvOddsBattery *battery)
{
  uint8_t dice[HV_ODDS_MAX_DICE] = { 0 };
  bool is_hit = false;

  for (int die = 0; die < battery->dice; die++)
    {
      dice[die] = (uint8_t) (1 + ((draw (&game->dice) >> 32) * HV_ODDS_DIE >> 32));
      is_hit |= dice[die] <= battery->value;
    }
  if (game->players->listener != NULL)
    {
      HvOddsEvent event = { .type = battery->type,
                            .count = 1,
                            .after = battery->value,
                            .reach = battery->reach,
                            .is_hit = is_hit,
                            .is_damaged = battery->is_damaged,
                            .is_bombarding = battery->is_bombarding };

      memcpy (event.dice, dice, sizeof dice);
      tell (game, HV_ODDS_EVENT_ROLL, side, event);
    }
  return is_hit;
}

static HvOddsDamage
fire (Game *game, HvOddsSide side, const HvOddsMuster *muster)
{
  const HvOddsBattery *end = muster->batteries + muster->count;
  HvOddsDamage damage = { 0 };

  for (const HvOddsBattery *battery = muster->batteries; battery < end; battery++)
    if (battery->supporter != HV_ODDS_NONE)
      tell (game, HV_ODDS_EVENT_PAIRING, side,
            (HvOddsEvent){ .type = battery->type,
                           .count = battery->count,
                           .supporter = battery->supporter,
                           .before = battery->unlifted_value,
                           .after = battery->value });
  for (const HvOddsBattery *battery = muster->batteries; battery < end; battery++)
    {
      if (damage.count == 0 || damage.list[damage.count - 1].reach != battery->reach)
        damage.list[damage.count++].reach = battery->reach;
      for (int32_t unit = 0; unit < battery->count; unit++)
        damage.list[damage.count - 1].count += roll (game, side, battery);
    }
  return damage;
}

static int32_t
state_of (const Game *game, HvOddsSide side, const HvOddsForce *force)
{
  return hv_odds_force_set_add (&game->players->board->graphs[side].set, game->players->space,
                                force);
}

/* The first eligible type in the order from which the rest of the damage can still lead to `goal`.
 */
static int
step_toward (const Game *game, HvOddsSide side, int reach, uint32_t eligible,
             const HvOddsDamage *rest, int32_t goal)
{
  for (;;)
    {
      int type = hv_odds_first_in_order (game->model, side, eligible);
      HvOddsForce force = game->forces[side];

      hv_odds_take_hit (game->model, side, &force, type, reach);
      eligible &= ~(1U << type);
      if (eligible == 0
          || hv_odds_policy_can_reach (game->players->policy, side, state_of (game, side, &force),
                                       rest, goal))
        return type;
    }
}

/* `goal` is the state that a policy has chosen, or HV_ODDS_NONE. */
static void
take_casualties (Game *game, HvOddsSide side, HvOddsDamage damage, int32_t goal)
{
  if (goal != HV_ODDS_NONE && game->players->listener == NULL)
    {
      game->forces[side] = game->players->board->graphs[side].set.forces[goal];
      return;
    }
  for (HvOddsHits *hits = damage.list; hits < damage.list + damage.count; hits++)
    while (hits->count > 0)
      {
        HvOddsEvent event = { .reach = hits->reach,
                              .count = 1,
                              .eligible = hv_odds_eligible (game->model, side, &game->forces[side],
                                                            hits->reach) };

        hits->count--;
        if (event.eligible != 0)
          {
            event.type = goal == HV_ODDS_NONE
                             ? hv_odds_first_in_order (game->model, side, event.eligible)
                             : step_toward (game, side, hits->reach, event.eligible, &damage, goal);
            event.is_damaged =
                hv_odds_take_hit (game->model, side, &game->forces[side], event.type, hits->reach);
          }
        tell (game, event.eligible != 0 ? HV_ODDS_EVENT_HIT : HV_ODDS_EVENT_HIT_LOST, side, event);
      }
}

/* Both sides muster first, so the defender's casualties still fire. */
static void
exchange_fire (Game *game)
{
  HvOddsPolicy *policy = game->players->policy;
  HvOddsMuster musters[HV_ODDS_SIDES];
  int32_t choice = HV_ODDS_NONE;

  for (int side = 0; side < HV_ODDS_SIDES; side++)
    {
      hv_odds_muster (game->model, game->position.stage, side, &game->forces[side],
                      hv_odds_present (game->model, &game->forces[!side]), &musters[side]);
      if (policy != NULL)
        game->position.states[side] = state_of (game, side, &game->forces[side]);
    }
  for (int side = 0; side < HV_ODDS_SIDES && musters[0].count + musters[1].count > 0; side++)
    {
      HvOddsDamage damage = fire (game, side, &musters[side]);

      if (policy != NULL)
        choice = hv_odds_policy_choose (policy, &game->position, !side, &damage, choice);
      take_casualties (game, !side, damage, choice);
    }
  game->position.stage = hv_odds_next_stage (game->model, game->position.stage);
  hv_odds_spend (game->players->space, WORK_PER_STAGE);
}

static int
look_for_a_verdict (const Game *game, HvOddsPresence sides[HV_ODDS_SIDES])
{
  for (int side = 0; side < HV_ODDS_SIDES; side++)
    sides[side] = hv_odds_present (game->model, &game->forces[side]);
  return hv_odds_verdict (sides);
}

static bool
will_submerge (const Game *game, const HvOddsPresence sides[HV_ODDS_SIDES], HvOddsSide side)
{
  return game->model->battle->armies[side].submerges
         && hv_odds_unscreened (game->position.stage, side, sides[side].submarines) > 0;
}

static bool
will_any_submerge (const Game *game, const HvOddsPresence sides[HV_ODDS_SIDES])
{
  return will_submerge (game, sides, HV_ODDS_ATTACKER)
         || will_submerge (game, sides, HV_ODDS_DEFENDER);
}

static void
let_submerge (Game *game, const HvOddsPresence sides[HV_ODDS_SIDES], HvOddsSide side)
{
  HvOddsForce before = game->forces[side];

  for (int32_t left = hv_odds_unscreened (game->position.stage, side, sides[side].submarines);
       left > 0; left--)
    hv_odds_submerge (game->model, &game->forces[side]);
  for (int type = 0; type < game->model->type_count; type++)
    if (game->forces[side].submerged[type] > before.submerged[type])
      tell (game, HV_ODDS_EVENT_SUBMERGE, side,
            (HvOddsEvent){ .type = type,
                           .count = game->forces[side].submerged[type] - before.submerged[type] });
}

/* Returns the outcome if the battle is over, or else HV_ODDS_NONE. */
static int
fight_round (Game *game)
{
  const HvOddsForce *forces[] = { &game->forces[0], &game->forces[1] };
  int32_t round = game->position.stage.round;
  HvOddsPresence sides[HV_ODDS_SIDES];

  if (look_for_a_verdict (game, sides) != HV_ODDS_NONE)
    return hv_odds_verdict (sides);
  game->position.stage = hv_odds_open_round (game->model, round, sides);

  bool is_past_retreat = hv_odds_is_past_retreat (game->model, round);
  if ((is_past_retreat || (round > 1 && !will_any_submerge (game, sides)))
      && hv_odds_is_stalemate (game->model, forces))
    return HV_ODDS_STALEMATE;
  if (is_past_retreat)
    return HV_ODDS_RETREAT;

  game->round++;
  tell (game, HV_ODDS_EVENT_ROUND, HV_ODDS_ATTACKER, (HvOddsEvent){ 0 });

  /* A submarine that leaves may have been screening others. */
  while (will_any_submerge (game, sides))
    {
      for (int side = 0; side < HV_ODDS_SIDES; side++)
        if (will_submerge (game, sides, side))
          let_submerge (game, sides, side);
      if (look_for_a_verdict (game, sides) != HV_ODDS_NONE)
        return hv_odds_verdict (sides);
      game->position.stage = hv_odds_open_round (game->model, round, sides);
    }
  if (hv_odds_has_strikes (game->position.stage))
    exchange_fire (game);
  game->position.stage.phase = HV_ODDS_GENERAL_FIRE;
  if (look_for_a_verdict (game, sides) == HV_ODDS_NONE)
    exchange_fire (game);
  return look_for_a_verdict (game, sides);
}

HvOddsEnding
hv_odds_play (const HvOddsPlayers *players, uint64_t seed, int32_t run)
{
  const HvOddsModel *model = players->model;
  uint64_t key = draw (&seed) ^ (uint32_t) run;
  Game game = { players,
                model,
                draw (&key),
                0,
                { .stage = HV_ODDS_FIRST_STAGE },
                { model->start[0], model->start[1] } };
  int outcome = HV_ODDS_NONE;

  if (players->listener != NULL)
    tell_preparations (&game);
  exchange_fire (&game);
  while (outcome == HV_ODDS_NONE)
    outcome = fight_round (&game);
  return (HvOddsEnding){ outcome,
                         game.round,
                         { game.forces[0], game.forces[1] },
                         { hv_odds_value_lost (model, 0, &game.forces[0]),
                           hv_odds_value_lost (model, 1, &game.forces[1]) } };
}

/* The counts keep pace with the set as it grows. */
static int32_t
number_survivors (HvOddsWorkspace *space, HvOddsForceSet *set, double **counts,
                  const HvOddsForce *force)
{
  int32_t capacity = set->capacity, number = hv_odds_force_set_add (set, space, force);

  if (set->capacity != capacity)
    {
      double *larger = hv_odds_allocate (space, (size_t) set->capacity, sizeof *larger);

      for (int32_t index = 0; index < capacity; index++)
        larger[index] = (*counts)[index];
      *counts = larger;
    }
  return number;
}

void
hv_odds_sample (const HvOddsPlayers *players, uint64_t seed, int32_t runs, HvOddsTally *tally)
{
  HvOddsForceSet *sets = hv_odds_allocate (players->space, HV_ODDS_SIDES, sizeof *sets);

  *tally = (HvOddsTally){ .sets = { &sets[0], &sets[1] } };
  for (int32_t run = 0; run < runs; run++)
    {
      HvOddsEnding ending = hv_odds_play (players, seed, run);
      int32_t numbers[HV_ODDS_SIDES];

      for (int side = 0; side < HV_ODDS_SIDES; side++)
        numbers[side] = number_survivors (players->space, &sets[side], &tally->shares[side],
                                          &ending.survivors[side]);
      hv_odds_tally_add (tally, players->model, ending.outcome, numbers, 1);
    }
}
