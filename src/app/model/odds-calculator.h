/* The odds calculator's battle: its edits, with undo and redo, and its file. Each edit goes to its
 * reckoner at once.
 *
 * Signal "rules-changed": before "changed", if the types are not those that they were.
 * Signal "changed": anything below may differ. */
#pragma once

#include "app/model/odds-reckoner.h"
#include "app/model/odds-setup.h"

#define HV_TYPE_ODDS_CALCULATOR (hv_odds_calculator_get_type ())
G_DECLARE_FINAL_TYPE (HvOddsCalculator, hv_odds_calculator, HV, ODDS_CALCULATOR, GObject)

HvOddsCalculator *hv_odds_calculator_new (void);

/* All are borrowed until the next change. The battle is the part of the setup that applies. */
HvOddsReckoner *hv_odds_calculator_get_reckoner (HvOddsCalculator *self);
const HvOddsSetup *hv_odds_calculator_get_setup (HvOddsCalculator *self);
const HvOddsRuleset *hv_odds_calculator_get_rules (HvOddsCalculator *self);
const HvOddsBattle *hv_odds_calculator_get_battle (HvOddsCalculator *self);
HvOddsDocument *hv_odds_calculator_get_document (HvOddsCalculator *self);

/* Give it a changed copy of the setup. Edits in a row from one `field`, unless that is NULL, are
 * undone together. */
void hv_odds_calculator_edit (HvOddsCalculator *self, const HvOddsSetup *setup,
                              gconstpointer field);

void hv_odds_calculator_swap (HvOddsCalculator *self);
void hv_odds_calculator_clear (HvOddsCalculator *self);
void hv_odds_calculator_set_rules (HvOddsCalculator *self, const HvOddsRuleset *rules);

gboolean hv_odds_calculator_can_undo (HvOddsCalculator *self);
gboolean hv_odds_calculator_can_redo (HvOddsCalculator *self);
void hv_odds_calculator_undo (HvOddsCalculator *self);
void hv_odds_calculator_redo (HvOddsCalculator *self);

/* Each can be undone, which also returns to the earlier file. `file` may be NULL. */
void hv_odds_calculator_start_afresh (HvOddsCalculator *self);
void hv_odds_calculator_open (HvOddsCalculator *self, HvOddsDocument *document, GFile *file);

/* The same for a battle with unsaved changes. */
void hv_odds_calculator_recover (HvOddsCalculator *self, HvOddsDocument *document, GFile *file);

/* NULL until it is saved. A battle with neither a file nor units is not modified. */
GFile *hv_odds_calculator_get_file (HvOddsCalculator *self);
gboolean hv_odds_calculator_is_modified (HvOddsCalculator *self);

/* Saving to another file also names the battle after it. */
void hv_odds_calculator_save_async (HvOddsCalculator *self, GFile *file,
                                    GAsyncReadyCallback callback, gpointer user_data);
gboolean hv_odds_calculator_save_finish (GAsyncResult *result, GError **error);

/* The battle survives a restart, though not the link to its file, which may change meanwhile. One
 * with faults is not stored. */
void hv_odds_calculator_store (HvOddsCalculator *self, GSettings *settings);
void hv_odds_calculator_restore (HvOddsCalculator *self, GSettings *settings);

/* For when its window closes. */
void hv_odds_calculator_stop (HvOddsCalculator *self);
