/* The odds calculator's models: what is kept aside, undo, and work that restarts. */
#include "app/model/odds-calculator.h"
#include "formats/odds-words.h"
#include "formats/shipped.h"
#include "waiting.h"

#define ATTACKER HV_ODDS_ATTACKER
#define DEFENDER HV_ODDS_DEFENDER

static HvOddsSetup
start (const char *ruleset)
{
  HvOddsSetup setup;

  hv_odds_setup_init (&setup, hv_shipped_ruleset (ruleset), NULL);
  return setup;
}

static void
set (HvOddsSetup *setup, HvOddsSide side, HvOddsList list, const char *unit, int count)
{
  hv_odds_setup_set_count (setup, side, list, hv_odds_find_unit (&setup->rules, unit), count);
}

static int
get (const HvOddsSetup *setup, HvOddsSide side, HvOddsList list, const char *unit)
{
  HvOddsBattle battle = hv_odds_setup_get_battle (setup);

  return hv_odds_list (&battle, side, list)[hv_odds_find_unit (&setup->rules, unit)];
}

static void
enter (HvOddsCalculator *odds, HvOddsSide side, const char *unit, int count, gconstpointer field)
{
  HvOddsSetup setup = *hv_odds_calculator_get_setup (odds);

  set (&setup, side, HV_ODDS_LIST_UNITS, unit, count);
  hv_odds_calculator_edit (odds, &setup, field);
}

static void
test_ruleset (void)
{
  HvOddsSetup setup = start ("global-1940");
  int radar = hv_odds_find_technology (&setup.rules, "radar");

  set (&setup, ATTACKER, HV_ODDS_LIST_UNITS, "tactical_bomber", 2);
  set (&setup, ATTACKER, HV_ODDS_LIST_UNITS, "bomber", 3);
  setup.entered.armies[ATTACKER].technologies = 1U << radar;
  hv_odds_setup_set_rules (&setup, hv_shipped_ruleset ("1942-2e"));
  hv_odds_setup_swap (&setup);

  g_autofree char *aside = hv_odds_setup_describe_aside (&setup, DEFENDER);

  g_assert_cmpstr (aside, ==, "2 × Tactical bomber, Radar");
  g_assert_cmpint (get (&setup, DEFENDER, HV_ODDS_LIST_UNITS, "bomber"), ==, 3);
  hv_odds_setup_set_rules (&setup, hv_shipped_ruleset ("global-1940"));
  g_assert_cmpint (get (&setup, DEFENDER, HV_ODDS_LIST_UNITS, "tactical_bomber"), ==, 2);
  g_assert_cmpuint (setup.entered.armies[DEFENDER].technologies, ==, 1U << radar);
  g_assert_null (hv_odds_setup_describe_aside (&setup, DEFENDER));
}

static void
test_targets (void)
{
  HvOddsSetup setup = start ("bbr");

  set (&setup, ATTACKER, HV_ODDS_LIST_UNITS, "tactical_bomber", 3);
  set (&setup, DEFENDER, HV_ODDS_LIST_UNITS, "infantry", 1);
  set (&setup, DEFENDER, HV_ODDS_LIST_UNITS, "tank", 1);
  g_assert_cmpint (get (&setup, ATTACKER, HV_ODDS_LIST_TARGETS, "infantry"), ==, 3);
  set (&setup, ATTACKER, HV_ODDS_LIST_TARGETS, "tank", 2);
  g_assert_cmpint (get (&setup, ATTACKER, HV_ODDS_LIST_TARGETS, "infantry"), ==, 1);
  set (&setup, ATTACKER, HV_ODDS_LIST_TARGETS, "infantry", 0);
  g_assert_cmpint (get (&setup, ATTACKER, HV_ODDS_LIST_TARGETS, "infantry"), ==, 0);

  /* One stays in general fire, and a new one is given a target. */
  set (&setup, ATTACKER, HV_ODDS_LIST_UNITS, "tactical_bomber", 4);
  g_assert_cmpint (get (&setup, ATTACKER, HV_ODDS_LIST_TARGETS, "infantry"), ==, 1);
  set (&setup, DEFENDER, HV_ODDS_LIST_UNITS, "aaa", 1);
  g_assert_cmpint (get (&setup, ATTACKER, HV_ODDS_LIST_TARGETS, "tank"), ==, 0);
  set (&setup, DEFENDER, HV_ODDS_LIST_UNITS, "aaa", 0);
  g_assert_cmpint (get (&setup, ATTACKER, HV_ODDS_LIST_TARGETS, "tank"), ==, 2);
}

