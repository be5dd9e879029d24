/* Fighting one battle to its end, and keeping a run of it. */
#pragma once

#include "study/run.h"

typedef gboolean (*HvShouldStopFunc) (gpointer user_data);

/* Goes on from where the battle stands. `should_stop`, if not NULL, is asked every simulated
 * second; the result is NULL if it said so. */
HvRun *hv_fight (HvBattle *battle, const HvSetup *setup, HvShouldStopFunc should_stop,
                 gpointer user_data);
