/* What a batch's chapters say, and the runs that each of their marks leads to. */
#include "made-up.h"
#include "study/relevance.h"
#include "study/study-builder.h"

#include <math.h>

/* A win, and then one defeat for each setback, with a second for the bridgehead. */
static const Sketch mixed[] = {
  { 80, { 10, 40 }, WON_AT (100), .first_crossing = { 9, 0 } },
  { 5, { 50, 0 }, .is_destroyed = TRUE, .tanks_lost = 3, .first_crossing = { 0, 1 } },
  { 30, { 30, 10 }, .crossed_s = 40, .tanks_lost = 1, .first_crossing = { 3, 2 } },
  { 35, { 30, 10 }, .crossed_s = 20, .captured_s = 200 },
  { 50,
    { 20, 10 },
    .crossed_s = 30,
    .bridgehead_s = 60,
    .delivered_s = 90,
    .has_lost_point = TRUE },
  { 50, { 20, 10 }, .crossed_s = 30, .bridgehead_s = 60 },
  { 60, { 20, 10 }, .crossed_s = 30, .bridgehead_s = 60, .delivered_s = 90 },
  { 70, { 20, 10 }, WON_AT (0), .has_run_empty = TRUE },
};

static HvChapter *
tell_mixed (const char *id, const HvStudyView *view)
{
  g_autoptr (HvStudy) study = sketch_study (mixed, NULL, G_N_ELEMENTS (mixed));

  return tell_chapter (study, id, view);
}

static void
assert_spot (const HvChapter *chapter, const char *id, int spot, const char *part)
{
  g_autofree char *text = hv_chart_describe_spot (find_exhibit (chapter, id)->chart, spot);

  assert_contains (text, part);
}

static void
test_the_finding_gives_its_interval_and_time_outs (void)
{
  g_autoptr (HvChapter) chapter = tell_mixed ("summary", NULL);

  g_assert_cmpstr (find_exhibit (chapter, "finding")->text, ==,
                   "The attacker won 1 of 8 battles: 12.5% (95% interval 2.2% to 47.1%).");
  assert_contains (find_exhibit (chapter, "finding")->caption, "7 wins, 6 were time-outs");
  g_assert_null (find_exhibit (chapter, "status"));
  assert_runs (chapter, "endings", 0, "0");
  assert_runs (chapter, "endings", 1, "2 3 4 5 6 7");
  assert_runs (chapter, "endings", 2, "1");
  assert_spot (chapter, "convergence", 3, "25.0%");
  assert_runs (chapter, "convergence", 3, "3 2 1 0");
}

static void
test_time_outs_are_told_when_they_are_all_or_none (void)
{
  const struct
  {
    gsize first, count;
    const char *words;
  } cases[] = { { 0, 1, "The defender won none" },
                { 0, 2, "None of the defender’s wins" },
                { 2, 1, "1 win was a time-out" },
                { 2, 3, "3 wins were all time-outs" } };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (HvStudy) study = sketch_study (mixed + cases[i].first, NULL, cases[i].count);
      g_autoptr (HvChapter) chapter = tell_chapter (study, "summary", NULL);

      assert_contains (find_exhibit (chapter, "finding")->caption, cases[i].words);
    }
}

static void
test_a_summary_says_how_the_batch_stands (void)
{
  g_autoptr (HvStudy) study = sketch_study (mixed, NULL, G_N_ELEMENTS (mixed));
  g_autoptr (HvStudy) extended = hv_study_extend (study, 20);
  g_autoptr (HvStudy) foreign = hv_study_copy (study);

  hv_study_set_engine_version (foreign, "0.0.1");
  hv_study_seal (foreign);

  g_autoptr (HvChapter) partial = tell_chapter (extended, "summary", NULL);
  g_autoptr (HvChapter) old = tell_chapter (foreign, "summary", NULL);

  assert_contains (find_exhibit (partial, "status")->text, "8 of 20");
  assert_contains (find_exhibit (partial, "finding")->caption, "wider");
  g_assert_null (find_exhibit (partial, "engine"));
  assert_contains (find_exhibit (old, "engine")->text, "engine 0.0.1");
}

static void
test_only_what_is_filtered_says_so (void)
{
  const HvStudyView view = view_where (HV_COLUMN_RUN, HV_TEST_AT_LEAST, 6);
  g_autoptr (HvChapter) summary = tell_mixed ("summary", &view);
  g_autoptr (HvChapter) causes = tell_mixed ("causes", &view);

  assert_contains (find_exhibit (summary, "finding")->text, "1 of 8");
  assert_contains (find_exhibit (summary, "unfiltered")->text, "2 of 8");
  g_assert_null (strstr (find_exhibit (summary, "endings")->title, "filtered"));
  assert_contains (find_exhibit (causes, "filter")->text, "2 of 8 runs, where: Run is at least 6");
  assert_contains (find_exhibit (causes, "main-reason")->text, "Filtered");
  assert_contains (find_exhibit (causes, "funnel")->title, "filtered");
  assert_runs (causes, "funnel", 0, "7 6");
}

