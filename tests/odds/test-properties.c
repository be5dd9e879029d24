/* What holds for any battle, tried on drawn ones of every ruleset. */
#define TOPIC "properties"
#include "odds/table.h"

#include <math.h>

#define RUNS 1500

static guint32
battles (guint32 usual)
{
  return g_test_thorough ()                       ? 20 * usual
         : g_getenv ("HALDEN_TEST_QUICK") != NULL ? usual / 4
                                                  : usual;
}

static void
assert_rows_add_up (const HvOddsSideResult *side)
{
  double total = 0;

  for (int32_t row = 0; row < side->row_count; row++)
    {
      total += side->rows[row].share;
      g_assert_cmpfloat (side->rows[row].or_better, >=, total - 1e-10);
      g_assert_cmpint (side->rows[row].value_lost, >=, side->rows[MAX (0, row - 1)].value_lost);
    }
  g_assert_cmpfloat_with_epsilon (total, 1, 1e-10);
  g_assert_cmpfloat_with_epsilon (side->rows[0].or_worse, 1, 1e-10);
}

/* Five standard errors, and a few runs more for the rare. What is impossible never happens. */
static void
assert_is_a_likely_share (double sampled, double exact)
{
  g_assert_cmpfloat_with_epsilon (
      sampled, exact,
      exact == 0 ? 1e-12 : 5 * sqrt (fabs (exact * (1 - exact)) / RUNS) + 3.0 / RUNS);
}

static void
assert_survivors_agree (const HvOddsSideResult *sampled, const HvOddsSideResult *exact)
{
  for (const HvOddsSurvivors *row = sampled->rows; row < sampled->rows + sampled->row_count; row++)
    {
      int32_t match = hv_odds_find_row (exact, &row->force);

      g_assert_cmpint (match, !=, HV_ODDS_NONE);
      assert_is_a_likely_share (row->share, exact->rows[match].share);
    }
}

static void
rotate (HvOddsOrder *order)
{
  int32_t first = order->types[0];

  memmove (order->types, order->types + 1, (size_t) (order->count - 1) * sizeof first);
  order->types[order->count - 1] = first;
}

static Table *
new_armadas (void)
{
  const char *fleet = "90 destroyer 70 fighter 70 cruiser 70 submarine";

  return table_new ("1942-2e", fleet, fleet);
}

static bool
cancel_at_third_look (void *looks)
{
  return ++*(int *) looks == 3;
}

typedef struct
{
  const Table *table;
  int scored[HV_ODDS_SIDES], taken[HV_ODDS_SIDES], value_lost[HV_ODDS_SIDES];
} Ledger;

static void
keep_the_books (const HvOddsEvent *event, void *data)
{
  Ledger *ledger = data;
  bool shows_a_hit = false;

  for (int die = 0; die < HV_ODDS_MAX_DICE; die++)
    shows_a_hit |= event->dice[die] > 0 && event->dice[die] <= event->after;
  g_assert_cmpint (event->is_hit, ==, shows_a_hit);
  ledger->scored[event->side] += event->is_hit;
  ledger->taken[event->side] +=
      event->kind == HV_ODDS_EVENT_HIT || event->kind == HV_ODDS_EVENT_HIT_LOST;
  if (event->kind != HV_ODDS_EVENT_HIT)
    return;
  g_assert_true (hv_odds_has (event->eligible, event->type));
  if (!event->is_damaged)
    ledger->value_lost[event->side] +=
        hv_odds_stat (ledger->table->rules, ledger->table->battle.armies[event->side].technologies,
                      event->type, HV_ODDS_COST);
}

static void
shares_sum_to_1 (void)
{
  for (int ruleset = 0; ruleset < (int) G_N_ELEMENTS (shipped_rulesets); ruleset++)
    for (guint32 seed = 1; seed <= battles (100); seed++)
      {
        g_autoptr (Table) table = table_new_drawn (shipped_rulesets[ruleset], seed, 3);
        g_autoptr (HvOddsResult) result = table_solve (table);
        double total = 0;

        for (int outcome = 0; outcome < HV_ODDS_OUTCOME_COUNT; outcome++)
          total += result->outcomes[outcome];
        g_assert_cmpfloat_with_epsilon (total, 1, 1e-10);
        assert_rows_add_up (&result->sides[HV_ODDS_ATTACKER]);
        assert_rows_add_up (&result->sides[HV_ODDS_DEFENDER]);
      }
}

