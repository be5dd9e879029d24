/* The events of the optional rules, in words. */
#include <glib/gi18n.h>

#include "briefing/place-title.h"
#include "briefing/rule-events.h"
#include "briefing/rules.h"
#include "engine/options/commander/inspect.h"
#include "engine/options/lines/inspect.h"
#include "engine/options/troops/inspect.h"

typedef struct
{
  const HvEvent *event;
  const HvOutlook *outlook;
  const char *side, *unit, *other;
} Words;

static double
whole (int64_t thousandths)
{
  return (double) thousandths / HV_MILLI;
}

static double
percent (int32_t thousandths)
{
  return thousandths / 10.0;
}

/* Each takes a side, a region, and odds. */
static const char *
format_of_plan (HvPlanKind plan)
{
  switch (plan)
    {
    case HV_PLAN_CROSS:
      /* Translators: in each of these, a side, a region, and odds such as “310 against 140” */
      return _ ("%s will cross to %s: %s.");
    case HV_PLAN_CONSOLIDATE:
      return _ ("%s will gather short of %s: %s.");
    case HV_PLAN_FIX:
      return _ ("%s will fix the enemy at %s: %s.");
    case HV_PLAN_ASSAULT:
      return _ ("%s will assault %s: %s.");
    case HV_PLAN_COUNTER_ATTACK:
      return _ ("%s will counter-attack at %s: %s.");
    case HV_PLAN_HOLD:
      return _ ("%s will hold %s: %s.");
    case HV_PLAN_DELAY:
      return _ ("%s will delay the enemy at %s: %s.");
    case HV_PLAN_WITHDRAW:
      return _ ("%s will withdraw from %s: %s.");
    case HV_PLAN_SECURE_SUPPLY:
      return _ ("%s will secure its supply line at %s: %s.");
    default:
      return NULL;
    }
}

static char *
tell_of_plan (const Words *w, const char *region)
{
  const char *format = format_of_plan (w->event->detail);
  g_autofree char *odds = hv_strengths_describe (w->event->before, w->event->after);
  g_autofree char *intent =
      format != NULL ? g_strdup_printf (format, w->side, region, odds)
                     : g_strdup_printf (_ ("%s dropped its plan for %s."), w->side, region);

  return g_strjoin (" ", intent, _ (hv_plan_reason_names[w->event->amount].label), NULL);
}

static char *
tell_of_commander (const Words *w)
{
  g_autofree char *region = hv_region_title_of (w->outlook->setup, w->event->subject);

  if (w->event->kind == HV_EVENT_PLAN)
    return tell_of_plan (w, region);
  switch (w->event->detail)
    {
    case HV_DUTY_FIGHT:
      return g_strdup_printf (_ ("%s was assigned to %s."), w->unit, region);
    case HV_DUTY_REFIT:
      return g_strdup_printf (_ ("%s is unfit to fight, and was sent to refit at %s."), w->unit,
                              region);
    case HV_DUTY_REST:
      return g_strdup_printf (_ ("%s is tired, and was stood down to rest at %s."), w->unit,
                              region);
    default:
      return g_strdup_printf (_ ("%s was released for other work."), w->unit);
    }
}

static char *
tell_of_command (const Words *w)
{
  if (w->event->kind == HV_EVENT_ORDER_DELAYED)
    return g_strdup_printf (_ ("%s is out of command, and waits %.0f s for its order: %s."),
                            w->unit, (double) w->event->amount / HV_STEPS_PER_SECOND,
                            _ (hv_task_names[w->event->detail].label));
  if (w->event->kind == HV_EVENT_COMMAND_REGAINED)
    return g_strdup_printf (_ ("%s is back in command."), w->unit);
  return g_strdup_printf (w->other != NULL
                              ? _ ("%s is out of command, beyond its headquarters’ reach.")
                              : _ ("%s is out of command, as its headquarters has fallen."),
                          w->unit);
}

static char *
tell_of_fatigue (const Words *w)
{
  return g_strdup_printf (w->event->kind == HV_EVENT_TIRED ? _ ("%s is tired, at %d%% fatigue.")
                                                           : _ ("%s is rested, at %d%% fatigue."),
                          w->unit, hv_whole_percent (w->event->after));
}

