/* Every parameter of a scenario, or of two. */
#include "config.h"

#include "report/changes.h"

#include "formats/shipped.h"
#include "report/queue-words.h"

#include <glib/gi18n-lib.h>
#include <math.h>

typedef struct
{
  HvScenario *all[3]; /* the defaults, and then those that are shown */
  guint count;        /* of those */
} Shown;

static HvTable *
add_table (HvChapter *chapter, const char *id, const char *title, const HvColumn *columns,
           guint count)
{
  HvExhibit *exhibit = hv_chapter_add (chapter, hv_exhibit_new (HV_EXHIBIT_TABLE, id, title));

  exhibit->caption = g_strdup (_ ("Bold values are not the defaults."));
  exhibit->table = hv_table_new ();
  hv_table_add_column (exhibit->table, (HvColumn){ .title = _ ("Parameter"), .key = "parameter" });
  for (guint i = 0; i < count; i++)
    hv_table_add_column (exhibit->table, columns[i]);
  return exhibit->table;
}

static HvTableCell
value_cell (const Shown *shown, guint index, HvKey key)
{
  return hv_key_make_cell (shown->all[1 + index], key, shown->all[0]);
}

static void
add_general_row (HvTable *table, const Shown *shown, HvKey key)
{
  HvTableCell cells[3] = { { hv_key_describe (key), NAN, FALSE } };

  for (guint i = 0; i < shown->count; i++)
    cells[1 + i] = value_cell (shown, i, key);
  hv_table_add_row (table, cells);
}

static void
add_map_row (HvTable *table, const Shown *shown)
{
  HvTableCell cells[3] = { { g_strdup (_ ("Map")), NAN, FALSE } };

  for (guint i = 0; i < shown->count; i++)
    cells[1 + i] = hv_map_make_cell (shown->all[1 + i], shown->all[0]);
  hv_table_add_row (table, cells);
}

static void
tell_general (HvChapter *chapter, const Shown *shown)
{
  const HvColumn one[] = { { _ ("Value"), "value", NULL, TRUE } };
  const HvColumn two[] = { { _ ("A"), "a", NULL, TRUE }, { _ ("B"), "b", NULL, TRUE } };
  HvTable *table = add_table (chapter, "general-parameters", _ ("General parameters"),
                              shown->count == 1 ? one : two, shown->count);
  g_autoptr (GArray) changes = hv_scenarios_list_changes (shown->all, 1 + shown->count);

  add_map_row (table, shown);
  for (int topic = 0; topic < HV_TOPIC_COUNT; topic++)
    for (HvKey key = 0; key < HV_KEY (side); key++)
      if ((int) hv_key_info (key).topic == topic)
        add_general_row (table, shown, key);
  for (guint i = 0; i < changes->len; i++)
    if (g_array_index (changes, HvKey, i) >= HV_PARAM_KEY_COUNT)
      add_general_row (table, shown, g_array_index (changes, HvKey, i));
}

static void
add_sides_row (HvTable *table, const Shown *shown, HvKey attackers_key)
{
  HvTableCell cells[5] = { { g_strdup (_ (hv_key_info (attackers_key).label)), NAN, FALSE } };

  for (guint i = 0; i < shown->count; i++)
    {
      cells[1 + i] = value_cell (shown, i, attackers_key);
      cells[1 + shown->count + i] = value_cell (shown, i, hv_key_opposite (attackers_key));
    }
  hv_table_add_row (table, cells);
}

static void
add_queues_row (HvTable *table, const Shown *shown)
{
  HvTableCell cells[5] = { { g_strdup (_ ("Production queue")), NAN, FALSE } };

  for (guint side = 0; side < HV_SIDE_COUNT; side++)
    for (guint i = 0; i < shown->count; i++)
      cells[1 + side * shown->count + i] =
          hv_queue_make_cell (shown->all[1 + i], side, shown->all[0]);
  hv_table_add_row (table, cells);
}

static void
tell_sides (HvChapter *chapter, const Shown *shown)
{
  const HvColumn one[] = { { _ ("Attacker"), "attacker", NULL, TRUE },
                           { _ ("Defender"), "defender", NULL, TRUE } };
  const HvColumn two[] = { { _ ("Attacker, A"), "attacker_a", NULL, TRUE },
                           { _ ("Attacker, B"), "attacker_b", NULL, TRUE },
                           { _ ("Defender, A"), "defender_a", NULL, TRUE },
                           { _ ("Defender, B"), "defender_b", NULL, TRUE } };
  HvTable *table = add_table (chapter, "side-parameters", _ ("Each side’s parameters"),
                              shown->count == 1 ? one : two, HV_SIDE_COUNT * shown->count);

  for (int topic = 0; topic < HV_TOPIC_COUNT; topic++)
    for (HvKey key = HV_KEY (side[HV_ATTACKER]); key < HV_KEY (side[HV_DEFENDER]); key++)
      if ((int) hv_key_info (key).topic == topic)
        add_sides_row (table, shown, key);
  add_queues_row (table, shown);
}

void
hv_tell_parameters (HvChapter *chapter, HvScenario *a, HvScenario *b)
{
  const Shown shown = { { hv_shipped_scenario (HV_DEFAULT_SCENARIO), a, b }, b != NULL ? 2 : 1 };

  tell_general (chapter, &shown);
  tell_sides (chapter, &shown);
}
