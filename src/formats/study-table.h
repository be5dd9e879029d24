/* A study's runs as CSV: a row for each, under the columns of run-row.h. */
#pragma once

#include "formats/output.h"
#include "study/selection.h"

typedef struct
{
  const HvFilter *filter; /* or NULL. As in the charts, a pair is kept if either battle passes */

  /* For several studies in one file. */
  const char *leading_name, *leading_value; /* a column before the others, or NULL */
  gboolean omits_header;
  gboolean names_arms; /* give the `arm` column even to a kind that has none, so that rows align */
} HvStudyTableOptions;

/* `options` may be NULL. */
void hv_study_write_csv (const HvStudy *study, const HvStudyTableOptions *options,
                         HvOutput *output);
