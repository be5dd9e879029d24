/* No parameter is dead, apart from the three that only the other role could use. */
#include "formats/values.h"
#include "whole-battle/scenarios.h"

#define SEEDS 3

/* The attacker's forts are behind its start line, beyond the reach of ordinary guns. */
#define LONG_GUNS "defender.artillery=8 units.artillery.range=400 general.detection=1.6 "

/* Any parameter that is not listed shows its effect in the default scenario. */
static const struct
{
  const char *key, *scenario, *changes;
} settings[] = {
  { "general.restoration_time", "both-bridges-down", "" },
  { "attacker.repair_kits", "both-bridges-down", "" },
  { "defender.repair_kits", "default",
    "general.bridge_policy=0 units.artillery.vs_fortified=5 defender.artillery=8 "
    "attacker.artillery=0 attacker.aircraft=0 attacker.infantry=0 attacker.ifvs=0 attacker.tanks=3 "
    "attacker.first_wave=600" },
  { "defender.wave_interval", "default", "defender.waves=2" },
  { "defender.rail_reserve", "default", "defender.depot_stock=0" },
  { "general.command_reach", "default", "general.command_range=on" },
  { "defender.construction_budget", "default", "general.fallback_lines=on" },
  { "attacker.fortification", "largest-battle", LONG_GUNS "attacker.fort_level=10" },
  { "attacker.fort_level", "largest-battle", LONG_GUNS "attacker.fortification=on" },
  { "attacker.men_rate", "default", "attacker.production=on" },
  { "attacker.equipment_rate", "default", "attacker.production=on" },
  { "attacker.production_share", "war-of-attrition", "attacker.production=on" },
  { "defender.fortification", "artillery-duel", "defender.fort_level=10" },
  { "defender.fort_level", "artillery-duel", "defender.fortification=on" },
  { "defender.men_rate", "default", "defender.production=on" },
  { "defender.equipment_rate", "default", "defender.production=on" },
  { "defender.production_share", "war-of-attrition", "defender.production=on" },
};

static const char *const unused_keys[] = { "defender.bridge_kits", "attacker.demolitions",
                                           "attacker.construction_budget", NULL };

static gboolean
is_unused (const char *key)
{
  return g_strv_contains (unused_keys, key);
}

static HvScenario *
new_setting_for (const char *key)
{
  for (gsize index = 0; index < G_N_ELEMENTS (settings); index++)
    if (g_str_equal (settings[index].key, key))
      return new_variant (settings[index].scenario, settings[index].changes);
  return new_variant ("default", "");
}

/* Compares the key's two limits. */
static gboolean
changes_a_metric (HvScenario *setting, HvKey key, gboolean counts_hash)
{
  g_autoptr (HvScenario) low = hv_scenario_with_value (setting, key, hv_key_info (key).min);
  g_autoptr (HvScenario) high = hv_scenario_with_value (setting, key, hv_key_info (key).max);

  for (int32_t seed = 1; seed <= SEEDS; seed++)
    {
      gboolean is_seed = key == HV_KEY (general.seed);
      HvMetrics a = fight (low, is_seed ? hv_scenario_get_params (low)->general.seed : seed);
      HvMetrics b = fight (high, is_seed ? hv_scenario_get_params (high)->general.seed : seed);

      if (!counts_hash)
        a.values[HV_METRIC_hash] = b.values[HV_METRIC_hash];
      if (memcmp (&a, &b, sizeof a) != 0)
        return TRUE;
    }
  return FALSE;
}

static void
test_lives (gconstpointer data)
{
  HvKey key = GPOINTER_TO_INT (data);
  char name[HV_KEY_NAME_SIZE];
  g_autoptr (HvScenario) setting = new_setting_for (hv_key_name (key, name));

  if (!changes_a_metric (setting, key, FALSE))
    g_test_fail_printf ("%s changes no metric", name);
}

static void
test_is_unused (gconstpointer data)
{
  const char *const scenarios[] = { "default", "both-bridges-down", "artillery-duel" };

  for (gsize index = 0; index < (is_quick () ? 1 : G_N_ELEMENTS (scenarios)); index++)
    {
      g_autoptr (HvScenario) setting = new_variant (scenarios[index], "");

      g_assert_false (changes_a_metric (setting, GPOINTER_TO_INT (data), TRUE));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (HvKey key = 0; key < HV_PARAM_KEY_COUNT; key += is_quick () ? 23 : 1)
    {
      char name[HV_KEY_NAME_SIZE];
      gboolean unused = is_unused (hv_key_name (key, name));
      g_autofree char *path = g_strdup_printf ("/whole-battle/parameters/%s-changes-%s", name,
                                               unused ? "nothing" : "a-metric");

      g_test_add_data_func (path, GINT_TO_POINTER (key), unused ? test_is_unused : test_lives);
    }
  return g_test_run ();
}
