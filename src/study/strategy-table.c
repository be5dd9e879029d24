#include "study/strategy-table.h"

#include "study/sweep-effects.h"

typedef struct
{
  const HvStudy *study;
  HvStrategyTable *table;
  int side;
  guint own_count, other_count;
  gsize wins[HV_MAX_STRATEGIES][HV_MAX_STRATEGIES]; /* the side's own, by its strategy first */
} Viewpoint;

guint
hv_strategy_table_find_point (const HvStrategyTable *self, int side, guint own, guint other)
{
  return self->axes[side] == 0 ? own * self->counts[1 - side] + other
                               : other * self->counts[side] + own;
}

HvName
hv_strategy_table_name (const HvStrategyTable *self, const HvStudy *study, int side, guint strategy)
{
  const HvAxis *axis = &hv_sweep_get_design (study)->axes[self->axes[side]];

  return hv_key_info (axis->key).choices[hv_axis_get_value (axis, strategy)];
}

static void
count_wins (Viewpoint *self, gsize rounds)
{
  for (guint own = 0; own < self->own_count; own++)
    for (guint other = 0; other < self->other_count; other++)
      {
        const HvArm *arm = hv_study_get_arm (
            self->study, hv_strategy_table_find_point (self->table, self->side, own, other));

        for (gsize run = 0; run < rounds; run++)
          self->wins[own][other] +=
              !hv_run_attacker_won (hv_arm_get_run (arm, run)) == (self->side == HV_DEFENDER);
      }
}

/* The two were picked by their results, so it allows for every pair that might have been. */
static gboolean
surely_beats (const Viewpoint *self, guint better, guint worse, guint other)
{
  guint pairs = hv_count_pairs_among (self->own_count);

  return self->wins[better][other] > self->wins[worse][other]
         && hv_sweep_contrast (
                self->study, HV_METRIC_winner,
                hv_strategy_table_find_point (self->table, self->side, worse, other),
                hv_strategy_table_find_point (self->table, self->side, better, other), pairs, pairs)
                .is_different;
}

static HvBestReply
find_reply (const Viewpoint *self, guint other)
{
  HvBestReply reply = { .is_sure = self->own_count > 1 };
  guint best = 0;

  for (guint own = 1; own < self->own_count; own++)
    if (self->wins[own][other] > self->wins[best][other])
      best = own;
  for (guint own = 0; own < self->own_count; own++)
    {
      if (self->wins[own][other] == self->wins[best][other])
        reply.best |= 1U << own;
      if (own != best && reply.is_sure)
        reply.is_sure = surely_beats (self, best, own, other);
    }
  return reply;
}

/* By how many wins in all; 0 unless it dominates. */
static gsize
measure_lead (const Viewpoint *self, guint rival, guint own)
{
  gsize lead = 0;

  for (guint other = 0; other < self->other_count; other++)
    {
      if (self->wins[rival][other] < self->wins[own][other])
        return 0;
      lead += self->wins[rival][other] - self->wins[own][other];
    }
  return lead;
}

static HvDominance
find_dominance (const Viewpoint *self, guint own)
{
  HvDominance found = { HV_NONE, 0 };
  gsize widest = 0;

  for (guint rival = 0; rival < self->own_count; rival++)
    {
      gsize lead = measure_lead (self, rival, own);
      guint sure = 0;

      for (guint other = 0; lead > 0 && other < self->other_count; other++)
        sure += surely_beats (self, rival, own, other);
      if (sure > found.sure_count || (sure == found.sure_count && lead > widest))
        {
          found = (HvDominance){ (int) rival, sure };
          widest = lead;
        }
    }
  return found;
}

HvStrategyTable
hv_strategy_table_lay_out (const HvSweepDesign *design)
{
  HvStrategyTable table = { 0 };

  for (int side = 0; side < HV_SIDE_COUNT; side++)
    {
      table.axes[side] = hv_key_info (design->axes[0].key).side == side ? 0 : 1;
      table.counts[side] = hv_axis_count_values (&design->axes[table.axes[side]]);
    }
  return table;
}

HvStrategyTable
hv_strategy_table_read (const HvStudy *study)
{
  HvStrategyTable table = hv_strategy_table_lay_out (hv_sweep_get_design (study));
  gsize rounds = hv_sweep_count_rounds (study);

  for (int side = 0; side < HV_SIDE_COUNT; side++)
    {
      Viewpoint view = {
        study, &table, side, table.counts[side], table.counts[1 - side], { { 0 } }
      };

      count_wins (&view, rounds);
      for (guint other = 0; rounds > 0 && other < view.other_count; other++)
        table.replies[side][other] = find_reply (&view, other);
      for (guint own = 0; own < view.own_count; own++)
        table.dominance[side][own] = find_dominance (&view, own);
    }
  return table;
}