static void
test_the_main_reason_is_the_commonest_setback (void)
{
  const char *const reasons[] = { "lost no battle", "never crossed",      "never secured",
                                  "never secured",  "but lost it",        "no truck delivered",
                                  "did not take",   "point had run empty" };
  g_autoptr (HvChapter) chapter = tell_mixed ("causes", NULL);

  g_assert_cmpstr (
      find_exhibit (chapter, "main-reason")->text, ==,
      "In 2 of 7 defeats, the attacker crossed the river but never secured a bridgehead.");
  assert_contains (find_exhibit (chapter, "main-reason")->caption,
                   "1 ended with the attackers destroyed and 6 at the time limit");
  for (gsize run = 0; run < G_N_ELEMENTS (reasons); run++)
    {
      const HvStudyView view = view_where (HV_COLUMN_RUN, HV_TEST_IS, (int64_t) run);
      g_autoptr (HvChapter) alone = tell_mixed ("causes", &view);

      assert_contains (find_exhibit (alone, "main-reason")->text, reasons[run]);
    }
}

static void
test_milestones_are_counted_apart (void)
{
  g_autoptr (HvChapter) chapter = tell_mixed ("causes", NULL);

  assert_spot (chapter, "funnel", 0, "7 runs, at 0:30");
  assert_spot (chapter, "funnel", 3, "37.5%");
  assert_runs (chapter, "funnel", 2, "0 7 4 6");
  assert_runs (chapter, "funnel", 3, "0 7 3");
  assert_spot (chapter, "unmet", 0, "Village + Point + Delivery + Stock");
  assert_runs (chapter, "unmet", 0, "1 2");
}

static void
test_losses_are_counted_by_killer_type_and_place (void)
{
  g_autoptr (HvChapter) causes = tell_mixed ("causes", NULL);
  g_autoptr (HvChapter) losses = tell_mixed ("losses", NULL);

  assert_spot (causes, "attacker-killers", 0, "0.50");
  assert_runs (causes, "attacker-killers", 0, "1 2");
  g_assert_null (find_exhibit (causes, "defender-killers"));
  assert_row (causes, "crossings", 0, "Mill Bridge|25.0%|1.5|25.0%");
  assert_runs (causes, "crossings", 0, "0 2 1");
  assert_contains (find_exhibit (losses, "exchange")->text, "lost 2.00 points");
  assert_row (losses, "losses-by-type", 0, "Attacker|Tanks|0.50|0.00|1.39|0|3");
  assert_spot (losses, "attacker-loss-map", 0, "50.0");
  assert_runs (losses, "attacker-loss-map", 0, "1 2");
}

static void
test_only_shortages_that_occurred_are_charted (void)
{
  const Sketch runs[] = { { .no_fuel_unit_s = 10 },
                          { .no_fuel_unit_s = 0 },
                          { .no_fuel_unit_s = 50 },
                          { WON_AT (90), .no_fuel_unit_s = 7 } };
  g_autoptr (HvStudy) study = sketch_study (runs, NULL, G_N_ELEMENTS (runs));
  g_autoptr (HvChapter) dry = tell_chapter (study, "causes", NULL);
  g_autoptr (HvChapter) supplied = tell_mixed ("causes", NULL);

  g_assert_cmpint (hv_chart_count_spots (find_exhibit (dry, "shortages")->chart), ==, 2);
  assert_spot (dry, "shortages", HV_DEFENDER, "20.0");
  assert_runs (dry, "shortages", HV_DEFENDER, "2 0");
  assert_runs (dry, "shortages", HV_ATTACKER, "3");
  g_assert_null (find_exhibit (supplied, "shortages")->chart);
}

static guint
count_usual_metrics (void)
{
  guint count = 0;

  for (int metric = 0; metric < HV_METRIC_COUNT; metric++)
    count += !hv_metric_is_optional (metric);
  return count;
}

