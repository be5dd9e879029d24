/* The survey of a spot, against what a unit that stands there then does. */
#define TOPIC "survey"
#include "engine/promise.h"
#include "engine/survey.h"

G_DEFINE_AUTOPTR_CLEANUP_FUNC (HvSurvey, hv_survey_free)

#define SPOT AT (60, 110)

static int
flags_at (const HvSurvey *survey, HvPoint at)
{
  int32_t x = at.x - survey->origin.x + survey->spacing / 2;
  int32_t y = at.y - survey->origin.y + survey->spacing / 2;

  if (x < 0 || y < 0 || x / survey->spacing >= survey->columns
      || y / survey->spacing >= survey->rows)
    return 0;
  return survey->cells[y / survey->spacing * survey->columns + x / survey->spacing];
}

/* A hill to the east, a house to the north and a wood to the west. */
static void
roughen (Stage *stage)
{
  HvMapSpec *spec = &stage->spec;

  spec->hills[spec->hill_count++] =
      (HvHill){ beside (SPOT, 18, 0), HV_MAP_UNITS (10), HV_MAP_UNITS (6) };
  spec->buildings[spec->building_count++] =
      (HvBuilding){ { beside (SPOT, 0, 16), HV_MAP_UNITS (10), HV_MAP_UNITS (6), 0 },
                    HV_MAP_UNITS (8),
                    HV_BUILDING_BARN };
  spec->woods[spec->wood_count++] = (HvCircle){ beside (SPOT, -24, 0), HV_MAP_UNITS (12) };
  spec->ground[HV_GROUND_WOODS].visibility = 500;
  stage->battle_flags = 0; /* the target is put among trunks and walls too */
  stage->spares = 1;
}

/* Puts a target in each cell on either side of a boundary of `flag`, and in the ring of cells
 * beyond the survey, and runs the battle to see whether it is sighted or shot at. */
static void
assert_battle_agrees (Stage *stage, HvUnitType type, HvUnitType target_type, int flag)
{
  int counts[2] = { 0 };

  if (flag == HV_SURVEY_IN_REACH)
    stage_watch (stage, HV_ATTACKER);
  stage->params.side_units[HV_ATTACKER].types[HV_RAILHEAD].height = 400000;
  stage_start (stage);

  g_autoptr (HvSurvey) survey = hv_survey_new (stage->setup, HV_ATTACKER, type, SPOT);
  const HvUnit *unit = stage_put (stage, HV_ATTACKER, type, SPOT);
  HvUnit *target = stage_put (stage, HV_DEFENDER, target_type, VILLAGE);
  HvWorld *scene = hv_world_copy (stage->world);

  for (int32_t row = -1; row <= survey->rows; row += 2)
    for (int32_t column = -1; column <= survey->columns; column++)
      {
        HvPoint at = hv_survey_cell_centre (survey, column, row);
        int expected = flags_at (survey, at) & flag;

        if (column >= 0 && column < survey->columns
            && (flags_at (survey, east_of (at, survey->spacing)) & flag) == expected
            && (flags_at (survey, east_of (at, -survey->spacing)) & flag) == expected)
          continue;
        hv_battle_restore (stage->battle, scene);
        stage_move (stage, target, at);
        stage_run (stage, flag == HV_SURVEY_SEEN ? 1 : 30);
        if (flag == HV_SURVEY_SEEN)
          g_assert_cmpint (hv_unit_is_seen (target), ==, expected != 0);
        else if (hv_unit_is_seen (target))
          g_assert_cmpint (unit->fired_at != HV_NONE, ==, expected != 0);
        else
          continue;
        counts[expected != 0]++;
      }
  g_assert_cmpint (MIN (counts[FALSE], counts[TRUE]), >=, 30);
  hv_world_free (scene);
}

