#include "app/log/sentence.h"

#include <glib/gi18n.h>

#include "app/log/knowledge.h"
#include "briefing/rule-events.h"
#include "briefing/unit-title.h"
#include "engine/inspect.h"
#include "engine/metrics.h"

typedef struct
{
  const HvEvent *event;
  int viewer;
  const char *side, *unit, *other, *crossing;
  double stock, points; /* the event's amount, read as either */
} Words;

/* Each returns NULL for an event of another topic. */
typedef char *(*Teller) (const Words *words);

static char *
tell_of_command (const Words *w)
{
  int detail = w->event->detail;

  switch (w->event->kind)
    {
    case HV_EVENT_SIGHTED:
      return g_strdup_printf (_ ("%s sighted %s."), w->unit, w->other);
    case HV_EVENT_CONTACT_LOST:
      return g_strdup_printf (_ ("%s lost sight of %s."), w->side, w->other);
    case HV_EVENT_ENTERED:
      return g_strdup_printf (_ ("%s entered the battle."), w->unit);
    case HV_EVENT_WAVE:
      return g_strdup_printf (_ ("Wave %d of %s’s reinforcements arrived."), detail, w->side);
    case HV_EVENT_WAVES_CANCELLED:
      return g_strdup_printf (ngettext ("%d wave of %s’s reinforcements will not come.",
                                        "%d waves of %s’s reinforcements will not come.", detail),
                              detail, w->side);
    case HV_EVENT_ORDER:
      if (w->crossing != NULL)
        return g_strdup_printf (_ ("%s has a new order: %s (%s)."), w->unit,
                                _ (hv_task_names[detail].label), w->crossing);
      return g_strdup_printf (_ ("%s has a new order: %s."), w->unit,
                              _ (hv_task_names[detail].label));
    case HV_EVENT_RESERVE_ALERTED:
      return g_strdup_printf (_ ("%s’s reserve was alerted by %s."), w->side, w->other);
    case HV_EVENT_RESERVE_COMMITTED:
      return g_strdup_printf (_ ("%s committed its reserve."), w->side);
    default:
      return NULL;
    }
}

static char *
tell_of_shot (const Words *w)
{
  if (!hv_shot_is_open_to (w->event, w->viewer))
    return g_strdup_printf (_ ("%s fired at %s."), w->unit, w->other);
  return g_strdup_printf (w->event->shot.is_hit ? _ ("%s fired at %s, on target.")
                                                : _ ("%s fired at %s and missed."),
                          w->unit, w->other);
}

static char *
tell_of_fire (const Words *w)
{
  switch (w->event->kind)
    {
    case HV_EVENT_SHOT:
      return tell_of_shot (w);
    case HV_EVENT_IMPACT:
      return g_strdup_printf (w->event->detail == HV_WEAPON_SHELL ? _ ("A shell from %s landed.")
                              : w->event->detail == HV_WEAPON_MISSILE
                                  ? _ ("A missile from %s landed.")
                                  : _ ("A shot from %s landed."),
                              w->unit);
    case HV_EVENT_DAMAGE:
      if (w->event->subject != HV_NONE)
        return g_strdup_printf (_ ("%s took %.1f damage from a fort."), w->unit, w->points);
      return g_strdup_printf (_ ("%s took %.1f damage from %s."), w->unit, w->points, w->other);
    case HV_EVENT_GUIDANCE_LOST:
      return g_strdup_printf (_ ("A missile from %s lost track of its target."), w->unit);
    case HV_EVENT_SUPPRESSED:
      return g_strdup_printf (_ ("%s was suppressed."), w->unit);
    case HV_EVENT_REORGANIZING:
      return g_strdup_printf (_ ("%s lost its cohesion and began to reorganize."), w->unit);
    case HV_EVENT_DESTROYED:
      if (w->crossing != NULL)
        return g_strdup_printf (_ ("%s went down with %s."), w->unit, w->crossing);
      if (w->other != NULL)
        return g_strdup_printf (_ ("%s was destroyed by %s."), w->unit, w->other);
      return g_strdup_printf (_ ("%s was lost."), w->unit);
    default:
      return NULL;
    }
}

