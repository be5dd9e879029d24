/* A dice battle, solved. Any thread may hold one, and audit it. */
#pragma once

#include "formats/odds-document.h"
#include "odds/audit.h"

#include <gio/gio.h>

typedef struct HvOddsAnswer HvOddsAnswer;

/* Blocks. `runs` and the document's seed serve if it comes to sampling. It fails with
 * HV_FORMAT_ERROR for a battle with faults, with G_IO_ERROR_CANCELLED, or with G_IO_ERROR_NO_SPACE
 * for one that is too large for HV_ODDS_EXACT. */
HvOddsAnswer *hv_odds_answer_new (HvOddsDocument *document, HvOddsMethod method, int32_t runs,
                                  GCancellable *cancellable, GError **error);
HvOddsAnswer *hv_odds_answer_ref (HvOddsAnswer *self);
void hv_odds_answer_unref (HvOddsAnswer *self);

HvOddsDocument *hv_odds_answer_get_document (const HvOddsAnswer *self);
const HvOddsResult *hv_odds_answer_get_result (const HvOddsAnswer *self);

/* hv_odds_audit (), for one thread at a time. */
gboolean hv_odds_answer_audit (HvOddsAnswer *self, int32_t seed, HvOddsListener listener,
                               void *data, HvOddsEnding *ending);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (HvOddsAnswer, hv_odds_answer_unref)
