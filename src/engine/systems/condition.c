#include "engine/systems/condition.h"

#include "engine/emit.h"
#include "engine/systems/steering.h"

#define RECOVERY_DELAY HV_SECONDS (3)

static int32_t
as_felt (const HvBattle *battle, const HvUnit *unit, int32_t amount)
{
  return hv_scale (amount, hv_kind (battle, unit)->sensitivity, HV_MILLI);
}

void
hv_settle_condition (const HvBattle *battle, HvUnit *unit)
{
  unit->suppression =
      (HvDrift){ hv_suppression (battle, unit), hv_max (hv_now (battle), unit->suppression.since) };
  unit->cohesion =
      (HvDrift){ hv_cohesion (battle, unit), hv_max (hv_now (battle), unit->cohesion.since) };
}

void
hv_suppress (HvBattle *battle, HvUnit *unit, int32_t pressure)
{
  int32_t before = hv_suppression (battle, unit);

  unit->shelled_at = hv_now (battle);
  unit->suppression =
      (HvDrift){ hv_min (HV_POINTS (100), before + as_felt (battle, unit, pressure)),
                 hv_now (battle) };
  if (before >= HV_SUPPRESSED_FROM || !hv_is_suppressed (battle, unit))
    return;

  battle->world->tally.suppression_events++;
  hv_emit_unit (battle, HV_EVENT_SUPPRESSED, unit, NULL, 0, 0);
  if (hv_is_pinned (battle, unit))
    hv_interrupt (battle, unit);
}

void
hv_shake (HvBattle *battle, HvUnit *unit, int32_t cohesion)
{
  int32_t before = hv_cohesion (battle, unit), loss = as_felt (battle, unit, cohesion);

  if (loss == 0)
    return;
  unit->cohesion = (HvDrift){ hv_max (0, before - loss), hv_now (battle) + RECOVERY_DELAY };
  if (before <= HV_REORGANIZING_UP_TO || !hv_is_reorganizing (battle, unit))
    return;

  unit->target = HV_NONE;
  hv_emit_unit (battle, HV_EVENT_REORGANIZING, unit, NULL, 0, 0);
  hv_interrupt (battle, unit);
}
