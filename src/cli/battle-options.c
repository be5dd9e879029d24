#include "config.h"

#include "cli/battle-options.h"

#include "cli/map-option.h"
#include "formats/map-file.h"
#include "formats/scenario-file.h"
#include "formats/shipped.h"
#include "formats/study-file.h"
#include "formats/values.h"
#include "formats/words.h"

#include <glib/gi18n.h>

void
hv_battle_options_add_changes (HvBattleOptions *self, GOptionContext *context)
{
  const GOptionEntry entries[] = {
    HV_MAP_OPTION (&self->map),
    { "set", 0, 0, G_OPTION_ARG_STRING_ARRAY, &self->assignments,
      N_ ("Change a parameter or a unit statistic; may be repeated"), N_ ("KEY=VALUE") },
    { "seed", 0, 0, G_OPTION_ARG_STRING_ARRAY, &self->seeds, N_ ("Short for --set general.seed=N"),
      "N" },
    G_OPTION_ENTRY_NULL,
  };

  g_option_context_add_main_entries (context, entries, GETTEXT_PACKAGE);
}

void
hv_battle_options_add_csv (HvBattleOptions *self, GOptionContext *context)
{
  const GOptionEntry entries[] = {
    { "csv", 0, 0, G_OPTION_ARG_FILENAME, &self->csv,
      N_ ("Write a row for each run; - is standard output"), N_ ("FILE") },
    G_OPTION_ENTRY_NULL,
  };

  g_option_context_add_main_entries (context, entries, GETTEXT_PACKAGE);
}

void
hv_battle_options_add_manner (HvBattleOptions *self, GOptionContext *context)
{
  const GOptionEntry entries[] = {
    { "json", 0, 0, G_OPTION_ARG_NONE, &self->json, N_ ("Print the result as JSON"), NULL },
    { "check", 0, 0, G_OPTION_ARG_NONE, &self->check, N_ ("Check every invariant at every step"),
      NULL },
    { "reference", 0, 0, G_OPTION_ARG_NONE, &self->reference,
      N_ ("Take no shortcuts: slower, with the same results"), NULL },
    G_OPTION_ENTRY_NULL,
  };

  g_option_context_add_main_entries (context, entries, GETTEXT_PACKAGE);
}

gboolean
hv_battle_options_parse (HvBattleOptions *self, const HvCommand *command,
                         const GOptionEntry *entries, char **arguments, GError **error)
{
  g_autoptr (GOptionContext) context = hv_command_new_context (command, entries);

  hv_battle_options_add_changes (self, context);
  hv_battle_options_add_csv (self, context);
  hv_battle_options_add_manner (self, context);
  return hv_command_parse (command, context, arguments, &self->scenario, error);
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

/* Whatever stops a scenario from being read is bad input. */
static HvScenario *
load_file (const char *path, GError **error)
{
  g_autoptr (GFile) file = hv_file_for_operand (path);
  g_autoptr (GError) fault = NULL;
  HvScenario *scenario = hv_scenario_load (file, NULL, &fault);

  if (g_error_matches (fault, G_IO_ERROR, G_IO_ERROR_NOT_FOUND))
    {
      g_autofree char *shown = g_filename_display_name (path);
      g_autofree char *shipped = hv_words_join (hv_shipped_scenario_ids ());

      g_set_error (error, HV_FORMAT_ERROR, HV_FORMAT_ERROR_INVALID,
                   _ ("there is no scenario “%s”; give the path of a file, or else %s"), shown,
                   shipped);
    }
  else if (fault != NULL && hv_file_is_study (file, NULL))
    {
      g_autofree char *shown = g_filename_display_name (path);

      g_set_error (error, HV_FORMAT_ERROR, HV_FORMAT_ERROR_INVALID,
                   _ ("%s is a study, not a scenario; give it to report, resume or verify"), shown);
    }
  else if (fault != NULL && hv_file_is_of_kind (file, HV_MAP_SUFFIX, HV_MAP_FORMAT))
    {
      g_autofree char *shown = g_filename_display_name (path);

      g_set_error (error, HV_FORMAT_ERROR, HV_FORMAT_ERROR_INVALID,
                   _ ("%s is a map, not a scenario; give it with --map"), shown);
    }
  else if (fault != NULL)
    g_set_error_literal (error, HV_FORMAT_ERROR, HV_FORMAT_ERROR_INVALID, fault->message);
  return scenario;
}

/* A shipped name means the same in every folder; ./NAME reaches a file that has one. */
static HvScenario *
load_named (const char *name, GError **error)
{
  HvScenario *shipped = hv_shipped_scenario (name != NULL ? name : HV_DEFAULT_SCENARIO);

  return shipped != NULL || name == NULL ? hv_scenario_ref (shipped) : load_file (name, error);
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
  g_autoptr (HvScenario) named = load_named (self->scenario, &file_fault);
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

  if (file_fault != NULL && flag_fault != NULL)
    g_prefix_error (&flag_fault, "%s\n", file_fault->message);
  g_propagate_error (error, g_error_copy (flag_fault != NULL ? flag_fault : file_fault));
  return NULL;
}

HvBattleFlags
hv_battle_options_get_flags (const HvBattleOptions *self)
{
  return (self->check ? HV_BATTLE_CHECK : 0) | (self->reference ? HV_BATTLE_REFERENCE : 0);
}
