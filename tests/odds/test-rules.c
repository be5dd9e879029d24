/* Small battles, each worked from the rules alone. */
#define TOPIC "rules"
#include "odds/table.h"

#define EXACTLY 1e-12

static void
assert_odds (const Table *table, double win, double draw, double loss, double stalemate,
             double retreat)
{
  const double expected[HV_ODDS_OUTCOME_COUNT] = { win, draw, loss, stalemate, retreat };
  g_autoptr (HvOddsResult) result = table_solve (table);

  for (int outcome = 0; outcome < HV_ODDS_OUTCOME_COUNT; outcome++)
    g_assert_cmpfloat_with_epsilon (result->outcomes[outcome], expected[outcome], EXACTLY);
}

static void
assert_value_lost (const Table *table, HvOddsSide side, double expected)
{
  g_autoptr (HvOddsResult) result = table_solve (table);

  g_assert_cmpfloat_with_epsilon (result->sides[side].value_lost, expected, EXACTLY);
}

static void
a_fighter_that_retreats_from_an_infantry (void)
{
  g_autoptr (Table) table = table_new ("1942-2e", "1 fighter", "1 infantry");

  table->battle.retreat_after = 1;
  assert_odds (table, 1 / 3., 1 / 6., 1 / 6., 0, 1 / 3.);
}

static void
two_infantry_against_one_leave_1_056034 (void)
{
  g_autoptr (Table) table = table_new ("1942-2e", "2 infantry", "1 infantry");
  g_autoptr (HvOddsResult) result = table_solve (table);

  g_assert_cmpfloat_with_epsilon (result->sides[HV_ODDS_ATTACKER].units_left, 1.056034, 1e-6);
}

static void
a_submarine_against_a_submarine_and_a_destroyer (void)
{
  g_autoptr (Table) table = table_new ("1942-2e", "1 submarine", "1 submarine 1 destroyer");

  assert_odds (table, 2 / 17., 1 / 17., 14 / 17., 0, 0);
}

static void
a_destroyer_against_a_carrier_with_two_hit_points (void)
{
  g_autoptr (Table) table = table_new ("global-1940", "1 destroyer", "1 carrier");

  assert_odds (table, 0.16, 0.08, 0.76, 0, 0);
}

static void
a_damaged_carrier_defends_at_1_in_bbr (void)
{
  g_autoptr (Table) table = table_new ("bbr", "1 destroyer", "1 carrier");

  table->battle.retreat_after = 1;
  table_fill (table, table->defender->damaged, "1 carrier");
  assert_odds (table, 5 / 18., 1 / 18., 2 / 18., 0, 10 / 18.);
}

static void
aircraft_alone_cannot_hit_a_submarine (void)
{
  g_autoptr (Table) table = table_new ("1942-2e", "1 fighter", "1 submarine");

  assert_odds (table, 0, 0, 0, 1, 0);
  table->battle.retreat_after = 1;
  assert_odds (table, 0, 0, 0, 1, 0);
}

static void
with_a_destroyer_they_can (void)
{
  /* It survives 1/2 × 2/3 of the time, and one time in six sinks the destroyer. */
  g_autoptr (Table) table = table_new ("1942-2e", "1 destroyer 1 fighter", "1 submarine");

  table->battle.retreat_after = 1;
  assert_odds (table, 2 / 3., 0, 0, 1 / 18., 5 / 18.);
}

static void
the_victim_of_a_surprise_strike_does_not_fire (void)
{
  g_autoptr (Table) table = table_new ("1942-2e", "1 submarine", "1 cruiser");

  table->battle.retreat_after = 1;
  assert_odds (table, 1 / 3., 0, 1 / 3., 0, 1 / 3.);
}

static void
a_transport_is_hit_last_whatever_the_order (void)
{
  g_autoptr (Table) table = table_new ("1942-2e", "1 fighter", "1 transport 1 destroyer");

  table->battle.retreat_after = 1;
  assert_odds (table, 0, 0, 1 / 3., 0, 2 / 3.);
  assert_value_lost (table, HV_ODDS_DEFENDER, 8 / 2.);
}

