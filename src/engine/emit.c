#include "engine/emit.h"

HvEvent
hv_event_at (const HvBattle *battle, HvEventKind kind, int side, HvPoint at)
{
  return (HvEvent){ .step = hv_now (battle),
                    .kind = kind,
                    .side = side,
                    .unit = HV_NONE,
                    .other = HV_NONE,
                    .crossing = HV_NONE,
                    .subject = HV_NONE,
                    .at = at,
                    .to = at };
}

HvEvent
hv_event_of (const HvBattle *battle, HvEventKind kind, const HvUnit *unit, const HvUnit *other)
{
  HvEvent event = hv_event_at (battle, kind, unit->side, unit->at);

  event.unit = hv_slot (battle, unit);
  event.other = hv_slot (battle, other);
  return event;
}

static bool
can_identify (const HvBattle *battle, int side, int32_t slot)
{
  return slot != HV_NONE
         && (battle->world->units[slot].side == side
             || hv_unit_is_seen (&battle->world->units[slot]));
}

/* Whether the side whose deed or loss it is not could know of it. */
static bool
reaches_the_enemy (const HvBattle *battle, const HvEvent *event)
{
  switch (event->kind)
    {
    case HV_EVENT_BRIDGE_DAMAGED:
    case HV_EVENT_BRIDGE_DEMOLISHED:
    case HV_EVENT_BRIDGE_DESTROYED:
    case HV_EVENT_WORK_FINISHED:
    case HV_EVENT_ROAD_SEVERED:
    case HV_EVENT_ROAD_REOPENED:
    case HV_EVENT_FORT_ASSAULT:
    case HV_EVENT_FORT_FIRED:
    case HV_EVENT_CAPTURED:
    case HV_EVENT_ENDED:
    case HV_EVENT_IMPACT: /* it falls among them */
      return true;
    case HV_EVENT_SHOT:
    case HV_EVENT_DAMAGE:
    case HV_EVENT_DESTROYED:
    case HV_EVENT_CROSSED:
      return can_identify (battle, hv_enemy_of (event->side), event->unit);
    default:
      return false;
    }
}

void
hv_event_send (const HvBattle *battle, HvEvent event)
{
  event.known_to = 1 << event.side | reaches_the_enemy (battle, &event) << hv_enemy_of (event.side);
  for (int side = 0; side < HV_SIDE_COUNT; side++)
    event.identified |= can_identify (battle, side, event.unit) << side
                        | can_identify (battle, side, event.other) << (HV_SIDE_COUNT + side);
  battle->sink (&event, battle->sink_data);
}
