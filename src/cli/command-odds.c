#include "config.h"

#include "cli/interrupt.h"
#include "cli/odds-text.h"
#include "cli/operands.h"
#include "cli/parser.h"
#include "cli/report-file.h"
#include "formats/odds-events.h"
#include "formats/odds-summary.h"

#include <glib/gi18n.h>
#include <stdio.h>

typedef struct
{
  char *battle, *audit_path, *csv_path, *report_path;
  gboolean is_exact, json;
  gint32 runs, seed; /* 0 unless given */

  HvOutputs *outputs;
  HvOutput *csv;
  HvReportFile report;
  HvReportFile audit;
  gboolean is_audit_drawn;
} Request;

static void
request_clear (Request *self)
{
  g_clear_pointer (&self->outputs, hv_outputs_free);
  g_free (self->report_path);
  g_free (self->csv_path);
  g_free (self->audit_path);
  g_free (self->battle);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Request, request_clear)

static gboolean
parse (const HvCommand *command, char **arguments, Request *self, GError **error)
{
  g_autofree char *runs = NULL;
  g_autofree char *seed = NULL;
  const GOptionEntry entries[] = {
    { "exact", 0, 0, G_OPTION_ARG_NONE, &self->is_exact,
      N_ ("Work longer for the exact odds, and never sample"), NULL },
    { "runs", 0, 0, G_OPTION_ARG_STRING, &runs, N_ ("Sample this many battles instead"), "N" },
    { "seed", 0, 0, G_OPTION_ARG_STRING, &seed,
      N_ ("The seed of the sample and of the audit (the file’s)"), "N" },
    { "audit", 0, 0, G_OPTION_ARG_FILENAME, &self->audit_path,
      N_ ("Write one battle roll by roll: as text, or a .jsonl, .pdf, .png or .svg file"),
      N_ ("FILE") },
    { "csv", 0, 0, G_OPTION_ARG_FILENAME, &self->csv_path,
      N_ ("Write a row for each outcome and each set of survivors"), N_ ("FILE") },
    HV_REPORT_OPTION (&self->report_path),
    { "json", 0, 0, G_OPTION_ARG_NONE, &self->json, N_ ("Print the result as JSON"), NULL },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (HvParser) parser = hv_parser_new (command, entries);

  if (!hv_parser_parse (parser, arguments, &self->battle, error))
    return FALSE;
  if (self->battle == NULL)
    return hv_refuse_usage (error, "%s",
                            _ ("give the file of a dice battle, or - for standard input; see "
                               "halden-cli odds --help"));
  if (self->is_exact && runs != NULL)
    return hv_refuse_usage (error, "%s", _ ("give --exact or --runs, but not both"));
  return hv_parse_count ("--runs", runs, 1, HV_ODDS_MAX_RUNS, &self->runs, error)
         && hv_parse_count ("--seed", seed, 1, HV_ODDS_MAX_SEED, &self->seed, error);
}

static HvOddsDocument *
load (const Request *self, GError **error)
{
  g_autoptr (HvOddsDocument) read = hv_load_odds (self->battle, error);

  if (read == NULL || self->seed == 0)
    return g_steal_pointer (&read);
  return hv_odds_document_new (hv_odds_document_get_rules (read),
                               hv_odds_document_get_battle (read), hv_odds_document_get_name (read),
                               self->seed);
}

static gboolean
open_audit (Request *self, GError **error)
{
  HvExportFormat format = HV_EXPORT_PDF;

  self->is_audit_drawn =
      self->audit_path != NULL && hv_export_format_from_name (self->audit_path, &format);
  if (format == HV_EXPORT_CSV)
    return hv_refuse_usage (
        error, "%s", _ ("--audit writes no .csv file; for a script, end its name in .jsonl"));
  self->audit.options = hv_export_options (format);
  self->audit.options.chapter = "audit";
  return hv_outputs_open (self->outputs, "--audit", self->audit_path, &self->audit.output, error);
}

static gboolean
open_outputs (Request *self, GError **error)
{
  self->outputs = hv_outputs_new (&(HvBattleOptions){ .json = self->json });
  hv_outputs_protect (self->outputs, self->battle, _ ("the battle"));
  return open_audit (self, error)
         && hv_outputs_open (self->outputs, "--csv", self->csv_path, &self->csv, error)
         && hv_report_file_open (&self->report, self->outputs, "--report", self->report_path,
                                 error);
}

static int32_t
seed_of (const HvOddsAnswer *answer)
{
  return hv_odds_document_get_seed (hv_odds_answer_get_document (answer));
}

static gboolean
write_report (const HvReportFile *file, HvOddsAnswer *answer, GCancellable *interrupt,
              GError **error)
{
  g_autoptr (HvReport) report = hv_report_new ();

  hv_report_add_odds (report, answer, seed_of (answer));
  return file->output == NULL
         || hv_report_write (report, &file->options, file->output, interrupt, error);
}

typedef struct
{
  const HvOddsRuleset *rules;
  HvOutput *output;
  const char *separator;
} Log;

static void
log_event (const HvOddsEvent *event, void *data)
{
  const Log *log = data;
  g_autofree char *line = hv_odds_event_to_json (log->rules, event);

  hv_output_write (log->output, g_strchomp (line));
  hv_output_write (log->output, log->separator);
}

static gboolean
write_events (HvOddsAnswer *answer, HvOutput *output, gboolean is_list, GError **error)
{
  Log log = { hv_odds_result_rules (hv_odds_answer_get_result (answer)), output,
              is_list ? ",\n" : "\n" };
  HvOddsEnding ending;

  hv_output_write (output, is_list ? "[\n" : "");
  if (!hv_odds_answer_audit (answer, seed_of (answer), log_event, &log, &ending))
    {
      g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_NO_SPACE,
                           _ ("There is too little memory to replay this battle."));
      return FALSE;
    }

  g_autofree char *last = hv_odds_ending_to_json (log.rules, &ending);

  hv_output_write (output, last);
  hv_output_write (output, is_list ? "]\n" : "");
  return TRUE;
}

