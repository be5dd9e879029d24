/* The charts of a study's win rate. Like its finding, they are never filtered. */
#include "config.h"

#include "chart/outcome-chart.h"
#include "chart/xy-chart.h"
#include "report/cohort-chapters.h"
#include "report/cohort-links.h"
#include "report/members.h"
#include "report/parts.h"
#include "study/batch.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#define MOST_POINTS 100

static const HvEndReason segment_endings[HV_SEGMENT_COUNT] = {
  [HV_SEGMENT_ATTACKER_WON] = HV_END_OBJECTIVE,
  [HV_SEGMENT_TIMED_OUT] = HV_END_TIME_LIMIT,
  [HV_SEGMENT_ATTACKER_DESTROYED] = HV_END_ATTACKERS_DESTROYED,
};

static double
rank_by_ending (G_GNUC_UNUSED const HvCohort *cohort, guint member, const HvRun *run, int spot,
                G_GNUC_UNUSED gconstpointer data)
{
  return hv_rank_if (member == (guint) spot / HV_SEGMENT_COUNT
                     && hv_run_get_raw (run, HV_METRIC_end_reason)
                            == segment_endings[spot % HV_SEGMENT_COUNT]);
}

HvExhibit *
hv_tell_endings (HvChapter *chapter, HvStudy *study)
{
  g_autoptr (HvCohort) cohort = hv_view_gather (study, &HV_DEFAULT_STUDY_VIEW);
  HvChart *chart = hv_outcome_chart_new ();

  for (guint member = 0; member < cohort->member_count; member++)
    {
      guint counts[HV_SEGMENT_COUNT];

      for (int segment = 0; segment < HV_SEGMENT_COUNT; segment++)
        counts[segment] = hv_cohort_count_endings (cohort, member, segment_endings[segment]);
      hv_outcome_chart_add_row (
          chart, hv_cohort_is_paired (cohort) ? hv_member_name (member) : NULL, counts,
          hv_study_share_interval (study, counts[HV_SEGMENT_ATTACKER_WON], cohort->count));
    }

  HvExhibit *exhibit =
      hv_chapter_add_chart (chapter, "endings", _ ("How the battles ended"), chart, NULL);

  hv_exhibit_link (exhibit, cohort, rank_by_ending, NULL, 0);
  return exhibit;
}

/* The points are spread evenly, and the last is at the last run. */
static guint
runs_at_point (const HvArm *arm, guint point)
{
  gsize runs = hv_arm_count_runs (arm);

  return (guint) (runs * (point + 1) / CLAMP (runs, 1, MOST_POINTS));
}

static void
find_runs_so_far (int point, GArray *runs, gpointer user_data)
{
  for (guint run = runs_at_point (user_data, point); run-- > 0;)
    g_array_append_vals (runs, &(HvRunRef){ 0, run }, 1);
}

/* Close enough to show the band narrowing, which the wild first estimates would not allow. */
static HvQuantity
frame_rate (const HvStudy *study)
{
  const HvInterval last = hv_study_get_win_rate (study, 0).interval;
  double room = 2 * (last.high - last.low);

  return (HvQuantity){ .title = _ ("Attacker’s win rate"),
                       .kind = HV_SCALE_SHARE,
                       .low = MAX (last.low - room, 0),
                       .high = MIN (last.high + room, 1) };
}

void
hv_tell_convergence (HvChapter *chapter, HvStudy *study)
{
  const HvArm *arm = hv_study_get_arm (study, 0);
  gsize runs = hv_arm_count_runs (arm), wins = 0, done = 0;
  HvChart *chart = hv_xy_chart_new (
      (HvQuantity){ .title = _ ("Runs so far"), .high = (double) runs }, frame_rate (study));

  hv_xy_chart_add_layer (chart, (HvXyLayer){ .label = _ ("Win rate"),
                                             .style = HV_XY_LINE,
                                             .tone = HV_TONE_ATTACKER,
                                             .outer_label = _ ("95% interval") });
  for (guint point = 0; done < runs; point++)
    {
      for (guint end = runs_at_point (arm, point); done < end; done++)
        wins += hv_run_attacker_won (hv_arm_get_run (arm, done));
      hv_xy_chart_add_point (chart,
                             (HvXyPoint){ .x = (double) done,
                                          .y = hv_share_of (wins, done),
                                          .outer = hv_study_share_interval (study, wins, done) });
    }

  HvExhibit *exhibit = hv_chapter_add_chart (
      chapter, "convergence", _ ("The win rate as runs came in"), chart,
      g_strdup (hv_study_is_sequential (study)
                    ? _ ("The band holds at every point at once, so it may be read anywhere.")
                    : _ ("The band is what a batch of each size would have reported. Quote only "
                         "its end.")));

  exhibit->study = hv_study_ref (study);
  exhibit->find_runs = find_runs_so_far;
  exhibit->user_data = (gpointer) arm;
}
