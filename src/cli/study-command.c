#include "config.h"

#include "cli/study-command.h"

#include "cli/checkpoints.h"
#include "cli/interrupt.h"
#include "cli/progress.h"
#include "cli/spare-file.h"
#include "cli/study-outputs.h"
#include "formats/input.h"
#include "report/account.h"
#include "study/playable.h"
#include "study/shard.h"

#include <glib/gi18n.h>

static void
show_progress (HvStudy *so_far, const HvStudyProgress *progress, G_GNUC_UNUSED gpointer user_data)
{
  g_autofree char *gist = hv_account_gist (so_far);

  hv_progress_show (progress, gist);
}

static HvStudy *
run_study (HvStudy *planned, HvCheckpoints *checkpoints, HvRunOptions options,
           GCancellable *interrupt, GError **error)
{
  gsize fought = hv_study_count_battles (planned);

  if (hv_study_get_status (planned) == HV_STUDY_PARTIAL)
    hv_progress_announce (MAX (hv_study_count_planned (planned), fought) - fought);

  HvStudy *study = hv_checkpoints_run (checkpoints, options, show_progress, interrupt, error);

  hv_progress_clear ();
  return study;
}

static void
append_argument (GString *command, const char *flag, const char *path)
{
  if (path == NULL)
    return;

  g_autofree char *name = g_filename_display_name (path);
  g_autofree char *quoted = g_shell_quote (name);

  g_string_append_printf (command, " %s %s", flag, quoted);
}

/* `format` has a place for the command that finishes the study and writes the same outputs. */
static void
advise (const char *format, GFile *file, const HvStudyOutputs *outputs,
        const HvStudyOptions *options)
{
  g_autoptr (GString) command = g_string_new ("halden-cli");
  g_autofree char *name = hv_file_display_name (file);

  append_argument (command, "resume", name[0] == '-' ? g_file_peek_path (file) : name);
  if (file != outputs->file)
    append_argument (command, "-o", options->output != NULL ? options->output : options->study);
  append_argument (command, "--csv", options->battle.csv);
  append_argument (command, "--best", options->best);
  append_argument (command, "--report", options->report);

  g_autofree char *advice = g_strdup_printf (format, command->str);

  g_printerr ("halden-cli: %s\n", advice);
}

/* Returns the spare file that now has the study, or NULL if none could be written. */
static GFile *
rescue (HvCheckpoints *checkpoints, const HvStudy *study)
{
  GFile *in_use = hv_checkpoints_get_spare (checkpoints);
  g_autoptr (GFile) spare = in_use != NULL ? g_object_ref (in_use) : hv_spare_file_new (study);
  g_autoptr (GError) error = NULL;

  if (hv_checkpoints_conclude (checkpoints, study, spare, NULL))
    return g_steal_pointer (&spare);

  g_autoptr (GFile) temporary = hv_spare_file_new_temporary (study, &error);

  if (temporary != NULL && hv_checkpoints_conclude (checkpoints, study, temporary, &error))
    return g_steal_pointer (&temporary);
  g_printerr ("halden-cli: %s: %s\n", _ ("the study could not be kept elsewhere"), error->message);
  if (temporary != NULL)
    {
      g_autoptr (GFile) folder = g_file_get_parent (temporary);

      g_file_delete (folder, NULL, NULL);
    }
  return NULL;
}

/* No results at all replace nothing. */
static gboolean
save_own_file (HvCheckpoints *checkpoints, const HvStudy *study, GFile *file)
{
  g_autoptr (GError) error = NULL;
  gboolean is_empty = hv_study_get_status (study) == HV_STUDY_PARTIAL
                      && hv_study_count_battles (study) == 0
                      && !hv_checkpoints_have_news (checkpoints);

  if (is_empty || hv_checkpoints_conclude (checkpoints, study, file, &error))
    return TRUE;
  hv_fail (error);
  return FALSE;
}

/* Whatever fails, the battles are left in some study's file, and the finding is printed. */
static HvExit
deliver (HvStudy *study, HvCheckpoints *checkpoints, const HvStudyOutputs *outputs,
         const HvStudyOptions *options)
{
  gboolean is_partial = hv_study_get_status (study) == HV_STUDY_PARTIAL;
  gboolean has_news = hv_checkpoints_have_news (checkpoints);
  gboolean has_failed = outputs->file != NULL && !save_own_file (checkpoints, study, outputs->file);
  g_autoptr (GFile) holder = NULL;

  if (has_failed)
    holder = has_news ? rescue (checkpoints, study) : NULL;
  else if (has_news || hv_study_count_battles (study) > 0)
    g_set_object (&holder, outputs->file);

  HvWriting writing = hv_study_outputs_write (outputs, study, options->battle.json);
  gboolean is_long = hv_checkpoints_get_spare (checkpoints) != NULL;

  has_failed |= writing == HV_WRITING_FAILED;
  if (outputs->file == NULL && has_news && (has_failed || (is_partial && is_long)))
    holder = rescue (checkpoints, study);
  else if (outputs->file == NULL)
    hv_checkpoints_abandon (checkpoints);

  if (holder != NULL && has_failed)
    advise (_ ("no battle is lost; once that is mended, run: %s"), holder, outputs, options);
  else if (holder != NULL && is_partial)
    advise (_ ("to go on, run: %s"), holder, outputs, options);
  if (is_partial && !has_failed)
    return HV_EXIT_INTERRUPTED;
  return has_failed || writing != HV_WRITING_DONE ? HV_EXIT_FAILED : HV_EXIT_DONE;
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

/* Asked before anything is written. */
static gboolean
check_runnable (const HvStudy *study, GError **error)
{
  return hv_study_get_status (study) != HV_STUDY_PARTIAL
         || (hv_study_check_replayable (study, error) && hv_study_check_playable (study, error));
}

static HvExit
conduct (HvStudy *planned, const HvStudyOptions *options)
{
  g_autoptr (GError) error = NULL;
  g_auto (HvStudyOutputs) outputs = { NULL };
  GCancellable *interrupt = hv_catch_interrupts ();
  g_autoptr (HvStudy) titled = apply_text (planned, options);

  if (!check_runnable (titled, &error)
      || !hv_study_outputs_open (&outputs, titled, options, &error))
    return hv_fail (error);

  g_autoptr (GFile) source = options->study != NULL ? hv_file_for_operand (options->study) : NULL;
  g_autoptr (HvCheckpoints) checkpoints = hv_checkpoints_new (titled, outputs.file, source);
  g_autoptr (HvStudy) study = run_study (titled, checkpoints, options->run, interrupt, &error);

  if (study != NULL)
    return deliver (study, checkpoints, &outputs, options);

  HvExit status = hv_fail (error);

  if (hv_checkpoints_get_spare (checkpoints) != NULL)
    advise (_ ("to go on, run: %s"), hv_checkpoints_get_spare (checkpoints), &outputs, options);
  return status;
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