static void
a_gun_fires_at_up_to_three_aircraft_and_radar_adds_1 (void)
{
  g_autoptr (Table) two = table_new ("global-1940", "2 fighter", "1 aaa");
  g_autoptr (Table) four = table_new ("global-1940", "4 fighter", "1 aaa");

  assert_value_lost (two, HV_ODDS_ATTACKER, 2 * 10 / 6.);
  assert_value_lost (four, HV_ODDS_ATTACKER, 3 * 10 / 6.);
  table_research (four, four->defender, "radar");
  assert_value_lost (four, HV_ODDS_ATTACKER, 3 * 10 / 3.);
}

static void
one_ship_bombards_for_each_land_unit_the_strongest_first (void)
{
  g_autoptr (Table) table = table_new ("1942-2e", "1 infantry", "1 infantry");

  table->battle.terrain = HV_ODDS_AMPHIBIOUS;
  table->battle.retreat_after = 1;
  table_fill (table, table->battle.bombard, "3 cruiser 1 battleship");
  /* A hit comes 1 - 5/6 × 1/3 of the time, and its victim still fires. */
  assert_odds (table, 13 / 27., 13 / 54., 5 / 54., 0, 5 / 27.);
}

static void
pairings_and_technologies_give_these_pips (void)
{
  static const struct
  {
    const char *forces, *technology;
    int pips;
  } rows[] = {
    { "3 infantry 2 artillery", NULL, 9 },
    { "1 infantry 2 artillery", NULL, 6 },
    { "1 infantry 1 mechanized_infantry 2 artillery", NULL, 8 },
    { "3 infantry 1 artillery", "advanced_artillery", 7 },
    { "3 tactical_bomber 1 fighter 1 tank", NULL, 17 },
    { "1 mechanized_infantry 1 tank", NULL, 4 },
    { "1 mechanized_infantry 1 tank", "improved_mechanized_infantry", 5 },
    { "1 mechanized_infantry 1 tactical_bomber 1 tank", "improved_mechanized_infantry", 8 },
    { "1 infantry 1 mechanized_infantry 1 artillery 1 tactical_bomber 1 fighter 1 tank",
      "improved_mechanized_infantry", 16 },
    { "1 submarine", "super_submarines", 3 },
    { "1 fighter", "jet_fighters", 4 },
  };

  for (gsize row = 0; row < G_N_ELEMENTS (rows); row++)
    {
      g_autoptr (Table) table = table_new ("global-1940", rows[row].forces, "");

      if (rows[row].technology != NULL)
        table_research (table, table->attacker, rows[row].technology);
      g_assert_cmpint (hv_odds_totals (table->rules, &table->battle, HV_ODDS_ATTACKER).pips, ==,
                       rows[row].pips);
    }
}

static void
artillery_lifts_no_defender (void)
{
  g_autoptr (Table) table = table_new ("1942-2e", "", "1 infantry 1 artillery");

  g_assert_cmpint (hv_odds_totals (table->rules, &table->battle, HV_ODDS_DEFENDER).pips, ==, 4);
}

static void
a_heavy_bomber_keeps_the_better_of_two_dice (void)
{
  g_autoptr (Table) table = table_new ("global-1940", "1 bomber", "2 transport");

  table->battle.retreat_after = 1;
  table_research (table, table->attacker, "heavy_bombers");
  assert_odds (table, 0, 0, 0, 0, 1);
  assert_value_lost (table, HV_ODDS_DEFENDER, 7 * 8 / 9.);
  table_research (table, table->defender, "shipyards");
  assert_value_lost (table, HV_ODDS_DEFENDER, 6 * 8 / 9.);
}

