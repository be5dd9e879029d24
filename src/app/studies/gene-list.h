/* What the optimiser may change and spend: a row for each gene with its weight and lock, the
 * reinforcements, and the budget. It is a folded section of a form, and keeps each side's choices.
 *
 * Signal "changed". */
#pragma once

#include <adwaita.h>

#include "study/optimiser.h"

#define HV_TYPE_GENE_LIST (hv_gene_list_get_type ())
G_DECLARE_FINAL_TYPE (HvGeneList, hv_gene_list, HV, GENE_LIST, GtkBox)

HvGeneList *hv_gene_list_add (GtkBox *form);

/* Call it before anything else. A weight or budget that was not typed follows the scenario. */
void hv_gene_list_show (HvGeneList *self, HvScenario *scenario, HvSide side);

/* The default design for the side on show, with the choices that were made here. */
HvOptimiserDesign hv_gene_list_get_design (HvGeneList *self);

/* NULL unless something that was typed is not allowed. */
const char *hv_gene_list_get_fault (HvGeneList *self);
