/* The parameters' keys, defaults and limits. Files and scripts rely on these staying as they are.
 */
#define TOPIC "params"
#include "engine/promise.h"

/* Multipliers are in hundredths. */
static const struct
{
  const char *key;
  int32_t fallback, min, max, step;
} numbers[] = {
  { "general.seed", 1337, 1, 2147483646, 1 },
  { "general.temporary_bridge_time", 30, 10, 180, 5 },
  { "general.start_hour", 7, 0, 23, 1 },
  { "general.day_length", 360, 60, 1800, 30 },
  { "general.night_detection", 50, 20, 100, 5 },
  { "general.bridge_policy", 1, 0, 2, 1 },
  { "general.demolition_delay", 12, 3, 60, 1 },
  { "general.restoration_time", 45, 15, 180, 5 },
  { "general.detection", 100, 50, 160, 5 },
  { "general.speed", 100, 50, 175, 5 },
  { "general.damage", 100, 30, 200, 5 },
  { "general.fire_rate", 100, 40, 200, 5 },
  { "general.suppression", 100, 25, 200, 5 },
  { "general.recovery", 100, 30, 200, 5 },
  { "general.distribution", 100, 25, 200, 5 },
  { "general.reserve_delay", 6, 0, 30, 1 },
  { "general.capture_time", 45, 20, 120, 5 },
  { "general.security_time", 12, 3, 45, 1 },
  { "general.duration", 420, 180, 900, 30 },
  { "defender.bridge_kits", 0, 0, 8, 1 },
  { "defender.demolitions", 2, 0, 6, 1 },
  { "defender.repair_kits", 1, 0, 8, 1 },
  { "defender.infantry", 8, 0, 24, 1 },
  { "defender.tanks", 5, 0, 16, 1 },
  { "defender.ifvs", 2, 0, 12, 1 },
  { "defender.artillery", 3, 0, 8, 1 },
  { "defender.bunkers", 3, 0, 6, 1 },
  { "defender.drones", 1, 0, 3, 1 },
  { "defender.aircraft", 1, 0, 3, 1 },
  { "defender.launchers", 1, 0, 3, 1 },
  { "defender.anti_air", 2, 0, 3, 1 },
  { "defender.ammo", 100, 0, 100, 1 },
  { "defender.fuel", 100, 0, 100, 1 },
  { "defender.depot_stock", 500, 0, 5000, 25 },
  { "defender.forward_stock", 150, 0, 2000, 25 },
  { "defender.rail_reserve", 2600, 0, 10000, 50 },
  { "defender.trucks", 3, 0, 8, 1 },
  { "defender.convoy_interval", 34, 10, 120, 1 },
  { "defender.reinforcement_tanks", 2, 0, 12, 1 },
  { "defender.reinforcement_ifvs", 0, 0, 12, 1 },
  { "defender.reinforcement_infantry", 2, 0, 24, 1 },
  { "defender.waves", 1, 0, 4, 1 },
  { "defender.first_wave", 110, 20, 600, 1 },
  { "defender.wave_interval", 60, 20, 180, 1 },
  { "attacker.bridge_kits", 3, 0, 8, 1 },
  { "attacker.demolitions", 0, 0, 6, 1 },
  { "attacker.repair_kits", 3, 0, 8, 1 },
  { "attacker.infantry", 8, 0, 24, 1 },
  { "attacker.tanks", 8, 0, 16, 1 },
  { "attacker.ifvs", 5, 0, 12, 1 },
  { "attacker.artillery", 4, 0, 8, 1 },
  { "attacker.bunkers", 0, 0, 6, 1 },
  { "attacker.drones", 1, 0, 3, 1 },
  { "attacker.aircraft", 1, 0, 3, 1 },
  { "attacker.launchers", 1, 0, 3, 1 },
  { "attacker.anti_air", 2, 0, 3, 1 },
  { "attacker.ammo", 100, 0, 100, 1 },
  { "attacker.fuel", 100, 0, 100, 1 },
  { "attacker.depot_stock", 800, 0, 5000, 25 },
  { "attacker.forward_stock", 200, 0, 2000, 25 },
  { "attacker.rail_reserve", 3600, 0, 10000, 50 },
  { "attacker.trucks", 4, 0, 8, 1 },
  { "attacker.convoy_interval", 26, 10, 120, 1 },
  { "attacker.reinforcement_tanks", 9, 0, 12, 1 },
  { "attacker.reinforcement_ifvs", 6, 0, 12, 1 },
  { "attacker.reinforcement_infantry", 9, 0, 24, 1 },
  { "attacker.waves", 3, 0, 4, 1 },
  { "attacker.first_wave", 70, 20, 600, 1 },
  { "attacker.wave_interval", 60, 20, 180, 1 },
  { "general.command_reach", 220, 40, 600, 10 },
  { "attacker.fort_level", 0, 0, 10, 1 },
  { "attacker.engineers", 0, 0, 8, 1 },
  { "attacker.construction_budget", 0, 0, 2000, 25 },
  { "attacker.men_rate", 30, 0, 200, 5 },
  { "attacker.equipment_rate", 20, 0, 200, 5 },
  { "attacker.production_share", 70, 0, 100, 5 },
  { "defender.fort_level", 0, 0, 10, 1 },
  { "defender.engineers", 0, 0, 8, 1 },
  { "defender.construction_budget", 400, 0, 2000, 25 },
  { "defender.men_rate", 30, 0, 200, 5 },
  { "defender.equipment_rate", 20, 0, 200, 5 },
  { "defender.production_share", 70, 0, 100, 5 },
};

