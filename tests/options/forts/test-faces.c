#define TOPIC "forts"
#include "scenes.h"

#include "engine/systems/damage.h"

#define PLAIN_HIT HV_POINTS (10)

static int32_t
count_known (const Stage *stage, HvSide owner, int viewer)
{
  HvFortReport forts[HV_FORTS_PER_SIDE];

  return hv_standing_forts (stage->setup, stage->world, owner, viewer, forts);
}

static HvUnit *
start_with_holder (Stage *stage, int32_t level)
{
  plan_fort (stage, HV_DEFENDER, SITE, SOUTH, level);
  stage_start (stage);
  return stage_put (stage, HV_DEFENDER, HV_INFANTRY, SITE);
}

PROMISE (the_maps_forts_stand_only_with_fortification_on)
{
  plan_fort (stage, HV_ATTACKER, FIELD, 0, 2);
  stage->attacker->fortification = false;
  start_with_holder (stage, 4);
  g_assert_cmpint (count_known (stage, HV_ATTACKER, HV_NONE), ==, 0);
  g_assert_cmpint (count_known (stage, HV_DEFENDER, HV_NONE), ==, 1);
  g_assert_cmpint (fort_report (stage, FORT).level, ==, 4);
  g_assert_cmpint (fort_report (stage, FORT).holders, ==, 1);
  g_assert_false (fort_report (stage, FORT).is_fieldwork);

  stage->defender->fort_level = 9;
  stage_start (stage);
  g_assert_cmpint (fort_report (stage, FORT).level, ==, 9);
}

PROMISE (with_the_rule_off_there_is_nothing_to_report)
{
  HvFortReport fort;
  HvEngineerReport engineer;

  stage_start (stage);

  HvUnit *squad = stage_put (stage, HV_DEFENDER, HV_INFANTRY, SITE);
  HvUnit *tank = stage_put (stage, HV_ATTACKER, HV_TANK, beside (SITE, 0, -30));
  int32_t slot = hv_slot (stage->battle, squad);

  for (int32_t number = HV_NONE; number <= HV_FORT_NUMBERS; number++)
    g_assert_false (hv_fort_report (stage->setup, stage->world, number, HV_NONE, &fort));
  g_assert_false (hv_engineer_report (stage->setup, stage->world, slot, &engineer));
  g_assert_cmpint (hv_fort_held_by (stage->setup, stage->world, slot), ==, HV_NONE);
  g_assert_cmpint (hv_fort_shelter (stage->battle, tank, squad), ==, HV_MILLI);
  g_assert_cmpint (hv_fort_boost (stage->battle, squad, tank), ==, HV_MILLI);
}

PROMISE (a_fort_is_held_from_within_8_units_by_its_own_side)
{
  HvUnit *holder = start_with_holder (stage, 5);
  HvUnit *enemy = stage_put (stage, HV_ATTACKER, HV_TANK, beside (SITE, 0, -30));
  int32_t slot = hv_slot (stage->battle, holder);

  stage_move (stage, holder, east_of (SITE, HV_FORT_RADIUS));
  g_assert_cmpint (hv_fort_held_by (stage->setup, stage->world, slot), ==, FORT);
  g_assert_cmpint (hv_own_fort_level_at (stage->battle, HV_DEFENDER, holder->at), ==, 5);
  g_assert_cmpint (hv_own_fort_level_at (stage->battle, HV_ATTACKER, holder->at), ==, 0);
  g_assert_cmpint (hv_full_damage (stage->battle, enemy, holder), ==, 7000);

  stage_move (stage, holder, east_of (SITE, HV_FORT_RADIUS + HAIR));
  g_assert_cmpint (hv_fort_held_by (stage->setup, stage->world, slot), ==, HV_NONE);
  g_assert_cmpint (hv_own_fort_level_at (stage->battle, HV_DEFENDER, holder->at), ==, 0);
  g_assert_cmpint (hv_full_damage (stage->battle, enemy, holder), ==, PLAIN_HIT);
}

PROMISE (only_fire_over_the_face_is_weakened_or_strengthened)
{
  static const struct
  {
    int degrees, distance;
    bool is_over;
  } cases[] = { { 0, 30, true },    { 59, 30, true },   { -59, 30, true }, { 61, 30, false },
                { -61, 30, false }, { 180, 30, false }, { 0, 9, true },    { 0, 7, false } };
  HvUnit *holder = start_with_holder (stage, 10);
  HvUnit *enemies[] = { stage_put (stage, HV_ATTACKER, HV_TANK, FIELD),
                        stage_put (stage, HV_ATTACKER, HV_INFANTRY, beside (FIELD, 10, 0)) };

  for (int index = 0; index < HV_COUNT_OF (cases); index++)
    for (int which = 0; which < HV_COUNT_OF (enemies); which++)
      {
        stage_move (stage, enemies[which],
                    hv_point_ahead (SITE, SOUTH + HV_DEGREES (cases[index].degrees),
                                    HV_MAP_UNITS (cases[index].distance)));
        g_assert_cmpint (hv_full_damage (stage->battle, enemies[which], holder), ==,
                         cases[index].is_over ? 4000 : PLAIN_HIT);
        g_assert_cmpint (hv_full_damage (stage->battle, holder, enemies[which]), ==,
                         cases[index].is_over ? 15000 : PLAIN_HIT);
      }
}

