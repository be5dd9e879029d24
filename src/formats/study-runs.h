/* The runs in a study's file: the members `unit_types`, `columns` and `runs`. */
#pragma once

#include "formats/json-scan.h"
#include "formats/json-writer.h"
#include "formats/output.h"
#include "study/run-details.h"
#include "study/study.h"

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

/* A share in a course is written as a percentage with one decimal, of which its step is so many. */
#define HV_COURSE_TENTHS (1000 / HV_COURSE_FULL)

const char *hv_study_field_key (int field);

void hv_study_runs_write (HvJsonWriter *writer, const HvStudy *study, HvOutput *output);

/* How the rows of one file are laid out. */
typedef struct HvRunLayout HvRunLayout;

/* A study from another engine may have columns that this one does not know. */
HvRunLayout *hv_run_layout_read (HvJson *root, gboolean allows_unknown);
void hv_run_layout_free (HvRunLayout *self);

/* Appends the runs to the arms of an unsealed study. `counts` says how many each must come to. */
void hv_study_runs_read (HvJsonScan *scan, const HvRunLayout *layout, const guint *counts,
                         HvStudy *study);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (HvRunLayout, hv_run_layout_free)
