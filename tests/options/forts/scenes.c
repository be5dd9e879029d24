#include "scenes.h"

#include "engine/systems/orders.h"

void
plan_fort (Stage *stage, HvSide side, HvPoint at, int32_t facing, int32_t level)
{
  HvSideSpec *own = &stage->spec.sides[side];

  own->forts[own->fort_count++] = (HvFortSpec){ at, facing, level };
  stage->params.side[side].fortification = true;
}

HvUnit *
move_engineer (Stage *stage, HvSide side, int nth, HvPoint at)
{
  HvUnit *unit = stage_unit (stage, side, HV_ENGINEER, nth);

  stage_move (stage, unit, at);
  return unit;
}

HvUnit *
post_engineer (Stage *stage, HvSide side, int nth, HvPoint at)
{
  HvUnit *unit = move_engineer (stage, side, nth, at);

  hv_send_to_position (stage->battle, unit, at);
  return unit;
}

HvFortReport
fort_report (const Stage *stage, int32_t number)
{
  HvFortReport report;

  g_assert_true (hv_fort_report (stage->setup, stage->world, number, HV_NONE, &report));
  return report;
}

HvEngineerReport
engineer_report (const Stage *stage, const HvUnit *unit)
{
  HvEngineerReport report;

  g_assert_true (
      hv_engineer_report (stage->setup, stage->world, hv_slot (stage->battle, unit), &report));
  return report;
}

int64_t
sum_amounts (const Stage *stage, HvEventKind kind)
{
  int64_t sum = 0;

  for (guint index = 0; index < stage->events->len; index++)
    if (g_array_index (stage->events, HvEvent, index).kind == kind)
      sum += g_array_index (stage->events, HvEvent, index).amount;
  return sum;
}
