#include "odds/graph.h"

#define MOST_STATES 60000
#define WORK_PER_CHOICE 100

static bool
is_bombarded_by_submarines (const HvOddsModel *model, HvOddsSide side)
{
  for (int type = 0; type < model->type_count && side == HV_ODDS_DEFENDER; type++)
    if (hv_odds_has (model->submarines, type) && model->battle->bombard[type] > 0)
      return true;
  return false;
}

static bool
can_be_met (const HvOddsModel *model, HvOddsSide side, int reach)
{
  HvOddsPresence own = hv_odds_present (model, &model->start[side]),
                 enemy = hv_odds_present (model, &model->start[!side]);
  int target = reach - HV_ODDS_AIMED;

  switch (reach)
    {
    case HV_ODDS_AT_ANY:
      return true;
    case HV_ODDS_AT_NO_AIRCRAFT:
      return own.aircraft > 0 && (enemy.submarines > 0 || is_bombarded_by_submarines (model, side));
    case HV_ODDS_AT_NO_SUBMARINE:
      return enemy.aircraft > 0 && own.submarines > 0;
    case HV_ODDS_AT_AIRCRAFT:
      for (int type = 0; type < model->type_count && side == HV_ODDS_ATTACKER; type++)
        if (hv_odds_has (enemy.present, type) && model->stats[!side][type][HV_ODDS_AA_SHOTS] > 0)
          return true;
      return false;
    default:
      return model->battle->armies[!side].strikes[target] > 0
             || (side == HV_ODDS_DEFENDER && model->battle->targets[target] > 0);
    }
}

/* Writes the states that a hit may lead to, and returns how many there are. */
static int32_t
follow_hit (HvOddsGraph *graph, int32_t state, int reach, bool is_free,
            int32_t states[HV_ODDS_MAX_TYPES])
{
  const HvOddsModel *model = graph->model;
  const HvOddsOrder *order = &model->orders[graph->side];
  const HvOddsForce force = graph->set.forces[state];
  uint32_t eligible = hv_odds_eligible (model, graph->side, &force, reach);
  int32_t count = 0;

  states[0] = state;
  for (int index = 0; index < order->count && (is_free || count == 0); index++)
    if (hv_odds_has (eligible, order->types[index]))
      {
        HvOddsForce after = force;

        hv_odds_take_hit (model, graph->side, &after, order->types[index], reach);
        states[count++] = hv_odds_force_set_add (&graph->set, graph->space, &after);
        hv_odds_spend (graph->space, WORK_PER_CHOICE);
      }
  return hv_odds_max (1, count);
}

static int32_t
follow_submerging (HvOddsGraph *graph, int32_t state)
{
  HvOddsForce force = graph->set.forces[state];

  if (!graph->model->battle->armies[graph->side].submerges
      || hv_odds_count (graph->model, &force, graph->model->submarines) == 0)
    return state;
  hv_odds_submerge (graph->model, &force);
  return hv_odds_force_set_add (&graph->set, graph->space, &force);
}

static void
link_reach (HvOddsGraph *graph, int reach, bool is_free)
{
  size_t count = (size_t) graph->set.count;

  graph->choices[reach] = hv_odds_allocate (graph->space, count, sizeof (HvOddsChoices));
  graph->first_choice[reach] = hv_odds_allocate (graph->space, count, sizeof (int32_t));
  for (int32_t state = 0; state < graph->set.count; state++)
    {
      HvOddsChoices *choices = &graph->choices[reach][state];
      int32_t states[HV_ODDS_MAX_TYPES];

      choices->count = follow_hit (graph, state, reach, is_free, states);
      choices->states =
          choices->count > 1
              ? hv_odds_allocate (graph->space, (size_t) choices->count, sizeof (int32_t))
              : &graph->first_choice[reach][state];
      for (int32_t index = 0; index < choices->count; index++)
        choices->states[index] = states[index];
      graph->first_choice[reach][state] = states[0];
    }
}

