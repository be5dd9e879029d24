#include "comparing.h"

#include "report/changes.h"

static char *
phrase (const char *from, const char *to)
{
  g_autoptr (HvScenario) a = new_edited (from), b = new_edited (to);

  return hv_changes_phrase (a, b);
}

static char *
warn (const char *to)
{
  g_autoptr (HvScenario) a = new_edited (""), b = new_edited (to);

  return hv_changes_warn ((HvScenario *[]){ a, b }, 2);
}

static void
test_phrase (void)
{
  assert_reads (phrase ("", ""), "");
  assert_reads (phrase ("", "general.seed=5"), "");
  assert_reads (phrase ("", "defender.tanks=8 general.weather=rain"), "rain, 8 defending tanks");
  assert_reads (phrase ("general.fatigue=on", ""), "fatigue switched off");
  assert_reads (phrase ("", "defender.commander=adaptive"), "an adaptive defender");
  assert_reads (phrase ("general.weather=fog", "attacker.ifvs=1"), "dry weather, 1 attacking IFV");
  assert_reads (
      phrase ("", "general.damage=1.5 attacker.ammo=40 attacker.waves=1"),
      "attacker’s reinforcement waves 1, attacker’s ammunition at entry 40%, damage 1.5×");
  assert_reads (
      phrase ("", "general.damage=1.5 attacker.ammo=40 attacker.tanks=1 general.weather=fog"),
      "fog, 1 attacking tank, 2 more changes");
}

static void
test_statistics (void)
{
  g_autofree char *needless =
      g_strdup_printf ("units.tank.ammo=%d", hv_shipped_units ()->types[HV_TANK].ammo / HV_MILLI);

  assert_reads (phrase ("", needless), "");
  assert_reads (phrase ("", "units.tank.range=81.5"), "tank weapon range 81.5 u");
  assert_reads (phrase ("", "attacker.units.tank.range=81 defender.units.tank.range=81"),
                "tank weapon range 81 u");
  assert_reads (phrase ("units.tank.range=81", "units.tank.range=81 defender.units.tank.range=9"),
                "defender’s tank weapon range 9 u");
}

static void
test_map (void)
{
  HvScenario *defaults = hv_shipped_scenario (HV_DEFAULT_SCENARIO);
  g_autofree HvMapSpec *spec =
      g_memdup2 (hv_shared_map_get_spec (hv_scenario_get_map (defaults)), sizeof *spec);

  spec->river_width++;

  g_autoptr (HvSharedMap) map = hv_shared_map_new (spec);
  g_autoptr (HvScenario) own =
      hv_scenario_new (NULL, NULL, hv_scenario_get_params (defaults), map, hv_shipped_units ());
  g_autoptr (HvStudy) batch = hv_batch_new (own, &HV_DEFAULT_STUDY_SETTINGS);
  g_autoptr (HvChapter) summary = tell (batch, "summary"), method = tell (batch, "method");

  assert_reads (hv_changes_phrase (NULL, own), "another width of river");
  assert_reads (read_row (summary, "changes", 0), "Map|Halden Valley|Halden Valley (edited)*");
  assert_contains (find_exhibit (method, "command")->text, "halden-cli verify ");
}

static void
test_units (void)
{
  assert_reads (hv_key_describe_value (HV_KEY (side[HV_DEFENDER].construction_budget), 600),
                "600 u");
  assert_reads (hv_key_describe_value (HV_KEY (side[HV_DEFENDER].men_rate), 30), "30 a minute");
  assert_reads (hv_key_describe_value (HV_KEY (general.damage), 150), "1.5×");
  assert_reads (hv_key_describe_value (HV_KEY (side[HV_DEFENDER].tanks), 6), "6");
}

static void
test_terms (void)
{
  g_assert_null (warn ("attacker.strategy=staged general.damage=2"));
  g_assert_null (warn ("attacker.depot_stock=900 attacker.forward_stock=100"));
  g_assert_null (warn ("attacker.tanks=9 attacker.reinforcement_tanks=8"));
  assert_mentions (warn ("general.weather=rain"), "the weather (dry against rain).");
  assert_mentions (warn ("general.duration=450"), "the time limit (420 s against 450 s).");
  assert_mentions (warn ("attacker.reinforcement_tanks=8"), "in the value of the attacker’s force");
  assert_mentions (warn ("defender.tanks=6"), "in the value of the defender’s force");
  assert_mentions (warn ("attacker.rail_reserve=3650"),
                   "attacker’s stock (4600 SP against 4650 SP)");
  assert_mentions (warn ("defender.depot_stock=525"), "in the defender’s stock");
}

static void
test_blame (void)
{
  assert_mentions (warn ("general.weather=rain"), "that is what is measured");
  assert_mentions (warn ("general.weather=rain attacker.strategy=staged"), "That alone may");
  assert_mentions (warn ("attacker.rail_reserve=3650 attacker.strategy=staged"), "nearly equal");
  assert_mentions (warn ("attacker.rail_reserve=3700 attacker.strategy=staged"), "That alone may");
}

static void
test_pair_table (void)
{
  g_autoptr (HvScenario) a = new_edited ("general.weather=fog");
  g_autoptr (HvScenario) b = new_edited ("general.weather=fog defender.tanks=1");
  g_autoptr (HvChapter) chapter = hv_chapter_new ("", "");

  hv_tell_changes_of_pair (chapter, a, b);
  g_assert_cmpuint (hv_table_count_rows (find_exhibit (chapter, "changes")->table), ==, 2);
  assert_reads (read_row (chapter, "changes", 0), "Tanks (defender)|5|5|1*");
  assert_reads (read_row (chapter, "changes", 1), "Weather|Dry|Fog|Fog");
}

static void
test_every_parameter (void)
{
  g_autoptr (HvScenario) a = new_edited ("defender.units.tank.range=9");
  g_autoptr (HvChapter) chapter = hv_chapter_new ("", "");

  hv_tell_parameters (chapter, a, NULL);

  guint general = hv_table_count_rows (find_exhibit (chapter, "general-parameters")->table);
  guint by_side = hv_table_count_rows (find_exhibit (chapter, "side-parameters")->table);
  const guint map_and_statistic = 2, queues = HV_SIDE_COUNT;

  g_assert_cmpuint (general + HV_SIDE_COUNT * by_side, ==,
                    HV_PARAM_KEY_COUNT + map_and_statistic + queues);
  assert_reads (read_row (chapter, "general-parameters", general - 1),
                "Tank: Weapon range (defender)|9 u*");
}

void
add_change_tests (void)
{
  g_test_add_func ("/report/changes/a-phrase-names-up-to-three", test_phrase);
  g_test_add_func ("/report/changes/only-a-count-goes-without-its-unit", test_units);
  g_test_add_func ("/report/changes/a-statistic-counts-by-its-effect", test_statistics);
  g_test_add_func ("/report/changes/an-edited-map-is-named-and-needs-verify", test_map);
  g_test_add_func ("/report/changes/only-weather-time-and-budget-are-warned-of", test_terms);
  g_test_add_func ("/report/changes/terms-are-blamed-only-where-they-may-mislead", test_blame);
  g_test_add_func ("/report/changes/what-sets-b-apart-comes-first", test_pair_table);
  g_test_add_func ("/report/changes/the-method-lists-every-parameter", test_every_parameter);
}
