#include "comparing.h"

#include "study/contrast.h"
#include "study/study-builder.h"

/* The attacker wins the runs from `first_win` to before `last_win`. */
static HvStudy *
new_batch (const char *changes, guint planned, guint runs, guint first_win, guint last_win)
{
  g_autoptr (HvScenario) scenario = new_edited (changes);
  const HvStudySettings settings = fixed_runs (planned);
  g_autoptr (HvStudy) empty = hv_batch_new (scenario, &settings);
  HvStudy *study = hv_study_copy (empty);

  for (guint run = 0; run < runs; run++)
    add_run (study, 0, run >= first_win && run < last_win, HV_METRIC_shots, run);
  return hv_study_seal (study);
}

static void
test_paired (void)
{
  g_autoptr (HvStudy) a = new_batch ("", 50, 50, 0, 22);
  g_autoptr (HvStudy) b = new_batch ("general.weather=rain", 60, 60, 2, 34);
  g_autoptr (HvChapter) chapter =
      hv_account_tell_side_by_side ((HvStudy *[]){ a, b }, NULL, 2, &HV_DEFAULT_STUDY_VIEW);
  const HvExhibit *plot = find_exhibit (chapter, "batches");
  g_autoptr (GArray) runs = hv_exhibit_find_runs (plot, 1);

  assert_reads (read_row (chapter, "batch-differences", 1),
                "2. With rain|60|53.3%|+20.0 points*|+5.6|+32.9|50 pairs");
  assert_reads (read_row (chapter, "changes", 0), "Weather|Dry|Rain*");
  assert_contains (find_exhibit (chapter, "sizes")->text, "only the seeds that both fought");
  assert_contains (find_exhibit (chapter, "finding")->caption, "over 50 pairs");
  g_assert_true (hv_exhibit_get_study (plot, 1) == b);
  g_assert_cmpuint (runs->len, ==, 60);
}

/* Newcombe's published example for independent samples: 56/70 minus 48/80. */
static void
test_unpaired (void)
{
  g_autoptr (HvStudy) a = new_batch ("", 80, 80, 0, 48);
  g_autoptr (HvStudy) b = new_batch ("general.seed=2", 70, 70, 0, 56);
  g_autoptr (HvChapter) chapter =
      hv_account_tell_side_by_side ((HvStudy *[]){ a, b }, NULL, 2, &HV_DEFAULT_STUDY_VIEW);

  assert_mentions (read_row (chapter, "batch-differences", 1),
                   "|+20.0 points*|+5.2|+33.4|Unpaired");
}

static void
test_correction (void)
{
  g_autoptr (HvStudy) a = new_batch ("", 161, 161, 0, 75), b = new_batch ("", 161, 161, 16, 81);
  g_autoptr (HvChapter) two =
      hv_account_tell_side_by_side ((HvStudy *[]){ a, b }, NULL, 2, &HV_DEFAULT_STUDY_VIEW);
  g_autoptr (HvChapter) three =
      hv_account_tell_side_by_side ((HvStudy *[]){ a, b, a }, NULL, 3, &HV_DEFAULT_STUDY_VIEW);

  assert_contains (find_exhibit (two, "finding")->text, "batch 2 differs from batch 1 by");
  assert_contains (find_exhibit (three, "finding")->text, "no batch clearly differs");
}

static void
test_many (void)
{
  g_autoptr (HvStudy) a = new_batch ("", 50, 50, 0, 5), b = new_batch ("", 50, 50, 0, 30);
  g_autoptr (HvStudy) c = new_batch ("general.weather=fog", 50, 50, 0, 45);
  HvStudy *const batches[] = { a, b, a, a, c, b };
  g_autoptr (HvChapter) five =
      hv_account_tell_side_by_side (batches, NULL, 5, &HV_DEFAULT_STUDY_VIEW);
  g_autoptr (HvChapter) six =
      hv_account_tell_side_by_side (batches, NULL, 6, &HV_DEFAULT_STUDY_VIEW);

  assert_reads (read_row (five, "changes", 0), "Weather|Dry|Dry|Dry|Dry|Fog*");
  assert_reads (read_row (six, "changes", 0), "Batch 5|Weather|Dry|Fog*");
  assert_contains (find_exhibit (six, "finding")->text, "3 of the 5 other batches differ");
  assert_contains (find_exhibit (six, "finding")->caption, "“5. With fog”: +80.0");
}

static void
test_no_wins (void)
{
  g_autoptr (HvStudy) a = new_batch ("", 99, 50, 0, 0), none = new_batch ("", 99, 0, 0, 0);
  g_autoptr (HvStudy) apart = new_batch ("general.seed=2", 99, 50, 0, 0);
  g_autoptr (HvChapter) chapter =
      hv_account_tell_side_by_side ((HvStudy *[]){ a, none }, NULL, 2, &HV_DEFAULT_STUDY_VIEW);

  g_assert_cmpfloat (hv_batches_contrast (a, a, HV_METRIC_winner, 1).interval.high, >, 0.06);
  g_assert_cmpfloat (hv_batches_contrast (a, apart, HV_METRIC_winner, 1).interval.high, >, 0.06);
  assert_contains (find_exhibit (chapter, "finding")->text, "too few runs");
  assert_contains (find_exhibit (chapter, "sizes")->text, "Batch 2 is partial.");
}

void
add_side_by_side_tests (void)
{
  g_test_add_func ("/report/side-by-side/common-seeds-are-paired", test_paired);
  g_test_add_func ("/report/side-by-side/other-seeds-are-not", test_unpaired);
  g_test_add_func ("/report/side-by-side/more-batches-need-more-evidence", test_correction);
  g_test_add_func ("/report/side-by-side/many-batches-still-fit-a-page", test_many);
  g_test_add_func ("/report/side-by-side/no-wins-is-not-certainty", test_no_wins);
}
