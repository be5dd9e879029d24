/* A report that a command is to write, in the format that its file's name gives. */
#pragma once

#include "cli/outputs.h"
#include "report/export.h"

/* All zeros is no report. */
typedef struct
{
  HvExportOptions options;
  HvOutput *output;
} HvReportFile;

/* --report FILE, for a list of GOptionEntry. */
#define HV_REPORT_OPTION(path)                                                                     \
  {                                                                                                \
    "report", 0, 0, G_OPTION_ARG_FILENAME, (path),                                                 \
        N_ ("Write a report: a .pdf, .png or .svg file"), N_ ("FILE")                              \
  }

/* Each of these succeeds at once if there is no path. Committing the outputs saves the file. */
gboolean hv_report_file_open (HvReportFile *self, HvOutputs *outputs, const char *flag,
                              const char *path, GError **error);
gboolean hv_report_file_write_study (const HvReportFile *self, HvStudy *study, GError **error);
gboolean hv_report_file_write_battle (const HvReportFile *self, HvScenario *scenario,
                                      GError **error);
