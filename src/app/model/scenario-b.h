/* Scenario B, to be compared with the window's own, which is A. It is a copy: it keeps its values
 * when A is edited or replaced. It has no seed of its own, and its edits need no applying.
 *
 * Signal "changed": B, or A as the editor shows it. */
#pragma once

#include "app/model/document.h"
#include "app/model/draft.h"

#define HV_TYPE_SCENARIO_B (hv_scenario_b_get_type ())
G_DECLARE_FINAL_TYPE (HvScenarioB, hv_scenario_b, HV, SCENARIO_B, GObject)

/* Both models are A's. */
HvScenarioB *hv_scenario_b_new (HvDocument *document, HvDraft *draft);

/* Whether there is a B yet. Once there is, there always is. */
gboolean hv_scenario_b_exists (HvScenarioB *self);

/* A new reference, with A's seed. */
HvScenario *hv_scenario_b_dup (HvScenarioB *self);

/* What B's fields edit. Undo through this model, not through the draft. */
HvDraft *hv_scenario_b_get_draft (HvScenarioB *self);

/* Makes B a copy of A as the editor shows it. */
void hv_scenario_b_duplicate (HvScenarioB *self);

/* The same, and then discards the edits to A that were not applied, so that they are B's alone. */
void hv_scenario_b_take_edits (HvScenarioB *self);

/* Makes B a copy of A that counts as derived from `original_a`, so that whatever differs between
 * those two is B's own change. The caller then gives A its original map back. */
void hv_scenario_b_take_map (HvScenarioB *self, HvScenario *original_a);

void hv_scenario_b_set (HvScenarioB *self, HvScenario *scenario);

/* For a scenario that has just been read from the file or written to it. */
void hv_scenario_b_set_from_file (HvScenarioB *self, HvScenario *scenario, GFile *file);
void hv_scenario_b_rename (HvScenarioB *self, const char *name);

/* Exchanges B and A, with A's edits and each one's file. The seed stays. */
void hv_scenario_b_swap (HvScenarioB *self);

/* Whether B was copied from A, and has missed a change that A has had since. Catching up copies A
 * again, and makes B's own changes to the new copy. A map that B has changed stays as it is. */
gboolean hv_scenario_b_is_behind (HvScenarioB *self);
void hv_scenario_b_catch_up (HvScenarioB *self);

/* Every change can be undone. A run of changes to one key, or to the name, is undone as one. */
gboolean hv_scenario_b_can_undo (HvScenarioB *self);
gboolean hv_scenario_b_can_redo (HvScenarioB *self);
void hv_scenario_b_undo (HvScenarioB *self);
void hv_scenario_b_redo (HvScenarioB *self);

/* Whether it exists, and is in no file as it stands. */
gboolean hv_scenario_b_is_modified (HvScenarioB *self);

typedef struct
{
  HvScenario *scenario; /* with its own seed */
  HvScenario *basis;    /* the A that it was copied from, or NULL */
  GFile *file;          /* or NULL */
} HvScenarioBState;

/* The first lends it, if B exists. The second brings it back, with unsaved changes. */
HvScenarioBState hv_scenario_b_get_state (HvScenarioB *self);
void hv_scenario_b_recover (HvScenarioB *self, HvScenarioBState state);

void hv_scenario_b_store (HvScenarioB *self, GSettings *settings);
void hv_scenario_b_restore (HvScenarioB *self, GSettings *settings);
