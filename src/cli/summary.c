#include "config.h"

#include "cli/summary.h"

#include "cli/text.h"
#include "formats/run-row.h"
#include "formats/words.h"

#include <glib/gi18n.h>

/* The figures to show: one run's, or the means of a batch. */
typedef struct
{
  double values[HV_METRIC_COUNT];
} Figures;

static const int side_metrics[] = {
  HV_SIDE_METRIC_strength_pct,
  HV_SIDE_METRIC_value_lost,
  HV_SIDE_METRIC_delivered_sp,
  HV_SIDE_METRIC_consumed_sp,
};

static const int battle_metrics[] = {
  HV_METRIC_duration_s,
  HV_METRIC_capture_pct,
  HV_METRIC_north_delivered_sp,
  HV_METRIC_bridges_destroyed,
};

static void
add_share (Figures *figures, const HvMetrics *metrics, gsize runs)
{
  for (int metric = 0; metric < HV_METRIC_COUNT; metric++)
    figures->values[metric] += (double) metrics->values[metric] / (double) runs;
}

static char *
format_label (int metric)
{
  HvMetricInfo info = hv_metric_info (metric);

  return *info.unit == '\0' ? g_strdup (_ (info.label))
                            : g_strdup_printf ("%s (%s)", _ (info.label), _ (info.unit));
}

static char *
format_figure (const Figures *figures, int metric, gboolean is_mean)
{
  if (hv_metric_info (metric).kind == HV_METRIC_KIND_DECIMAL)
    return g_strdup_printf ("%.1f", figures->values[metric] / HV_MILLI);
  return g_strdup_printf ("%.*f", is_mean ? 1 : 0, figures->values[metric]);
}

static void
append_figures (GString *text, const Figures *figures, gboolean is_mean)
{
  g_autoptr (HvTextTable) table = hv_text_table_new ("lrr");

  for (gsize i = 0; i < G_N_ELEMENTS (battle_metrics); i++)
    {
      g_autofree char *label = format_label (battle_metrics[i]);
      g_autofree char *figure = format_figure (figures, battle_metrics[i], is_mean);

      hv_text_table_add (table, (const char *[]){ label, figure, "" });
    }
  hv_text_table_add (table, (const char *[]){ "", "", "" });
  hv_text_table_add (table, (const char *[]){ "", _ ("Attacker"), _ ("Defender") });
  for (gsize i = 0; i < G_N_ELEMENTS (side_metrics); i++)
    {
      int attackers = hv_side_metric (HV_ATTACKER, side_metrics[i]);
      int defenders = hv_side_metric (HV_DEFENDER, side_metrics[i]);
      g_autofree char *label = format_label (attackers);
      g_autofree char *first = format_figure (figures, attackers, is_mean);
      g_autofree char *second = format_figure (figures, defenders, is_mean);

      hv_text_table_add (table, (const char *[]){ label, first, second });
    }
  hv_text_table_append_to (table, text);
}

static GString *
start_with_title (const HvScenario *scenario)
{
  g_autofree char *name = hv_word_excerpt (hv_scenario_get_name (scenario));
  GString *text = g_string_new (NULL);

  g_string_append_printf (text, _ ("%s, seed %d"), name,
                          hv_scenario_get_params (scenario)->general.seed);
  return g_string_append_c (text, '\n');
}

char *
hv_describe_run (const HvScenario *scenario, const HvMetrics *metrics)
{
  GString *text = start_with_title (scenario);
  int64_t winner = metrics->values[HV_METRIC_winner];
  char hash[HV_HASH_TEXT_SIZE];
  Figures figures = { 0 };

  g_string_append_printf (text,
                          winner == HV_ATTACKER ? _ ("The attacker, %s, won: %s")
                                                : _ ("The defender, %s, won: %s"),
                          _ (hv_side_names[winner].label),
                          _ (hv_end_reason_names[metrics->values[HV_METRIC_end_reason]].label));
  g_string_append (text, "\n\n");
  add_share (&figures, metrics, 1);
  append_figures (text, &figures, FALSE);
  g_string_append_printf (text, "\n%s: %s\n", _ (hv_metric_info (HV_METRIC_hash).label),
                          hv_hash_format ((uint64_t) metrics->values[HV_METRIC_hash], hash));
  return g_string_free (text, FALSE);
}

static void
append_endings (GString *text, const HvWinRate *summary)
{
  g_autoptr (HvTextTable) table = hv_text_table_new ("rl");

  for (int reason = HV_END_NONE + 1; reason < HV_END_COUNT; reason++)
    {
      g_autofree char *count = g_strdup_printf ("%6zu", summary->endings[reason]);

      hv_text_table_add (table, (const char *[]){ count, _ (hv_end_reason_names[reason].label) });
    }
  hv_text_table_append_to (table, text);
}

static void
append_findings (GString *text, const HvStudy *batch)
{
  const HvWinRate rate = hv_study_get_win_rate (batch, 0), *summary = &rate;
  Figures means = { 0 };

  g_string_append_printf (
      text,
      ngettext ("The attacker won %zu of %zu battle: %.1f%% (95%% interval %.1f%% to %.1f%%)",
                "The attacker won %zu of %zu battles: %.1f%% (95%% interval %.1f%% to %.1f%%)",
                summary->runs),
      summary->attacker_wins, summary->runs, 100 * summary->win_rate, 100 * summary->interval.low,
      100 * summary->interval.high);
  g_string_append (text, "\n\n");
  append_endings (text, summary);

  for (gsize run = 0; run < summary->runs; run++)
    {
      HvRunParts parts;

      hv_run_get_parts (hv_arm_get_run (hv_study_get_arm (batch, 0), run), &parts);
      add_share (&means, &parts.metrics, summary->runs);
    }
  g_string_append_printf (text, "\n%s\n", _ ("On average:"));
  append_figures (text, &means, TRUE);
}

char *
hv_describe_batch (const HvStudy *batch)
{
  GString *text = start_with_title (hv_study_get_scenario (batch));
  gsize runs = hv_study_count_battles (batch);

  if (hv_study_get_status (batch) == HV_STUDY_PARTIAL)
    {
      g_string_append_printf (text, _ ("Partial results: stopped with %zu of %zu done"), runs,
                              hv_study_get_settings (batch)->runs);
      g_string_append_c (text, '\n');
    }
  if (runs > 0)
    append_findings (text, batch);
  return g_string_free (text, FALSE);
}