static void
a_selected_target_takes_the_hit_or_it_is_lost (void)
{
  g_autoptr (Table) table = table_new ("bbr", "2 tactical_bomber", "2 infantry 1 tank");

  table->battle.retreat_after = 1;
  assert_value_lost (table, HV_ODDS_DEFENDER, 2 * 3 / 2.);
  table_fill (table, table->battle.targets, "2 tank");
  assert_value_lost (table, HV_ODDS_DEFENDER, 6 * 3 / 4.);
}

static void
a_gun_prevents_the_selection_of_targets (void)
{
  g_autoptr (Table) open = table_new ("bbr", "2 tactical_bomber", "1 tank 1 fighter");
  g_autoptr (Table) guarded = table_new ("bbr", "2 tactical_bomber", "1 tank 1 aaa");

  hv_odds_assign_targets (open->rules, &open->battle);
  hv_odds_assign_targets (guarded->rules, &guarded->battle);
  g_assert_cmpint (open->battle.targets[type_of (open, "tank")], ==, 2);
  g_assert_cmpint (guarded->battle.targets[type_of (guarded, "tank")], ==, 0);
}

static void
a_destroyer_screens_one_submarine_or_three_super_ones (void)
{
  g_autoptr (Table) table = table_new ("bbr", "4 submarine", "1 destroyer");

  g_assert_cmpint (
      hv_odds_allowance (table->rules, &table->battle, HV_ODDS_ATTACKER, HV_ODDS_LIST_STRIKES).room,
      ==, 3);
  table->battle.retreat_after = 1;
  /* The destroyer fires only if every strike misses. */
  assert_value_lost (table, HV_ODDS_ATTACKER, 6 * 8 / 27. / 3);
  table_research (table, table->attacker, "super_submarines");
  assert_value_lost (table, HV_ODDS_ATTACKER, 6 * 1 / 2. / 3);
}

static void
an_assigned_strike_falls_on_its_target (void)
{
  g_autoptr (Table) table = table_new ("bbr", "1 submarine", "1 cruiser 1 battleship");

  table->battle.retreat_after = 1;
  assert_value_lost (table, HV_ODDS_DEFENDER, 0);
  table_fill (table, table->attacker->strikes, "1 cruiser");
  assert_value_lost (table, HV_ODDS_DEFENDER, 12 / 3.);
}

static void
cargo_fights_like_any_attacker (void)
{
  g_autoptr (Table) flown = table_new ("bbr", "1 air_transport", "2 infantry");
  g_autoptr (Table) marched = table_new ("bbr", "2 infantry 1 air_transport", "2 infantry");

  table_fill (flown, flown->battle.cargo, "2 infantry");

  g_autoptr (HvOddsResult) result = table_solve (marched);
  g_assert_cmpfloat (result->outcomes[HV_ODDS_ATTACKER_WIN], >, 0.1);
  assert_odds (flown, result->outcomes[0], result->outcomes[1], result->outcomes[2], 0, 0);
}

static void
submarines_submerge_once_no_destroyer_screens_them (void)
{
  g_autoptr (Table) unwatched = table_new ("1942-2e", "1 cruiser", "2 submarine");
  g_autoptr (Table) leaving = table_new ("1942-2e", "1 submarine", "1 cruiser");
  g_autoptr (Table) watched = table_new ("1942-2e", "1 submarine", "1 destroyer");

  unwatched->defender->submerges = leaving->attacker->submerges = watched->attacker->submerges =
      true;
  assert_odds (unwatched, 1, 0, 0, 0, 0);
  assert_value_lost (unwatched, HV_ODDS_DEFENDER, 0);
  assert_odds (leaving, 0, 0, 0, 0, 1);
  assert_odds (watched, 0.4, 0.2, 0.4, 0, 0);
}

