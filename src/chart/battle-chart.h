/* The charts of one battle over time, as one viewer may know them. */
#pragma once

#include "chart/line-chart.h"
#include "chart/table.h"
#include "engine/metrics.h"
#include "engine/milestones.h"

typedef enum
{
  HV_BATTLE_CHART_STRENGTH,
  HV_BATTLE_CHART_SUPPLY,
  HV_BATTLE_CHART_CAPTURE,
  HV_BATTLE_CHART_COUNT
} HvBattleChartKind;

/* Borrowed for the length of a call. */
typedef struct
{
  const HvSetup *setup;
  const HvSample *samples;
  guint sample_count;
  const HvEvent *events; /* all of them, or only the milestones */
  guint event_count;
  int viewer; /* a side, or HV_NONE for the observer */
} HvBattleRecord;

const char *hv_battle_chart_id (HvBattleChartKind kind);
const char *hv_battle_chart_title (HvBattleChartKind kind);
HvLineChart *hv_battle_chart_new (HvBattleChartKind kind, const HvBattleRecord *record);

/* The data of all the charts: a row for each sample, with the milestones since the one before. */
HvTable *hv_battle_table_new (const HvBattleRecord *record);

char *hv_milestone_describe (const HvEvent *event, const HvSetup *setup);
