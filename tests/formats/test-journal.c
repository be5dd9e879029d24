#include "formats/journal.h"
#include "formats/shipped.h"
#include "formats/study-file.h"
#include "helpers/helpers.h"
#include "helpers/studies.h"
#include "study/balance.h"
#include "study/keeper.h"
#include "study/optimiser.h"
#include "study/ranking.h"
#include "study/shard.h"
#include "study/sweep.h"
#include "study/turning.h"

#define TANKS HV_KEY (side[HV_ATTACKER].tanks)
#define STUDY "s.json"
#define JOURNAL STUDY HV_JOURNAL_SUFFIX

typedef struct
{
  HvJournal *journal;
  GCancellable *cancellable;
  gsize fought, stop_after;
} Spell;

static HvRun *
recall (const HvStudy *growing, guint arm, gsize run, gpointer spell)
{
  return hv_journal_recall (((Spell *) spell)->journal, growing, arm, run);
}

static void
keep (const HvStudy *growing, guint arm, gsize run, const HvRun *result, gpointer user_data)
{
  Spell *spell = user_data;

  hv_journal_keep (spell->journal, growing, arm, run, result);
  if (++spell->fought == spell->stop_after)
    g_cancellable_cancel (spell->cancellable);
}

/* Goes on from the journal on disk, and adds to it. Adds to `fought` the battles that it fights. */
static HvStudy *
run_spell (const HvStudy *from, gsize stop_after, gsize *fought)
{
  g_autoptr (GFile) file = g_file_new_for_path (STUDY);
  g_autoptr (HvJournal) journal = hv_journal_new ();
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  Spell spell = { journal, cancellable, 0, stop_after };

  hv_journal_read (journal, file);
  hv_journal_forget (journal, from);
  g_assert_true (hv_journal_write (journal, file, NULL));

  HvStudy *study = hv_study_run_with_keeper (
      from, (HvRunOptions){ 2, 0 }, &(HvKeeper){ recall, keep }, NULL, &spell, cancellable, NULL);

  *fought += spell.fought;
  return study;
}

static gsize
count_fought_in_finishing (const HvStudy *from)
{
  gsize fought = 0;

  hv_study_unref (run_spell (from, 0, &fought));
  return fought;
}

static HvStudy *
save_and_load (const HvStudy *study)
{
  g_autoptr (GFile) file = g_file_new_for_path (STUDY);
  g_autoptr (GError) error = NULL;

  g_assert_true (hv_study_save (study, file, NULL));

  HvStudy *loaded = hv_study_load (file, NULL, &error);

  g_assert_no_error (error);
  return loaded;
}

static char *
spell_untimed (const HvStudy *study)
{
  g_autoptr (GRegex) time = g_regex_new ("\"elapsed_s\".*", 0, 0, NULL);

  hv_study_unref (save_and_load (study));

  g_autofree char *text = read_file (STUDY);

  return g_regex_replace_literal (time, text, -1, 0, "", 0, NULL);
}

/* As short as a file allows. */
static HvScenario *
new_small_scenario (void)
{
  HvScenario *usual = hv_shipped_scenario (HV_DEFAULT_SCENARIO);
  HvParams params = *hv_scenario_get_params (usual);

  params.general.duration = 180;
  for (int side = 0; side < HV_SIDE_COUNT; side++)
    {
      params.side[side].infantry = params.side[side].tanks = 2;
      params.side[side].ifvs = params.side[side].waves = 0;
    }
  return hv_scenario_with_params (usual, &params);
}

static HvStudy *
plan (HvStudyKind kind, HvScenario *scenario)
{
  const HvStudySettings settings = fixed_runs (kind == HV_STUDY_BATCH ? 30 : 10);
  const HvAxis axis = { .key = TANKS, .from = 1, .to = 4, .step = 1 };
  g_autoptr (HvScenario) other = hv_scenario_with_value (scenario, axis.key, 1);
  g_autoptr (GPtrArray) variants = hv_variants_new_example (scenario);
  HvBalanceDesign balance = hv_balance_design_default (&axis);
  HvOptimiserDesign search = hv_optimiser_design_default (HV_ATTACKER);

  balance.validation_seeds = search.validation_seeds = 3;
  search.population = HV_MIN_POPULATION;
  search.generations = 2;
  search.training_seeds = 1;
  switch (kind)
    {
    case HV_STUDY_BATCH:
      return hv_batch_new (scenario, &settings);
    case HV_STUDY_COMPARISON:
      return hv_comparison_new (scenario, other, &settings);
    case HV_STUDY_BALANCE:
      return hv_balance_new (scenario, &balance, &settings);
    case HV_STUDY_SWEEP:
      return hv_sweep_new (scenario, &(HvSweepDesign){ HV_SWEEP_MORRIS, &axis, 1, 2 }, &settings);
    case HV_STUDY_OPTIMISER:
      return hv_optimiser_new (scenario, &search);
    case HV_STUDY_TURNING_POINTS:
      return hv_turning_new (scenario, 3, &settings);
    case HV_STUDY_RANKING:
      return hv_ranking_new (scenario, variants, HV_ATTACKER, &settings);
    default:
      g_assert_not_reached ();
    }
}

