/* A side is told the same whatever the truth of what it cannot know. */
#include "reading.h"

static char *
read_everything (const HvWorld *world, int viewer)
{
  const HvOutlook outlook = { .setup = default_setup (), .world = world, .viewer = viewer };
  GString *text = g_string_new (NULL);

  read_sheet (text, hv_brief_forces (&outlook));
  read_sheet (text, hv_brief_objective (&outlook));
  for (int32_t slot = 0; slot < world->unit_count; slot++)
    {
      g_autofree char *name =
          hv_outlook_sees (&outlook, slot) ? hv_outlook_name_unit (&outlook, slot) : g_strdup ("");

      g_string_append (text, name);
      read_sheet (text, hv_brief_unit (&outlook, slot));
    }
  if (world->objective.end_reason != HV_END_NONE)
    {
      g_autofree char *reason = hv_verdict_explain (&outlook);

      g_string_append (text, reason);
      read_sheet (text, hv_brief_result (&outlook));
    }
  return g_string_free (text, FALSE);
}

static void
falsify_unit (HvUnit *unit)
{
  unit->id += 7;
  unit->ammo /= 2;
  unit->fuel /= 2;
  unit->cargo /= 2;
  unit->kills += 3;
  unit->task = HV_TASK_RETURN;
  unit->suppression.value = unit->cohesion.value = HV_POINTS (50);
  if (unit->life != HV_ALIVE)
    return;
  unit->status = HV_STATUS_BLOCKED;
  if (!hv_unit_is_seen (unit))
    {
      unit->health = 1;
      unit->life = HV_DEPARTED;
      unit->sets &= ~(1 << HV_SET_HULLS);
    }
}

static void
falsify_crossing (HvCrossing *crossing, HvSide enemy)
{
  crossing->queue_length += 4;
  crossing->work[enemy] = (HvWork){ HV_WORK_RESTORATION, 99, false };
  if (enemy == HV_DEFENDER)
    crossing->threatened_since = crossing->threatened_since == HV_NONE ? 0 : HV_NONE;
}

static void
falsify_objective (HvObjective *objective, HvSide enemy)
{
  if (objective->village != HV_VILLAGE_CAPTURED)
    objective->village = (objective->village + 1) % HV_VILLAGE_CAPTURED;
  objective->secure_since = objective->secure_since == HV_NONE ? 0 : HV_NONE;
  if (enemy == HV_ATTACKER)
    {
      objective->crossed_at = objective->crossed_at == HV_NONE ? 1 : HV_NONE;
      objective->bridgehead_at = objective->bridgehead_at == HV_NONE ? 1 : HV_NONE;
    }
}

static void
falsify (HvWorld *world, HvSide enemy)
{
  HvLedger *ledger = &world->ledgers[enemy];
  HvForce *force = &world->forces[enemy];

  for (int store = 0; store < HV_STORE_COUNT; store++)
    ledger->stores[store] += HV_SP (77);
  ledger->received += HV_SP (5);
  ledger->delivered += HV_SP (5);
  ledger->north_delivered += HV_SP (5);
  force->waves_left++;
  force->bridge_kits++;
  force->repair_kits++;
  force->demolitions = !force->demolitions;
  memset (&world->tally, 1, sizeof world->tally);
  falsify_objective (&world->objective, enemy);
  for (int32_t i = 0; i < world->crossing_count; i++)
    falsify_crossing (&world->crossings[i], enemy);
  for (int32_t slot = 0; slot < world->unit_count; slot++)
    if (world->units[slot].side == (int32_t) enemy)
      falsify_unit (&world->units[slot]);
}

static void
assert_same_lines (const char *one, const char *other)
{
  g_auto (GStrv) lines = g_strsplit (one, "\n", -1);
  g_auto (GStrv) others = g_strsplit (other, "\n", -1);

  for (int i = 0; lines[i] != NULL || others[i] != NULL; i++)
    g_assert_cmpstr (lines[i], ==, others[i]);
}

static void
assert_keeps_secrets (const HvWorld *truth, HvSide viewer)
{
  g_autoptr (HvWorld) lie = hv_world_copy (truth);

  falsify (lie, hv_enemy_of (viewer));

  g_autofree char *told = read_everything (truth, viewer);
  g_autofree char *told_of_lie = read_everything (lie, viewer);
  g_autofree char *observed = read_everything (truth, HV_NONE);
  g_autofree char *observed_of_lie = read_everything (lie, HV_NONE);

  assert_same_lines (told, told_of_lie);
  g_assert_cmpstr (observed, !=, observed_of_lie);
}

static void
check_battle (HvBattle *battle)
{
  const HvWorld *world = hv_battle_world (battle);

  while (world->objective.end_reason == HV_END_NONE)
    {
      hv_battle_advance (battle, HV_SECONDS (7));
      for (int viewer = 0; viewer < HV_SIDE_COUNT; viewer++)
        assert_keeps_secrets (world, viewer);
    }
}

static void
test_whole_battles (void)
{
  g_autoptr (HvBattle) battle = hv_battle_new (default_setup (), 0);

  for (int32_t seed = 1; seed <= 3; seed++)
    {
      hv_battle_restart (battle, seed);
      check_battle (battle);
    }
}

static void
test_phase (void)
{
  g_autoptr (HvWorld) world = starting_world ();
  g_autofree char *for_attacker = read_everything (world, HV_ATTACKER);
  g_autofree char *for_defender = read_everything (world, HV_DEFENDER);

  g_assert_nonnull (strstr (for_attacker, "Phase: Preparation"));
  g_assert_nonnull (strstr (for_defender, "Phase: Unknown"));
}

static void
test_unseen_kills (void)
{
  g_autoptr (HvWorld) world = starting_world ();
  const HvEvent events[] = {
    { .kind = HV_EVENT_DESTROYED, .side = HV_DEFENDER, .other = 0, .known_to = 1 << HV_DEFENDER },
    { .kind = HV_EVENT_DESTROYED, .side = HV_DEFENDER, .other = 0, .known_to = 3 },
    { .kind = HV_EVENT_DESTROYED, .side = HV_DEFENDER, .other = 1, .known_to = 1 << HV_DEFENDER },
  };
  HvOutlook outlook = { default_setup (), world, HV_NONE, events, G_N_ELEMENTS (events) };

  world->units[0].kills = 2;
  g_assert_cmpint (hv_outlook_kills (&outlook, 0), ==, 2);
  outlook.viewer = HV_ATTACKER;
  g_assert_cmpint (hv_outlook_kills (&outlook, 0), ==, 1);
  g_assert_cmpint (hv_outlook_count_own (&outlook, HV_EVENT_DESTROYED, HV_NONE), ==, 0);
  outlook.viewer = HV_DEFENDER;
  g_assert_cmpint (hv_outlook_count_own (&outlook, HV_EVENT_DESTROYED, HV_NONE), ==, 3);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/briefing/secrets/what-a-side-cannot-know-changes-no-word", test_whole_battles);
  g_test_add_func ("/briefing/secrets/the-defender-is-not-told-the-phase", test_phase);
  g_test_add_func ("/briefing/secrets/a-side-counts-only-what-it-saw", test_unseen_kills);
  return g_test_run ();
}
