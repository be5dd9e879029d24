/* What a battle reports. One table names the metrics; every column, chart and summary derives
 * from it. A run's `run` and `seed` columns belong to its study, not here. */
#pragma once

#include "engine/battle.h"

typedef enum
{
  HV_METRIC_KIND_WHOLE,
  HV_METRIC_KIND_DECIMAL, /* in thousandths */
  HV_METRIC_KIND_CHOICE,  /* an index into `choices` */
  HV_METRIC_KIND_HASH,    /* the bits of a uint64_t */
} HvMetricKind;

/* The value of a milestone that was never reached. */
#define HV_NEVER INT64_MIN

/* HV_METRIC_winner, HV_METRIC_duration_s and so on number the metrics of the whole battle. */
enum
{
#define HV_BATTLE_METRIC(name, ...) HV_METRIC_##name,
#define HV_SIDE_METRIC(...)
#include "engine/metrics.def"
#undef HV_BATTLE_METRIC
#undef HV_SIDE_METRIC
  HV_BATTLE_METRIC_COUNT
};

/* Pass HV_SIDE_METRIC_strength_pct, or HV_SIDE_METRIC_LOST + a type, to hv_side_metric (). */
enum
{
#define HV_BATTLE_METRIC(...)
#define HV_SIDE_METRIC(name, ...) HV_SIDE_METRIC_##name,
#include "engine/metrics.def"
#undef HV_BATTLE_METRIC
#undef HV_SIDE_METRIC
  HV_SIDE_METRIC_LOST,
  HV_SIDE_METRIC_COUNT = HV_SIDE_METRIC_LOST + HV_UNIT_TYPE_COUNT
};

#define HV_METRIC_COUNT (HV_BATTLE_METRIC_COUNT + HV_SIDE_COUNT * HV_SIDE_METRIC_COUNT)

typedef struct
{
  char key[HV_KEY_NAME_SIZE]; /* the column's name */
  const char *label;          /* without the side; for losses, the type's plural */
  const char *help;
  const char *unit; /* "" if it has none */
  HvMetricKind kind;
  const HvName *choices;
  int choice_count;
  int side;      /* or HV_NONE */
  int unit_type; /* HV_NONE unless it counts losses of a type */
} HvMetricInfo;

typedef struct
{
  int64_t values[HV_METRIC_COUNT];
} HvMetrics;

extern const HvName hv_end_reason_names[HV_END_COUNT];

static inline int
hv_side_metric (HvSide side, int metric)
{
  return HV_BATTLE_METRIC_COUNT + (int) side * HV_SIDE_METRIC_COUNT + metric;
}

HvMetricInfo hv_metric_info (int metric);
HvMetricKind hv_metric_kind (int metric);

/* The metric whose column has that name, or HV_NONE. */
int hv_metric_find (const char *key);

/* Until the attacker has won, the winner reads as the defender. */
void hv_metrics_measure (HvMetrics *metrics, const HvSetup *setup, const HvWorld *world);

/* One moment of the live charts. Shares are thousandths of a percent; stock, of a supply point. */
typedef struct
{
  int32_t step;
  int32_t capture_pct;
  int32_t daylight; /* 0 at night to HV_MILLI */
  struct
  {
    int32_t strength_pct, ammo_pct;
    int32_t depot_sp;
    int32_t forward_sp; /* relay and north-bank point together */
  } sides[HV_SIDE_COUNT];
} HvSample;

HvSample hv_sample_take (const HvSetup *setup, const HvWorld *world);
