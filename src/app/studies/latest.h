/* A card for the newest study of a kind, in the panel that sets it up: its gist, one of its charts
 * as it runs, its controls, and what can be done with its answer. It is hidden while there is none.
 */
#pragma once

#include <adwaita.h>

#include "app/model/workbench.h"

#define HV_TYPE_LATEST_CARD (hv_latest_card_get_type ())
G_DECLARE_FINAL_TYPE (HvLatestCard, hv_latest_card, HV, LATEST_CARD, GtkBox)

/* `chart_id` is a static string, and names an exhibit of the study's first chapter. */
void hv_latest_card_add (GtkBox *form, HvWorkbench *workbench, HvStudyKind kind,
                         const char *chart_id);
