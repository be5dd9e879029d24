/* NAME.study.json: a whole study, with its scenarios and every run. What is read has been checked,
 * so nothing downstream need doubt it. help/reference/files.md describes the format. */
#pragma once

#include "formats/error.h"
#include "formats/output.h"
#include "study/study.h"

#define HV_STUDY_FORMAT "halden-study"
#define HV_STUDY_VERSION 1
#define HV_STUDY_SUFFIX ".study.json"

/* Errors name the file and the line. */
HvStudy *hv_study_load (GFile *file, GCancellable *cancellable, GError **error);
void hv_study_load_async (GFile *file, GCancellable *cancellable, GAsyncReadyCallback callback,
                          gpointer user_data);
HvStudy *hv_study_load_finish (GAsyncResult *result, GError **error);

/* Atomic: on failure, any old file is as it was. */
gboolean hv_study_save (const HvStudy *study, GFile *file, GError **error);
void hv_study_save_async (HvStudy *study, GFile *file, GAsyncReadyCallback callback,
                          gpointer user_data);
gboolean hv_study_save_finish (GAsyncResult *result, GError **error);

void hv_study_write (const HvStudy *study, HvOutput *output);
