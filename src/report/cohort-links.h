/* Finding the runs of a cohort that are behind a mark. */
#pragma once

#include "report/exhibit.h"
#include "study/cohort.h"

#include <math.h>

/* NAN if a run is not behind the spot. Those that are, are listed from the lowest rank up. */
typedef double (*HvRankFunc) (const HvCohort *cohort, guint member, const HvRun *run, int spot,
                              gconstpointer data);

static inline double
hv_rank_if (gboolean is_behind)
{
  return is_behind ? 0 : NAN;
}

/* For the runs that have any of something, those with the most first. */
static inline double
hv_rank_by_most (double amount)
{
  return amount > 0 ? -amount : NAN;
}

/* Lets an exhibit find the runs behind its spots. It keeps a copy of `size` bytes of `data`, and
 * notes any filter. */
void hv_exhibit_link (HvExhibit *exhibit, HvCohort *cohort, HvRankFunc rank, gconstpointer data,
                      gsize size);

/* If the cohort is filtered, the exhibit's title comes to say so, since it may be saved alone. */
void hv_exhibit_note_filter (HvExhibit *exhibit, const HvCohort *cohort);
