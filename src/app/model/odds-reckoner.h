/* Works out the odds of a dice battle in a worker, and tells them. A new question cancels the last.
 *
 * Signal "changed": the state, the answer or a chapter may differ. */
#pragma once

#include "report/odds-account.h"

typedef enum
{
  HV_RECKONER_IDLE,    /* there is nothing to work out */
  HV_RECKONER_WORKING, /* any answer and chapters are those of an earlier question */
  HV_RECKONER_DONE,
  HV_RECKONER_FAILED,
} HvReckonerState;

#define HV_TYPE_ODDS_RECKONER (hv_odds_reckoner_get_type ())
G_DECLARE_FINAL_TYPE (HvOddsReckoner, hv_odds_reckoner, HV, ODDS_RECKONER, GObject)

HvOddsReckoner *hv_odds_reckoner_new (void);

/* NULL stops the work and forgets the answer. */
void hv_odds_reckoner_ask (HvOddsReckoner *self, HvOddsDocument *document, HvOddsMethod method,
                           int32_t runs);

/* Audits another battle, and keeps the odds. */
void hv_odds_reckoner_reroll (HvOddsReckoner *self);

HvReckonerState hv_odds_reckoner_get_state (HvOddsReckoner *self);
int32_t hv_odds_reckoner_get_audit_seed (HvOddsReckoner *self);

/* Each may be NULL, and is borrowed until the next "changed". */
const char *hv_odds_reckoner_get_failure (HvOddsReckoner *self);
HvOddsAnswer *hv_odds_reckoner_get_answer (HvOddsReckoner *self);
const HvChapter *hv_odds_reckoner_get_summary (HvOddsReckoner *self);
const HvChapter *hv_odds_reckoner_get_audit (HvOddsReckoner *self);
