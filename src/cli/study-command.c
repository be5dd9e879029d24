#include "config.h"

#include "cli/study-command.h"

#include "cli/checkpoints.h"
#include "cli/interrupt.h"
#include "cli/outputs.h"
#include "cli/progress.h"
#include "cli/report-file.h"
#include "cli/study-text.h"
#include "formats/scenario-file.h"
#include "formats/study-file.h"
#include "formats/study-summary.h"
#include "formats/study-table.h"
#include "report/account.h"
#include "study/best.h"
#include "study/shard.h"

#include <glib/gi18n.h>
#include <stdio.h>

typedef struct
{
  HvOutputs *outputs;
  HvOutput *csv, *best;
  HvReportFile report;

  /* The study goes to one of these or to neither. A file is opened anew for each save. */
  HvOutput *stream;
  GFile *file;
} Destinations;

static void
destinations_clear (Destinations *self)
{
  g_clear_pointer (&self->outputs, hv_outputs_free);
  g_clear_object (&self->file);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Destinations, destinations_clear)

/* `is_changed` is whether a study that was loaded will need writing back. */
static gboolean
open_destinations (Destinations *self, const HvStudyOptions *options, gboolean is_changed,
                   GError **error)
{
  const char *path = options->output != NULL || !is_changed ? options->output : options->study;

  self->outputs = hv_outputs_new (&options->battle);
  hv_outputs_protect (self->outputs, options->other_scenario, _ ("the scenario"));
  hv_outputs_protect (self->outputs, options->other_map, _ ("the map"));
  for (char **shard = options->shards; shard != NULL && *shard != NULL; shard++)
    hv_outputs_protect (self->outputs, *shard, _ ("a shard"));
  hv_outputs_protect (self->outputs, options->variants, "--variants");
  if (!hv_outputs_open (self->outputs, options->output != NULL ? "-o" : _ ("the study"), path,
                        &self->stream, error))
    return FALSE;
  if (self->stream != NULL && hv_output_is_file (self->stream))
    {
      self->file = g_file_new_for_path (path);
      hv_outputs_discard (self->outputs, g_steal_pointer (&self->stream));
    }
  hv_outputs_protect (self->outputs, options->study, _ ("the study"));
  return hv_outputs_open (self->outputs, "--csv", options->battle.csv, &self->csv, error)
         && hv_outputs_open (self->outputs, "--best", options->best, &self->best, error)
         && hv_report_file_open (&self->report, self->outputs, "--report", options->report, error);
}

static void
on_progress (HvStudy *so_far, const HvStudyProgress *progress, gpointer checkpoints)
{
  g_autofree char *gist = hv_account_gist (so_far);

  hv_progress_show (progress, gist);
  if (checkpoints != NULL)
    hv_checkpoints_offer (checkpoints, so_far);
}

static HvStudy *
run_study (HvStudy *planned, const HvStudyOptions *options, GFile *file, GCancellable *interrupt,
           GError **error)
{
  g_autoptr (HvCheckpoints) checkpoints = file != NULL ? hv_checkpoints_new (file) : NULL;
  gsize fought = hv_study_count_battles (planned);

  if (hv_study_get_status (planned) == HV_STUDY_PARTIAL)
    hv_progress_announce (MAX (hv_study_count_planned (planned), fought) - fought);

  HvStudy *study = hv_study_run (planned, options->run, on_progress, checkpoints, interrupt, error);

  hv_progress_clear ();
  return study;
}

/* A search that was stopped has no answer yet, and so replaces nothing. */
static void
write_best (const Destinations *self, const HvStudy *study)
{
  HvScenario *best = self->best != NULL ? hv_study_get_best (study) : NULL;
  g_autofree char *json = best != NULL ? hv_scenario_to_json (best) : NULL;

  if (json != NULL)
    hv_output_write (self->best, json);
  else
    hv_outputs_discard (self->outputs, self->best);
}

