#include "comparing.h"

#include "report/changes.h"
#include "report/contrast-words.h"
#include "study/study-builder.h"

#include <math.h>

static HvStudy *
begin (HvStudySettings settings)
{
  g_autoptr (HvScenario) a = new_edited (""), b = new_edited ("defender.tanks=8");
  g_autoptr (HvStudy) empty = hv_comparison_new (a, b, &settings);

  return hv_study_copy (empty);
}

/* The pairs that the attacker wins in both, only in B, only in A and in neither, in that order. */
static HvStudy *
with_wins (HvStudySettings settings, guint both, guint only_b, guint only_a, guint neither)
{
  HvStudy *study = begin (settings);

  for (guint i = 0; i < both + only_b + only_a + neither; i++)
    {
      gboolean wins_b = i < both + only_b;

      add_run (study, HV_ARM_A, i < both || (!wins_b && i < both + only_b + only_a),
               HV_METRIC_shots, 0);
      add_run (study, HV_ARM_B, wins_b, HV_METRIC_shots, 0);
    }
  return hv_study_seal (study);
}

static char *
finding_of (HvStudy *taken)
{
  g_autoptr (HvStudy) study = taken;

  return hv_account_finding (study);
}

/* The first two intervals are Newcombe's published examples. */
static void
test_four_verdicts (void)
{
  assert_reads (finding_of (with_wins (fixed_runs (50), 20, 12, 2, 16)),
                "The attacker wins more often in B than in A: 64.0% against 44.0%, a difference of "
                "+20.0 points (95% interval +5.6 to +32.9 points) over 50 pairs.");
  assert_reads (finding_of (with_wins (fixed_runs (161), 59, 6, 16, 80)),
                "The attacker wins less often in B than in A: 40.4% against 46.6%, a difference of "
                "−6.2 points (95% interval −11.9 to −0.5 points) over 161 pairs.");
  assert_mentions (finding_of (with_wins (fixed_runs (200), 100, 0, 0, 100)),
                   "as often in B as in A, to within 5 points: 50.0% against 50.0%");
  assert_mentions (finding_of (with_wins (fixed_runs (20), 5, 5, 4, 6)), "It is not clear");
  assert_mentions (finding_of (with_wins (fixed_runs (21), 5, 5, 4, 6)), "It is not yet clear");
}

static void
test_statuses (void)
{
  HvStudySettings until_decided = fixed_runs (40);

  until_decided.stops_early = TRUE;

  g_autoptr (HvStudy) decided = with_wins (until_decided, 0, 30, 0, 0);
  g_autoptr (HvStudy) inconclusive = with_wins (until_decided, 20, 1, 1, 18);
  g_autoptr (HvChapter) first = tell (decided, "summary"), second = tell (inconclusive, "summary");

  assert_contains (find_exhibit (first, "finding")->caption, "as soon as it was decided");
  assert_mentions (hv_account_gist (decided), "B higher: +100");
  assert_contains (find_exhibit (second, "status")->text, "Inconclusive");
  assert_contains (find_exhibit (second, "finding")->caption, "does not show them to be alike");
  assert_mentions (hv_account_gist (inconclusive), "Undecided: 0.0 points");
}

/* A's values are all 10; each of B's is that plus the next of the changes, in turn. */
static HvStudy *
with_changes (HvStudySettings settings, int metric, guint pairs, const int64_t changes[2])
{
  HvStudy *study = begin (settings);
  int64_t one = hv_metric_kind (metric) == HV_METRIC_KIND_DECIMAL ? HV_MILLI : 1;

  for (guint i = 0; i < pairs; i++)
    {
      add_run (study, HV_ARM_A, FALSE, metric, 10 * one);
      add_run (study, HV_ARM_B, FALSE, metric,
               changes[i % 2] == HV_NEVER ? HV_NEVER : (10 + changes[i % 2]) * one);
    }
  return hv_study_seal (study);
}

static HvStudy *
about (int metric, guint pairs, int64_t first, int64_t second, double margin)
{
  HvStudySettings settings = fixed_runs (pairs);

  settings.metric = metric;
  settings.margin = margin;
  return with_changes (settings, metric, pairs, (const int64_t[]){ first, second });
}

