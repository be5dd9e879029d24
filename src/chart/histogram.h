/* How many runs fell in each of some equal bins, for one or more series.
 *
 * Its spots are numbered bin * (number of series) + series. */
#pragma once

#include "chart/chart.h"
#include "chart/format.h"

/* Bin i holds the values from start + i * width up to, but not including, the next bin's. */
typedef struct
{
  double start, width;
  int count;
  bool is_whole; /* so are the values, and a bin reads "10 to 14" */
} HvBins;

/* Round bins that hold `least` to `most`, as many as suit the number of values. There is always
 * one. */
HvBins hv_bins_choose (double least, double most, gsize values, HvScaleKind kind, bool is_whole);

/* HV_NONE for NAN, or a value beyond the bins. */
int hv_bins_find (HvBins bins, double value);

typedef enum
{
  HV_HISTOGRAM_STACKED,  /* counts, as of the winners of one batch */
  HV_HISTOGRAM_OVERLAID, /* each as shares of its own total, as of two arms */
  HV_HISTOGRAM_STRIP,    /* stacked and low, with no legend and no axis of counts */
} HvHistogramStyle;

HvChart *hv_histogram_new (HvQuantity x, HvBins bins, HvHistogramStyle style);

/* Copies a count for each bin. */
void hv_histogram_add_series (HvChart *chart, const char *label, HvTone tone, const guint *counts);

/* Points to one value: "This run". */
void hv_histogram_set_marker (HvChart *chart, double value, const char *label);
