/* How the rows in a study's file are laid out: its members `columns` and `unit_types`. */
#pragma once

#include "formats/json-tree.h"
#include "study/run-details.h"

#define HV_MAX_RUN_COLUMNS 1000
#define HV_MAX_RUN_TYPES 100

/* The columns, in the order in which they are written. */
enum
{
  HV_FIELD_ARM,
  HV_FIELD_RUN,
  HV_FIELD_SEED,
  HV_FIELD_METRICS,                                      /* plus a metric */
  HV_FIELD_DETAILS = HV_FIELD_METRICS + HV_METRIC_COUNT, /* plus an HvRunDetail */
  HV_FIELD_COUNT = HV_FIELD_DETAILS + HV_DETAIL_COUNT
};

typedef struct
{
  int field; /* HV_NONE for a column to pass over */
  const char *key;
  const HvMetricInfo *metric; /* or NULL */
  int64_t max;                /* of a metric */
  gboolean is_required;
} HvRunColumn;

typedef struct
{
  guint column_count, type_count;
  HvRunColumn columns[HV_MAX_RUN_COLUMNS];
  int types[HV_MAX_RUN_TYPES]; /* HV_NONE for one that this engine lacks */
} HvRunLayout;

const char *hv_study_field_key (int field);

/* A study from another engine may have columns that this one does not know. Free it with g_free ().
 */
HvRunLayout *hv_run_layout_read (HvJson *root, gboolean allows_unknown);
