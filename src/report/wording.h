/* Metrics and their values in words, translated and in the locale. A column is a metric,
 * HV_COLUMN_RUN or HV_COLUMN_SEED. */
#pragma once

#include "chart/format.h"
#include "study/spread.h"

/* "Strength (attacker)", and with its unit, "Strength (attacker, %)". */
char *hv_word_column (int column);
char *hv_word_column_with_unit (int column);

/* A value as HvMetrics holds it: "63.5%", "Time limit", "never". */
char *hv_word_raw (int column, int64_t raw, gboolean has_unit);

/* With no title, and decimals that suit a mean of about `size`. The winner is a share. */
HvQuantity hv_metric_quantity (int metric, double size);

/* For an axis of single runs' values, on which the winner is 0 or 1. Clear it after use. */
HvQuantity hv_metric_axis (int metric);

/* A mean or the like, in the metric's unit. */
char *hv_word_value (int metric, double value, gboolean has_unit);

/* "12.0 to 14.5 s", or a dash if it is not finite. */
char *hv_word_interval (int metric, HvInterval interval, gboolean has_unit);

/* "12,000" */
char *hv_word_count (gsize count);

/* "85 of 200" */
char *hv_word_count_of (gsize count, gsize total);

/* "Attacker" or "Defender". */
const char *hv_word_side (int side);

/* What to say beneath a mean: its interval, or why it has none. */
char *hv_word_mean_remark (int metric, const HvSpread *spread);