static void
test_tables_of_metrics_and_runs_follow_the_filter (void)
{
  const HvStudyView view = view_where (HV_METRIC_crossed_s, HV_TEST_AT_MOST, 20000);
  g_autoptr (HvChapter) metrics = tell_mixed ("metrics", &view);
  g_autoptr (HvChapter) runs = tell_mixed ("runs", &view);
  const HvExhibit *list = find_exhibit (runs, "runs");
  g_auto (HvTableCell) number = hv_table_get_cell (list->table, 1, 0);

  assert_row (metrics, "metrics", 0, "Attacker’s win rate|33.3%|6.1%|79.2%|–|–|–|3");
  assert_row (metrics, "metrics", 1, "Battle time (s)|233.3|0.0|520.2|300.0|100.0|300.0|3");
  assert_runs (metrics, "metrics", 1, "3 7 0");
  g_assert_cmpuint (hv_table_count_rows (list->table), ==, 3);
  g_assert_cmpuint (hv_table_count_columns (list->table), ==, 2 + count_usual_metrics ());
  g_assert_cmpstr (number.text, ==, "3");
  g_assert_true (list->flags & HV_EXHIBIT_SCREEN_ONLY);
  assert_runs (runs, "runs", 1, "3");
}

static void
test_outcomes_accumulate_both_ways (void)
{
  g_autoptr (HvChapter) chapter = tell_mixed ("outcomes", NULL);

  assert_row (chapter, "outcomes", 0, "Won|80 to 90%|1|12.5%|100%|12.5%");
  assert_row (chapter, "outcomes", 2, "Lost, with the village taken|30 to 40%|1|12.5%|75.0%|37.5%");
  assert_row (chapter, "outcomes", 7, "Lost, without crossing|0 to 10%|1|12.5%|12.5%|100%");
  assert_runs (chapter, "outcomes", 2, "3");
}

static void
test_a_rare_outcome_is_not_rounded_to_none (void)
{
  g_autofree Sketch *runs = g_new0 (Sketch, 1001);

  runs[500] = mixed[0];

  g_autoptr (HvStudy) study = sketch_study (runs, NULL, 1001);
  g_autoptr (HvChapter) chapter = tell_chapter (study, "outcomes", NULL);

  assert_row (chapter, "outcomes", 0, "Won|80 to 90%|1|<\u00a00.1%|100%|<\u00a00.1%");
}

static void
test_marks_of_a_distribution_lead_to_their_runs (void)
{
  g_autoptr (HvChapter) chapter = tell_mixed ("distributions", NULL);
  g_autoptr (HvChapter) course = tell_mixed ("over-time", NULL);
  const HvExhibit *histogram = find_exhibit (chapter, "histogram");
  guint total = 0;

  for (int spot = 0; spot < hv_chart_count_spots (histogram->chart); spot++)
    {
      g_autoptr (GArray) runs = hv_exhibit_find_runs (histogram, spot);
      g_autofree char *count = g_strdup_printf ("%u run", runs->len);

      assert_spot (chapter, "histogram", spot, count);
      total += runs->len;
    }
  g_assert_cmpuint (total, ==, G_N_ELEMENTS (mixed));
  assert_row (chapter, "percentiles", 1, "Defender won|7|5.0|12.5|32.5|50.0|55.0|67.0|70.0");
  assert_spot (chapter, "cumulative", 4, "71.4%");
  assert_runs (chapter, "cumulative", 4, "4 5 3 2 1");
  assert_runs (chapter, "scatter", 5, "5 4");
  assert_spot (course, "attacker-strength", HV_COURSE_POINTS, "50.0%");
  assert_runs (course, "attacker-strength", HV_COURSE_POINTS, "4 5 6 3 2");
}

static void
test_a_filter_keeps_pairs_whole (void)
{
  const Sketch a[] = { mixed[0], mixed[1], mixed[1] }, b[] = { mixed[1], mixed[1], mixed[0] };
  const HvStudyView wins = view_where (HV_METRIC_winner, HV_TEST_IS, HV_ATTACKER);
  g_autoptr (HvStudy) study = sketch_study (a, b, G_N_ELEMENTS (a));
  g_autoptr (HvChapter) chapter = tell_chapter (study, "causes", &wins);

  assert_contains (find_exhibit (chapter, "filter")->text, "2 of 3 pairs");
  assert_runs (chapter, "funnel", 0, "0");
  assert_runs (chapter, "funnel", 1, "B2");
  assert_runs (chapter, "unmet", 0, "2");
  assert_runs (chapter, "unmet", 1, "B0");
}

static void
assert_reads_well (const char *text)
{
  if (text != NULL && g_regex_match_simple ("\\b(nan|inf|null)\\b", text, G_REGEX_CASELESS, 0))
    g_assert_cmpstr (text, ==, "");
}

