/* A chapter of a dice battle's answer, without what the rest of the page shows already. */
#pragma once

#include <gtk/gtk.h>

#include "report/odds-account.h"

#define HV_TYPE_ODDS_FINDINGS (hv_odds_findings_get_type ())
G_DECLARE_FINAL_TYPE (HvOddsFindings, hv_odds_findings, HV, ODDS_FINDINGS, GtkBox)

/* With no chapter it is empty, and needs no answer. */
void hv_odds_findings_show (HvOddsFindings *self, const HvChapter *chapter,
                            const HvOddsAnswer *answer);
