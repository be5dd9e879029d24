/* Making a study's answer the window's scenario, and the way back. */
#pragma once

#include "app/model/workbench.h"

typedef struct HvAdoption HvAdoption;

/* The battle starts afresh, and unapplied edits are set aside. The scenario keeps its file, unless
 * the editor has moved on to another one. */
HvAdoption *hv_adoption_new (HvWorkbench *workbench, HvScenario *scenario);

/* Puts back the scenario, its file and those edits. */
void hv_adoption_undo (const HvAdoption *self);
void hv_adoption_free (HvAdoption *self);
