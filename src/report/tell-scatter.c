#include "config.h"

#include "report/cohort-chapters.h"
#include "report/cohort-links.h"
#include "report/members.h"
#include "report/parts.h"

#include <glib/gi18n-lib.h>

/* The study outlives the runs that this points to. */
typedef struct
{
  int x, y;
  struct
  {
    const HvRun *run;
    guint group;
  } points[];
} Scatter;

/* A point may hide others of its group. */
static double
rank_at_point (const HvCohort *cohort, guint member, const HvRun *run, int spot, gconstpointer data)
{
  const Scatter *scatter = data;
  const HvRun *shown = scatter->points[spot].run;

  if (hv_cohort_group_of (cohort, member, run) != scatter->points[spot].group
      || hv_run_get_raw (run, scatter->x) != hv_run_get_raw (shown, scatter->x)
      || hv_run_get_raw (run, scatter->y) != hv_run_get_raw (shown, scatter->y))
    return NAN;
  return run != shown;
}

/* Returns how many points the scatter now has. */
static gsize
add_points (HvChart *chart, const HvCohort *cohort, guint group, Scatter *scatter, gsize count)
{
  guint member = hv_cohort_member_of_group (cohort, group);
  const gsize first = count;

  for (guint place = 0; place < cohort->count; place++)
    {
      const HvRun *run = hv_cohort_get_run (cohort, member, place);
      const HvXyPoint point = { .x = hv_run_get_value (run, scatter->x),
                                .y = hv_run_get_value (run, scatter->y) };

      if (hv_cohort_group_of (cohort, member, run) != group || isnan (point.x) || isnan (point.y))
        continue;
      if (count == first)
        hv_xy_chart_add_layer (chart, hv_group_layer (cohort, group, HV_XY_SCATTER));
      scatter->points[count].run = run;
      scatter->points[count++].group = group;
      hv_xy_chart_add_point (chart, point);
    }
  return count;
}

static HvChart *
begin_chart (int x, int y)
{
  HvQuantity across = hv_metric_axis (x), up = hv_metric_axis (y);
  HvChart *chart = hv_xy_chart_new (across, up);

  hv_quantity_clear (&across);
  hv_quantity_clear (&up);
  return chart;
}

static char *
describe_points (gsize count, gsize battles)
{
  g_autofree char *shown = hv_word_count_of (count, battles);

  if (count == battles)
    return g_strdup (_ ("Each point is a battle."));
  return g_strdup_printf (_ ("Each point is a battle that has both values: %s."), shown);
}

void
hv_tell_scatter (HvChapter *chapter, HvCohort *cohort, int x, int y)
{
  gsize battles = (gsize) cohort->count * cohort->member_count, count = 0;
  g_autofree char *across = hv_word_column (x);
  g_autofree char *up = hv_word_column (y);
  /* Translators: the two metrics of a scatter chart. */
  g_autofree char *title = g_strdup_printf (_ ("%s against %s"), up, across);
  g_autofree Scatter *scatter = g_malloc0 (sizeof *scatter + battles * sizeof *scatter->points);
  HvChart *chart = begin_chart (x, y);

  scatter->x = x;
  scatter->y = y;
  for (guint group = 0; group < HV_GROUP_COUNT; group++)
    count = add_points (chart, cohort, group, scatter, count);

  HvExhibit *exhibit =
      hv_chapter_add_chart (chapter, "scatter", title, chart, describe_points (count, battles));

  hv_exhibit_link (exhibit, cohort, rank_at_point, scatter,
                   sizeof *scatter + count * sizeof *scatter->points);
}
