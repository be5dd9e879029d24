#include "engine/options/commander/solver.h"

#include "engine/random.h"

#include <string.h>

#define GROUP_MOVE_EVERY 16
#define SWAP_EVERY 4

typedef struct
{
  const HvSharing *problem;
  int32_t choices[HV_MOST_ITEMS], merits[HV_MOST_ITEMS];
  int32_t loads[HV_MOST_OPTIONS];
  int64_t gain;      /* on the choices that it began with */
  int32_t tolerance; /* now */
} Search;

static int32_t
merit_of (const Search *search, int32_t item, int32_t option)
{
  return search->problem->merit (search->problem->context, item, option);
}

static int64_t
yield_change (const Search *search, int32_t option, int32_t added)
{
  const HvSharing *problem = search->problem;

  return (int64_t) problem->yield (problem->context, option, search->loads[option] + added)
         - problem->yield (problem->context, option, search->loads[option]);
}

/* Whether to shift a load between two options, given what the items that move gain in merit. If
 * so, the caller moves them. */
static bool
accepts (Search *search, int32_t from, int32_t to, int32_t load, int64_t gain)
{
  if (load != 0)
    gain += yield_change (search, from, -load) + yield_change (search, to, load);
  if (gain <= -search->tolerance)
    return false;
  search->loads[from] -= load;
  search->loads[to] += load;
  search->gain += gain;
  return true;
}

static void
choose (Search *search, int32_t item, int32_t option, int32_t merit)
{
  search->choices[item] = option;
  search->merits[item] = merit;
}

static void
try_move (Search *search, int32_t item, int32_t to)
{
  int32_t from = search->choices[item];
  int32_t merit = from != to ? merit_of (search, item, to) : HV_FORBIDDEN;

  if (merit != HV_FORBIDDEN
      && accepts (search, from, to, search->problem->weights[item],
                  (int64_t) merit - search->merits[item]))
    choose (search, item, to, merit);
}

static void
try_swap (Search *search, int32_t one, int32_t other)
{
  const int32_t *weights = search->problem->weights;
  int32_t from = search->choices[one], to = search->choices[other];

  if (from == to)
    return;

  int32_t there = merit_of (search, one, to), back = merit_of (search, other, from);
  if (there != HV_FORBIDDEN && back != HV_FORBIDDEN
      && accepts (search, from, to, weights[one] - weights[other],
                  (int64_t) there + back - search->merits[one] - search->merits[other]))
    {
      choose (search, one, to, there);
      choose (search, other, from, back);
    }
}

/* Moves all of one option's items that may go to another. */
static void
try_group_move (Search *search, int32_t from, int32_t to)
{
  const HvSharing *problem = search->problem;
  int32_t merits[HV_MOST_ITEMS], count = problem->item_count, load = 0;
  int64_t gain = 0;

  if (from == to)
    return;
  for (int32_t item = 0; item < count; item++)
    {
      merits[item] = search->choices[item] == from ? merit_of (search, item, to) : HV_FORBIDDEN;
      if (merits[item] != HV_FORBIDDEN)
        {
          load += problem->weights[item];
          gain += (int64_t) merits[item] - search->merits[item];
        }
    }
  if (!accepts (search, from, to, load, gain))
    return;
  for (int32_t item = 0; item < count; item++)
    if (merits[item] != HV_FORBIDDEN)
      choose (search, item, to, merits[item]);
}

static void
make_trial (Search *search, uint64_t dice, int32_t trial)
{
  const HvSharing *problem = search->problem;
  int32_t item = trial % problem->item_count;
  int32_t kind = hv_roll (dice, 2 * trial, GROUP_MOVE_EVERY);

  if (kind % SWAP_EVERY == 1)
    try_swap (search, item, hv_roll (dice, 2 * trial + 1, problem->item_count));
  else if (kind == 0 && problem->moves_groups)
    try_group_move (search, search->choices[item],
                    hv_roll (dice, 2 * trial + 1, problem->option_count));
  else
    try_move (search, item, hv_roll (dice, 2 * trial + 1, problem->option_count));
}

/* Threshold accepting: like annealing, but with no exponential. */
void
hv_solve_sharing (const HvSharing *problem, uint64_t dice, int32_t *choices)
{
  Search search;
  int64_t best_gain = 0;

  if (problem->item_count == 0 || problem->option_count < 2)
    return;
  search.problem = problem;
  search.gain = 0;
  memset (search.loads, 0, (size_t) problem->option_count * sizeof *search.loads);
  for (int32_t item = 0; item < problem->item_count; item++)
    {
      choose (&search, item, choices[item], merit_of (&search, item, choices[item]));
      search.loads[choices[item]] += problem->weights[item];
    }

  for (int32_t trial = 0; trial < problem->trials; trial++)
    {
      search.tolerance =
          hv_scale (problem->tolerance, hv_max (0, problem->trials - 2 * trial), problem->trials);
      make_trial (&search, dice, trial);
      if (search.gain > best_gain)
        {
          best_gain = search.gain;
          memcpy (choices, search.choices, (size_t) problem->item_count * sizeof *choices);
        }
    }
}
