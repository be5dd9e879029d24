/* Each figure stands under its own label, and the verdict fits the ending. */
#include "reading.h"

static HvOutlook
observing (const HvWorld *world)
{
  return (HvOutlook){ .setup = default_setup (), .world = world, .viewer = HV_NONE };
}

static void
assert_reads (HvSheet *sheet, const char *const *lines)
{
  g_autoptr (GString) text = g_string_new (NULL);

  read_sheet (text, sheet);
  for (; *lines != NULL; lines++)
    if (strstr (text->str, *lines) == NULL)
      g_error ("“%s” is not in:\n%s", *lines, text->str);
}

#define ASSERT_READS(sheet, ...) assert_reads (sheet, (const char *const[]){ __VA_ARGS__, NULL })

static int32_t
slot_of (const HvWorld *world, HvSide side, HvUnitType type)
{
  int32_t slot = 0;

  while (world->units[slot].id != hv_unit_id (side, type, 0, 0))
    slot++;
  return slot;
}

static void
test_forces (void)
{
  g_autoptr (HvWorld) world = starting_world ();
  HvOutlook outlook = observing (world);

  world->ledgers[HV_ATTACKER] = (HvLedger){
    .stores = { HV_SP (11), HV_SP (300), HV_SP (13), HV_SP (40) },
    .received = HV_SP (15),
    .delivered = HV_SP (16),
    .north_delivered = HV_SP (17),
  };
  world->ledgers[HV_DEFENDER] = (HvLedger){ .stores = { 0, HV_SP (300) - 1, 1 } };
  world->forces[HV_ATTACKER].sites[HV_STORE_NORTH] = slot_of (world, HV_ATTACKER, HV_FORWARD_POINT);
  ASSERT_READS (hv_brief_forces (&outlook), "Strength: Ember 100%, Granite 100%",
                "Rail reserve: Ember 11 SP, Granite 0 SP",
                "Rear depot: Ember 300 SP (good), Granite 299 SP (low)",
                "Forward point: Ember 40 SP (low), Granite 1 SP (critical)",
                "South-bank relay: Ember 13 SP, Granite –", "Received: Ember 15 SP",
                "Delivered: Ember 16 SP", "Delivered north: Ember 17 SP, Granite –");
}

static void
test_unit (void)
{
  g_autoptr (HvWorld) world = starting_world ();
  HvOutlook outlook = observing (world);
  int32_t tank = slot_of (world, HV_ATTACKER, HV_TANK);
  int32_t truck = slot_of (world, HV_ATTACKER, HV_TRUCK);

  world->units[tank].ammo = 0;
  world->units[tank].fuel = HV_FULL_FUEL / 2;
  world->units[tank].kills = 4;
  world->units[tank].status = HV_STATUS_QUEUEING;
  world->units[tank].suppression = (HvDrift){ HV_POINTS (20), 0 };
  world->units[truck].cargo = HV_SP (12);
  ASSERT_READS (hv_brief_unit (&outlook, tank), "Status: Queueing. The bridge takes one",
                "Fire: Out of ammunition. It has nothing", "Ammunition: 0% (critical)",
                "Fuel: 50% (low)", "Health: 100% (good)", "Steadiness: 80%", "Suppression: 20",
                "Cohesion: 100%", "Kills: 4", "Weapon range: ", "Supply: ", "Terrain: ",
                "Protection: ", "Ground interaction: Solid footprint");
  ASSERT_READS (hv_brief_unit (&outlook, truck), "Cargo: 12 / 45 SP");
  ASSERT_READS (hv_brief_unit (&outlook, slot_of (world, HV_ATTACKER, HV_DRONE)), "Sensor: ");
}

static void
test_crossings (void)
{
  g_autoptr (HvWorld) world = starting_world ();
  HvOutlook outlook = observing (world);
  const HvParams *params = hv_setup_params (default_setup ());

  for (int32_t i = 0; i < world->crossing_count; i++)
    {
      world->crossings[i].health = 0;
      world->crossings[i].work[HV_ATTACKER] =
          (HvWork){ HV_WORK_TEMPORARY, HV_SECONDS (params->general.temporary_bridge_time) / 2, 1 };
      world->crossings[i].work[HV_DEFENDER] = (HvWork){ HV_WORK_RESTORATION, 0, 0 };
    }
  ASSERT_READS (hv_brief_objective (&outlook), "Mill Bridge: 0% (critical)",
                "Restoration: Granite, 0%", "Ferris Ford: Flooded (critical)");
  outlook.viewer = HV_ATTACKER;
  ASSERT_READS (hv_brief_objective (&outlook), "Work paused", "Temporary deck: Ember, 50%");
}

