/* Layers of lines, bands and points over two axes.
 *
 * Its spots are the points of every layer, in the order in which they were added. */
#pragma once

#include "chart/chart.h"
#include "chart/format.h"

typedef enum
{
  HV_XY_LINE,    /* in order of x; its intervals are bands */
  HV_XY_STEPS,   /* the same, but each y holds until the next x, as in a cumulative curve */
  HV_XY_POINTS,  /* its intervals are error bars */
  HV_XY_SCATTER, /* any number of small points, in any order, without intervals */
} HvXyStyle;

typedef struct
{
  const char *label; /* NULL keeps it out of the legend */
  HvXyStyle style;
  HvTone tone;
  const char *outer_label, *inner_label; /* what its intervals are: "90% of runs". May be NULL */
} HvXyLayer;

/* A NAN leaves a gap. An interval may be left out, or be infinite. */
typedef struct
{
  double x, y;
  HvInterval outer, inner;
} HvXyPoint;

typedef enum
{
  HV_X_AXIS,
  HV_Y_AXIS,
} HvXyAxis;

/* The axes grow to hold the data, with one exception: if `y` has a range, intervals are cut off at
 * the ends of its axis. That keeps the wide start of a converging band from flattening the rest. */
HvChart *hv_xy_chart_new (HvQuantity x, HvQuantity y);

/* Makes x a row of categories, at 0, 1, 2 and so on. */
void hv_xy_chart_add_category (HvChart *chart, const char *label);

/* Points go to the layer that was added last. */
void hv_xy_chart_add_layer (HvChart *chart, HvXyLayer about);
void hv_xy_chart_add_point (HvChart *chart, HvXyPoint point);

/* A line across the plot at a value of one axis: zero, or a target. Labels may be NULL. */
void hv_xy_chart_add_reference (HvChart *chart, HvXyAxis axis, double value, const char *label);

/* A shaded stretch of one axis, such as a margin. It is named in the legend. */
void hv_xy_chart_add_zone (HvChart *chart, HvXyAxis axis, HvInterval zone, const char *label);

/* Rings one place, and names it: "This run". */
void hv_xy_chart_add_marker (HvChart *chart, double x, double y, const char *label);
