/* Why a battle ended as it did: what decided a win, or the first thing that the attack lacked. */
#include <glib/gi18n.h>

#include "briefing/briefing.h"

static char *
time_at (int32_t step)
{
  int seconds = step / HV_STEPS_PER_SECOND;

  return g_strdup_printf ("%d:%02d", seconds / 60, seconds % 60);
}

HvSide
hv_verdict_winner (const HvWorld *world)
{
  return world->objective.end_reason == HV_END_OBJECTIVE ? HV_ATTACKER : HV_DEFENDER;
}

static char *
explain_win (const HvWorld *world)
{
  g_autofree char *end = time_at (world->step);
  g_autofree char *captured = time_at (world->objective.captured_at);

  if (world->step - world->objective.captured_at < HV_STEPS_PER_SECOND)
    return g_strdup_printf (
        _ ("Ember took the village at %s, with its north-bank point standing and stocked."), end);
  return g_strdup_printf (
      _ ("Ember took the village at %s, and won at %s, once its north-bank point had stock."),
      captured, end);
}

static const char *
supply_shortfall (const HvOutlook *outlook)
{
  HvVictoryConditions met = hv_victory_conditions (outlook->world);

  if (!hv_outlook_knows (outlook, HV_ATTACKER))
    return _ ("Ember held the village, but had no stocked point on the north bank");
  if (outlook->world->objective.bridgehead_at == HV_NONE)
    return _ ("Ember held the village, but had never secured a bridgehead to supply it from");
  if (!met.point_stands)
    return _ ("Ember held the village, but had lost its north-bank point");
  if (!met.stock_delivered)
    return _ ("Ember held the village, but no truck had unloaded at its north-bank point");
  return _ ("Ember held the village, but its north-bank point was empty");
}

static char *
shortfall (const HvOutlook *outlook)
{
  const HvObjective *objective = &outlook->world->objective;
  int capture = hv_whole_percent (hv_capture_pct (outlook->world));

  if (hv_victory_conditions (outlook->world).village_captured)
    return g_strdup (supply_shortfall (outlook));
  if (capture > 0)
    return g_strdup_printf (_ ("Ember’s capture of the village had reached only %d%%"), capture);
  if (!hv_outlook_knows (outlook, HV_ATTACKER))
    return g_strdup (_ ("Ember had not taken the village"));
  if (objective->crossed_at == HV_NONE)
    return g_strdup (_ ("no attacker had crossed the river"));
  if (objective->bridgehead_at == HV_NONE)
    return g_strdup (
        _ ("Ember had crossed the river, but had neither secured a bridgehead nor taken the "
           "village"));
  if (outlook->viewer == HV_NONE && objective->village == HV_VILLAGE_CONTESTED)
    return g_strdup (_ ("Ember had fought into the village, but defenders still held out there"));
  if (outlook->viewer == HV_NONE && objective->village == HV_VILLAGE_ARMOUR_ONLY)
    return g_strdup (_ ("Ember had vehicles in the village, but no ready infantry to take it"));
  return g_strdup (_ ("Ember had gained a bridgehead, but had not taken the village"));
}

char *
hv_verdict_explain (const HvOutlook *outlook)
{
  if (hv_verdict_winner (outlook->world) == HV_ATTACKER)
    return explain_win (outlook->world);

  g_autofree char *end = time_at (outlook->world->step);
  g_autofree char *why = shortfall (outlook);

  if (outlook->world->objective.end_reason == HV_END_TIME_LIMIT)
    /* Translators: a time, then a clause such as "no attacker had crossed the river". */
    return g_strdup_printf (_ ("Time ran out at %s, when %s."), end, why);
  return g_strdup_printf (_ ("The attack ran out of squads, tanks and IFVs at %s, when %s."), end,
                          why);
}
