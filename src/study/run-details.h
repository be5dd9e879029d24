/* What a run keeps beyond its metrics, under the names that a study's file gives to each. */
#pragma once

#include "study/run.h"

/* The lines of its course come first. */
typedef enum
{
  HV_DETAIL_CAPTURE,
  HV_DETAIL_ATTACKER_STRENGTH,
  HV_DETAIL_DEFENDER_STRENGTH,
  HV_DETAIL_ATTACKER_SUPPLY,
  HV_DETAIL_DEFENDER_SUPPLY,
  HV_DETAIL_CROSSINGS,
  HV_DETAIL_LOSSES,
  HV_DETAIL_COUNT
} HvRunDetail;

#define HV_COURSE_LINE_COUNT HV_DETAIL_CROSSINGS

const char *hv_run_detail_key (HvRunDetail detail);

/* Whether a line runs up to HV_COURSE_FULL; the others are of supply points. */
static inline gboolean
hv_course_line_is_share (HvRunDetail line)
{
  return line < HV_DETAIL_ATTACKER_SUPPLY;
}

void hv_course_get_line (const HvCourse *course, HvRunDetail line, int points[HV_COURSE_POINTS]);
void hv_course_set_line (HvCourse *course, HvRunDetail line, const int points[HV_COURSE_POINTS]);
