/* Strategies, the reserve and the waves. */
#define TOPIC "orders"
#include "engine/promise.h"

#include "engine/systems/bridges.h"

static void
assert_departs_at (Stage *stage, const HvUnit *unit, int seconds)
{
  stage_run_to (stage, MAX (stage->world->step, HV_SECONDS (seconds) - 1));
  g_assert_cmpint (unit->status, ==, HV_STATUS_WAITING_TO_DEPART);
  g_assert_cmpint (unit->speed, ==, 0);
  stage_run (stage, 1);
  g_assert_cmpint (unit->speed, >, 0);
}

static void
assert_type_departs_at (Stage *stage, HvUnitType type, int wave, int seconds)
{
  stage->spares = 0;
  stage->attacker->infantry = stage->attacker->ifvs = stage->attacker->tanks = 1;
  stage->attacker->reinforcement_infantry = stage->attacker->reinforcement_ifvs = 1;
  stage->attacker->reinforcement_tanks = stage->attacker->waves = 1;
  stage->attacker->first_wave = 70;
  stage_start (stage);
  stage_run_to (stage, wave * HV_SECONDS (70));
  assert_departs_at (stage, stage_unit (stage, HV_ATTACKER, type, wave), seconds);
}

PROMISE (the_first_columns_depart_at_14_seconds)
{
  for (int strategy = 0; strategy < HV_ATTACK_STAGED; strategy++)
    for (int type = HV_INFANTRY; type <= HV_IFV; type++)
      {
        stage->attacker->strategy = strategy;
        assert_type_departs_at (stage, type, 0, 14);
      }
}

PROMISE (a_staged_advance_sends_infantry_ifvs_and_tanks_ten_seconds_apart)
{
  stage->attacker->strategy = HV_ATTACK_STAGED;
  assert_type_departs_at (stage, HV_INFANTRY, 0, 14);
  assert_type_departs_at (stage, HV_IFV, 0, 24);
  assert_type_departs_at (stage, HV_TANK, 0, 34);
  assert_type_departs_at (stage, HV_INFANTRY, 1, 70);
  assert_type_departs_at (stage, HV_IFV, 1, 80);
  assert_type_departs_at (stage, HV_TANK, 1, 90);
}

/* Where a tank from the west, one from the east and, later, a reinforcement come over. */
static void
assert_crossings_taken (Stage *stage, HvAttack strategy, int fallen, const int expected[3])
{
  stage->attacker->strategy = strategy;
  stage->attacker->reinforcement_ifvs = stage->attacker->waves = 1;
  stage_start (stage);
  if (fallen != HV_NONE)
    hv_bridge_collapse (stage->battle, fallen, NULL);

  const HvUnit *west = stage_send (stage, HV_ATTACKER, HV_TANK, AT (150, 130));
  const HvUnit *east = stage_send (stage, HV_ATTACKER, HV_TANK, AT (260, 130));
  for (int count = 0; count < 3; count++)
    {
      HvEvent event = stage_await (stage, HV_EVENT_CROSSED, HV_SECONDS (120));
      g_assert_cmpint (event.step, !=, HV_NONE);

      const HvUnit *unit = &stage->world->units[event.unit];
      g_assert_cmpint (event.crossing, ==, expected[unit == west ? 0 : unit == east ? 1 : 2]);
    }
}

PROMISE (a_balanced_advance_divides_between_the_bridges)
{
  assert_crossings_taken (stage, HV_ATTACK_BALANCED, HV_NONE,
                          (int[]){ WEST_BRIDGE, EAST_BRIDGE, WEST_BRIDGE });
}

PROMISE (a_focus_sends_the_force_and_its_reinforcements_over_one_bridge)
{
  assert_crossings_taken (stage, HV_ATTACK_WEST_CROSSING, HV_NONE,
                          (int[]){ WEST_BRIDGE, WEST_BRIDGE, WEST_BRIDGE });
  assert_crossings_taken (stage, HV_ATTACK_EAST_CROSSING, HV_NONE,
                          (int[]){ EAST_BRIDGE, EAST_BRIDGE, EAST_BRIDGE });
}

