#include "reading.h"

#include "formats/shipped.h"

const HvSetup *
default_setup (void)
{
  return hv_scenario_get_setup (hv_shipped_scenario (HV_DEFAULT_SCENARIO));
}

HvWorld *
starting_world (void)
{
  g_autoptr (HvBattle) battle = hv_battle_new (default_setup (), 0);

  return hv_world_copy (hv_battle_world (battle));
}

void
read_sheet (GString *text, HvSheet *sheet)
{
  for (guint section = 0; section < sheet->len; section++)
    {
      GArray *rows = g_array_index (sheet, HvSection, section).rows;

      for (guint i = 0; i < rows->len; i++)
        {
          const HvRow *row = &g_array_index (rows, HvRow, i);
          g_autofree char *line = hv_row_describe (row);

          g_assert_true (g_str_has_suffix (row->help, "."));
          g_string_append_printf (text, "%s | %d %d\n", line, row->cells[0].bar_pct,
                                  row->cells[1].bar_pct);
        }
    }
  g_array_unref (sheet);
}