void
hv_odds_graph_build (HvOddsGraph *graph, const HvOddsModel *model, HvOddsWorkspace *space,
                     HvOddsSide side, bool is_free)
{
  int reaches[HV_ODDS_REACHES], reach_count = 0;
  int32_t unused[HV_ODDS_MAX_TYPES];

  *graph = (HvOddsGraph){ .model = model, .space = space, .side = side };
  for (int reach = 0; reach < HV_ODDS_AIMED + model->type_count; reach++)
    if (can_be_met (model, side, reach))
      reaches[reach_count++] = reach;

  hv_odds_force_set_add (&graph->set, space, &model->start[side]);
  for (int32_t state = 0; state < graph->set.count; state++)
    {
      for (int index = 0; index < reach_count; index++)
        follow_hit (graph, state, reaches[index], is_free, unused);
      follow_submerging (graph, state);
      if (graph->set.count > MOST_STATES)
        hv_odds_give_up (space, HV_ODDS_TOO_LARGE);
    }

  graph->states = hv_odds_allocate (space, (size_t) graph->set.count, sizeof *graph->states);
  for (int32_t state = 0; state < graph->set.count; state++)
    graph->states[state] = (HvOddsState){ hv_odds_present (model, &graph->set.forces[state]),
                                          follow_submerging (graph, state), NULL };
  for (int index = 0; index < reach_count; index++)
    link_reach (graph, reaches[index], is_free);
}

static void
add_rolls (HvOddsSalvo *salvo, const HvOddsBattery *battery)
{
  double miss = 1;

  for (int die = 0; die < battery->dice; die++)
    miss *= (double) (HV_ODDS_DIE - battery->value) / HV_ODDS_DIE;
  for (int32_t unit = 0; unit < battery->count; unit++)
    {
      for (int32_t hits = ++salvo->most; hits > 0; hits--)
        salvo->chances[hits] = hv_odds_keep_possible (salvo->chances[hits] * miss
                                                      + salvo->chances[hits - 1] * (1 - miss));
      salvo->chances[0] = hv_odds_keep_possible (salvo->chances[0] * miss);
    }
}

/* Neighbours in turn with the same reach make one salvo. */
static HvOddsVolley *
roll_up (HvOddsWorkspace *space, const HvOddsMuster *muster)
{
  const HvOddsBattery *batteries = muster->batteries;
  size_t salvos = 0;

  for (int index = 0; index < muster->count; index++)
    salvos += index == 0 || batteries[index].reach != batteries[index - 1].reach;

  HvOddsVolley *volley =
      hv_odds_allocate (space, 1, sizeof *volley + salvos * sizeof (HvOddsSalvo));
  for (int first = 0, end = 0; first < muster->count; first = end)
    {
      HvOddsSalvo *salvo = &volley->salvos[volley->count++];
      int64_t units = 0;

      for (; end < muster->count && batteries[end].reach == batteries[first].reach; end++)
        units += batteries[end].count;
      salvo->reach = batteries[first].reach;
      salvo->chances = hv_odds_allocate (space, (size_t) units + 1, sizeof (double));
      salvo->chances[0] = 1;
      for (int index = first; index < end; index++)
        add_rolls (salvo, &batteries[index]);
      hv_odds_spend (space, units * units + WORK_PER_CHOICE);
    }
  return volley;
}

const HvOddsVolley *
hv_odds_volley (HvOddsGraph *graph, int32_t state, HvOddsStage stage, HvOddsPresence enemy)
{
  uint64_t key = hv_odds_muster_key (graph->model, stage, graph->side, enemy);
  HvOddsVolley *volley = graph->states[state].volleys;
  HvOddsMuster muster;

  while (volley != NULL && volley->key != key)
    volley = volley->next;
  if (volley != NULL)
    return volley;

  hv_odds_muster (graph->model, stage, graph->side, &graph->set.forces[state], enemy, &muster);
  volley = roll_up (graph->space, &muster);
  volley->key = key;
  volley->next = graph->states[state].volleys;
  graph->states[state].volleys = volley;
  return volley;
}
