/* The arms in a study's file, each as its differences from the study's scenario. */
#pragma once

#include "formats/json-scan.h"
#include "formats/json-writer.h"
#include "formats/output.h"
#include "study/run-counts.h"

#define HV_MAX_ARMS 50000

/* Arms that spell out a map or bookmarks, which take far more room in memory than in the file. */
#define HV_MAX_LARGE_ARMS 100

void hv_study_arms_write (HvJsonWriter *writer, const HvStudy *study, HvOutput *output);

/* Adds them to an unsealed study, with no runs yet. Returns how many each says it has, as guint. */
GArray *hv_study_arms_read (HvJsonScan *scan, HvStudy *study);

/* Passes over them. Too many are found here, before any has cost memory. */
void hv_study_arms_skip (HvJsonScan *scan);
