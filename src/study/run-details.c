#include "study/run-details.h"

const char *
hv_run_detail_key (HvRunDetail detail)
{
  static const char *const keys[HV_DETAIL_COUNT] = {
    [HV_DETAIL_CAPTURE] = "course_capture_pct",
    [HV_DETAIL_ATTACKER_STRENGTH] = "course_attacker_strength_pct",
    [HV_DETAIL_DEFENDER_STRENGTH] = "course_defender_strength_pct",
    [HV_DETAIL_ATTACKER_SUPPLY] = "course_attacker_supply_sp",
    [HV_DETAIL_DEFENDER_SUPPLY] = "course_defender_supply_sp",
    [HV_DETAIL_CROSSINGS] = "crossings",
    [HV_DETAIL_LOSSES] = "losses",
  };

  return keys[detail];
}

static HvSide
side_of (HvRunDetail line)
{
  return line == HV_DETAIL_ATTACKER_STRENGTH || line == HV_DETAIL_ATTACKER_SUPPLY ? HV_ATTACKER
                                                                                  : HV_DEFENDER;
}

void
hv_course_get_line (const HvCourse *course, HvRunDetail line, int points[HV_COURSE_POINTS])
{
  for (int i = 0; i < HV_COURSE_POINTS; i++)
    if (line == HV_DETAIL_CAPTURE)
      points[i] = course->capture[i];
    else if (hv_course_line_is_share (line))
      points[i] = course->strength[side_of (line)][i];
    else
      points[i] = course->supply_sp[side_of (line)][i];
}

void
hv_course_set_line (HvCourse *course, HvRunDetail line, const int points[HV_COURSE_POINTS])
{
  for (int i = 0; i < HV_COURSE_POINTS; i++)
    if (line == HV_DETAIL_CAPTURE)
      course->capture[i] = points[i];
    else if (hv_course_line_is_share (line))
      course->strength[side_of (line)][i] = points[i];
    else
      course->supply_sp[side_of (line)][i] = points[i];
}
