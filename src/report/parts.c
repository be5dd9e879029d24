#include "config.h"

#include "report/parts.h"

#include "formats/decimal.h"
#include "report/contrast-words.h"

#include <glib/gi18n-lib.h>

GPtrArray *
hv_chapters_new (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) hv_chapter_free);
}

HvChapter *
hv_chapters_add (GPtrArray *chapters, const char *id, const char *title)
{
  g_ptr_array_add (chapters, hv_chapter_new (id, title));
  return chapters->pdata[chapters->len - 1];
}

HvExhibit *
hv_chapter_add_titled_text (HvChapter *chapter, HvExhibitKind kind, const char *id,
                            const char *title, char *text)
{
  HvExhibit *exhibit = hv_chapter_add (chapter, hv_exhibit_new (kind, id, title));

  exhibit->text = text;
  return exhibit;
}

HvExhibit *
hv_chapter_add_text (HvChapter *chapter, HvExhibitKind kind, const char *id, char *text)
{
  return hv_chapter_add_titled_text (chapter, kind, id, NULL, text);
}

HvExhibit *
hv_chapter_add_chart (HvChapter *chapter, const char *id, const char *title, HvChart *chart,
                      char *caption)
{
  HvExhibit *exhibit = hv_chapter_add (chapter, hv_exhibit_new (HV_EXHIBIT_CHART, id, title));

  exhibit->chart = chart;
  exhibit->caption = caption;
  return exhibit;
}

HvExhibit *
hv_chapter_add_table (HvChapter *chapter, const char *id, const char *title, HvTable *table,
                      char *caption)
{
  HvExhibit *exhibit = hv_chapter_add (chapter, hv_exhibit_new (HV_EXHIBIT_TABLE, id, title));

  exhibit->table = table;
  exhibit->caption = caption;
  return exhibit;
}

void
hv_chapter_add_finding (HvChapter *chapter, const HvCohort *cohort, const char *id, GString *text,
                        GString *caption)
{
  if (cohort->filter.count > 0)
    hv_paragraph_add (text, "%s", _ ("(Filtered runs only.)"));
  hv_chapter_add_text (chapter, HV_EXHIBIT_FINDING, id, g_string_free (text, FALSE))->caption =
      g_string_free (caption, FALSE);
}

HvExhibit *
hv_chapter_add_figures (HvChapter *chapter, const char *id)
{
  HvExhibit *exhibit = hv_chapter_add (chapter, hv_exhibit_new (HV_EXHIBIT_FIGURES, id, NULL));

  exhibit->table = hv_table_new ();
  hv_table_add_column (exhibit->table, (HvColumn){ _ ("Figure"), "figure", NULL, FALSE });
  hv_table_add_column (exhibit->table, (HvColumn){ _ ("Value"), "value", NULL, TRUE });
  hv_table_add_column (exhibit->table, (HvColumn){ _ ("Remark"), "remark", NULL, FALSE });
  return exhibit;
}

void
hv_figures_add (HvExhibit *figures, char *label, HvTableCell value, char *remark)
{
  hv_table_add_row (figures->table,
                    (const HvTableCell[]){ hv_cell_text (label), value, hv_cell_text (remark) });
}

void
hv_paragraph_add (GString *paragraph, const char *format, ...)
{
  va_list arguments;

  if (paragraph->len > 0)
    g_string_append_c (paragraph, ' ');
  va_start (arguments, format);
  g_string_append_vprintf (paragraph, format, arguments);
  va_end (arguments);
}

HvTable *
hv_table_new_with_columns (const HvColumn *columns, gsize count)
{
  HvTable *table = hv_table_new ();

  for (gsize i = 0; i < count; i++)
    hv_table_add_column (table, columns[i]);
  return table;
}

void
hv_table_add_key_metrics (HvTable *table)
{
  for (guint i = 0; i < HV_KEY_METRIC_COUNT; i++)
    {
      HvMetricInfo info = hv_metric_info (hv_key_metric (i));
      g_autofree char *title = hv_word_mean_of (hv_key_metric (i));

      hv_table_add_column (table, (HvColumn){ title, info.key, _ (info.help), TRUE });
    }
}

HvTableCell
hv_cell_text (char *text)
{
  return (HvTableCell){ .text = text, .number = NAN };
}

HvTableCell
hv_cell_count (gsize count)
{
  return (HvTableCell){ .text = hv_word_count (count), .number = (double) count };
}

HvTableCell
hv_cell_share (double share)
{
  return (HvTableCell){ .text = hv_format_share (share), .number = 100 * share };
}

/* With the decimals that suit `size`. */
static HvTableCell
make_value_cell (int metric, double value, double size, gboolean has_unit)
{
  HvQuantity quantity = hv_metric_quantity (metric, fabs (size));
  double number = isfinite (value) ? value : NAN;

  if (metric == HV_METRIC_winner)
    return hv_cell_share (value);
  quantity.unit = has_unit ? quantity.unit : NULL;
  return (HvTableCell){ .text = hv_format_value (quantity, number), .number = number };
}

HvTableCell
hv_cell_value (int metric, double value, gboolean has_unit)
{
  return make_value_cell (metric, value, value, has_unit);
}

HvTableCell
hv_cell_observed (int metric, double value)
{
  if (hv_metric_kind (metric) == HV_METRIC_KIND_DECIMAL)
    return hv_cell_value (metric, value, FALSE);
  return (HvTableCell){ .text = hv_format_number (value, value == floor (value) ? 0 : 1),
                        .number = value };
}

void
hv_cells_set_mean (HvTableCell cells[HV_MEAN_CELLS], int metric, const HvSpread *spread)
{
  gboolean has_interval = metric == HV_METRIC_winner || spread->least < spread->most;
  const double values[HV_MEAN_CELLS] = { spread->mean, has_interval ? spread->interval.low : NAN,
                                         has_interval ? spread->interval.high : NAN };

  for (int i = 0; i < HV_MEAN_CELLS; i++)
    cells[i] = make_value_cell (metric, values[i], spread->mean, FALSE);
}

char *
hv_word_exactly (int64_t value, int decimals, const char *unit)
{
  for (; decimals > 0 && value % 10 == 0; decimals--)
    value /= 10;
  return hv_format_quantity ((double) value / (double) hv_power_of_ten (decimals), decimals, unit);
}

double
hv_share_of (gsize part, gsize whole)
{
  return whole > 0 ? (double) part / (double) whole : NAN;
}
