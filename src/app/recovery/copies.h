/* The copies of a live window's work. Each version has a new name, and the index is written after
 * it, so a crash at any moment leaves a whole set. It is for one thread at a time. */
#pragma once

#include "app/recovery/piece.h"

typedef struct HvCopies HvCopies;

HvCopies *hv_copies_new (void);

/* Leaves the copies, as a crash does. */
void hv_copies_free (HvCopies *self);

/* Writes what has changed, and deletes what is no longer there: with no work, its whole folder. It
 * blocks. A piece that fails keeps its old copy, and does not hold up the rest. */
gboolean hv_copies_update (HvCopies *self, const GPtrArray *work, GError **error);
