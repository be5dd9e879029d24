/* Editing and comparing production queues. Every edit leaves the unused entries zero. */
#pragma once

#include "study/scenario.h"

gboolean hv_queue_equal (const HvQueue *a, const HvQueue *b);

/* There must be room. */
void hv_queue_append (HvQueue *self, HvQueueEntry entry);
void hv_queue_remove (HvQueue *self, int32_t index);
void hv_queue_move (HvQueue *self, int32_t from, int32_t to);

const HvQueue *hv_scenario_get_queue (const HvScenario *scenario, HvSide side);
int32_t hv_scenario_count_entry_points (const HvScenario *scenario, HvSide side);
gboolean hv_scenarios_share_queue (HvScenario *const *scenarios, guint count, HvSide side);
