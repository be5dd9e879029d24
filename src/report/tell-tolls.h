/* What stood in the attacker's way. Each adds to a chapter, from a cohort that has runs. */
#pragma once

#include "report/exhibit.h"
#include "study/cohort.h"

void hv_tell_kills (HvChapter *chapter, HvCohort *cohort);
void hv_tell_shortages (HvChapter *chapter, HvCohort *cohort);
void hv_tell_crossings (HvChapter *chapter, HvCohort *cohort);
