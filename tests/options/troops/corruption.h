/* Showing that an invariant can fail. */
#pragma once

#include "engine/check.h"
#include "engine/stage.h"
#include "engine/systems/systems.h"

/* The world must be sound as it is, and break the invariant while the field has that value. */
static inline void
assert_caught (Stage *stage, int32_t *field, int32_t value, HvInvariant invariant)
{
  int32_t before = *field;

  hv_check_world (stage->battle);
  g_assert_null (hv_battle_fault (stage->battle));
  *field = value;
  hv_check_world (stage->battle);
  g_assert_nonnull (hv_battle_fault (stage->battle));
  g_assert_cmpint (hv_battle_fault (stage->battle)->invariant, ==, invariant);
  *field = before;
  hv_checker_reset (stage->battle);
}
