#include "config.h"

#include "cli/battle-options.h"

#include "cli/operands.h"
#include "formats/values.h"

#include <glib/gi18n.h>

void
hv_battle_options_add_changes (HvBattleOptions *self, HvParser *parser)
{
  const GOptionEntry entries[] = {
    HV_MAP_OPTION (&self->map),
    { "set", 0, 0, G_OPTION_ARG_STRING_ARRAY, &self->assignments,
      N_ ("Change a parameter or a unit statistic; may be repeated"), N_ ("KEY=VALUE") },
    { "seed", 0, 0, G_OPTION_ARG_STRING_ARRAY, &self->seeds, N_ ("Short for --set general.seed=N"),
      "N" },
    G_OPTION_ENTRY_NULL,
  };

  hv_parser_add (parser, entries);
}

void
hv_battle_options_add_csv (HvBattleOptions *self, HvParser *parser)
{
  const GOptionEntry entries[] = {
    { "csv", 0, 0, G_OPTION_ARG_FILENAME, &self->csv,
      N_ ("Write a row for each run; - is standard output"), N_ ("FILE") },
    G_OPTION_ENTRY_NULL,
  };

  hv_parser_add (parser, entries);
}

void
hv_battle_options_add_manner (HvBattleOptions *self, HvParser *parser)
{
  const GOptionEntry entries[] = {
    { "json", 0, 0, G_OPTION_ARG_NONE, &self->json, N_ ("Print the result as JSON"), NULL },
    { "check", 0, 0, G_OPTION_ARG_NONE, &self->check, N_ ("Check every invariant at every step"),
      NULL },
    { "reference", 0, 0, G_OPTION_ARG_NONE, &self->reference,
      N_ ("Take no shortcuts: slower, with the same results"), NULL },
    G_OPTION_ENTRY_NULL,
  };

  hv_parser_add (parser, entries);
}

gboolean
hv_battle_options_parse (HvBattleOptions *self, const HvCommand *command,
                         const GOptionEntry *entries, char **arguments, GError **error)
{
  g_autoptr (HvParser) parser = hv_parser_new (command, entries);

  hv_battle_options_add_changes (self, parser);
  hv_battle_options_add_csv (self, parser);
  hv_battle_options_add_manner (self, parser);
  return hv_parser_parse (parser, arguments, &self->scenario, error);
}

void
hv_battle_options_clear (HvBattleOptions *self)
{
  g_free (self->scenario);
  g_free (self->map);
  g_strfreev (self->assignments);
  g_strfreev (self->seeds);
  g_free (self->csv);
}

static GStrv
list_assignments (const HvBattleOptions *self)
{
  g_autoptr (GStrvBuilder) list = g_strv_builder_new ();

  if (self->assignments != NULL)
    g_strv_builder_addv (list, (const char **) self->assignments);
  for (char **seed = self->seeds; seed != NULL && *seed != NULL; seed++)
    {
      g_autofree char *assignment = g_strconcat ("general.seed=", *seed, NULL);

      g_strv_builder_add (list, assignment);
    }
  return g_strv_builder_end (list);
}

HvScenario *
hv_battle_options_load (const HvBattleOptions *self, GError **error)
{
  g_autoptr (GError) file_fault = NULL, flag_fault = NULL;
  g_autoptr (HvScenario) named = hv_load_scenario (self->scenario, &file_fault);
  g_autoptr (HvScenario) scenario =
      named != NULL ? hv_apply_map (named, self->map, &file_fault) : NULL;
  g_auto (GStrv) assignments = list_assignments (self);
  HvParams params;

  if (scenario != NULL)
    params = *hv_scenario_get_params (scenario);
  else
    hv_params_init (&params);
  if (hv_params_assign (&params, (const char *const *) assignments, &flag_fault)
      && scenario != NULL)
    return hv_scenario_with_params (scenario, &params);

  hv_error_gather (&file_fault, &flag_fault);
  hv_error_pass_on (&file_fault, error);
  return NULL;
}

HvBattleFlags
hv_battle_options_get_flags (const HvBattleOptions *self)
{
  return (self->check ? HV_BATTLE_CHECK : 0) | (self->reference ? HV_BATTLE_REFERENCE : 0);
}
