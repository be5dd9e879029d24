/* Scales map values to positions, and choose and word the ticks of an axis. */
#pragma once

#include <glib.h>
#include <stdbool.h>

#define HV_MAX_TICKS 24

typedef enum
{
  HV_SCALE_NUMBER,
  HV_SCALE_SECONDS, /* written as minutes:seconds */
  HV_SCALE_SHARE,   /* from 0 to 1, written as a percentage */
  HV_SCALE_POINTS,  /* a difference of shares, written in percentage points */
} HvScaleKind;

typedef struct
{
  HvScaleKind kind;
  double low, high; /* values */
  double from, to;  /* the positions of those */
} HvScale;

typedef struct
{
  int count;
  int decimals; /* enough to tell them apart */
  double values[HV_MAX_TICKS];
} HvTicks;

double hv_scale_position (const HvScale *scale, double value);

/* The value at a position, kept within the scale. */
double hv_scale_value (const HvScale *scale, double position);

/* The first round step that is at least so long. */
double hv_scale_round_step (HvScaleKind kind, double least);

/* Widens the values to round ones that about `intervals` ticks divide. An empty range gets room.
 * Returns how many steps that makes. */
int hv_scale_round_out (HvScale *scale, int intervals);

/* Round values within the scale, at most `intervals` steps apart from first to last. */
HvTicks hv_scale_ticks (const HvScale *scale, int intervals);

/* These follow the locale. */
char *hv_scale_format (HvScaleKind kind, double value, int decimals);
char *hv_format_seconds (double seconds);

/* A number followed by its unit, which may be NULL or empty. */
char *hv_format_quantity (double value, int decimals, const char *unit);
