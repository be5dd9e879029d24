#include <glib/gi18n.h>

#include "chart/bar-private.h"

static const HvLegendEntry *
series_of (const HvBarChart *self, guint spot)
{
  return &g_array_index (self->series, HvLegendEntry, spot % self->series->len);
}

static const char *
label_of (const HvBarChart *self, guint spot)
{
  return self->labels->pdata[spot / self->series->len];
}

HvReadout
hv_bars_read_spot (const HvBarChart *self, guint spot)
{
  const HvBar *bar = hv_bar_at (self, spot);
  const HvLegendEntry *series = series_of (self, spot);
  HvReadout readout = { .title = g_strdup (label_of (self, spot)) };

  hv_readout_add (&readout, series->swatch, bar->tone, series->label, g_strdup (bar->text));
  if (self->style != HV_BARS_FOREST && hv_interval_is_given (bar->interval))
    hv_readout_add (&readout, HV_SWATCH_NONE, bar->tone, _ ("Interval"),
                    hv_format_interval (self->quantity, bar->interval));
  if (bar->remark != NULL)
    hv_readout_add (&readout, HV_SWATCH_NONE, bar->tone, bar->remark, NULL);
  return readout;
}

static void
clear (HvChart *chart)
{
  HvBarChart *self = (HvBarChart *) chart;

  hv_quantity_clear (&self->quantity);
  g_string_chunk_free (self->words);
  g_array_unref (self->series);
  g_ptr_array_unref (self->labels);
  g_array_unref (self->bars);
}

static int
count_spots (const HvChart *chart)
{
  return (int) ((const HvBarChart *) chart)->bars->len;
}

static char *
describe_spot (const HvChart *chart, int spot)
{
  return hv_readout_to_text (hv_bars_read_spot ((const HvBarChart *) chart, (guint) spot));
}

static HvTable *
to_table (const HvChart *chart)
{
  const HvBarChart *self = (const HvBarChart *) chart;
  HvTable *table = hv_table_new ();
  bool has_intervals = false;

  for (guint spot = 0; spot < self->bars->len; spot++)
    has_intervals |= hv_interval_is_given (hv_bar_at (self, spot)->interval);
  hv_table_add_words (table, self->heading, "name");
  if (self->series->len > 1)
    hv_table_add_words (table, _ ("Series"), "series");
  hv_table_add_figures (table, self->quantity.title, "value");
  if (has_intervals)
    hv_table_add_interval (table);
  if (self->has_remarks)
    hv_table_add_words (table, _ ("Remark"), "remark");

  for (guint spot = 0; spot < self->bars->len; spot++)
    {
      const HvBar *bar = hv_bar_at (self, spot);
      HvTableCell cells[6], *cell = cells;

      *cell++ = hv_cell_of_words (label_of (self, spot));
      if (self->series->len > 1)
        *cell++ = hv_cell_of_words (series_of (self, spot)->label);
      *cell = hv_cell_of_value (self->quantity, bar->value);
      cell++->is_marked = bar->is_marked;
      if (has_intervals)
        {
          hv_cells_of_interval (cell, self->quantity, bar->interval);
          cell += 2;
        }
      if (self->has_remarks)
        *cell = hv_cell_of_words (bar->remark);
      hv_table_add_row (table, cells);
    }
  return table;
}

static const HvChartClass bar_chart_class = { sizeof (HvBarChart), clear,       hv_bars_measure,
                                              hv_bars_draw,        count_spots, hv_bars_find_spot,
                                              describe_spot,       to_table };

static HvBarChart *
as_bars (HvChart *chart)
{
  g_assert (chart->klass == &bar_chart_class);
  return (HvBarChart *) chart;
}

static char *
keep (HvBarChart *self, const char *text)
{
  return text != NULL ? g_string_chunk_insert (self->words, text) : NULL;
}

HvChart *
hv_bar_chart_new (HvBarStyle style, const char *heading, HvQuantity quantity)
{
  HvBarChart *self = hv_chart_new (&bar_chart_class);

  self->style = style;
  self->quantity = hv_quantity_copy (quantity);
  self->words = g_string_chunk_new (256);
  self->heading = keep (self, heading);
  self->reference = NAN;
  self->series = g_array_new (FALSE, FALSE, sizeof (HvLegendEntry));
  self->labels = g_ptr_array_new ();
  self->bars = g_array_new (FALSE, FALSE, sizeof (HvBar));
  return &self->parent;
}

void
hv_bar_chart_add_series (HvChart *chart, const char *label, HvTone tone)
{
  HvBarChart *self = as_bars (chart);

  g_return_if_fail (self->labels->len == 0);

  HvLegendEntry entry = { .label = keep (self, label),
                          .swatch =
                              self->style == HV_BARS_FOREST ? HV_SWATCH_MARKER : HV_SWATCH_BAR,
                          .tone = tone };

  g_array_append_val (self->series, entry);
}

void
hv_bar_chart_add_row (HvChart *chart, const char *label, const HvBar *bars)
{
  HvBarChart *self = as_bars (chart);

  if (self->series->len == 0)
    hv_bar_chart_add_series (chart, NULL, HV_TONE_PLAIN);
  g_ptr_array_add (self->labels, keep (self, label));
  for (guint i = 0; i < self->series->len; i++)
    {
      HvBar bar = bars[i];
      g_autofree char *figures = self->style == HV_BARS_FOREST
                                     ? hv_format_estimate (self->quantity, bar.value, bar.interval)
                                     : hv_format_value (self->quantity, bar.value);

      bar.text = keep (self, bar.text != NULL ? bar.text : figures);
      bar.remark = keep (self, bar.remark);
      bar.tone = bar.tone != HV_TONE_PLAIN ? bar.tone : series_of (self, i)->tone;
      self->has_marks |= bar.is_marked;
      self->has_remarks |= bar.remark != NULL;
      g_array_append_val (self->bars, bar);
    }
}

void
hv_bar_chart_set_reference (HvChart *chart, double value, const char *label)
{
  HvBarChart *self = as_bars (chart);

  self->reference = value;
  self->reference_label = keep (self, label);
}

void
hv_bar_chart_set_margin (HvChart *chart, HvInterval margin, const char *label)
{
  HvBarChart *self = as_bars (chart);

  self->margin = margin;
  self->margin_label = keep (self, label);
}
