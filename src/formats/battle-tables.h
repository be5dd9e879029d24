/* The CSV tables that follow one battle through time. Each has a header, and rows for a moment. */
#pragma once

#include "engine/battle.h"
#include "formats/csv.h"

/* A column that follows the others, and only while its rule is on. */
typedef struct
{
  const char *name;
  HvOption option;
  void (*put) (HvCsv *csv, const HvSetup *setup, const HvWorld *world, int32_t slot);
} HvRuleColumn;

typedef struct
{
  const char *const *columns;       /* ends with NULL */
  const HvRuleColumn *rule_columns; /* ends with a NULL name; may be NULL */
  void (*put_rows) (HvCsv *csv, const HvSetup *setup, const HvWorld *world);
} HvBattleTable;

extern const HvBattleTable hv_hash_table;   /* the state hash */
extern const HvBattleTable hv_series_table; /* what the live charts show */
extern const HvBattleTable hv_trace_table;  /* a row for each unit and wreck */

/* `world` is any moment of the battle. */
void hv_battle_table_put_header (const HvBattleTable *table, HvCsv *csv, const HvWorld *world);
