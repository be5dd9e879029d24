/* The rules of a tabletop dice battle, as plain data: units, pairings and technologies. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define HV_ODDS_NAME_SIZE 48
#define HV_ODDS_MAX_TYPES 24
#define HV_ODDS_MAX_PAIRINGS 16
#define HV_ODDS_MAX_TECHNOLOGIES 16
#define HV_ODDS_MAX_EFFECTS 12
#define HV_ODDS_DIE 6

/* No type, technology or row. */
#define HV_ODDS_NONE (-1)

typedef enum
{
  HV_ODDS_LAND_UNIT,
  HV_ODDS_SEA_UNIT,
  HV_ODDS_AIR_UNIT,
} HvOddsDomain;

typedef enum
{
  HV_ODDS_SUBMARINE = 1 << 0,       /* strikes first, may submerge, and never hits aircraft */
  HV_ODDS_DESTROYER = 1 << 1,       /* screens submarines, and lets aircraft hit them */
  HV_ODDS_TRANSPORT = 1 << 2,       /* takes a hit only when nothing else can */
  HV_ODDS_BOMBARDS = 1 << 3,        /* may fire once in support of a landing */
  HV_ODDS_SELECTS_TARGETS = 1 << 4, /* in round 1 of an attack, if no anti-aircraft gun is there */
  HV_ODDS_CARGO = 1 << 5,           /* may be flown in */
} HvOddsTrait;

/* What a technology can change. A die hits if it shows a unit's value or less. */
typedef enum
{
  HV_ODDS_COST,
  HV_ODDS_ATTACK,
  HV_ODDS_DEFENCE,
  HV_ODDS_HIT_POINTS,     /* 1 or 2; a submarine's are 1 */
  HV_ODDS_DAMAGED_ATTACK, /* HV_ODDS_NONE if damage does not weaken it */
  HV_ODDS_DAMAGED_DEFENCE,
  HV_ODDS_ATTACK_DICE, /* it keeps the best of so many */
  HV_ODDS_DEFENCE_DICE,
  HV_ODDS_AA_SHOTS, /* at aircraft, before round 1 */
  HV_ODDS_AA_VALUE,
  HV_ODDS_SUPPORTS, /* how many units it can lift */
  HV_ODDS_CAPACITY, /* for cargo */
  HV_ODDS_SCREENED, /* how many such submarines one enemy destroyer screens; 0 for any number */
  HV_ODDS_STAT_COUNT
} HvOddsStat;

#define HV_ODDS_MAX_COST 1000
#define HV_ODDS_MAX_DICE 4

typedef struct
{
  char key[HV_ODDS_NAME_SIZE], name[HV_ODDS_NAME_SIZE];
  int32_t domain;  /* HvOddsDomain */
  uint32_t traits; /* HvOddsTrait */
  int32_t stats[HV_ODDS_STAT_COUNT];
  uint32_t assumed; /* a bit for each statistic that no source gives */
} HvOddsUnit;

/* Pairings are made in the order listed, and no unit is lifted twice. */
typedef struct
{
  int32_t supporter, supported; /* types */
  int32_t attack, defence;      /* what it adds */
  int32_t technology;           /* that it needs, or HV_ODDS_NONE */
} HvOddsPairing;

typedef struct
{
  int32_t type;
  int32_t stat; /* HvOddsStat */
  int32_t value;
  int32_t is_added; /* to the statistic, which it otherwise replaces */
  int32_t is_assumed;
} HvOddsEffect;

typedef struct
{
  char key[HV_ODDS_NAME_SIZE], name[HV_ODDS_NAME_SIZE];
  int32_t effect_count;
  HvOddsEffect effects[HV_ODDS_MAX_EFFECTS];
} HvOddsTechnology;

#define HV_ODDS_MAX_ASSUMPTIONS 12
#define HV_ODDS_NOTE_SIZE 240

/* It has no padding, and its unused parts stay zero, so rulesets are compared as memory. */
typedef struct
{
  char id[HV_ODDS_NAME_SIZE], name[HV_ODDS_NAME_SIZE];
  int32_t type_count, pairing_count, technology_count, assumption_count;
  int32_t assigns_strikes; /* a submarine's surprise strike may be given a target */
  HvOddsUnit units[HV_ODDS_MAX_TYPES];
  HvOddsPairing pairings[HV_ODDS_MAX_PAIRINGS];
  HvOddsTechnology technologies[HV_ODDS_MAX_TECHNOLOGIES];
  char assumptions[HV_ODDS_MAX_ASSUMPTIONS][HV_ODDS_NOTE_SIZE]; /* about procedure, as sentences */
} HvOddsRuleset;

typedef struct
{
  const char *key;
  int32_t fallback, min, max;
} HvOddsStatInfo;

extern const HvOddsStatInfo hv_odds_stats[HV_ODDS_STAT_COUNT];

/* A type's statistic with a set of technologies, a bit for each. It stays within its limits. */
int32_t hv_odds_stat (const HvOddsRuleset *rules, uint32_t technologies, int type, HvOddsStat stat);

/* A bit for each type that has the trait, or is of the domain. */
uint32_t hv_odds_types_with (const HvOddsRuleset *rules, HvOddsTrait trait);
uint32_t hv_odds_types_of (const HvOddsRuleset *rules, HvOddsDomain domain);

static inline bool
hv_odds_has (uint32_t set, int member)
{
  return (set >> member) & 1;
}
