/* A dice battle with its rules, its name and its seed. It never changes, so any thread may hold
 * one. */
#pragma once

#include "odds/battle.h"

#include <glib.h>

#define HV_ODDS_DEFAULT_SEED 1337
#define HV_ODDS_MAX_SEED 2147483646 /* and the least is 1 */

typedef struct HvOddsDocument HvOddsDocument;

/* Copies everything, and `name` may be NULL. The battle may have faults: see
 * hv_odds_document_check (). What has no meaning in it, such as an order that is not in use, is
 * cleared, so that the document equals what its file reads back as. */
HvOddsDocument *hv_odds_document_new (const HvOddsRuleset *rules, const HvOddsBattle *battle,
                                      const char *name, int32_t seed);
HvOddsDocument *hv_odds_document_ref (HvOddsDocument *self);
void hv_odds_document_unref (HvOddsDocument *self);

const HvOddsRuleset *hv_odds_document_get_rules (const HvOddsDocument *self);
const HvOddsBattle *hv_odds_document_get_battle (const HvOddsDocument *self);
const char *hv_odds_document_get_name (const HvOddsDocument *self); /* may be empty */
int32_t hv_odds_document_get_seed (const HvOddsDocument *self);
gboolean hv_odds_document_equal (const HvOddsDocument *a, const HvOddsDocument *b);

/* Whether it may be solved and saved. The error has a line for each fault. */
gboolean hv_odds_document_check (const HvOddsDocument *self, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (HvOddsDocument, hv_odds_document_unref)
