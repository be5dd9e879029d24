/* Differences between scenarios, in words. */
#include "config.h"

#include "report/changes.h"

#include "chart/scale.h"
#include "formats/decimal.h"
#include "formats/shipped.h"
#include "mapping/list-words.h"
#include "report/account-kind.h"
#include "report/parts.h"
#include "report/queue-words.h"

#include <glib/gi18n-lib.h>

/* A title has room for no more. */
#define MOST_CHANGES_NAMED 3

/* Whole units seldom spend a budget to the last point. */
#define SLIGHT_PERCENT 2

static char *
format_scaled (int64_t value, int decimals, const char *unit)
{
  if (!g_str_equal (unit, "×"))
    return hv_word_exactly (value, decimals, *unit != '\0' ? _ (unit) : NULL);

  g_autofree char *factor = hv_word_exactly (value, decimals, NULL);

  return g_strconcat (factor, unit, NULL);
}

gboolean
hv_key_is_count (HvKey key)
{
  static const char *const measures[] = { "s", "%", "SP", "u", "a minute", NULL };
  HvKeyInfo info = hv_key_info (key);

  return info.side != HV_NONE && info.stat == HV_NONE && !g_strv_contains (measures, info.unit);
}

char *
hv_key_describe_value (HvKey key, int32_t value)
{
  HvKeyInfo info = hv_key_info (key);

  if (info.choices != NULL)
    return g_strdup (_ (info.choices[value].label));
  if (key == HV_KEY (general.seed))
    return g_strdup_printf ("%d", (int) value);

  return format_scaled (value, info.decimals, hv_key_is_count (key) ? "" : info.unit);
}

char *
hv_map_describe (const HvSharedMap *map)
{
  const HvMapSpec *spec = hv_shared_map_get_spec (map);
  const HvSharedMap *shipped = hv_shipped_map (spec->id);

  if (shipped != NULL && !hv_shared_map_equal (map, shipped))
    return g_strdup_printf (_ ("%s (edited)"), spec->name);
  return g_strdup (spec->name);
}

/* Leaves an abbreviation such as "IFV" alone. */
static char *
lower_first (const char *text)
{
  const char *rest = g_utf8_next_char (text);
  /* Translators: "keep" if labels keep their capital within a sentence, as German nouns do. */
  gboolean keeps_capitals = g_str_equal (C_ ("lower or keep", "lower"), "keep");

  if (keeps_capitals || g_unichar_isupper (g_utf8_get_char (rest)))
    return g_strdup (text);

  g_autofree char *first = g_utf8_strdown (text, rest - text);

  return g_strconcat (first, rest, NULL);
}

/* The commonest changes read as a person would say them. NULL for the rest. */
static char *
phrase_force (HvKey key, int count)
{
  if (key == HV_KEY (side[HV_ATTACKER].infantry))
    return g_strdup_printf (ngettext ("%d attacking squad", "%d attacking squads", count), count);
  if (key == HV_KEY (side[HV_ATTACKER].tanks))
    return g_strdup_printf (ngettext ("%d attacking tank", "%d attacking tanks", count), count);
  if (key == HV_KEY (side[HV_ATTACKER].ifvs))
    return g_strdup_printf (ngettext ("%d attacking IFV", "%d attacking IFVs", count), count);
  if (key == HV_KEY (side[HV_ATTACKER].artillery))
    return g_strdup_printf (ngettext ("%d attacking gun", "%d attacking guns", count), count);
  if (key == HV_KEY (side[HV_DEFENDER].infantry))
    return g_strdup_printf (ngettext ("%d defending squad", "%d defending squads", count), count);
  if (key == HV_KEY (side[HV_DEFENDER].tanks))
    return g_strdup_printf (ngettext ("%d defending tank", "%d defending tanks", count), count);
  if (key == HV_KEY (side[HV_DEFENDER].ifvs))
    return g_strdup_printf (ngettext ("%d defending IFV", "%d defending IFVs", count), count);
  if (key == HV_KEY (side[HV_DEFENDER].artillery))
    return g_strdup_printf (ngettext ("%d defending gun", "%d defending guns", count), count);
  return NULL;
}

static const char *
phrase_commander (int side, gboolean is_adaptive)
{
  if (side == HV_ATTACKER)
    return is_adaptive ? _ ("an adaptive attacker") : _ ("a scripted attacker");
  return is_adaptive ? _ ("an adaptive defender") : _ ("a scripted defender");
}