static gboolean
write_audit (const Request *self, HvOddsAnswer *answer, GCancellable *interrupt, GError **error)
{
  if (self->audit.output == NULL || self->is_audit_drawn)
    return write_report (&self->audit, answer, interrupt, error);

  g_autofree char *name = g_ascii_strdown (self->audit_path, -1);

  if (g_str_has_suffix (name, ".jsonl") || g_str_has_suffix (name, ".json"))
    return write_events (answer, self->audit.output, g_str_has_suffix (name, ".json"), error);

  g_autofree char *text = hv_describe_audit (answer, seed_of (answer));

  hv_output_write (self->audit.output, text);
  return TRUE;
}

static gboolean
write_outputs (const Request *self, HvOddsAnswer *answer, GCancellable *interrupt, GError **error)
{
  if (self->csv != NULL)
    hv_odds_result_write_csv (hv_odds_answer_get_result (answer), self->csv);
  return write_audit (self, answer, interrupt, error)
         && write_report (&self->report, answer, interrupt, error)
         && hv_outputs_commit_each (self->outputs, error);
}

static void
print_answer (const Request *self, const HvOddsAnswer *answer)
{
  const char *name = hv_odds_document_get_name (hv_odds_answer_get_document (answer));
  g_autofree char *text = self->json
                              ? hv_odds_result_to_json (hv_odds_answer_get_result (answer), name)
                              : hv_describe_odds (answer);

  if (self->json)
    fputs (text, stdout);
  else
    hv_outputs_print (self->outputs, text);
}

static HvOddsAnswer *
solve (const Request *self, HvOddsDocument *document, GCancellable *interrupt, GError **error)
{
  if (self->runs > 0)
    return hv_odds_answer_new (document, HV_ODDS_SAMPLED, self->runs, interrupt, error);
  return hv_odds_answer_new (document, self->is_exact ? HV_ODDS_EXACT : HV_ODDS_EXACT_IF_QUICK,
                             HV_ODDS_DEFAULT_RUNS, interrupt, error);
}

static HvExit
run_command (const HvCommand *command, char **arguments)
{
  g_autoptr (GError) error = NULL;
  g_auto (Request) self = { NULL };

  if (!parse (command, arguments, &self, &error))
    return hv_fail (error);

  g_autoptr (HvOddsDocument) document = load (&self, &error);

  if (document == NULL)
    return hv_fail (error);

  GCancellable *interrupt = hv_catch_interrupts ();

  if (!open_outputs (&self, &error))
    return hv_fail (error);

  g_autoptr (HvOddsAnswer) answer = solve (&self, document, interrupt, &error);
  gboolean is_written = answer != NULL && write_outputs (&self, answer, interrupt, &error);

  if (!is_written && g_cancellable_is_cancelled (interrupt))
    return HV_EXIT_INTERRUPTED;
  if (answer != NULL)
    print_answer (&self, answer);
  return is_written ? HV_EXIT_DONE : hv_fail (error);
}

const HvCommand hv_odds_command = {
  .name = "odds",
  .operands = N_ ("BATTLE"),
  .summary = N_ ("Work out the odds of a tabletop dice battle"),
  .examples = "  halden-cli odds landing.odds.json\n"
              "  halden-cli odds landing.odds.json --exact --json\n"
              "  halden-cli odds landing.odds.json --runs 20000 --seed 7 --audit audit.txt\n"
              "  halden-cli odds landing.odds.json --report odds.pdf --csv survivors.csv\n",
  .run = run_command,
};