static char *
tell_of_crossings (const Words *w)
{
  bool is_temporary = w->event->detail == HV_WORK_TEMPORARY;

  switch (w->event->kind)
    {
    case HV_EVENT_CROSSED:
      return g_strdup_printf (_ ("%s crossed at %s."), w->unit, w->crossing);
    case HV_EVENT_BRIDGE_DAMAGED:
      return g_strdup_printf (_ ("%s took %.1f damage from %s."), w->crossing, w->points, w->unit);
    case HV_EVENT_BRIDGE_DEMOLISHED:
      return g_strdup_printf (_ ("%s demolished %s."), w->side, w->crossing);
    case HV_EVENT_BRIDGE_DESTROYED:
      return g_strdup_printf (_ ("%s fell under fire from %s."), w->crossing, w->unit);
    case HV_EVENT_WORK_STARTED:
      return g_strdup_printf (is_temporary ? _ ("%s began a temporary deck at %s, for %.0f SP.")
                                           : _ ("%s began to restore %s, for %.0f SP."),
                              w->side, w->crossing, w->stock);
    case HV_EVENT_WORK_FINISHED:
      return g_strdup_printf (is_temporary ? _ ("%s opened a temporary deck at %s.")
                                           : _ ("%s restored %s."),
                              w->side, w->crossing);
    default:
      return NULL;
    }
}

static char *
tell_of_supply (const Words *w)
{
  const char *source = w->other;

  if (source == NULL
      && (w->event->kind == HV_EVENT_LOADED || w->event->kind == HV_EVENT_RESUPPLIED))
    source = _ (hv_store_names[w->event->detail].label);

  switch (w->event->kind)
    {
    case HV_EVENT_LOADED:
      return g_strdup_printf (_ ("%s loaded %.1f SP at %s."), w->unit, w->stock, source);
    case HV_EVENT_UNLOADED:
      return g_strdup_printf (_ ("%s delivered %.1f SP to %s."), w->unit, w->stock, w->other);
    case HV_EVENT_RESUPPLIED:
      return g_strdup_printf (_ ("%s drew %.1f SP from %s."), w->unit, w->stock, source);
    case HV_EVENT_REARMED:
      return g_strdup_printf (_ ("%s rearmed, for %.0f SP."), w->unit, w->stock);
    case HV_EVENT_TRUCK_REPLACED:
      return g_strdup_printf (_ ("%s replaced a lost truck, for %.0f SP."), w->unit, w->stock);
    default:
      return NULL;
    }
}

static char *
tell_of_objective (const Words *w)
{
  switch (w->event->kind)
    {
    case HV_EVENT_BRIDGEHEAD:
      return g_strdup_printf (_ ("%s secured the bridgehead and set up a north-bank point."),
                              w->side);
    case HV_EVENT_CAPTURED:
      return g_strdup_printf (_ ("%s captured the village."), w->side);
    case HV_EVENT_ENDED:
      return g_strdup_printf (_ ("%s won: %s."), w->side,
                              _ (hv_end_reason_names[w->event->detail].label));
    default:
      return NULL;
    }
}

static char *
title_of (const HvMoment *moment, int32_t slot, int viewer)
{
  if (slot == HV_UNSEEN)
    return g_strdup (_ ("an unseen enemy"));
  return slot != HV_NONE ? hv_unit_title_for (&moment->world->units[slot], viewer) : NULL;
}

char *
hv_event_sentence (const HvEvent *event, const HvMoment *moment, int viewer)
{
  static const Teller tellers[] = { tell_of_command, tell_of_fire, tell_of_crossings,
                                    tell_of_supply, tell_of_objective };
  const HvCrossingSpec *crossings = hv_setup_map (moment->setup)->spec.crossings;
  g_autofree char *unit = title_of (moment, event->unit, viewer);
  g_autofree char *other = title_of (moment, event->other, viewer);
  Words words = {
    .event = event,
    .viewer = viewer,
    .side = _ (hv_side_names[event->side].label),
    .unit = unit,
    .other = other,
    .crossing = event->crossing != HV_NONE ? crossings[event->crossing].name : NULL,
    .stock = (double) event->amount / HV_STOCK_PER_SP,
    .points = (double) event->amount / HV_MILLI,
  };
  const HvOutlook outlook = { .setup = moment->setup, .world = moment->world, .viewer = viewer };
  char *sentence = hv_rule_event_sentence (event, &outlook, unit, other);

  for (gsize i = 0; i < G_N_ELEMENTS (tellers) && sentence == NULL; i++)
    sentence = tellers[i](&words);
  return sentence;
}
