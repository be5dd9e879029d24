/* Targets, shots and damage. */
#define TOPIC "fire"
#include "engine/promise.h"

#include "engine/shortcuts.h"
#include "engine/systems/damage.h"

#define TARGET beside (FIELD, 40, 0)

static int32_t
damage_to (const Stage *stage, const HvUnit *unit)
{
  return hv_kind (stage->battle, unit)->health - unit->health;
}

/* An attacker at FIELD and a defender at TARGET, which it returns. */
static HvUnit *
start_duel (Stage *stage, HvUnitType shooter, HvUnitType target)
{
  stage_watch (stage, HV_ATTACKER);
  stage_start (stage);
  stage_put (stage, HV_ATTACKER, shooter, FIELD);
  return stage_put (stage, HV_DEFENDER, target, TARGET);
}

static HvUnit *
attacker (const Stage *stage, HvUnitType type)
{
  return stage_unit (stage, HV_ATTACKER, type, 0);
}

PROMISE (range_limits_hold_for_acquiring_and_for_keeping_a_target)
{
  static const int32_t limits[][2] = { { HV_MAP_UNITS (50), HAIR }, { HV_MAP_UNITS (20), -HAIR } };

  stage_arm (stage, HV_ATTACKER, HV_TANK, 50)->min_range = 20000;
  for (int index = 0; index < 2; index++)
    {
      HvUnit *enemy = start_duel (stage, HV_TANK, HV_IFV);
      HvPoint inside = east_of (FIELD, limits[index][0]);

      stage_move (stage, enemy, east_of (inside, limits[index][1]));
      assert_never_comes (stage, HV_EVENT_SHOT, 5);
      g_assert_cmpint (stage_report (stage, attacker (stage, HV_TANK)).fire, ==,
                       HV_FIRE_OUT_OF_RANGE);
      stage_move (stage, enemy, inside);
      assert_comes (stage, HV_EVENT_SHOT, 5);
      stage_move (stage, enemy, east_of (inside, limits[index][1]));
      assert_never_comes (stage, HV_EVENT_SHOT, 5);
    }
}

PROMISE (no_weapon_fires_until_its_side_has_a_contact)
{
  static const HvUnitType types[] = { HV_INFANTRY, HV_TANK,     HV_IFV,     HV_ARTILLERY,
                                      HV_BUNKER,   HV_LAUNCHER, HV_AIRCRAFT };

  stage->units.types[HV_DRONE].detection = 30000;
  for (int index = 0; index < HV_COUNT_OF (types); index++)
    {
      stage_arm (stage, HV_ATTACKER, types[index], 60);
      stage_start (stage);
      stage_put (stage, HV_ATTACKER, types[index], FIELD);
      stage_put (stage, HV_DEFENDER, HV_IFV, TARGET);
      assert_never_comes (stage, HV_EVENT_SHOT, 5);

      HvUnit *drone = stage_put (stage, HV_ATTACKER, HV_DRONE, beside (TARGET, 0, 20));
      assert_comes (stage, HV_EVENT_SHOT, 5);
      stage_destroy (stage, drone);
      stage_run (stage, 21);
      assert_never_comes (stage, HV_EVENT_SHOT, 5);
    }
}

PROMISE (only_direct_fire_needs_a_line_of_sight)
{
  static const HvUnitType types[] = { HV_TANK, HV_ARTILLERY, HV_LAUNCHER };

  stage->spec.hills[stage->spec.hill_count++] =
      (HvHill){ beside (FIELD, 20, 0), HV_MAP_UNITS (12), HV_MAP_UNITS (6) };
  for (int index = 0; index < HV_COUNT_OF (types); index++)
    {
      stage_arm (stage, HV_ATTACKER, types[index], 60);
      HvUnit *enemy = start_duel (stage, types[index], HV_IFV);

      stage_run (stage, HV_SECONDS (5));
      g_assert_true (hv_unit_is_seen (enemy));
      g_assert_cmpint (stage_count (stage, HV_EVENT_SHOT) > 0, ==, types[index] != HV_TANK);
    }
}

