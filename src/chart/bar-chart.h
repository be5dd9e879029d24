/* Labelled rows against one level axis: as bars, or as a forest plot of points with intervals.
 * Each row has a value for every series, and its figures stand in a column on the right.
 *
 * Its spots are numbered row * (number of series) + series. */
#pragma once

#include "chart/chart.h"
#include "chart/format.h"

typedef enum
{
  HV_BARS_GROUPED, /* a row's bars lie one under another, and grow from the reference */
  HV_BARS_TORNADO, /* the same, but close together, for a key moved down and up */
  HV_BARS_FOREST,
} HvBarStyle;

typedef struct
{
  double value;        /* NAN draws nothing */
  HvInterval interval; /* may be left out, or be infinite */
  const char *text;    /* NULL for the value, and in a forest its interval too */
  const char *remark;  /* fainter, after the text: "median 1:20". May be NULL */
  HvTone tone;         /* if not plain, it replaces that of the series */
  bool is_marked;      /* bold; and once a forest has marked points, the rest are hollow */
} HvBar;

/* `heading` says what the rows are, in the chart's table. */
HvChart *hv_bar_chart_new (HvBarStyle style, const char *heading, HvQuantity quantity);

/* Add them before any row. A chart that is given none has one, plain and unnamed. */
void hv_bar_chart_add_series (HvChart *chart, const char *label, HvTone tone);

/* Copies a bar for each series. */
void hv_bar_chart_add_row (HvChart *chart, const char *label, const HvBar *bars);

/* A line down the plot. Without one, bars grow from 0. Labels may be NULL. */
void hv_bar_chart_set_reference (HvChart *chart, double value, const char *label);

/* A shaded stretch, such as differences too small to matter. */
void hv_bar_chart_set_margin (HvChart *chart, HvInterval margin, const char *label);
