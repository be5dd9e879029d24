/* The long statistical checks. Each part prints its figures, and a verdict on each target. */
#pragma once

#include "stats/proportion.h"
#include "whole-battle/scenarios.h"

/* Prints a target's line, and remembers a miss for the exit status. */
void verdict (gboolean is_met, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* Calls `work` for each index from 0 to count - 1, on every core. */
void for_each_index (int count, void (*work) (int index, gpointer data), gpointer data);

/* The metrics of seeds `first` to `first` + count - 1. Free them with g_free (). */
HvMetrics *fight_seeds (HvScenario *scenario, int32_t first, int count);
int count_wins (const HvMetrics *runs, int count);

/* The attacker's win rate in `b` less that in `a`, in points, with its 95% interval. */
typedef struct
{
  double points, low, high;
} Difference;

Difference paired_difference (const HvMetrics *a, const HvMetrics *b, int count);

/* A verdict on how units move in a shipped scenario with changes, as for new_variant (). */
void judge_jams (const char *id, const char *changes, int seeds);

void soak_contest (void);
void soak_unopposed (void);
void soak_jams (void);
void soak_strategies (void);
void soak_adaptive_attack (void);
void soak_adaptive_defence (void);
void soak_more_helps (void);
void soak_lanchester (void);
void soak_invariants_1 (void);
void soak_invariants_2 (void);
void soak_reference (void);
void soak_endurance (void);
void soak_scenarios (void);
void soak_maps (void);
void soak_shipped_maps (void);
void soak_starters (void);
void soak_search (void);
void soak_optimiser (void);
