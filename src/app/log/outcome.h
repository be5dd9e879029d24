/* What came of a shot, as far as a history goes and a viewer knows. */
#pragma once

#include "app/model/history.h"

typedef struct
{
  gboolean has_landed;
  gboolean is_target_unseen;
  int64_t to_target, to_others; /* thousandths of health */
} HvShotOutcome;

/* `index` is that of a shot among the history's events. */
HvShotOutcome hv_shot_find_outcome (const HvHistory *history, guint index, int viewer);

/* Whether an event's audit can no longer change, as a shot's does when it lands. */
gboolean hv_audit_is_complete (const HvHistory *history, guint index);
