#include "config.h"

#include "cli/operands.h"
#include "cli/outputs.h"
#include "cli/parser.h"
#include "cli/text.h"
#include "formats/odds-words.h"
#include "formats/ruleset-file.h"
#include "formats/shipped.h"

#include <glib/gi18n.h>

static void
list_as_json (void)
{
  HvJsonWriter *writer = hv_json_writer_new ();

  hv_json_begin_list (writer, NULL, HV_JSON_TALL);
  for (const char *const *id = hv_shipped_ruleset_ids (); *id != NULL; id++)
    {
      hv_json_begin_object (writer, NULL, HV_JSON_FLAT);
      hv_json_put_string (writer, "id", *id);
      hv_json_put_string (writer, "name", hv_shipped_ruleset (*id)->name);
      hv_json_end (writer);
    }
  hv_json_end (writer);
  hv_print_json (writer);
}

static void
list_as_text (void)
{
  g_autoptr (HvTextTable) table = hv_text_table_new ("ll");
  g_autoptr (GString) text = g_string_new (NULL);

  for (const char *const *id = hv_shipped_ruleset_ids (); *id != NULL; id++)
    hv_text_table_add (table,
                       (const char *[]){ *id, hv_odds_ruleset_name (hv_shipped_ruleset (*id)) });
  hv_text_table_append_to (table, text);
  g_print ("%s", text->str);
}

static char *
word_stat (const HvOddsUnit *unit, HvOddsStat stat)
{
  return g_strdup_printf ("%d%s%s", unit->stats[stat], hv_odds_has (unit->assumed, stat) ? " " : "",
                          hv_odds_has (unit->assumed, stat) ? _ ("(assumed)") : "");
}

static void
add_unit (HvTextTable *table, const HvOddsUnit *unit)
{
  g_autofree char *cost = word_stat (unit, HV_ODDS_COST);
  g_autofree char *attack = word_stat (unit, HV_ODDS_ATTACK);
  g_autofree char *defence = word_stat (unit, HV_ODDS_DEFENCE);
  g_autoptr (GString) rest = g_string_new (NULL);

  for (int stat = HV_ODDS_HIT_POINTS; stat < HV_ODDS_STAT_COUNT; stat++)
    if (unit->stats[stat] != hv_odds_stats[stat].fallback)
      {
        g_autofree char *value = word_stat (unit, stat);

        hv_odds_list_append (rest, g_strjoin (" ", hv_odds_stat_name (stat), value, NULL));
      }
  hv_text_table_add (table, (const char *[]){ unit->key, cost, attack, defence, rest->str });
}

static void
describe (const HvOddsRuleset *rules)
{
  g_autoptr (HvTextTable) units = hv_text_table_new ("lllll");
  g_autoptr (HvTextTable) technologies = hv_text_table_new ("ll");
  g_autoptr (GString) text = g_string_new (NULL);

  hv_text_table_add (units, (const char *[]){ _ ("Unit"), hv_odds_stat_name (HV_ODDS_COST),
                                              hv_odds_stat_name (HV_ODDS_ATTACK),
                                              hv_odds_stat_name (HV_ODDS_DEFENCE), NULL });
  for (int type = 0; type < rules->type_count; type++)
    add_unit (units, &rules->units[type]);
  for (int index = 0; index < rules->technology_count; index++)
    {
      g_autofree char *effects = hv_odds_word_technology (rules, index);

      hv_text_table_add (technologies, (const char *[]){ rules->technologies[index].key, effects });
    }
  hv_text_append_line (text, hv_odds_ruleset_name (rules));
  hv_text_table_append_to (units, g_string_append_c (text, '\n'));
  if (rules->technology_count > 0)
    hv_text_table_append_to (technologies, g_string_append_c (text, '\n'));
  if (rules->assumption_count > 0)
    hv_text_append_line (g_string_append_c (text, '\n'), _ ("What the ruleset assumes"));
  for (int index = 0; index < rules->assumption_count; index++)
    hv_text_append_paragraph (text, hv_shipped_translate (rules->assumptions[index]));
  g_print ("%s", text->str);
}

static gboolean
save (const HvOddsRuleset *rules, const char *source, const char *path, GError **error)
{
  g_autoptr (HvOutputs) outputs = hv_outputs_new (&(HvBattleOptions){ 0 });
  g_autofree char *json = hv_ruleset_to_json (rules);
  HvOutput *output;

  hv_outputs_protect (outputs, source, _ ("the ruleset"));
  if (!hv_outputs_open (outputs, "-o", path, &output, error))
    return FALSE;
  hv_output_write (output, json);
  return hv_outputs_commit (outputs, error);
}

static gboolean
check_usage (const char *name, const char *path, gboolean json, GError **error)
{
  if (path != NULL && name == NULL)
    return hv_refuse_usage (error, "%s", _ ("name the ruleset that -o is to write"));
  if (path != NULL && json)
    return hv_refuse_usage (error, "%s", _ ("give -o or --json, but not both"));
  return TRUE;
}

static HvExit
run (const HvCommand *self, char **arguments)
{
  g_autofree char *name = NULL;
  g_autofree char *path = NULL;
  gboolean json = FALSE;
  const GOptionEntry entries[] = {
    { "output", 'o', 0, G_OPTION_ARG_FILENAME, &path,
      N_ ("Write the ruleset as a file, to start from; - is standard output"), N_ ("FILE") },
    { "json", 0, 0, G_OPTION_ARG_NONE, &json, N_ ("Print the result as JSON"), NULL },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (HvParser) parser = hv_parser_new (self, entries);
  g_autoptr (GError) error = NULL;

  if (!hv_parser_parse (parser, arguments, &name, &error)
      || !check_usage (name, path, json, &error))
    return hv_fail (error);
  if (name == NULL)
    {
      (json ? list_as_json : list_as_text) ();
      return HV_EXIT_DONE;
    }

  g_autofree HvOddsRuleset *rules = hv_load_ruleset (name, &error);

  if (rules == NULL)
    return hv_fail (error);
  if (path != NULL || json)
    return save (rules, name, json ? "-" : path, &error) ? HV_EXIT_DONE : hv_fail (error);
  describe (rules);
  return HV_EXIT_DONE;
}

const HvCommand hv_rulesets_command = {
  .name = "rulesets",
  .operands = N_ ("[RULESET]"),
  .summary = N_ ("List the rulesets of dice battles, or show, check or copy one"),
  .examples = "  halden-cli rulesets\n"
              "  halden-cli rulesets global-1940 -o house.ruleset.json\n"
              "  halden-cli rulesets house.ruleset.json\n",
  .run = run,
};