PROMISE (a_weapon_ignores_what_it_cannot_hurt)
{
  HvUnitStats *flak = stage_arm (stage, HV_ATTACKER, HV_ANTI_AIR, 60);

  flak->vs_soft = flak->vs_armour = 0;
  flak->vs_air = 1000;
  stage_arm (stage, HV_ATTACKER, HV_TANK, 60);
  start_duel (stage, HV_ANTI_AIR, HV_TANK);
  assert_never_comes (stage, HV_EVENT_SHOT, 5);
  start_duel (stage, HV_TANK, HV_DRONE);
  assert_never_comes (stage, HV_EVENT_SHOT, 5);
  start_duel (stage, HV_ANTI_AIR, HV_DRONE);
  assert_comes (stage, HV_EVENT_DAMAGE, 5);
  start_duel (stage, HV_ANTI_AIR, HV_AIRCRAFT);
  assert_comes (stage, HV_EVENT_DAMAGE, 5);
}

PROMISE (a_unit_fires_exactly_the_shots_that_it_carries)
{
  stage_arm (stage, HV_ATTACKER, HV_TANK, 60)->ammo = 7000;
  start_duel (stage, HV_TANK, HV_IFV);
  stage_run (stage, HV_SECONDS (30));
  g_assert_cmpint (stage_count (stage, HV_EVENT_SHOT), ==, 7);
  g_assert_cmpint (stage_report (stage, attacker (stage, HV_TANK)).fire, ==, HV_FIRE_NO_AMMO);
}

static int
shots_in_five_minutes (Stage *stage, int32_t suppression)
{
  HvUnitStats *gun = stage_arm (stage, HV_ATTACKER, HV_TANK, 60);

  gun->damage = 0;
  gun->ammo = 1000000;
  gun->reload_s = 2000;
  start_duel (stage, HV_TANK, HV_IFV);
  stage_hold_suppression (stage, attacker (stage, HV_TANK), suppression);
  stage_run (stage, HV_SECONDS (300));
  return stage_count (stage, HV_EVENT_SHOT);
}

PROMISE (fire_rate_divides_the_reload_time_and_suppression_lengthens_it)
{
  assert_near (shots_in_five_minutes (stage, 0), 150, 8);
  g_assert_cmpint (shots_in_five_minutes (stage, HV_POINTS (90)), <, 135);
  stage->general->fire_rate = 200;
  assert_near (shots_in_five_minutes (stage, 0), 300, 16);
}

PROMISE (shots_hit_as_often_as_their_stated_chance)
{
  HvUnitStats *gun = stage_arm (stage, HV_ATTACKER, HV_TANK, 80);
  const int shots = 2000;

  gun->hit_chance = 600;
  gun->falloff = 500;
  gun->damage = 10;
  gun->reload_s = 200;
  gun->ammo = shots * HV_MILLI;
  start_duel (stage, HV_TANK, HV_IFV);
  g_assert_cmpint (stage_await (stage, HV_EVENT_SHOT, 90).shot.chance, ==, 450);
  stage_run (stage, shots * 8);
  g_assert_cmpint (stage_count (stage, HV_EVENT_SHOT), ==, shots);
  assert_near (stage_count (stage, HV_EVENT_DAMAGE), 0.45 * shots, 80);
}

static int64_t
first_hit (Stage *stage)
{
  start_duel (stage, HV_TANK, HV_IFV);
  return stage_await (stage, HV_EVENT_DAMAGE, HV_SECONDS (5)).amount;
}

PROMISE (multiplier_armour_and_cover_each_scale_damage)
{
  HvUnitStats *gun = stage_arm (stage, HV_ATTACKER, HV_TANK, 60);
  double plain = first_hit (stage);

  assert_near (plain, 10000, 5000);
  stage->general->damage = 200;
  assert_near (first_hit (stage), plain * 2, 2);
  gun->vs_armour = 250;
  assert_near (first_hit (stage), plain / 2, 2);
  stage->spec.ground[HV_GROUND_OPEN].cover = 600;
  assert_near (first_hit (stage), plain / 2 * 0.6, 2);
  g_assert_cmpint (stage_report (stage, attacker (stage, HV_TANK)).protection_pct, ==,
                   HV_POINTS (40));
}

PROMISE (a_kill_is_credited_and_only_a_vehicle_leaves_a_wreck)
{
  stage_arm (stage, HV_ATTACKER, HV_TANK, 60)->damage = 500000;
  HvUnit *vehicle = start_duel (stage, HV_TANK, HV_IFV);
  HvUnit *squad = stage_put (stage, HV_DEFENDER, HV_INFANTRY, beside (TARGET, 0, 30));

  stage_run (stage, HV_SECONDS (10));
  g_assert_cmpint (attacker (stage, HV_TANK)->kills, ==, 2);
  g_assert_cmpint (vehicle->life, ==, HV_DESTROYED);
  g_assert_cmpint (stage_report (stage, vehicle).footprint, ==, HV_FOOTPRINT_PUSHABLE);
  g_assert_cmpint (stage_report (stage, squad).footprint, ==, HV_FOOTPRINT_NONE);
}