static void
assert_exact_and_sampled_agree (const Table *table, guint32 seed)
{
  g_autoptr (HvOddsResult) exact = table_solve (table);
  g_autoptr (HvOddsResult) sampled = table_sample (table, RUNS, seed);

  g_assert_true (exact->is_exact && !sampled->is_exact);
  for (int outcome = 0; outcome < HV_ODDS_OUTCOME_COUNT; outcome++)
    assert_is_a_likely_share (sampled->outcomes[outcome], exact->outcomes[outcome]);
  assert_is_a_likely_share (sampled->capture, exact->capture);
  for (int side = 0; side < HV_ODDS_SIDES; side++)
    {
      assert_rows_add_up (&exact->sides[side]);
      assert_survivors_agree (&sampled->sides[side], &exact->sides[side]);
    }
}

static void
exact_and_sampled_answers_agree (void)
{
  for (int ruleset = 0; ruleset < (int) G_N_ELEMENTS (shipped_rulesets); ruleset++)
    for (guint32 seed = 1; seed <= battles (120); seed++)
      {
        g_autoptr (Table) table = table_new_drawn (shipped_rulesets[ruleset], seed, 2);

        assert_exact_and_sampled_agree (table, seed);
      }
}

static void
they_agree_under_outlandish_rules (void)
{
  g_autofree HvOddsRuleset *rules = g_new (HvOddsRuleset, 1);

  for (guint32 seed = 1; seed <= battles (80); seed++)
    {
      g_autoptr (Table) table = table_new_outlandish (rules, seed, seed % 4 == 0 ? 1 : 2);

      assert_exact_and_sampled_agree (table, seed);
    }
}

static void
a_side_with_nothing_to_choose_is_optimal_at_any_size (void)
{
  g_autoptr (Table) table =
      table_new ("1942-2e", "40 destroyer 20 transport", "20 cruiser 20 destroyer");

  table->attacker->has_own_order = table->defender->has_own_order = false;

  g_autoptr (HvOddsResult) result = table_solve (table);
  g_assert_cmpint (result->sides[HV_ODDS_ATTACKER].policy, ==, HV_ODDS_OPTIMAL);
  g_assert_cmpint (result->sides[HV_ODDS_DEFENDER].policy, ==, HV_ODDS_HEURISTIC);
}

static void
no_fixed_order_beats_the_optimal_policy (void)
{
  int times_it_gains = 0;

  for (int ruleset = 0; ruleset < (int) G_N_ELEMENTS (shipped_rulesets); ruleset++)
    for (guint32 seed = 1; seed <= battles (40); seed++)
      {
        g_autoptr (Table) table = table_new_drawn (shipped_rulesets[ruleset], seed, 2);
        HvOddsSide side = seed % 2;
        HvOddsOutcome win = side == HV_ODDS_ATTACKER ? HV_ODDS_ATTACKER_WIN : HV_ODDS_DEFENDER_WIN;
        HvOddsArmy *army = &table->battle.armies[side];

        table->battle.armies[!side].has_own_order = true;
        army->has_own_order = false;

        g_autoptr (HvOddsResult) optimal = table_solve (table);
        g_assert_cmpint (optimal->sides[side].policy, ==, HV_ODDS_OPTIMAL);
        army->has_own_order = true;
        for (int turn = 0; turn < army->order.count; turn++)
          {
            g_autoptr (HvOddsResult) fixed = table_solve (table);

            g_assert_cmpfloat (optimal->outcomes[win], >=, fixed->outcomes[win] - 1e-10);
            times_it_gains += optimal->outcomes[win] > fixed->outcomes[win] + 1e-3;
            rotate (&army->order);
          }
      }
  g_assert_cmpint (times_it_gains, >, 10);
}

static void
the_optimal_policy_can_beat_every_fixed_order (void)
{
  /* A tactical bomber is spare only while it has no fighter to lift it. */
  g_autoptr (Table) table =
      table_new ("global-1940", "3 infantry 3 tactical_bomber 2 fighter", "8 infantry");
  double best = 0;

  for (int order = 0; order < 6; order++)
    {
      g_autoptr (HvOddsResult) fixed = table_solve (table);
      int32_t *types = table->attacker->order.types, first = types[order % 2];

      best = MAX (best, fixed->outcomes[HV_ODDS_ATTACKER_WIN]);
      types[order % 2] = types[order % 2 + 1];
      types[order % 2 + 1] = first;
    }
  table->attacker->has_own_order = false;

  g_autoptr (HvOddsResult) optimal = table_solve (table);
  g_assert_cmpfloat (optimal->outcomes[HV_ODDS_ATTACKER_WIN], >, best + 1e-4);
}

