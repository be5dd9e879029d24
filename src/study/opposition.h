/* Scoring one side against several opposing strategies and weathers, so that an answer is not
 * fitted to one of them. Each pairing of a strategy and a weather is an opponent, and has an arm of
 * its own. The arms are consecutive, and share their seeds. */
#pragma once

#include "stats/interval.h"
#include "study/study.h"

#define HV_MAX_OPPONENTS (HV_DEFENCE_COUNT * HV_WEATHER_COUNT)

typedef enum
{
  HV_SCORING_MEAN,
  HV_SCORING_WORST, /* for the side that is being scored */
  HV_SCORING_COUNT
} HvScoring;

extern const HvName hv_scoring_names[HV_SCORING_COUNT];

/* All zeros is the scenario as it stands. */
typedef struct
{
  guint strategies; /* a bit for each of the other side's; 0 keeps the scenario's */
  guint weathers;   /* a bit for each HvWeather; likewise */
  HvScoring scoring;
} HvOpposition;

/* The key of the strategy that `side` is up against. */
HvKey hv_opposition_strategy_key (HvSide side);

/* From 1 to HV_MAX_OPPONENTS. They are in order of strategy, and then of weather. */
guint hv_opposition_count (const HvOpposition *self);

/* Appends the keys that it sets, which are at most two, and returns the new count. */
guint hv_opposition_add_keys (const HvOpposition *self, HvSide side, HvKey *keys, guint count);

/* `scenario`, with `side` facing that opponent. */
HvScenario *hv_opposition_new_scenario (const HvOpposition *self, HvSide side, HvScenario *scenario,
                                        guint opponent);

/* A win rate of the side that is being scored, or a difference between two, as a share. */
typedef struct
{
  gsize seeds; /* those that every arm has fought */
  double value;
  HvInterval interval;
} HvScore;

/* The side's mean or worst win rate in the arms from `first_arm`. */
HvScore hv_opposition_score (const HvOpposition *self, HvSide side, const HvStudy *study,
                             guint first_arm, gboolean is_sequential);

/* The score of the arms from `first_b`, less that of those from `first_a` on the same seeds. */
HvScore hv_opposition_gain (const HvOpposition *self, HvSide side, const HvStudy *study,
                            guint first_a, guint first_b, gboolean is_sequential);
