/* A comparison: two scenarios, fought in pairs on the same seeds. A difference is B minus A. */
#pragma once

#include "stats/paired.h"
#include "study/study.h"

enum
{
  HV_ARM_A,
  HV_ARM_B,
};

/* In the order in which they are tried. */
typedef enum
{
  HV_VERDICT_A_HIGHER,
  HV_VERDICT_B_HIGHER,
  HV_VERDICT_EQUIVALENT,
  HV_VERDICT_UNDECIDED,
  HV_VERDICT_COUNT
} HvVerdict;

typedef struct
{
  gsize pairs; /* those in which both battles have a value */
  double a, b; /* means over those pairs; 0 with none */
  double difference;
  HvInterval interval; /* infinite if there are too few pairs to say */
  HvVerdict verdict;
  HvPairCounts wins; /* the attacker's, over all pairs. "First" is B */
} HvDifference;

/* With no runs yet. Both arms take A's seed. Only a comparison of win rates can stop early. */
HvStudy *hv_comparison_new (HvScenario *a, HvScenario *b, const HvStudySettings *settings);

/* In the study's metric, with the interval that suits how it was stopped. */
const HvDifference *hv_comparison_get_difference (const HvStudy *study);

/* The same for any two arms on common seeds, over the runs that both have. */
HvDifference hv_arms_compare (const HvArm *a, const HvArm *b, int metric, double margin,
                              gboolean is_sequential);

HvVerdict hv_verdict_from (HvInterval difference, double margin);

/* As JSON spells it. */
const char *hv_verdict_key (HvVerdict verdict);
