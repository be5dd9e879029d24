/* Why the attacker lost: the main reason, the funnel, and what was missing at the end. */
#include "config.h"

#include "chart/bar-chart.h"
#include "report/cohort-chapters.h"
#include "report/cohort-links.h"
#include "report/members.h"
#include "report/parts.h"
#include "report/tell-tolls.h"
#include "study/batch.h"
#include "study/outcomes.h"

#include <glib/gi18n-lib.h>
#include <math.h>

static const char *const setback_sentences[HV_SETBACK_COUNT] = {
  /* Translators: each starts with a count of defeats, such as "12 of 30 defeats". */
  N_ ("In %s, the attacker never crossed the river."),
  N_ ("In %s, the attacker crossed the river but never secured a bridgehead."),
  N_ ("In %s, the attacker set up a north-bank point but lost it."),
  N_ ("In %s, the attacker held a bridgehead but no truck delivered to it."),
  N_ ("In %s, the attacker supplied its bridgehead but did not take the village."),
  N_ ("In %s, the attacker took the village but its north-bank point had run empty."),
};

static char *
describe_setback (HvSetback setback, guint count, guint defeats)
{
  g_autofree char *part = hv_word_count_of (count, defeats);
  g_autofree char *cases =
      defeats == 1 ? g_strdup (_ ("its one defeat"))
                   : g_strdup_printf (ngettext ("%s defeat", "%s defeats", defeats), part);

  return g_strdup_printf (_ (setback_sentences[setback]), cases);
}

/* Of equals, the earliest. */
static HvSetback
find_commonest (const guint counts[HV_SETBACK_COUNT])
{
  HvSetback commonest = 0;

  for (HvSetback setback = 1; setback < HV_SETBACK_COUNT; setback++)
    if (counts[setback] > counts[commonest])
      commonest = setback;
  return commonest;
}

static char *
describe_endings (guint destroyed, guint defeats)
{
  g_autofree char *some = hv_word_count (destroyed);
  g_autofree char *rest = hv_word_count (defeats - destroyed);

  if (destroyed == 0)
    return g_strdup (_ ("Every defeat was a time-out."));
  if (destroyed == defeats)
    return g_strdup (_ ("Every defeat ended with the attackers destroyed."));
  return g_strdup_printf (
      _ ("Of all the defeats, %s ended with the attackers destroyed and %s at the time limit."),
      some, rest);
}

/* Puts a member's commonest setback in the first paragraph, and the next and the endings in the
 * second. */
static void
add_reasons (GString *const paragraphs[2], const HvCohort *cohort, guint member)
{
  guint defeats = cohort->count - hv_cohort_count_wins (cohort, member);
  guint counts[HV_SETBACK_COUNT];

  if (defeats == 0)
    {
      hv_member_say (cohort, member, paragraphs[0], g_strdup (_ ("The attacker lost no battle.")));
      return;
    }
  hv_cohort_count_setbacks (cohort, member, counts);

  HvSetback first = find_commonest (counts);

  hv_member_say (cohort, member, paragraphs[0], describe_setback (first, counts[first], defeats));
  counts[first] = 0;

  HvSetback second = find_commonest (counts);
  GString *more = g_string_new (NULL);
  g_autofree char *next = describe_setback (second, counts[second], defeats);
  g_autofree char *endings = describe_endings (
      hv_cohort_count_endings (cohort, member, HV_END_ATTACKERS_DESTROYED), defeats);

  if (counts[second] > 0)
    hv_paragraph_add (more, "%s", next);
  hv_paragraph_add (more, "%s", endings);
  hv_member_say (cohort, member, paragraphs[1], g_string_free (more, FALSE));
}

static void
add_main_reason (HvChapter *chapter, const HvCohort *cohort)
{
  GString *const paragraphs[] = { g_string_new (NULL), g_string_new (NULL) };
  gboolean has_defeats = FALSE;

  for (guint member = 0; member < cohort->member_count; member++)
    {
      add_reasons (paragraphs, cohort, member);
      has_defeats |= hv_cohort_count_wins (cohort, member) < cohort->count;
    }
  hv_paragraph_add (paragraphs[1], "%s",
                    has_defeats ? _ ("A defeat is put down to the first thing that it lacked, on "
                                     "the way from the river to the village.")
                                : _ ("What follows shows how it won, and at what cost."));
  hv_chapter_add_finding (chapter, cohort, "main-reason", paragraphs[0], paragraphs[1]);
}

static HvChart *
begin_share_bars (const HvCohort *cohort, const char *heading, double high, HvTone tone)
{
  HvChart *chart = hv_bar_chart_new (
      HV_BARS_GROUPED, heading,
      (HvQuantity){ .title = _ ("Share of runs"), .kind = HV_SCALE_SHARE, .high = high });

  hv_member_add_series (cohort, chart, tone);
  return chart;
}

static HvBar
make_share_bar (const HvCohort *cohort, guint count, const char *remark)
{
  return (HvBar){ .value = hv_share_of (count, cohort->count),
                  .interval = hv_study_share_interval (cohort->study, count, cohort->count),
                  .remark = remark };
}

static char *
count_runs (guint count)
{
  g_autofree char *number = hv_word_count (count);

  return g_strdup_printf (ngettext ("%s run", "%s runs", count), number);
}

static char *
describe_arrivals (const GArray *times)
{
  if (times->len == 0)
    return g_strdup (_ ("never"));

  const HvQuantity clock = { .kind = HV_SCALE_SECONDS };
  g_autofree char *runs = count_runs (times->len);
  g_autofree char *when = hv_format_estimate (
      clock, hv_values_quantile (times, 0.5),
      (HvInterval){ hv_values_quantile (times, 0.05), hv_values_quantile (times, 0.95) });

  /* Translators: as in "85 runs, at 1:20 (0:58 to 2:04)". */
  return g_strdup_printf (_ ("%s, at %s"), runs, when);
}

