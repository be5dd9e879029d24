#include "config.h"

#include "cli/opposition-options.h"
#include "cli/study-command.h"
#include "formats/decimal.h"
#include "formats/keys.h"
#include "formats/values.h"
#include "formats/words.h"
#include "study/optimiser.h"

#include <glib/gi18n.h>
#include <string.h>

typedef struct
{
  char *side, *population, *generations, *training_seeds, *validation_seeds, *budget;
  char **locks, **weights;
  gboolean reinforcements;
  HvOppositionFlags opposition;
} Flags;

static void
flags_clear (Flags *self)
{
  g_free (self->side);
  g_free (self->population);
  g_free (self->generations);
  g_free (self->training_seeds);
  g_free (self->validation_seeds);
  g_free (self->budget);
  g_strfreev (self->locks);
  g_strfreev (self->weights);
  hv_opposition_flags_clear (&self->opposition);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Flags, flags_clear)

/* A gene from `first` on, by its whole key or the last part, or by the type of unit it counts. */
static gboolean
parse_gene (const char *flag, const char *text, const HvOptimiserDesign *design, HvGene first,
            guint *gene, GError **error)
{
  const char *names[HV_GENE_COUNT + 1] = { NULL };

  for (*gene = first; *gene < HV_GENE_COUNT; ++*gene)
    {
      gboolean is_searched = *gene < hv_optimiser_design_count_genes (design);

      if (hv_words_match (text, hv_gene_name (*gene))
          || hv_key_lookup (text) == hv_gene_key (*gene, design->side)
          || (*gene != HV_GENE_STRATEGY
              && hv_words_match (text, hv_unit_types[hv_gene_unit_type (*gene)].name.key)))
        return is_searched
               || hv_refuse_usage (error, _ ("%s names %s, which needs --reinforcements"), flag,
                                   hv_gene_name (*gene));
      if (is_searched)
        names[*gene - first] = hv_gene_name (*gene);
    }

  g_autofree char *shown = hv_word_excerpt (text), *known = hv_words_join (names);

  return hv_refuse_usage (error, _ ("%s names “%s”; it must name %s"), flag, shown, known);
}

static gboolean
parse_points (const char *subject, const char *text, int32_t max, int32_t *points, GError **error)
{
  const HvKeyInfo limits = { .decimals = HV_MILLI_DECIMALS, .max = max, .step = 1 };

  return text == NULL || hv_value_parse_as (&limits, subject, text, points, error);
}

static gboolean
read_locks (char **given, HvOptimiserDesign *design, GError **error)
{
  g_auto (GStrv) names = hv_split_list_flag (given);
  guint gene;

  for (char **name = names; *name != NULL; name++)
    {
      if (!parse_gene ("--lock", *name, design, HV_GENE_STRATEGY, &gene, error))
        return FALSE;
      design->locks |= 1U << gene;
    }
  return TRUE;
}

static gboolean
read_weight (const char *text, HvOptimiserDesign *design, GError **error)
{
  g_auto (GStrv) parts = g_strsplit (text, "=", 2);
  g_autofree char *shown = hv_word_excerpt (text);
  guint gene;

  if (g_strv_length (parts) < 2)
    return hv_refuse_usage (error, _ ("--weight is “%s”; it must be NAME=POINTS, as tanks=6 is"),
                            shown);
  if (!parse_gene ("--weight", parts[0], design, HV_GENE_INFANTRY, &gene, error))
    return FALSE;

  g_autofree char *subject = g_strconcat ("--weight ", hv_gene_name (gene), NULL);
  int32_t before = design->weights[gene];

  if (!parse_points (subject, parts[1], HV_MAX_WEIGHT, &design->weights[gene], error))
    return FALSE;
  return before == HV_UNSET || before == design->weights[gene]
         || hv_refuse_usage (error, _ ("%s is given two different values; keep one"), subject);
}

static gboolean
read_size (const char *flag, const char *text, gint32 min, gint32 max, guint *size, GError **error)
{
  gint32 count = (gint32) *size;
  gboolean is_read = hv_parse_count (flag, text, min, max, &count, error);

  *size = (guint) count;
  return is_read;
}

