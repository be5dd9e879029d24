#include "helpers/helpers.h"
#include "helpers/studies.h"
#include "study/study-builder.h"

#include <math.h>

#define TANKS HV_KEY (side[HV_ATTACKER].tanks)

static HvStudy *
new_comparison (int32_t tanks_in_b, HvStudySettings settings)
{
  g_autoptr (HvScenario) a = new_brief_scenario ();
  g_autoptr (HvScenario) changed = hv_scenario_with_value (a, TANKS, tanks_in_b);
  g_autoptr (HvScenario) b = hv_scenario_with_value (changed, HV_KEY (general.seed), 99);

  return hv_comparison_new (a, b, &settings);
}

/* Each letter is a pair, and says who won as the attacker: a, b, both (2) or neither (0). */
static HvStudy *
make_up (const char *pattern, gsize pairs, HvStudySettings settings)
{
  g_autoptr (HvStudy) planned = new_comparison (1, settings);
  HvStudy *study = hv_study_copy (planned);

  for (gsize pair = 0; pair < pairs; pair++)
    {
      char winner = pattern[pair % strlen (pattern)];

      hv_arm_append (hv_study_edit_arm (study, HV_ARM_A),
                     make_up_run (1, winner == 'a' || winner == '2'));
      hv_arm_append (hv_study_edit_arm (study, HV_ARM_B),
                     make_up_run (1, winner == 'b' || winner == '2'));
    }
  return hv_study_seal (study);
}

static HvStudySettings
until_decided (gsize limit)
{
  HvStudySettings settings = fixed_runs (limit);

  settings.stops_early = TRUE;
  return settings;
}

static void
test_verdicts (void)
{
  g_assert_cmpint (hv_verdict_from ((HvInterval){ -0.04, -0.01 }, 0.05), ==, HV_VERDICT_A_HIGHER);
  g_assert_cmpint (hv_verdict_from ((HvInterval){ 0.01, 0.04 }, 0.05), ==, HV_VERDICT_B_HIGHER);
  g_assert_cmpint (hv_verdict_from ((HvInterval){ 0, 0.05 }, 0.05), ==, HV_VERDICT_EQUIVALENT);
  g_assert_cmpint (hv_verdict_from ((HvInterval){ -0.05, 0 }, 0.05), ==, HV_VERDICT_EQUIVALENT);
  g_assert_cmpint (hv_verdict_from ((HvInterval){ 0, 0.051 }, 0.05), ==, HV_VERDICT_UNDECIDED);
  g_assert_cmpint (hv_verdict_from ((HvInterval){ -0.051, 0 }, 0.05), ==, HV_VERDICT_UNDECIDED);
  g_assert_cmpint (hv_verdict_from ((HvInterval){ 0, 0 }, 0), ==, HV_VERDICT_UNDECIDED);
}

static void
test_fixed_size (void)
{
  const char *pattern = "20b202b02b02a20b202b02b02";
  g_autoptr (HvStudy) whole = make_up (pattern, 50, fixed_runs (50));
  g_autoptr (HvStudy) watched = make_up (pattern, 50, fixed_runs (51));
  const HvDifference *result = hv_comparison_get_difference (whole);

  g_assert_cmpfloat_with_epsilon (result->difference, 0.2, 1e-12);
  g_assert_cmpfloat_with_epsilon (result->interval.low, 0.0562, 0.00005);
  g_assert_cmpint (result->verdict, ==, HV_VERDICT_B_HIGHER);

  /* The same pairs say less while the study can still be stopped at will. */
  g_assert_cmpfloat (hv_comparison_get_difference (watched)->interval.high, >,
                     result->interval.high + 0.05);
}

