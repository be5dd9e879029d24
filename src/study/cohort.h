/* The runs that a filter keeps, of one arm or of two on common seeds. Every summary of a study is
 * made from a cohort. It never changes, so any thread may hold one. */
#pragma once

#include "study/selection.h"

#define HV_MAX_MEMBERS 2

/* Its arms are its members: 0, and in a pair 1. Each has the same runs, by number. */
typedef struct
{
  HvStudy *study;
  HvFilter filter;
  guint member_count;
  guint arm_numbers[HV_MAX_MEMBERS];
  const HvArm *arms[HV_MAX_MEMBERS];
  guint total; /* runs or pairs, before the filter */
  guint count; /* and after it */
  guint *runs; /* their numbers, in order */
} HvCohort;

/* `filter` may be NULL. A pair is kept whole if either of its battles passes, so that neither arm
 * is favoured and both keep the same seeds. */
HvCohort *hv_cohort_new (HvStudy *study, guint arm, const HvFilter *filter);
HvCohort *hv_cohort_new_paired (HvStudy *study, guint a, guint b, const HvFilter *filter);
HvCohort *hv_cohort_ref (HvCohort *self);
void hv_cohort_unref (HvCohort *self);

static inline gboolean
hv_cohort_is_paired (const HvCohort *self)
{
  return self->member_count > 1;
}

/* `place` is below the cohort's count. */
static inline const HvRun *
hv_cohort_get_run (const HvCohort *self, guint member, guint place)
{
  return hv_arm_get_run (self->arms[member], self->runs[place]);
}

static inline HvRunRef
hv_cohort_refer (const HvCohort *self, guint member, guint place)
{
  return (HvRunRef){ self->arm_numbers[member], self->runs[place] };
}

/* The attacker's wins, and the runs that ended in one way. */
guint hv_cohort_count_wins (const HvCohort *self, guint member);
guint hv_cohort_count_endings (const HvCohort *self, guint member, HvEndReason reason);

/* Charts set two groups against each other: the members of a pair, or else the winning sides. */
#define HV_GROUP_COUNT 2

static inline guint
hv_cohort_group_of (const HvCohort *self, guint member, const HvRun *run)
{
  if (hv_cohort_is_paired (self))
    return member;
  return hv_run_attacker_won (run) ? HV_ATTACKER : HV_DEFENDER;
}

static inline guint
hv_cohort_member_of_group (const HvCohort *self, guint group)
{
  return hv_cohort_is_paired (self) ? group : 0;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (HvCohort, hv_cohort_unref)
