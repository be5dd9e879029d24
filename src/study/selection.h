/* Choosing some of a study's runs. */
#pragma once

#include "study/study.h"

#define HV_MAX_CONDITIONS 8

/* The columns of a run that are not metrics. */
#define HV_COLUMN_RUN (-2)
#define HV_COLUMN_SEED (-3)

typedef struct
{
  guint arm, run;
} HvRunRef;

typedef enum
{
  HV_TEST_IS,
  HV_TEST_IS_NOT,
  HV_TEST_BELOW,
  HV_TEST_AT_MOST,
  HV_TEST_ABOVE,
  HV_TEST_AT_LEAST,
  HV_TEST_COUNT
} HvTest;

/* HV_NEVER can be tested for with the first two tests, and fails all the others. */
typedef struct
{
  int column; /* a metric, or one of the two above */
  HvTest test;
  int64_t raw; /* as HvMetrics holds it */
} HvCondition;

/* A run passes if it meets every condition. All zeros passes everything. */
typedef struct
{
  guint count;
  HvCondition conditions[HV_MAX_CONDITIONS];
} HvFilter;

/* As HvMetrics holds it. */
int64_t hv_arm_read_column (const HvArm *arm, gsize run, int column);

gboolean hv_filter_passes (const HvFilter *filter, const HvArm *arm, gsize run);
