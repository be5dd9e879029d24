/* What the tests of production share. */
#pragma once

#include "engine/options/production/inspect.h"
#include "engine/promise.h"

/* Switches it on, with one man and one set of equipment a second. */
void produce (Stage *stage, HvSide side, int share);

HvQueueEntry *enqueue (Stage *stage, HvSide side, HvUnitType type);
HvProductionReport books (const Stage *stage, HvSide side);

#define assert_means(means, men, equipment)                                                        \
  G_STMT_START                                                                                     \
  {                                                                                                \
    const HvMeans found = (means);                                                                 \
    g_assert_cmpint (found.of[HV_MEN], ==, men);                                                   \
    g_assert_cmpint (found.of[HV_EQUIPMENT], ==, equipment);                                       \
  }                                                                                                \
  G_STMT_END
