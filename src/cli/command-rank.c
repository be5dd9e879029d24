#include "config.h"

#include "cli/study-command.h"
#include "formats/error.h"
#include "formats/variant-text.h"
#include "study/ranking.h"

#include <glib/gi18n.h>

static GPtrArray *
gather_variants (const char *path, char **typed, const HvScenario *baseline, GError **error)
{
  if (path == NULL && typed == NULL)
    {
      hv_refuse_usage (error, "%s",
                       _ ("say what to rank with --variants FILE.csv or --variant; see halden-cli "
                          "rank --help"));
      return NULL;
    }

  g_autoptr (GError) faults = NULL;
  g_autoptr (GPtrArray) variants = path != NULL ? hv_load_variants (path, baseline, &faults) : NULL;

  if (variants == NULL)
    variants = hv_variants_new ();
  for (; typed != NULL && *typed != NULL; typed++)
    {
      g_autoptr (GError) fault = NULL;
      HvVariant *variant = hv_variant_parse (*typed, baseline, &fault);

      if (variant != NULL)
        g_ptr_array_add (variants, variant);
      hv_error_gather (&faults, &fault);
    }
  return hv_error_pass_on (&faults, error) ? g_steal_pointer (&variants) : NULL;
}

static HvStudy *
make_ranking (HvScenario *baseline, const GPtrArray *variants, const char *side_name,
              const HvStudySettings *settings, GError **error)
{
  g_autofree char *fault = hv_ranking_find_fault (variants, settings->runs);
  int32_t side = HV_ATTACKER;

  if (!hv_parse_choice ("--side", side_name, hv_side_names, HV_SIDE_COUNT, &side, error))
    return NULL;
  if (fault == NULL)
    return hv_ranking_new (baseline, variants, side, settings);
  hv_refuse_usage (error, "%s", fault);
  return NULL;
}

static HvStudy *
plan (const HvCommand *self, char **arguments, HvStudyOptions *options, GError **error)
{
  g_auto (HvSettingsFlags) flags = { NULL };
  g_auto (GStrv) paths = NULL;
  g_auto (GStrv) typed = NULL;
  g_autofree char *side = NULL;
  HvStudySettings settings;
  const GOptionEntry entries[] = {
    { "variants", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &paths,
      N_ ("A table with a name column, then a column for each key"), N_ ("FILE.csv") },
    { "variant", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &typed,
      N_ ("One variant, typed; may be repeated"), N_ ("'NAME: KEY=VALUE, …'") },
    { "runs", 0, 0, G_OPTION_ARG_STRING, &flags.runs,
      N_ ("Battles for the baseline and for each variant (200)"), "N" },
    { "metric", 0, 0, G_OPTION_ARG_STRING, &flags.metric,
      N_ ("Rank by this in place of the win rate"), N_ ("COLUMN") },
    { "side", 0, 0, G_OPTION_ARG_STRING, &side,
      N_ ("Put first what is best for this side (attacker)"), "attacker|defender" },
    { "anytime", 0, 0, G_OPTION_ARG_NONE, &flags.anytime,
      N_ ("With --runs, give the intervals of a stopped or extended ranking"), NULL },
    G_OPTION_ENTRY_NULL,
  };

  if (!hv_study_options_parse (options, self, HV_TAKES_SCENARIO, entries, arguments, error)
      || !hv_settings_flags_read (&flags, FALSE, &settings, error))
    return NULL;
  if (paths != NULL && paths[1] != NULL)
    {
      hv_refuse_usage (error, "%s", _ ("--variants takes one file; join the tables into one"));
      return NULL;
    }

  g_autoptr (HvScenario) baseline = hv_battle_options_load (&options->battle, error);
  g_autoptr (GPtrArray) variants =
      baseline != NULL ? gather_variants (paths != NULL ? *paths : NULL, typed, baseline, error)
                       : NULL;

  if (paths != NULL)
    options->variants = g_strdup (*paths);
  return variants != NULL ? make_ranking (baseline, variants, side, &settings, error) : NULL;
}

static HvExit
run (const HvCommand *self, char **arguments)
{
  return hv_conduct_study (self, arguments, plan);
}

const HvCommand hv_rank_command = {
  .name = "rank",
  .operands = N_ ("[SCENARIO]"),
  .summary = N_ ("Fight named variants on the same seeds, and rank them against the scenario"),
  .examples = "  halden-cli rank --variants options.csv --runs 500 --report options.pdf\n"
              "  halden-cli rank wet-crossing --variants options.csv --side defender --json\n"
              "  halden-cli rank --variant 'Armour: attacker.tanks=2 more' --variant 'Fog: "
              "general.weather=fog'\n",
  .run = run,
};