static void
value_lost_breaks_a_tie (void)
{
  /* Both attack at 3, so either may go first; but a tank is cheaper. */
  g_autoptr (Table) table = table_new ("1942-2e", "2 tank 2 fighter", "3 infantry");
  g_autoptr (HvOddsResult) cheapest_first = table_solve (table);

  table->attacker->has_own_order = false;

  g_autoptr (HvOddsResult) optimal = table_solve (table);
  g_assert_cmpfloat_with_epsilon (optimal->sides[0].value_lost, cheapest_first->sides[0].value_lost,
                                  1e-9);
}

static void
a_large_battle_has_a_heuristic_order_and_says_so (void)
{
  g_autoptr (Table) table = table_new ("1942-2e", "20 infantry 8 artillery 6 tank 4 fighter",
                                       "27 infantry 3 bomber 4 tank 4 fighter");
  g_autoptr (HvOddsResult) as_listed = table_solve (table);

  table->attacker->has_own_order = table->defender->has_own_order = false;

  g_autoptr (HvOddsResult) result = table_solve (table);
  g_assert_true (result->is_exact);
  g_assert_cmpint (result->sides[HV_ODDS_DEFENDER].policy, ==, HV_ODDS_HEURISTIC);
  g_assert_cmpint (result->sides[HV_ODDS_DEFENDER].order.types[0], ==, type_of (table, "bomber"));
  g_assert_cmpfloat (result->outcomes[HV_ODDS_DEFENDER_WIN], >,
                     as_listed->outcomes[HV_ODDS_DEFENDER_WIN]);
}

static void
sampling_takes_over_from_a_battle_that_is_too_large (void)
{
  g_autoptr (Table) table = new_armadas ();
  g_autoptr (HvOddsResult) result = NULL;

  g_assert_cmpint (
      hv_odds_solve (table->rules, &table->battle, &(HvOddsRequest){ .runs = 100 }, &result), ==,
      HV_ODDS_DONE);
  g_assert_true (result->was_too_large && !result->is_exact);
  g_assert_cmpint (result->runs, ==, 100);
}

static void
every_method_can_be_cancelled (void)
{
  g_autoptr (Table) table = new_armadas ();

  for (HvOddsMethod method = 0; method <= HV_ODDS_SAMPLED; method++)
    {
      int looks = 0;
      HvOddsResult *result;

      g_assert_cmpint (hv_odds_solve (table->rules, &table->battle,
                                      &(HvOddsRequest){ method, HV_ODDS_MAX_RUNS, 1,
                                                        cancel_at_third_look, &looks },
                                      &result),
                       ==, HV_ODDS_CANCELLED);
      g_assert_null (result);
      g_assert_cmpint (looks, ==, 3);
    }
}

static void
an_audit_accounts_for_every_hit_and_is_run_0_of_its_seed (void)
{
  for (int ruleset = 0; ruleset < (int) G_N_ELEMENTS (shipped_rulesets); ruleset++)
    for (guint32 seed = 1; seed <= battles (60); seed++)
      {
        g_autoptr (Table) table = table_new_drawn (shipped_rulesets[ruleset], seed, 2);
        g_autoptr (HvOddsResult) result = table_solve (table);
        g_autoptr (HvOddsResult) one_run = table_sample (table, 1, seed);
        Ledger ledger = { .table = table };
        HvOddsEnding ending;

        g_assert_true (hv_odds_audit (result, seed, keep_the_books, &ledger, &ending));
        g_assert_cmpfloat (one_run->outcomes[ending.outcome], ==, 1);
        for (int side = 0; side < HV_ODDS_SIDES; side++)
          {
            g_assert_cmpint (ledger.scored[side], ==, ledger.taken[!side]);
            g_assert_cmpint (ledger.value_lost[side], ==, ending.value_lost[side]);
            g_assert_cmpint (hv_odds_find_row (&one_run->sides[side], &ending.survivors[side]), ==,
                             0);
            g_assert_cmpint (hv_odds_find_row (&result->sides[side], &ending.survivors[side]), !=,
                             HV_ODDS_NONE);
          }
      }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  ADD (shares_sum_to_1);
  ADD (exact_and_sampled_answers_agree);
  ADD (they_agree_under_outlandish_rules);
  ADD (a_side_with_nothing_to_choose_is_optimal_at_any_size);
  ADD (no_fixed_order_beats_the_optimal_policy);
  ADD (the_optimal_policy_can_beat_every_fixed_order);
  ADD (value_lost_breaks_a_tie);
  ADD (a_large_battle_has_a_heuristic_order_and_says_so);
  ADD (sampling_takes_over_from_a_battle_that_is_too_large);
  ADD (every_method_can_be_cancelled);
  ADD (an_audit_accounts_for_every_hit_and_is_run_0_of_its_seed);
  return g_test_run ();
}