static void
test_status_follows_verdict (void)
{
  static const struct
  {
    const char *pattern;
    HvVerdict verdict;
  } cases[] = {
    { "a0a2b", HV_VERDICT_A_HIGHER },
    { "b0b2a", HV_VERDICT_B_HIGHER },
    { "20", HV_VERDICT_EQUIVALENT },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    for (gsize pairs = 1;; pairs++)
      {
        g_autoptr (HvStudy) study = make_up (cases[i].pattern, pairs, until_decided (pairs));
        gboolean is_decided = hv_study_get_status (study) == HV_STUDY_STABLE;

        g_assert_cmpint (hv_comparison_get_difference (study)->verdict, ==,
                         is_decided ? cases[i].verdict : HV_VERDICT_UNDECIDED);
        if (is_decided)
          break;
        g_assert_cmpint (hv_study_get_status (study), ==, HV_STUDY_INCONCLUSIVE);
      }
}

static void
test_identical_arms (void)
{
  static const char *const patterns[] = { "0", "2", "20", "0000000002" };

  for (gsize i = 0; i < G_N_ELEMENTS (patterns); i++)
    for (gsize pairs = 1; pairs < 400; pairs += 1 + pairs / 8)
      for (gsize planned = pairs; planned <= pairs + 1; planned++)
        {
          g_autoptr (HvStudy) study = make_up (patterns[i], pairs, fixed_runs (planned));

          g_assert_cmpint (hv_comparison_get_difference (study)->verdict, >=,
                           HV_VERDICT_EQUIVALENT);
        }
}

static void
test_other_metric (void)
{
  HvStudySettings settings = fixed_runs (6);

  settings.metric = HV_METRIC_mobile_units;
  settings.margin = 0;

  g_autoptr (HvStudy) study = run_study (new_comparison (1, settings), 2);
  const HvArm *a = hv_study_get_arm (study, HV_ARM_A), *b = hv_study_get_arm (study, HV_ARM_B);
  int32_t tanks = hv_params_get (hv_scenario_get_params (hv_arm_get_scenario (a)), TANKS);
  HvDifference never = hv_arms_compare (a, b, HV_METRIC_bridgehead_s, 0, FALSE);

  g_assert_cmpfloat (hv_comparison_get_difference (study)->difference, ==, 1 - tanks);
  g_assert_cmpint (hv_comparison_get_difference (study)->verdict, ==, HV_VERDICT_A_HIGHER);
  for (gsize pair = 0; pair < 6; pair++)
    g_assert_cmpint (hv_run_get_seed (hv_arm_get_run (b, pair)), ==, hv_arm_get_seed (a, pair));

  g_assert_cmpuint (never.pairs, ==, 0);
  g_assert_true (isinf (never.interval.high));
  g_assert_cmpint (never.verdict, ==, HV_VERDICT_UNDECIDED);
}

static void
interrupt (HvStudy *so_far, G_GNUC_UNUSED const HvStudyProgress *progress, gpointer cancellable)
{
  g_assert_cmpuint (hv_arm_count_runs (hv_study_get_arm (so_far, HV_ARM_A)), ==,
                    hv_arm_count_runs (hv_study_get_arm (so_far, HV_ARM_B)));
  g_cancellable_cancel (cancellable);
}

static void
test_interruptions (void)
{
  HvStudySettings settings = until_decided (5000);

  settings.margin = 0.01;

  g_autoptr (HvStudy) unbroken = run_study (new_comparison (1, settings), 1);
  g_autoptr (HvStudy) broken = new_comparison (1, settings);
  gsize battles = hv_study_count_battles (unbroken);

  for (guint spell = 0; hv_study_get_status (broken) == HV_STUDY_PARTIAL; spell++)
    {
      g_autoptr (GCancellable) stop = g_cancellable_new ();
      g_autoptr (HvStudy) before = g_steal_pointer (&broken);

      broken =
          hv_study_run (before, (HvRunOptions){ 2 + spell % 3, 0 }, interrupt, stop, stop, NULL);
    }
  g_assert_cmpint (hv_study_get_status (unbroken), ==, HV_STUDY_STABLE);
  g_assert_cmpuint (hv_study_count_battles (broken), ==, battles);
  assert_same_runs (broken, unbroken, battles / 2);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/study/comparison/the-verdict-is-the-first-that-holds", test_verdicts);
  g_test_add_func ("/study/comparison/only-a-finished-one-gets-the-fixed-interval",
                   test_fixed_size);
  g_test_add_func ("/study/comparison/it-is-decided-just-when-it-has-a-verdict",
                   test_status_follows_verdict);
  g_test_add_func ("/study/comparison/identical-arms-never-differ", test_identical_arms);
  g_test_add_func ("/study/comparison/any-metric-is-compared-on-the-seeds-of-a", test_other_metric);
  g_test_add_func ("/study/comparison/interruptions-and-workers-change-nothing",
                   test_interruptions);
  return g_test_run ();
}
