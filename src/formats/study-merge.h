/* Checking that some studies are the shards of one, and joining them. */
#pragma once

#include "study/study.h"

/* The studies come in any order, and on success are taken out of the array.
 * `names` are their files' names. The error has
 * a line for everything that is wrong. */
HvStudy *hv_studies_merge (HvStudy **studies, const char *const *names, guint count,
                           GError **error);
