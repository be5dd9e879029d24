/* Studies of runs that are written out by hand, and ways to read what is told of them. */
#pragma once

#include "helpers/helpers.h"
#include "helpers/studies.h"
#include "report/account.h"

/* Times are in seconds, and 0 is never. */
typedef struct
{
  double strength_pct; /* the attacker's, which its course also holds throughout */
  double value_lost[HV_SIDE_COUNT];
  int crossed_s, bridgehead_s, delivered_s, captured_s, won_s;
  gboolean has_lost_point, has_run_empty, is_destroyed;
  guint tanks_lost;   /* the attacker's, to bunkers, in the south-west corner */
  int no_fuel_unit_s; /* the attacker's */
  HvCrossingUse first_crossing;
} Sketch;

#define WON_AT(seconds)                                                                            \
  .crossed_s = 10, .bridgehead_s = 50, .delivered_s = 70, .captured_s = 80, .won_s = (seconds)

HvRun *sketch_run (const Sketch *sketch);

/* A finished batch, or if `b` is not NULL a comparison, of brief battles. */
HvStudy *sketch_study (const Sketch *a, const Sketch *b, gsize count);

HvStudyView view_where (int column, HvTest test, int64_t raw);

/* `view` may be NULL. */
HvChapter *tell_chapter (HvStudy *study, const char *id, const HvStudyView *view);

/* NULL if there is none. */
const HvExhibit *find_exhibit (const HvChapter *chapter, const char *id);

/* The texts of a table's row with | between, and the runs behind a spot as "0 2 B3". */
void assert_row (const HvChapter *chapter, const char *id, guint row, const char *expected);
void assert_runs (const HvChapter *chapter, const char *id, int spot, const char *expected);
