#include "config.h"

#include "formats/ruleset-file.h"

#include "formats/input.h"
#include "formats/json-read.h"
#include "formats/odds-words.h"

static void
put_unit (HvJsonWriter *writer, const HvOddsUnit *unit)
{
  hv_json_begin_object (writer, unit->key, HV_JSON_FLAT);
  hv_json_put_string (writer, "name", unit->name);
  hv_json_put_string (writer, "domain", hv_odds_domain_names[unit->domain].key);
  for (int stat = 0; stat < HV_ODDS_STAT_COUNT; stat++)
    if (stat <= HV_ODDS_DEFENCE || unit->stats[stat] != hv_odds_stats[stat].fallback)
      hv_json_put_integer (writer, hv_odds_stats[stat].key, unit->stats[stat]);
  if (unit->traits != 0)
    {
      hv_json_begin_list (writer, "traits", HV_JSON_FLAT);
      for (int bit = 0; bit < HV_ODDS_TRAIT_COUNT; bit++)
        if (hv_odds_has (unit->traits, bit))
          hv_json_put_string (writer, NULL, hv_odds_trait_names[bit].key);
      hv_json_end (writer);
    }
  if (unit->assumed != 0)
    {
      hv_json_begin_list (writer, "assumed", HV_JSON_FLAT);
      for (int stat = 0; stat < HV_ODDS_STAT_COUNT; stat++)
        if (hv_odds_has (unit->assumed, stat))
          hv_json_put_string (writer, NULL, hv_odds_stats[stat].key);
      hv_json_end (writer);
    }
  hv_json_end (writer);
}

static void
put_technology (HvJsonWriter *writer, const HvOddsRuleset *rules,
                const HvOddsTechnology *technology)
{
  hv_json_begin_object (writer, technology->key, HV_JSON_TALL);
  hv_json_put_string (writer, "name", technology->name);
  hv_json_begin_list (writer, "effects", HV_JSON_TALL);
  for (const HvOddsEffect *effect = technology->effects;
       effect < technology->effects + technology->effect_count; effect++)
    {
      hv_json_begin_object (writer, NULL, HV_JSON_FLAT);
      hv_json_put_string (writer, "unit", rules->units[effect->type].key);
      hv_json_put_string (writer, "stat", hv_odds_stats[effect->stat].key);
      hv_json_put_integer (writer, effect->is_added ? "add" : "set", effect->value);
      if (effect->is_assumed)
        hv_json_put_boolean (writer, "assumed", TRUE);
      hv_json_end (writer);
    }
  hv_json_end (writer);
  hv_json_end (writer);
}

static void
put_pairing (HvJsonWriter *writer, const HvOddsRuleset *rules, const HvOddsPairing *pairing)
{
  hv_json_begin_object (writer, NULL, HV_JSON_FLAT);
  hv_json_put_string (writer, "supporter", rules->units[pairing->supporter].key);
  hv_json_put_string (writer, "supported", rules->units[pairing->supported].key);
  hv_json_put_integer (writer, "attack", pairing->attack);
  hv_json_put_integer (writer, "defence", pairing->defence);
  if (pairing->technology != HV_ODDS_NONE)
    hv_json_put_string (writer, "technology", rules->technologies[pairing->technology].key);
  hv_json_end (writer);
}

void
hv_ruleset_write (HvJsonWriter *writer, const char *name, const HvOddsRuleset *rules)
{
  hv_json_begin_object (writer, name, HV_JSON_TALL);
  hv_json_put_string (writer, "format", HV_RULESET_FORMAT);
  hv_json_put_integer (writer, "version", HV_RULESET_VERSION);
  hv_json_put_string (writer, "id", rules->id);
  hv_json_put_string (writer, "name", rules->name);
  hv_json_put_boolean (writer, "assigns_strikes", rules->assigns_strikes);

  hv_json_begin_object (writer, "units", HV_JSON_TALL);
  for (int type = 0; type < rules->type_count; type++)
    put_unit (writer, &rules->units[type]);
  hv_json_end (writer);

  hv_json_begin_object (writer, "technologies", HV_JSON_TALL);
  for (int index = 0; index < rules->technology_count; index++)
    put_technology (writer, rules, &rules->technologies[index]);
  hv_json_end (writer);

  hv_json_begin_list (writer, "pairings", HV_JSON_TALL);
  for (int index = 0; index < rules->pairing_count; index++)
    put_pairing (writer, rules, &rules->pairings[index]);
  hv_json_end (writer);

  hv_json_begin_list (writer, "assumptions", HV_JSON_TALL);
  for (int index = 0; index < rules->assumption_count; index++)
    hv_json_put_string (writer, NULL, rules->assumptions[index]);
  hv_json_end (writer);
  hv_json_end (writer);
}

char *
hv_ruleset_to_json (const HvOddsRuleset *rules)
{
  HvJsonWriter *writer = hv_json_writer_new ();

  hv_ruleset_write (writer, NULL, rules);
  return hv_json_writer_finish (writer);
}

HvOddsRuleset *
hv_ruleset_parse (GBytes *bytes, const char *source, GError **error)
{
  g_autoptr (HvFaults) faults = hv_faults_new (source);
  g_autoptr (HvJson) root = hv_json_parse (bytes, faults);
  g_autofree HvOddsRuleset *rules = hv_ruleset_read (root);

  hv_json_refuse_unknown (root);
  return hv_faults_check (faults, error) ? g_steal_pointer (&rules) : NULL;
}

HvOddsRuleset *
hv_ruleset_load (GFile *file, GCancellable *cancellable, GError **error)
{
  g_autofree char *source = hv_file_display_name (file);
  g_autoptr (GBytes) bytes = hv_input_read (file, cancellable, error);

  return bytes != NULL ? hv_ruleset_parse (bytes, source, error) : NULL;
}

void
hv_ruleset_load_async (GFile *file, GCancellable *cancellable, GAsyncReadyCallback callback,
                       gpointer user_data)
{
  hv_input_load_async (file, (HvLoadFunc) hv_ruleset_load, g_free, cancellable, callback,
                       user_data);
}

HvOddsRuleset *
hv_ruleset_load_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}
