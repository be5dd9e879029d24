/* Where to sample a function of many inputs, and Morris's score of each. Every draw is keyed on
 * `seed`, so a design is the same on any machine. */
#pragma once

#include "stats/interval.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* One input's column of a Latin hypercube: `count` shares, of which one lies in each of `count`
 * equal parts of 0 up to 1. Each `input` has them in an order of its own. */
void hv_latin_draw_column (int32_t seed, size_t input, size_t count, double *shares);

/* So many evenly spaced levels of a number give each the same chance of being visited. */
#define HV_MORRIS_LEVELS 4

typedef struct
{
  unsigned levels;  /* at least 2 */
  bool is_category; /* its levels have no order */
} HvMorrisInput;

typedef struct
{
  size_t input;
  unsigned from, to; /* levels */
} HvMorrisMove;

/* A path of Morris (1991): a move for each input, in the order in which they are made. It starts
 * with each input at its `from`. A number jumps half its levels; a category goes to any other. */
void hv_morris_draw_path (int32_t seed, size_t path, const HvMorrisInput *inputs, size_t count,
                          HvMorrisMove *moves);

typedef struct
{
  double mean_absolute; /* μ* of Campolongo, Cariboni and Saltelli (2007) */
  HvInterval interval;  /* of that, by the bootstrap; infinite with fewer than two effects */
  double mean, deviation;
} HvMorrisScore;

/* Of one input's elementary effects, one from each path. With none, its figures are NAN. */
HvMorrisScore hv_morris_score (const double *effects, size_t count, int32_t seed);
