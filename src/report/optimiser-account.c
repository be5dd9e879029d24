/* An optimisation's chapters. The gain that they report is always the validation's. */
#include "config.h"

#include "report/account-kind.h"
#include "report/arm-links.h"
#include "report/cohort-chapters.h"
#include "report/key-axis.h"
#include "report/map-changes.h"
#include "report/method.h"
#include "report/opposition-words.h"
#include "report/optimiser.h"
#include "report/parts.h"

#include "formats/decimal.h"

#include <glib/gi18n-lib.h>

HvTableCell
hv_cell_game_points (int32_t thousandths)
{
  return (HvTableCell){ .text = hv_word_exactly (thousandths, HV_MILLI_DECIMALS, NULL),
                        .number = (double) thousandths / HV_POINT };
}

void
hv_arm_links_add_point (GArray *links, int spot, const HvStudy *study, guint point)
{
  guint opponents = hv_optimiser_count_opponents (study);

  for (guint opponent = 0; opponent < opponents; opponent++)
    hv_arm_links_add (links, spot, point * opponents + opponent);
}

static HvTableCell
make_gene_cell (const HvOptimiserDesign *design, HvGene gene, const HvGenome *genome,
                const HvGenome *original)
{
  HvTableCell cell = hv_cell_key_value (hv_gene_key (gene, design->side), genome->values[gene]);

  cell.is_marked = genome->values[gene] != original->values[gene];
  return cell;
}

static char *
describe_freedom (const HvOptimiserDesign *design, const HvGeneSpace *space, HvGene gene)
{
  if ((design->locks >> gene & 1) != 0)
    return g_strdup (_ ("Locked"));
  if (gene == HV_GENE_STRATEGY)
    return g_strdup (C_ ("strategy", "Any"));
  return g_strdup_printf (_ ("%d to %d"), space->min.values[gene], space->max.values[gene]);
}

static void
add_gene_row (HvTable *table, const HvOptimiserDesign *design, const HvGeneSpace *space,
              HvGene gene, const HvGenome *best)
{
  hv_table_add_row (
      table, (HvTableCell[]){
                 hv_cell_text (g_strdup (_ (hv_key_info (hv_gene_key (gene, design->side)).label))),
                 make_gene_cell (design, gene, &space->original, &space->original),
                 best != NULL ? make_gene_cell (design, gene, best, &space->original)
                              : hv_cell_text (NULL),
                 gene != HV_GENE_STRATEGY ? hv_cell_game_points (space->weights[gene])
                                          : hv_cell_text (NULL),
                 hv_cell_text (describe_freedom (design, space, gene)) });
}

static void
tell_forces (HvChapter *chapter, HvStudy *study)
{
  const HvOptimiserDesign design = hv_optimiser_get_design (study);
  const HvOptimum *found = hv_optimiser_get_optimum (study);
  const HvGeneSpace *space = &found->space;
  const HvGenome best = found->best != NULL ? hv_genome_of (found->best, design.side) : space->min;
  gboolean is_searching = found->verdict == HV_OPTIMUM_SEARCHING;
  g_auto (HvTableCell) budget = hv_cell_game_points (space->budget);
  HvTable *table = hv_table_new ();

  hv_table_add_column (table, (HvColumn){ _ ("Parameter"), "parameter", NULL, FALSE });
  hv_table_add_column (table, (HvColumn){ _ ("Original"), "original", NULL, TRUE });
  hv_table_add_column (
      table, (HvColumn){ is_searching ? _ ("Best so far") : _ ("Winner"), "best", NULL, TRUE });
  hv_table_add_column (
      table, (HvColumn){ _ ("Weight"), "weight", _ ("What one costs, in game points."), TRUE });
  hv_table_add_column (table, (HvColumn){ _ ("Allowed"), "allowed", NULL, TRUE });
  for (guint gene = 0; gene < hv_optimiser_design_count_genes (&design); gene++)
    add_gene_row (table, &design, space, gene, found->best != NULL ? &best : NULL);
  hv_table_add_row (
      table, (HvTableCell[]){ hv_cell_text (g_strdup (_ ("Cost"))),
                              hv_cell_game_points (hv_gene_space_cost (space, &space->original)),
                              found->best != NULL ? hv_cell_game_points (found->cost)
                                                  : hv_cell_text (NULL),
                              hv_cell_text (NULL),
                              hv_cell_text (g_strdup_printf (_ ("Budget %s"), budget.text)) });
  hv_chapter_add_table (chapter, "forces",
                        is_searching ? _ ("The best so far beside the original")
                                     : _ ("The winner beside the original"),
                        table, NULL)
      ->flags |= HV_EXHIBIT_ESSENTIAL | HV_EXHIBIT_IN_TEXT;
}