static char *
phrase_value (HvKey key, int32_t value)
{
  if (hv_key_info (key).choices == hv_switch_names)
    return g_strdup (value ? _ ("switched on") : _ ("switched off"));
  return hv_key_describe_value (key, value);
}

static char *
phrase_change (HvKey key, int32_t value)
{
  HvKeyInfo info = hv_key_info (key);
  char *force = phrase_force (key, value);

  if (force != NULL)
    return force;
  /* The other weathers are nouns. */
  if (key == HV_KEY (general.weather) && value == HV_DRY)
    return g_strdup (_ ("dry weather"));
  if (info.choices == hv_commander_names)
    return g_strdup (phrase_commander (info.side, value == HV_ADAPTIVE));
  /* "On" would not say what is. */
  if (info.choices != NULL && info.choices != hv_switch_names)
    return lower_first (_ (info.choices[value].label));

  g_autofree char *shown = phrase_value (key, value);
  g_autofree char *label = lower_first (_ (info.label));

  if (info.stat != HV_NONE)
    {
      g_autofree char *type = lower_first (_ (hv_unit_types[info.unit_type].name.label));
      g_autofree char *stat = g_steal_pointer (&label);

      label = g_strdup_printf (C_ ("unit type, statistic", "%s %s"), type, stat);
    }
  if (info.side == HV_NONE)
    return g_strdup_printf (C_ ("parameter, value", "%s %s"), label, shown);
  /* Translators: a parameter and its value, as in "attacker’s rail reserve 2,000 SP". */
  return g_strdup_printf (
      info.side == HV_ATTACKER ? _ ("attacker’s %s %s") : _ ("defender’s %s %s"), label, shown);
}

char *
hv_changes_phrase (HvScenario *from, HvScenario *to)
{
  HvScenario *pair[] = { from != NULL ? from : hv_shipped_scenario (HV_DEFAULT_SCENARIO), to };
  g_autoptr (GArray) keys = hv_scenarios_list_changes (pair, 2);
  g_autoptr (GPtrArray) parts = g_ptr_array_new_null_terminated (1, g_free, TRUE);
  g_autoptr (GArray) of_map = hv_scenario_list_map_changes (pair[0], to);

  if (of_map->len > 0)
    g_ptr_array_add (parts, hv_map_differences_phrase (
                                of_map, hv_shared_map_get_spec (hv_scenario_get_map (pair[0])),
                                hv_shared_map_get_spec (hv_scenario_get_map (to))));

  for (guint i = 0; i < keys->len; i++)
    {
      HvKey key = g_array_index (keys, HvKey, i);

      g_ptr_array_add (parts, phrase_change (key, hv_scenario_get_value (to, key)));
    }
  for (int side = 0; side < HV_SIDE_COUNT; side++)
    if (!hv_scenarios_share_queue (pair, 2, side))
      g_ptr_array_add (parts, hv_queue_phrase (hv_scenario_get_queue (to, side), side));
  if (parts->len > MOST_CHANGES_NAMED)
    {
      guint rest = parts->len - (MOST_CHANGES_NAMED - 1);

      g_ptr_array_remove_range (parts, MOST_CHANGES_NAMED - 1, rest);
      g_ptr_array_add (
          parts, g_strdup_printf (ngettext ("%u more change", "%u more changes", rest), rest));
    }
  return g_strjoinv (C_ ("list", ", "), (char **) parts->pdata);
}

gboolean
hv_changes_is_namesake (const HvScenario *original, const HvScenario *scenario)
{
  g_autofree char *copy = hv_changes_name_copy (original);

  return g_str_equal (hv_scenario_get_name (scenario), hv_scenario_get_name (original))
         || g_str_equal (hv_scenario_get_name (scenario), copy);
}

HvScenario *
hv_changes_find_origin (const HvScenario *scenario)
{
  for (const char *const *id = hv_shipped_scenario_ids (); *id != NULL; id++)
    if (hv_changes_is_namesake (hv_shipped_scenario (*id), scenario))
      return hv_shipped_scenario (*id);
  return NULL;
}

