#include "config.h"

#include "report/queue-words.h"

#include "report/parts.h"

#include <glib/gi18n-lib.h>
#include <math.h>

const char *
hv_queue_label (HvSide side)
{
  return side == HV_ATTACKER ? _ ("Production queue (attacker)")
                             : _ ("Production queue (defender)");
}

static char *
describe_entry (const HvQueueEntry *entry)
{
  const char *type = _ (hv_unit_types[entry->type].name.label);
  g_autoptr (GPtrArray) terms = g_ptr_array_new_null_terminated (1, g_free, TRUE);

  if (entry->earliest > 0)
    g_ptr_array_add (terms, g_strdup_printf (_ ("from %d s"), (int) entry->earliest));
  if (entry->entry > 0)
    g_ptr_array_add (terms, g_strdup_printf (_ ("entry point %d"), (int) entry->entry + 1));
  if (entry->cancel_at > 0)
    g_ptr_array_add (terms, g_strdup_printf (_ ("cancelled at %d s"), (int) entry->cancel_at));
  if (terms->len == 0)
    return g_strdup (type);

  g_autofree char *list = g_strjoinv (C_ ("list", ", "), (char **) terms->pdata);

  return g_strdup_printf (C_ ("unit type, its terms", "%s (%s)"), type, list);
}

char *
hv_queue_describe (const HvQueue *queue)
{
  g_autoptr (GPtrArray) entries = g_ptr_array_new_null_terminated (1, g_free, TRUE);

  if (queue->count == 0)
    return g_strdup (C_ ("queue", "Empty"));
  for (int32_t i = 0; i < queue->count; i++)
    g_ptr_array_add (entries, describe_entry (&queue->entries[i]));
  return g_strjoinv (C_ ("list", ", "), (char **) entries->pdata);
}

char *
hv_queue_phrase (const HvQueue *queue, HvSide side)
{
  int count = queue->count;

  return g_strdup_printf (
      side == HV_ATTACKER
          ? ngettext ("attacker’s queue of %d unit", "attacker’s queue of %d units", count)
          : ngettext ("defender’s queue of %d unit", "defender’s queue of %d units", count),
      count);
}

HvTableCell
hv_queue_make_cell (const HvScenario *scenario, HvSide side, const HvScenario *base)
{
  const HvQueue *queue = hv_scenario_get_queue (scenario, side);
  int count = queue->count;

  return (HvTableCell){ g_strdup_printf (ngettext ("%d unit", "%d units", count), count), count,
                        !hv_queue_equal (queue, hv_scenario_get_queue (base, side)) };
}

static void
add_entries (HvTable *table, const char *owner, const HvQueue *queue)
{
  for (int32_t i = 0; i < queue->count; i++)
    {
      const HvQueueEntry *entry = &queue->entries[i];

      hv_table_add_row (table,
                        (const HvTableCell[]){
                            hv_cell_text (g_strdup (owner)),
                            hv_cell_count ((gsize) i + 1),
                            hv_cell_text (g_strdup (_ (hv_unit_types[entry->type].name.label))),
                            hv_cell_count ((gsize) entry->earliest),
                            hv_cell_count ((gsize) entry->entry + 1),
                            entry->cancel_at > 0 ? hv_cell_count ((gsize) entry->cancel_at)
                                                 : (HvTableCell){ g_strdup (""), NAN, FALSE },
                        });
    }
}

static void
add_side (HvTable *table, HvScenario *const *scenarios, const char *const *headings, guint count,
          HvSide side)
{
  const char *role = side == HV_ATTACKER ? _ ("Attacker") : _ ("Defender");

  if (hv_scenarios_share_queue (scenarios, count, side))
    {
      add_entries (table, role, hv_scenario_get_queue (scenarios[0], side));
      return;
    }
  for (guint i = 0; i < count; i++)
    {
      g_autofree char *owner = g_strdup_printf (C_ ("side, scenario", "%s, %s"), role, headings[i]);

      add_entries (table, owner, hv_scenario_get_queue (scenarios[i], side));
    }
}

void
hv_tell_queues (HvChapter *chapter, HvScenario *const *scenarios, const char *const *headings,
                guint count)
{
  const HvColumn columns[] = {
    { _ ("Queue"), "queue", NULL, FALSE },
    { _ ("Priority"), "priority", NULL, TRUE },
    { _ ("Unit"), "type", NULL, FALSE },
    { _ ("Earliest (s)"), "earliest_s", NULL, TRUE },
    { _ ("Entry point"), "entry", NULL, TRUE },
    { _ ("Cancelled at (s)"), "cancel_at_s", NULL, TRUE },
  };
  g_autoptr (HvTable) table = hv_table_new_with_columns (columns, G_N_ELEMENTS (columns));

  for (int side = 0; side < HV_SIDE_COUNT; side++)
    add_side (table, scenarios, headings, count, side);
  if (hv_table_count_rows (table) == 0)
    return;

  HvExhibit *exhibit = hv_chapter_add (
      chapter, hv_exhibit_new (HV_EXHIBIT_TABLE, "queues", _ ("Production queues")));

  exhibit->table = g_steal_pointer (&table);
  exhibit->caption = g_strdup (_ ("A queue is built only where its side has production on."));
}
