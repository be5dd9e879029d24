/* What sets one kind of study apart in files. Each kind has a file of its own. */
#pragma once

#include "formats/json-writer.h"
#include "study/study.h"

typedef struct
{
  /* Why the settings and arms that were read, with their runs, cannot be a study of this kind;
   * NULL if they can. The study is not sealed yet. */
  const char *(*find_misfit) (const HvStudy *study);

  /* Adds its findings to the open object of a summary. */
  void (*put_findings) (HvJsonWriter *writer, const HvStudy *study);

  /* The column that tells its arms apart in CSV, and an arm's value there. NULL with one arm. */
  const char *arm_column;
  char *(*name_arm) (const HvStudy *study, guint arm);

  gboolean is_paired; /* its two arms have the same runs, which a filter keeps together */
} HvStudyFormat;

extern const HvStudyFormat hv_batch_format, hv_comparison_format;

const HvStudyFormat *hv_study_get_format (const HvStudy *study);

/* A `find_misfit` for so many arms, of which the first is the study's scenario, and all of which
 * have the same runs on the study's seeds. */
const char *hv_study_find_uneven_arms (const HvStudy *study, guint arms);
