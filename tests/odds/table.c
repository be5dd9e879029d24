#include "odds/table.h"

#include "formats/shipped.h"

const char *const shipped_rulesets[3] = { "1942-2e", "global-1940", "bbr" };

int
type_of (const Table *table, const char *key)
{
  for (int type = 0; type < table->rules->type_count; type++)
    if (g_str_equal (table->rules->units[type].key, key))
      return type;
  g_error ("There is no unit %s", key);
}

static HvOddsOrder
read_forces (const Table *table, int32_t *counts, const char *forces)
{
  g_auto (GStrv) words = g_strsplit (forces, " ", -1);
  HvOddsOrder order = { 0 };

  for (char **word = words; *word != NULL; word += 2)
    {
      order.types[order.count] = type_of (table, word[1]);
      counts[order.types[order.count++]] = (int32_t) g_ascii_strtoll (word[0], NULL, 10);
    }
  return order;
}

void
table_fill (const Table *table, int32_t *counts, const char *forces)
{
  read_forces (table, counts, forces);
}

Table *
table_new (const char *ruleset, const char *attackers, const char *defenders)
{
  Table *table = g_new0 (Table, 1);

  table->rules = hv_shipped_ruleset (ruleset);
  table->attacker = &table->battle.armies[HV_ODDS_ATTACKER];
  table->defender = &table->battle.armies[HV_ODDS_DEFENDER];
  table->attacker->order = read_forces (table, table->attacker->units, attackers);
  table->defender->order = read_forces (table, table->defender->units, defenders);
  table->attacker->has_own_order = table->defender->has_own_order = true;
  for (int type = 0; type < table->rules->type_count; type++)
    if (table->rules->units[type].domain == HV_ODDS_SEA_UNIT
        && table->attacker->units[type] + table->defender->units[type] > 0)
      table->battle.terrain = HV_ODDS_SEA;
  return table;
}

void
table_research (const Table *table, HvOddsArmy *army, const char *technology)
{
  uint32_t before = army->technologies;

  for (int index = 0; index < table->rules->technology_count; index++)
    army->technologies |= (uint32_t) g_str_equal (table->rules->technologies[index].key, technology)
                          << index;
  g_assert_cmpuint (army->technologies, !=, before);
}

static void
draw_list (Table *table, GRand *rand, HvOddsSide side, HvOddsList list, int most)
{
  HvOddsAllowance allowance = hv_odds_allowance (table->rules, &table->battle, side, list);
  int32_t *counts = hv_odds_list (&table->battle, side, list);

  for (int type = 0; type < table->rules->type_count && counts != NULL; type++)
    if (hv_odds_has (allowance.types, type) && g_rand_int_range (rand, 0, 5) < 2)
      {
        int32_t room =
            list == HV_ODDS_LIST_DAMAGED ? table->battle.armies[side].units[type] : allowance.room;
        int32_t wanted = g_rand_int_range (rand, 1, most + 1);

        counts[type] = MIN (wanted, room);
        allowance.room -= counts[type];
      }
}

static void
draw_habits (HvOddsArmy *army, const HvOddsRuleset *rules, GRand *rand)
{
  army->technologies =
      g_rand_boolean (rand) ? g_rand_int (rand) % (1U << rules->technology_count) : 0;
  army->submerges = g_rand_int_range (rand, 0, 4) == 0;
  army->has_own_order = g_rand_boolean (rand);
  for (army->order.count = 0; army->order.count < rules->type_count; army->order.count++)
    {
      int place = g_rand_int_range (rand, 0, army->order.count + 1);

      army->order.types[army->order.count] = army->order.types[place];
      army->order.types[place] = army->order.count;
    }
}

static Table *
draw_battle (Table *table, GRand *rand, int most)
{
  table->battle.terrain = g_rand_boolean (rand)   ? HV_ODDS_SEA
                          : g_rand_boolean (rand) ? HV_ODDS_LAND
                                                  : HV_ODDS_AMPHIBIOUS;
  table->battle.retreat_after =
      g_rand_int_range (rand, 0, 3) == 0 ? g_rand_int_range (rand, 1, 4) : 0;
  table->battle.keeps_land_unit = g_rand_boolean (rand);
  draw_habits (table->attacker, table->rules, rand);
  draw_habits (table->defender, table->rules, rand);
  for (int list = 0; list < HV_ODDS_LIST_COUNT; list++)
    for (int side = 0; side < HV_ODDS_SIDES; side++)
      draw_list (table, rand, side, list, most);
  return table;
}

