/* A ranking's numbers and words, on runs that are made up. */
#include "made-up.h"

#include "report/ranking.h"
#include "study/study-builder.h"

#define RUNS 50
#define STRENGTH hv_side_metric (HV_ATTACKER, HV_SIDE_METRIC_strength_pct)

/* The attacker wins the runs from `from` up to `to`, and ends them the stronger. */
typedef struct
{
  int from, to;
} Wins;

/* With 22 wins, of which BETTER shares 20 and adds 12: the pairs of Newcombe's own example. */
#define BASELINE                                                                                   \
  {                                                                                                \
    0, 22                                                                                          \
  }
#define BETTER                                                                                     \
  {                                                                                                \
    2, 34                                                                                          \
  }

static HvStudy *
begin_ranking (guint variant_count, HvSide side, gsize runs)
{
  g_autoptr (HvScenario) baseline = new_brief_scenario ();
  g_autoptr (GPtrArray) variants = hv_variants_new ();
  const HvStudySettings settings = fixed_runs (runs);

  for (guint i = 0; i < variant_count; i++)
    {
      g_ptr_array_add (variants, hv_variant_new ((char[]){ (char) ('A' + i), '\0' }));
      hv_variant_set (variants->pdata[i], HV_KEY (general.start_hour), 8 + (int) i);
    }
  hv_variant_set (variants->pdata[variant_count - 1], HV_KEY (general.weather), HV_FOG);

  g_autoptr (HvStudy) empty = hv_ranking_new (baseline, variants, side, &settings);

  return hv_study_copy (empty);
}

static HvStudy *
make_up (const Wins *arms, guint count, HvSide side)
{
  HvStudy *study = begin_ranking (count - 1, side, RUNS);

  for (guint arm = 0; arm < count; arm++)
    for (int run = 0; run < RUNS; run++)
      hv_arm_append (hv_study_edit_arm (study, arm),
                     sketch_run (run >= arms[arm].from && run < arms[arm].to
                                     ? &(Sketch){ .strength_pct = 60, WON_AT (100) }
                                     : &(Sketch){ .strength_pct = 10 }));
  return hv_study_seal (study);
}

static const HvLadderPlacing *
placing_of (const HvStudy *study, guint arm)
{
  return &hv_ranking_get_ladder (study)->placings[arm];
}

static void
test_correction (void)
{
  const Wins arms[] = { BASELINE, BETTER, BASELINE, BASELINE, BASELINE, BASELINE };
  g_autoptr (HvStudy) alone = make_up (arms, 2, HV_ATTACKER);
  g_autoptr (HvStudy) among_five = make_up (arms, 6, HV_ATTACKER);
  g_autoptr (HvStudy) extended = hv_study_extend (among_five, 2 * RUNS);
  const HvInterval one = placing_of (alone, 1)->contrast.interval;
  const HvInterval five = placing_of (among_five, 1)->contrast.interval;
  const HvInterval due = hv_newcombe_interval ((HvPairCounts){ 20, 12, 2, 16 }, 0.01);

  g_assert_cmpfloat_with_epsilon (one.low, 0.0562, 1e-4);
  g_assert_cmpfloat_with_epsilon (one.high, 0.3292, 1e-4);
  g_assert_cmpfloat_with_epsilon (five.low, due.low, 1e-12);
  g_assert_cmpfloat_with_epsilon (five.high, due.high, 1e-12);
  g_assert_cmpfloat (placing_of (extended, 1)->contrast.interval.low, <, five.low);
}

/* Ten variants that are as good as the baseline, looked at after every twenty runs. */
static gboolean
raises_false_alarm (GRand *random)
{
  g_autoptr (HvStudy) study = begin_ranking (10, HV_ATTACKER, 200);

  for (int look = 0; look < 10; look++)
    {
      for (guint arm = 0; arm < hv_study_count_arms (study); arm++)
        for (int run = 0; run < 20; run++)
          hv_arm_append (hv_study_edit_arm (study, arm), make_up_run (1, g_rand_boolean (random)));

      g_autoptr (HvStudy) so_far = hv_study_seal (hv_study_copy (study));

      for (guint arm = 1; arm < hv_study_count_arms (study); arm++)
        if (placing_of (so_far, arm)->contrast.is_different)
          return TRUE;
    }
  return FALSE;
}

