#include "briefing/outlook.h"

#include "briefing/unit-title.h"

bool
hv_outlook_sees (const HvOutlook *outlook, int32_t slot)
{
  return slot >= 0 && slot < outlook->world->unit_count
         && hv_unit_is_visible_to (outlook->setup, outlook->world, slot, outlook->viewer);
}

HvAnswer
hv_outlook_condition (const HvOutlook *outlook, HvVictoryCondition condition)
{
  const HvWorld *world = outlook->world;
  HvVictoryConditions met = hv_victory_conditions (world);
  const bool truths[HV_CONDITION_COUNT] = { met.village_captured, met.point_stands,
                                            met.stock_delivered, met.point_stocked };
  bool is_known =
      hv_outlook_knows (outlook, HV_ATTACKER) || condition == HV_CONDITION_VILLAGE
      || (condition == HV_CONDITION_POINT && met.point_stands
          && hv_outlook_sees (outlook, world->forces[HV_ATTACKER].sites[HV_STORE_NORTH]));

  if (world->objective.end_reason == HV_END_OBJECTIVE)
    return HV_ANSWER_YES;
  if (!is_known)
    return HV_ANSWER_UNKNOWN;
  return truths[condition] ? HV_ANSWER_YES : HV_ANSWER_NO;
}

int32_t
hv_outlook_count_seen (const HvOutlook *outlook, int side, HvUnitType type)
{
  int32_t count = 0;

  for (int32_t slot = 0; slot < outlook->world->unit_count; slot++)
    {
      const HvUnit *unit = &outlook->world->units[slot];

      count += unit->life == HV_ALIVE && unit->side == side && unit->type == (int32_t) type
               && hv_outlook_sees (outlook, slot);
    }
  return count;
}

bool
hv_outlook_sees_enemy_in_village (const HvOutlook *outlook)
{
  HvCircle village = hv_setup_map (outlook->setup)->spec.objective;

  for (int32_t slot = 0; slot < outlook->world->unit_count; slot++)
    {
      const HvUnit *unit = &outlook->world->units[slot];

      if (hv_unit_is_in (unit, HV_SET_FIGHTERS + (int) hv_enemy_of (outlook->viewer))
          && hv_within (unit->at, village.centre, village.radius)
          && hv_outlook_sees (outlook, slot))
        return true;
    }
  return false;
}

int32_t
hv_outlook_kills (const HvOutlook *outlook, int32_t slot)
{
  int32_t kills = outlook->world->units[slot].kills;

  for (guint i = 0; outlook->viewer != HV_NONE && i < outlook->event_count; i++)
    {
      const HvEvent *event = &outlook->events[i];

      kills -= event->kind == HV_EVENT_DESTROYED && event->other == slot
               && !hv_event_is_known_to (event, outlook->viewer);
    }
  return MAX (kills, 0);
}

int32_t
hv_outlook_count_own (const HvOutlook *outlook, HvEventKind kind, int32_t detail)
{
  int32_t count = 0;

  for (guint i = 0; i < outlook->event_count; i++)
    {
      const HvEvent *event = &outlook->events[i];

      count += event->kind == kind && event->side == outlook->viewer
               && (detail == HV_NONE || event->detail == detail);
    }
  return count;
}

char *
hv_outlook_name_unit (const HvOutlook *outlook, int32_t slot)
{
  return hv_unit_title_for (&outlook->world->units[slot], outlook->viewer);
}
