/* How one kind of study is told. Only report/ includes this. */
#pragma once

#include "report/account.h"
#include "report/phrases.h"

typedef struct
{
  const HvChapterInfo *chapters;
  char *(*title) (const HvStudy *study); /* for one that the user has not named */
  char *(*finding) (const HvStudy *study);
  char *(*gist) (const HvStudy *study);

  /* For the Method chapter: how sure its numbers are. */
  char *(*explain) (const HvStudy *study);

  /* Adds what follows "halden-cli KIND" in its recipe. FALSE if flags cannot say it. */
  gboolean (*add_flags) (HvPhrases *phrases, const HvStudy *study);

  /* The rest may be NULL, and account.h says what is done then. */
  char *(*name_arm) (const HvStudy *study, guint arm);
  const char *(*name_order) (const HvStudy *study, const HvStudyView *view);
  HvSide (*get_side) (
      const HvStudy *study); /* whose strength is charted first; or the attacker's */
} HvAccountKind;

const HvAccountKind *hv_account_get_kind (const HvStudy *study);

extern const HvAccountKind hv_batch_account, hv_comparison_account, hv_optimiser_account;
extern const HvAccountKind hv_balance_account;
extern const HvAccountKind hv_sweep_account;
extern const HvAccountKind hv_turning_account;
extern const HvAccountKind hv_ranking_account;

/* A scenario's name, or something to call one that has none. */
const char *hv_account_name_scenario (const HvScenario *scenario);
