/* A stage with fallback lines on, and the defender's posts wherever a test wants them. */
#pragma once

#include "engine/options/lines/inspect.h"
#include "engine/promise.h"

#define REAR AT (314, 264)

/* A chain that runs west from the rear, with 60 units from each to the next. */
#define INNER AT (314, 324)
#define MIDDLE AT (254, 324)
#define OUTER AT (194, 324)

/* Gives the defender these posts and no others, a squad on each, and ample stock and budget. */
void set_posts (Stage *stage, const HvPoint *posts, int count);
void set_chain (Stage *stage);

/* The position centred there, which must exist. */
int32_t position_number (const Stage *stage, HvPoint centre);
HvPositionReport position_at (const Stage *stage, HvPoint centre);
HvBudgetReport budget_of (const Stage *stage);

/* The living defender that stands exactly there. */
HvUnit *holder_at (const Stage *stage, HvPoint at);

/* Destroys it, and runs until that has been noticed. */
void lose_holder_at (Stage *stage, HvPoint at);
