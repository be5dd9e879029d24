/* A course holds small whole numbers, so quantiles come from counting them, with no sorting. */
#include "study/bands.h"

#include <math.h>

static gboolean
is_supply (HvTrack track)
{
  return track == HV_TRACK_ATTACKER_SUPPLY || track == HV_TRACK_DEFENDER_SUPPLY;
}

static double
step_of (HvTrack track)
{
  return is_supply (track) ? 1 : 100.0 / HV_COURSE_FULL;
}

static inline guint
read_level (const HvCourse *course, HvTrack track, guint point)
{
  if (is_supply (track))
    return course->supply_sp[track - HV_TRACK_ATTACKER_SUPPLY][point];
  if (track == HV_TRACK_CAPTURE)
    return course->capture[point];
  return course->strength[track - HV_TRACK_ATTACKER_STRENGTH][point];
}

double
hv_run_read_track (const HvRun *run, HvTrack track, guint point)
{
  return read_level (hv_run_get_course (run), track, point) * step_of (track);
}

double
hv_arm_time_of_point (const HvArm *arm, guint point)
{
  double limit = hv_scenario_get_params (hv_arm_get_scenario (arm))->general.duration;

  return limit * point / (HV_COURSE_POINTS - 1);
}

/* How many runs are at each level, at one point. */
typedef struct
{
  const guint *counts;
  guint runs;
  double step;
} Tally;

static double
value_at_rank (const Tally *tally, double rank)
{
  guint level = 0;

  for (guint passed = tally->counts[0]; passed <= rank; passed += tally->counts[level])
    level++;
  return level * tally->step;
}

/* As hv_quantile () would give. */
static double
find_quantile (const Tally *tally, double share)
{
  double rank = share * (tally->runs - 1);
  double below = value_at_rank (tally, floor (rank));

  return below + (rank - floor (rank)) * (value_at_rank (tally, ceil (rank)) - below);
}

static HvBandPoint
summarise (const Tally *tally)
{
  double last = tally->runs - 1;

  return (HvBandPoint){ .median = find_quantile (tally, 0.5),
                        .half = { find_quantile (tally, 0.25), find_quantile (tally, 0.75) },
                        .most = { find_quantile (tally, 0.05), find_quantile (tally, 0.95) },
                        .core = { value_at_rank (tally, floor (0.25 * last)),
                                  value_at_rank (tally, ceil (0.75 * last)) } };
}

static gsize
count_levels (const HvCohort *cohort, HvTrack track)
{
  guint highest = G_MAXUINT8;

  for (guint member = 0; member < cohort->member_count && is_supply (track); member++)
    for (guint place = 0; place < cohort->count; place++)
      {
        const HvCourse *course = hv_run_get_course (hv_cohort_get_run (cohort, member, place));

        for (guint point = 0; point < HV_COURSE_POINTS; point++)
          highest = MAX (highest, read_level (course, track, point));
      }
  return (gsize) highest + 1;
}

void
hv_cohort_measure_bands (const HvCohort *cohort, HvTrack track, HvBand bands[HV_GROUP_COUNT])
{
  const gsize levels = count_levels (cohort, track);
  const gsize group_size = levels * HV_COURSE_POINTS;
  g_autofree guint *counts = g_new0 (guint, group_size * HV_GROUP_COUNT);

  memset (bands, 0, HV_GROUP_COUNT * sizeof *bands);
  for (guint member = 0; member < cohort->member_count; member++)
    for (guint place = 0; place < cohort->count; place++)
      {
        const HvRun *run = hv_cohort_get_run (cohort, member, place);
        const HvCourse *course = hv_run_get_course (run);
        guint group = hv_cohort_group_of (cohort, member, run);

        bands[group].runs++;
        for (guint point = 0; point < HV_COURSE_POINTS; point++)
          counts[group * group_size + point * levels + read_level (course, track, point)]++;
      }
  for (guint group = 0; group < HV_GROUP_COUNT; group++)
    for (guint point = 0; point < HV_COURSE_POINTS && bands[group].runs > 0; point++)
      bands[group].points[point] = summarise (&(Tally){
          &counts[group * group_size + point * levels], bands[group].runs, step_of (track) });
}
