#include "config.h"

#include "cli/interrupt.h"
#include "cli/operands.h"
#include "cli/parser.h"
#include "cli/report-file.h"
#include "cli/study-options.h"
#include "cli/view-options.h"
#include "formats/file-kind.h"
#include "formats/shipped.h"
#include "formats/values.h"
#include "report/picture-file.h"

#include <glib/gi18n.h>

#define HUNDREDTHS 100

typedef struct
{
  char **subjects, **pictures, **captions, **filters;
  char *title, *question, *conclusion;
  char *path, *map, *scale, *paper, *metric, *chart, *chapter;
  gboolean is_reversed;
  HvReportFile file;
} Request;

static void
request_clear (Request *self)
{
  char **lists[] = { self->subjects, self->pictures, self->captions, self->filters };
  char *texts[] = { self->title, self->question, self->conclusion, self->scale,
                    self->paper, self->metric,   self->chart,      self->chapter };

  for (gsize i = 0; i < G_N_ELEMENTS (lists); i++)
    g_strfreev (lists[i]);
  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    g_free (texts[i]);
  g_free (self->path);
  g_free (self->map);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Request, request_clear)

static guint
count (char **list)
{
  return list != NULL ? g_strv_length (list) : 0;
}

static gboolean
require (gboolean condition, const char *message, GError **error)
{
  return condition || hv_refuse_usage (error, "%s", message);
}

