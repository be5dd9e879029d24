/* Chooses how a battle is solved: by the optimal policy, by fixed orders, or by sampling. */
#include "odds/exact.h"
#include "odds/loss-order.h"
#include "odds/play.h"

#include <stdlib.h>

/* A step of work takes about a nanosecond. */
#define OPTIMAL_WORK 400000000
#define QUICK_WORK 1000000000
#define PATIENT_WORK (20 * (int64_t) QUICK_WORK)
#define ENDLESS_WORK (INT64_MAX / 4)

#define QUICK_MEMORY ((size_t) 256 << 20)
#define PATIENT_MEMORY ((size_t) 1024 << 20)

/* The optimal policy weighs, for every pair of states, every pair that they could become. */
#define MOST_OPTIMAL_PAIRINGS 1e8

struct HvOddsSolver
{
  HvOddsRuleset rules;
  HvOddsBattle battle;
  HvOddsModel model;
  HvOddsWorkspace space;
  HvOddsBoard board;
  HvOddsPolicy *policy; /* NULL unless it is optimal */
  HvOddsTally tally;
};

static bool
has_several (uint32_t set)
{
  return (set & (set - 1)) != 0;
}

static bool
is_automatic (const HvOddsSolver *solver, HvOddsSide side)
{
  return !solver->battle.armies[side].has_own_order;
}

/* With one type, or one and a transport, the rules leave nothing to choose, so any order is optimal
 * however large the battle. */
static bool
has_a_choice (const HvOddsSolver *solver, HvOddsSide side)
{
  const HvOddsModel *model = &solver->model;
  uint32_t types = hv_odds_present (model, &model->start[side]).present;

  return is_automatic (solver, side)
         && (has_several (types & ~model->transports) || has_several (types & model->transports));
}

static double
count_pairings (const HvOddsSolver *solver, HvOddsSide side)
{
  double free_pairs = 1, units = 0;

  for (int type = 0; type < solver->model.type_count; type++)
    {
      double count = solver->model.start[side].units[type];

      free_pairs *= (count + 1) * (count + 2) / 2;
      units += count;
    }
  return has_a_choice (solver, side) ? free_pairs : (units + 1) * (units + 2) / 2;
}

static void
solve_on_a_board (HvOddsSolver *solver, bool is_optimal)
{
  solver->board = (HvOddsBoard){ .model = &solver->model, .space = &solver->space };
  for (int side = 0; side < HV_ODDS_SIDES; side++)
    hv_odds_graph_build (&solver->board.graphs[side], &solver->model, &solver->space, side,
                         is_optimal && has_a_choice (solver, side));
  solver->policy = is_optimal ? hv_odds_policy_new (&solver->board) : NULL;
  hv_odds_solve_exactly (&solver->board, solver->policy, &solver->tally);
}

static void
solve_optimally (void *solver)
{
  solve_on_a_board (solver, true);
}

static void
solve_in_order (void *solver)
{
  solve_on_a_board (solver, false);
}

static HvOddsPlayers
players_of (HvOddsSolver *solver)
{
  return (HvOddsPlayers){
    &solver->model, &solver->space, solver->policy != NULL ? &solver->board : NULL,
    solver->policy, NULL,           NULL
  };
}

static void
sample (void *data)
{
  HvOddsSolver *solver = data;
  HvOddsPlayers players = players_of (solver);

  hv_odds_sample (&players, solver->space.request->seed, solver->space.request->runs,
                  &solver->tally);
}

static HvOddsStatus
attempt (HvOddsSolver *solver, int64_t work, void (*solve) (void *solver))
{
  if (hv_odds_attempt (&solver->space, work, solve, solver) != HV_ODDS_DONE)
    {
      hv_odds_workspace_clear (&solver->space);
      solver->policy = NULL;
    }
  return solver->space.status;
}

/* Every method takes casualties in the same way, so this comes first, whatever is asked for. If it
 * finds the optimal policy, it has the exact odds too. */
static HvOddsStatus
settle_casualties (HvOddsSolver *solver)
{
  for (int side = 0; side < HV_ODDS_SIDES; side++)
    if (is_automatic (solver, side))
      hv_odds_guess_order (&solver->model, side);
  if (!has_a_choice (solver, HV_ODDS_ATTACKER) && !has_a_choice (solver, HV_ODDS_DEFENDER))
    return HV_ODDS_DONE;
  if (count_pairings (solver, 0) * count_pairings (solver, 1) <= MOST_OPTIMAL_PAIRINGS
      && attempt (solver, OPTIMAL_WORK, solve_optimally) != HV_ODDS_TOO_LARGE)
    return solver->space.status;
  return hv_odds_improve_orders (&solver->model, solver->space.request) ? HV_ODDS_DONE
                                                                        : HV_ODDS_CANCELLED;
}