static void
test_false_alarms (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (7);
  int alarms = 0;

  for (int trial = 0; trial < 200; trial++)
    alarms += raises_false_alarm (random);
  g_test_message ("%d false alarms in 200 rankings", alarms);
  g_assert_cmpint (alarms, <=, 16);
}

static void
test_order (void)
{
  const Wins arms[] = { BASELINE, { 0, 2 }, { 0, 45 }, { 1, 45 }, BASELINE };
  const guint ranks[] = { 3, 5, 1, 2, 3 };
  g_autoptr (HvStudy) study = make_up (arms, 5, HV_ATTACKER);
  g_autoptr (HvChapter) chapter = tell_chapter (study, "summary", NULL);
  g_autoptr (GArray) runs = hv_exhibit_find_runs (find_exhibit (chapter, "ranking"), 0);

  for (guint arm = 0; arm < 5; arm++)
    {
      g_assert_cmpuint (placing_of (study, arm)->rank, ==, ranks[arm]);
      g_assert_cmpint (placing_of (study, arm)->is_better, ==, ranks[arm] < 3);
      g_assert_cmpint (placing_of (study, arm)->may_lead, ==, ranks[arm] < 3);
    }
  assert_contains (find_exhibit (chapter, "finding")->text, "attacker, “B” ranks first and beats");
  assert_contains (find_exhibit (chapter, "finding")->caption, "cannot tell “B” apart from “C”,");
  assert_contains (find_exhibit (chapter, "unequal-terms")->text, "The weather differs in “D”.");
  g_assert_cmpuint (runs->len, ==, RUNS);
  g_assert_cmpuint (g_array_index (runs, HvRunRef, 0).arm, ==, 2);
}

static void
assert_finding (HvStudy *study, int metric, gboolean is_reversed, const char *part)
{
  HvStudyView view = HV_DEFAULT_STUDY_VIEW;

  view.metric = metric;
  view.is_reversed = is_reversed;

  g_autoptr (HvChapter) chapter = tell_chapter (study, "summary", &view);

  assert_contains (find_exhibit (chapter, "finding")->text, part);
}

static void
test_views (void)
{
  const Wins arms[] = { BASELINE, { 0, 2 }, { 0, 45 } };
  g_autoptr (HvStudy) study = make_up (arms, 3, HV_DEFENDER);

  assert_finding (study, HV_NONE, FALSE, "For the defender, “A” ranks first");
  assert_finding (study, HV_NONE, TRUE, "For the attacker, “B” ranks first");
  assert_finding (study, STRENGTH, FALSE, "“A” ranks first");
  assert_finding (study, STRENGTH, FALSE, "−20.0");
  assert_finding (study, HV_METRIC_duration_s, FALSE, "“B” is lowest");
  assert_finding (study, HV_METRIC_reserve_s, FALSE, "too few runs");
  g_assert_false (hv_metric_ranks_highest_first (
      hv_side_metric (HV_DEFENDER, HV_SIDE_METRIC_value_lost), HV_DEFENDER));
  g_assert_true (hv_metric_ranks_highest_first (HV_METRIC_bridgehead_s, HV_DEFENDER));
}

static void
test_no_gain (void)
{
  g_autoptr (HvStudy) study = make_up ((Wins[]){ BASELINE, { 0, 2 }, { 0, 23 } }, 3, HV_ATTACKER);
  g_autoptr (HvStudy) empty = hv_study_seal (begin_ranking (2, HV_ATTACKER, RUNS));

  assert_finding (study, HV_NONE, FALSE, "no variant clearly beats the baseline. The best, “B”");
  assert_finding (empty, HV_NONE, FALSE, "No battle has been fought yet.");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/report/ranking/intervals-widen-with-their-number", test_correction);
  g_test_add_func ("/report/ranking/watching-equal-variants-rarely-misleads", test_false_alarms);
  g_test_add_func ("/report/ranking/it-orders-and-names-close-rivals", test_order);
  g_test_add_func ("/report/ranking/the-reader-chooses-metric-and-side", test_views);
  g_test_add_func ("/report/ranking/it-says-when-nothing-helps", test_no_gain);
  return g_test_run ();
}