PROMISE (a_blast_hurts_friends_within_its_radius_and_none_beyond)
{
  stage_arm (stage, HV_ATTACKER, HV_LAUNCHER, 60)->blast_radius = 10000;
  start_duel (stage, HV_LAUNCHER, HV_IFV);

  /* The blast is measured to the edge of a hull, and a squad's radius is 1. */
  HvUnit *near =
      stage_put (stage, HV_ATTACKER, HV_INFANTRY, north_of (TARGET, HV_MAP_UNITS (10.9)));
  HvUnit *far = stage_put (stage, HV_ATTACKER, HV_INFANTRY, north_of (TARGET, -HV_MAP_UNITS (11)));
  assert_comes (stage, HV_EVENT_IMPACT, 5);
  g_assert_cmpint (damage_to (stage, near), >, 0);
  g_assert_cmpint (damage_to (stage, far), ==, 0);
}

PROMISE (a_shell_falls_where_it_was_aimed_on_whoever_is_there)
{
  HvUnitStats *gun = stage_arm (stage, HV_ATTACKER, HV_ARTILLERY, 60);

  gun->shot_speed = 20000;
  gun->blast_radius = 6000;
  gun->damage = 500000;
  HvUnit *enemy = start_duel (stage, HV_ARTILLERY, HV_IFV);
  int fired_at = stage_await (stage, HV_EVENT_SHOT, HV_SECONDS (5)).step;

  stage_move (stage, enemy, VILLAGE);
  HvUnit *comrade = stage_put (stage, HV_ATTACKER, HV_INFANTRY, TARGET);
  assert_near (stage_await (stage, HV_EVENT_IMPACT, HV_SECONDS (5)).step, fired_at + 60, 1);
  g_assert_cmpint (damage_to (stage, enemy), ==, 0);
  g_assert_cmpint (comrade->life, ==, HV_DESTROYED);
  g_assert_cmpint (attacker (stage, HV_ARTILLERY)->kills, ==, 0);
}

PROMISE (two_who_fire_in_the_same_step_destroy_each_other)
{
  stage_watch (stage, HV_DEFENDER);
  stage->units.types[HV_TANK].range = 60000;
  stage->units.types[HV_TANK].damage = 500000;
  HvUnit *granite = start_duel (stage, HV_TANK, HV_TANK), *ember = attacker (stage, HV_TANK);

  stage_run (stage, 1);
  ember->target = hv_slot (stage->battle, granite);
  granite->target = hv_slot (stage->battle, ember);
  ember->fire_at = granite->fire_at = 2;
  hv_battle_restore (stage->battle, stage->world);
  stage_run (stage, 1);
  g_assert_cmpint (ember->life, ==, HV_DESTROYED);
  g_assert_cmpint (granite->life, ==, HV_DESTROYED);
}

/* Launches one slow missile, and hides its target for that many steps. */
static HvUnit *
hide_from_a_missile (Stage *stage, int steps)
{
  HvUnitStats *launcher = stage_arm (stage, HV_ATTACKER, HV_LAUNCHER, 300);

  launcher->shot_speed = 20000;
  launcher->ammo = 1000;
  stage_watch (stage, HV_ATTACKER);
  stage_start (stage);
  stage_put (stage, HV_ATTACKER, HV_LAUNCHER, FIELD);

  HvUnit *enemy = stage_put (stage, HV_DEFENDER, HV_IFV, beside (FIELD, 140, 60));
  HvKind *kind = &stage->setup->kinds[HV_DEFENDER][HV_IFV];

  assert_comes (stage, HV_EVENT_SHOT, 5);
  kind->visibility = 0;
  assert_comes (stage, HV_EVENT_CONTACT_LOST, 1);
  stage_move (stage, enemy, beside (enemy->at, 0, 15));
  stage_run (stage, steps - 1);
  kind->visibility = HV_MILLI;
  return enemy;
}

