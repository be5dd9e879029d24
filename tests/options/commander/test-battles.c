/* The adaptive commanders in whole battles: what they know, and how steady their orders are. */
#include "engine/options/commander/commander.h"
#include "engine/options/commander/situation.h"
#include "whole-battle/scenarios.h"

#define BOTH "attacker.commander=adaptive defender.commander=adaptive"
#define EVERY_RULE                                                                                 \
  " general.command_range=on general.fatigue=on general.combined_arms=on general.road_damage=on "  \
  "general.fallback_lines=on defender.fortification=on attacker.engineers=2 defender.engineers=2"

#define SOON HV_SECONDS (20)

typedef void (*Meddling) (HvUnit *enemy, const HvMapSpec *map, GRand *rand);

static HvPoint
anywhere (const HvMapSpec *map, GRand *rand)
{
  return (HvPoint){ g_rand_int_range (rand, 0, HV_MAP_UNITS (map->width)),
                    g_rand_int_range (rand, 0, HV_MAP_UNITS (map->height)) };
}

static void
leave_alone (G_GNUC_UNUSED HvUnit *enemy, G_GNUC_UNUSED const HvMapSpec *map,
             G_GNUC_UNUSED GRand *rand)
{
}

static void
scatter_the_unseen (HvUnit *enemy, const HvMapSpec *map, GRand *rand)
{
  if (hv_unit_is_seen (enemy))
    return;
  enemy->at = anywhere (map, rand);
  enemy->health = enemy->health / 2 + 1;
  if (!enemy->options.assignment.recollection.is_in_view && g_rand_int_range (rand, 0, 4) == 0)
    {
      enemy->life = HV_DESTROYED;
      enemy->sets = 0;
    }
}

static void
scatter_the_seen (HvUnit *enemy, const HvMapSpec *map, GRand *rand)
{
  if (hv_unit_is_seen (enemy))
    enemy->at = anywhere (map, rand);
}

/* The hash of all but the enemy's units, after the side has planned in a world meddled with. */
static uint64_t
plan_after (Meddling meddle, const HvSetup *setup, const HvWorld *world, HvSide side)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (world->step);
  HvBattle copy = hv_battle_view (setup, hv_world_copy (world));
  const int32_t *first = setup->first_slot[hv_enemy_of (side)];

  for (int32_t slot = first[0]; slot < first[HV_UNIT_TYPE_COUNT]; slot++)
    if (world->units[slot].life == HV_ALIVE)
      meddle (&copy.world->units[slot], &setup->map->spec, rand);
  /* Whether unseen enemies contest a zone is no more to be known than where they are. */
  if (meddle == scatter_the_unseen)
    copy.world->objective.village = copy.world->objective.secure_since =
        copy.world->objective.squads_in_village = 1;

  hv_recollect_contacts (&copy, side);
  hv_commander_plan (&copy, side);

  copy.world->objective = world->objective;
  for (int32_t slot = first[0]; slot < first[HV_UNIT_TYPE_COUNT]; slot++)
    copy.world->units[slot] = world->units[slot];

  uint64_t hash = hv_world_hash (copy.world);
  hv_world_free (copy.world);
  return hash;
}

static void
test_unseen_enemies_change_no_order (gconstpointer changes)
{
  g_autoptr (HvScenario) scenario = new_variant ("default", changes);
  const HvSetup *setup = hv_scenario_get_setup (scenario);
  g_autoptr (HvBattle) battle = hv_battle_new (setup, 0);
  int moved_by_contacts[HV_SIDE_COUNT] = { 0 };

  while (hv_battle_advance (battle, HV_PLANNING_PERIOD))
    for (HvSide side = 0; side < HV_SIDE_COUNT; side++)
      {
        uint64_t orders = plan_after (leave_alone, setup, hv_battle_world (battle), side);

        g_assert_cmphex (plan_after (scatter_the_unseen, setup, hv_battle_world (battle), side), ==,
                         orders);
        moved_by_contacts[side] +=
            plan_after (scatter_the_seen, setup, hv_battle_world (battle), side) != orders;
      }
  g_assert_cmpint (moved_by_contacts[HV_ATTACKER], >, 20);
  g_assert_cmpint (moved_by_contacts[HV_DEFENDER], >, 20);
}

typedef struct
{
  int32_t before, now, since;
} History;

typedef struct
{
  const HvBattle *battle;
  History regions[1024], plans[HV_SIDE_COUNT][HV_MAX_REGIONS];
  struct
  {
    HvPoint left, goal;
    int32_t since;
  } marches[1024];
  int changes, reversals;
} Watch;

static void
note_change (Watch *watch, History *history, int32_t value, int32_t step)
{
  watch->changes++;
  watch->reversals += value + 1 == history->before && step - history->since < SOON;
  *history = (History){ history->now, value + 1, step };
}

