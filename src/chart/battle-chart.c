#include "chart/battle-chart.h"

#include <glib/gi18n.h>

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
  const char *title, *unit;
  bool is_share;
} charts[HV_BATTLE_CHART_COUNT] = {
  [HV_BATTLE_CHART_STRENGTH] = { N_ ("Strength"), "%", true },
  [HV_BATTLE_CHART_SUPPLY] = { N_ ("Supply"), N_ ("SP"), false },
  [HV_BATTLE_CHART_CAPTURE] = { N_ ("Capture"), "%", true },
};

bool
hv_event_is_known_to (const HvEvent *event, int viewer)
{
  return viewer == HV_NONE || ((uint32_t) event->known_to >> viewer & 1);
}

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
hv_battle_chart_title (HvBattleChartKind kind)
{
  return _ (charts[kind].title);
}

static double
seconds_at (int32_t step)
{
  return (double) step / HV_STEPS_PER_SECOND;
}

static void
add_lines (HvLineChart *chart, HvBattleChartKind kind, const HvBattleRecord *record)
{
  size_t offsets[HV_MAX_LINES];
  int count = 0;

  for (const Line *line = lines; line < lines + G_N_ELEMENTS (lines); line++)
    if (line->chart == kind
        && (line->is_public || record->viewer == HV_NONE || record->viewer == line->side))
      {
        hv_line_chart_add_line (chart, _ (line->label), line->side, line->is_dashed);
        offsets[count++] = line->offset;
      }

  for (guint i = 0; i < record->sample_count; i++)
    {
      const HvSample *sample = &record->samples[i];
      double values[HV_MAX_LINES] = { 0 };

      for (int line = 0; line < count; line++)
        values[line] = (double) G_STRUCT_MEMBER (int32_t, sample, offsets[line]) / HV_MILLI;
      hv_line_chart_add_row (chart, seconds_at (sample->step), values,
                             1 - (double) sample->daylight / HV_MILLI);
    }
}

HvLineChart *
hv_battle_chart_new (HvBattleChartKind kind, const HvBattleRecord *record)
{
  HvAxis time = { .kind = HV_SCALE_SECONDS,
                  .high = hv_setup_params (record->setup)->general.duration };
  HvAxis amount = { .high = 100, .rounds_out = !charts[kind].is_share };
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