static void
assert_verdict (const HvWorld *world, const char *words)
{
  HvOutlook outlook = observing (world);
  g_autofree char *sentence = hv_verdict_explain (&outlook);

  if (strstr (sentence, words) == NULL)
    g_error ("“%s” is not in “%s”", words, sentence);
}

static void
test_verdict (void)
{
  g_autoptr (HvWorld) world = starting_world ();
  HvObjective *objective = &world->objective;

  world->step = HV_SECONDS (125);
  objective->end_reason = HV_END_ATTACKERS_DESTROYED;
  assert_verdict (world, "ran out of squads, tanks and IFVs at 2:05, when no attacker had crossed");
  objective->end_reason = HV_END_TIME_LIMIT;
  objective->crossed_at = 1;
  assert_verdict (world, "Time ran out at 2:05, when Ember had crossed the river");
  objective->bridgehead_at = 2;
  assert_verdict (world, "had gained a bridgehead");
  objective->village = HV_VILLAGE_CONTESTED;
  assert_verdict (world, "defenders still held out");
  objective->village = HV_VILLAGE_ARMOUR_ONLY;
  assert_verdict (world, "no ready infantry");
  objective->capture = HV_FULL_CAPTURE - 1;
  assert_verdict (world, "only 99%");
  objective->capture = HV_FULL_CAPTURE;
  assert_verdict (world, "had lost its north-bank point");
  objective->bridgehead_at = HV_NONE;
  assert_verdict (world, "never secured a bridgehead");
  objective->bridgehead_at = 2;
  world->forces[HV_ATTACKER].sites[HV_STORE_NORTH] = slot_of (world, HV_ATTACKER, HV_FORWARD_POINT);
  assert_verdict (world, "no truck had unloaded");
  world->ledgers[HV_ATTACKER].north_delivered = 1;
  assert_verdict (world, "point was empty");
  g_assert_cmpint (hv_verdict_winner (world), ==, HV_DEFENDER);

  objective->end_reason = HV_END_OBJECTIVE;
  objective->captured_at = HV_SECONDS (60);
  assert_verdict (world, "took the village at 1:00, and won at 2:05");
  objective->captured_at = world->step;
  assert_verdict (world, "took the village at 2:05, with");
  g_assert_cmpint (hv_verdict_winner (world), ==, HV_ATTACKER);
}

static void
test_result (void)
{
  g_autoptr (HvWorld) world = starting_world ();
  HvOutlook outlook = observing (world);

  world->step = HV_SECONDS (61);
  world->objective.end_reason = HV_END_TIME_LIMIT;
  world->objective.capture = HV_FULL_CAPTURE;
  world->tally = (HvTally){ .queue_steps = 300, .guided_launches = 7, .guidance_lost = 2 };
  world->ledgers[HV_DEFENDER].delivered = HV_SP (90);
  ASSERT_READS (hv_brief_result (&outlook), "Village captured: (met)",
                "North-bank point stands: (not met)", "Capture: 100%", "Battle time: 1:01",
                "Supplies moved: Ember 0 SP, Granite 90 SP", "Queue time, both sides: 10 unit-s",
                "All missiles / guidance lost: 7 / 2");
}

static void
test_rounding (void)
{
  g_assert_cmpint (hv_whole_percent (0), ==, 0);
  g_assert_cmpint (hv_whole_percent (1), ==, 1);
  g_assert_cmpint (hv_whole_percent (49500), ==, 50);
  g_assert_cmpint (hv_whole_percent (99999), ==, 99);
  g_assert_cmpint (hv_whole_percent (100000), ==, 100);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/briefing/wording/stocks-stand-under-their-own-labels", test_forces);
  g_test_add_func ("/briefing/wording/a-unit-says-why-it-neither-moves-nor-fires", test_unit);
  g_test_add_func ("/briefing/wording/enemy-work-never-masks-a-sides-own", test_crossings);
  g_test_add_func ("/briefing/wording/the-verdict-names-what-the-attack-lacked", test_verdict);
  g_test_add_func ("/briefing/wording/the-result-has-every-figure", test_result);
  g_test_add_func ("/briefing/wording/only-all-or-nothing-reads-as-such", test_rounding);
  return g_test_run ();
}