static HvOddsStatus
find_odds (HvOddsSolver *solver, const HvOddsRequest *request, HvOddsResult *result)
{
  bool is_patient = request->method == HV_ODDS_EXACT;
  HvOddsStatus status = settle_casualties (solver);

  solver->space.most_memory = PATIENT_MEMORY;
  if (status == HV_ODDS_DONE && request->method != HV_ODDS_SAMPLED && solver->policy == NULL)
    {
      solver->space.most_memory = is_patient ? PATIENT_MEMORY : QUICK_MEMORY;
      status = attempt (solver, is_patient ? PATIENT_WORK : QUICK_WORK, solve_in_order);
    }
  result->was_too_large = status == HV_ODDS_TOO_LARGE;
  result->is_exact = status == HV_ODDS_DONE && request->method != HV_ODDS_SAMPLED;
  if (result->is_exact || status == HV_ODDS_CANCELLED || is_patient)
    return status;

  result->runs = request->runs;
  return attempt (solver, ENDLESS_WORK, sample);
}

static void
report_policies (const HvOddsSolver *solver, HvOddsResult *result)
{
  for (int side = 0; side < HV_ODDS_SIDES; side++)
    {
      result->sides[side].order = solver->model.orders[side];
      result->sides[side].policy = !is_automatic (solver, side) ? HV_ODDS_OWN_ORDER
                                   : solver->policy != NULL || !has_a_choice (solver, side)
                                       ? HV_ODDS_OPTIMAL
                                       : HV_ODDS_HEURISTIC;
    }
}

HvOddsStatus
hv_odds_solve (const HvOddsRuleset *rules, const HvOddsBattle *battle, const HvOddsRequest *request,
               HvOddsResult **out)
{
  HvOddsResult *result = calloc (1, sizeof *result);
  HvOddsSolver *solver = calloc (1, sizeof *solver);

  *out = NULL;
  if (result == NULL || solver == NULL)
    {
      free (result);
      free (solver);
      return HV_ODDS_TOO_LARGE;
    }
  *result = (HvOddsResult){ .seed = request->seed, .solver = solver };
  solver->rules = *rules;
  solver->battle = *battle;
  solver->space.request = request;
  solver->space.most_memory = QUICK_MEMORY;
  hv_odds_model_init (&solver->model, &solver->rules, &solver->battle);

  HvOddsStatus status = find_odds (solver, request, result);
  if (status == HV_ODDS_DONE && !hv_odds_tally_report (&solver->tally, &solver->model, result))
    status = HV_ODDS_TOO_LARGE;
  if (status != HV_ODDS_DONE)
    {
      hv_odds_result_free (result);
      return status;
    }

  report_policies (solver, result);
  solver->space.request = NULL;
  if (solver->policy == NULL)
    hv_odds_workspace_clear (&solver->space);
  *out = result;
  return status;
}

void
hv_odds_result_free (HvOddsResult *result)
{
  if (result == NULL)
    return;
  for (int side = 0; side < HV_ODDS_SIDES; side++)
    free (result->sides[side].rows);
  hv_odds_workspace_clear (&result->solver->space);
  free (result->solver);
  free (result);
}

const HvOddsRuleset *
hv_odds_result_rules (const HvOddsResult *result)
{
  return &result->solver->rules;
}

const HvOddsBattle *
hv_odds_result_battle (const HvOddsResult *result)
{
  return &result->solver->battle;
}

typedef struct
{
  HvOddsPlayers players;
  uint64_t seed;
  HvOddsEnding *ending;
} Audit;

static void
play_once (void *data)
{
  const Audit *audit = data;

  *audit->ending = hv_odds_play (&audit->players, audit->seed, 0);
}

bool
hv_odds_audit (HvOddsResult *result, uint64_t seed, HvOddsListener listener, void *data,
               HvOddsEnding *ending)
{
  Audit audit = { players_of (result->solver), seed, ending };

  audit.players.listener = listener;
  audit.players.data = data;
  return hv_odds_attempt (&result->solver->space, ENDLESS_WORK, play_once, &audit) == HV_ODDS_DONE;
}
