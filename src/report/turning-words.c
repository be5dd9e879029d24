#include "config.h"

#include "report/turning-words.h"

#include "report/parts.h"

#include <glib/gi18n-lib.h>

char *
hv_word_step (int32_t step)
{
  return hv_format_seconds ((double) step / HV_STEPS_PER_SECOND);
}

char *
hv_word_stretch (int32_t from, int32_t to)
{
  g_autofree char *start = hv_word_step (from);
  g_autofree char *end = hv_word_step (to);

  return g_strdup_printf (C_ ("stretch of time", "%s to %s"), start, end);
}

char *
hv_word_milestone (const HvStudy *study, const HvIncident *milestone)
{
  const HvMapSpec *map =
      hv_shared_map_get_spec (hv_scenario_get_map (hv_study_get_scenario (study)));
  const char *what = milestone->kind == HV_EVENT_WORK_FINISHED
                         ? _ ("Crossing opened")
                         : _ (hv_event_names[milestone->kind].label);

  if (milestone->crossing != HV_NONE)
    return g_strdup_printf ("%s (%s)", what, map->crossings[milestone->crossing].name);
  if (milestone->kind == HV_EVENT_WAVE && milestone->side != HV_NONE)
    return g_strdup_printf ("%s (%s)", what, hv_word_side (milestone->side));
  return g_strdup (what);
}

static char *
count_units (HvUnitType type, guint count)
{
  switch (type)
    {
    case HV_INFANTRY:
      return g_strdup_printf (ngettext ("%u squad", "%u squads", count), count);
    case HV_ENGINEER:
      return g_strdup_printf (ngettext ("%u engineer squad", "%u engineer squads", count), count);
    case HV_TANK:
      return g_strdup_printf (ngettext ("%u tank", "%u tanks", count), count);
    case HV_IFV:
      return g_strdup_printf (ngettext ("%u IFV", "%u IFVs", count), count);
    case HV_ARTILLERY:
      return g_strdup_printf (ngettext ("%u gun", "%u guns", count), count);
    case HV_BUNKER:
      return g_strdup_printf (ngettext ("%u bunker", "%u bunkers", count), count);
    case HV_DRONE:
      return g_strdup_printf (ngettext ("%u drone", "%u drones", count), count);
    case HV_AIRCRAFT:
      return g_strdup_printf (ngettext ("%u aircraft", "%u aircraft", count), count);
    case HV_LAUNCHER:
      return g_strdup_printf (ngettext ("%u launcher", "%u launchers", count), count);
    case HV_ANTI_AIR:
      return g_strdup_printf (ngettext ("%u anti-air unit", "%u anti-air units", count), count);
    case HV_TRUCK:
      return g_strdup_printf (ngettext ("%u truck", "%u trucks", count), count);
    case HV_CONVOY_TRUCK:
      return g_strdup_printf (ngettext ("%u convoy truck", "%u convoy trucks", count), count);
    default:
      /* Translators: a number, and a kind of structure. */
      return g_strdup_printf (C_ ("losses", "%u × %s"), count, _ (hv_unit_types[type].name.label));
    }
}

static void
add_losses (GString *text, HvSide side, const guint lost[HV_UNIT_TYPE_COUNT])
{
  g_autoptr (GString) list = g_string_new (NULL);

  for (int type = 0; type < HV_UNIT_TYPE_COUNT; type++)
    {
      g_autofree char *units = lost[type] > 0 ? count_units (type, lost[type]) : NULL;

      if (units != NULL)
        g_string_append_printf (list, "%s%s", list->len > 0 ? C_ ("list", ", ") : "", units);
    }
  if (list->len > 0)
    hv_paragraph_add (
        text, side == HV_ATTACKER ? _ ("The attacker lost %s.") : _ ("The defender lost %s."),
        list->str);
}

char *
hv_word_incidents (const HvStudy *study, int32_t from, int32_t to)
{
  const HvStory *story = hv_turning_get_story (study);
  guint count, lost[HV_SIDE_COUNT][HV_UNIT_TYPE_COUNT] = { { 0 } };
  const HvIncident *incidents = hv_story_get_stretch (story, from, to, &count);
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < count; i++)
    if (incidents[i].kind == HV_EVENT_DESTROYED)
      lost[incidents[i].side][incidents[i].type]++;
    else
      {
        g_autofree char *milestone = hv_word_milestone (study, &incidents[i]);

        hv_paragraph_add (text, C_ ("sentence", "%s."), milestone);
      }
  add_losses (text, HV_ATTACKER, lost[HV_ATTACKER]);
  add_losses (text, HV_DEFENDER, lost[HV_DEFENDER]);
  if (to == story->end_step)
    hv_paragraph_add (text, "%s", _ ("The battle ended."));
  if (text->len == 0)
    hv_paragraph_add (text, "%s", _ ("No unit was lost, and no milestone passed."));
  return g_string_free (text, FALSE);
}

const char *
hv_word_swing_standing (const HvSwing *swing)
{
  if (swing->is_turn)
    return _ ("Turning point");
  return swing->interval.low > 0 || swing->interval.high < 0 ? _ ("Real, but small")
                                                             : _ ("May be noise");
}
