/* The files of a command that runs a study. None depends on another's being written. */
#pragma once

#include "cli/report-file.h"
#include "cli/study-options.h"

typedef struct
{
  HvOutputs *all;
  HvOutput *csv, *best;
  HvReportFile report;

  /* The study goes to one of these or to neither. A file is opened anew for each save. */
  HvOutput *stream;
  GFile *file;
} HvStudyOutputs;

/* Finds whatever cannot be written. A new study is saved at once, unless it would replace a file.
 */
gboolean hv_study_outputs_open (HvStudyOutputs *self, const HvStudy *planned,
                                const HvStudyOptions *options, GError **error);

typedef enum
{
  HV_WRITING_DONE,
  HV_WRITING_UNWANTED, /* its reader had seen enough */
  HV_WRITING_FAILED,
} HvWriting;

/* Writes all but `file`, and then the summary. Prints each failure, and returns the worst. */
HvWriting hv_study_outputs_write (const HvStudyOutputs *self, HvStudy *study, gboolean as_json);

void hv_study_outputs_clear (HvStudyOutputs *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (HvStudyOutputs, hv_study_outputs_clear)
