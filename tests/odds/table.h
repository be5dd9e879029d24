/* A gaming table for tests: a shipped ruleset, and a battle that is set up in words. */
#pragma once

#include "odds/audit.h"

#include <glib.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC (HvOddsResult, hv_odds_result_free)

typedef struct
{
  const HvOddsRuleset *rules;
  HvOddsBattle battle;
  HvOddsArmy *attacker, *defender; /* in `battle` */
} Table;

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Table, g_free)

/* Forces are written "2 infantry 1 tank", and each side loses its units in that order. It is a sea
 * battle if either has a ship. */
Table *table_new (const char *ruleset, const char *attackers, const char *defenders);

/* A battle with a little of everything that the ruleset allows, and at most `most` units a type. */
Table *table_new_drawn (const char *ruleset, guint32 seed, int most);

/* Fills `rules` with a legal ruleset at every limit, and draws such a battle under it. */
Table *table_new_outlandish (HvOddsRuleset *rules, guint32 seed, int most);

int type_of (const Table *table, const char *key);
void table_fill (const Table *table, int32_t *counts, const char *forces);
void table_research (const Table *table, HvOddsArmy *army, const char *technology);

HvOddsResult *table_solve (const Table *table);
HvOddsResult *table_sample (const Table *table, int32_t runs, uint64_t seed);

extern const char *const shipped_rulesets[3];

#define ADD(name) add_test (TOPIC, #name, name)
void add_test (const char *topic, const char *name, GTestFunc test);
