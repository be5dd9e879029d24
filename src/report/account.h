/* A study's results, told in chapters. Each kind of study has its own list of them. */
#pragma once

#include "report/exhibit.h"

/* What the reader has chosen to look at. */
typedef struct
{
  HvFilter filter;
  int metric;           /* to chart; HV_NONE leaves the choice to the chapter */
  int other_metric;     /* to set against it in a scatter; likewise */
  gboolean is_reversed; /* a ranking is for the other side than its own */
} HvStudyView;

#define HV_DEFAULT_STUDY_VIEW ((HvStudyView){ .metric = HV_NONE, .other_metric = HV_NONE })

typedef struct
{
  const char *id;
  const char *title; /* translated where it is shown */
  void (*tell) (HvChapter *chapter, HvStudy *study, const HvStudyView *view);

  /* Which parts of a view it heeds. */
  gboolean uses_filter, uses_metric, uses_other_metric;
} HvChapterInfo;

/* Ends with an entry whose ID is NULL. The first is the one that gives the finding. */
const HvChapterInfo *hv_account_list_chapters (const HvStudy *study);

/* The view with the choices that the study's chapters would make filled in. */
HvStudyView hv_account_resolve_view (const HvStudy *study, const HvStudyView *view);

/* Takes passes over the runs, so the window calls it in a worker. */
HvChapter *hv_account_tell (HvStudy *study, const HvChapterInfo *chapter, const HvStudyView *view);

/* These three are quick. The title is the user's own, or else made from the scenarios' names. The
 * finding is a sentence with its uncertainty and sample size; the gist is a few words for a list.
 */
char *hv_account_title (const HvStudy *study);
char *hv_account_finding (const HvStudy *study);
char *hv_account_gist (const HvStudy *study);

/* Short, and quick. Unless its kind knows better: the user's name for it, or else its varied
 * values, or its number where those are too many. */
char *hv_account_name_arm (const HvStudy *study, guint arm);

/* "Best for the defender", under a resolved view. NULL unless its order can be reversed. */
const char *hv_account_name_order (const HvStudy *study, const HvStudyView *view);

/* Any number of batches, set in one table. They count from 1 if `numbers` is NULL. */
HvChapter *hv_account_tell_side_by_side (HvStudy *const *batches, const guint *numbers, guint count,
                                         const HvStudyView *view);

/* Fights the scenario's battle, and returns its HvChapters. */
GPtrArray *hv_account_tell_battle (HvScenario *scenario);
