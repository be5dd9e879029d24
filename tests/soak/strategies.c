/* Strategies are real choices, and more of a thing does not hurt its side. */
#include "formats/shipped.h"
#include "soak/soak.h"

#include <math.h>
#include <stdio.h>

#define CELL_SEEDS 200
#define SCOUTING_SEEDS 100
#define SHORT_LIST 6
#define SHORT_LIST_SEEDS 400
#define FRESH_FIRST 100001
#define FRESH_SEEDS 1000
#define PAIRS 400

typedef struct
{
  int weather, attack, defence;
} Cell;

static HvMetrics *
fight_cell (Cell cell, int32_t first, int count)
{
  g_autofree char *changes =
      g_strdup_printf ("general.weather=%s attacker.strategy=%s defender.strategy=%s",
                       hv_weather_names[cell.weather].key, hv_attack_names[cell.attack].key,
                       hv_defence_names[cell.defence].key);
  g_autoptr (HvScenario) scenario = new_variant (HV_DEFAULT_SCENARIO, changes);

  return fight_seeds (scenario, first, count);
}

static Difference
compare_cells (Cell a, Cell b, int32_t first_seed, int count)
{
  g_autofree HvMetrics *first = fight_cell (a, first_seed, count);
  g_autofree HvMetrics *second = fight_cell (b, first_seed, count);

  return paired_difference (first, second, count);
}

typedef double Table[HV_ATTACK_COUNT][HV_DEFENCE_COUNT];

static void
fill_table (Table table, int weather, int seeds)
{
  printf ("%-14s", hv_weather_names[weather].key);
  for (int defence = 0; defence < HV_DEFENCE_COUNT; defence++)
    printf ("%20s", hv_defence_names[defence].key);
  for (int attack = 0; attack < HV_ATTACK_COUNT; attack++)
    {
      printf ("\n%-14s", hv_attack_names[attack].key);
      for (int defence = 0; defence < HV_DEFENCE_COUNT; defence++)
        {
          g_autofree HvMetrics *runs = fight_cell ((Cell){ weather, attack, defence }, 1, seeds);

          table[attack][defence] = 100.0 * count_wins (runs, seeds) / seeds;
          printf ("%19.1f%%", table[attack][defence]);
        }
    }
  puts ("");
}

static void
judge_dry_table (Table table)
{
  Cell best = { HV_DRY, 0, 0 }, worst = best;

  for (int attack = 0; attack < HV_ATTACK_COUNT; attack++)
    for (int defence = 0; defence < HV_DEFENCE_COUNT; defence++)
      {
        if (table[attack][defence] > table[best.attack][best.defence])
          best = (Cell){ HV_DRY, attack, defence };
        if (table[attack][defence] < table[worst.attack][worst.defence])
          worst = (Cell){ HV_DRY, attack, defence };
      }

  double lowest = table[worst.attack][worst.defence], highest = table[best.attack][best.defence];
  Difference gap = compare_cells (worst, best, FRESH_FIRST, FRESH_SEEDS);

  verdict (lowest >= 5 && highest <= 95,
           "dry cells lie between %.1f%% and %.1f%% (target 5%% to 95%%)", lowest, highest);
  verdict (gap.points >= 10,
           "on fresh seeds the best and worst differ by %.1f points, %.1f to %.1f (target 10)",
           gap.points, gap.low, gap.high);
}

static int
best_attack (Table table)
{
  double most = -1;
  int best = 0;

  for (int attack = 0; attack < HV_ATTACK_COUNT; attack++)
    {
      double sum = 0;

      for (int defence = 0; defence < HV_DEFENCE_COUNT; defence++)
        sum += table[attack][defence];
      best = sum > most ? attack : best;
      most = MAX (most, sum);
    }
  return best;
}

