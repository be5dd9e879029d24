/* What a report holds, for the files that write one. */
#pragma once

#include "report/report.h"

/* A study as it is viewed, a single battle, or else the odds of a dice battle. */
typedef struct
{
  HvStudy *study;
  HvStudyView view;
  HvScenario *battle;
  HvOddsAnswer *odds;
  int32_t audit_seed;
} HvReportPart;

struct HvReport
{
  char *title, *question, *conclusion;
  GArray *parts;
  GPtrArray *pictures; /* of HvExhibit */
  HvExhibit *lone_exhibit;
};

/* The user's words, or else those of the only study. None is NULL, but any may be empty. */
HvStudyText hv_report_get_text (const HvReport *self);

/* A single battle is fought as its report is written. */
gboolean hv_report_check_playable (const HvReport *self, GError **error);

char *hv_report_part_title (const HvReportPart *part);

/* How many of its parts are dice battles. */
guint hv_report_count_odds (const HvReport *self);

/* Whether all that it holds is from dice battles. */
gboolean hv_report_is_of_dice (const HvReport *self);

/* The versions behind its figures, with commas between. */
char *hv_report_list_engines (const HvReport *self);
