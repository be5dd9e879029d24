/* Reads a ruleset, and refuses whatever the solver takes for granted. */
#include "config.h"

#include "formats/ruleset-file.h"

#include "formats/odds-keys.h"
#include "formats/odds-words.h"

#include <glib/gi18n-lib.h>
#include <string.h>

static gboolean
read_stat_key (HvJson *value, int32_t *stat)
{
  HvName names[HV_ODDS_STAT_COUNT];

  for (int each = 0; each < HV_ODDS_STAT_COUNT; each++)
    names[each] = (HvName){ hv_odds_stats[each].key, hv_odds_stats[each].key, NULL };
  return hv_json_choice (value, names, HV_ODDS_STAT_COUNT, stat);
}

/* A file says "none" by leaving a statistic out. */
static gboolean
read_stat (HvJson *value, HvOddsStat stat, int32_t *result)
{
  return hv_json_whole (value, MAX (hv_odds_stats[stat].min, 0), hv_odds_stats[stat].max, result);
}

/* `text` is all zeros, and takes `fallback` if the value is absent or empty. */
static void
read_text (HvJson *value, const char *fallback, char *text, gsize size)
{
  const char *given = hv_json_text (value, size - 1);

  g_strlcpy (text, given != NULL && *given != '\0' ? given : fallback, size);
}

static gboolean
is_key (const char *text)
{
  return g_ascii_isalnum (*text) && strlen (text) < HV_ODDS_NAME_SIZE
         && text[strspn (text, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "_-")] == '\0';
}

/* Keys become parts of columns' names. */
static void
read_key (HvJson *value, const char *text, char key[HV_ODDS_NAME_SIZE])
{
  g_autofree char *given = g_strstrip (g_strdup (text));
  g_autofree char *valid =
      g_utf8_make_valid (given, (gssize) strnlen (given, HV_ODDS_NAME_SIZE / 2));
  g_autofree char *problem = g_strdup_printf (
      _ ("a key must begin with a letter or digit, and have at most %d of A to Z, 0 to 9, _ and -"),
      HV_ODDS_NAME_SIZE - 1);

  if (!is_key (given))
    hv_json_complain (value, problem);
  g_strlcpy (key, is_key (given) ? given : valid, HV_ODDS_NAME_SIZE);
}

static void
read_traits (HvJson *list, HvOddsUnit *unit, gboolean has_domain)
{
  const uint32_t of_ships = HV_ODDS_SUBMARINE | HV_ODDS_DESTROYER | HV_ODDS_BOMBARDS;
  guint count = hv_json_list (list, 0, HV_ODDS_TRAIT_COUNT);

  for (guint i = 0; i < count; i++)
    {
      int32_t bit;

      if (!hv_json_choice (&list->items[i], hv_odds_trait_names, HV_ODDS_TRAIT_COUNT, &bit))
        continue;
      unit->traits |= 1U << bit;
      if (has_domain && hv_odds_has (of_ships, bit) && unit->domain != HV_ODDS_SEA_UNIT)
        hv_json_complain (&list->items[i], _ ("only a unit whose domain is sea has this trait"));
      if (has_domain && hv_odds_has (HV_ODDS_CARGO, bit) && unit->domain != HV_ODDS_LAND_UNIT)
        hv_json_complain (&list->items[i], _ ("only a unit whose domain is land has this trait"));
    }
}

static void
read_unit (HvJson *object, HvOddsUnit *unit)
{
  read_key (object, object->name, unit->key);
  read_text (hv_json_optional (object, "name"), unit->key, unit->name, sizeof unit->name);

  gboolean has_domain = hv_json_choice (hv_json_required (object, "domain"), hv_odds_domain_names,
                                        HV_ODDS_DOMAIN_COUNT, &unit->domain);

  read_traits (hv_json_optional (object, "traits"), unit, has_domain);
  for (int stat = 0; stat < HV_ODDS_STAT_COUNT; stat++)
    {
      const char *key = hv_odds_stats[stat].key;
      HvJson *value =
          stat <= HV_ODDS_DEFENCE ? hv_json_required (object, key) : hv_json_optional (object, key);

      unit->stats[stat] = hv_odds_stats[stat].fallback;
      read_stat (value, stat, &unit->stats[stat]);
      if (stat == HV_ODDS_HIT_POINTS && unit->stats[stat] > 1 && unit->traits & HV_ODDS_SUBMARINE)
        hv_json_refuse (value, _ ("1 for a submarine"));
    }

  HvJson *assumed = hv_json_optional (object, "assumed");
  guint count = hv_json_list (assumed, 0, HV_ODDS_STAT_COUNT);
  int32_t stat;

  for (guint i = 0; i < count; i++)
    if (read_stat_key (&assumed->items[i], &stat))
      unit->assumed |= 1U << stat;
}

static void
check_effect (HvJson *object, const HvOddsUnit *unit, const HvOddsEffect *effect)
{
  if (effect->stat == HV_ODDS_HIT_POINTS && unit->traits & HV_ODDS_SUBMARINE)
    hv_json_complain (object, _ ("a submarine always has one hit point; leave this effect out"));
  if (effect->is_added && unit->stats[effect->stat] == HV_ODDS_NONE)
    hv_json_complain (object, _ ("the unit has no such value to add to; use “set”"));
}

