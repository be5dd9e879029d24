#include "formats/file-kind.h"
#include "formats/study-file.h"
#include "formats/study-summary.h"
#include "formats/study-table.h"
#include "formats/vary.h"
#include "fuzz/exhibits.h"
#include "fuzz/mutate-study.h"
#include "fuzz/targets.h"
#include "helpers/studies.h"
#include "report/account.h"
#include "report/recipe.h"
#include "study/batch.h"
#include "study/shard.h"
#include "study/study-builder.h"
#include "study/sweep.h"

static void
check_same_arms (const HvStudy *first, const HvStudy *second)
{
  g_assert_cmpuint (hv_study_count_arms (first), ==, hv_study_count_arms (second));
  for (guint i = 0; i < hv_study_count_arms (first); i++)
    {
      const HvArm *a = hv_study_get_arm (first, i), *b = hv_study_get_arm (second, i);

      g_assert_true (hv_scenario_equal (hv_arm_get_scenario (a), hv_arm_get_scenario (b)));
      g_assert_cmpstr (hv_arm_get_name (a), ==, hv_arm_get_name (b));
      g_assert_cmpuint (hv_arm_count_runs (a), ==, hv_arm_count_runs (b));
      for (gsize run = 0; run < hv_arm_count_runs (a); run++)
        for (int metric = 0; metric < HV_METRIC_COUNT; metric++)
          g_assert_cmpint (hv_run_get_raw (hv_arm_get_run (a, run), metric), ==,
                           hv_run_get_raw (hv_arm_get_run (b, run), metric));
    }
}

static void
check_saving (const HvStudy *study)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GFile) file = g_file_new_for_path ("saved" HV_STUDY_SUFFIX);

  hv_study_save (study, file, &error);
  g_assert_no_error (error);

  g_autoptr (HvStudy) opened = hv_study_load (file, NULL, &error);

  g_assert_no_error (error);
  check_same_arms (study, opened);

  g_autofree char *summary = hv_study_summary_to_json (study);
  g_autofree char *again = hv_study_summary_to_json (opened);

  g_assert_cmpstr (summary, ==, again);
  check_json (g_steal_pointer (&summary));
}

static void
check_table (const HvStudy *study)
{
  g_autoptr (GFile) file = g_file_new_for_path ("runs.csv");
  g_autoptr (HvOutput) output = hv_output_open (file, NULL);

  hv_study_write_csv (study, NULL, output);
  g_assert_false (hv_output_has_failed (output));
}

static void
check_account (HvStudy *study)
{
  const HvStudyView view = hv_account_resolve_view (study, &HV_DEFAULT_STUDY_VIEW);

  check_text (hv_account_title (study));
  check_text (hv_account_finding (study));
  check_text (hv_account_gist (study));
  check_text (hv_recipe_for_study (study));
  for (const HvChapterInfo *chapter = hv_account_list_chapters (study); chapter->id != NULL;
       chapter++)
    check_chapter (hv_account_tell (study, chapter, &view));
}

/* Stopped from the start, it goes through its procedure as far as its runs take it. */
static void
check_resuming (const HvStudy *study)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GCancellable) stop = g_cancellable_new ();

  g_cancellable_cancel (stop);

  g_autoptr (HvStudy) resumed =
      hv_study_run (study, (HvRunOptions){ .workers = 1 }, NULL, NULL, stop, &error);

  g_assert_true ((resumed == NULL) == (error != NULL));
}

static gboolean
try_study (GBytes *input)
{
  GError *error = NULL;
  g_autoptr (GFile) file = put_in_file ("input" HV_STUDY_SUFFIX, input);
  g_autoptr (HvStudy) study = hv_study_load (file, NULL, &error);

  hv_file_find_kind (file, NULL);
  check_verdict (study != NULL, &error);
  if (study == NULL)
    return FALSE;
  check_saving (study);
  check_table (study);
  check_account (study);
  check_resuming (study);
  return TRUE;
}

/* Takes a study with no runs, and fills it with those of another. */
static void
add_filled (GPtrArray *seeds, HvStudy *empty, const HvArm *source)
{
  g_autoptr (HvStudy) study = hv_study_copy (empty);
  g_autoptr (GFile) file = g_file_new_for_path ("seed" HV_STUDY_SUFFIX);

  for (guint i = 0; i < hv_study_count_arms (study); i++)
    for (gsize run = 0; run < hv_study_get_settings (study)->runs; run++)
      {
        HvArm *arm = hv_study_edit_arm (study, i);
        HvRunParts parts;

        hv_run_get_parts (hv_arm_get_run (source, (i + run) % hv_arm_count_runs (source)), &parts);
        parts.seed = hv_arm_get_seed (arm, run);
        hv_arm_append (arm, hv_run_new (&parts));
      }
  hv_study_unref (empty);
  g_assert_true (hv_study_save (hv_study_seal (study), file, NULL));
  g_ptr_array_add (seeds, g_file_load_bytes (file, NULL, NULL, NULL));
}

static HvStudy *
new_sweep (HvScenario *scenario, HvSweepMethod method, const char *first, const char *second)
{
  const HvStudySettings settings = fixed_runs (1);
  HvAxis axes[2];
  const HvSweepDesign design = { method, axes, second != NULL ? 2 : 1,
                                 method == HV_SWEEP_LHS ? 6 : 0 };

  g_assert_true (hv_axis_parse (first, method, scenario, &axes[0], NULL));
  g_assert_true (second == NULL || hv_axis_parse (second, method, scenario, &axes[1], NULL));
  return hv_sweep_new (scenario, &design, &settings);
}

/* The samples have one study of each kind. These are the shapes that they lack. */
static void
add_other_shapes (GPtrArray *seeds)
{
  g_autoptr (GFile) file =
      g_file_new_for_path (SOURCE_ROOT "/tests/formats/samples/version-1-batch.study.json");
  g_autoptr (HvStudy) sample = hv_study_load (file, NULL, NULL);
  HvScenario *scenario = hv_study_get_scenario (sample);
  const HvStudySettings settings = fixed_runs (4);
  g_autoptr (HvStudy) whole = hv_batch_new (scenario, &settings);
  HvStudy *shapes[] = {
    hv_study_new_shard (whole, 1, 2),
    new_sweep (scenario, HV_SWEEP_GRID, "attacker.tanks=0:8:4", NULL),
    new_sweep (scenario, HV_SWEEP_GRID, "attacker.tanks=2,4", "units.tank.range=60,70"),
    new_sweep (scenario, HV_SWEEP_GRID, "attacker.strategy=balanced,staged",
               "defender.strategy=balanced,early_reserve"),
    new_sweep (scenario, HV_SWEEP_LHS, "attacker.tanks", "general.weather"),
    new_sweep (scenario, HV_SWEEP_TORNADO, "attacker.tanks", "general.weather"),
  };

  for (gsize i = 0; i < G_N_ELEMENTS (shapes); i++)
    add_filled (seeds, shapes[i], hv_study_get_arm (sample, 0));
}

static void
add_studies (GPtrArray *seeds)
{
  add_other_shapes (seeds);
  add_files (seeds, "tests/formats/samples", HV_STUDY_SUFFIX);
}

const FuzzTarget study_target = { "study", try_study, add_studies, mutate_study, TRUE };