static double
rank_by_arrival (const HvCohort *cohort, guint member, const HvRun *run, int spot,
                 G_GNUC_UNUSED gconstpointer data)
{
  if (member != spot % cohort->member_count)
    return NAN;
  return hv_run_reached_at (run, spot / cohort->member_count);
}

static void
add_funnel (HvChapter *chapter, HvCohort *cohort)
{
  const char *const labels[HV_MILESTONE_COUNT] = {
    _ ("Crossed the river"),    _ ("Secured a bridgehead"), _ ("Delivered stock"),
    _ ("Captured the village"), C_ ("milestone", "Won"),
  };
  HvChart *chart = begin_share_bars (cohort, _ ("Milestone"), 1, HV_TONE_ATTACKER);

  for (HvMilestone milestone = 0; milestone < HV_MILESTONE_COUNT; milestone++)
    {
      g_autoptr (GPtrArray) remarks = g_ptr_array_new_with_free_func (g_free);
      HvBar bars[HV_MAX_MEMBERS];

      for (guint member = 0; member < cohort->member_count; member++)
        {
          g_autoptr (GArray) times = hv_cohort_list_arrivals (cohort, member, milestone);

          g_ptr_array_add (remarks, describe_arrivals (times));
          bars[member] = make_share_bar (cohort, times->len, remarks->pdata[member]);
        }
      hv_bar_chart_add_row (chart, labels[milestone], bars);
    }

  HvExhibit *exhibit = hv_chapter_add_chart (
      chapter, "funnel", _ ("How far the attack got"), chart,
      g_strdup (_ ("Runs that reached each milestone, with the 95% interval, and when: the median "
                   "and the middle 90%. Each is counted on its own, since the village can fall "
                   "before a bridgehead or a delivery.")));

  hv_exhibit_link (exhibit, cohort, rank_by_arrival, NULL, 0);
}

static char *
describe_unmet (HvUnmet unmet)
{
  const char *const names[HV_UNMET_BITS] = { C_ ("condition", "Village"), C_ ("condition", "Point"),
                                             C_ ("condition", "Delivery"),
                                             C_ ("condition", "Stock") };
  GString *text = g_string_new (NULL);

  for (int bit = 0; bit < HV_UNMET_BITS; bit++)
    if (unmet & 1U << bit)
      g_string_append_printf (text, "%s%s", text->len > 0 ? " + " : "", names[bit]);
  return g_string_free (text, FALSE);
}

static double
rank_if_unmet (const HvCohort *cohort, guint member, const HvRun *run, int spot, gconstpointer data)
{
  const HvUnmet *rows = data;

  return hv_rank_if (member == spot % cohort->member_count && !hv_run_attacker_won (run)
                     && hv_run_get_unmet (run) == rows[spot / cohort->member_count]);
}

/* The sets that occurred, the commonest first. Returns how many. */
static guint
order_unmet (guint counts[HV_MAX_MEMBERS][HV_UNMET_SETS], HvUnmet rows[HV_UNMET_SETS])
{
  guint totals[HV_UNMET_SETS], row_count = 0;

  for (guint set = 1; set < HV_UNMET_SETS; set++)
    {
      guint row = row_count;

      totals[set] = counts[0][set] + counts[1][set];
      if (totals[set] == 0)
        continue;
      for (; row > 0 && totals[rows[row - 1]] < totals[set]; row--)
        rows[row] = rows[row - 1];
      rows[row] = set;
      row_count++;
    }
  return row_count;
}

static void
add_unmet (HvChapter *chapter, HvCohort *cohort)
{
  guint counts[HV_MAX_MEMBERS][HV_UNMET_SETS] = { 0 };
  HvUnmet rows[HV_UNMET_SETS] = { 0 };

  for (guint member = 0; member < cohort->member_count; member++)
    hv_cohort_count_unmet (cohort, member, counts[member]);

  guint row_count = order_unmet (counts, rows);

  if (row_count == 0)
    return;

  HvChart *chart = begin_share_bars (cohort, _ ("Unmet conditions"), 0, HV_TONE_DEFENDER);

  for (guint row = 0; row < row_count; row++)
    {
      g_autofree char *label = describe_unmet (rows[row]);
      g_autofree char *first = count_runs (counts[0][rows[row]]);
      g_autofree char *second = count_runs (counts[1][rows[row]]);

      hv_bar_chart_add_row (
          chart, label,
          (const HvBar[]){ make_share_bar (cohort, counts[0][rows[row]], first),
                           make_share_bar (cohort, counts[1][rows[row]], second) });
    }

  HvExhibit *exhibit = hv_chapter_add_chart (
      chapter, "unmet", _ ("What was missing at the end"), chart,
      g_strdup (_ ("To win, the attacker needs four things at once: the village captured, a "
                   "north-bank point standing, a delivery made to it, and stock still there. Each "
                   "defeat is in the one row that lists all it lacked.")));

  hv_exhibit_link (exhibit, cohort, rank_if_unmet, rows, sizeof rows);
}

void
hv_tell_causes (HvChapter *chapter, HvStudy *study, const HvStudyView *view)
{
  g_autoptr (HvCohort) cohort = hv_view_gather (study, view);

  if (!hv_tell_cohort (chapter, cohort))
    return;
  add_main_reason (chapter, cohort);
  add_funnel (chapter, cohort);
  add_unmet (chapter, cohort);
  hv_tell_kills (chapter, cohort);
  hv_tell_shortages (chapter, cohort);
  hv_tell_crossings (chapter, cohort);
}
