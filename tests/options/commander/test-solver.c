/* The search that shares units among regions and spots. */
#define TOPIC "solver"
#include "engine/options/commander/solver.h"
#include "engine/promise.h"

#define ITEMS 7
#define OPTIONS 4

typedef struct
{
  int32_t merits[ITEMS][OPTIONS], weights[ITEMS], worths[OPTIONS], rivals[OPTIONS];
} Puzzle;

static int32_t
merit_of (const void *context, int32_t item, int32_t option)
{
  return ((const Puzzle *) context)->merits[item][option];
}

/* It rewards numbers, as a region does. */
static int32_t
yield_of (const void *context, int32_t option, int32_t load)
{
  const Puzzle *puzzle = context;

  return hv_scale (puzzle->worths[option], hv_square (load),
                   hv_square (load) + hv_square (puzzle->rivals[option]));
}

/* Option 0 is open to all. */
static Puzzle
draw_puzzle (guint32 seed)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
  Puzzle puzzle;

  for (int option = 0; option < OPTIONS; option++)
    {
      puzzle.worths[option] = g_rand_int_range (rand, 1000, 10000);
      puzzle.rivals[option] = g_rand_int_range (rand, 10, 150);
      for (int item = 0; item < ITEMS; item++)
        {
          puzzle.weights[item] = g_rand_int_range (rand, 10, 40);
          puzzle.merits[item][option] = option > 0 && g_rand_int_range (rand, 0, 8) == 0
                                            ? HV_FORBIDDEN
                                            : -g_rand_int_range (rand, 0, 400);
        }
    }
  return puzzle;
}

static int64_t
score_of (const Puzzle *puzzle, const int32_t choices[ITEMS])
{
  int32_t loads[OPTIONS] = { 0 };
  int64_t score = 0;

  for (int item = 0; item < ITEMS; item++)
    {
      score += puzzle->merits[item][choices[item]];
      loads[choices[item]] += puzzle->weights[item];
    }
  for (int option = 0; option < OPTIONS; option++)
    score += yield_of (puzzle, option, loads[option]);
  return score;
}

static int64_t
try_every_way (const Puzzle *puzzle, int32_t best[ITEMS])
{
  int64_t most = INT64_MIN;

  for (int way = 0; way < 1 << (2 * ITEMS); way++)
    {
      int32_t choices[ITEMS];

      for (int item = 0; item < ITEMS; item++)
        choices[item] = (way >> (2 * item)) % OPTIONS;
      if (score_of (puzzle, choices) > most)
        {
          most = score_of (puzzle, choices);
          memcpy (best, choices, sizeof choices);
        }
    }
  return most;
}

static void
solve (const Puzzle *puzzle, uint64_t dice, int32_t trials, int32_t choices[ITEMS])
{
  hv_solve_sharing (&(HvSharing){ ITEMS, OPTIONS, puzzle->weights, merit_of, yield_of, puzzle,
                                  trials, 600, true },
                    dice, choices);
}

PROMISE (it_comes_near_the_best_of_all_ways_and_takes_none_that_is_forbidden)
{
  int64_t found = 0, possible = 0;

  for (guint32 seed = 1; seed <= 40; seed++)
    {
      Puzzle puzzle = draw_puzzle (seed);
      int32_t choices[ITEMS] = { 0 }, best[ITEMS];
      int64_t start = score_of (&puzzle, choices);

      solve (&puzzle, seed, 400, choices);
      for (int item = 0; item < ITEMS; item++)
        g_assert_cmpint (puzzle.merits[item][choices[item]], !=, HV_FORBIDDEN);
      found += score_of (&puzzle, choices) - start;
      possible += try_every_way (&puzzle, best) - start;
    }
  g_assert_cmpint (found, >=, possible * 95 / 100);
}

PROMISE (it_leaves_the_best_way_alone)
{
  for (guint32 seed = 1; seed <= 10; seed++)
    {
      Puzzle puzzle = draw_puzzle (seed);
      int32_t choices[ITEMS], best[ITEMS];

      try_every_way (&puzzle, best);
      memcpy (choices, best, sizeof best);
      solve (&puzzle, seed, 400, choices);
      g_assert_cmpmem (choices, sizeof choices, best, sizeof best);
    }
}

PROMISE (its_answer_depends_on_its_dice_and_nothing_else)
{
  Puzzle puzzle = draw_puzzle (1);
  int32_t first[ITEMS] = { 0 }, again[ITEMS] = { 0 };
  int others_that_differ = 0;

  solve (&puzzle, 1, 10, first);
  for (uint64_t dice = 2; dice < 10; dice++)
    {
      int32_t other[ITEMS] = { 0 };

      solve (&puzzle, dice, 10, other);
      others_that_differ += memcmp (first, other, sizeof first) != 0;
    }
  solve (&puzzle, 1, 10, again);
  g_assert_cmpmem (first, sizeof first, again, sizeof again);
  g_assert_cmpint (others_that_differ, >, 0);
}
