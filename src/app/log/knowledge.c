#include "app/log/knowledge.h"

#include "briefing/rule-events.h"
#include "chart/battle-chart.h"

static bool
is_identified (const HvEvent *event, int bit)
{
  return (uint32_t) event->identified >> bit & 1;
}

bool
hv_event_as_known_to (const HvEvent *event, int viewer, HvEvent *known)
{
  if (!hv_event_is_known_to (event, viewer) || hv_rule_event_is_secret (event, viewer))
    return false;
  *known = *event;
  if (viewer == HV_NONE)
    return true;

  /* These are about a contact, at the instant that it starts or stops being one. */
  bool is_about_contact = event->kind == HV_EVENT_SIGHTED || event->kind == HV_EVENT_CONTACT_LOST;

  if (event->unit != HV_NONE && !is_identified (event, viewer))
    known->unit = HV_UNSEEN;
  if (event->other != HV_NONE && !is_identified (event, HV_SIDE_COUNT + viewer)
      && !is_about_contact)
    known->other = HV_UNSEEN;
  if (event->kind == HV_EVENT_SHOT && !hv_shot_is_open_to (event, viewer))
    known->shot = (HvShotAudit){ .fired_at = event->shot.fired_at,
                                 .range = event->shot.range,
                                 .supporter = HV_NONE,
                                 .cover = event->shot.cover,
                                 .by_enemy_fort = event->shot.by_enemy_fort };
  hv_rule_event_conceal (known, viewer);
  return true;
}
