/* Who supports whom, and what it is worth. */
#define TOPIC "combined-arms"
#include "engine/promise.h"

#include "corruption.h"
#include "engine/options/troops/combined-arms.h"
#include "engine/options/troops/inspect.h"

static HvUnit *
start_with (Stage *stage, HvUnitType type)
{
  stage->general->combined_arms = true;
  stage_start (stage);
  return stage_put (stage, HV_ATTACKER, type, FIELD);
}

static HvUnit *
put_north (Stage *stage, HvUnitType type, int distance)
{
  return stage_put (stage, HV_ATTACKER, type, beside (FIELD, 0, distance));
}

static const HvUnit *
supporter_at_next_review (Stage *stage, const HvUnit *unit)
{
  stage_run (stage, HV_PAIRING_PERIOD);
  return hv_supporter_of (stage->battle, unit);
}

PROMISE (units_pair_within_20_units_and_part_beyond_30)
{
  HvUnit *tank = start_with (stage, HV_TANK), *squad = put_north (stage, HV_INFANTRY, 20);

  stage_move (stage, squad, north_of (FIELD, HV_MAP_UNITS (20) + HAIR));
  g_assert_null (supporter_at_next_review (stage, tank));
  stage_move (stage, squad, north_of (FIELD, HV_MAP_UNITS (20)));
  g_assert_true (supporter_at_next_review (stage, tank) == squad);
  g_assert_true (hv_supporter_of (stage->battle, squad) == tank);
  stage_move (stage, squad, north_of (FIELD, HV_MAP_UNITS (30)));
  g_assert_true (supporter_at_next_review (stage, tank) == squad);
  stage_move (stage, squad, north_of (FIELD, HV_MAP_UNITS (30) + HAIR));
  g_assert_cmpint (stage_await (stage, HV_EVENT_UNPAIRED, HV_PAIRING_PERIOD).detail, ==,
                   HV_PARTED_BY_DISTANCE);
  g_assert_null (hv_supporter_of (stage->battle, tank));
}

PROMISE (only_a_friend_of_another_arm_gives_support)
{
  HvUnit *tank = start_with (stage, HV_TANK);

  put_north (stage, HV_TANK, 6);
  put_north (stage, HV_ARTILLERY, 12);
  put_north (stage, HV_TRUCK, 18);
  stage_put (stage, HV_DEFENDER, HV_INFANTRY, beside (FIELD, 8, 0));
  g_assert_null (supporter_at_next_review (stage, tank));
  g_assert_cmpint (stage_count (stage, HV_EVENT_PAIRED), ==, 0);
}

PROMISE (engineers_count_as_a_squad)
{
  g_assert_cmpint (hv_support_percent (HV_TANK, HV_ENGINEER), ==, 30);
  for (int type = 0; type < HV_UNIT_TYPE_COUNT; type++)
    {
      g_assert_cmpint (hv_support_percent (type, HV_ENGINEER), ==,
                       hv_support_percent (type, HV_INFANTRY));
      g_assert_cmpint (hv_support_percent (HV_ENGINEER, type), ==,
                       hv_support_percent (HV_INFANTRY, type));
    }
}

PROMISE (a_unit_takes_the_best_supporter_then_the_nearest_and_keeps_it)
{
  HvUnit *squad = start_with (stage, HV_INFANTRY);

  put_north (stage, HV_IFV, 5);
  put_north (stage, HV_TANK, 18);

  HvUnit *nearer = put_north (stage, HV_TANK, 12);
  g_assert_true (supporter_at_next_review (stage, squad) == nearer);
  put_north (stage, HV_TANK, -5);
  g_assert_true (supporter_at_next_review (stage, squad) == nearer);
  g_assert_cmpint (stage_count (stage, HV_EVENT_UNPAIRED), ==, 0);
}

PROMISE (a_supporter_lifts_one_unit_and_the_next_when_that_is_lost)
{
  HvUnit *first = start_with (stage, HV_TANK), *second = put_north (stage, HV_TANK, 12);
  HvUnit *squad = put_north (stage, HV_INFANTRY, 6);

  g_assert_true (supporter_at_next_review (stage, first) == squad);
  g_assert_null (hv_supporter_of (stage->battle, second));
  stage_destroy (stage, first);
  g_assert_true (supporter_at_next_review (stage, second) == squad);
  g_assert_true (hv_supported_by (stage->battle, squad) == second);
}

