#include "config.h"

#include "cli/interrupt.h"
#include "cli/progress.h"
#include "cli/study-options.h"
#include "formats/verification.h"

#include <glib/gi18n.h>
#include <stdio.h>

static void
show_progress (const HvStudyProgress *progress, G_GNUC_UNUSED gpointer user_data)
{
  hv_progress_show (progress, _ ("The same so far"));
}

static HvExit
verify (const HvStudy *study, const HvStudyOptions *options)
{
  static const HvExit statuses[] = {
    [HV_VERIFY_SAME] = HV_EXIT_DONE,
    [HV_VERIFY_DIFFERENT] = HV_EXIT_FAILED,
    [HV_VERIFY_STOPPED] = HV_EXIT_INTERRUPTED,
  };
  g_autoptr (GError) error = NULL;
  g_autofree char *warning = hv_verification_warn (study);
  HvVerification result;

  if (warning != NULL)
    g_printerr ("%s\n", warning);

  gboolean is_tried = hv_study_verify (study, options->run, show_progress, NULL,
                                       hv_catch_interrupts (), &result, &error);

  hv_progress_clear ();
  if (!is_tried)
    return hv_fail (error);

  g_autofree char *text = options->battle.json ? hv_verification_to_json (&result, study)
                                               : hv_verification_describe (&result, study);

  if (options->battle.json)
    fputs (text, stdout);
  else
    g_print ("%s\n", text);
  return statuses[result.outcome];
}

static HvExit
run (const HvCommand *self, char **arguments)
{
  static const GOptionEntry entries[] = { G_OPTION_ENTRY_NULL };
  g_auto (HvStudyOptions) options = { 0 };
  g_autoptr (GError) error = NULL;

  if (!hv_study_options_parse (&options, self, HV_READS_STUDY, entries, arguments, &error))
    return hv_fail (error);

  g_autoptr (HvStudy) study = hv_load_study (options.study, &error);

  return study != NULL ? verify (study, &options) : hv_fail (error);
}

const HvCommand hv_verify_command = {
  .name = "verify",
  .operands = N_ ("STUDY"),
  .summary = N_ ("Fight a study again, and name the first run that differs"),
  .examples = "  halden-cli verify wet.study.json\n"
              "  halden-cli verify wet.study.json --reference --json\n",
  .run = run,
};
