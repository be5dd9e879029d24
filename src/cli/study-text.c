#include "config.h"

#include "cli/study-text.h"

#include "cli/text.h"
#include "report/account.h"

#include <glib/gi18n.h>

static void
append_figures (GString *text, const HvTable *figures)
{
  g_autoptr (HvTextTable) table = hv_text_table_new ("lrl");

  for (guint row = 0; row < hv_table_count_rows (figures); row++)
    {
      g_auto (HvTableCell) label = hv_table_get_cell (figures, row, 0);
      g_auto (HvTableCell) value = hv_table_get_cell (figures, row, 1);
      g_auto (HvTableCell) remark = hv_table_get_cell (figures, row, 2);

      hv_text_table_add (table, (const char *[]){ label.text, value.text, remark.text });
    }
  hv_text_table_append_to (table, g_string_append_c (text, '\n'));
}

#define MOST_ROWS 30

static void
append_row (HvTextTable *lines, const HvTable *table, guint row)
{
  g_autoptr (GPtrArray) cells = g_ptr_array_new_with_free_func (g_free);

  for (guint column = 0; column < hv_table_count_columns (table); column++)
    g_ptr_array_add (cells, hv_table_get_cell (table, row, column).text);
  hv_text_table_add (lines, (const char *const *) cells->pdata);
}

static void
append_table (GString *text, const HvTable *table)
{
  guint columns = hv_table_count_columns (table), rows = hv_table_count_rows (table);
  g_autofree const char **titles = g_new (const char *, columns);
  g_autofree char *alignments = g_strnfill (columns, 'l');

  for (guint column = 0; column < columns; column++)
    {
      titles[column] = hv_table_get_column (table, column)->title;
      if (hv_table_get_column (table, column)->is_numeric)
        alignments[column] = 'r';
    }

  g_autoptr (HvTextTable) lines = hv_text_table_new (alignments);

  hv_text_table_add (lines, titles);
  for (guint row = 0; row < MIN (rows, MOST_ROWS); row++)
    append_row (lines, table, row);
  hv_text_table_append_to (lines, g_string_append_c (text, '\n'));
  if (rows > MOST_ROWS)
    g_string_append_printf (text, _ ("These are the first %d of %u rows; --json gives them all.\n"),
                            MOST_ROWS, rows);
}

static void
append_exhibit (GString *text, const HvExhibit *exhibit)
{
  if (exhibit->kind == HV_EXHIBIT_FIGURES)
    append_figures (text, exhibit->table);
  else if (exhibit->kind == HV_EXHIBIT_TABLE && exhibit->flags & HV_EXHIBIT_IN_TEXT)
    append_table (text, exhibit->table);
  else if (exhibit->kind == HV_EXHIBIT_NOTICE)
    hv_text_append_paragraph (g_string_append_c (text, '\n'), exhibit->text);
  else if (exhibit->kind == HV_EXHIBIT_FINDING && exhibit->caption != NULL)
    hv_text_append_paragraph (g_string_append_c (text, '\n'), exhibit->caption);
}

char *
hv_describe_study (HvStudy *study)
{
  g_autoptr (HvChapter) chapter =
      hv_account_tell (study, hv_account_list_chapters (study), &HV_DEFAULT_STUDY_VIEW);
  g_autofree char *title = hv_account_title (study);
  g_autofree char *finding = hv_account_finding (study);
  g_autofree char *heading =
      g_strdup_printf (_ ("%s, seed %d"), title,
                       hv_scenario_get_params (hv_study_get_scenario (study))->general.seed);
  GString *text = g_string_new (NULL);

  /* The finding stays on one line, for scripts that search for it. */
  hv_text_append_line (text, heading);
  hv_text_append_line (text, finding);
  for (guint i = 0; i < chapter->exhibits->len; i++)
    append_exhibit (text, chapter->exhibits->pdata[i]);
  return g_string_free (text, FALSE);
}
