#include "config.h"

#include "cli/summary.h"

#include "cli/text.h"
#include "formats/run-row.h"
#include "formats/shipped.h"
#include "formats/words.h"
#include "study/relevance.h"

#include <glib/gi18n.h>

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

static char *
format_label (int metric)
{
  HvMetricInfo info = hv_metric_info (metric);

  return *info.unit == '\0' ? g_strdup (_ (info.label))
                            : g_strdup_printf ("%s (%s)", _ (info.label), _ (info.unit));
}

static char *
format_figure (const HvMetrics *metrics, int metric)
{
  if (hv_metric_info (metric).kind == HV_METRIC_KIND_DECIMAL)
    return g_strdup_printf ("%.1f", (double) metrics->values[metric] / HV_MILLI);
  return g_strdup_printf ("%" G_GINT64_FORMAT, metrics->values[metric]);
}

static void
add_battle_row (HvTextTable *table, const HvMetrics *metrics, int metric)
{
  g_autofree char *label = format_label (metric);
  g_autofree char *figure = format_figure (metrics, metric);

  hv_text_table_add (table, (const char *[]){ label, figure, "" });
}

static void
add_sides_row (HvTextTable *table, const HvMetrics *metrics, int side_metric)
{
  int attackers = hv_side_metric (HV_ATTACKER, side_metric);
  g_autofree char *label = format_label (attackers);
  g_autofree char *first = format_figure (metrics, attackers);
  g_autofree char *second = format_figure (metrics, hv_side_metric (HV_DEFENDER, side_metric));

  hv_text_table_add (table, (const char *[]){ label, first, second });
}

static gboolean
is_switched_on (int metric, const HvParams *params)
{
  return hv_metric_is_optional (metric) && hv_metric_applies (metric, params);
}

static void
append_figures (GString *text, const HvMetrics *metrics, const HvParams *params)
{
  g_autoptr (HvTextTable) table = hv_text_table_new ("lrr");

  for (gsize i = 0; i < G_N_ELEMENTS (battle_metrics); i++)
    add_battle_row (table, metrics, battle_metrics[i]);
  for (int metric = 0; metric < HV_BATTLE_METRIC_COUNT; metric++)
    if (is_switched_on (metric, params))
      add_battle_row (table, metrics, metric);
  hv_text_table_add (table, (const char *[]){ "", "", "" });
  hv_text_table_add (table, (const char *[]){ "", _ ("Attacker"), _ ("Defender") });
  for (gsize i = 0; i < G_N_ELEMENTS (side_metrics); i++)
    add_sides_row (table, metrics, side_metrics[i]);
  for (int metric = 0; metric < HV_SIDE_METRIC_LOST; metric++)
    if (is_switched_on (hv_side_metric (HV_ATTACKER, metric), params)
        || is_switched_on (hv_side_metric (HV_DEFENDER, metric), params))
      add_sides_row (table, metrics, metric);
  hv_text_table_append_to (table, text);
}

static GString *
start_with_title (const HvScenario *scenario)
{
  g_autofree char *name = hv_word_excerpt (hv_shipped_translate (hv_scenario_get_name (scenario)));
  HvFork fork = hv_scenario_get_fork (scenario);
  GString *text = g_string_new (NULL);

  g_string_append_printf (text, _ ("%s, seed %d"), name,
                          hv_scenario_get_params (scenario)->general.seed);
  if (fork.step > 0)
    g_string_append_printf (text, _ (", forked at step %d to seed %d"), fork.step, fork.seed);
  return g_string_append_c (text, '\n');
}

char *
hv_describe_run (const HvScenario *scenario, const HvMetrics *metrics)
{
  GString *text = start_with_title (scenario);
  int64_t winner = metrics->values[HV_METRIC_winner];
  char hash[HV_HASH_TEXT_SIZE];

  g_string_append_printf (text,
                          winner == HV_ATTACKER ? _ ("The attacker, %s, won: %s")
                                                : _ ("The defender, %s, won: %s"),
                          _ (hv_side_names[winner].label),
                          _ (hv_end_reason_names[metrics->values[HV_METRIC_end_reason]].label));
  g_string_append (text, "\n\n");
  append_figures (text, metrics, hv_scenario_get_params (scenario));
  g_string_append_printf (text, "\n%s: %s\n", _ (hv_metric_info (HV_METRIC_hash).label),
                          hv_hash_format ((uint64_t) metrics->values[HV_METRIC_hash], hash));
  return g_string_free (text, FALSE);
}