static void
a_land_unit_that_is_kept_makes_every_win_a_capture (void)
{
  g_autoptr (Table) table = table_new ("1942-2e", "1 infantry 2 fighter", "2 infantry");
  g_autoptr (HvOddsResult) spent = table_solve (table);

  table->battle.keeps_land_unit = true;

  g_autoptr (HvOddsResult) kept = table_solve (table);
  g_assert_cmpfloat (spent->capture, <, spent->outcomes[HV_ODDS_ATTACKER_WIN] - 0.1);
  g_assert_cmpfloat_with_epsilon (kept->capture, kept->outcomes[HV_ODDS_ATTACKER_WIN], EXACTLY);
}

static void
survivors_are_listed_best_first_with_their_damage (void)
{
  g_autoptr (Table) table = table_new ("1942-2e", "1 destroyer", "1 battleship");
  int battleship = type_of (table, "battleship");

  table->battle.retreat_after = 1;

  g_autoptr (HvOddsResult) result = table_solve (table);
  const HvOddsSurvivors *rows = result->sides[HV_ODDS_DEFENDER].rows;
  g_assert_cmpint (result->sides[HV_ODDS_DEFENDER].row_count, ==, 2);
  g_assert_cmpint (rows[0].force.damaged[battleship], ==, 0);
  g_assert_cmpint (rows[1].force.damaged[battleship], ==, 1);
  g_assert_cmpint (rows[1].value_lost, ==, 0);
  g_assert_cmpfloat_with_epsilon (rows[0].or_better, 2 / 3., EXACTLY);
  g_assert_cmpfloat_with_epsilon (rows[0].or_worse, 1, EXACTLY);
  g_assert_cmpfloat_with_epsilon (rows[1].or_worse, 1 / 3., EXACTLY);
}

static void
faults_are_found_on_each_side_of_a_limit (void)
{
  g_autoptr (Table) table = table_new ("1942-2e", "300 infantry", "1 infantry");
  HvOddsFault faults[HV_ODDS_MAX_FAULTS];

  g_assert_cmpint (hv_odds_find_faults (table->rules, &table->battle, faults), ==, 0);
  table_fill (table, table->attacker->units, "1 tank");
  table_fill (table, table->defender->units, "-1 tank 1 cruiser");
  g_assert_cmpint (hv_odds_find_faults (table->rules, &table->battle, faults), ==, 3);
  g_assert_cmpint (faults[0].kind, ==, HV_ODDS_TOO_MANY);
  g_assert_cmpint (faults[1].kind, ==, HV_ODDS_NEGATIVE_COUNT);
  g_assert_cmpint (faults[2].kind, ==, HV_ODDS_SHIP_ON_LAND);
}

/* The table's rules become a copy that the test may change. */
static HvOddsRuleset *
make_house_rules (Table *table)
{
  HvOddsRuleset *rules = g_memdup2 (table->rules, sizeof *rules);

  g_test_queue_free (rules);
  table->rules = rules;
  return rules;
}

static void
a_submarine_that_bombards_hits_no_aircraft (void)
{
  g_autoptr (Table) table = table_new ("1942-2e", "1 aaa", "1 fighter 1 infantry");

  make_house_rules (table)->units[type_of (table, "submarine")].traits |= HV_ODDS_BOMBARDS;
  table->battle.terrain = HV_ODDS_AMPHIBIOUS;
  table_fill (table, table->battle.bombard, "1 submarine");
  assert_value_lost (table, HV_ODDS_DEFENDER, 3 / 3.);
}

static void
submarines_submerge_when_their_screen_does (void)
{
  g_autoptr (Table) table = table_new ("bbr", "2 submarine", "1 submarine 1 cruiser");
  HvOddsRuleset *rules = make_house_rules (table);
  int hunter = type_of (table, "cruiser");

  /* The hunter screens one attacker, until it submerges itself. */
  rules->units[hunter] = rules->units[type_of (table, "submarine")];
  rules->units[hunter].traits |= HV_ODDS_DESTROYER;
  table_fill (table, table->defender->units, "1 carrier");
  table->attacker->submerges = table->defender->submerges = true;
  assert_odds (table, 0, 0, 0, 0, 1);

  g_autoptr (HvOddsResult) sampled = table_sample (table, 100, 1);
  g_assert_cmpint (sampled->sides[HV_ODDS_DEFENDER].row_count, ==, 1);
}

