/* Twin replay: both battles of one pair of a comparison, on one clock, and the pairs to step
 * through. It has sessions of its own, so the window's scenario is left alone.
 *
 * Property: active, while the playback bar and its keys drive it. Otherwise it is paused.
 * Signal "opened": it was asked to show a study.
 * Signal "changed": the study, the list or the pair. */
#pragma once

#include "app/model/session.h"
#include "app/model/viewpoint.h"
#include "study/comparison.h"

#define HV_TWIN_ARMS 2

/* In place of a run: the first of the list. */
#define HV_TWIN_FIRST G_MAXUINT

typedef enum
{
  HV_PAIRS_FLIPPED, /* those with different winners */
  HV_PAIRS_ALL,
  HV_PAIRS_CHOSEN, /* those that it was opened with */
  HV_PAIRS_COUNT
} HvPairs;

#define HV_TYPE_TWIN (hv_twin_get_type ())
G_DECLARE_FINAL_TYPE (HvTwin, hv_twin, HV, TWIN, GObject)

HvTwin *hv_twin_new (void);

/* The comparison must be replayable. Without `runs`, the list is of the flipped pairs, or of all
 * if `run` is not among those. The lists are made in a worker, so the pair comes a little later. */
void hv_twin_open (HvTwin *self, HvStudy *comparison, guint run, const guint *runs, guint count);

/* NULL until a pair is on show. */
HvStudy *hv_twin_get_study (HvTwin *self);
guint hv_twin_get_run (HvTwin *self);

/* NULL likewise, and then the same for good. A's leads: its clock is the clock of both. */
HvSession *hv_twin_get_session (HvTwin *self, int arm);
HvViewpoint *hv_twin_get_viewpoint (HvTwin *self);

/* The list in use, which is never an empty one. A change keeps the pair if the new list has it. */
HvPairs hv_twin_get_list (HvTwin *self);
void hv_twin_set_list (HvTwin *self, HvPairs list);
guint hv_twin_count (HvTwin *self, HvPairs list);

/* The runs (guint) of the list in use, and places in it. */
GArray *hv_twin_get_runs (HvTwin *self);
guint hv_twin_get_place (HvTwin *self);
void hv_twin_go_to (HvTwin *self, guint place);

/* It cannot be made active without a pair. */
gboolean hv_twin_get_active (HvTwin *self);
void hv_twin_set_active (HvTwin *self, gboolean active);