static void
test_any_metric (void)
{
  const int metric = HV_METRIC_bridgehead_s;

  /* 3 ± 3.182 × 1.155 / 2 */
  assert_reads (finding_of (about (metric, 4, 2, 4, 0)),
                "Mean “Bridgehead established” is higher in B than in A: 13.0 s against 10.0 s, a "
                "difference of +3.0 s (95% interval +1.2 to +4.8 s) over 4 pairs.");
  assert_mentions (finding_of (about (metric, 4, -2, -4, 0)), "is lower in B");
  assert_mentions (finding_of (about (metric, 4, -1, 1, 2)),
                   "the same in B as in A, to within 2 s");
  assert_mentions (finding_of (about (metric, 4, -1, 1, 1.8)), "It is not clear");
  assert_mentions (finding_of (about (metric, 1, 2, 2, 0)), "over 1 pair, which is too few");
  assert_mentions (finding_of (about (metric, 4, HV_NEVER, HV_NEVER, 0)), "cannot be compared");

  g_autoptr (HvStudy) half = about (metric, 12, HV_NEVER, 1, 2);
  g_autoptr (HvChapter) summary = tell (half, "summary"), differences = tell (half, "differences");
  g_autoptr (GArray) behind = hv_exhibit_find_runs (find_exhibit (differences, "convergence"), 0);

  assert_contains (find_exhibit (summary, "finding")->caption, "6 pairs are left out");
  assert_contains (find_exhibit (summary, "finding")->caption, "real, but within the margin");
  g_assert_cmpuint (behind->len, ==, 4);
}

static void
test_few_equal_differences (void)
{
  assert_mentions (finding_of (about (HV_METRIC_shots, 5, 1, 1, 0)), "It is not clear");
  assert_mentions (finding_of (about (HV_METRIC_shots, 5, 0, 0, 1)), "It is not clear");
  assert_mentions (finding_of (about (HV_METRIC_shots, 6, 1, 1, 0)), "Mean “Shots” is higher");
}

static void
test_filtered_pairs (void)
{
  g_autoptr (HvStudy) study = with_wins (fixed_runs (60), 10, 30, 0, 20);
  HvStudyView view = HV_DEFAULT_STUDY_VIEW;

  view.filter = (HvFilter){ 1, { { HV_METRIC_winner, HV_TEST_IS, HV_ATTACKER } } };
  for (const HvChapterInfo *info = hv_account_list_chapters (study); info->id != NULL; info++)
    {
      g_autoptr (HvChapter) chapter = hv_account_tell (study, info, &view);

      for (guint i = 0; i < chapter->exhibits->len && find_exhibit (chapter, "filter") != NULL; i++)
        {
          const HvExhibit *exhibit = chapter->exhibits->pdata[i];

          if (exhibit->chart != NULL || exhibit->table != NULL)
            assert_contains (exhibit->title, ", filtered");
        }
      if (g_str_equal (info->id, "differences"))
        {
          g_autofree char *row = read_row (chapter, "differences", 0);

          assert_mentions (g_strdup (row), "|+75.0 points|");
          g_assert_true (g_str_has_suffix (row, "||40"));
        }
    }
}

static void
test_end_near_zero (void)
{
  const HvContrast barely = { HV_METRIC_winner, .difference = 0.1, .interval = { 0.0002, 0.2 } };

  assert_reads (hv_word_difference_interval (&barely), "+0.02 to +20.00 points");
}

static HvContrast
contrast_in_shots (guint planned, guint pairs, int64_t first, int64_t second)
{
  g_autoptr (HvStudy) study = with_changes (fixed_runs (planned), HV_METRIC_shots, pairs,
                                            (const int64_t[]){ first, second });
  g_autoptr (HvCohort) cohort = hv_cohort_new_paired (study, HV_ARM_A, HV_ARM_B, NULL);
  g_autoptr (GArray) all = hv_contrast_measure_all (cohort);
  HvContrast shots = { 0 };

  /* What is always zero would make the correction for the rest stricter. */
  for (guint i = 0; i < all->len; i++)
    g_assert_cmpint (g_array_index (all, HvContrast, i).metric, !=, HV_METRIC_roads_severed);
  for (guint i = 0; i < all->len; i++)
    if (g_array_index (all, HvContrast, i).metric == HV_METRIC_shots)
      shots = g_array_index (all, HvContrast, i);
    else
      g_assert_false (g_array_index (all, HvContrast, i).is_different);
  return shots;
}

static void
test_holm (void)
{
  /* With 36 pairs, t is 2.96 and then 3.94; among some seventy tests it needs 3.7. */
  HvContrast alone = contrast_in_shots (36, 36, -1, 3);

  g_assert_cmpfloat (alone.interval.low, >, 0);
  g_assert_false (alone.is_different);
  g_assert_true (contrast_in_shots (36, 36, -1, 5).is_different);
  g_assert_false (contrast_in_shots (3, 3, 1, 1).is_different);
}

