#include "chart/battle-chart.h"

#include <glib/gi18n.h>

#include "chart/chart-class.h"

typedef struct
{
  HvBattleChartKind chart;
  const char *label;
  size_t offset; /* in HvSample, of a figure in thousandths */
  int side;
  bool is_dashed;
  bool is_public; /* both sides know it */
} Line;

#define OF_SIDE(side, member) offsetof (HvSample, sides[side].member), side

static const Line lines[] = {
  { HV_BATTLE_CHART_STRENGTH, N_ ("Ember"), OF_SIDE (HV_ATTACKER, strength_pct), false, false },
  { HV_BATTLE_CHART_STRENGTH, N_ ("Granite"), OF_SIDE (HV_DEFENDER, strength_pct), false, false },
  { HV_BATTLE_CHART_SUPPLY, N_ ("Ember depot"), OF_SIDE (HV_ATTACKER, depot_sp), false, false },
  { HV_BATTLE_CHART_SUPPLY, N_ ("Ember forward"), OF_SIDE (HV_ATTACKER, forward_sp), true, false },
  { HV_BATTLE_CHART_SUPPLY, N_ ("Granite depot"), OF_SIDE (HV_DEFENDER, depot_sp), false, false },
  { HV_BATTLE_CHART_SUPPLY, N_ ("Granite forward"), OF_SIDE (HV_DEFENDER, forward_sp), true,
    false },
  { HV_BATTLE_CHART_CAPTURE, N_ ("Village taken"), offsetof (HvSample, capture_pct), HV_ATTACKER,
    false, true },
};

static const struct
{
  const char *id, *title, *unit;
  bool is_share;
} charts[HV_BATTLE_CHART_COUNT] = {
  [HV_BATTLE_CHART_STRENGTH] = { "strength", N_ ("Strength"), "%", true },
  [HV_BATTLE_CHART_SUPPLY] = { "supply", N_ ("Supply"), N_ ("SP"), false },
  [HV_BATTLE_CHART_CAPTURE] = { "capture", N_ ("Capture"), "%", true },
};

char *
hv_milestone_describe (const HvEvent *event, const HvSetup *setup)
{
  const char *what = _ (hv_event_names[event->kind].label);

  if (event->crossing != HV_NONE)
    return g_strdup_printf ("%s · %s", what,
                            hv_setup_map (setup)->spec.crossings[event->crossing].name);
  return g_strdup (what);
}

const char *
hv_battle_chart_id (HvBattleChartKind kind)
{
  return charts[kind].id;
}

const char *
hv_battle_chart_title (HvBattleChartKind kind)
{
  return _ (charts[kind].title);
}

static double
seconds_at (int32_t step)
{
  return (double) step / HV_STEPS_PER_SECOND;
}

static bool
is_known_to (const Line *line, int viewer)
{
  return line->is_public || hv_viewer_knows (viewer, line->side);
}

static double
value_at (const HvSample *sample, size_t offset)
{
  return (double) G_STRUCT_MEMBER (int32_t, sample, offset) / HV_MILLI;
}

static void
add_lines (HvLineChart *chart, HvBattleChartKind kind, const HvBattleRecord *record)
{
  size_t offsets[HV_MAX_LINES];
  int count = 0;

  for (const Line *line = lines; line < lines + G_N_ELEMENTS (lines); line++)
    if (line->chart == kind && is_known_to (line, record->viewer))
      {
        hv_line_chart_add_line (chart, _ (line->label), line->side, line->is_dashed);
        offsets[count++] = line->offset;
      }

  for (guint i = 0; i < record->sample_count; i++)
    {
      const HvSample *sample = &record->samples[i];
      double values[HV_MAX_LINES] = { 0 };

      for (int line = 0; line < count; line++)
        values[line] = value_at (sample, offsets[line]);
      hv_line_chart_add_row (chart, seconds_at (sample->step), values,
                             1 - (double) sample->daylight / HV_MILLI);
    }
}

