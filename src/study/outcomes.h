/* How far an attack got, and how its runs rank. Better and worse are the attacker's. */
#pragma once

#include "study/cohort.h"

/* In their usual order. They need not nest: the village can fall before any delivery. */
typedef enum
{
  HV_MILESTONE_CROSSED,
  HV_MILESTONE_BRIDGEHEAD,
  HV_MILESTONE_DELIVERED,
  HV_MILESTONE_CAPTURED,
  HV_MILESTONE_WON,
  HV_MILESTONE_COUNT
} HvMilestone;

/* In seconds, or NAN if it never did. */
double hv_run_reached_at (const HvRun *run, HvMilestone milestone);

/* Of doubles: when each run that reached it did, from the earliest. */
GArray *hv_cohort_list_arrivals (const HvCohort *cohort, guint member, HvMilestone milestone);

/* The conditions of victory, as bits. */
typedef enum
{
  HV_UNMET_VILLAGE = 1 << 0,
  HV_UNMET_POINT = 1 << 1,
  HV_UNMET_DELIVERY = 1 << 2,
  HV_UNMET_STOCK = 1 << 3,
} HvUnmet;

#define HV_UNMET_BITS 4
#define HV_UNMET_SETS (1 << HV_UNMET_BITS)

/* Those that did not hold at the end; none for a win. */
HvUnmet hv_run_get_unmet (const HvRun *run);

/* Counts the attacker's defeats, by their set of unmet conditions. */
void hv_cohort_count_unmet (const HvCohort *cohort, guint member, guint counts[HV_UNMET_SETS]);

/* The first thing that a defeat lacked, on the way from the river to the village. */
typedef enum
{
  HV_SETBACK_RIVER,
  HV_SETBACK_BRIDGEHEAD,
  HV_SETBACK_POINT_LOST,
  HV_SETBACK_DELIVERY,
  HV_SETBACK_VILLAGE,
  HV_SETBACK_STOCK,
  HV_SETBACK_COUNT
} HvSetback;

void hv_cohort_count_setbacks (const HvCohort *cohort, guint member,
                               guint counts[HV_SETBACK_COUNT]);

/* An outcome is the furthest milestone reached, and the tenth in which the attacker's strength
 * ended. They are numbered from the worst up. */
#define HV_STRENGTH_GRADES 10
#define HV_OUTCOME_COUNT ((HV_MILESTONE_COUNT + 1) * HV_STRENGTH_GRADES)

guint hv_run_get_outcome (const HvRun *run);

/* HV_NONE if it reached none. */
static inline int
hv_outcome_get_milestone (guint outcome)
{
  return (int) (outcome / HV_STRENGTH_GRADES) - 1;
}

/* From 0. Each holds its lower edge, and the last also 100%. */
static inline guint
hv_outcome_get_grade (guint outcome)
{
  return outcome % HV_STRENGTH_GRADES;
}

void hv_cohort_count_outcomes (const HvCohort *cohort, guint member,
                               guint counts[HV_OUTCOME_COUNT]);

typedef enum
{
  /* Of those won by the side that won more, the nearest to their medians of battle time, capture
   * and both strengths. */
  HV_EXEMPLAR_TYPICAL,

  /* By the furthest milestone, then the attacker's strength, then the defender's weakness. */
  HV_EXEMPLAR_BEST,
  HV_EXEMPLAR_WORST,
  HV_EXEMPLAR_COUNT
} HvExemplar;

/* Among the arm's runs that pass `filter`, which may be NULL; FALSE if none does. Of equals it
 * gives the first. It passes over the arm, so the window calls it in a worker. */
gboolean hv_study_find_exemplar (HvStudy *study, guint arm, const HvFilter *filter,
                                 HvExemplar exemplar, HvRunRef *found);