static void
check_exhibit (const HvExhibit *exhibit, const HvStudy *study)
{
  assert_reads_well (exhibit->text);
  assert_reads_well (exhibit->caption);
  if (exhibit->chart == NULL && exhibit->table == NULL)
    return;

  g_autoptr (HvTable) table =
      exhibit->chart != NULL ? hv_chart_to_table (exhibit->chart) : hv_table_ref (exhibit->table);
  g_autofree char *text = hv_table_to_text (table, NULL, 0);
  int spots = exhibit->chart != NULL ? hv_chart_count_spots (exhibit->chart)
                                     : (int) hv_table_count_rows (table);

  assert_reads_well (text);
  for (int spot = 0; spot < spots; spot++)
    {
      g_autoptr (GArray) runs = hv_exhibit_find_runs (exhibit, spot);

      g_assert_cmpuint (runs->len, <=, hv_study_count_battles (study));
    }
}

static void
check_every_chapter (HvStudy *study, const HvStudyView *view)
{
  for (const HvChapterInfo *info = hv_account_list_chapters (study); info->id != NULL; info++)
    {
      g_autoptr (HvChapter) chapter = hv_account_tell (study, info, view);

      g_assert_cmpuint (chapter->exhibits->len, >, 0);
      for (guint i = 0; i < chapter->exhibits->len; i++)
        {
          const HvExhibit *exhibit = chapter->exhibits->pdata[i];

          g_assert_true (find_exhibit (chapter, exhibit->id) == exhibit);
          check_exhibit (exhibit, study);
        }
    }
}

static void
test_every_chapter_copes_with_few_runs_or_none (void)
{
  const Sketch wins[] = { mixed[0], mixed[0] };
  const struct
  {
    const Sketch *runs;
    gsize count;
  } cases[] = { { mixed, 0 }, { mixed, 1 }, { mixed + 1, 1 }, { mixed + 1, 4 }, { wins, 2 } };
  const HvStudyView views[] = { HV_DEFAULT_STUDY_VIEW,
                                view_where (HV_COLUMN_RUN, HV_TEST_BELOW, 0),
                                { .metric = HV_METRIC_captured_s,
                                  .other_metric = HV_METRIC_reserve_s },
                                { .metric = HV_METRIC_winner, .other_metric = HV_METRIC_hash } };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    for (int is_paired = 0; is_paired < 2; is_paired++)
      {
        g_autoptr (HvStudy) study =
            sketch_study (cases[i].runs, is_paired ? mixed : NULL, cases[i].count);

        for (gsize view = 0; view < G_N_ELEMENTS (views); view++)
          check_every_chapter (study, &views[view]);
      }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/report/batch/the-finding-gives-its-interval-and-time-outs",
                   test_the_finding_gives_its_interval_and_time_outs);
  g_test_add_func ("/report/batch/a-summary-says-how-the-batch-stands",
                   test_a_summary_says_how_the_batch_stands);
  g_test_add_func ("/report/batch/only-what-is-filtered-says-so",
                   test_only_what_is_filtered_says_so);
  g_test_add_func ("/report/batch/the-main-reason-is-the-commonest-setback",
                   test_the_main_reason_is_the_commonest_setback);
  g_test_add_func ("/report/batch/milestones-are-counted-apart", test_milestones_are_counted_apart);
  g_test_add_func ("/report/batch/losses-are-counted-by-killer-type-and-place",
                   test_losses_are_counted_by_killer_type_and_place);
  g_test_add_func ("/report/batch/outcomes-accumulate-both-ways",
                   test_outcomes_accumulate_both_ways);
  g_test_add_func ("/report/batch/a-rare-outcome-is-not-rounded-to-none",
                   test_a_rare_outcome_is_not_rounded_to_none);
  g_test_add_func ("/report/batch/marks-of-a-distribution-lead-to-their-runs",
                   test_marks_of_a_distribution_lead_to_their_runs);
  g_test_add_func ("/report/batch/a-filter-keeps-pairs-whole", test_a_filter_keeps_pairs_whole);
  g_test_add_func ("/report/batch/every-chapter-copes-with-few-runs-or-none",
                   test_every_chapter_copes_with_few_runs_or_none);
  g_test_add_func ("/report/batch/only-shortages-that-occurred-are-charted",
                   test_only_shortages_that_occurred_are_charted);
  g_test_add_func ("/report/batch/tables-of-metrics-and-runs-follow-the-filter",
                   test_tables_of_metrics_and_runs_follow_the_filter);
  g_test_add_func ("/report/batch/time-outs-are-told-when-they-are-all-or-none",
                   test_time_outs_are_told_when_they_are_all_or_none);
  return g_test_run ();
}
