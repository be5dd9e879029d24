/* The optional rules as a whole. Each has a row in options.c and a line in step.def. */
#pragma once

#include "engine/context.h"

/* A bit for each HvOption that the parameters switch on. */
int32_t hv_options_wanted (const HvParams *params);

/* Works out what the rules that are on share between battles. False if memory runs out. */
bool hv_options_prepare (HvSetup *setup);
void hv_options_release (HvSetup *setup);

/* Called once the starting forces stand. */
void hv_options_begin (HvBattle *battle);

/* Whether every rule that is on keeps its invariant. If not, says which, and of what unit if any.
 */
bool hv_options_are_sound (const HvBattle *battle, HvInvariant *broken, const HvUnit **culprit);

/* For those invariants: whether every living unit passes a test. If not, says which fails first. */
bool hv_living_units_pass (const HvBattle *battle,
                           bool (*test) (const HvBattle *battle, const HvUnit *unit),
                           const HvUnit **culprit);