Table *
table_new_drawn (const char *ruleset, guint32 seed, int most)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);

  return draw_battle (table_new (ruleset, "", ""), rand, most);
}

static void
draw_unit (HvOddsUnit *unit, GRand *rand, int32_t screened)
{
  const uint32_t of_any = HV_ODDS_TRANSPORT | HV_ODDS_SELECTS_TARGETS;
  const uint32_t traits[] = {
    [HV_ODDS_LAND_UNIT] = HV_ODDS_CARGO,
    [HV_ODDS_SEA_UNIT] = HV_ODDS_SUBMARINE | HV_ODDS_DESTROYER | HV_ODDS_BOMBARDS,
    [HV_ODDS_AIR_UNIT] = 0,
  };

  unit->domain = g_rand_int_range (rand, 0, G_N_ELEMENTS (traits));
  unit->traits = g_rand_int (rand) & (of_any | traits[unit->domain]);
  for (int stat = 0; stat < HV_ODDS_STAT_COUNT; stat++)
    unit->stats[stat] =
        g_rand_int_range (rand, hv_odds_stats[stat].min, hv_odds_stats[stat].max + 1);
  unit->stats[HV_ODDS_SCREENED] = screened;

  /* If most were guns, no target could ever be selected. */
  if (g_rand_int_range (rand, 0, 6) > 0)
    unit->stats[HV_ODDS_AA_SHOTS] = 0;
}

Table *
table_new_outlandish (HvOddsRuleset *rules, guint32 seed, int most)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
  Table *table = table_new (shipped_rulesets[0], "", "");
  int32_t screened = g_rand_int_range (rand, 0, 3);

  *rules = (HvOddsRuleset){ .type_count = seed % 4 == 0 ? HV_ODDS_MAX_TYPES : HV_ODDS_MAX_TYPES / 3,
                            .pairing_count = HV_ODDS_MAX_PAIRINGS,
                            .assigns_strikes = true };
  for (int type = 0; type < rules->type_count; type++)
    draw_unit (&rules->units[type], rand, screened);
  for (HvOddsPairing *pairing = rules->pairings; pairing < rules->pairings + rules->pairing_count;
       pairing++)
    {
      pairing->supporter = g_rand_int_range (rand, 0, rules->type_count);
      pairing->supported = g_rand_int_range (rand, 0, rules->type_count);
      pairing->attack = g_rand_int_range (rand, 0, 3);
      pairing->defence = g_rand_int_range (rand, 0, 3);
      pairing->technology = HV_ODDS_NONE;
    }
  table->rules = rules;
  return draw_battle (table, rand, most);
}

static HvOddsResult *
ask (const Table *table, HvOddsRequest request)
{
  HvOddsFault faults[HV_ODDS_MAX_FAULTS];
  HvOddsResult *result;

  g_assert_cmpint (hv_odds_find_faults (table->rules, &table->battle, faults), ==, 0);
  g_assert_cmpint (hv_odds_solve (table->rules, &table->battle, &request, &result), ==,
                   HV_ODDS_DONE);
  return result;
}

HvOddsResult *
table_solve (const Table *table)
{
  return ask (table, (HvOddsRequest){ .method = HV_ODDS_EXACT });
}

HvOddsResult *
table_sample (const Table *table, int32_t runs, uint64_t seed)
{
  return ask (table, (HvOddsRequest){ .method = HV_ODDS_SAMPLED, .runs = runs, .seed = seed });
}

void
add_test (const char *topic, const char *name, GTestFunc test)
{
  g_autofree char *path = g_strdelimit (g_strdup_printf ("/odds/%s/%s", topic, name), "_", '-');

  g_test_add_func (path, test);
}
