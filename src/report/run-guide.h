/* Single runs of a study, for whoever lists or replays them. study/outcomes.h finds the typical,
 * best and worst. */
#pragma once

#include "report/account.h"
#include "study/outcomes.h"

/* The label and help are still to be translated. */
HvName hv_exemplar_name (HvExemplar exemplar);

/* "Lost, after a delivery" */
const char *hv_outcome_describe (guint outcome);

/* "Run 12, seed 4711", which also names the arm if the study has several. */
char *hv_run_title (const HvStudy *study, HvRunRef ref);

/* "The attacker won at 4:12, with 63.5% of its strength against 20.1%." */
char *hv_run_describe (const HvRun *run);

/* Where a run sits among all those of its arm: a histogram of the view's metric with the run
 * marked, whose `text` says the same in a sentence. If no run has a value, it is that text alone.
 * It passes over the arm, so the window calls it in a worker. */
HvExhibit *hv_run_place (HvStudy *study, HvRunRef ref, const HvStudyView *view);
