/* Differences between scenarios, as exhibits. */
#include "config.h"

#include "report/changes.h"

#include "formats/decimal.h"
#include "formats/shipped.h"
#include "report/key-axis.h"
#include "report/map-changes.h"
#include "report/queue-words.h"

#include <glib/gi18n-lib.h>
#include <math.h>

/* A page has room for no more scenarios than this across. */
#define MOST_COLUMNS 5

/* Scenarios as the columns of a table. A cell is marked where it departs from its base's. */
typedef struct
{
  HvScenario *const *scenarios;
  const char *const *headings, *const *csv_keys;
  guint count;
  guint base;
} Columns;

static HvTable *
new_table (const Columns *columns)
{
  HvTable *table = hv_table_new ();

  hv_table_add_column (table, (HvColumn){ .title = _ ("Parameter"), .key = "parameter" });
  for (guint i = 0; i < columns->count; i++)
    {
      g_autofree char *numbered = g_strdup_printf ("scenario_%u", i + 1);

      hv_table_add_column (
          table, (HvColumn){ .title = columns->headings[i],
                             .key = columns->csv_keys != NULL ? columns->csv_keys[i] : numbered,
                             .is_numeric = TRUE });
    }
  return table;
}

HvTableCell
hv_key_make_cell (const HvScenario *scenario, HvKey key, const HvScenario *base)
{
  int32_t value = hv_scenario_get_value (scenario, key);
  HvTableCell cell = hv_cell_key_value (key, value);

  cell.is_marked = value != hv_scenario_get_value (base, key);
  return cell;
}

HvTableCell
hv_map_make_cell (const HvScenario *scenario, const HvScenario *base)
{
  const HvSharedMap *map = hv_scenario_get_map (scenario);

  return (HvTableCell){ hv_map_describe (map), NAN,
                        !hv_shared_map_equal (map, hv_scenario_get_map (base)) };
}

/* HV_NONE stands for the map. */
static void
add_row (HvTable *table, const Columns *columns, HvKey key)
{
  g_autofree HvTableCell *cells = g_new (HvTableCell, columns->count + 1);

  cells[0] =
      (HvTableCell){ key == HV_NONE ? g_strdup (_ ("Map")) : hv_key_describe (key), NAN, FALSE };
  for (guint i = 0; i < columns->count; i++)
    {
      const HvScenario *own = columns->scenarios[i];
      const HvScenario *base = columns->scenarios[MIN (i, columns->base)];

      cells[i + 1] =
          key == HV_NONE ? hv_map_make_cell (own, base) : hv_key_make_cell (own, key, base);
    }
  hv_table_add_row (table, cells);
}

static void
add_queue_row (HvTable *table, const Columns *columns, HvSide side)
{
  g_autofree HvTableCell *cells = g_new (HvTableCell, columns->count + 1);

  cells[0] = (HvTableCell){ g_strdup (hv_queue_label (side)), NAN, FALSE };
  for (guint i = 0; i < columns->count; i++)
    cells[i + 1] = hv_queue_make_cell (columns->scenarios[i], side,
                                       columns->scenarios[MIN (i, columns->base)]);
  hv_table_add_row (table, cells);
}

static gboolean
differs_after_base (const Columns *columns, HvKey key)
{
  int32_t base = hv_scenario_get_value (columns->scenarios[columns->base], key);

  for (guint i = columns->base + 1; i < columns->count; i++)
    if (hv_scenario_get_value (columns->scenarios[i], key) != base)
      return TRUE;
  return FALSE;
}

/* Rows with a mark come first. */
static HvTable *
tabulate (const Columns *columns)
{
  g_autoptr (GArray) keys = hv_scenarios_list_changes (columns->scenarios, columns->count);
  HvTable *table = new_table (columns);

  if (!hv_scenarios_share_map (columns->scenarios, columns->count))
    add_row (table, columns, HV_NONE);
  for (int side = 0; side < HV_SIDE_COUNT; side++)
    if (!hv_scenarios_share_queue (columns->scenarios, columns->count, side))
      add_queue_row (table, columns, side);
  for (int is_marked = TRUE; is_marked >= FALSE; is_marked--)
    for (guint i = 0; i < keys->len; i++)
      if (differs_after_base (columns, g_array_index (keys, HvKey, i)) == is_marked)
        add_row (table, columns, g_array_index (keys, HvKey, i));
  return table;
}

