/* Stochastic local search for sharing items among options: units among regions, or among the spots
 * of a front. Its budget is fixed and its draws are keyed, so it always gives the same answer. */
#pragma once

#include "engine/basics.h"

#define HV_MOST_ITEMS 160
#define HV_MOST_OPTIONS (4 * HV_MOST_ITEMS)

/* The merit of a choice that may not be made. */
#define HV_FORBIDDEN INT32_MIN

/* The score is the merit of each item's choice, plus the yield of each option under its load. */
typedef struct
{
  int32_t item_count, option_count;
  const int32_t *weights; /* what each item adds to the load of its option */
  int32_t (*merit) (const void *context, int32_t item, int32_t option);
  int32_t (*yield) (const void *context, int32_t option, int32_t load);
  const void *context;
  int32_t trials;
  int32_t tolerance; /* the loss that a first trial may accept; it falls to none by half way */
  bool moves_groups; /* for yields that reward numbers, which no single move would find */
} HvSharing;

/* Improves `choices`, which must all be allowed, and leaves them alone unless it finds better. */
void hv_solve_sharing (const HvSharing *problem, uint64_t dice, int32_t *choices);
