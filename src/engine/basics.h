/* The vocabulary of the engine: sides, and the integer scales of time, stock and shares. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Marks English text in the engine's tables for xgettext. Whoever shows it translates it. */
#define HV_TEXT(text) text

#define HV_COUNT_OF(array) ((int) (sizeof (array) / sizeof ((array)[0])))

/* No unit, crossing, node or moment. */
#define HV_NONE (-1)

#define HV_STEPS_PER_SECOND 30
#define HV_SECONDS(seconds) ((seconds) *HV_STEPS_PER_SECOND)

/* Stock is counted so finely that every transfer is a whole number, and the books balance. */
typedef int64_t HvStock;
#define HV_STOCK_PER_SP 100000
#define HV_SP(points) ((HvStock) (points) *HV_STOCK_PER_SP)

/* Unit statistics, chances, health and reported figures are in thousandths. */
#define HV_MILLI 1000

/* Suppression, cohesion and bridge health run from 0 to HV_POINTS (100). */
#define HV_POINTS(points) ((points) *HV_MILLI)

typedef enum
{
  HV_ATTACKER, /* Ember, from the south bank */
  HV_DEFENDER, /* Granite, on the north bank */
  HV_SIDE_COUNT
} HvSide;

/* A value of an enumeration as files spell it, and as people read it. */
typedef struct
{
  const char *key;
  const char *label;
  const char *help; /* may be NULL */
} HvName;

extern const HvName hv_side_names[HV_SIDE_COUNT];

static inline HvSide
hv_enemy_of (int side)
{
  return (HvSide) (1 - side);
}

static inline int32_t
hv_min (int32_t a, int32_t b)
{
  return a < b ? a : b;
}

static inline int32_t
hv_max (int32_t a, int32_t b)
{
  return a > b ? a : b;
}

static inline int32_t
hv_abs (int32_t value)
{
  return value < 0 ? -value : value;
}

static inline int32_t
hv_clamp (int32_t value, int32_t low, int32_t high)
{
  return hv_max (low, hv_min (value, high));
}

static inline HvStock
hv_stock_min (HvStock a, HvStock b)
{
  return a < b ? a : b;
}

/* value × numerator / denominator, rounded toward zero, without overflow on the way. */
static inline int32_t
hv_scale (int64_t value, int64_t numerator, int64_t denominator)
{
  return (int32_t) (value * numerator / denominator);
}

static inline int32_t
hv_percent_of (int64_t value, int32_t percent)
{
  return hv_scale (value, percent, 100);
}

/* In thousandths of a percent. */
static inline int32_t
hv_pct (int64_t part, int64_t whole)
{
  return hv_scale (part, (int64_t) HV_POINTS (100), whole);
}

/* Whether a side, or HV_NONE for the observer, knows all of a side's own affairs. */
static inline bool
hv_viewer_knows (int viewer, int side)
{
  return viewer == HV_NONE || viewer == side;
}
