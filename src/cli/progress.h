/* One line of progress on standard error, shown only if that is a terminal. */
#pragma once

#include "study/runner.h"

gboolean hv_progress_is_shown (void);

/* Says how many battles lie ahead, on a line that stays. */
void hv_progress_announce (gsize battles);

/* `finding` is a few words on the results so far. */
void hv_progress_show (const HvStudyProgress *progress, const char *finding);
void hv_progress_clear (void);
