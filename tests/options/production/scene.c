#include "scene.h"

void
produce (Stage *stage, HvSide side, int share)
{
  HvSideParams *own = &stage->params.side[side];

  own->production = true;
  own->men_rate = own->equipment_rate = 60;
  own->production_share = share;
}

HvQueueEntry *
enqueue (Stage *stage, HvSide side, HvUnitType type)
{
  HvQueue *queue = &stage->params.queues[side];

  queue->entries[queue->count].type = type;
  return &queue->entries[queue->count++];
}

HvProductionReport
books (const Stage *stage, HvSide side)
{
  return hv_production_report (stage->setup, stage->world, side);
}
