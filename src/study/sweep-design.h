/* The design of a sweep: which keys it varies, and how it chooses its points. */
#pragma once

#include "study/axis.h"

#define HV_MAX_SWEEP_AXES 200
#define HV_MAX_SWEEP_POINTS 10000
#define HV_MAX_SWEEP_BATTLES 2000000

typedef enum
{
  HV_SWEEP_GRID,    /* every combination of the axes' values */
  HV_SWEEP_LHS,     /* a Latin hypercube */
  HV_SWEEP_TORNADO, /* the scenario, then one key at a time: a range's ends, or a list's values */
  HV_SWEEP_MORRIS,  /* paths across the axes, which move one key at a time */
  HV_SWEEP_METHOD_COUNT
} HvSweepMethod;

/* The keys are those of flags and files; the labels are still to be translated. */
extern const HvName hv_sweep_method_names[HV_SWEEP_METHOD_COUNT];

typedef struct
{
  HvSweepMethod method;
  const HvAxis *axes; /* borrowed */
  guint axis_count;

  /* The points of a hypercube, the paths of Morris screening, or in a grid the most values of each
   * range that has no step. 0 for the default. A tornado has none. */
  guint size;
} HvSweepDesign;

/* The attacker's strategies against the defender's. */
HvSweepDesign hv_sweep_design_strategies (void);

/* Whether it is a grid of the two sides' strategies, in either order. */
gboolean hv_sweep_design_is_strategies (const HvSweepDesign *self);

/* What a key takes when no values are given for it. */
HvAxis hv_sweep_default_axis (HvSweepMethod method, HvKey key, const HvScenario *scenario);

/* Of HvAxis: that for every parameter but the seed. */
GArray *hv_sweep_list_default_axes (HvSweepMethod method, const HvScenario *scenario);

/* Its size, or the default for its method and number of axes. */
guint hv_sweep_design_get_size (const HvSweepDesign *self);

/* For each point. */
gsize hv_sweep_default_runs (HvSweepMethod method);

/* An axis with the values that the design will draw from; in a tornado, those that it will try,
 * which may include the present one. */
HvAxis hv_sweep_design_settle_axis (const HvSweepDesign *self, guint axis);

/* Quick, however many there are. G_MAXUINT32 stands for that or more. Each is fought `runs` times.
 */
gsize hv_sweep_design_count_points (const HvSweepDesign *self, const HvScenario *scenario);

/* Why it cannot be run, as a translated sentence with no capital or full stop; or NULL. */
char *hv_sweep_design_find_fault (const HvSweepDesign *self, const HvScenario *scenario,
                                  gsize runs);
