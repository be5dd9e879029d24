#include "app/log/outcome.h"

#include "app/log/knowledge.h"

static const HvEvent *
event_at (const HvHistory *history, guint index)
{
  return &g_array_index (history->events, HvEvent, index);
}

/* The index of the shot's impact, or the count of events. */
static guint
find_impact (const HvHistory *history, guint index)
{
  const HvEvent *shot = event_at (history, index);

  for (; index < history->events->len; index++)
    {
      const HvEvent *event = event_at (history, index);

      if (event->kind == HV_EVENT_IMPACT && event->unit == shot->unit
          && event->shot.fired_at == shot->shot.fired_at)
        break;
    }
  return index;
}

gboolean
hv_audit_is_complete (const HvHistory *history, guint index)
{
  return history->has_ended || event_at (history, index)->kind != HV_EVENT_SHOT
         || find_impact (history, index) < history->events->len;
}

HvShotOutcome
hv_shot_find_outcome (const HvHistory *history, guint index, int viewer)
{
  const HvEvent *shot = event_at (history, index);
  guint impact = find_impact (history, index);
  HvShotOutcome outcome = { .has_landed = impact < history->events->len };
  HvEvent known;

  if (!outcome.has_landed)
    return outcome;

  const HvEvent *landing = event_at (history, impact);

  for (guint i = impact; i < history->events->len && event_at (history, i)->step == landing->step;
       i++)
    if (hv_event_as_known_to (event_at (history, i), viewer, &known)
        && known.kind == HV_EVENT_DAMAGE && event_at (history, i)->other == shot->unit
        && known.shot.fired_at == shot->shot.fired_at)
      *(known.unit == shot->other ? &outcome.to_target : &outcome.to_others) += known.amount;

  outcome.is_target_unseen =
      hv_event_as_known_to (landing, viewer, &known) && known.other == HV_UNSEEN;
  return outcome;
}
