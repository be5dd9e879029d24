/* The shell command that gives a result again. It names only shipped scenarios and flags, so it
 * works in any folder and holds none of the user's text. Long ones run on with backslashes. */
#pragma once

#include "study/selection.h"
#include "study/study.h"

/* Each is NULL where flags cannot say it, as with the user's own map. */
char *hv_recipe_for_battle (HvScenario *scenario);

/* For a partial study, the command fights just the runs that it has. */
char *hv_recipe_for_study (const HvStudy *study);

/* Reports a saved study under a filter. */
char *hv_recipe_for_filter (const char *study_file, const HvFilter *filter);

/* FALSE for a study that was stopped where no --runs would end it: in a search, in a shard, or with
 * uneven arms. It has no recipe. */
gboolean hv_recipe_can_stop_like (const HvStudy *study);
