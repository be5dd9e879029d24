/* Production queues in words and tables. */
#pragma once

#include "report/exhibit.h"
#include "study/queues.h"

/* "Production queue (attacker)" */
const char *hv_queue_label (HvSide side);

/* Its entries in order, in full: "Tank, Infantry (from 60 s, entry point 2)" */
char *hv_queue_describe (const HvQueue *queue);

/* For a title: "attacker’s queue of 3 units" */
char *hv_queue_phrase (const HvQueue *queue, HvSide side);

/* How long a scenario's queue is, marked if that of `base` is another. */
HvTableCell hv_queue_make_cell (const HvScenario *scenario, HvSide side, const HvScenario *base);

/* Adds a table of the scenarios' queues, if any has an entry. A queue that all share is listed
 * once. `headings` may be NULL for one scenario. */
void hv_tell_queues (HvChapter *chapter, HvScenario *const *scenarios, const char *const *headings,
                     guint count);
