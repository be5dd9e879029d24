/* The balance finder: a search for the value of one key that brings a metric's mean to a target,
 * and then a confirmation of that value on seeds that the search never saw. The settings give the
 * metric, the most runs for any value in the search, and the margin that counts as on target. */
#pragma once

#include "study/axis.h"
#include "study/estimate.h"
#include "study/opposition.h"

#define HV_BALANCE_TARGET 0.5
#define HV_BALANCE_VALIDATION_SEEDS 400
#define HV_MAX_BALANCE_RUNS 100000

typedef struct
{
  HvAxis axis;
  double target; /* in the metric's unit; a win rate is the attacker's */
  guint validation_seeds;
  HvSide side; /* that faces the opposition */
  HvOpposition opposition;
} HvBalanceDesign;

/* An even fight, for the key's side or else the attacker. */
HvBalanceDesign hv_balance_design_default (const HvAxis *axis);

/* Ten points of a win rate, or else a tenth of the target. */
double hv_balance_default_margin (int metric, double target);
double hv_balance_max_target (int metric);

/* Why it cannot run, translated, in lower case and with no full stop; NULL if it can. */
const char *hv_balance_find_fault (const HvBalanceDesign *design, const HvStudySettings *settings);

/* With no runs yet. There must be no fault. */
HvStudy *hv_balance_new (HvScenario *scenario, const HvBalanceDesign *design,
                         const HvStudySettings *settings);
const HvBalanceDesign *hv_balance_get_design (const HvStudy *study);

/* For the reader of its file: gives a study that is being built a copy of the design. */
void hv_balance_set_design (HvStudy *study, const HvBalanceDesign *design);

/* The keys that it varies, which are at most three. Returns how many. */
guint hv_balance_list_keys (const HvBalanceDesign *design, HvKey *keys);

/* A value that was tried. It has an arm for each opponent, one after another. */
typedef struct
{
  int32_t value;
  guint first_arm;
} HvBalancePoint;

/* The mean over the opponents, or that against the one whom the side beats least often. */
HvEstimate hv_balance_estimate (const HvStudy *study, HvBalancePoint point, int metric);

typedef enum
{
  HV_BALANCE_SEARCHING,
  HV_BALANCE_CONFIRMING,
  HV_BALANCE_REACHED,      /* the confirmation's whole interval is within the margin */
  HV_BALANCE_BETWEEN,      /* it is clear of the target, and the next step's is, on the far side */
  HV_BALANCE_OUT_OF_REACH, /* it is clear of the target, which the search never crossed */
  HV_BALANCE_UNCONFIRMED,  /* none of those can be said */
  HV_BALANCE_VERDICT_COUNT
} HvBalanceVerdict;

/* As JSON spells it. */
const char *hv_balance_verdict_key (HvBalanceVerdict verdict);

/* Of a finished confirmation. `neighbour` is NULL unless the next step was confirmed too, and
 * `is_crossed` is whether any number that was tried came out on the target's far side. */
HvBalanceVerdict hv_balance_verdict_from (double target, double margin, HvInterval answer,
                                          const HvInterval *neighbour, gboolean is_crossed);

typedef struct
{
  HvBalanceVerdict verdict;
  HvBalancePoint *tried; /* by the search, from the least value up */
  guint tried_count;

  /* On fresh seeds: none while searching; then the answer; and then, if that missed, perhaps the
   * step beside it. Once both are finished, the nearer is the answer and comes first. */
  HvBalancePoint confirmed[2];
  HvEstimate estimates[2];
  guint confirmed_count;

  HvScenario *best; /* the study's, with the answer; NULL until it is finished */
} HvBalance;

const HvBalance *hv_balance_get_findings (const HvStudy *study);