PROMISE (a_focus_gives_way_when_its_bridge_is_down)
{
  stage->general->weather = HV_RAIN;
  assert_crossings_taken (stage, HV_ATTACK_WEST_CROSSING, WEST_BRIDGE,
                          (int[]){ EAST_BRIDGE, EAST_BRIDGE, EAST_BRIDGE });
}

PROMISE (the_end_ford_approach_takes_the_nearest_end_ford)
{
  assert_crossings_taken (stage, HV_ATTACK_END_FORD, HV_NONE,
                          (int[]){ WEST_FORD, EAST_FORD, WEST_FORD });
}

PROMISE (in_rain_the_end_ford_approach_takes_bridges)
{
  stage->general->weather = HV_RAIN;
  assert_crossings_taken (stage, HV_ATTACK_END_FORD, EAST_BRIDGE,
                          (int[]){ WEST_BRIDGE, WEST_BRIDGE, WEST_BRIDGE });
}

PROMISE (a_unit_turns_to_another_crossing_when_its_bridge_falls)
{
  stage->general->weather = HV_RAIN;
  stage_start (stage);
  stage_send (stage, HV_ATTACKER, HV_TANK, AT (130, 140));
  stage_run_to (stage, HV_SECONDS (20));
  hv_bridge_collapse (stage->battle, WEST_BRIDGE, NULL);
  g_assert_cmpint (stage_await (stage, HV_EVENT_CROSSED, HV_SECONDS (90)).crossing, ==,
                   EAST_BRIDGE);
}

/* The step at which the reserve is committed, with an attacker standing there from the start. */
static int
commitment_step (Stage *stage, HvPoint threat, bool is_headless)
{
  stage_watch (stage, HV_DEFENDER);
  stage_start (stage);
  stage_put (stage, HV_ATTACKER, HV_TANK, threat);
  if (is_headless)
    stage_destroy (stage, stage_unit (stage, HV_DEFENDER, HV_HEADQUARTERS, 0));
  return stage_await (stage, HV_EVENT_RESERVE_COMMITTED, HV_SECONDS (60)).step;
}

static bool
alerts_the_reserve (Stage *stage, HvPoint threat)
{
  return commitment_step (stage, threat, false) != HV_NONE;
}

PROMISE (an_early_reserve_answers_a_contact_within_100_units_on_either_bank)
{
  HvPoint edge = north_of (VILLAGE, -HV_MAP_UNITS (100));

  stage->defender->strategy = HV_DEFENCE_EARLY_RESERVE;
  g_assert_true (alerts_the_reserve (stage, edge));
  g_assert_cmpint (hv_map_bank (stage->map, edge), ==, HV_SOUTH_BANK);
  g_assert_false (alerts_the_reserve (stage, north_of (edge, -HAIR)));
}

PROMISE (a_village_reserve_answers_a_contact_within_30_units)
{
  stage->defender->strategy = HV_DEFENCE_VILLAGE_RESERVE;
  g_assert_true (alerts_the_reserve (stage, east_of (VILLAGE, HV_MAP_UNITS (30))));
  g_assert_false (alerts_the_reserve (stage, east_of (VILLAGE, HV_MAP_UNITS (30) + HAIR)));
}

PROMISE (other_reserves_answer_only_north_bank_contacts_near_the_village)
{
  stage->spec.objective.centre = AT (160, 214);
  for (int strategy = 0; strategy < HV_DEFENCE_COUNT; strategy++)
    {
      stage->defender->strategy = strategy;
      g_assert_true (alerts_the_reserve (stage, AT (160, 240)));
      g_assert_false (alerts_the_reserve (stage, AT (160, 390)));
      g_assert_cmpint (alerts_the_reserve (stage, AT (160, 188)), ==,
                       strategy == HV_DEFENCE_EARLY_RESERVE);
    }
}

