/* The charts and tables of a study of turning points, for any metric. `found` is that metric's. */
#pragma once

#include "report/exhibit.h"
#include "study/turning.h"

void hv_tell_prospects (HvChapter *chapter, HvStudy *study, int metric, const HvProspects *found);
void hv_tell_moments (HvChapter *chapter, HvStudy *study, int metric, const HvProspects *found);

/* The first `count` of the swings. `title` is copied. */
void hv_tell_swings (HvChapter *chapter, HvStudy *study, int metric, const HvProspects *found,
                     guint count, const char *id, const char *title);
