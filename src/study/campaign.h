/* One spell of running a study. A kind of study is a plain procedure that asks its campaign for
 * runs; the campaign fights those that are lacking, and reports progress. */
#pragma once

#include "study/study.h"

typedef struct HvCampaign HvCampaign;

/* A round is one run of each of some arms, on the same place in their sequences of seeds. */
typedef struct
{
  const guint *arms; /* NULL for all of the study's */
  guint arm_count;
  gsize runs;          /* to bring each of them up to */
  gboolean keep_whole; /* a stop drops a round that is not finished */

  /* Fights each arm's runs together, which suits forks. It rules out `keep_whole` and `has_enough`.
   */
  gboolean arm_by_arm;

  /* May be NULL. Asked after each round that is fought, with how many each arm now has. */
  gboolean (*has_enough) (const HvStudy *study, gsize runs, gpointer user_data);
  gpointer user_data;
} HvRounds;

/* Returns FALSE if it was cancelled or failed before the end; the procedure should then return. */
gboolean hv_campaign_fight (HvCampaign *self, const HvRounds *rounds);