static gboolean
parse (const HvCommand *command, char **arguments, Request *self, GError **error)
{
  const GOptionEntry entries[] = {
    { "output", 'o', 0, G_OPTION_ARG_FILENAME, &self->path,
      N_ ("The file to write: .pdf, .png, .svg or .csv"), N_ ("FILE") },
    HV_MAP_OPTION (&self->map),
    { "title", 0, 0, G_OPTION_ARG_STRING, &self->title, N_ ("The report’s title"), N_ ("TEXT") },
    { "question", 0, 0, G_OPTION_ARG_STRING, &self->question, N_ ("What you set out to learn"),
      N_ ("TEXT") },
    { "conclusion", 0, 0, G_OPTION_ARG_STRING, &self->conclusion, N_ ("What you make of it"),
      N_ ("TEXT") },
    { "picture", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &self->pictures,
      N_ ("Add a PNG image; may be repeated"), N_ ("FILE") },
    { "caption", 0, 0, G_OPTION_ARG_STRING_ARRAY, &self->captions,
      N_ ("The caption of each picture in turn"), N_ ("TEXT") },
    { "metric", 0, 0, G_OPTION_ARG_STRING, &self->metric,
      N_ ("The metric whose distribution is charted"), N_ ("COLUMN") },
    { "reverse", 0, 0, G_OPTION_ARG_NONE, &self->is_reversed,
      N_ ("Order a ranking for the other side"), NULL },
    { "filter", 0, 0, G_OPTION_ARG_STRING_ARRAY, &self->filters,
      N_ ("Show only some runs, as 'duration_s>=300'; may be repeated"), N_ ("TEST") },
    { "chapter", 0, 0, G_OPTION_ARG_STRING, &self->chapter, N_ ("Write one chapter, or all"),
      N_ ("ID") },
    { "chart", 0, 0, G_OPTION_ARG_STRING, &self->chart, N_ ("Write one chart or table alone"),
      N_ ("ID") },
    { "scale", 0, 0, G_OPTION_ARG_STRING, &self->scale,
      N_ ("The size of a PNG image, from 0.25 to 8 (2)"), "N" },
    { "paper", 0, 0, G_OPTION_ARG_STRING, &self->paper,
      N_ ("The paper of a PDF: a4 or letter (the locale’s)"), N_ ("SIZE") },
    { G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &self->subjects, NULL, NULL },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (HvParser) parser = hv_parser_new (command, entries);

  return hv_parser_parse (parser, arguments, NULL, error)
         && require (self->subjects != NULL,
                     _ ("give a study or a scenario to report on; see halden-cli report --help"),
                     error)
         && require (self->path != NULL, _ ("say where to write the report, as -o report.pdf"),
                     error)
         && require (count (self->captions) <= count (self->pictures),
                     _ ("each --caption needs a --picture"), error)
         && require (self->chart == NULL || self->chapter == NULL,
                     _ ("give --chart or --chapter, but not both"), error);
}

/* A flag that would do nothing is refused, lest anyone think that it had. */
static gboolean
read_options (Request *self, GError **error)
{
  HvExportOptions *options = &self->file.options;
  const HvName papers[] = { hv_paper_name (HV_PAPER_A4), hv_paper_name (HV_PAPER_LETTER) };
  const HvKeyInfo scale_limits = { .decimals = 2,
                                   .min = (int32_t) (HV_MIN_EXPORT_SCALE * HUNDREDTHS),
                                   .max = (int32_t) (HV_MAX_EXPORT_SCALE * HUNDREDTHS),
                                   .step = 1 };
  int32_t paper = options->paper, scale = (int32_t) (options->scale * HUNDREDTHS);

  if (!require (self->scale == NULL || options->format == HV_EXPORT_PNG,
                _ ("--scale is only for a .png file"), error)
      || !require (self->paper == NULL || options->format == HV_EXPORT_PDF,
                   _ ("--paper is only for a .pdf file"), error)
      || !require ((self->chapter == NULL && self->pictures == NULL)
                       || options->format != HV_EXPORT_CSV,
                   _ ("a .csv file has no chapters or pictures"), error)
      || !hv_parse_choice ("--paper", self->paper, papers, HV_PAPER_COUNT, &paper, error)
      || (self->scale != NULL
          && !hv_value_parse_as (&scale_limits, "--scale", self->scale, &scale, error)))
    return FALSE;
  *options = (HvExportOptions){ options->format, paper, (double) scale / HUNDREDTHS, self->chapter,
                                self->chart };
  return TRUE;
}

static gboolean
add_odds (HvReport *report, const char *path, GCancellable *interrupt, GError **error)
{
  g_autoptr (HvOddsDocument) document = hv_load_odds (path, error);
  g_autoptr (HvOddsAnswer) answer =
      document != NULL ? hv_odds_answer_new (document, HV_ODDS_EXACT_IF_QUICK, HV_ODDS_DEFAULT_RUNS,
                                             interrupt, error)
                       : NULL;

  if (answer != NULL)
    hv_report_add_odds (report, answer, hv_odds_document_get_seed (document));
  return answer != NULL;
}

/* What the subjects have turned out to be. */
typedef struct
{
  gboolean has_study, has_ranking;
} Found;

static gboolean
add_study (HvReport *report, const char *path, const HvStudyView *view, Found *found,
           GError **error)
{
  g_autoptr (HvStudy) study = hv_load_study (path, error);

  if (study == NULL)
    return FALSE;
  hv_report_add_study (report, study, view);
  found->has_study = TRUE;
  found->has_ranking |= hv_study_get_kind (study) == HV_STUDY_RANKING;
  return TRUE;
}

static gboolean
add_battle (HvReport *report, char *name, char *map, GError **error)
{
  g_autoptr (HvScenario) scenario =
      hv_battle_options_load (&(HvBattleOptions){ .scenario = name, .map = map }, error);

  if (scenario != NULL)
    hv_report_add_battle (report, scenario);
  return scenario != NULL;
}

/* Standard input can be read only once, so it is taken to be a study. */
static HvFileKind
find_kind (const char *name)
{
  g_autoptr (GFile) file = g_file_new_for_path (name);

  if (hv_shipped_scenario (name) != NULL)
    return HV_FILE_SCENARIO;
  return g_str_equal (name, "-") ? HV_FILE_STUDY : hv_file_find_kind (file, NULL);
}

static gboolean
add_subject (HvReport *report, char *name, char *map, const HvStudyView *view, Found *found,
             GCancellable *interrupt, GError **error)
{
  HvFileKind kind = find_kind (name);

  if (kind == HV_FILE_ODDS)
    return require (map == NULL, _ ("--map is for a scenario; a dice battle has no map"), error)
           && add_odds (report, name, interrupt, error);
  if (kind == HV_FILE_STUDY)
    return require (map == NULL, _ ("--map is for a scenario; a study keeps the map that it had"),
                    error)
           && add_study (report, name, view, found, error);
  return add_battle (report, name, map, error);
}

static gboolean
add_picture (HvReport *report, const char *path, const char *caption, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  cairo_surface_t *image = hv_picture_load (file, NULL, error);

  if (image == NULL)
    return FALSE;
  hv_report_add_picture (report, image, caption);
  cairo_surface_destroy (image);
  return TRUE;
}

static HvReport *
gather (const Request *self, const HvStudyView *view, GCancellable *interrupt, GError **error)
{
  g_autoptr (HvReport) report = hv_report_new ();
  Found found = { FALSE, FALSE };

  hv_report_set_text (report, (HvStudyText){ self->title, self->question, self->conclusion });
  for (char **subject = self->subjects; *subject != NULL; subject++)
    if (!add_subject (report, *subject, self->map, view, &found, interrupt, error))
      return NULL;
  if (!require (found.has_study || (self->filters == NULL && self->metric == NULL),
                _ ("--filter and --metric are only for a study"), error)
      || !require (found.has_ranking || !self->is_reversed, _ ("--reverse is only for a ranking"),
                   error))
    return NULL;
  for (guint i = 0; i < count (self->pictures); i++)
    if (!add_picture (report, self->pictures[i],
                      i < count (self->captions) ? self->captions[i] : NULL, error))
      return NULL;
  return g_steal_pointer (&report);
}

static HvOutputs *
new_outputs (const Request *self)
{
  HvOutputs *outputs = hv_outputs_new (&(HvBattleOptions){ .map = self->map });

  for (char **subject = self->subjects; *subject != NULL; subject++)
    hv_outputs_protect (outputs, *subject, _ ("the study"));
  for (guint i = 0; i < count (self->pictures); i++)
    hv_outputs_protect (outputs, self->pictures[i], "--picture");
  return outputs;
}

static HvExit
run_command (const HvCommand *command, char **arguments)
{
  g_autoptr (GError) error = NULL;
  g_auto (Request) self = { NULL };
  HvStudyView view;

  if (!parse (command, arguments, &self, &error)
      || !hv_view_parse (&view, self.metric, self.filters, &error))
    return hv_fail (error);
  view.is_reversed = self.is_reversed;

  GCancellable *interrupt = hv_catch_interrupts ();
  g_autoptr (HvOutputs) outputs = new_outputs (&self);

  if (!hv_report_file_open (&self.file, outputs, "-o", self.path, &error)
      || !read_options (&self, &error))
    return hv_fail (error);

  g_autoptr (HvReport) report = gather (&self, &view, interrupt, &error);

  if (g_cancellable_is_cancelled (interrupt))
    return HV_EXIT_INTERRUPTED;
  if (report == NULL)
    {
      hv_fail (error);
      return HV_EXIT_BAD_INPUT;
    }
  if (hv_report_write (report, &self.file.options, self.file.output, interrupt, &error)
      && hv_outputs_commit (outputs, &error))
    return HV_EXIT_DONE;
  return g_cancellable_is_cancelled (interrupt) ? HV_EXIT_INTERRUPTED : hv_fail (error);
}

const HvCommand hv_report_command = {
  .name = "report",
  .operands = N_ ("STUDY… -o FILE"),
  .summary = N_ ("Write studies, or single battles, as a PDF, an image or a table"),
  .examples = "  halden-cli report rain.study.json -o rain.pdf --title 'Does rain matter?'\n"
              "  halden-cli report dry.study.json rain.study.json --picture ford.png -o both.pdf\n"
              "  halden-cli report rain.study.json --filter winner=attacker -o wins.csv\n"
              "  halden-cli report wet-crossing -o battle.png --scale 3\n",
  .run = run_command,
};
