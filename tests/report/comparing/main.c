#include "comparing.h"

#include "formats/values.h"
#include "study/study-builder.h"

char *
with_plain_spaces (char *text)
{
  GString *plain = g_string_new (text);

  g_string_replace (plain, "\u00a0", " ", 0);
  g_free (text);
  return g_string_free (plain, FALSE);
}

HvScenario *
new_edited (const char *assignments)
{
  HvScenario *defaults = hv_shipped_scenario (HV_DEFAULT_SCENARIO);
  HvParams params = *hv_scenario_get_params (defaults);
  g_auto (GStrv) list = g_strsplit (assignments, " ", -1);

  g_assert_true (hv_params_assign (&params, (const char *const *) list, NULL));
  return hv_scenario_with_params (defaults, &params);
}

void
add_run (HvStudy *study, guint arm, gboolean attacker_wins, int metric, int64_t raw)
{
  HvArm *runs = hv_study_edit_arm (study, arm);
  g_autoptr (HvRun) bare =
      make_up_run (hv_arm_get_seed (runs, hv_arm_count_runs (runs)), attacker_wins);
  HvRunParts parts;

  hv_run_get_parts (bare, &parts);
  parts.metrics.values[metric] = raw;
  hv_arm_append (runs, hv_run_new (&parts));
}

HvChapter *
tell (HvStudy *study, const char *id)
{
  const HvChapterInfo *chapter = hv_account_list_chapters (study);

  while (!g_str_equal (chapter->id, id))
    chapter++;
  return hv_account_tell (study, chapter, &HV_DEFAULT_STUDY_VIEW);
}

const HvExhibit *
find_exhibit (const HvChapter *chapter, const char *id)
{
  for (guint i = 0; i < chapter->exhibits->len; i++)
    if (g_str_equal (((HvExhibit *) chapter->exhibits->pdata[i])->id, id))
      return chapter->exhibits->pdata[i];
  return NULL;
}

char *
read_row (const HvChapter *chapter, const char *id, guint row)
{
  const HvTable *table = find_exhibit (chapter, id)->table;
  GString *text = g_string_new (NULL);

  for (guint column = 0; column < hv_table_count_columns (table); column++)
    {
      g_auto (HvTableCell) cell = hv_table_get_cell (table, row, column);

      g_string_append_printf (text, "%s%s%s", column > 0 ? "|" : "",
                              cell.text != NULL ? cell.text : "", cell.is_marked ? "*" : "");
    }
  return g_string_free (text, FALSE);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add_change_tests ();
  add_verdict_tests ();
  add_side_by_side_tests ();
  add_battle_tests ();
  add_map_tests ();
  return g_test_run ();
}