PROMISE (it_sees_what_a_unit_there_would_sight)
{
  roughen (stage);
  stage->general->weather = HV_RAIN;
  stage->general->detection = 120;
  stage->general->night_detection = 70;
  stage->general->start_hour = 0;
  stage->units.types[HV_TANK].visibility = 900;
  stage->units.types[HV_BUNKER].detection = stage->units.types[HV_DRONE].detection = 70000;
  assert_battle_agrees (stage, HV_BUNKER, HV_TANK, HV_SURVEY_SEEN);
  assert_battle_agrees (stage, HV_DRONE, HV_TANK, HV_SURVEY_SEEN);

  g_autoptr (HvSurvey) survey = hv_survey_new (stage->setup, HV_ATTACKER, HV_BUNKER, SPOT);

  assert_near (survey->sight, HV_MAP_UNITS (70 * 1.2 * 0.78 * 0.7 * 0.9), HV_MAP_UNIT / 100.0);
  g_assert_cmpint (flags_at (survey, beside (SPOT, 0, -30)), ==, HV_SURVEY_SEEN);
  g_assert_cmpint (flags_at (survey, beside (SPOT, 34, 0)), ==, 0);
  g_assert_cmpint (flags_at (survey, beside (SPOT, 0, 30)), ==, 0);
  g_assert_cmpint (flags_at (survey, beside (SPOT, -30, 0)), ==, 0);
}

PROMISE (ground_that_shows_a_unit_up_extends_the_survey)
{
  roughen (stage);
  stage->spec.ground[HV_GROUND_WOODS].visibility = 2000;
  stage->units.types[HV_BUNKER].detection = 20000;
  stage_start (stage);

  g_autoptr (HvSurvey) survey = hv_survey_new (stage->setup, HV_ATTACKER, HV_BUNKER, SPOT);

  g_assert_cmpint (survey->sight, ==, HV_MAP_UNITS (20));
  g_assert_cmpint (flags_at (survey, beside (SPOT, -30, 0)), ==, HV_SURVEY_SEEN);
}

PROMISE (direct_fire_reaches_what_a_unit_there_would_shoot)
{
  roughen (stage);
  stage_arm (stage, HV_ATTACKER, HV_BUNKER, 40)->min_range = 6000;
  assert_battle_agrees (stage, HV_BUNKER, HV_TANK, HV_SURVEY_IN_REACH);
}

PROMISE (shells_and_missiles_reach_over_hills_but_not_near)
{
  roughen (stage);
  stage_arm (stage, HV_ATTACKER, HV_ARTILLERY, 40)->blast_radius = 7000;
  stage_arm (stage, HV_ATTACKER, HV_LAUNCHER, 40)->min_range = 15000;
  assert_battle_agrees (stage, HV_ARTILLERY, HV_TANK, HV_SURVEY_IN_REACH);
  assert_battle_agrees (stage, HV_LAUNCHER, HV_TANK, HV_SURVEY_IN_REACH);

  g_autoptr (HvSurvey) survey = hv_survey_new (stage->setup, HV_ATTACKER, HV_LAUNCHER, SPOT);

  g_assert_cmpint (survey->range, ==, HV_MAP_UNITS (40));
  g_assert_cmpint (survey->min_range, ==, HV_MAP_UNITS (15));
  g_assert_cmpint (flags_at (survey, beside (SPOT, 34, 0)), ==, HV_SURVEY_IN_REACH);
  g_assert_cmpint (flags_at (survey, beside (SPOT, 0, -10)), ==, 0);
}

PROMISE (anti_air_is_judged_against_an_aircraft)
{
  roughen (stage);
  stage_arm (stage, HV_ATTACKER, HV_ANTI_AIR, 40)->vs_air = 1000;
  stage->units.types[HV_ANTI_AIR].detection = 44000;
  assert_battle_agrees (stage, HV_ANTI_AIR, HV_AIRCRAFT, HV_SURVEY_SEEN);
  assert_battle_agrees (stage, HV_ANTI_AIR, HV_AIRCRAFT, HV_SURVEY_IN_REACH);
}

PROMISE (a_weapon_that_cannot_harm_tanks_is_judged_against_infantry)
{
  roughen (stage);
  stage_arm (stage, HV_ATTACKER, HV_BUNKER, 40)->vs_armour = 0;
  assert_battle_agrees (stage, HV_BUNKER, HV_INFANTRY, HV_SURVEY_IN_REACH);
}

static void
assert_supply (Stage *stage, HvPoint at, HvSupplyState expected)
{
  stage_start (stage);

  g_autoptr (HvSurvey) survey = hv_survey_new (stage->setup, HV_ATTACKER, HV_TANK, at);
  HvUnit *tank = stage_put (stage, HV_ATTACKER, HV_TANK, at);

  g_assert_cmpint (survey->supply, ==, expected);
  stage_run (stage, HV_SUPPLY_PERIOD);
  g_assert_cmpint (tank->ammo > HV_FULL_AMMO / 2, ==, expected == HV_SUPPLY_CONNECTED);
}

