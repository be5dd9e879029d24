/* Best replies and dominated strategies, in a sweep of one side's strategies against the other's.
 * They go by the win rate, over the runs that every point has. A strategy is known by its place on
 * its side's axis. */
#pragma once

#include "study/sweep.h"

#define HV_MAX_STRATEGIES MAX ((int) HV_ATTACK_COUNT, (int) HV_DEFENCE_COUNT)

/* The strategies that did best against one of the other side's. */
typedef struct
{
  guint best;       /* a bit for each; more than one if they tie, and none with no runs */
  gboolean is_sure; /* it beat each of the rest, by paired intervals that allow for their number */
} HvBestReply;

/* Another of its side's did at least as well against every strategy, and better against one. */
typedef struct
{
  int by;           /* HV_NONE if it is not dominated; of several, the surest */
  guint sure_count; /* opposing strategies against which that one is surely better */
} HvDominance;

typedef struct
{
  guint axes[HV_SIDE_COUNT], counts[HV_SIDE_COUNT];
  HvBestReply replies[HV_SIDE_COUNT][HV_MAX_STRATEGIES]; /* a side's, to each of the other's */
  HvDominance dominance[HV_SIDE_COUNT][HV_MAX_STRATEGIES];
} HvStrategyTable;

/* The study's design must be one for which hv_sweep_design_is_strategies () holds. It takes passes
 * over the runs. */
HvStrategyTable hv_strategy_table_read (const HvStudy *study);

/* Quick: only its axes and counts. */
HvStrategyTable hv_strategy_table_lay_out (const HvSweepDesign *design);

/* The point at which `side` plays `own` against `other`. */
guint hv_strategy_table_find_point (const HvStrategyTable *self, int side, guint own, guint other);

/* A strategy's own name. */
HvName hv_strategy_table_name (const HvStrategyTable *self, const HvStudy *study, int side,
                               guint strategy);