/* The cell in which another attack leads the favourite by most. It is then struck off. */
static Cell
take_likeliest_upset (Table tables[HV_WEATHER_COUNT], int favourite)
{
  Cell upset = { 0 };
  double most = -INFINITY;

  for (Cell cell = { 0 }; cell.weather < HV_WEATHER_COUNT; cell.weather++)
    for (cell.attack = 0; cell.attack < HV_ATTACK_COUNT; cell.attack++)
      for (cell.defence = 0; cell.defence < HV_DEFENCE_COUNT; cell.defence++)
        {
          double lead = tables[cell.weather][cell.attack][cell.defence]
                        - tables[cell.weather][favourite][cell.defence];

          if (cell.attack != favourite && lead > most)
            {
              upset = cell;
              most = lead;
            }
        }
  tables[upset.weather][upset.attack][upset.defence] = -INFINITY;
  return upset;
}

/* Among so many cells the largest lead is often luck, so a short list is tried on more seeds. Its
 * winner is then tested just once, on seeds that had no part in choosing it. */
static void
judge_upset (Table tables[HV_WEATHER_COUNT])
{
  int favourite = best_attack (tables[HV_DRY]);
  Cell upset = { 0 };
  double most = -INFINITY;

  for (int place = 0; place < SHORT_LIST; place++)
    {
      Cell cell = take_likeliest_upset (tables, favourite);
      double lead = compare_cells ((Cell){ cell.weather, favourite, cell.defence }, cell,
                                   CELL_SEEDS + 1, SHORT_LIST_SEEDS)
                        .points;

      upset = lead > most ? cell : upset;
      most = MAX (most, lead);
    }

  Difference lead = compare_cells ((Cell){ upset.weather, favourite, upset.defence }, upset,
                                   FRESH_FIRST, FRESH_SEEDS);
  verdict (
      lead.low > 0,
      "%s is best in the dry table; against %s in %s, %s beats it by %.1f points, %.1f to %.1f",
      hv_attack_names[favourite].key, hv_defence_names[upset.defence].key,
      hv_weather_names[upset.weather].key, hv_attack_names[upset.attack].key, lead.points, lead.low,
      lead.high);
}

void
soak_strategies (void)
{
  Table tables[HV_WEATHER_COUNT];

  for (int weather = 0; weather < HV_WEATHER_COUNT; weather++)
    fill_table (tables[weather], weather, weather == HV_DRY ? CELL_SEEDS : SCOUTING_SEEDS);
  judge_dry_table (tables[HV_DRY]);
  judge_upset (tables);
}

static HvMetrics *
fight_with (HvKey key, int32_t value)
{
  g_autoptr (HvScenario) scenario =
      hv_scenario_with_value (hv_shipped_scenario (HV_DEFAULT_SCENARIO), key, value);

  return fight_seeds (scenario, 1, PAIRS);
}

static double
own_rate (const HvMetrics *runs, int side)
{
  double rate = 100.0 * count_wins (runs, PAIRS) / PAIRS;

  return side == HV_ATTACKER ? rate : 100 - rate;
}

static gboolean
clearly_falls (const HvMetrics *less, const HvMetrics *more, int side)
{
  Difference change = paired_difference (less, more, PAIRS);

  return side == HV_ATTACKER ? change.high < -3 : change.low > 3;
}

void
soak_more_helps (void)
{
  const char *const names[] = { "tanks",       "infantry",      "artillery",   "ammo",
                                "depot_stock", "forward_stock", "rail_reserve" };
  g_autofree HvMetrics *usual = fight_seeds (hv_shipped_scenario (HV_DEFAULT_SCENARIO), 1, PAIRS);

  puts ("each side's own win rate at the minimum, default and maximum; none may fall clearly by "
        "over 3 points");
  for (int side = 0; side < HV_SIDE_COUNT; side++)
    for (gsize index = 0; index < G_N_ELEMENTS (names); index++)
      {
        g_autofree char *name = g_strdup_printf ("%s.%s", hv_side_names[side].key, names[index]);
        HvKey key = hv_key_find (name);
        g_autofree HvMetrics *least = fight_with (key, hv_key_info (key).min);
        g_autofree HvMetrics *most = fight_with (key, hv_key_info (key).max);

        verdict (!clearly_falls (least, usual, side) && !clearly_falls (usual, most, side),
                 "%-24s %5.1f%% %5.1f%% %5.1f%%", name, own_rate (least, side),
                 own_rate (usual, side), own_rate (most, side));
      }
}
