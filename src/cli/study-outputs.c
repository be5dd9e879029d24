#include "config.h"

#include "cli/study-outputs.h"

#include "cli/study-text.h"
#include "formats/scenario-file.h"
#include "formats/study-file.h"
#include "formats/study-summary.h"
#include "formats/study-table.h"
#include "study/best.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <stdio.h>

void
hv_study_outputs_clear (HvStudyOutputs *self)
{
  g_clear_pointer (&self->all, hv_outputs_free);
  g_clear_object (&self->file);
}

/* A study that was loaded is written back only if it will differ. */
static const char *
choose_path (const HvStudy *planned, const HvStudyOptions *options)
{
  gboolean is_changed = hv_study_get_status (planned) == HV_STUDY_PARTIAL || options->is_changed
                        || options->title != NULL || options->question != NULL
                        || options->conclusion != NULL;

  return options->output != NULL || !is_changed ? options->output : options->study;
}

static void
protect_inputs (HvOutputs *outputs, const HvStudyOptions *options)
{
  hv_outputs_protect (outputs, options->other_scenario, _ ("the scenario"));
  hv_outputs_protect (outputs, options->other_map, _ ("the map"));
  for (char **shard = options->shards; shard != NULL && *shard != NULL; shard++)
    hv_outputs_protect (outputs, *shard, _ ("a shard"));
  hv_outputs_protect (outputs, options->variants, "--variants");
}

/* This shows that there is room to begin, and leaves something to resume from the first moment. */
static gboolean
write_plan (const HvStudyOutputs *self, const HvStudy *planned, GError **error)
{
  if (hv_study_count_battles (planned) > 0 || hv_study_get_status (planned) != HV_STUDY_PARTIAL)
    return TRUE;
  hv_study_write (planned, self->stream);
  return g_file_query_exists (self->file, NULL) ? hv_output_flush (self->stream, error)
                                                : hv_output_commit (self->stream, error);
}

gboolean
hv_study_outputs_open (HvStudyOutputs *self, const HvStudy *planned, const HvStudyOptions *options,
                       GError **error)
{
  const char *path = choose_path (planned, options);

  self->all = hv_outputs_new (&options->battle);
  protect_inputs (self->all, options);
  if (!hv_outputs_open (self->all, options->output != NULL ? "-o" : _ ("the study"), path,
                        &self->stream, error))
    return FALSE;
  hv_outputs_protect (self->all, options->study, _ ("the study"));
  if (!hv_outputs_open (self->all, "--csv", options->battle.csv, &self->csv, error)
      || !hv_outputs_open (self->all, "--best", options->best, &self->best, error)
      || !hv_report_file_open (&self->report, self->all, "--report", options->report, error))
    return FALSE;
  if (self->stream == NULL || !hv_output_is_file (self->stream))
    return TRUE;

  self->file = g_file_new_for_path (path);
  if (!write_plan (self, planned, error))
    return FALSE;
  hv_outputs_discard (self->all, g_steal_pointer (&self->stream));
  return TRUE;
}

static void
note_failure (HvWriting *worst, const GError *error)
{
  gboolean is_unwanted = g_error_matches (error, G_IO_ERROR, G_IO_ERROR_BROKEN_PIPE);

  hv_fail (error);
  *worst = MAX (*worst, is_unwanted ? HV_WRITING_UNWANTED : HV_WRITING_FAILED);
}

/* One that fails gives back its room at once, for the next. */
static void
commit (const HvStudyOutputs *self, HvOutput *output, HvWriting *worst)
{
  g_autoptr (GError) error = NULL;

  if (!hv_output_commit (output, &error))
    note_failure (worst, error);
  hv_outputs_discard (self->all, output);
}

/* A search that was stopped has no answer yet, and so replaces nothing. */
static void
write_best (const HvStudyOutputs *self, const HvStudy *study, HvWriting *worst)
{
  HvScenario *best = hv_study_get_best (study);

  if (best == NULL)
    return;

  g_autofree char *json = hv_scenario_to_json (best);

  hv_output_write (self->best, json);
  commit (self, self->best, worst);
}

static void
write_report (const HvStudyOutputs *self, HvStudy *study, HvWriting *worst)
{
  g_autoptr (GError) error = NULL;

  if (hv_report_file_write_study (&self->report, study, &error))
    commit (self, self->report.output, worst);
  else
    note_failure (worst, error);
}

static void
print_summary (const HvStudyOutputs *self, HvStudy *study, gboolean as_json, HvWriting *worst)
{
  g_autoptr (HvOutput) standard = hv_output_open_stdout ();
  g_autofree char *text = as_json ? hv_study_summary_to_json (study) : hv_describe_study (study);
  g_autoptr (GError) error = NULL;

  if (as_json)
    hv_output_write (standard, text);
  else
    hv_outputs_print (self->all, text);

  /* g_print () keeps quiet about a failure. */
  if (*worst == HV_WRITING_DONE && ferror (stdout))
    hv_output_fail (standard, errno != 0 ? errno : EIO);
  if (!hv_output_commit (standard, &error))
    note_failure (worst, error);
}

HvWriting
hv_study_outputs_write (const HvStudyOutputs *self, HvStudy *study, gboolean as_json)
{
  gboolean has_runs = hv_study_count_battles (study) > 0;
  HvWriting worst = HV_WRITING_DONE;

  if (self->stream != NULL)
    {
      hv_study_write (study, self->stream);
      commit (self, self->stream, &worst);
    }
  if (self->best != NULL)
    write_best (self, study, &worst);
  if (self->csv != NULL && has_runs)
    {
      hv_study_write_csv (study, NULL, self->csv);
      commit (self, self->csv, &worst);
    }
  if (self->report.output != NULL && has_runs)
    write_report (self, study, &worst);
  print_summary (self, study, as_json, &worst);
  return worst;
}
