/* A ranking: a baseline and its variants, fought on the same seeds and put in order. The baseline
 * is the first arm, and each variant is one more. A difference is a variant minus the baseline. */
#pragma once

#include "study/contrast.h"
#include "study/variants.h"

#define HV_BASELINE 0
#define HV_MAX_RANKING_BATTLES 2000000

/* With no runs yet. There must be no fault. `side` is the one whose good comes first. */
HvStudy *hv_ranking_new (HvScenario *baseline, const GPtrArray *variants, HvSide side,
                         const HvStudySettings *settings);

/* Why they cannot be ranked, as hv_variants_find_fault () words it; or NULL. */
char *hv_ranking_find_fault (const GPtrArray *variants, gsize runs);

HvSide hv_ranking_get_side (const HvStudy *study);

/* For the reader of its file. */
void hv_ranking_set_side (HvStudy *study, HvSide side);

/* The side that more of a metric is good for, or HV_NONE. */
int hv_metric_get_gainer (int metric);

/* Whether the highest value ranks first. If the metric is good for neither side, it does for the
 * attacker alone, so that the reader can still have either order. */
gboolean hv_metric_ranks_highest_first (int metric, HvSide side);

typedef struct
{
  HvContrast contrast; /* with the baseline. All the variants' intervals hold together */
  guint rank;          /* from 1, among all the arms; equals share one. 0 with no difference */
  gboolean is_better;  /* clearly so, than the baseline */
  gboolean may_lead;   /* it is the leader, or a variant that cannot be told apart from that */
} HvLadderPlacing;

typedef struct
{
  int metric;
  HvSide side;
  guint count;
  HvLadderPlacing *placings; /* by arm */
  guint *order;              /* the arms, best first */
  guint leader;              /* the best variant, even if the baseline is better still */
} HvLadder;

/* It passes over every run. */
HvLadder *hv_ladder_new (const HvStudy *study, int metric, HvSide side);
void hv_ladder_free (HvLadder *self);

/* That of the study's own metric and side, which is already worked out. */
const HvLadder *hv_ranking_get_ladder (const HvStudy *study);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (HvLadder, hv_ladder_free)
