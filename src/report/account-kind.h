/* How one kind of study is told. Only report/ includes this. */
#pragma once

#include "report/account.h"

typedef struct
{
  const HvChapterInfo *chapters;
  char *(*title) (const HvStudy *study); /* for one that the user has not named */
  char *(*finding) (const HvStudy *study);
  char *(*gist) (const HvStudy *study);
} HvAccountKind;

extern const HvAccountKind hv_batch_account, hv_comparison_account;

/* A scenario's name, or something to call one that has none. */
const char *hv_account_name_scenario (const HvScenario *scenario);