/* The first is the default. */
static const char *const choices[][2] = {
  { "general.weather", "dry rain fog" },
  { "defender.strategy",
    "balanced early_reserve village_reserve keep_crossings_open crossing_denial" },
  { "attacker.strategy", "balanced west_crossing east_crossing end_ford staged" },
  { "attacker.commander", "scripted adaptive" },
  { "defender.commander", "scripted adaptive" },
  { "general.command_range", "off on" },
  { "general.fatigue", "off on" },
  { "general.combined_arms", "off on" },
  { "general.road_damage", "off on" },
  { "general.fallback_lines", "off on" },
  { "attacker.fortification", "off on" },
  { "defender.fortification", "off on" },
  { "attacker.production", "off on" },
  { "defender.production", "off on" },
};

static HvKey
key_named (const char *name)
{
  HvKey key = hv_key_find (name);

  if (key == HV_NONE)
    g_error ("There is no key %s", name);
  return key;
}

PROMISE (each_number_has_its_key_default_range_and_step)
{
  HvParams params;

  hv_params_init (&params);
  g_assert_cmpint (HV_PARAM_KEY_COUNT, ==, HV_COUNT_OF (numbers) + HV_COUNT_OF (choices));
  for (int index = 0; index < HV_COUNT_OF (numbers); index++)
    {
      HvKey key = key_named (numbers[index].key);
      int64_t min = numbers[index].min, max = numbers[index].max, step = numbers[index].step;

      g_assert_cmpint (hv_params_get (&params, key), ==, numbers[index].fallback);
      g_assert_true (hv_key_allows (key, numbers[index].fallback));
      g_assert_true (hv_key_allows (key, min) && hv_key_allows (key, max));
      g_assert_false (hv_key_allows (key, min - step) || hv_key_allows (key, max + step));
      g_assert_false (hv_key_allows (key, HV_UNSET));
      for (int64_t past = 1; past <= step; past++)
        g_assert_cmpint (hv_key_allows (key, min + past), ==, past == step);
    }
}

PROMISE (each_choice_has_its_key_and_its_names)
{
  for (int index = 0; index < HV_COUNT_OF (choices); index++)
    {
      HvKeyInfo info = hv_key_info (key_named (choices[index][0]));
      g_auto (GStrv) names = g_strsplit (choices[index][1], " ", -1);

      g_assert_cmpint (info.fallback, ==, 0);
      g_assert_cmpint (info.max + 1, ==, g_strv_length (names));
      for (int value = 0; value <= info.max; value++)
        g_assert_cmpstr (info.choices[value].key, ==, names[value]);
    }
}

