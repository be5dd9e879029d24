#include "config.h"

#include "report/map-changes.h"

#include "chart/battle-figures.h"
#include "chart/change-map.h"
#include "formats/shipped.h"
#include "report/parts.h"

#include <glib/gi18n-lib.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC (HvBattle, hv_battle_free)

static const HvMapSpec *
spec_of (const HvScenario *scenario)
{
  return hv_shared_map_get_spec (hv_scenario_get_map (scenario));
}

/* `number` tells apart the exhibits of several scenarios, and is 0 for a lone one. */
static char *
make_id (const char *stem, guint number)
{
  return number > 0 ? g_strdup_printf ("%s-%u", stem, number) : g_strdup (stem);
}

static HvExhibit *
add_deployment (HvChapter *chapter, HvScenario *scenario, guint number, const char *title)
{
  g_autoptr (HvBattle) battle = hv_scenario_new_battle (scenario, HV_BATTLE_REFERENCE);
  g_autofree char *id = make_id ("deployment", number);

  return hv_chapter_add_chart (
      chapter, id, title,
      hv_battle_map_new (hv_scenario_get_setup (scenario), hv_battle_world (battle),
                         hv_scenario_ref (scenario), (GDestroyNotify) hv_scenario_unref),
      g_strdup_printf (_ ("%d × %d u, with the forces as they start."), spec_of (scenario)->width,
                       spec_of (scenario)->height));
}

static HvTable *
tabulate (const GArray *differences, const HvMapSpec *before, const HvMapSpec *after)
{
  g_auto (GStrv) lines = hv_map_differences_list (differences, before, after);
  HvTable *table = hv_table_new ();

  hv_table_add_column (table, (HvColumn){ C_ ("to a map", "Change"), "change", NULL, FALSE });
  for (guint i = 0; lines[i] != NULL; i++)
    {
      HvTableCell cell = hv_cell_text (i < hv_map_differences_count_listed (differences)
                                           ? g_strdup_printf ("%u. %s", i + 1, lines[i])
                                           : g_strdup (lines[i]));

      hv_table_add_row (table, &cell);
    }
  return table;
}

/* Returns the list, which follows the map. */
static HvExhibit *
add_changes (HvChapter *chapter, const HvMapSpec *before, HvScenario *scenario, GArray *differences,
             guint number, const char *title)
{
  g_autoptr (HvBattle) battle = hv_scenario_new_battle (scenario, HV_BATTLE_REFERENCE);
  g_autofree char *map_id = make_id ("changed-map", number);
  g_autofree char *list_id = make_id ("map-changes", number);
  const HvMapDifference *last = &g_array_index (differences, HvMapDifference, differences->len - 1);

  hv_chapter_add_chart (
      chapter, map_id, title,
      hv_change_map_new (hv_scenario_get_setup (scenario), hv_battle_world (battle), before,
                         differences, hv_scenario_ref (scenario),
                         (GDestroyNotify) hv_scenario_unref),
      g_strdup (
          hv_map_difference_has_place (last)
              ? _ ("The forces are as they start. A broken violet line shows what was, and a "
                   "solid one what is. The numbers are those of the list.")
              : _ ("The forces are as they start. What has changed applies to the whole map.")));
  return hv_chapter_add_table (chapter, list_id, _ ("Changes to the map"),
                               tabulate (differences, before, spec_of (scenario)), NULL);
}

void
hv_tell_map (HvChapter *chapter, HvScenario *scenario)
{
  const HvMapSpec *spec = spec_of (scenario);
  const HvSharedMap *shipped = hv_shipped_map (spec->id);
  const HvMapSpec *original = shipped != NULL ? hv_shared_map_get_spec (shipped) : NULL;
  g_autoptr (GArray) differences =
      original != NULL ? hv_map_differences_find (original, spec) : NULL;

  if (differences == NULL || hv_map_differences_are_total (differences))
    {
      g_autofree char *title = g_strdup_printf (_ ("The map: %s"), spec->name);

      add_deployment (chapter, scenario, 0, title);
    }
  else if (differences->len > 0)
    {
      g_autofree char *title =
          g_strdup_printf (_ ("How the map differs from “%s” as shipped"), original->name);

      add_changes (chapter, original, scenario, differences, 0, title);
    }
}

static void
add_beside (HvChapter *chapter, HvScenario *scenario, guint index, const char *heading)
{
  g_autofree char *title =
      g_strdup_printf (C_ ("scenario: its map", "%s: %s"), heading, spec_of (scenario)->name);

  add_deployment (chapter, scenario, index + 1, title)->flags = HV_EXHIBIT_HALF_WIDTH;
}

void
hv_tell_maps (HvChapter *chapter, HvScenario *const *scenarios, const char *const *headings,
              guint count)
{
  const guint told = chapter->exhibits->len;
  gboolean has_shown_first = FALSE;

  for (guint i = 1; i < count; i++)
    {
      g_autoptr (GArray) differences = hv_scenario_list_map_changes (scenarios[0], scenarios[i]);
      /* Translators: each is a scenario, such as "B" or "Batch 2". */
      g_autofree char *title = g_strdup_printf (_ ("How the map of %s differs from that of %s"),
                                                headings[i], headings[0]);

      if (hv_map_differences_are_total (differences))
        {
          if (!has_shown_first)
            add_beside (chapter, scenarios[0], 0, headings[0]);
          has_shown_first = TRUE;
          add_beside (chapter, scenarios[i], i, headings[i]);
        }
      else if (differences->len > 0 && count == 2)
        add_changes (chapter, spec_of (scenarios[0]), scenarios[i], differences, 0, title)->flags =
            HV_EXHIBIT_IN_TEXT;
      else if (differences->len > 0)
        add_changes (chapter, spec_of (scenarios[0]), scenarios[i], differences, i + 1, title);
    }
  if (chapter->exhibits->len == told)
    hv_tell_map (chapter, scenarios[0]);
}
