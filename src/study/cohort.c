#include "study/cohort.h"

static gboolean
keeps (const HvCohort *self, guint run)
{
  for (guint member = 0; member < self->member_count; member++)
    if (hv_filter_passes (&self->filter, self->arms[member], run))
      return TRUE;
  return FALSE;
}

static HvCohort *
gather (HvStudy *study, const guint *arms, guint arm_count, const HvFilter *filter)
{
  HvCohort *self = g_atomic_rc_box_new0 (HvCohort);

  self->study = hv_study_ref (study);
  self->member_count = arm_count;
  self->total = G_MAXUINT;
  if (filter != NULL)
    self->filter = *filter;
  for (guint member = 0; member < arm_count; member++)
    {
      self->arm_numbers[member] = arms[member];
      self->arms[member] = hv_study_get_arm (study, arms[member]);
      self->total = MIN (self->total, hv_arm_count_runs (self->arms[member]));
    }
  self->runs = g_new (guint, self->total);
  for (guint run = 0; run < self->total; run++)
    if (keeps (self, run))
      self->runs[self->count++] = run;
  return self;
}

HvCohort *
hv_cohort_new (HvStudy *study, guint arm, const HvFilter *filter)
{
  return gather (study, &arm, 1, filter);
}

HvCohort *
hv_cohort_new_paired (HvStudy *study, guint a, guint b, const HvFilter *filter)
{
  return gather (study, (const guint[]){ a, b }, 2, filter);
}

HvCohort *
hv_cohort_ref (HvCohort *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear_cohort (gpointer data)
{
  HvCohort *self = data;

  hv_study_unref (self->study);
  g_free (self->runs);
}

void
hv_cohort_unref (HvCohort *self)
{
  g_atomic_rc_box_release_full (self, clear_cohort);
}

static guint
count_equal (const HvCohort *self, guint member, int metric, int64_t raw)
{
  guint count = 0;

  for (guint place = 0; place < self->count; place++)
    count += hv_run_get_raw (hv_cohort_get_run (self, member, place), metric) == raw;
  return count;
}

guint
hv_cohort_count_wins (const HvCohort *self, guint member)
{
  return count_equal (self, member, HV_METRIC_winner, HV_ATTACKER);
}

guint
hv_cohort_count_endings (const HvCohort *self, guint member, HvEndReason reason)
{
  return count_equal (self, member, HV_METRIC_end_reason, reason);
}
