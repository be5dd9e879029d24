/* Keyed random draws. A draw depends only on what it is for, never on the draws before it, so
 * adding a unit leaves every other unit's dice alone. */
#pragma once

#include "engine/basics.h"

/* These numbers are part of every result: never change or reuse one. */
typedef enum
{
  HV_DRAW_TERRAIN = 1,
  HV_DRAW_TRUNK = 2,
  HV_DRAW_PACE = 3,
  HV_DRAW_LANE = 4,
  HV_DRAW_STAND = 5,
  HV_DRAW_TARGET = 6,
  HV_DRAW_HIT = 7,
  HV_DRAW_SCATTER = 8,
  HV_DRAW_RELOAD = 9,
  HV_DRAW_DAMAGE = 10,
  HV_DRAW_AIM = 11,
  HV_DRAW_PATROL = 12,
  HV_DRAW_ROUTE = 13,
  HV_DRAW_ALLOCATION = 14,
  HV_DRAW_PLACEMENT = 15,
  HV_DRAW_FORT_WORK = 16,
  HV_DRAW_FORT_ASSAULT = 17,
  HV_DRAW_FORT_FIRE = 18,
} HvPurpose;

/* One round of SplitMix64 over `state` and the next part of the key. */
static inline uint64_t
hv_mix (uint64_t state, uint64_t value)
{
  uint64_t mixed = (state ^ value) + 0x9e3779b97f4a7c15U;

  mixed = (mixed ^ (mixed >> 30)) * 0xbf58476d1ce4e5b9U;
  mixed = (mixed ^ (mixed >> 27)) * 0x94d049bb133111ebU;
  return mixed ^ (mixed >> 31);
}

/* All of a key but its index, for those that draw many at once. */
static inline uint64_t
hv_dice (int32_t seed, int32_t id, HvPurpose purpose, int32_t step)
{
  return hv_mix (hv_mix (hv_mix (hv_mix (0, (uint32_t) seed), (uint32_t) id), purpose),
                 (uint32_t) step);
}

/* A number from 0 to sides - 1. */
static inline int32_t
hv_roll (uint64_t dice, int32_t index, int32_t sides)
{
  return (int32_t) (((hv_mix (dice, (uint32_t) index) >> 32) * (uint32_t) sides) >> 32);
}

/* A number from -spread to spread. */
static inline int32_t
hv_roll_spread (uint64_t dice, int32_t index, int32_t spread)
{
  return hv_roll (dice, index, 2 * spread + 1) - spread;
}
