#include "config.h"

#include "cli/study-text.h"

#include "cli/text.h"
#include "report/account.h"

#include <glib/gi18n.h>

#define MOST_ROWS 30

static void
add_row (HvTextTable *lines, const HvTable *table, guint row, guint first_column)
{
  guint columns = hv_table_count_columns (table);
  g_autoptr (GPtrArray) cells = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; i < columns; i++)
    g_ptr_array_add (cells, hv_table_get_cell (table, row, (first_column + i) % columns).text);
  hv_text_table_add (lines, (const char *const *) cells->pdata);
}

void
hv_text_append_figures (GString *text, const HvTable *figures)
{
  g_autoptr (HvTextTable) lines = hv_text_table_new ("lrl");

  for (guint row = 0; row < hv_table_count_rows (figures); row++)
    add_row (lines, figures, row, 0);
  hv_text_table_append_to (lines, g_string_append_c (text, '\n'));
}

void
hv_text_append_table (GString *text, const HvTable *table, guint first_column, guint most_rows)
{
  guint columns = hv_table_count_columns (table);
  g_autofree const char **titles = g_new (const char *, columns);
  g_autofree char *alignments = g_strnfill (columns, 'l');

  for (guint i = 0; i < columns; i++)
    {
      const HvColumn *column = hv_table_get_column (table, (first_column + i) % columns);

      titles[i] = column->title;
      alignments[i] = column->is_numeric ? 'r' : 'l';
    }

  g_autoptr (HvTextTable) lines = hv_text_table_new (alignments);

  hv_text_table_add (lines, titles);
  for (guint row = 0; row < MIN (hv_table_count_rows (table), most_rows); row++)
    add_row (lines, table, row, first_column);
  hv_text_table_append_to (lines, text);
}

static void
append_first_rows (GString *text, const HvTable *table)
{
  guint rows = hv_table_count_rows (table);

  hv_text_append_table (g_string_append_c (text, '\n'), table, 0, MOST_ROWS);
  if (rows > MOST_ROWS)
    g_string_append_printf (text, _ ("These are the first %d of %u rows; --json gives them all.\n"),
                            MOST_ROWS, rows);
}

static void
append_exhibit (GString *text, const HvExhibit *exhibit)
{
  if (exhibit->kind == HV_EXHIBIT_FIGURES)
    hv_text_append_figures (text, exhibit->table);
  else if (exhibit->kind == HV_EXHIBIT_TABLE && exhibit->flags & HV_EXHIBIT_IN_TEXT)
    append_first_rows (text, exhibit->table);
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
