/* Saves a running study now and then, on a thread of its own so that no battle waits for it. */
#pragma once

#include "study/study.h"

typedef struct HvCheckpoints HvCheckpoints;

HvCheckpoints *hv_checkpoints_new (GFile *file);

/* Waits for any save that is under way. */
void hv_checkpoints_free (HvCheckpoints *self);

/* Returns at once. It starts a save if one is due and there is something new. */
void hv_checkpoints_offer (HvCheckpoints *self, HvStudy *so_far);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (HvCheckpoints, hv_checkpoints_free)
