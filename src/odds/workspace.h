/* The memory and effort of one attempt at a battle. When either runs out, or the caller cancels,
 * the attempt is left from wherever it has got to, and all its memory goes at once. */
#pragma once

#include "odds/odds.h"

#include <setjmp.h>

typedef struct HvOddsBlock HvOddsBlock;

typedef struct
{
  const HvOddsRequest *request; /* may be NULL */
  int64_t work, most_work;      /* in steps of about one multiplication and addition */
  int64_t next_look;            /* at the limit and the request */
  size_t memory, most_memory;
  HvOddsBlock *blocks;
  HvOddsStatus status;
  jmp_buf exit;
} HvOddsWorkspace;

/* Calls `attempt`, which may do so much more work. Attempts in one workspace do not nest. */
HvOddsStatus hv_odds_attempt (HvOddsWorkspace *space, int64_t work, void (*attempt) (void *data),
                              void *data);

/* Zeroed. It lasts until the workspace is cleared. */
void *hv_odds_allocate (HvOddsWorkspace *space, size_t count, size_t size);
void hv_odds_workspace_clear (HvOddsWorkspace *space);

_Noreturn void hv_odds_give_up (HvOddsWorkspace *space, HvOddsStatus status);
void hv_odds_look_up (HvOddsWorkspace *space);

static inline void
hv_odds_spend (HvOddsWorkspace *space, int64_t work)
{
  space->work += work;
  if (space->work >= space->next_look)
    hv_odds_look_up (space);
}
