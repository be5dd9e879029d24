#include "briefing/sheet.h"

#include <glib/gi18n.h>

G_STATIC_ASSERT ((int) HV_MARK_CRITICAL == (int) HV_LEVEL_CRITICAL);

static void
clear_section (gpointer section)
{
  g_array_unref (((HvSection *) section)->rows);
  g_ptr_array_unref (((HvSection *) section)->texts);
}

static HvSection *
last_section (HvSheet *sheet)
{
  return &g_array_index (sheet, HvSection, sheet->len - 1);
}

HvSheet *
hv_sheet_new (void)
{
  HvSheet *sheet = g_array_new (FALSE, FALSE, sizeof (HvSection));

  g_array_set_clear_func (sheet, clear_section);
  return sheet;
}

void
hv_sheet_add_section (HvSheet *sheet, const char *title)
{
  HvSection section = { title, g_array_new (FALSE, FALSE, sizeof (HvRow)),
                        g_ptr_array_new_with_free_func (g_free) };

  g_array_append_val (sheet, section);
}

HvRow *
hv_sheet_add_row (HvSheet *sheet, int cell_count, const char *label, const char *help)
{
  const HvFigure blank = { .mark = HV_MARK_NONE, .bar_pct = HV_NONE, .side = HV_NONE };
  HvRow row = { .label = label, .help = help, .cell_count = cell_count, .cells = { blank, blank } };
  GArray *rows = last_section (sheet)->rows;

  g_array_append_val (rows, row);
  return &g_array_index (rows, HvRow, rows->len - 1);
}

HvFigure *
hv_sheet_add_figure (HvSheet *sheet, const char *label, const char *help)
{
  return hv_sheet_add_row (sheet, 1, label, help)->cells;
}

HvFigure *
hv_sheet_add_state (HvSheet *sheet, const char *label, const char *help, const HvName *state)
{
  HvRow *row = hv_sheet_add_row (sheet, 1, label, help);

  hv_figure_printf (row->cells, "%s", _ (state->label));
  row->note = state->help != NULL ? _ (state->help) : NULL;
  return row->cells;
}

HvFigure *
hv_sheet_add_detail (HvSheet *sheet, const char *label, const char *help)
{
  HvRow *row = hv_sheet_add_row (sheet, 1, label, help);

  row->is_detail = true;
  return row->cells;
}

const char *
hv_sheet_keep (HvSheet *sheet, char *text)
{
  g_ptr_array_add (last_section (sheet)->texts, text);
  return text;
}

void
hv_sheet_note (HvSheet *sheet, const char *format, ...)
{
  GArray *rows = last_section (sheet)->rows;
  va_list arguments;

  va_start (arguments, format);
  g_array_index (rows, HvRow, rows->len - 1).note =
      hv_sheet_keep (sheet, g_strdup_vprintf (format, arguments));
  va_end (arguments);
}

void
hv_sheet_drop_empty_section (HvSheet *sheet)
{
  if (last_section (sheet)->rows->len == 0)
    g_array_remove_index (sheet, sheet->len - 1);
}

void
hv_figure_printf (HvFigure *cell, const char *format, ...)
{
  const char *end;
  va_list arguments;

  va_start (arguments, format);
  g_vsnprintf (cell->text, sizeof cell->text, format, arguments);
  va_end (arguments);

  /* A long translation may have been cut within a character. */
  g_utf8_validate (cell->text, -1, &end);
  cell->text[end - cell->text] = '\0';
}

int
hv_whole_percent (int32_t value_pct)
{
  if (value_pct <= 0 || value_pct >= HV_POINTS (100))
    return value_pct / HV_MILLI;
  return CLAMP ((value_pct + HV_MILLI / 2) / HV_MILLI, 1, 99);
}

int
hv_whole_stock (HvStock stock)
{
  return stock > 0 ? (int) MAX (stock / HV_STOCK_PER_SP, 1) : 0;
}

void
hv_figure_set_percent (HvFigure *cell, int32_t value_pct)
{
  hv_figure_printf (cell, _ ("%d%%"), hv_whole_percent (value_pct));
}

void
hv_figure_set_chance (HvFigure *cell, int32_t thousandths)
{
  hv_figure_printf (cell, _ ("%.1f%%"), thousandths / 10.0);
}

void
hv_figure_set_factor (HvFigure *cell, int32_t thousandths)
{
  hv_figure_printf (cell, "× %.3f", (double) thousandths / HV_MILLI);
}

void
hv_figure_set_stock (HvFigure *cell, HvStock stock)
{
  hv_figure_printf (cell, _ ("%d SP"), hv_whole_stock (stock));
}

void
hv_figure_set_time (HvFigure *cell, int32_t steps)
{
  int seconds = steps / HV_STEPS_PER_SECOND;

  hv_figure_printf (cell, "%d:%02d", seconds / 60, seconds % 60);
}

/* It reads 0:00 only once the time is up. */
void
hv_figure_set_countdown (HvFigure *cell, int32_t steps)
{
  hv_figure_set_time (cell, steps + HV_STEPS_PER_SECOND - 1);
}

void
hv_figure_set_unknown (HvFigure *cell)
{
  hv_figure_printf (cell, "%s", _ ("Unknown"));
  cell->is_faint = true;
}

void
hv_figure_set_absent (HvFigure *cell)
{
  hv_figure_printf (cell, "–");
  cell->is_faint = true;
}

const char *
hv_mark_describe (HvMark mark)
{
  static const char *const words[HV_MARK_NONE] = {
    N_ ("good"), N_ ("low"), N_ ("critical"), N_ ("met"), N_ ("not met"), N_ ("not known"),
  };

  return mark != HV_MARK_NONE ? _ (words[mark]) : NULL;
}

char *
hv_row_describe (const HvRow *row)
{
  GString *line = g_string_new (row->label);

  for (int i = 0; i < row->cell_count; i++)
    {
      const HvFigure *cell = &row->cells[i];

      g_string_append (line, i == 0 ? ":" : ",");
      if (row->cell_count == HV_SIDE_COUNT)
        g_string_append_printf (line, " %s", _ (hv_side_names[i].label));
      if (cell->text[0] != '\0')
        g_string_append_printf (line, " %s", cell->text);
      if (cell->mark != HV_MARK_NONE)
        g_string_append_printf (line, " (%s)", hv_mark_describe (cell->mark));
    }
  if (row->note != NULL)
    g_string_append_printf (line, ". %s", row->note);
  return g_string_free (line, FALSE);
}
