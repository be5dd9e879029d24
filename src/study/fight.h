/* Fighting one battle to its end, and keeping a run of it. */
#pragma once

#include "study/run.h"

typedef gboolean (*HvShouldStopFunc) (gpointer user_data);

/* A battle under way, and as much of its course as is past. Leave the last two as zeros. */
typedef struct
{
  HvBattle *battle;
  const HvSetup *setup;
  HvShouldStopFunc should_stop; /* asked every simulated second; may be NULL */
  gpointer user_data;

  HvCourse course;
  int points_noted;
} HvFight;

/* Goes on to a step, or to the battle's end if that comes first. FALSE if it was told to stop. */
gboolean hv_fight_until (HvFight *fight, int32_t step);

/* Goes on to the end. NULL if it was told to stop. */
HvRun *hv_fight_finish (HvFight *fight);