/* One output's failure does not stop another, and no results at all replace nothing. */
static gboolean
save (const Destinations *self, HvStudy *study)
{
  g_autoptr (GError) file_error = NULL, report_error = NULL, other_error = NULL;
  gboolean is_empty = hv_study_count_battles (study) == 0;

  if (self->file != NULL
      && !(is_empty && hv_study_get_status (study) == HV_STUDY_PARTIAL
           && g_file_query_exists (self->file, NULL))
      && !hv_study_save (study, self->file, &file_error))
    hv_fail (file_error);
  if (self->stream != NULL)
    hv_study_write (study, self->stream);
  if (is_empty)
    hv_outputs_discard (self->outputs, self->csv);
  else if (self->csv != NULL)
    hv_study_write_csv (study, NULL, self->csv);
  if (is_empty || !hv_report_file_write_study (&self->report, study, &report_error))
    hv_outputs_discard (self->outputs, self->report.output);
  if (report_error != NULL)
    hv_fail (report_error);
  if (!hv_outputs_commit (self->outputs, &other_error))
    hv_fail (other_error);
  return file_error == NULL && report_error == NULL && other_error == NULL;
}

static void
print_summary (HvStudy *study, const HvStudyOptions *options, const HvOutputs *outputs)
{
  g_autofree char *text =
      options->battle.json ? hv_study_summary_to_json (study) : hv_describe_study (study);

  if (options->battle.json)
    fputs (text, stdout);
  else
    hv_outputs_print (outputs, text);
}

static void
advise_resuming (const HvStudy *study, const HvStudyOptions *options)
{
  g_autofree char *name =
      g_filename_display_name (options->output != NULL ? options->output : options->study);
  g_autofree char *quoted = g_shell_quote (name);
  g_autofree char *advice = g_strdup_printf (_ ("to go on, run: halden-cli resume %s"), quoted);

  if (hv_study_count_battles (study) > 0)
    g_printerr ("halden-cli: %s\n", advice);
}

static HvStudy *
apply_text (HvStudy *study, const HvStudyOptions *options)
{
  HvStudyText text = hv_study_get_text (study);

  return hv_study_with_text (
      study, (HvStudyText){ options->title != NULL ? options->title : text.title,
                            options->question != NULL ? options->question : text.question,
                            options->conclusion != NULL ? options->conclusion : text.conclusion });
}

static HvExit
conduct (HvStudy *planned, const HvStudyOptions *options)
{
  g_autoptr (GError) error = NULL;
  g_auto (Destinations) destinations = { NULL };
  GCancellable *interrupt = hv_catch_interrupts ();
  g_autoptr (HvStudy) titled = apply_text (planned, options);
  gboolean is_changed = hv_study_get_status (titled) == HV_STUDY_PARTIAL || options->is_changed
                        || options->title != NULL || options->question != NULL
                        || options->conclusion != NULL;

  if (!open_destinations (&destinations, options, is_changed, &error))
    return hv_fail (error);

  g_autoptr (HvStudy) study = run_study (titled, options, destinations.file, interrupt, &error);

  if (study == NULL)
    return hv_fail (error);

  write_best (&destinations, study);

  /* The finding is printed even if a file fails, since it may have taken hours. */
  gboolean is_saved = save (&destinations, study);

  print_summary (study, options, destinations.outputs);
  if (!is_saved)
    return HV_EXIT_FAILED;
  if (hv_study_get_status (study) != HV_STUDY_PARTIAL)
    return HV_EXIT_DONE;
  if (destinations.file != NULL)
    advise_resuming (study, options);
  return HV_EXIT_INTERRUPTED;
}

static HvStudy *
cut_shard (HvStudy *whole, const HvStudyOptions *options, GError **error)
{
  if (options->shard_count == 0)
    return hv_study_ref (whole);

  const char *bar = hv_study_find_bar_to_shards (whole);

  if (bar == NULL)
    return hv_study_new_shard (whole, options->shard_index, options->shard_count);
  hv_refuse_usage (error, "%s", bar);
  return NULL;
}

HvExit
hv_conduct_study (const HvCommand *command, char **arguments, HvPlanStudyFunc plan)
{
  g_autoptr (GError) error = NULL;
  g_auto (HvStudyOptions) options = { 0 };
  g_autoptr (HvStudy) whole = plan (command, arguments, &options, &error);
  g_autoptr (HvStudy) planned = whole != NULL ? cut_shard (whole, &options, &error) : NULL;

  return planned != NULL ? conduct (planned, &options) : hv_fail (error);
}