/* A row for each way in which each scenario departs from the first. */
static HvTable *
list_departures (const Columns *columns)
{
  HvScenario *first = columns->scenarios[0];
  HvTable *table = hv_table_new ();

  hv_table_add_column (table, (HvColumn){ _ ("Scenario"), "scenario", NULL, FALSE });
  hv_table_add_column (table, (HvColumn){ _ ("Parameter"), "parameter", NULL, FALSE });
  hv_table_add_column (table, (HvColumn){ columns->headings[0], "first", NULL, TRUE });
  hv_table_add_column (table, (HvColumn){ _ ("This scenario"), "value", NULL, TRUE });
  for (guint i = 1; i < columns->count; i++)
    {
      const Columns pair = { (HvScenario *[]){ first, columns->scenarios[i] }, columns->headings,
                             .count = 2 };
      g_autoptr (HvTable) own = tabulate (&pair);

      for (guint row = 0; row < hv_table_count_rows (own); row++)
        hv_table_add_row (table,
                          (const HvTableCell[]){ { g_strdup (columns->headings[i]), NAN, FALSE },
                                                 hv_table_get_cell (own, row, 0),
                                                 hv_table_get_cell (own, row, 1),
                                                 hv_table_get_cell (own, row, 2) });
    }
  return table;
}

static void
tell_columns (HvChapter *chapter, const Columns *columns, const char *title, const char *if_none)
{
  g_autoptr (HvTable) table =
      columns->count <= MOST_COLUMNS ? tabulate (columns) : list_departures (columns);
  gboolean is_empty = hv_table_count_rows (table) == 0;
  HvExhibit *exhibit =
      hv_exhibit_new (is_empty ? HV_EXHIBIT_TEXT : HV_EXHIBIT_TABLE, "changes", title);

  if (is_empty)
    exhibit->text = g_strdup (if_none);
  else
    exhibit->table = g_steal_pointer (&table);
  hv_chapter_add (chapter, exhibit)->flags |= HV_EXHIBIT_ESSENTIAL;
}

void
hv_tell_changes_from_defaults (HvChapter *chapter, HvScenario *scenario)
{
  const Columns columns = {
    .scenarios = (HvScenario *[]){ hv_shipped_scenario (HV_DEFAULT_SCENARIO), scenario },
    .headings = (const char *[]){ _ ("Default"), _ ("This scenario") },
    .csv_keys = (const char *[]){ "default", "value" },
    .count = 2,
  };

  tell_columns (chapter, &columns, _ ("What differs from the defaults"),
                _ ("Nothing: every parameter has its default."));
  hv_tell_queues (chapter, &scenario, NULL, 1);
  hv_tell_map (chapter, scenario);
}

void
hv_tell_changes_between (HvChapter *chapter, HvScenario *const *scenarios,
                         const char *const *headings, guint count)
{
  const Columns columns = { .scenarios = scenarios, .headings = headings, .count = count };

  tell_columns (chapter, &columns, _ ("What differs between them"),
                _ ("Nothing: they have the same parameters and map."));
  hv_tell_queues (chapter, scenarios, headings, count);
  hv_tell_maps (chapter, scenarios, headings, count);
}

void
hv_tell_changes_of_pair (HvChapter *chapter, HvScenario *a, HvScenario *b)
{
  const Columns columns = {
    .scenarios = (HvScenario *[]){ hv_shipped_scenario (HV_DEFAULT_SCENARIO), a, b },
    .headings = (const char *[]){ _ ("Default"), _ ("A"), _ ("B") },
    .csv_keys = (const char *[]){ "default", "a", "b" },
    .count = 3,
    .base = 1,
  };

  tell_columns (chapter, &columns, _ ("What differs between A and B, and from the defaults"),
                _ ("Nothing: in both, every parameter has its default."));
  hv_tell_queues (chapter, columns.scenarios + 1, columns.headings + 1, 2);
  hv_tell_maps (chapter, columns.scenarios + 1, columns.headings + 1, 2);
}

void
hv_tell_unequal_terms (HvChapter *chapter, HvScenario *const *scenarios, guint count)
{
  char *warning = hv_changes_warn (scenarios, count);

  if (warning != NULL)
    hv_chapter_add (chapter, hv_exhibit_new (HV_EXHIBIT_NOTICE, "unequal-terms", NULL))->text =
        warning;
}