static char *
tell_of_support (const Words *w)
{
  const char *format =
      w->event->kind == HV_EVENT_PAIRED
          ? _ ("%s is supported by %s: its hit chance rises from %.1f%% to %.1f%%.")
      : w->event->detail == HV_PARTED_BY_LOSS
          ? _ ("%s lost its supporter, %s: its hit chance falls from %.1f%% to %.1f%%.")
          : _ ("%s is now too far from %s: its hit chance falls from %.1f%% to %.1f%%.");

  return g_strdup_printf (format, w->unit, w->other, percent (w->event->before),
                          percent (w->event->after));
}

static char *
tell_of_roads (const Words *w)
{
  g_autofree char *region = hv_region_title_at (w->outlook->setup, w->event->at);
  int vehicles = (int) w->event->amount;

  if (w->event->kind == HV_EVENT_ROAD_SEVERED)
    return g_strdup_printf (_ ("Fire from %s severed a road near %s."), w->unit, region);
  if (w->event->kind == HV_EVENT_ROAD_REOPENED)
    return g_strdup_printf (_ ("A road near %s was mended, and is open again."), region);
  return g_strdup_printf (ngettext ("A road near %s is congested: %d vehicle, with room for %d.",
                                    "A road near %s is congested: %d vehicles, with room for %d.",
                                    vehicles),
                          region, vehicles, w->event->after);
}

static char *
tell_of_building (const Words *w, const char *fort)
{
  int stock = hv_whole_stock (w->event->amount);

  if (w->event->shot.is_hit)
    return g_strdup_printf (_ ("%s built %s up to level %d, for %d SP."), w->unit, fort,
                            w->event->after, stock);
  if (fort != NULL)
    return g_strdup_printf (_ ("%s failed to strengthen %s, and spent %d SP."), w->unit, fort,
                            stock);

  g_autofree char *region = hv_region_title_at (w->outlook->setup, w->event->at);

  return g_strdup_printf (_ ("%s failed to start a fort at %s, and spent %d SP."), w->unit, region,
                          stock);
}

/* The fort comes first, as the engineer may be "an unseen enemy". */
static char *
tell_of_reducing (const Words *w, const char *fort)
{
  if (!w->event->shot.is_hit)
    return g_strdup_printf (_ ("%s withstood %s, and stays at level %d."), fort, w->unit,
                            w->event->after);
  if (w->event->after == 0)
    return g_strdup_printf (_ ("%s was razed by %s."), fort, w->unit);
  return g_strdup_printf (_ ("%s was reduced by %s, to level %d."), fort, w->unit, w->event->after);
}

static char *
tell_of_forts (const Words *w)
{
  const HvEvent *event = w->event;
  g_autofree char *fort =
      event->subject != HV_NONE
          ? hv_fort_title (w->outlook->setup, event->subject,
                           event->kind == HV_EVENT_FORT_FIRED ? event->at : event->to,
                           w->outlook->viewer)
          : NULL;

  if (event->kind == HV_EVENT_FORT_WORK)
    return tell_of_building (w, fort);
  if (event->kind == HV_EVENT_FORT_ASSAULT)
    return tell_of_reducing (w, fort);
  return g_strdup_printf (event->shot.is_hit ? _ ("%s fired at %s, on target.")
                                             : _ ("%s fired at %s and missed."),
                          fort, w->other);
}

static char *
title_of_position (const Words *w, int32_t position)
{
  return position != HV_NONE ? hv_position_title (w->outlook->setup, w->outlook->world, position)
                             : NULL;
}

static char *
tell_of_break (const Words *w, const char *position)
{
  g_autofree char *fallback = title_of_position (w, w->event->after);
  GString *text = g_string_new (NULL);

  g_string_printf (text,
                   w->event->detail == HV_BREAK_OVERRUN
                       ? _ ("%s’s position at %s was overrun.")
                       : _ ("%s’s position at %s broke, with its garrison lost."),
                   w->side, position);
  if (w->event->amount > 0)
    {
      g_string_append_c (text, ' ');
      g_string_append_printf (text, _ ("That severed %d u of supply road."),
                              (int) w->event->amount);
    }
  g_string_append_c (text, ' ');
  if (fallback != NULL)
    g_string_append_printf (text, _ ("The front falls back to %s."), fallback);
  else
    g_string_append (text, _ ("No held position lies behind it."));
  return g_string_free (text, FALSE);
}

