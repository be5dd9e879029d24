#include "config.h"

#include "cli/study-options.h"

#include "cli/report-file.h"
#include "formats/run-row.h"
#include "formats/values.h"
#include "formats/words.h"

#include <glib/gi18n.h>

static void
add_output_flags (HvStudyOptions *self, HvParser *parser)
{
  const GOptionEntry entries[] = {
    { "output", 'o', 0, G_OPTION_ARG_FILENAME, &self->output,
      N_ ("Save the whole study, with checkpoints as it runs"), N_ ("STUDY") },
    HV_REPORT_OPTION (&self->report),
    { "title", 0, 0, G_OPTION_ARG_STRING, &self->title, N_ ("The study’s title"), N_ ("TEXT") },
    { "question", 0, 0, G_OPTION_ARG_STRING, &self->question, N_ ("The question that it asks"),
      N_ ("TEXT") },
    { "conclusion", 0, 0, G_OPTION_ARG_STRING, &self->conclusion, N_ ("What you conclude from it"),
      N_ ("TEXT") },
    G_OPTION_ENTRY_NULL,
  };

  hv_parser_add (parser, entries);
  hv_battle_options_add_csv (&self->battle, parser);
}

static gboolean
parse_shard (HvStudyOptions *self, const char *text, GError **error)
{
  if (text == NULL)
    return TRUE;

  g_auto (GStrv) parts = g_strsplit (text, "/", 2);
  g_autofree char *shown = hv_word_excerpt (text);
  gint32 index = 0, count = 1;

  if (g_strv_length (parts) != 2 || !hv_parse_count ("", parts[1], 1, HV_MAX_SHARDS, &count, NULL)
      || !hv_parse_count ("", parts[0], 0, count - 1, &index, NULL))
    return hv_refuse_usage (error,
                            _ ("--shard is “%s”; it must be I/N, such as 0/8, with N from 1 to %d "
                               "and I from 0 to N − 1"),
                            shown, HV_MAX_SHARDS);
  self->shard_index = (guint) index;
  self->shard_count = (guint) count;
  return TRUE;
}

gboolean
hv_study_options_parse (HvStudyOptions *self, const HvCommand *command, HvStudyOperands operands,
                        const GOptionEntry *entries, char **arguments, GError **error)
{
  gboolean needs_study = operands != HV_TAKES_SCENARIO && operands != HV_TAKES_SCENARIOS;
  guint most = operands == HV_TAKES_SHARDS ? G_MAXUINT : operands == HV_TAKES_SCENARIOS ? 2 : 1;
  g_autoptr (HvParser) parser = hv_parser_new (command, entries);
  g_autofree char *jobs_text = NULL, *shard_text = NULL;
  g_auto (GStrv) given = NULL;
  gint32 jobs = 0;
  const GOptionEntry workers[] = {
    { "jobs", 0, 0, G_OPTION_ARG_STRING, &jobs_text, N_ ("Worker threads (one for each core)"),
      "N" },
    G_OPTION_ENTRY_NULL,
  };
  const GOptionEntry sharding[] = {
    { "shard", 0, 0, G_OPTION_ARG_STRING, &shard_text,
      N_ ("Fight only part I, from 0, of a study of fixed size"), "I/N" },
    G_OPTION_ENTRY_NULL,
  };

  if (!needs_study)
    {
      hv_battle_options_add_changes (&self->battle, parser);
      hv_parser_add (parser, sharding);
    }
  if (operands != HV_READS_STUDY)
    add_output_flags (self, parser);
  hv_parser_add (parser, workers);
  hv_battle_options_add_manner (&self->battle, parser);
  if (!hv_parser_parse_operands (parser, arguments, most, &given, error)
      || !hv_parse_count ("--jobs", jobs_text, 1, HV_MAX_WORKERS, &jobs, error)
      || !parse_shard (self, shard_text, error))
    return FALSE;
  if (needs_study && given[0] == NULL)
    return hv_refuse_usage (error, _ ("name the study’s file; see halden-cli %s --help"),
                            command->name);

  if (operands == HV_TAKES_SHARDS)
    {
      self->shards = g_steal_pointer (&given);
      return TRUE;
    }
  *(needs_study ? &self->study : &self->battle.scenario) = g_strdup (given[0]);
  self->other_scenario = given[0] != NULL ? g_strdup (given[1]) : NULL;
  self->run = (HvRunOptions){ jobs, hv_battle_options_get_flags (&self->battle) };
  return TRUE;
}