PROMISE (strategy_scales_the_reserve_delay_and_a_lost_headquarters_triples_it_to_at_least_12)
{
  static const int cases[][4] = {
    { HV_DEFENCE_BALANCED, 6, false, 180 },
    { HV_DEFENCE_BALANCED, 0, false, 0 },
    { HV_DEFENCE_EARLY_RESERVE, 5, false, 75 },
    { HV_DEFENCE_VILLAGE_RESERVE, 6, false, 270 },
    { HV_DEFENCE_CROSSING_DENIAL, 6, false, 180 },
    { HV_DEFENCE_KEEP_CROSSINGS_OPEN, 6, false, 180 },
    { HV_DEFENCE_BALANCED, 5, true, 450 },
    { HV_DEFENCE_BALANCED, 4, true, 360 },
    { HV_DEFENCE_BALANCED, 3, true, 360 },
    { HV_DEFENCE_BALANCED, 0, true, 360 },
    { HV_DEFENCE_EARLY_RESERVE, 6, true, 360 },
    { HV_DEFENCE_EARLY_RESERVE, 10, true, 450 },
    { HV_DEFENCE_VILLAGE_RESERVE, 6, true, 810 },
  };

  for (int index = 0; index < HV_COUNT_OF (cases); index++)
    {
      stage->defender->strategy = cases[index][0];
      stage->general->reserve_delay = cases[index][1];
      assert_comes_at (commitment_step (stage, VILLAGE, cases[index][2]), cases[index][3]);
    }
}

PROMISE (an_unseen_attacker_does_not_alert_the_reserve)
{
  stage->defender->strategy = HV_DEFENCE_EARLY_RESERVE;
  stage_start (stage);
  stage_put (stage, HV_ATTACKER, HV_TANK, VILLAGE);
  assert_never_comes (stage, HV_EVENT_RESERVE_ALERTED, 60);
}

PROMISE (the_reserve_is_the_ifvs_and_every_tank_after_the_fourth)
{
  stage->defender->tanks = 6;
  stage->defender->ifvs = stage->defender->infantry = 2;
  g_assert_true (alerts_the_reserve (stage, VILLAGE));

  g_autofree HvWorld *before = hv_world_copy (stage->world);
  stage_run (stage, HV_SECONDS (5));
  for (int slot = 0; slot < before->unit_count; slot++)
    {
      const HvUnit *unit = &stage->world->units[slot];

      if (unit->side == HV_DEFENDER && unit->life == HV_ALIVE)
        g_assert_cmpint (!hv_point_equal (unit->at, before->units[slot].at), ==,
                         unit->type == HV_IFV
                             || (unit->type == HV_TANK && hv_unit_ordinal (unit) >= 4));
    }
}

static HvPoint
place_reached_past (Stage *stage, HvPoint enemy)
{
  stage_start (stage);
  stage_put (stage, HV_DEFENDER, HV_TANK, enemy);

  HvUnit *tank = stage_send (stage, HV_ATTACKER, HV_TANK, AT (130, 110));
  stage_run (stage, HV_SECONDS (25));
  return tank->at;
}

PROMISE (an_enemy_changes_an_advance_only_once_it_is_a_contact)
{
  stage_arm (stage, HV_ATTACKER, HV_TANK, 60)->damage = 0;
  HvPoint unopposed = place_reached_past (stage, VILLAGE);

  g_assert_true (hv_point_equal (place_reached_past (stage, AT (150, 140)), unopposed));
  stage_watch (stage, HV_ATTACKER);
  g_assert_false (hv_point_equal (place_reached_past (stage, AT (150, 140)), unopposed));
}

static HvSideReport
start_waves (Stage *stage, int waves)
{
  stage->spares = 0;
  stage->attacker->reinforcement_tanks = 7;
  stage->attacker->reinforcement_ifvs = 1;
  stage->attacker->reinforcement_infantry = 6;
  stage->attacker->waves = waves;
  stage->attacker->first_wave = 70;
  stage->attacker->wave_interval = 60;
  stage_start (stage);
  return hv_side_report (stage->setup, stage->world, HV_ATTACKER);
}

static HvSideReport
report_at (Stage *stage, int step)
{
  stage_run_to (stage, step);
  return hv_side_report (stage->setup, stage->world, HV_ATTACKER);
}