static gboolean
read_design (const Flags *flags, HvOptimiserDesign *design, GError **error)
{
  int32_t side = HV_ATTACKER;

  if (!hv_parse_choice ("--side", flags->side, hv_side_names, HV_SIDE_COUNT, &side, error))
    return FALSE;
  *design = hv_optimiser_design_default (side);
  design->has_reinforcements = flags->reinforcements;
  for (char **weight = flags->weights; weight != NULL && *weight != NULL; weight++)
    if (!read_weight (*weight, design, error))
      return FALSE;
  return read_size ("--population", flags->population, HV_MIN_POPULATION, HV_MAX_POPULATION,
                    &design->population, error)
         && read_size ("--generations", flags->generations, 1, HV_MAX_GENERATIONS,
                       &design->generations, error)
         && read_size ("--training-seeds", flags->training_seeds, 1, HV_MAX_TRAINING_SEEDS,
                       &design->training_seeds, error)
         && read_size ("--validation-seeds", flags->validation_seeds, 1, HV_MAX_RUNS,
                       &design->validation_seeds, error)
         && parse_points ("--budget", flags->budget, HV_MAX_BUDGET, &design->budget, error)
         && read_locks (flags->locks, design, error)
         && hv_opposition_flags_read (&flags->opposition, side, &design->opposition, error);
}

static HvStudy *
make_optimiser (const Flags *flags, const HvStudyOptions *options, GError **error)
{
  HvOptimiserDesign design;

  if (flags->side == NULL)
    hv_refuse_usage (error, "%s", _ ("say whose force to optimise: --side attacker or defender"));
  if (flags->side == NULL || !read_design (flags, &design, error))
    return NULL;

  g_autoptr (HvScenario) scenario = hv_battle_options_load (&options->battle, error);

  if (scenario == NULL)
    return NULL;

  g_autofree char *fault = hv_optimiser_design_find_fault (&design, scenario);

  if (fault == NULL)
    return hv_optimiser_new (scenario, &design);
  hv_refuse_usage (error, "%s", fault);
  return NULL;
}

static HvStudy *
plan (const HvCommand *self, char **arguments, HvStudyOptions *options, GError **error)
{
  g_auto (Flags) flags = { NULL };
  const GOptionEntry entries[] = {
    { "side", 0, 0, G_OPTION_ARG_STRING, &flags.side, N_ ("Whose strategy and force to search"),
      "attacker|defender" },
    { "population", 0, 0, G_OPTION_ARG_STRING, &flags.population,
      N_ ("Candidates in each generation (24)"), "N" },
    { "generations", 0, 0, G_OPTION_ARG_STRING, &flags.generations,
      N_ ("Rounds of breeding and racing (10)"), "N" },
    { "training-seeds", 0, 0, G_OPTION_ARG_STRING, &flags.training_seeds,
      N_ ("Seeds for those that finish a generation’s race (32)"), "N" },
    { "validation-seeds", 0, 0, G_OPTION_ARG_STRING, &flags.validation_seeds,
      N_ ("Fresh seeds on which the winner meets the original (400)"), "N" },
    { "lock", 0, 0, G_OPTION_ARG_STRING_ARRAY, &flags.locks,
      N_ ("Keep these as the scenario has them: strategy, tanks and so on"), N_ ("LIST") },
    { "weight", 0, 0, G_OPTION_ARG_STRING_ARRAY, &flags.weights,
      N_ ("What one unit costs (its value); may be repeated"), N_ ("NAME=POINTS") },
    { "budget", 0, 0, G_OPTION_ARG_STRING, &flags.budget,
      N_ ("The most that a force may cost (what the original does)"), N_ ("POINTS") },
    { "reinforcements", 0, 0, G_OPTION_ARG_NONE, &flags.reinforcements,
      N_ ("Search the reinforcements too, within the same budget"), NULL },
    HV_OPPOSITION_ENTRIES (flags.opposition),
    { "best", 0, 0, G_OPTION_ARG_FILENAME, &options->best, N_ ("Save the winner as a scenario"),
      N_ ("FILE") },
    G_OPTION_ENTRY_NULL,
  };

  if (!hv_study_options_parse (options, self, HV_TAKES_SCENARIO, entries, arguments, error))
    return NULL;
  return make_optimiser (&flags, options, error);
}

static HvExit
run (const HvCommand *self, char **arguments)
{
  return hv_conduct_study (self, arguments, plan);
}

const HvCommand hv_optimise_command = {
  .name = "optimise",
  .operands = N_ ("[SCENARIO] --side attacker|defender"),
  .summary = N_ ("Search for one side’s best strategy and force within a budget"),
  .examples = "  halden-cli optimise --side attacker --best winner.scenario.json\n"
              "  halden-cli optimise --side defender --lock bunkers --weight tanks=10 --json\n"
              "  halden-cli optimise --side attacker --against-strategies all --score worst\n",
  .run = run,
};
