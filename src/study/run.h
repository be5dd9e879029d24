/* What a study keeps of one battle: enough to redraw every chart for any choice of its runs, in
 * well under a kilobyte. A run never changes. */
#pragma once

#include "engine/metrics.h"

#include <glib.h>

/* The start, and the end of each of thirty equal parts of the time limit. */
#define HV_COURSE_POINTS 31

/* A share in a course is in halves of a percent. */
#define HV_COURSE_FULL 200

/* How a battle went. After its end, each figure stays at its last value. */
typedef struct
{
  guint16 supply_sp[HV_SIDE_COUNT][HV_COURSE_POINTS]; /* at the depot and forward points */
  guint8 strength[HV_SIDE_COUNT][HV_COURSE_POINTS];
  guint8 capture[HV_COURSE_POINTS];
} HvCourse;

typedef struct
{
  guint16 crossed; /* units that came over, either way */
  guint16 times_lost;
} HvCrossingUse;

/* A loss is placed on a grid of so many cells each way over its map, from the south-west. */
#define HV_LOSS_GRID 1024
#define HV_NO_KILLER 31

typedef struct
{
  unsigned side : 1, type : 5;
  unsigned killer_side : 1, killer_type : 5; /* the type may be HV_NO_KILLER */
  unsigned x : 10, y : 10;
} HvLoss;

/* A run's parts, from which to make one. The lists are borrowed. */
typedef struct
{
  int32_t seed;
  HvMetrics metrics; /* HV_NEVER also stands for one that an older engine did not measure */
  HvCourse course;
  const HvCrossingUse *crossings; /* in the map's order */
  guint crossing_count;
  const HvLoss *losses;
  guint loss_count;
} HvRunParts;

typedef struct HvRun HvRun;

/* Whether a run can hold the value: any hash, or else 32 bits. Parameter limits see to that. */
gboolean hv_run_can_hold (int metric, int64_t value);

HvRun *hv_run_new (const HvRunParts *parts);
HvRun *hv_run_copy (const HvRun *self);
void hv_run_free (HvRun *self);

/* The lists last as long as the run. */
void hv_run_get_parts (const HvRun *self, HvRunParts *parts);

int32_t hv_run_get_seed (const HvRun *self);
gboolean hv_run_attacker_won (const HvRun *self);
const HvCourse *hv_run_get_course (const HvRun *self);
const HvCrossingUse *hv_run_get_crossings (const HvRun *self, guint *count);
const HvLoss *hv_run_get_losses (const HvRun *self, guint *count);

/* As HvMetrics holds it. */
int64_t hv_run_get_raw (const HvRun *self, int metric);

/* In the metric's own unit, or NAN for never. The winner reads as 1 if it was the attacker and 0
 * if not, so its mean is the win rate. */
double hv_run_get_value (const HvRun *self, int metric);

/* Whether a metric's mean makes sense: it does for all but the ending and the hash. */
gboolean hv_metric_has_mean (int metric);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (HvRun, hv_run_free)
