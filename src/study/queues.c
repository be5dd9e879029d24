#include "study/queues.h"

#include <string.h>

gboolean
hv_queue_equal (const HvQueue *a, const HvQueue *b)
{
  return memcmp (a, b, sizeof *a) == 0;
}

void
hv_queue_append (HvQueue *self, HvQueueEntry entry)
{
  g_return_if_fail (self->count < HV_MAX_QUEUE);

  self->entries[self->count++] = entry;
}

void
hv_queue_move (HvQueue *self, int32_t from, int32_t to)
{
  g_return_if_fail (MIN (from, to) >= 0 && MAX (from, to) < self->count);

  HvQueueEntry moved = self->entries[from];

  for (int32_t at = from, way = to > from ? 1 : -1; at != to; at += way)
    self->entries[at] = self->entries[at + way];
  self->entries[to] = moved;
}

void
hv_queue_remove (HvQueue *self, int32_t index)
{
  g_return_if_fail (index >= 0 && index < self->count);

  hv_queue_move (self, index, self->count - 1);
  self->entries[--self->count] = (HvQueueEntry){ 0 };
}

const HvQueue *
hv_scenario_get_queue (const HvScenario *scenario, HvSide side)
{
  return &hv_scenario_get_params (scenario)->queues[side];
}

int32_t
hv_scenario_count_entry_points (const HvScenario *scenario, HvSide side)
{
  const HvMapSpec *spec = hv_shared_map_get_spec (hv_scenario_get_map (scenario));

  return spec->sides[side].posts[HV_POSTS_ENTRY].count;
}

gboolean
hv_scenarios_share_queue (HvScenario *const *scenarios, guint count, HvSide side)
{
  for (guint i = 1; i < count; i++)
    if (!hv_queue_equal (hv_scenario_get_queue (scenarios[0], side),
                         hv_scenario_get_queue (scenarios[i], side)))
      return FALSE;
  return TRUE;
}