/* Spells end by turns as a kill does, which leaves only the journal, and with the study saved. */
static void
assert_survives (HvStudy *planned)
{
  g_autoptr (HvStudy) unbroken = run_study (hv_study_ref (planned), 1);
  g_autoptr (HvStudy) saved = save_and_load (planned);
  gsize fought = 0;

  for (int spell = 0; hv_study_get_status (saved) == HV_STUDY_PARTIAL; spell++)
    {
      g_autoptr (HvStudy) study = run_spell (saved, 3, &fought);

      if (spell % 2 == 0)
        continue;
      hv_study_unref (saved);
      saved = save_and_load (study);
    }

  g_autofree char *found = spell_untimed (saved), *expected = spell_untimed (unbroken);

  g_assert_cmpstr (found, ==, expected);
  g_assert_cmpuint (fought, ==, hv_study_count_battles (unbroken));
}

static void
test_kind (gconstpointer kind)
{
  g_autoptr (HvScenario) scenario = new_small_scenario ();
  g_autoptr (HvStudy) planned = plan (GPOINTER_TO_INT (kind), scenario);

  enter_scratch ();
  assert_survives (planned);
  if (hv_study_find_bar_to_shards (planned) == NULL)
    {
      g_autoptr (HvStudy) shard = hv_study_new_shard (planned, 1, 2);

      enter_scratch ();
      assert_survives (shard);
    }
}

static HvStudy *
plan_batch (HvKey key, int32_t value)
{
  g_autoptr (HvScenario) small = new_small_scenario ();
  g_autoptr (HvScenario) scenario = hv_scenario_with_value (small, key, value);
  const HvStudySettings settings = fixed_runs (4);

  return hv_batch_new (scenario, &settings);
}

static void
test_foreign (void)
{
  g_autoptr (HvStudy) few = plan_batch (TANKS, 1);
  g_autoptr (HvStudy) more = plan_batch (TANKS, 2);

  enter_scratch ();
  g_assert_cmpuint (count_fought_in_finishing (few), ==, 4);
  g_assert_cmpuint (count_fought_in_finishing (few), ==, 0);
  g_assert_cmpuint (count_fought_in_finishing (more), ==, 4);
}

static void
test_cut_off (void)
{
  g_autoptr (HvStudy) planned = plan_batch (TANKS, 1);

  enter_scratch ();
  count_fought_in_finishing (planned);

  g_autofree char *whole = read_file (JOURNAL);
  gsize left = 4;

  for (const char *end = strchr (whole, '\n'); end != NULL; end = strchr (end + 1, '\n'))
    {
      g_autofree char *torn = g_strndup (whole, end - whole + MIN (strlen (end), 100));

      write_file (JOURNAL, torn);
      g_assert_cmpuint (count_fought_in_finishing (planned), ==, left--);
    }
  whole[100] = '\0';
  write_file (JOURNAL, whole);
  g_assert_cmpuint (count_fought_in_finishing (planned), ==, 4);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (int kind = 0; kind < HV_STUDY_KIND_COUNT; kind++)
    {
      g_autofree char *name = g_strconcat ("/formats/journal/no-battle-is-fought-twice/",
                                           hv_study_kind_name (kind).key, NULL);

      g_test_add_data_func (name, GINT_TO_POINTER (kind), test_kind);
    }
  g_test_add_func ("/formats/journal/another-studys-runs-are-not-taken", test_foreign);
  g_test_add_func ("/formats/journal/one-that-is-cut-off-gives-its-whole-lines", test_cut_off);
  return g_test_run ();
}
