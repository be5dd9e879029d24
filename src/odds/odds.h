/* The odds of a dice battle: exact where that can be done, and otherwise sampled. */
#pragma once

#include "odds/battle.h"

#define HV_ODDS_DEFAULT_RUNS 20000
#define HV_ODDS_MAX_RUNS 10000000

typedef enum
{
  HV_ODDS_ATTACKER_WIN,
  HV_ODDS_DRAW,
  HV_ODDS_DEFENDER_WIN,
  HV_ODDS_STALEMATE,
  HV_ODDS_RETREAT, /* the attacker left, or all that remained of it submerged */
  HV_ODDS_OUTCOME_COUNT
} HvOddsOutcome;

/* What is left of a side. */
typedef struct
{
  uint16_t units[HV_ODDS_MAX_TYPES];     /* in the battle */
  uint16_t damaged[HV_ODDS_MAX_TYPES];   /* of those */
  uint16_t submerged[HV_ODDS_MAX_TYPES]; /* besides those */
} HvOddsForce;

/* One ending is worse than another if it loses more value; or as much, with more hits taken. */
typedef struct
{
  HvOddsForce force;
  int32_t value_lost;
  double share, or_worse, or_better;
} HvOddsSurvivors;

typedef enum
{
  HV_ODDS_OWN_ORDER,
  HV_ODDS_OPTIMAL,   /* each casualty is the best for the position, so no one order describes it */
  HV_ODDS_HEURISTIC, /* the best fixed order that a short search found */
} HvOddsPolicyKind;

typedef struct
{
  HvOddsPolicyKind policy;
  HvOddsOrder order; /* of all its types. With an optimal policy, only a start for the user's own */
  double value_lost, value_lost_error; /* the mean, and its standard error if sampled */
  double units_left;
  int32_t row_count;
  HvOddsSurvivors *rows; /* the best first */
} HvOddsSideResult;

typedef enum
{
  HV_ODDS_EXACT_IF_QUICK, /* or else sampled */
  HV_ODDS_EXACT,          /* it works some twenty times as long before it gives up */
  HV_ODDS_SAMPLED,
} HvOddsMethod;

typedef struct
{
  HvOddsMethod method;
  int32_t runs; /* if it comes to sampling */
  uint64_t seed;
  bool (*is_cancelled) (void *data); /* may be NULL */
  void *data;
} HvOddsRequest;

typedef struct HvOddsSolver HvOddsSolver;

typedef struct
{
  bool is_exact;
  bool was_too_large; /* sampling took over */
  int32_t runs;       /* 0 if exact */
  uint64_t seed;
  double outcomes[HV_ODDS_OUTCOME_COUNT];
  double capture; /* the attacker wins with a land unit left */
  HvOddsSideResult sides[HV_ODDS_SIDES];
  HvOddsSolver *solver; /* private: it keeps the rules, the battle and the policy, for audits */
} HvOddsResult;

typedef enum
{
  HV_ODDS_DONE,
  HV_ODDS_CANCELLED,
  HV_ODDS_TOO_LARGE, /* for HV_ODDS_EXACT, or for the memory that there is */
} HvOddsStatus;

/* For a battle without faults. Limits count work and not time, so an answer is the same on any
 * machine. `*out` is NULL unless it is done. */
HvOddsStatus hv_odds_solve (const HvOddsRuleset *rules, const HvOddsBattle *battle,
                            const HvOddsRequest *request, HvOddsResult **out);
void hv_odds_result_free (HvOddsResult *result);

const HvOddsRuleset *hv_odds_result_rules (const HvOddsResult *result);
const HvOddsBattle *hv_odds_result_battle (const HvOddsResult *result);

/* The row with exactly those survivors; HV_ODDS_NONE if sampling never met them. */
int32_t hv_odds_find_row (const HvOddsSideResult *side, const HvOddsForce *force);
