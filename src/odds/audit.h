/* One seeded dice battle, told roll by roll. */
#pragma once

#include "odds/odds.h"

typedef enum
{
  HV_ODDS_ANTI_AIRCRAFT,
  HV_ODDS_SURPRISE_STRIKE, /* also where a round begins, and submarines submerge */
  HV_ODDS_GENERAL_FIRE,
} HvOddsPhase;

/* What a hit may fall on. One that is aimed at a type is HV_ODDS_AIMED + that type. */
typedef enum
{
  HV_ODDS_AT_ANY,
  HV_ODDS_AT_NO_AIRCRAFT,
  HV_ODDS_AT_NO_SUBMARINE,
  HV_ODDS_AT_AIRCRAFT,
  HV_ODDS_AIMED,
} HvOddsReach;

/* The comments name the members that each kind fills in, besides `round`, `phase` and `side`. */
typedef enum
{
  HV_ODDS_EVENT_TECHNOLOGY, /* technology changed `stat` of type from `before` to `after`; round 0
                             */
  HV_ODDS_EVENT_CARGO,      /* count of type were flown in; round 0 */
  HV_ODDS_EVENT_ROUND,      /* it begins with `forces` */
  HV_ODDS_EVENT_SUBMERGE,   /* count of type */
  HV_ODDS_EVENT_PAIRING,    /* count of type are lifted by `supporter` from `before` to `after` */
  HV_ODDS_EVENT_ROLL, /* one of type rolled `dice` for `after` or less; reach, is_hit, is_damaged,
                         is_bombarding */
  HV_ODDS_EVENT_HIT,  /* the side took a hit of that reach on type, out of `eligible`; is_damaged if
                         it lives */
  HV_ODDS_EVENT_HIT_LOST, /* the side had nothing that a hit of that reach could fall on */
} HvOddsEventKind;

typedef struct
{
  HvOddsEventKind kind;
  int32_t round;
  HvOddsPhase phase;
  HvOddsSide side;
  int32_t type, count;
  int32_t technology, stat, supporter;
  int32_t before, after;
  int32_t reach; /* HvOddsReach */
  uint32_t eligible;
  uint8_t dice[HV_ODDS_MAX_DICE]; /* 0 for those not rolled */
  bool is_hit, is_damaged, is_bombarding;
  const HvOddsForce *forces; /* of both sides */
} HvOddsEvent;

/* The event lasts only for the call. */
typedef void (*HvOddsListener) (const HvOddsEvent *event, void *data);

typedef struct
{
  HvOddsOutcome outcome;
  int32_t rounds;
  HvOddsForce survivors[HV_ODDS_SIDES];
  int32_t value_lost[HV_ODDS_SIDES];
} HvOddsEnding;

/* Fights the result's battle once, taking casualties as the result did: run 0 of a sample from that
 * seed. It changes the result's caches, so only one thread at a time may do it. False if memory
 * runs out. */
bool hv_odds_audit (HvOddsResult *result, uint64_t seed, HvOddsListener listener, void *data,
                    HvOddsEnding *ending);