PROMISE (the_waves_share_the_totals_and_come_on_time)
{
  static const int tanks[] = { 0, 3, 5, 7 };

  g_assert_cmpint (start_waves (stage, 3).waiting[HV_TANK], ==, 7);
  for (int wave = 1; wave <= 3; wave++)
    {
      int due = HV_SECONDS (10 + 60 * wave);

      g_assert_cmpint (report_at (stage, due - 1).entered[HV_TANK], ==, tanks[wave - 1]);

      HvSideReport report = report_at (stage, due);
      g_assert_cmpint (report.entered[HV_TANK], ==, tanks[wave]);
      g_assert_cmpint (report.entered[HV_INFANTRY], ==, 2 * wave);
      g_assert_cmpint (report.entered[HV_IFV], ==, 1);
      g_assert_cmpint (report.waiting[HV_TANK], ==, 7 - tanks[wave]);
      g_assert_cmpint (report.waves_left, ==, 3 - wave);
    }
  assert_never_comes (stage, HV_EVENT_WAVE, 70);
}

PROMISE (with_no_waves_no_reinforcements_come)
{
  g_assert_cmpint (start_waves (stage, 0).waiting[HV_TANK], ==, 0);
  assert_never_comes (stage, HV_EVENT_ENTERED, 140);
}

PROMISE (a_lost_depot_cancels_all_waves_when_the_next_is_due)
{
  start_waves (stage, 3);
  stage_run_to (stage, HV_SECONDS (80));
  stage_destroy (stage, stage_site (stage, HV_ATTACKER, HV_STORE_DEPOT));
  g_assert_cmpint (report_at (stage, HV_SECONDS (130) - 1).waves_left, ==, 2);
  g_assert_cmpint (report_at (stage, HV_SECONDS (130)).waves_left, ==, 0);

  HvSideReport report = report_at (stage, HV_SECONDS (200));
  g_assert_cmpint (report.entered[HV_TANK], ==, 3);
  g_assert_cmpint (report.waiting[HV_TANK], ==, 0);
}

PROMISE (a_wave_due_after_the_limit_never_comes)
{
  stage->setup_flags = 0;
  stage->general->duration = 180;
  start_waves (stage, 3);
  stage_run (stage, HV_SECONDS (300));
  g_assert_cmpint (stage_count (stage, HV_EVENT_WAVE), ==, 2);
}

PROMISE (reinforcements_enter_with_the_loads_set_for_entry)
{
  stage->attacker->ammo = 40;
  stage->attacker->fuel = 15;
  start_waves (stage, 1);
  stage_run_to (stage, HV_SECONDS (70));

  HvUnitReport report = stage_report (stage, stage_unit (stage, HV_ATTACKER, HV_TANK, 6));
  g_assert_cmpint (report.ammo_pct, ==, HV_POINTS (40));
  g_assert_cmpint (report.fuel_pct, ==, HV_POINTS (15));
}

PROMISE (the_fall_of_a_bridge_does_not_turn_a_unit_from_the_ford_that_it_was_given)
{
  stage->attacker->strategy = HV_ATTACK_END_FORD;
  stage_start (stage);
  stage_send (stage, HV_ATTACKER, HV_TANK, AT (270, 170));
  stage_run_to (stage, HV_SECONDS (15));
  hv_bridge_collapse (stage->battle, WEST_BRIDGE, NULL);
  g_assert_cmpint (stage_await (stage, HV_EVENT_CROSSED, HV_SECONDS (90)).crossing, ==, EAST_FORD);
}

static HvPoint
where_a_lone_tank_settles (Stage *stage, bool has_hidden_defender)
{
  stage_start (stage);
  stage_establish_bridgehead (stage);
  if (has_hidden_defender)
    stage_put (stage, HV_DEFENDER, HV_INFANTRY, beside (VILLAGE, 18, 0));

  HvUnit *tank = stage_send (stage, HV_ATTACKER, HV_TANK, beside (VILLAGE, -40, 0));
  stage_run (stage, HV_SECONDS (60));
  g_assert_cmpint (stage->world->objective.village, ==,
                   has_hidden_defender ? HV_VILLAGE_CONTESTED : HV_VILLAGE_ARMOUR_ONLY);
  return tank->at;
}

PROMISE (a_defender_that_no_one_could_know_of_starts_no_search)
{
  g_assert_true (hv_point_equal (where_a_lone_tank_settles (stage, true),
                                 where_a_lone_tank_settles (stage, false)));
}