/* A gain that comes of a larger budget, or a loss that comes of a smaller, is not the search's. */
static void
tell_budget (HvChapter *chapter, const HvGeneSpace *space)
{
  int32_t own = hv_gene_space_cost (space, &space->original);
  g_auto (HvTableCell) budget = hv_cell_game_points (space->budget);
  g_auto (HvTableCell) cost = hv_cell_game_points (own);

  if (own != space->budget)
    hv_chapter_add_text (
        chapter, HV_EXHIBIT_NOTICE, "budget",
        g_strdup_printf (
            own > space->budget
                ? _ ("The original costs %s, which is over the budget of %s. It is not a "
                     "candidate, though a cut-down copy is. The winner is still validated against "
                     "the whole original.")
                : _ ("The original costs %s, and the budget is %s. Part of any gain may come from "
                     "spending more."),
            cost.text, budget.text));
}

static void
tell_summary (HvChapter *chapter, HvStudy *study, G_GNUC_UNUSED const HvStudyView *view)
{
  hv_chapter_add_text (chapter, HV_EXHIBIT_FINDING, "finding", hv_optimiser_finding (study))
      ->caption = hv_optimiser_qualify (study);
  hv_tell_standing (chapter, study);
  tell_budget (chapter, &hv_optimiser_get_optimum (study)->space);

  /* A search is followed by its progress, and its winner is seen before it is applied. */
  gboolean is_searching = hv_optimiser_get_optimum (study)->verdict == HV_OPTIMUM_SEARCHING;

  if (is_searching)
    hv_tell_fitness (chapter, study);
  tell_forces (chapter, study);
  if (!is_searching)
    hv_tell_fitness (chapter, study);
  hv_tell_map (chapter, hv_study_get_scenario (study));
}

static const HvChapterInfo chapters[] = {
  { "summary", N_ ("Summary"), tell_summary, FALSE, FALSE, FALSE },
  { "validation", N_ ("Validation"), hv_tell_validation, FALSE, TRUE, FALSE },
  { "candidates", N_ ("Candidates"), hv_tell_candidates, FALSE, TRUE, FALSE },
  HV_RUNS_CHAPTER,
  HV_METHOD_CHAPTER,
  { NULL },
};

static void
add_prices (HvPhrases *phrases, const HvOptimiserDesign *design)
{
  char number[HV_DECIMAL_SIZE];

  for (guint gene = 0; gene < hv_optimiser_design_count_genes (design); gene++)
    {
      if ((design->locks >> gene & 1) != 0)
        hv_phrases_add_flag (phrases, "--lock", hv_gene_name (gene));
      if (gene == HV_GENE_STRATEGY || design->weights[gene] == HV_UNSET)
        continue;

      g_autofree char *weight =
          g_strconcat (hv_gene_name (gene), "=",
                       hv_decimal_format (design->weights[gene], HV_MILLI_DECIMALS, number), NULL);

      hv_phrases_add_flag (phrases, "--weight", weight);
    }
  if (design->budget != HV_UNSET)
    hv_phrases_add_flag (phrases, "--budget",
                         hv_decimal_format (design->budget, HV_MILLI_DECIMALS, number));
}

static gboolean
add_flags (HvPhrases *phrases, const HvStudy *study)
{
  const HvOptimiserDesign design = hv_optimiser_get_design (study);

  if (!hv_phrases_add_scenario (phrases, hv_study_get_scenario (study)))
    return FALSE;
  hv_phrases_add_flag (phrases, "--side", hv_side_names[design.side].key);
  hv_phrases_add_number (phrases, "--population", design.population);
  hv_phrases_add_number (phrases, "--generations", design.generations);
  hv_phrases_add_number (phrases, "--training-seeds", design.training_seeds);
  hv_phrases_add_number (phrases, "--validation-seeds", design.validation_seeds);
  if (design.has_reinforcements)
    hv_phrases_add_flag (phrases, "--reinforcements", NULL);
  add_prices (phrases, &design);
  hv_phrases_add_opposition (phrases, &design.opposition, design.side);
  return TRUE;
}

static char *
name_arm (const HvStudy *study, guint arm)
{
  const HvOptimiserDesign design = hv_optimiser_get_design (study);
  guint opponents = hv_opposition_count (&design.opposition);
  g_autofree char *point = hv_optimiser_name_point (study, arm / opponents);
  g_autofree char *opponent = hv_opposition_name_opponent (&design.opposition, design.side,
                                                           hv_study_get_arm_scenario (study, arm));

  /* Translators: a candidate, and the strategy and weather that it faces. */
  return opponents > 1 ? g_strdup_printf (C_ ("opponent", "%s: %s"), point, opponent)
                       : g_steal_pointer (&point);
}

static HvSide
get_side (const HvStudy *study)
{
  return hv_optimiser_get_design (study).side;
}

const HvAccountKind hv_optimiser_account = {
  .chapters = chapters,
  .title = hv_optimiser_title,
  .finding = hv_optimiser_finding,
  .gist = hv_optimiser_gist,
  .explain = hv_optimiser_explain,
  .add_flags = add_flags,
  .name_arm = name_arm,
  .get_side = get_side,
};
