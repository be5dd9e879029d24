/* What sets one kind of study apart in files. Each kind has a file of its own. */
#pragma once

#include "formats/json-read.h"
#include "formats/json-writer.h"
#include "study/study.h"

/* An object in a study's file that belongs to its kind. Both are NULL if the kind has none. */
typedef struct
{
  /* Adds members to the open object. */
  void (*put) (HvJsonWriter *writer, const HvStudy *study);

  /* Sets what it reads on the unsealed study. `object` is NULL if it is missing, which is already
   * a fault, as is any member that is not asked for. */
  void (*read) (HvJson *object, HvStudy *study);
} HvStudyMember;

typedef struct
{
  /* The kind's own settings. They are read after the scenario and the varied keys, and before the
   * arms. Shards must agree in them. */
  HvStudyMember design;

  /* What it decided as it ran. This is read last, and only if all else was sound. */
  HvStudyMember record;

  /* Why the settings and arms that were read, with their runs, cannot be a study of this kind;
   * NULL if they can. The study is not sealed yet. */
  const char *(*find_misfit) (const HvStudy *study);

  /* Adds its findings to the open object of a summary. */
  void (*put_findings) (HvJsonWriter *writer, const HvStudy *study);

  /* The column that tells its arms apart in CSV, and an arm's value there. NULL with one arm. */
  const char *arm_column;
  char *(*name_arm) (const HvStudy *study, guint arm);

  gboolean has_names; /* the user names its arms, and CSV has those in a column `name` */
  gboolean is_paired; /* its two arms have the same runs, which a filter keeps together */
} HvStudyFormat;

extern const HvStudyFormat hv_batch_format, hv_comparison_format, hv_optimiser_format;
extern const HvStudyFormat hv_balance_format;
extern const HvStudyFormat hv_sweep_format;
extern const HvStudyFormat hv_turning_format;
extern const HvStudyFormat hv_ranking_format;

const HvStudyFormat *hv_study_get_format (const HvStudy *study);

/* A `find_misfit` for so many arms, of which the first is the study's scenario, and all of which
 * have the same runs on the study's seeds. */
const char *hv_study_find_uneven_arms (const HvStudy *study, guint arms);

/* A `name_arm` for the column `point`: the arm's number, from 0. */
char *hv_study_number_arm (const HvStudy *study, guint arm);
