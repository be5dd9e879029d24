/* An axis of a sweep: a key, and the values that it takes. Plain data. */
#pragma once

#include "study/scenario.h"

#define HV_MAX_LISTED_VALUES 200

/* A list if `listed` is above 0, and otherwise a range. Values are as HvParams holds them. */
typedef struct
{
  HvKey key;
  int32_t from, to;
  int32_t step; /* 0 leaves it to the design */
  guint listed;
  int32_t values[HV_MAX_LISTED_VALUES];
} HvAxis;

/* Adds to its list, unless the value is there. Numbers are kept from the least up, and choices in
 * the order given. FALSE if the list is full. */
gboolean hv_axis_add_value (HvAxis *self, int32_t value);

/* A range with no step has every value that its key allows. */
guint hv_axis_count_values (const HvAxis *self);
int32_t hv_axis_get_value (const HvAxis *self, guint place);

/* The place of a value, or HV_NONE. */
int hv_axis_find_value (const HvAxis *self, int32_t value);

/* Whether its values are categories, with no order. */
gboolean hv_axis_is_choice (const HvAxis *self);

/* At most `count` of its values, from 2 up, spread evenly from the first to the last. */
HvAxis hv_axis_thin (const HvAxis *self, guint count);

/* Every choice, or a parameter's whole range. The limits of a unit statistic are far wider than
 * makes sense, so it goes from half its present value to half as much again. */
HvAxis hv_axis_new_whole (HvKey key, const HvScenario *scenario);

/* Every choice, or a number moved down and up by a quarter: by at least a step, and within limits.
 * A number at 0 goes up by a tenth of its range. */
HvAxis hv_axis_new_nearby (HvKey key, const HvScenario *scenario);
