/* Turning points: one battle, with its future forked from moments along the way. Each arm is a
 * moment, and all have the same future seeds. The first is the start, and the last is the end,
 * where every future is the real result. Only the first is there until the battle's length is
 * known, which takes fighting it. */
#pragma once

#include "stats/interval.h"
#include "study/story.h"
#include "study/study.h"

#define HV_DEFAULT_MOMENTS 21
#define HV_MIN_MOMENTS 2
#define HV_MAX_MOMENTS 201

/* A smaller swing in the attacker's chance is no turning point, however sure it is. */
#define HV_LEAST_TURN 0.1

/* A metric's mean over the futures of one moment. The winner's is the attacker's chance. */
typedef struct
{
  int32_t step;
  gsize runs;  /* that have a value */
  double mean; /* NAN with none */
  HvInterval interval;
} HvProspect;

/* The change from one moment to the next, over the futures that both have. */
typedef struct
{
  guint moment; /* the earlier */
  gsize pairs;
  double change;       /* NAN with no pairs */
  HvInterval interval; /* those of all the swings hold together */
  gboolean is_turn;    /* the interval excludes zero and, for a chance, the change is large */
} HvSwing;

typedef struct
{
  guint moment_count, swing_count, turn_count;
  HvProspect prospects[HV_MAX_MOMENTS];
  HvSwing swings[HV_MAX_MOMENTS - 1]; /* turning points first, and then by size */
} HvProspects;

/* With no runs yet. The scenario must not be a fork itself. */
HvStudy *hv_turning_new (HvScenario *scenario, guint moments, const HvStudySettings *settings);

/* How many moments were asked for. A battle of fewer steps has one at each. */
guint hv_turning_get_moments (const HvStudy *study);

/* NULL until the study has begun to run. */
const HvStory *hv_turning_get_story (const HvStudy *study);

/* For an unsealed study. Takes the story, which may be NULL. */
void hv_turning_set_design (HvStudy *study, guint moments, HvStory *story);

/* The attacker's chance. It lasts as long as the study. */
const HvProspects *hv_turning_get_chances (const HvStudy *study);

/* The same for any metric, which takes a pass over the runs. Free it with g_free (). */
HvProspects *hv_turning_measure (const HvStudy *study, int metric);