HvLineChart *
hv_battle_chart_new (HvBattleChartKind kind, const HvBattleRecord *record)
{
  HvChartAxis time = { .kind = HV_SCALE_SECONDS,
                       .high = hv_setup_params (record->setup)->general.duration };
  HvChartAxis amount = { .high = 100, .rounds_out = !charts[kind].is_share };
  HvLineChart *chart =
      hv_line_chart_new (hv_battle_chart_title (kind), _ (charts[kind].unit), time, amount);

  add_lines (chart, kind, record);
  if (kind == HV_BATTLE_CHART_SUPPLY)
    hv_line_chart_set_short_legend (chart, _ ("Depot"), C_ ("supply point", "Forward"));
  for (guint i = 0; i < record->event_count; i++)
    {
      const HvEvent *event = &record->events[i];

      if (hv_event_is_milestone (event) && hv_event_is_known_to (event, record->viewer))
        {
          g_autofree char *label = hv_milestone_describe (event, record->setup);

          hv_line_chart_add_mark (chart, seconds_at (event->step), label, event->side);
        }
    }
  return chart;
}

/* Behind a table whose columns are the time, the lines, and the milestones. */
typedef struct
{
  HvSample *samples;
  GPtrArray *milestones; /* words or NULL, for each sample */
  const Line *lines[G_N_ELEMENTS (lines)];
  guint line_count;
} TableSource;

static void
table_source_free (gpointer data)
{
  TableSource *source = data;

  g_free (source->samples);
  g_ptr_array_unref (source->milestones);
  g_free (source);
}

static HvTableCell
make_cell (guint row, guint column, G_GNUC_UNUSED gboolean needs_text, gpointer data)
{
  const TableSource *source = data;
  const HvSample *sample = &source->samples[row];

  if (column == 0)
    return hv_cell_of_value ((HvQuantity){ .kind = HV_SCALE_SECONDS }, seconds_at (sample->step));
  if (column > source->line_count)
    return hv_cell_of_words (source->milestones->pdata[row]);

  const Line *line = source->lines[column - 1];
  double value = value_at (sample, line->offset);

  return (HvTableCell){ .text = hv_format_quantity (value, 0, _ (charts[line->chart].unit)),
                        .number = value };
}

static GPtrArray *
word_milestones (const HvBattleRecord *record)
{
  GPtrArray *words = g_ptr_array_new_with_free_func (g_free);
  guint next = 0;

  for (guint row = 0; row < record->sample_count; row++)
    {
      GString *text = g_string_new (NULL);

      for (; next < record->event_count && record->events[next].step <= record->samples[row].step;
           next++)
        if (hv_event_is_milestone (&record->events[next])
            && hv_event_is_known_to (&record->events[next], record->viewer))
          {
            g_autofree char *what = hv_milestone_describe (&record->events[next], record->setup);

            g_string_append_printf (text, "%s%s", text->len > 0 ? "; " : "", what);
          }
      g_ptr_array_add (words, g_string_free (text, text->len == 0));
    }
  return words;
}

/* A side's bare name needs its chart's title, which a table lacks. */
static char *
title_column (const Line *line)
{
  if (line->chart != HV_BATTLE_CHART_STRENGTH)
    return g_strdup (_ (line->label));
  /* Translators: a side, Ember or Granite. */
  return g_strdup_printf (_ ("%s strength"), _ (line->label));
}

HvTable *
hv_battle_table_new (const HvBattleRecord *record)
{
  HvTable *table = hv_table_new ();
  TableSource *source = g_new0 (TableSource, 1);

  source->samples = g_memdup2 (record->samples, record->sample_count * sizeof (HvSample));
  source->milestones = word_milestones (record);
  hv_table_add_figures (table, _ ("Time"), "time_s");
  for (const Line *line = lines; line < lines + G_N_ELEMENTS (lines); line++)
    if (is_known_to (line, record->viewer))
      {
        g_autofree char *title = title_column (line);

        source->lines[source->line_count++] = line;
        hv_table_add_column (
            table, (HvColumn){ title, line->label, hv_battle_chart_title (line->chart), TRUE });
      }
  hv_table_add_words (table, _ ("Events"), "events");
  hv_table_set_source (table, record->sample_count, make_cell, source, table_source_free);
  return table;
}