PROMISE (every_key_is_found_by_its_own_name)
{
  char name[HV_KEY_NAME_SIZE];

  for (HvKey key = 0; key < HV_KEY_COUNT; key++)
    g_assert_cmpint (hv_key_find (hv_key_name (key, name)), ==,
                     hv_key_exists (key) ? key : HV_NONE);
  g_assert_cmpint (hv_key_find ("attacker.tanks"), ==, HV_KEY (side[HV_ATTACKER].tanks));
  g_assert_cmpint (hv_key_find ("units.depot.speed"), ==, HV_NONE);
  g_assert_cmpint (hv_key_find ("tanks"), ==, HV_NONE);
}

static int32_t
tank_health (const Stage *stage, HvSide side)
{
  return hv_params_unit_stats (&stage->params, &stage->units, side, HV_TANK).health;
}

PROMISE (an_override_for_one_side_wins_over_one_for_both)
{
  g_assert_cmpint (tank_health (stage, HV_DEFENDER), ==, stage->units.types[HV_TANK].health);
  hv_params_set (&stage->params, key_named ("units.tank.health"), 5000);
  hv_params_set (&stage->params, key_named ("defender.units.tank.health"), 7000);
  g_assert_cmpint (tank_health (stage, HV_ATTACKER), ==, 5000);
  g_assert_cmpint (tank_health (stage, HV_DEFENDER), ==, 7000);
}

PROMISE (swapping_sides_moves_all_but_what_only_one_role_can_use)
{
  HvParams before = { 0 }, after;

  for (HvKey key = 0; key < HV_KEY_COUNT; key++)
    hv_params_set (&before, key, key);
  after = before;
  hv_params_swap_sides (&after);
  for (HvKey key = 0; key < HV_KEY_COUNT; key++)
    {
      HvKeyInfo info = hv_key_info (key);
      HvKeyInfo source = hv_key_info (hv_params_get (&after, key));
      const char *const staying[] = { "strategy", "bridge_kits", "demolitions",
                                      "construction_budget", NULL };
      bool stays = info.side == HV_NONE || g_strv_contains (staying, info.name);

      g_assert_cmpstr (source.name, ==, info.name);
      g_assert_cmpint (source.unit_type, ==, info.unit_type);
      g_assert_cmpint (source.side, ==, stays ? info.side : 1 - info.side);
    }
  hv_params_swap_sides (&after);
  g_assert_cmpmem (&after, sizeof after, &before, sizeof before);
}

PROMISE (any_total_divides_over_any_waves_with_none_lost)
{
  for (int waves = 1; waves <= 4; waves++)
    for (int total = 0; total <= 24; total++)
      {
        int sum = 0;

        stage->defender->waves = waves;
        stage->defender->reinforcement_infantry = total;
        for (int wave = 1; wave <= waves; wave++)
          {
            int count = hv_params_force (&stage->params, HV_DEFENDER, HV_INFANTRY, wave);

            g_assert_true (count == total / waves || count == total / waves + 1);
            sum += count;
          }
        g_assert_cmpint (sum, ==, total);
        g_assert_cmpint (hv_params_force (&stage->params, HV_DEFENDER, HV_INFANTRY, waves + 1), ==,
                         0);
      }
}

PROMISE (the_resources_summary_leaves_out_trucks_structures_and_kits)
{
  hv_params_init (&stage->params);
  HvResources resources = hv_params_resources (&stage->params, &stage->units, HV_ATTACKER);

  g_assert_cmpint (resources.initial_units, ==, 8 + 8 + 5 + 4 + 1 + 1 + 1 + 2);
  g_assert_cmpint (resources.reinforcements, ==, 9 + 6 + 9);
  g_assert_cmpint (resources.total_sp, ==, 800 + 200 + 3600);
  stage->attacker->waves = 0;
  resources = hv_params_resources (&stage->params, &stage->units, HV_ATTACKER);
  g_assert_cmpint (resources.reinforcements, ==, 0);
}
