#include "config.h"

#include "report/cohort-chapters.h"
#include "report/cohort-links.h"
#include "report/members.h"
#include "report/parts.h"
#include "study/bands.h"

#include <glib/gi18n-lib.h>
#include <math.h>

static const struct
{
  const char *id, *title, *axis;
  gboolean is_share;
} tracks[HV_TRACK_COUNT] = {
  { "capture", N_ ("Capture of the village"), N_ ("Capture"), TRUE },
  { "attacker-strength", N_ ("Attacker’s strength"), N_ ("Strength"), TRUE },
  { "defender-strength", N_ ("Defender’s strength"), N_ ("Strength"), TRUE },
  { "attacker-supply", N_ ("Attacker’s supply"), N_ ("Stock"), FALSE },
  { "defender-supply", N_ ("Defender’s supply"), N_ ("Stock"), FALSE },
};

/* A group with no runs has no layer, so layers are not numbered as groups are. */
typedef struct
{
  HvTrack track;
  HvBand bands[HV_GROUP_COUNT];
  guint groups[HV_GROUP_COUNT]; /* by layer */
} Layers;

static double
time_of (const HvCohort *cohort, guint group, guint point)
{
  return hv_arm_time_of_point (cohort->arms[hv_cohort_member_of_group (cohort, group)], point);
}

static HvChart *
begin_chart (HvQuantity y)
{
  return hv_xy_chart_new ((HvQuantity){ .title = _ ("Battle time"), .kind = HV_SCALE_SECONDS }, y);
}

static double
rank_in_band (const HvCohort *cohort, guint member, const HvRun *run, int spot, gconstpointer data)
{
  const Layers *layers = data;
  guint group = layers->groups[spot / HV_COURSE_POINTS], point = spot % HV_COURSE_POINTS;
  const HvBandPoint *band = &layers->bands[group].points[point];
  double value = hv_run_read_track (run, layers->track, point);

  if (hv_cohort_group_of (cohort, member, run) != group || value < band->core.low
      || value > band->core.high)
    return NAN;
  return fabs (value - band->median);
}

static void
add_band (HvChart *chart, const HvCohort *cohort, guint group, const HvBand *band)
{
  HvXyLayer layer = hv_group_layer (cohort, group, HV_XY_LINE);

  layer.outer_label = C_ ("band", "90%");
  layer.inner_label = C_ ("band", "50%");
  hv_xy_chart_add_layer (chart, layer);
  for (guint point = 0; point < HV_COURSE_POINTS; point++)
    hv_xy_chart_add_point (chart, (HvXyPoint){ .x = time_of (cohort, group, point),
                                               .y = band->points[point].median,
                                               .outer = band->points[point].most,
                                               .inner = band->points[point].half });
}

/* A chart cuts its bands off at the top of its axis, so that must hold them. */
static double
find_top (const Layers *layers)
{
  double top = tracks[layers->track].is_share ? 100 : 1;

  for (guint group = 0; group < HV_GROUP_COUNT; group++)
    for (guint point = 0; point < HV_COURSE_POINTS; point++)
      top = MAX (top, layers->bands[group].points[point].most.high);
  return top;
}

static void
add_track (HvChapter *chapter, HvCohort *cohort, HvTrack track)
{
  Layers layers = { .track = track };
  guint count = 0;

  hv_cohort_measure_bands (cohort, track, layers.bands);

  HvChart *chart = begin_chart ((HvQuantity){ .title = _ (tracks[track].axis),
                                              .unit = tracks[track].is_share ? "%" : _ ("SP"),
                                              .decimals = tracks[track].is_share ? 1 : 0,
                                              .high = find_top (&layers) });

  for (guint group = 0; group < HV_GROUP_COUNT; group++)
    if (layers.bands[group].runs > 0)
      {
        layers.groups[count++] = group;
        add_band (chart, cohort, group, &layers.bands[group]);
      }

  HvExhibit *exhibit =
      hv_chapter_add_chart (chapter, tracks[track].id, _ (tracks[track].title), chart,
                            g_strdup (_ ("The median, and the middle 50% and 90% of runs. An ended "
                                         "battle keeps its last value.")));

  exhibit->flags = HV_EXHIBIT_HALF_WIDTH;
  hv_exhibit_link (exhibit, cohort, rank_in_band, &layers, sizeof layers);
}

static double
rank_if_going (const HvCohort *cohort, guint member, const HvRun *run, int spot, gconstpointer data)
{
  guint group = ((const guint *) data)[spot / HV_COURSE_POINTS];
  double left = hv_run_get_value (run, HV_METRIC_duration_s)
                - time_of (cohort, group, spot % HV_COURSE_POINTS);

  return hv_cohort_group_of (cohort, member, run) == group && left >= 0 ? left : NAN;
}

static void
add_going_curve (HvChart *chart, const HvCohort *cohort, guint group, const GArray *ends)
{
  guint ended = 0;

  hv_xy_chart_add_layer (chart, hv_group_layer (cohort, group, HV_XY_LINE));
  for (guint point = 0; point < HV_COURSE_POINTS; point++)
    {
      double time = time_of (cohort, group, point);

      while (ended < ends->len && g_array_index (ends, double, ended) < time)
        ended++;
      hv_xy_chart_add_point (
          chart, (HvXyPoint){ .x = time, .y = hv_share_of (ends->len - ended, ends->len) });
    }
}

static void
add_battles_going (HvChapter *chapter, HvCohort *cohort)
{
  HvChart *chart =
      begin_chart ((HvQuantity){ .title = _ ("Still going"), .kind = HV_SCALE_SHARE, .high = 1 });
  guint groups[HV_GROUP_COUNT] = { 0 }, count = 0;

  for (guint group = 0; group < HV_GROUP_COUNT; group++)
    {
      g_autoptr (GArray) ends = hv_spread_list_group (cohort, group, HV_METRIC_duration_s);

      if (ends->len == 0)
        continue;
      groups[count++] = group;
      add_going_curve (chart, cohort, group, ends);
    }

  HvExhibit *exhibit =
      hv_chapter_add_chart (chapter, "still-going", _ ("Battles still going"), chart,
                            g_strdup (_ ("The share of each group that had not yet ended. As it "
                                         "falls, the other charts level off.")));

  exhibit->flags = HV_EXHIBIT_HALF_WIDTH;
  hv_exhibit_link (exhibit, cohort, rank_if_going, groups, sizeof groups);
}

void
hv_tell_over_time (HvChapter *chapter, HvStudy *study, const HvStudyView *view)
{
  g_autoptr (HvCohort) cohort = hv_view_gather (study, view);

  if (!hv_tell_cohort (chapter, cohort))
    return;
  hv_chapter_add_text (chapter, HV_EXHIBIT_TEXT, "about-bands",
                       g_strdup (_ ("The bands show how battles vary, not how sure the median is. "
                                    "Supply is the stock at a side’s depot and forward points.")));
  add_track (chapter, cohort, HV_TRACK_CAPTURE);
  add_battles_going (chapter, cohort);
  for (HvTrack track = HV_TRACK_CAPTURE + 1; track < HV_TRACK_COUNT; track++)
    add_track (chapter, cohort, track);
}
