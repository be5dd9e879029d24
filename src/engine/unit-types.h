/* The kinds of unit. What each kind is for is fixed here; its numbers are data (HvUnitTable). */
#pragma once

#include "engine/basics.h"

/* These numbers are part of every unit's ID: add new kinds at the end. */
typedef enum
{
  HV_INFANTRY,
  HV_TANK,
  HV_IFV,
  HV_ARTILLERY,
  HV_BUNKER,
  HV_DRONE,
  HV_AIRCRAFT,
  HV_LAUNCHER,
  HV_ANTI_AIR,
  HV_TRUCK,
  HV_CONVOY_TRUCK,
  HV_RAILHEAD,
  HV_DEPOT,
  HV_FORWARD_POINT,
  HV_HEADQUARTERS,
  HV_ENGINEER,
  HV_UNIT_TYPE_COUNT
} HvUnitType;

typedef enum
{
  HV_TRAIT_COMBAT = 1 << 0,    /* armed, and counted in its side's strength */
  HV_TRAIT_MOBILE = 1 << 1,    /* moves on the ground */
  HV_TRAIT_VEHICLE = 1 << 2,   /* queues at bridges, and cannot wade a foot ford */
  HV_TRAIT_AIR = 1 << 3,       /* flies, and has no hull on the ground */
  HV_TRAIT_FUEL = 1 << 4,      /* burns fuel */
  HV_TRAIT_CARGO = 1 << 5,     /* carries stock by road */
  HV_TRAIT_STRUCTURE = 1 << 6, /* infrastructure */
  HV_TRAIT_WRECK = 1 << 7,     /* leaves a hull that can be pushed */
} HvTrait;

typedef enum
{
  HV_ARMOUR_SOFT,
  HV_ARMOUR_HARD,
  HV_ARMOUR_FORTIFIED,
  HV_ARMOUR_AIR,
  HV_ARMOUR_COUNT
} HvArmour;

typedef enum
{
  HV_WEAPON_NONE,
  HV_WEAPON_DIRECT,  /* needs its own line of sight */
  HV_WEAPON_SHELL,   /* falls where the contact was */
  HV_WEAPON_MISSILE, /* follows the contact while it is reported */
} HvWeapon;

typedef struct
{
  HvName name;        /* the label is singular */
  const char *plural; /* the label of a count of them */
  uint32_t traits;
  HvArmour armour;
  HvWeapon weapon;
} HvUnitTypeInfo;

extern const HvUnitTypeInfo hv_unit_types[HV_UNIT_TYPE_COUNT];

/* A type's statistics in thousandths of the units that unit-stats.def names. */
typedef struct
{
#define HV_STAT(name, ...) int32_t name;
#include "engine/unit-stats.def"
#undef HV_STAT
} HvUnitStats;

#define HV_STAT_COUNT ((int) (sizeof (HvUnitStats) / sizeof (int32_t)))

/* The contents of data/units.json. A statistic that does not apply to a type is 0. */
typedef struct
{
  HvUnitStats types[HV_UNIT_TYPE_COUNT];
} HvUnitTable;

/* Whether the type has every one of the traits. */
static inline bool
hv_type_is (int type, uint32_t traits)
{
  return (hv_unit_types[type].traits & traits) == traits;
}

/* Infantry and engineers: they wade, can be pinned, take the village and leave no wreck. */
static inline bool
hv_type_is_squad (int type)
{
  return type == HV_INFANTRY || type == HV_ENGINEER;
}

/* Statistics by number, from 0 to HV_STAT_COUNT - 1. hv_stat_info () in params.h describes them. */
bool hv_stat_applies (HvUnitType type, int stat);
int32_t hv_stats_get (const HvUnitStats *stats, int stat);
void hv_stats_set (HvUnitStats *stats, int stat, int32_t value);