char *
hv_changes_title (HvScenario *scenario)
{
  const char *name = hv_account_name_scenario (scenario);
  HvScenario *shipped = hv_changes_find_origin (scenario);
  g_autofree char *changes = shipped != NULL ? hv_changes_phrase (shipped, scenario) : NULL;

  if (changes == NULL || *changes == '\0')
    return g_strdup (name);
  /* Translators: a scenario, and then changes such as "rain, 8 defending tanks". */
  return g_strdup_printf (C_ ("edited scenario", "%s with %s"), hv_account_name_scenario (shipped),
                          changes);
}

char *
hv_changes_name_copy (const HvScenario *scenario)
{
  /* Translators: the name that a copy of a scenario starts with. */
  return g_strdup_printf (_ ("%s (variant)"),
                          hv_shipped_translate (hv_scenario_get_name (scenario)));
}

char *
hv_values_phrase (const HvScenario *from, const HvScenario *to, const HvKey *keys, guint count)
{
  g_autoptr (GPtrArray) parts = g_ptr_array_new_null_terminated (1, g_free, TRUE);

  for (guint i = 0; i < count && parts->len <= MOST_CHANGES_NAMED; i++)
    {
      int32_t value = hv_scenario_get_value (to, keys[i]);

      if (count <= MOST_CHANGES_NAMED || value != hv_scenario_get_value (from, keys[i]))
        g_ptr_array_add (parts, phrase_change (keys[i], value));
    }
  if (parts->len == 0 || parts->len > MOST_CHANGES_NAMED)
    return NULL;
  return g_strjoinv (C_ ("list", ", "), (char **) parts->pdata);
}

static char *
describe_term (const HvScenario *scenario, HvTerm term)
{
  int64_t value = hv_scenario_get_term (scenario, term);

  if (term == HV_TERM_WEATHER)
    return lower_first (_ (hv_weather_names[value].label));
  if (term == HV_TERM_TIME_LIMIT)
    return hv_key_describe_value (HV_KEY (general.duration), (int32_t) value);
  if (term < HV_TERM_ATTACKER_STOCK)
    return format_scaled (value, HV_MILLI_DECIMALS, N_ ("points"));
  return format_scaled (value, 0, N_ ("SP"));
}

static char *
name_unequal_term (HvScenario *const *scenarios, guint count, HvTerm term)
{
  static const char *const labels[HV_TERM_COUNT] = {
    N_ ("the weather"),
    N_ ("the time limit"),
    N_ ("the value of the attacker’s force"),
    N_ ("the value of the defender’s force"),
    N_ ("the attacker’s stock"),
    N_ ("the defender’s stock"),
  };

  if (count > 2)
    return g_strdup (_ (labels[term]));

  g_autofree char *first = describe_term (scenarios[0], term);
  g_autofree char *second = describe_term (scenarios[1], term);

  /* Translators: as in "the weather (dry against rain)". */
  return g_strdup_printf (_ ("%s (%s against %s)"), _ (labels[term]), first, second);
}

static gboolean
are_nearly_equal (HvScenario *const *scenarios, guint count)
{
  for (int term = 0; term < HV_TERM_COUNT; term++)
    for (guint i = 1; i < count; i++)
      {
        int64_t first = hv_scenario_get_term (scenarios[0], term);
        int64_t gap = ABS (hv_scenario_get_term (scenarios[i], term) - first);

        if (100 * gap > (term == HV_TERM_WEATHER ? 0 : SLIGHT_PERCENT * first))
          return FALSE;
      }
  return TRUE;
}

char *
hv_changes_warn (HvScenario *const *scenarios, guint count)
{
  g_autoptr (GPtrArray) parts = g_ptr_array_new_null_terminated (1, g_free, TRUE);

  for (int term = 0; term < HV_TERM_COUNT; term++)
    if (!hv_scenarios_share_term (scenarios, count, term))
      g_ptr_array_add (parts, name_unequal_term (scenarios, count, term));
  if (parts->len == 0)
    return NULL;

  g_autofree char *list = hv_list_with_and (parts);

  if (count == 2 && hv_scenario_count_changes (scenarios[0], scenarios[1]) == 1)
    return g_strdup_printf (
        _ ("The scenarios differ in %s. There is no other change, so that is what is measured."),
        list);
  if (are_nearly_equal (scenarios, count))
    return g_strdup_printf (_ ("The scenarios are on nearly equal terms: they differ in %s."),
                            list);
  return g_strdup_printf (_ ("The scenarios are not on equal terms: they differ in %s. That alone "
                             "may explain the result."),
                          list);
}
