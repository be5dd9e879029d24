/* The runs in a study's file: the members `unit_types`, `columns` and `runs`. */
#pragma once

#include "formats/json-scan.h"
#include "formats/json-writer.h"
#include "formats/output.h"
#include "formats/run-layout.h"
#include "study/selection.h"

/* A share in a course is written as a percentage with one decimal, of which its step is so many. */
#define HV_COURSE_TENTHS (1000 / HV_COURSE_FULL)

void hv_study_runs_write (HvJsonWriter *writer, const HvStudy *study, HvOutput *output);

/* Appends the runs to the arms of an unsealed study. `counts` says how many each must come to. */
void hv_study_runs_read (HvJsonScan *scan, const HvRunLayout *layout, const guint *counts,
                         HvStudy *study);

/* For a journal, which has rows without their study: `unit_types` and `columns`; one row in place
 * of the string's contents; and one run, or NULL if the row is not sound. */
void hv_study_layout_write (HvJsonWriter *writer);
void hv_study_row_spell (GString *row, guint arm, gsize number, const HvRun *run);
HvRun *hv_study_row_read (HvJsonScan *scan, const HvRunLayout *layout, HvRunRef *place);
