#include "config.h"

#include "cli/odds-text.h"

#include "cli/study-text.h"
#include "cli/text.h"
#include "report/odds-account.h"

/* It is too wide for columns, so each side has a few lines. */
static void
append_records (GString *text, const HvTable *table)
{
  for (guint row = 0; row < hv_table_count_rows (table); row++)
    {
      g_autoptr (HvTextTable) lines = hv_text_table_new ("lll");

      for (guint column = 1; column < hv_table_count_columns (table); column++)
        {
          g_auto (HvTableCell) side = hv_table_get_cell (table, row, 0);
          g_auto (HvTableCell) cell = hv_table_get_cell (table, row, column);

          hv_text_table_add (lines, (const char *[]){ column == 1 ? side.text : NULL,
                                                      hv_table_get_column (table, column)->title,
                                                      cell.text });
        }
      hv_text_table_append_to (lines, g_string_append_c (text, '\n'));
    }
}

static void
append_titled (GString *text, const HvExhibit *exhibit)
{
  g_autoptr (HvTable) table =
      exhibit->table != NULL ? hv_table_ref (exhibit->table) : hv_chart_to_table (exhibit->chart);
  gboolean is_of_survivors = g_str_equal (hv_table_get_column (table, 0)->key, "survivors");

  hv_text_append_line (g_string_append_c (text, '\n'), exhibit->title);
  if (exhibit->caption != NULL)
    hv_text_append_paragraph (text, exhibit->caption);

  /* Long lists of units would push the figures off the screen, so they go last. */
  hv_text_append_table (text, table, is_of_survivors ? 1 : 0, G_MAXUINT);
}

static void
append_exhibit (GString *text, const HvExhibit *exhibit)
{
  /* The finding stays on one line, for scripts that search for it. */
  if (exhibit->kind == HV_EXHIBIT_FINDING)
    {
      hv_text_append_line (text, exhibit->text);
      hv_text_append_paragraph (text, exhibit->caption);
    }
  else if (exhibit->kind == HV_EXHIBIT_NOTICE)
    hv_text_append_paragraph (g_string_append_c (text, '\n'), exhibit->text);
  else if (exhibit->kind == HV_EXHIBIT_FIGURES)
    hv_text_append_figures (text, exhibit->table);
  else if (g_str_equal (exhibit->id, "sides") || g_str_equal (exhibit->id, "standing"))
    append_records (text, exhibit->table);
  else if (exhibit->flags & HV_EXHIBIT_IN_TEXT)
    append_titled (text, exhibit);
}

static char *
describe (const HvOddsAnswer *answer, const HvChapter *chapter)
{
  g_autofree char *title = hv_odds_title (hv_odds_answer_get_document (answer));
  GString *text = g_string_new (NULL);

  hv_text_append_line (text, title);
  for (guint i = 0; i < chapter->exhibits->len; i++)
    append_exhibit (text, chapter->exhibits->pdata[i]);
  return g_string_free (text, FALSE);
}

char *
hv_describe_odds (const HvOddsAnswer *answer)
{
  g_autoptr (HvChapter) summary = hv_odds_tell_summary (answer);

  return describe (answer, summary);
}

char *
hv_describe_audit (HvOddsAnswer *answer, int32_t seed)
{
  g_autoptr (HvChapter) audit = hv_odds_tell_audit (answer, seed);

  return describe (answer, audit);
}