static void
test_watching (void)
{
  g_assert_false (contrast_in_shots (99, 36, -1, 5).is_different);
  g_assert_true (isinf (contrast_in_shots (99, 29, 5, 6).interval.high));
  g_assert_true (contrast_in_shots (99, 30, 5, 6).is_different);
}

static void
test_trace (void)
{
  for (guint planned = 500; planned <= 501; planned++)
    {
      g_autoptr (HvStudy) study = with_wins (fixed_runs (planned), 200, 120, 20, 160);
      g_autoptr (HvCohort) pairs = hv_cohort_new_paired (study, HV_ARM_A, HV_ARM_B, NULL);
      g_autoptr (GArray) trace = hv_contrast_trace (pairs);
      const HvContrast *last = &g_array_index (trace, HvContrast, trace->len - 1);
      const HvDifference *verdict = hv_comparison_get_difference (study);

      g_assert_cmpuint (last->count, ==, 500);
      g_assert_cmpfloat (last->interval.low, ==, verdict->interval.low);
      g_assert_cmpfloat (last->interval.high, ==, verdict->interval.high);
    }
}

static void
test_flips (void)
{
  g_autoptr (HvStudy) study = with_wins (fixed_runs (10), 1, 2, 3, 4);
  g_autoptr (HvChapter) chapter = tell (study, "flips");
  g_autoptr (GArray) pair = hv_exhibit_find_runs (find_exhibit (chapter, "flips"), 2);
  const HvRunRef expected[] = { { HV_ARM_A, 3 }, { HV_ARM_B, 3 } };
  const guint pairs_by_bar[] = { 1, 3, 2, 4 };

  g_assert_cmpuint (hv_table_count_rows (find_exhibit (chapter, "flips")->table), ==, 5);
  assert_reads (read_row (chapter, "flips", 0),
                "1|1852656670|Defender|Time limit|0.0 s|Attacker|Objective taken|0.0 s");
  g_assert_cmpmem (pair->data, pair->len * sizeof (HvRunRef), expected, sizeof expected);
  for (int bar = 0; bar < 4; bar++)
    {
      g_autoptr (GArray) runs = hv_exhibit_find_runs (find_exhibit (chapter, "pairs"), bar);

      g_assert_cmpuint (runs->len, ==, 2 * pairs_by_bar[bar]);
    }
}

static void
test_first_page (void)
{
  g_autoptr (HvStudy) study = with_wins (fixed_runs (50), 20, 12, 2, 16);
  g_autoptr (HvStudy) unbeaten = with_wins (fixed_runs (3), 2, 1, 0, 0);
  g_autoptr (HvChapter) page = tell (study, "summary"), other = tell (unbeaten, "summary");

  assert_reads (read_row (page, "key-differences", 0),
                "Attacker wins|44.0%|64.0%|+20.0 points*|+5.6|+32.9|B higher*");
  assert_mentions (read_row (page, "key-differences", 1), "Capture|0.0%|0.0%|0.0 points|–|–|");
  assert_mentions (read_row (page, "key-differences", 6), "Supplies consumed (defender)|");
  assert_contains (find_exhibit (page, "unequal-terms")->text, "defender’s force");
  assert_contains (find_exhibit (page, "endings")->caption, "in A, 28 of 28; in B, 18 of 18.");
  assert_contains (find_exhibit (other, "endings")->caption, "in A, 1 of 1; in B, none");
}

static char *
title_of (const char *name_a, const char *name_b, const char *changes)
{
  g_autoptr (HvScenario) plain = new_edited (""), edited = new_edited (changes);
  g_autoptr (HvScenario) a = hv_scenario_with_text (plain, name_a, NULL);
  g_autoptr (HvScenario) b = hv_scenario_with_text (edited, name_b, NULL);
  g_autoptr (HvStudy) study = hv_comparison_new (a, b, &HV_DEFAULT_STUDY_SETTINGS);

  return hv_account_title (study);
}

