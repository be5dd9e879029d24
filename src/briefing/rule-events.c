#include "briefing/rule-events.h"

int
hv_event_rule (HvEventKind kind)
{
  switch (kind)
    {
    case HV_EVENT_PLAN:
    case HV_EVENT_ASSIGNED:
      return HV_OPTION_COMMANDER;
    case HV_EVENT_COMMAND_LOST:
    case HV_EVENT_COMMAND_REGAINED:
    case HV_EVENT_ORDER_DELAYED:
      return HV_OPTION_COMMAND_RANGE;
    case HV_EVENT_TIRED:
    case HV_EVENT_RESTED:
      return HV_OPTION_FATIGUE;
    case HV_EVENT_PAIRED:
    case HV_EVENT_UNPAIRED:
      return HV_OPTION_COMBINED_ARMS;
    case HV_EVENT_ROAD_SEVERED:
    case HV_EVENT_ROAD_REOPENED:
    case HV_EVENT_ROAD_CONGESTED:
      return HV_OPTION_ROAD_DAMAGE;
    case HV_EVENT_FORT_WORK:
    case HV_EVENT_FORT_ASSAULT:
    case HV_EVENT_FORT_FIRED:
      return HV_OPTION_FORTS;
    case HV_EVENT_POSITION_BROKEN:
    case HV_EVENT_POSITION_PROMOTED:
    case HV_EVENT_LINE_LAID:
      return HV_OPTION_FALLBACK;
    case HV_EVENT_PRODUCED:
    case HV_EVENT_PRODUCTION_CANCELLED:
    case HV_EVENT_RETURNED:
    case HV_EVENT_REPLENISHED:
      return HV_OPTION_PRODUCTION;
    default:
      return HV_NONE;
    }
}

bool
hv_rule_event_is_decisive (const HvEvent *event)
{
  switch (event->kind)
    {
    case HV_EVENT_PLAN:
      return event->detail == HV_PLAN_ASSAULT || event->detail == HV_PLAN_COUNTER_ATTACK
             || event->detail == HV_PLAN_WITHDRAW;
    case HV_EVENT_FORT_ASSAULT:
      return event->after == 0;
    case HV_EVENT_POSITION_BROKEN:
      return true;
    default:
      return false;
    }
}

bool
hv_rule_event_is_secret (const HvEvent *event, int viewer)
{
  /* A road's traffic counts the enemy's vehicles too. */
  return viewer != HV_NONE && event->kind == HV_EVENT_ROAD_CONGESTED;
}

void
hv_rule_event_conceal (HvEvent *event, int viewer)
{
  if (viewer == HV_NONE)
    return;

  bool sees_unit = (uint32_t) event->identified >> viewer & 1;
  bool sees_other = (uint32_t) event->identified >> (HV_SIDE_COUNT + viewer) & 1;

  if ((event->kind == HV_EVENT_FORT_ASSAULT && !sees_unit)
      || (event->kind == HV_EVENT_FORT_FIRED && !sees_other))
    event->amount = HV_UNTOLD;
  if (hv_event_rule (event->kind) == HV_OPTION_FORTS && event->side != viewer)
    event->shot.chance = event->shot.roll = 0;
}