/* FALSE if it has no unit or no statistic. */
static gboolean
read_effect (HvJson *object, const HvOddsRuleset *rules, HvOddsEffect *effect)
{
  int type = hv_odds_read_unit (hv_json_required (object, "unit"), rules);
  gboolean has_stat = read_stat_key (hv_json_required (object, "stat"), &effect->stat);
  HvJson *set = hv_json_optional (object, "set"), *add = hv_json_optional (object, "add");

  hv_json_boolean (hv_json_optional (object, "assumed"), &effect->is_assumed);
  if ((set == NULL) == (add == NULL))
    hv_json_complain (object, _ ("give either “set” or “add”"));
  if (type == HV_ODDS_NONE || !has_stat)
    return FALSE;

  int32_t most = hv_odds_stats[effect->stat].max;

  effect->type = type;
  effect->is_added = add != NULL;
  read_stat (set, effect->stat, &effect->value);
  hv_json_whole (add, -most, most, &effect->value);
  check_effect (object, &rules->units[type], effect);
  return TRUE;
}

static void
read_technology (HvJson *object, const HvOddsRuleset *rules, HvOddsTechnology *technology)
{
  HvJson *effects = hv_json_optional (object, "effects");
  guint count = hv_json_list (effects, 0, HV_ODDS_MAX_EFFECTS);

  read_key (object, object->name, technology->key);
  read_text (hv_json_optional (object, "name"), technology->key, technology->name,
             sizeof technology->name);
  for (guint i = 0; i < count; i++)
    technology->effect_count +=
        read_effect (&effects->items[i], rules, &technology->effects[technology->effect_count]);
}

static void
read_pairing (HvJson *object, const HvOddsRuleset *rules, HvOddsPairing *pairing)
{
  HvJson *attack = hv_json_optional (object, "attack");
  HvJson *defence = hv_json_optional (object, "defence");

  pairing->supporter = hv_odds_read_unit (hv_json_required (object, "supporter"), rules);
  pairing->supported = hv_odds_read_unit (hv_json_required (object, "supported"), rules);
  pairing->technology = hv_odds_read_technology (hv_json_optional (object, "technology"), rules);
  hv_json_whole (attack, 0, HV_ODDS_DIE, &pairing->attack);
  hv_json_whole (defence, 0, HV_ODDS_DIE, &pairing->defence);
  if (attack == NULL && defence == NULL)
    hv_json_complain (object, _ ("give what it adds to “attack”, to “defence”, or to both"));
}

static gboolean
are_screened_alike (const HvOddsRuleset *rules, uint32_t technologies)
{
  uint32_t submarines = hv_odds_types_with (rules, HV_ODDS_SUBMARINE), ratios = 0;

  for (int type = 0; type < rules->type_count; type++)
    if (hv_odds_has (submarines, type))
      ratios |= 1U << hv_odds_stat (rules, technologies, type, HV_ODDS_SCREENED);
  return (ratios & (ratios - 1)) == 0;
}

/* The solver has one ratio for a side. */
static void
check_screening (HvJson *units, const HvOddsRuleset *rules)
{
  gboolean are_alike = are_screened_alike (rules, 0);

  for (int index = 0; index < rules->technology_count; index++)
    are_alike &= are_screened_alike (rules, 1U << index);
  if (!are_alike)
    hv_json_complain (units, _ ("types of submarine differ in “screened”; give them all the same "
                                "value, and the same effects on it"));
}

static void
read_parts (HvJson *object, HvOddsRuleset *rules)
{
  HvJson *units = hv_json_required (object, "units");
  HvJson *technologies = hv_json_optional (object, "technologies");
  HvJson *pairings = hv_json_optional (object, "pairings");
  HvJson *assumptions = hv_json_optional (object, "assumptions");

  rules->type_count = (int32_t) hv_json_dictionary (units, HV_ODDS_MAX_TYPES);
  for (int type = 0; type < rules->type_count; type++)
    read_unit (&units->items[type], &rules->units[type]);
  if (units != NULL && units->count == 0)
    hv_json_complain (units, _ ("a ruleset needs at least one unit"));

  rules->technology_count = (int32_t) hv_json_dictionary (technologies, HV_ODDS_MAX_TECHNOLOGIES);
  for (int i = 0; i < rules->technology_count; i++)
    read_technology (&technologies->items[i], rules, &rules->technologies[i]);

  rules->pairing_count = (int32_t) hv_json_list (pairings, 0, HV_ODDS_MAX_PAIRINGS);
  for (int i = 0; i < rules->pairing_count; i++)
    read_pairing (&pairings->items[i], rules, &rules->pairings[i]);

  rules->assumption_count = (int32_t) hv_json_list (assumptions, 0, HV_ODDS_MAX_ASSUMPTIONS);
  for (int i = 0; i < rules->assumption_count; i++)
    read_text (&assumptions->items[i], "…", rules->assumptions[i], HV_ODDS_NOTE_SIZE);
  check_screening (units, rules);
}

HvOddsRuleset *
hv_ruleset_read (HvJson *object)
{
  guint faults_before = object != NULL ? hv_faults_count (object->faults) : 0;

  if (object == NULL || !hv_json_check_format (object, HV_RULESET_FORMAT, HV_RULESET_VERSION))
    return NULL;

  g_autofree HvOddsRuleset *rules = g_new0 (HvOddsRuleset, 1);
  HvJson *id = hv_json_optional (object, "id");
  const char *given = hv_json_text (id, HV_ODDS_NAME_SIZE - 1);

  read_key (id, given != NULL ? given : "custom", rules->id);
  read_text (hv_json_optional (object, "name"), rules->id, rules->name, sizeof rules->name);
  hv_json_boolean (hv_json_optional (object, "assigns_strikes"), &rules->assigns_strikes);
  read_parts (object, rules);
  return hv_faults_count (object->faults) == faults_before ? g_steal_pointer (&rules) : NULL;
}