static void
test_titles (void)
{
  g_autofree char *long_name = g_strnfill (500, 'x');
  g_autofree char *cut = title_of (long_name, "Wet", "");

  assert_reads (title_of ("Dry", "Wet", "general.weather=rain"), "Dry against Wet");
  assert_reads (title_of ("V", "V", "general.weather=rain"), "V: the effect of rain");
  assert_reads (title_of ("V", "V (variant)", "general.weather=rain"), "V: the effect of rain");
  assert_reads (title_of ("V", "Halden Valley", "general.weather=rain"),
                "V against Halden Valley with rain");
  assert_reads (title_of ("V", "Halden Valley", "general.seed=2"), "V against Halden Valley");
  assert_reads (title_of ("", "", ""), "Untitled scenario against itself");
  g_assert_true (g_str_has_suffix (cut, "x… against Wet"));
  g_assert_cmpint (g_utf8_strlen (cut, -1), <, 70);
}

static void
test_rivals (void)
{
  g_autoptr (HvScenario) rain = new_edited ("general.weather=rain");
  g_autoptr (HvScenario) fog = new_edited ("general.weather=fog");
  g_autoptr (HvScenario) more = new_edited ("general.weather=rain defender.tanks=8");
  g_autoptr (HvScenario) copy = hv_scenario_with_text (fog, "Halden Valley (variant)", NULL);
  g_autoptr (HvStudy) rivals = hv_comparison_new (rain, copy, &HV_DEFAULT_STUDY_SETTINGS);
  g_autoptr (HvStudy) added = hv_comparison_new (rain, more, &HV_DEFAULT_STUDY_SETTINGS);

  assert_reads (hv_account_title (rivals), "Halden Valley: rain against fog");
  assert_reads (hv_account_title (added),
                "Halden Valley with rain: the effect of 8 defending tanks");
  assert_reads (hv_changes_title (copy), "Halden Valley with fog");
}

static void
assert_is_fit_to_read (const HvExhibit *exhibit)
{
  g_autoptr (HvTable) data = exhibit->chart != NULL ? hv_chart_to_table (exhibit->chart) : NULL;
  const HvTable *table = data != NULL ? data : exhibit->table;
  g_autofree char *cells = table != NULL ? hv_table_to_text (table, NULL, 0) : g_strdup ("");
  g_autofree char *all =
      g_strjoin (" ", cells, exhibit->text != NULL ? exhibit->text : "", exhibit->caption, NULL);

  g_assert_false (g_regex_match_simple ("\\b(nan|inf|null)\\b", all, G_REGEX_CASELESS, 0));
  if (exhibit->chart != NULL)
    g_assert_nonnull (exhibit->find_runs);
}

static void
test_few_pairs (void)
{
  for (guint pairs = 0; pairs <= 2; pairs++)
    {
      g_autoptr (HvStudy) study = with_wins (fixed_runs (2), 0, 0, 0, pairs);

      for (const HvChapterInfo *info = hv_account_list_chapters (study); info->id != NULL; info++)
        {
          g_autoptr (HvChapter) chapter = tell (study, info->id);

          g_assert_cmpuint (chapter->exhibits->len, >, 0);
          for (guint i = 0; i < chapter->exhibits->len; i++)
            assert_is_fit_to_read (chapter->exhibits->pdata[i]);
        }
    }
  assert_reads (finding_of (with_wins (fixed_runs (2), 0, 0, 0, 0)),
                "No pair of battles has been fought yet.");
}

void
add_verdict_tests (void)
{
  g_test_add_func ("/report/comparison/each-verdict-is-a-sentence", test_four_verdicts);
  g_test_add_func ("/report/comparison/it-says-how-it-stopped", test_statuses);
  g_test_add_func ("/report/comparison/it-can-be-about-any-metric", test_any_metric);
  g_test_add_func ("/report/comparison/a-few-equal-differences-decide-nothing",
                   test_few_equal_differences);
  g_test_add_func ("/report/comparison/filtered-pairs-say-so-and-give-no-verdict",
                   test_filtered_pairs);
  g_test_add_func ("/report/comparison/an-end-near-zero-keeps-its-sign", test_end_near_zero);
  g_test_add_func ("/report/comparison/a-mark-needs-holms-correction", test_holm);
  g_test_add_func ("/report/comparison/a-running-study-is-slower-to-mark", test_watching);
  g_test_add_func ("/report/comparison/the-curve-ends-at-the-verdict", test_trace);
  g_test_add_func ("/report/comparison/a-flip-leads-to-both-its-runs", test_flips);
  g_test_add_func ("/report/comparison/the-first-page-stands-alone", test_first_page);
  g_test_add_func ("/report/comparison/titles-tell-the-arms-apart", test_titles);
  g_test_add_func ("/report/comparison/every-chapter-bears-few-pairs", test_few_pairs);
  g_test_add_func ("/report/comparison/two-values-of-one-key-are-named-as-rivals", test_rivals);
}