PROMISE (a_missile_follows_a_contact_that_returns_within_a_second_and_a_half)
{
  HvUnit *enemy = hide_from_a_missile (stage, 2 * 21);

  assert_comes (stage, HV_EVENT_IMPACT, 20);
  g_assert_cmpint (damage_to (stage, enemy), >, 0);
  g_assert_cmpint (stage->world->tally.guided_launches, ==, 1);
  g_assert_cmpint (stage->world->tally.guidance_lost, ==, 0);
}

PROMISE (after_a_second_and_a_half_a_missile_flies_on_to_its_last_aim)
{
  HvUnit *enemy = hide_from_a_missile (stage, 44);

  g_assert_cmpint (stage->world->tally.guidance_lost, ==, 0);
  stage_run (stage, 1);
  g_assert_cmpint (stage->world->tally.guidance_lost, ==, 1);

  HvEvent impact = stage_await (stage, HV_EVENT_IMPACT, HV_SECONDS (20));
  g_assert_true (hv_point_equal (impact.at, beside (FIELD, 140, 60)));
  g_assert_cmpint (damage_to (stage, enemy), ==, 0);
  g_assert_cmpint (stage->world->tally.guidance_lost, ==, 1);
}

static GArray *
first_tanks_rolls (Stage *stage, int tanks_and_squads)
{
  GArray *rolls = g_array_new (FALSE, FALSE, sizeof (int32_t));

  stage->spares = tanks_and_squads + 1;
  start_duel (stage, HV_TANK, HV_IFV);
  for (int extra = 1; extra <= tanks_and_squads; extra++)
    {
      stage_put (stage, HV_ATTACKER, HV_TANK, beside (FIELD, 0, 8 * extra));
      stage_put (stage, HV_ATTACKER, HV_INFANTRY, beside (FIELD, 8, 8 * extra));
    }
  stage_run (stage, HV_SECONDS (40));
  for (guint index = 0; index < stage->events->len; index++)
    {
      const HvEvent *event = &g_array_index (stage->events, HvEvent, index);

      if (event->kind == HV_EVENT_SHOT
          && event->unit == hv_slot (stage->battle, attacker (stage, HV_TANK)))
        g_array_append_vals (rolls, (int32_t[]){ event->step, event->shot.roll }, 2);
    }
  g_assert_cmpuint (rolls->len, >=, 40);
  return rolls;
}

PROMISE (adding_units_leaves_the_dice_of_the_others_alone)
{
  stage_arm (stage, HV_ATTACKER, HV_TANK, 60)->damage = 0;
  stage_arm (stage, HV_ATTACKER, HV_INFANTRY, 60)->damage = 0;
  g_autoptr (GArray) alone = first_tanks_rolls (stage, 0);
  g_autoptr (GArray) in_company = first_tanks_rolls (stage, 3);
  stage->general->seed++;
  g_autoptr (GArray) reseeded = first_tanks_rolls (stage, 0);

  g_assert_cmpmem (alone->data, 40 * sizeof (int32_t), in_company->data, 40 * sizeof (int32_t));
  g_assert_cmpint (memcmp (alone->data, reseeded->data, 40 * sizeof (int32_t)), !=, 0);
}

PROMISE (a_shot_does_not_follow_an_aircraft_on_to_the_ground)
{
  stage_arm (stage, HV_DEFENDER, HV_ANTI_AIR, 50)->vs_air = HV_MILLI;
  stage_start (stage);

  HvUnit *gun = stage_put (stage, HV_DEFENDER, HV_ANTI_AIR, FIELD);
  HvUnit *aircraft = stage_put (stage, HV_ATTACKER, HV_AIRCRAFT, beside (FIELD, 20, 0));
  HvShot shot = { .weapon = HV_WEAPON_DIRECT,
                  .shooter = hv_slot (stage->battle, gun),
                  .target = hv_slot (stage->battle, aircraft),
                  .is_true = true };
  int32_t whole = aircraft->health;

  hv_unit_put_in (stage->battle, aircraft, HV_SET_IN_PLAY + HV_ATTACKER, false);
  hv_impact (stage->battle, &shot, aircraft->at, aircraft);
  g_assert_cmpint (aircraft->health, ==, whole);
  hv_unit_put_in (stage->battle, aircraft, HV_SET_IN_PLAY + HV_ATTACKER, true);
  hv_impact (stage->battle, &shot, aircraft->at, aircraft);
  g_assert_cmpint (aircraft->health, <, whole);
}
