/* Homing in on the level at which a noisy measurement meets a target. It assumes no shape: it
 * surveys the levels, and then in stages of twice the runs it measures the contenders again and
 * splits the gaps that the target may lie in. It knows nothing of battles. */
#pragma once

#include <glib.h>

/* A search costs at most so many times the runs of its last stage. */
#define HV_HOMING_EFFORT 8
#define HV_HOMING_STAGES 4
#define HV_HOMING_SURVEY 9

typedef struct
{
  double mean;  /* NAN if there is none */
  double error; /* its standard error */
} HvMeasure;

/* Measures each level over its first `runs`, which begin with any that it has had. FALSE stops the
 * search. */
typedef gboolean (*HvMeasureFunc) (const guint *levels, guint count, gsize runs,
                                   HvMeasure *measures, gpointer user_data);

typedef struct
{
  guint level_count;
  gboolean is_ordered; /* if not, as with choices, every level is tried */
  guint start;         /* always tried, and of levels that tie the nearest to it wins */
  double target;
  gsize runs; /* the most for any level */

  HvMeasureFunc measure;
  gpointer user_data;
} HvHoming;

/* The most runs that it can ask for, over all levels. */
gsize hv_homing_count_runs (const HvHoming *homing);

/* FALSE if it was stopped. The same measures always give the same requests and answer. */
gboolean hv_homing_search (const HvHoming *homing, guint *level);