static void
a_lift_that_a_strike_has_used_is_spent_for_the_round (void)
{
  g_autoptr (Table) table = table_new ("1942-2e", "1 submarine 1 cruiser", "2 transport");
  HvOddsRuleset *rules = make_house_rules (table);
  int cruiser = type_of (table, "cruiser");

  rules->pairing_count = 2;
  rules->pairings[0] = (HvOddsPairing){ cruiser, type_of (table, "submarine"), 1, 0, HV_ODDS_NONE };
  rules->pairings[1] = (HvOddsPairing){ cruiser, cruiser, 1, 0, HV_ODDS_NONE };
  table->battle.retreat_after = 1;
  assert_odds (table, 1 / 4., 0, 0, 0, 3 / 4.);
}

static void
only_the_impossible_has_no_chance (void)
{
  g_autoptr (Table) tanks = table_new ("1942-2e", "200 tank", "1 infantry");
  g_autoptr (Table) pack = table_new ("1942-2e", "120 submarine", "1 cruiser");
  g_autoptr (HvOddsResult) on_land = table_solve (tanks);
  g_autoptr (HvOddsResult) at_sea = table_solve (pack);

  g_assert_cmpfloat (on_land->outcomes[HV_ODDS_DEFENDER_WIN], >, 0);
  g_assert_cmpfloat (on_land->outcomes[HV_ODDS_DEFENDER_WIN], <, 1e-90);
  g_assert_cmpint (on_land->sides[HV_ODDS_ATTACKER].row_count, ==, 201);
  g_assert_cmpfloat (at_sea->outcomes[HV_ODDS_DEFENDER_WIN], >, 0);
  g_assert_cmpfloat (at_sea->outcomes[HV_ODDS_DRAW], ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  ADD (a_fighter_that_retreats_from_an_infantry);
  ADD (two_infantry_against_one_leave_1_056034);
  ADD (a_submarine_against_a_submarine_and_a_destroyer);
  ADD (a_destroyer_against_a_carrier_with_two_hit_points);
  ADD (a_damaged_carrier_defends_at_1_in_bbr);
  ADD (aircraft_alone_cannot_hit_a_submarine);
  ADD (with_a_destroyer_they_can);
  ADD (the_victim_of_a_surprise_strike_does_not_fire);
  ADD (a_transport_is_hit_last_whatever_the_order);
  ADD (a_gun_fires_at_up_to_three_aircraft_and_radar_adds_1);
  ADD (one_ship_bombards_for_each_land_unit_the_strongest_first);
  ADD (pairings_and_technologies_give_these_pips);
  ADD (artillery_lifts_no_defender);
  ADD (a_heavy_bomber_keeps_the_better_of_two_dice);
  ADD (a_selected_target_takes_the_hit_or_it_is_lost);
  ADD (a_gun_prevents_the_selection_of_targets);
  ADD (a_destroyer_screens_one_submarine_or_three_super_ones);
  ADD (an_assigned_strike_falls_on_its_target);
  ADD (cargo_fights_like_any_attacker);
  ADD (submarines_submerge_once_no_destroyer_screens_them);
  ADD (a_land_unit_that_is_kept_makes_every_win_a_capture);
  ADD (survivors_are_listed_best_first_with_their_damage);
  ADD (faults_are_found_on_each_side_of_a_limit);
  ADD (a_submarine_that_bombards_hits_no_aircraft);
  ADD (submarines_submerge_when_their_screen_does);
  ADD (a_lift_that_a_strike_has_used_is_spent_for_the_round);
  ADD (only_the_impossible_has_no_chance);
  return g_test_run ();
}
