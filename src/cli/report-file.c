#include "config.h"

#include "cli/report-file.h"

#include <glib/gi18n.h>

gboolean
hv_report_file_open (HvReportFile *self, HvOutputs *outputs, const char *flag, const char *path,
                     GError **error)
{
  HvExportFormat format;

  if (path == NULL)
    return TRUE;
  if (!hv_export_format_from_name (path, &format))
    {
      g_autofree char *shown = g_filename_display_name (path);

      return hv_refuse_usage (error, _ ("%s is “%s”; it must end in .pdf, .png, .svg or .csv"),
                              flag, shown);
    }
  self->options = hv_export_options (format);
  return hv_outputs_open (outputs, flag, path, &self->output, error);
}

gboolean
hv_report_file_write_study (const HvReportFile *self, HvStudy *study, GError **error)
{
  g_autoptr (HvReport) report = hv_report_new ();

  hv_report_add_study (report, study, NULL);
  return self->output == NULL
         || hv_report_write (report, &self->options, self->output, NULL, error);
}

gboolean
hv_report_file_write_battle (const HvReportFile *self, HvScenario *scenario, GError **error)
{
  g_autoptr (HvReport) report = hv_report_new ();

  hv_report_add_battle (report, scenario);
  return self->output == NULL
         || hv_report_write (report, &self->options, self->output, NULL, error);
}
