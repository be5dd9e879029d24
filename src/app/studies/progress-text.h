/* How far a study has got, in words. */
#pragma once

#include "app/model/study-item.h"

/* Such as "Paused at 120 of 200 battles", or why it failed. */
char *hv_progress_describe (HvStudyItem *item);

/* The same for a study that is at rest and has not failed. */
char *hv_progress_describe_at_rest (const HvStudy *study);

/* Such as "40 s" or "2.5 h": never more exact than a forecast can be. */
char *hv_progress_format_time (double seconds);