PROMISE (a_lost_supporter_lifts_no_more_and_is_replaced)
{
  stage->units.types[HV_TANK].hit_chance = 500;

  HvUnit *tank = start_with (stage, HV_TANK), *squad = put_north (stage, HV_INFANTRY, 6);
  HvUnit *spare = put_north (stage, HV_INFANTRY, 12);

  g_assert_true (supporter_at_next_review (stage, tank) == squad);
  stage_destroy (stage, squad);
  g_assert_null (hv_supporter_of (stage->battle, tank));

  HvEvent parted = stage_await (stage, HV_EVENT_UNPAIRED, HV_PAIRING_PERIOD);
  g_assert_cmpint (parted.other, ==, hv_slot (stage->battle, squad));
  g_assert_cmpint (parted.detail, ==, HV_PARTED_BY_LOSS);
  g_assert_cmpint (parted.before, ==, 650);
  g_assert_cmpint (parted.after, ==, 500);
  g_assert_true (hv_supporter_of (stage->battle, tank) == spare);
}

/* The audit of a tank's shot, with a squad beside it. */
static HvShotAudit
audit_shot (Stage *stage, bool is_on, int32_t hit_chance)
{
  stage->general->combined_arms = is_on;
  stage->units.types[HV_TANK].hit_chance = hit_chance;
  stage_arm (stage, HV_ATTACKER, HV_TANK, 60);
  stage_watch (stage, HV_ATTACKER);
  stage_start (stage);
  stage_put (stage, HV_ATTACKER, HV_TANK, FIELD);
  put_north (stage, HV_INFANTRY, 6);
  stage_run (stage, HV_PAIRING_PERIOD);
  stage_put (stage, HV_DEFENDER, HV_IFV, beside (FIELD, 40, 0));
  return stage_await (stage, HV_EVENT_SHOT, HV_SECONDS (5)).shot;
}

PROMISE (the_audit_names_the_supporter_and_the_chance_before_and_after)
{
  HvShotAudit shot = audit_shot (stage, true, 500);
  HvSupportReport report = hv_support_report (stage->setup, stage->world,
                                              stage->setup->first_slot[HV_ATTACKER][HV_TANK]);

  g_assert_cmpint (shot.supporter, ==, stage->setup->first_slot[HV_ATTACKER][HV_INFANTRY]);
  g_assert_cmpint (shot.base_alone, ==, 500);
  g_assert_cmpint (shot.base, ==, 650);
  g_assert_cmpint (shot.chance, ==, 650);
  g_assert_cmpint (report.supporter, ==, shot.supporter);
  g_assert_cmpint (report.base, ==, shot.base);
  g_assert_cmpint (stage->world->options.pairings.supported_shots[HV_ATTACKER], ==, 1);

  g_assert_cmpint (audit_shot (stage, true, 900).base, ==, HV_MILLI);

  shot = audit_shot (stage, false, 500);
  g_assert_cmpint (shot.supporter, ==, HV_NONE);
  g_assert_cmpint (shot.chance, ==, 500);
}

PROMISE (a_pairing_says_the_chance_before_and_after)
{
  stage->units.types[HV_INFANTRY].hit_chance = 400;

  HvUnit *squad = start_with (stage, HV_INFANTRY), *ifv = put_north (stage, HV_IFV, 10);
  HvEvent paired = stage_await (stage, HV_EVENT_PAIRED, HV_PAIRING_PERIOD);

  g_assert_cmpint (paired.unit, ==, hv_slot (stage->battle, squad));
  g_assert_cmpint (paired.other, ==, hv_slot (stage->battle, ifv));
  g_assert_true (hv_point_equal (paired.to, ifv->at));
  g_assert_cmpint (paired.before, ==, 400);
  g_assert_cmpint (paired.after, ==, 480);
}

PROMISE (a_shared_one_sided_or_distant_pair_is_caught)
{
  const HvInvariant rule = HV_INVARIANT_PAIRS_ONE_TO_ONE;
  HvUnit *first = start_with (stage, HV_TANK), *second = put_north (stage, HV_TANK, 12);
  HvUnit *squad = put_north (stage, HV_INFANTRY, 6);

  stage_run (stage, HV_PAIRING_PERIOD);
  assert_caught (stage, &second->options.support.from, first->options.support.from, rule);
  assert_caught (stage, &squad->options.support.to, 0, rule);
  assert_caught (stage, &second->options.support.to, INT32_MAX, rule);
  assert_caught (stage, &squad->at.x, HV_MAP_UNITS (60), rule);
}