static char *
tell_of_promotion (const Words *w, const char *position, const char *broken)
{
  int sent = (int) w->event->amount;
  g_autofree char *news = g_strdup_printf (
      _ ("%s’s position at %s is now the front in place of %s, and wants a garrison of %d."),
      w->side, position, broken, w->event->after);
  g_autofree char *help =
      sent > 0 ? g_strdup_printf (ngettext ("%d unit was sent.", "%d units were sent.", sent), sent)
               : NULL;

  return g_strjoin (" ", news, help, NULL);
}

static char *
tell_of_front (const Words *w)
{
  const HvEvent *event = w->event;
  g_autofree char *position = title_of_position (w, event->subject);

  if (event->kind == HV_EVENT_POSITION_BROKEN)
    return tell_of_break (w, position);

  g_autofree char *former = title_of_position (w, event->before);
  int amount = (int) event->amount;

  if (event->kind == HV_EVENT_POSITION_PROMOTED)
    return tell_of_promotion (w, position, former);
  if (former == NULL)
    return g_strdup_printf (
        _ ("%s laid %d u of supply road from the rear to %s, and has %d u left in its budget."),
        w->side, amount, position, event->after);
  return g_strdup_printf (
      _ ("%s laid %d u of supply road from %s to %s, and has %d u left in its budget."), w->side,
      amount, former, position, event->after);
}

static char *
tell_of_cancellation (const Words *w)
{
  const HvEvent *event = w->event;
  const char *type = _ (hv_unit_types[event->detail].name.label);

  if (event->amount != 0)
    return g_strdup_printf (_ ("%s gave up queue entry %d (%s), as its depot is lost."), w->side,
                            event->subject + 1, type);
  return g_strdup_printf (
      _ ("%s cancelled queue entry %d (%s), which held %.1f men and %.1f sets of equipment."),
      w->side, event->subject + 1, type, whole (event->before), whole (event->after));
}

static char *
tell_of_production (const Words *w)
{
  const HvEvent *event = w->event;

  switch (event->kind)
    {
    case HV_EVENT_PRODUCED:
      return g_strdup_printf (_ ("%s was built for queue entry %d, and arrived at entry point %d."),
                              w->unit, event->subject + 1, event->detail + 1);
    case HV_EVENT_PRODUCTION_CANCELLED:
      return tell_of_cancellation (w);
    case HV_EVENT_RETURNED:
      if (event->after == 0)
        return g_strdup_printf (_ ("%.1f men came back to %s’s depot."), whole (event->before),
                                w->side);
      return g_strdup_printf (_ ("%.1f men and %.1f sets of equipment came back to %s’s depot."),
                              whole (event->before), whole (event->after), w->side);
    default:
      return g_strdup_printf (_ ("%s took replacements: its health rose from %.1f to %.1f."),
                              w->unit, whole (event->before), whole (event->after));
    }
}

char *
hv_rule_event_sentence (const HvEvent *event, const HvOutlook *outlook, const char *unit,
                        const char *other)
{
  static char *(*const tellers[HV_OPTION_COUNT]) (const Words *words) = {
    [HV_OPTION_COMMANDER] = tell_of_commander, [HV_OPTION_COMMAND_RANGE] = tell_of_command,
    [HV_OPTION_FATIGUE] = tell_of_fatigue,     [HV_OPTION_COMBINED_ARMS] = tell_of_support,
    [HV_OPTION_ROAD_DAMAGE] = tell_of_roads,   [HV_OPTION_FORTS] = tell_of_forts,
    [HV_OPTION_FALLBACK] = tell_of_front,      [HV_OPTION_PRODUCTION] = tell_of_production,
  };
  const Words words = { event, outlook, _ (hv_side_names[event->side].label), unit, other };
  int rule = hv_event_rule (event->kind);

  return rule != HV_NONE ? tellers[rule](&words) : NULL;
}
