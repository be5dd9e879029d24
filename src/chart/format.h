/* Figures as people read them, in the locale and with a true minus sign. NAN is a dash. */
#pragma once

#include "chart/scale.h"
#include "stats/interval.h"

/* What some numbers measure. A chart copies the ones that it is given. */
typedef struct
{
  const char *title; /* may be NULL, as may the unit */
  const char *unit;  /* only of HV_SCALE_NUMBER */
  HvScaleKind kind;
  int decimals;     /* only of HV_SCALE_NUMBER; at 0, an axis marks only whole numbers */
  bool is_signed;   /* a difference, which is written with its plus too */
  double low, high; /* an axis holds at least this range, unless it is empty */
} HvQuantity;

char *hv_format_number (double value, int decimals);

/* 0.423 is "42.3%". Only 0 and 1 are "0%" and "100%": beside them lie "< 0.1%" and "> 99.9%". */
char *hv_format_share (double share);

/* A difference of shares: 0.032 is "+3.2 points". */
char *hv_format_points (double difference);

/* "12.5 SP", "1:05", or as above. */
char *hv_format_value (HvQuantity quantity, double value);

/* "38.1% to 46.6%", "−1.2 to +7.6 points", or "unbounded". */
char *hv_format_interval (HvQuantity quantity, HvInterval interval);
char *hv_format_share_interval (HvInterval interval);

/* "42.3% (38.1% to 46.6%)", or only the value if the interval is empty or NAN. */
char *hv_format_estimate (HvQuantity quantity, double value, HvInterval interval);

/* "Supplies consumed (SP)". NULL if there is nothing to say. */
char *hv_format_axis_title (HvQuantity quantity);

/* Whether there is something to draw: one of zeros, or with a NAN, stands for no interval. */
static inline bool
hv_interval_is_given (HvInterval interval)
{
  return interval.low < interval.high;
}

HvQuantity hv_quantity_copy (HvQuantity quantity);
void hv_quantity_clear (HvQuantity *quantity);