PROMISE (shells_are_half_kept_out_missiles_wholly_and_aircraft_not_at_all)
{
  static const struct
  {
    HvUnitType type;
    int32_t shelter;
  } cases[] = { { HV_ARTILLERY, 700 }, { HV_LAUNCHER, 400 }, { HV_AIRCRAFT, HV_MILLI } };
  HvUnit *holder = start_with_holder (stage, 10);

  for (int index = 0; index < HV_COUNT_OF (cases); index++)
    {
      HvUnit *enemy = stage_put (stage, HV_ATTACKER, cases[index].type, beside (SITE, 0, -50));

      g_assert_cmpint (hv_fort_shelter (stage->battle, enemy, holder), ==, cases[index].shelter);
      stage_move (stage, enemy, beside (SITE, 10 * index, 50));
      g_assert_cmpint (hv_fort_shelter (stage->battle, enemy, holder), ==, HV_MILLI);
    }
}

PROMISE (a_gun_in_a_fort_is_sheltered_but_fires_no_harder)
{
  start_with_holder (stage, 10);

  HvUnit *gun = stage_put (stage, HV_DEFENDER, HV_ARTILLERY, beside (SITE, 5, 0));
  HvUnit *enemy = stage_put (stage, HV_ATTACKER, HV_TANK, beside (SITE, 0, -50));

  g_assert_cmpint (hv_fort_shelter (stage->battle, enemy, gun), ==, 400);
  g_assert_cmpint (hv_fort_boost (stage->battle, gun, enemy), ==, HV_MILLI);
}

PROMISE (of_overlapping_forts_the_strongest_that_faces_the_fire_counts)
{
  plan_fort (stage, HV_DEFENDER, SITE, SOUTH, 2);
  plan_fort (stage, HV_DEFENDER, SITE, HV_DEGREES (90), 10);

  HvUnit *holder = start_with_holder (stage, 5);
  HvUnit *enemy = stage_put (stage, HV_ATTACKER, HV_TANK, beside (SITE, 0, -50));

  g_assert_cmpint (hv_fort_shelter (stage->battle, enemy, holder), ==, 700);
}

PROMISE (a_holder_at_level_10_falls_in_the_end)
{
  stage_arm (stage, HV_ATTACKER, HV_TANK, 60);
  stage_watch (stage, HV_ATTACKER);

  HvUnit *holder = start_with_holder (stage, 10);

  stage_put (stage, HV_ATTACKER, HV_TANK, beside (SITE, 0, -50));
  g_assert_cmpint (stage_await (stage, HV_EVENT_SHOT, HV_SECONDS (5)).shot.by_enemy_fort, ==, 400);
  assert_comes (stage, HV_EVENT_DESTROYED, 60);
  g_assert_cmpint (holder->life, ==, HV_DESTROYED);
  assert_near (stage_count (stage, HV_EVENT_DAMAGE), 25, 2);
}

PROMISE (the_enemy_knows_a_fort_once_it_has_seen_it_and_remembers)
{
  stage->units.types[HV_TANK].detection = 50 * HV_MILLI;
  start_with_holder (stage, 4);

  HvUnit *scout = stage_put (stage, HV_ATTACKER, HV_TANK, beside (SITE, 0, -51));

  stage_run (stage, HV_SECONDS (3));
  g_assert_cmpint (count_known (stage, HV_DEFENDER, HV_ATTACKER), ==, 0);
  g_assert_cmpint (count_known (stage, HV_DEFENDER, HV_DEFENDER), ==, 1);

  stage_move (stage, scout, beside (SITE, 0, -49));
  stage_run (stage, HV_SECONDS (1));
  stage_move (stage, scout, FIELD);
  stage_run (stage, HV_SECONDS (3));

  HvFortReport seen;
  g_assert_true (hv_fort_report (stage->setup, stage->world, FORT, HV_ATTACKER, &seen));
  g_assert_cmpint (seen.level, ==, 4);
  g_assert_cmpint (seen.holders, ==, 0);
}

PROMISE (the_enemy_keeps_the_level_that_it_last_saw)
{
  HvFortReport seen;

  stage->units.types[HV_TANK].detection = 50 * HV_MILLI;
  stage->defender->engineers = 1;
  stage->defender->forward_stock = 500;
  start_with_holder (stage, 1);

  HvUnit *scout = stage_put (stage, HV_ATTACKER, HV_TANK, beside (SITE, 0, -45));

  stage_run (stage, HV_SECONDS (1));
  stage_move (stage, scout, FIELD);
  move_engineer (stage, HV_DEFENDER, 0, beside (SITE, 4, 0));
  stage_run (stage, HV_SECONDS (200));
  g_assert_cmpint (fort_report (stage, FORT).level, ==, 3);
  g_assert_true (hv_fort_report (stage->setup, stage->world, FORT, HV_ATTACKER, &seen));
  g_assert_cmpint (seen.level, ==, 1);

  stage_move (stage, scout, beside (SITE, 0, -45));
  stage_run (stage, HV_SECONDS (1));
  g_assert_true (hv_fort_report (stage->setup, stage->world, FORT, HV_ATTACKER, &seen));
  g_assert_cmpint (seen.level, ==, 3);
}
