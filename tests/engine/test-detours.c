/* The search for a way round, in the places that have trapped units. */
#define TOPIC "detours"
#include "engine/promise.h"

#include "engine/systems/detour.h"

static void
plan_north (Stage *stage, HvUnit *unit)
{
  unit->progress.waypoint = beside (unit->at, 0, 50);
  hv_plan_detour (stage->battle, unit);
}

/* A bunker stands `ahead` of a tank; returns how far aside it plans to go. */
static int32_t
sidestep_for_a_bunker (Stage *stage, HvSide owner, int ahead)
{
  stage_start (stage);

  HvUnit *tank = stage_put (stage, HV_ATTACKER, HV_TANK, beside (FIELD, 30, 0));
  stage_put (stage, owner, HV_BUNKER, beside (tank->at, 0, ahead));
  plan_north (stage, tank);
  g_assert_cmpint (tank->progress.detour_count, >, 0);
  return hv_abs (hv_detour_point (&tank->progress).x - tank->at.x) / HV_MAP_UNIT;
}

PROMISE (a_search_goes_round_an_unseen_enemy_only_when_it_is_close)
{
  g_assert_cmpint (sidestep_for_a_bunker (stage, HV_ATTACKER, 14), >=, 2);
  g_assert_cmpint (sidestep_for_a_bunker (stage, HV_DEFENDER, 14), ==, 0);
  g_assert_cmpint (sidestep_for_a_bunker (stage, HV_DEFENDER, 10), >=, 2);
}

PROMISE (a_unit_wedged_between_two_hulls_finds_the_way_back_out)
{
  for (int shift = 0; shift < 8; shift++)
    {
      stage_start (stage);

      HvUnit *squad = stage_put (stage, HV_ATTACKER, HV_INFANTRY,
                                 east_of (beside (FIELD, 30, 0), shift * HV_MAP_UNIT / 8));
      int32_t touching = stage->setup->kinds[HV_ATTACKER][HV_INFANTRY].radius
                         + stage->setup->kinds[HV_ATTACKER][HV_TANK].radius + HV_MAP_UNIT / 50;

      for (int degrees = 5; degrees <= 175; degrees += 85)
        stage_move (stage, stage_put (stage, HV_ATTACKER, HV_TANK, beside (FIELD, 0, 20)),
                    hv_point_ahead (squad->at, HV_DEGREES (degrees), touching));
      plan_north (stage, squad);
      g_assert_cmpint (squad->progress.detour_count, >, 0);
    }
}

PROMISE (a_unit_stopped_by_wrecks_just_off_a_bridge_goes_back_round_them)
{
  stage->attacker->strategy = HV_ATTACK_WEST_CROSSING;
  stage_start (stage);

  HvPoint end = stage->map->crossings[WEST_BRIDGE].ends[HV_NORTH_BANK];
  const HvPoint pocket[] = { beside (end, 9, 3), beside (end, 5, 6), beside (end, 0, 6),
                             beside (end, -2, 2) };
  HvUnit *ifv = stage_send (stage, HV_ATTACKER, HV_IFV, AT (131, 175));

  for (gsize index = 0; index < G_N_ELEMENTS (pocket); index++)
    stage_destroy (stage, stage_put (stage, HV_ATTACKER, HV_TANK, pocket[index]));
  stage_run (stage, HV_SECONDS (200));
  g_assert_true (hv_within (ifv->at, BRIDGEHEAD, HV_BRIDGEHEAD_CLEAR));
}