PROMISE (supply_is_what_a_unit_there_would_get)
{
  const HvPoint point = stage->spec.sides[HV_ATTACKER].sites[HV_SITE_FORWARD_POINT].at;
  const HvPoint edge = beside (point, -145, 0);

  stage->attacker->ammo = 50;
  assert_supply (stage, edge, HV_SUPPLY_EMPTY);
  stage->attacker->forward_stock = 100;
  assert_supply (stage, edge, HV_SUPPLY_CONNECTED);
  assert_supply (stage, east_of (edge, -HAIR), HV_SUPPLY_OUT_OF_REACH);
  assert_supply (stage, beside (point, 20, 100), HV_SUPPLY_OUT_OF_REACH);

  stage->defender->bunkers = 1;
  stage->spec.sides[HV_DEFENDER].posts[HV_POSTS_BUNKERS].posts[0].at = beside (point, -60, 11);
  assert_supply (stage, edge, HV_SUPPLY_CUT);
  stage->spec.sides[HV_DEFENDER].posts[HV_POSTS_BUNKERS].posts[0].at = beside (point, -60, 13);
  assert_supply (stage, edge, HV_SUPPLY_CONNECTED);
}

PROMISE (it_names_the_crossings_and_the_objective_that_it_covers)
{
  stage->units.types[HV_BUNKER].detection = 100000;
  stage_arm (stage, HV_DEFENDER, HV_BUNKER, 33);
  stage_start (stage);

  g_autoptr (HvSurvey) near = hv_survey_new (stage->setup, HV_DEFENDER, HV_BUNKER, AT (200, 236));
  g_autoptr (HvSurvey) west = hv_survey_new (stage->setup, HV_DEFENDER, HV_BUNKER, AT (130, 230));
  g_autoptr (HvSurvey) far = hv_survey_new (stage->setup, HV_DEFENDER, HV_BUNKER, AT (60, 380));

  g_assert_cmphex (near->seen_crossings, ==, 1 << WEST_BRIDGE | 1 << FOOT_FORD | 1 << EAST_BRIDGE);
  g_assert_cmphex (near->reached_crossings, ==, 1 << FOOT_FORD);
  g_assert_true (near->sees_objective && near->reaches_objective);
  g_assert_cmphex (west->reached_crossings, ==, 1 << WEST_BRIDGE);
  g_assert_true (west->sees_objective && !west->reaches_objective);
  g_assert_false (far->sees_objective || far->seen_crossings != 0);
}

static void
assert_is_sound (const Stage *stage, HvUnitType type, HvPoint at)
{
  g_autoptr (HvSurvey) survey = hv_survey_new (stage->setup, HV_DEFENDER, type, at);
  const bool is_armed = hv_type_is (type, HV_TRAIT_COMBAT);
  int all = 0;

  g_assert_cmpint (MIN (survey->columns, survey->rows), >=, 1);
  g_assert_cmpint (MAX (survey->columns, survey->rows), <=, 130);
  g_assert_true (hv_map_contains (stage->map, survey->origin));
  g_assert_true (hv_map_contains (
      stage->map, hv_survey_cell_centre (survey, survey->columns - 1, survey->rows - 1)));
  for (int32_t cell = 0; cell < survey->columns * survey->rows; cell++)
    all |= survey->cells[cell];
  g_assert_cmpint ((all & HV_SURVEY_IN_REACH) != 0, ==, survey->range > 0);
  g_assert_true (is_armed || survey->range == 0);
  g_assert_cmpint (survey->supply != HV_SUPPLY_NOT_NEEDED, ==,
                   is_armed && !hv_type_is (type, HV_TRAIT_AIR));
}

PROMISE (any_type_can_be_surveyed_anywhere_with_any_range)
{
  const HvPoint spots[] = { AT (0, 0), AT (400, 400), AT (-50, 900), AT (100, 200) };

  stage->spares = 0;
  for (int reach = 0; reach <= 600000; reach += 600000)
    {
      for (int type = 0; type < HV_UNIT_TYPE_COUNT; type++)
        stage->units.types[type].range = stage->units.types[type].detection = reach;
      stage_start (stage);
      for (int type = 0; type < HV_UNIT_TYPE_COUNT; type++)
        for (int spot = 0; spot < HV_COUNT_OF (spots); spot++)
          assert_is_sound (stage, type, spots[spot]);
    }
}