/* A reversal is an order back to where the last one took the unit from. */
static void
note_march (Watch *watch, int32_t slot, int32_t step)
{
  const HvUnit *unit = &hv_battle_world (watch->battle)->units[slot];

  watch->changes++;
  watch->reversals += step - watch->marches[slot].since < SOON
                      && hv_within (unit->route.goal, watch->marches[slot].left, HV_MAP_UNITS (6));
  watch->marches[slot].left = watch->marches[slot].goal;
  watch->marches[slot].goal = unit->route.goal;
  watch->marches[slot].since = step;
}

static void
watch_orders (const HvEvent *event, void *data)
{
  Watch *watch = data;

  if (event->kind == HV_EVENT_ASSIGNED && event->detail == HV_DUTY_FIGHT)
    note_change (watch, &watch->regions[event->unit], event->subject, event->step);
  else if (event->kind == HV_EVENT_PLAN)
    note_change (watch, &watch->plans[event->side][event->subject], event->detail, event->step);
  else if (event->kind == HV_EVENT_ORDER && event->detail == HV_TASK_POSITION)
    note_march (watch, event->unit, event->step);
}

static void
test_orders_do_not_dither (gconstpointer id)
{
  g_autoptr (HvScenario) scenario = new_variant (id, BOTH);
  g_autoptr (HvBattle) battle = hv_battle_new (hv_scenario_get_setup (scenario), 0);
  int changes = 0, reversals = 0;
  int64_t unit_steps = 0;

  for (int32_t seed = 1; seed <= (is_quick () ? 2 : 6); seed++)
    {
      g_autofree Watch *watch = g_new0 (Watch, 1);

      watch->battle = battle;
      hv_battle_restart (battle, seed);
      hv_battle_set_sink (battle, watch_orders, watch);
      while (hv_battle_advance (battle, 1))
        for (int side = 0; side < HV_SIDE_COUNT; side++)
          unit_steps += hv_battle_world (battle)->forces[side].assault_units;
      changes += watch->changes;
      reversals += watch->reversals;
    }
  g_test_message ("%d changes, %d undone soon; one for each %d unit-seconds", changes, reversals,
                  (int) (unit_steps / HV_STEPS_PER_SECOND / MAX (1, changes)));
  g_assert_cmpint (changes, >, 100);
  g_assert_cmpint (reversals, <=, changes * 3 / 100);
  g_assert_cmpint (unit_steps / changes, >=, HV_SECONDS (30));
}

static void
test_strategy_is_set_aside (void)
{
  g_autoptr (HvScenario) plain = new_variant ("default", BOTH);
  g_autoptr (HvScenario) other =
      new_variant ("default", BOTH " attacker.strategy=staged defender.strategy=crossing_denial");

  g_assert_cmpint (fight (plain, 1).values[HV_METRIC_hash], ==,
                   fight (other, 1).values[HV_METRIC_hash]);
}

static void
test_unopposed_it_wins (gconstpointer id)
{
  for (int weather = 0; weather < HV_WEATHER_COUNT; weather++)
    {
      g_autoptr (HvScenario) scripted = new_unopposed (id, HV_ATTACK_BALANCED, weather);
      g_autoptr (HvScenario) scenario =
          hv_scenario_with_value (scripted, HV_KEY (side[HV_ATTACKER].commander), HV_ADAPTIVE);

      g_assert_cmpint (fight (scenario, 1 + weather).values[HV_METRIC_winner], ==, HV_ATTACKER);
    }
}

static void
test_every_rule_at_once (void)
{
  g_autoptr (HvScenario) scenario =
      new_variant ("war-of-attrition", BOTH EVERY_RULE " general.duration=300");
  g_autofree char *fault = find_broken_invariant (scenario);
  g_autofree char *difference = find_difference_from_reference (scenario);

  g_assert_cmpstr (fault, ==, NULL);
  g_assert_cmpstr (difference, ==, NULL);
}

int
main (int argc, char **argv)
{
  static const char *const maps[] = { "default", "raven-gorge", "sallow-plain" };

  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/commander/unseen-enemies-change-no-order", BOTH,
                        test_unseen_enemies_change_no_order);
  g_test_add_data_func ("/commander/unseen-enemies-change-no-order-in-fog-with-every-rule",
                        BOTH EVERY_RULE " general.weather=fog",
                        test_unseen_enemies_change_no_order);
  for (gsize index = 0; index < G_N_ELEMENTS (maps); index++)
    {
      g_autofree char *steady = g_strconcat ("/commander/orders-do-not-dither/", maps[index], NULL);
      g_autofree char *unopposed = g_strconcat ("/commander/unopposed-it-wins/", maps[index], NULL);

      g_test_add_data_func (steady, maps[index], test_orders_do_not_dither);
      g_test_add_data_func (unopposed, maps[index], test_unopposed_it_wins);
    }
  g_test_add_func ("/commander/a-strategy-is-set-aside", test_strategy_is_set_aside);
  g_test_add_func ("/commander/every-rule-at-once-is-sound-and-matches-the-reference",
                   test_every_rule_at_once);
  return g_test_run ();
}