void
hv_study_options_clear (HvStudyOptions *self)
{
  hv_battle_options_clear (&self->battle);
  g_free (self->other_scenario);
  g_free (self->other_map);
  g_free (self->study);
  g_strfreev (self->shards);
  g_free (self->variants);
  g_free (self->output);
  g_free (self->report);
  g_free (self->best);
  g_free (self->title);
  g_free (self->question);
  g_free (self->conclusion);
}

void
hv_settings_flags_clear (HvSettingsFlags *self)
{
  g_free (self->runs);
  g_free (self->max_runs);
  g_free (self->tolerance);
  g_free (self->metric);
  g_free (self->margin);
}

static gboolean
parse_metric (const char *text, int *result, GError **error)
{
  const char *known[HV_METRIC_COUNT + 2] = { "win_rate" };
  guint count = 1;

  *result = text != NULL ? hv_find_metric (text) : HV_METRIC_winner;
  if (*result != HV_NONE && hv_metric_has_mean (*result))
    return TRUE;
  for (int metric = 0; metric < HV_METRIC_COUNT; metric++)
    if (hv_metric_has_mean (metric))
      known[count++] = hv_run_row_get_columns ()[metric].key;

  g_autofree char *shown = hv_word_excerpt (text);

  return hv_refuse_usage (
      error, _ ("--metric is “%s”; it must be a column of numbers, and the nearest is %s"), shown,
      hv_word_nearest (shown, known));
}

static gboolean
parse_number (const char *flag, const char *text, double min, double max, double *value,
              GError **error)
{
  return text == NULL || hv_double_parse_as (flag, text, min, max, value, error);
}

static gboolean
check_together (const HvSettingsFlags *self, int metric, GError **error)
{
  if (self->runs != NULL && self->max_runs != NULL)
    return hv_refuse_usage (error, "%s",
                            _ ("give either --runs, for a fixed number, or --max-runs, to stop "
                               "as soon as the answer is sure"));
  if (self->anytime && self->runs == NULL)
    return hv_refuse_usage (error, "%s", _ ("--anytime needs --runs"));
  if (self->max_runs != NULL && metric != HV_METRIC_winner)
    return hv_refuse_usage (error, "%s",
                            _ ("only a study of the win rate can stop early; with --metric, give "
                               "--runs in place of --max-runs"));
  return TRUE;
}

gboolean
hv_settings_flags_read (const HvSettingsFlags *self, gboolean would_stop_early,
                        HvStudySettings *settings, GError **error)
{
  *settings = HV_DEFAULT_STUDY_SETTINGS;
  if (!parse_metric (self->metric, &settings->metric, error)
      || !check_together (self, settings->metric, error))
    return FALSE;

  gboolean is_of_wins = settings->metric == HV_METRIC_winner;

  settings->is_anytime = self->anytime;
  settings->stops_early =
      self->max_runs != NULL || (would_stop_early && is_of_wins && self->runs == NULL);
  settings->margin = is_of_wins ? HV_DEFAULT_MARGIN : 0;

  gint32 runs = settings->stops_early ? HV_DEFAULT_RUN_LIMIT : HV_DEFAULT_RUNS;
  gboolean is_read = hv_parse_count ("--runs", self->runs, 1, HV_MAX_RUNS, &runs, error)
                     && hv_parse_count ("--max-runs", self->max_runs, 1, HV_MAX_RUNS, &runs, error)
                     && parse_number ("--tolerance", self->tolerance, HV_MIN_TOLERANCE,
                                      HV_MAX_TOLERANCE, &settings->tolerance, error)
                     && parse_number ("--margin", self->margin, 0, hv_max_margin (settings->metric),
                                      &settings->margin, error);

  settings->runs = runs;
  return is_read;
}
