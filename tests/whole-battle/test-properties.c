/* What holds in any scenario. `./dev soak` runs the same over many more. */
#include "formats/shipped.h"
#include "whole-battle/scenarios.h"

static guint32
sample_size (guint32 usual)
{
  return is_quick () ? 2 : usual;
}

static void
assert_none_fails (guint32 count, char *(*find_problem) (HvScenario *) )
{
  for (guint32 number = 0; number < count; number++)
    {
      g_autoptr (HvScenario) scenario = new_drawn_scenario (number);
      g_autofree char *problem = find_problem (scenario);

      if (problem != NULL)
        g_test_fail_printf ("drawn scenario %u: %s", number, problem);
    }
}

static void
test_invariants (void)
{
  assert_none_fails (sample_size (24), find_broken_invariant);
}

static void
test_reference (void)
{
  assert_none_fails (sample_size (8), find_difference_from_reference);
}

/* The snapshot goes into a battle that has just fought another seed, so its caches are all stale.
 */
static char *
find_difference_after_restoring (HvScenario *scenario)
{
  const HvSetup *setup = hv_scenario_get_setup (scenario);
  g_autoptr (HvBattle) unbroken = hv_battle_new (setup, 0);
  g_autoptr (HvBattle) restored = hv_battle_new (setup, 0);

  hv_battle_restart (restored, 99);
  for (gboolean goes_on = TRUE; goes_on;)
    {
      g_autoptr (HvWorld) snapshot = hv_world_copy (hv_battle_world (unbroken));

      hv_battle_advance (restored, 50);
      hv_battle_restore (restored, snapshot);
      hv_battle_advance (restored, 997);
      goes_on = hv_battle_advance (unbroken, 997);
      if (hv_world_hash (hv_battle_world (restored)) != hv_world_hash (hv_battle_world (unbroken)))
        return g_strdup_printf ("restoring at step %d changed the battle", snapshot->step);
    }
  return NULL;
}

static void
test_restoring (void)
{
  assert_none_fails (sample_size (12), find_difference_after_restoring);
}

static void
test_forking (void)
{
  const HvSetup *setup = hv_scenario_get_setup (hv_shipped_scenario (HV_DEFAULT_SCENARIO));
  g_autoptr (HvBattle) battle = hv_battle_new (setup, 0);
  g_autoptr (HvBattle) fork = hv_battle_new (setup, 0);

  hv_battle_advance (battle, HV_SECONDS (60));
  hv_battle_restore (fork, hv_battle_world (battle));
  hv_battle_reseed (fork, 2);
  hv_battle_advance (battle, HV_SECONDS (30));
  hv_battle_advance (fork, HV_SECONDS (30));
  hv_battle_reseed (fork, hv_battle_world (battle)->seed);
  g_assert_cmpuint (hv_world_hash (hv_battle_world (fork)), !=,
                    hv_world_hash (hv_battle_world (battle)));
}

static void
count_event (const HvEvent *event, void *counts)
{
  ((int *) counts)[event->kind]++;
}

static void
test_listening (void)
{
  HvScenario *scenario = hv_shipped_scenario (HV_DEFAULT_SCENARIO);
  g_autoptr (HvBattle) battle = hv_battle_new (hv_scenario_get_setup (scenario), 0);
  HvMetrics unheard = fight (scenario, 5);
  int counts[HV_EVENT_KIND_COUNT] = { 0 };

  hv_battle_restart (battle, 5);
  hv_battle_set_sink (battle, count_event, counts);
  hv_battle_advance (battle, INT32_MAX);

  g_assert_cmpuint (hv_world_hash (hv_battle_world (battle)), ==,
                    (guint64) unheard.values[HV_METRIC_hash]);
  g_assert_cmpint (counts[HV_EVENT_SHOT], ==, unheard.values[HV_METRIC_shots]);
  g_assert_cmpint (counts[HV_EVENT_SUPPRESSED], ==, unheard.values[HV_METRIC_suppression_events]);
  g_assert_cmpint (counts[HV_EVENT_ENDED], ==, 1);
}

static void
test_flight_and_idleness (void)
{
  g_autoptr (HvScenario) scenario =
      new_variant (HV_DEFAULT_SCENARIO, "attacker.depot_stock=0 attacker.rail_reserve=0");
  g_autoptr (HvBattle) battle = hv_battle_new (hv_scenario_get_setup (scenario), 0);
  const HvWorld *world = hv_battle_world (battle);

  while (hv_battle_advance (battle, 5))
    for (const HvUnit *unit = world->units; unit < world->units + world->unit_count; unit++)
      {
        if (hv_unit_is_in (unit, HV_SET_FLYING))
          g_assert_true (MIN (unit->at.x, unit->at.y) > 0
                         && MAX (unit->at.x, unit->at.y) < HV_MAP_UNITS (400) - 1);
        if (unit->life == HV_ALIVE && unit->status == HV_STATUS_LOADING)
          g_assert_cmpint (unit->cargo, >, 0);
      }
}

static void
test_contest (void)
{
  int runs = is_quick () ? 3 : 200, wins = 0, crossed = 0, delivered = 0, fought_over = 0;

  for (int32_t seed = 1; seed <= runs; seed++)
    {
      HvMetrics run = fight (hv_shipped_scenario (HV_DEFAULT_SCENARIO), seed);

      wins += run.values[HV_METRIC_winner] == HV_ATTACKER;
      crossed += run.values[HV_METRIC_crossed_s] != HV_NEVER;
      delivered += run.values[HV_METRIC_north_delivered_sp] > 0;
      fought_over += run.values[HV_METRIC_capture_pct] > 0;
    }
  g_assert_cmpint (crossed, ==, runs);
  if (is_quick ())
    return;
  g_assert_cmpint (wins, >, runs * 3 / 10);
  g_assert_cmpint (wins, <, runs * 7 / 10);
  g_assert_cmpint (delivered, >, runs / 2);
  g_assert_cmpint (fought_over, >=, wins);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/whole-battle/drawn-scenarios-keep-every-invariant", test_invariants);
  g_test_add_func ("/whole-battle/the-reference-has-the-same-hash-at-every-step", test_reference);
  g_test_add_func ("/whole-battle/restoring-a-snapshot-equals-never-having-stopped",
                   test_restoring);
  g_test_add_func ("/whole-battle/a-new-seed-forks-a-snapshots-future", test_forking);
  g_test_add_func ("/whole-battle/listening-to-events-changes-nothing", test_listening);
  g_test_add_func ("/whole-battle/aircraft-keep-off-the-edge-and-a-loading-truck-has-a-load",
                   test_flight_and_idleness);
  g_test_add_func ("/whole-battle/each-side-wins-some-default-battles", test_contest);
  return g_test_run ();
}
