/* The foot of every panel that sets up a study: the workers, what the study will cost, and Start.
 * Starting asks about edits that are not applied, queues the study and shows its results. */
#pragma once

#include <adwaita.h>

#include "app/model/workbench.h"

#define HV_TYPE_START_BAR (hv_start_bar_get_type ())
G_DECLARE_FINAL_TYPE (HvStartBar, hv_start_bar, HV, START_BAR, AdwBin)

/* Makes the study, with no runs, that `panel` would start from the scenario. If there can be none,
 * returns NULL and sets `fault` to a new sentence that says why. */
typedef HvStudy *(*HvMakeStudyFunc) (GtkWidget *panel, HvScenario *scenario, char **fault);

/* `label` is the button's, with a mnemonic. The bar goes inside `panel`, where Ctrl+Enter then
 * starts. It calls `make` only while on screen. */
GtkWidget *hv_start_bar_new (HvWorkbench *workbench, const char *label, HvMakeStudyFunc make,
                             GtkWidget *panel);

/* For a study that forks the battle on show, be it a replay. Unapplied edits have no bearing on
 * that, and starting leaves the battlefield in view. */
void hv_start_bar_fork_shown (HvStartBar *self);

/* For when the panel's choices change. The bar watches the scenario and the queue itself. */
void hv_start_bar_refresh (HvStartBar *self);