static void
test_order (void)
{
  HvOddsSetup setup = start ("1942-2e");
  HvOddsOrder own = {
    2, { hv_odds_find_unit (&setup.rules, "bomber"), hv_odds_find_unit (&setup.rules, "tank") }
  };

  hv_odds_setup_set_order (&setup, ATTACKER, &own);
  set (&setup, ATTACKER, HV_ODDS_LIST_UNITS, "bomber", 1);
  set (&setup, ATTACKER, HV_ODDS_LIST_UNITS, "tank", 1);
  set (&setup, ATTACKER, HV_ODDS_LIST_UNITS, "infantry", 1);
  hv_odds_setup_set_rules (&setup, hv_shipped_ruleset ("bbr"));
  own = hv_odds_setup_sort_present (&setup, ATTACKER, &setup.entered.armies[ATTACKER].order);

  g_autofree char *words = hv_odds_word_order (&setup.rules, &own);

  g_assert_cmpstr (words, ==, "Infantry, Bomber, Tank");
}

static void
test_undo (void)
{
  g_autoptr (HvOddsCalculator) odds = hv_odds_calculator_new ();
  int field;

  enter (odds, ATTACKER, "tank", 1, &field);
  enter (odds, ATTACKER, "tank", 12, &field);
  hv_odds_calculator_clear (odds);
  g_assert_false (hv_odds_calculator_is_modified (odds));
  hv_odds_calculator_undo (odds);
  g_assert_cmpint (get (hv_odds_calculator_get_setup (odds), ATTACKER, HV_ODDS_LIST_UNITS, "tank"),
                   ==, 12);
  hv_odds_calculator_undo (odds);
  g_assert_false (hv_odds_calculator_can_undo (odds));
  hv_odds_calculator_redo (odds);
  g_assert_true (hv_odds_calculator_is_modified (odds));
  g_assert_true (hv_odds_calculator_can_redo (odds));
  hv_odds_calculator_swap (odds);
  g_assert_false (hv_odds_calculator_can_redo (odds));
}

/* Far more work than a test would wait for. */
static void
start_long_work (HvOddsCalculator *odds)
{
  HvOddsSetup setup = *hv_odds_calculator_get_setup (odds);

  set (&setup, ATTACKER, HV_ODDS_LIST_UNITS, "infantry", HV_ODDS_MAX_UNITS);
  set (&setup, DEFENDER, HV_ODDS_LIST_UNITS, "infantry", HV_ODDS_MAX_UNITS);
  setup.method = HV_ODDS_SAMPLED;
  setup.runs = HV_ODDS_MAX_RUNS;
  hv_odds_calculator_edit (odds, &setup, NULL);
}

static void
check_answer_is_current (HvOddsReckoner *reckoner, HvOddsCalculator *odds)
{
  if (hv_odds_reckoner_get_state (reckoner) == HV_RECKONER_DONE)
    g_assert_true (hv_odds_document_equal (
        hv_odds_answer_get_document (hv_odds_reckoner_get_answer (reckoner)),
        hv_odds_calculator_get_document (odds)));
}

static void
test_restart (void)
{
  g_autoptr (HvOddsCalculator) odds = hv_odds_calculator_new ();
  HvOddsReckoner *reckoner = hv_odds_calculator_get_reckoner (odds);

  g_signal_connect (reckoner, "changed", G_CALLBACK (check_answer_is_current), odds);
  start_long_work (odds);
  hv_odds_calculator_undo (odds);
  enter (odds, DEFENDER, "infantry", 1, NULL);
  g_assert_cmpint (hv_odds_reckoner_get_state (reckoner), ==, HV_RECKONER_IDLE);
  for (int count = 9; count > 0; count--)
    enter (odds, ATTACKER, "infantry", count, NULL);
  HV_WAIT_UNTIL (hv_odds_reckoner_get_state (reckoner) == HV_RECKONER_DONE);
  g_assert_cmpfloat_with_epsilon (hv_odds_answer_get_result (hv_odds_reckoner_get_answer (reckoner))
                                      ->outcomes[HV_ODDS_ATTACKER_WIN],
                                  0.25, 1e-9);
  hv_odds_reckoner_reroll (reckoner);
  enter (odds, ATTACKER, "infantry", 2, NULL);
  g_assert_cmpint (hv_odds_reckoner_get_state (reckoner), ==, HV_RECKONER_WORKING);
  HV_WAIT_UNTIL (hv_odds_reckoner_get_state (reckoner) == HV_RECKONER_DONE);
}

static void
test_release (void)
{
  HvOddsCalculator *odds = hv_odds_calculator_new ();
  gpointer reckoner = hv_odds_calculator_get_reckoner (odds);

  g_object_add_weak_pointer (reckoner, &reckoner);
  start_long_work (odds);
  g_object_unref (odds);
  HV_WAIT_UNTIL (reckoner == NULL);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/app/odds-model/what-a-ruleset-lacks-is-kept-aside", test_ruleset);
  g_test_add_func ("/app/odds-model/targets-are-assigned-moved-and-released", test_targets);
  g_test_add_func ("/app/odds-model/a-new-type-joins-an-order-by-its-cost", test_order);
  g_test_add_func ("/app/odds-model/typing-in-one-field-is-one-undo", test_undo);
  g_test_add_func ("/app/odds-model/an-edit-restarts-the-work", test_restart);
  g_test_add_func ("/app/odds-model/letting-go-stops-the-work", test_release);
  return g_test_run ();
}
