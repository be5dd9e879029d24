/* How the battles of each arm ended, as a divided bar, with the interval of the attacker's share.
 *
 * Its spots are numbered row * HV_SEGMENT_COUNT + segment. */
#pragma once

#include "chart/chart.h"
#include "stats/interval.h"

typedef enum
{
  HV_SEGMENT_ATTACKER_WON,
  HV_SEGMENT_TIMED_OUT,
  HV_SEGMENT_ATTACKER_DESTROYED,
  HV_SEGMENT_COUNT
} HvSegment;

HvChart *hv_outcome_chart_new (void);

/* The label of an only row may be NULL. */
void hv_outcome_chart_add_row (HvChart *chart, const char *label,
                               const guint counts[HV_SEGMENT_COUNT], HvInterval interval);

#define HV_MAX_OUTCOME_SHARES 5

typedef struct
{
  const char *label; /* translated, and borrowed for good */
  HvTone tone;
  double share;
  HvInterval interval; /* may be left out; only the first is drawn */
} HvOutcomeShare;

/* One bar of other outcomes, known by their chances rather than by runs. Each is a spot. */
HvChart *hv_outcome_chart_new_of_shares (const HvOutcomeShare *shares, int count);
