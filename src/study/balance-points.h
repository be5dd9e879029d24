/* What the balance finder's two files share. */
#pragma once

#include "study/balance.h"
#include "study/homing.h"

/* The runs that all of a point's arms have. */
gsize hv_balance_count_seeds (const HvStudy *study, HvBalancePoint point);

/* In the study's metric, over its first `seeds`. */
HvMeasure hv_balance_measure (const HvStudy *study, HvBalancePoint point, gsize seeds);

/* From the arms alone, so that a saved study reads the same whatever search made it. */
HvBalance *hv_balance_read (const HvStudy *study);
void hv_balance_free (HvBalance *self);

/* The value beside a confirmed answer that missed, if the search put it on the target's far side.
 */
gboolean hv_balance_find_neighbour (const HvStudy *study, const HvBalance *found, int32_t *value);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (HvBalance, hv_balance_free)
