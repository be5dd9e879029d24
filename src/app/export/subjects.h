/* The studies and the battle that a report could hold, each with a tick box.
 *
 * Signal "changed": a box was ticked or cleared. */
#pragma once

#include <adwaita.h>

#include "app/model/workbench.h"
#include "report/report.h"

#define HV_TYPE_REPORT_SUBJECTS (hv_report_subjects_get_type ())
G_DECLARE_FINAL_TYPE (HvReportSubjects, hv_report_subjects, HV, REPORT_SUBJECTS,
                      AdwPreferencesGroup)

/* Lists them, and ticks what the Results page shows, or else the battle. */
void hv_report_subjects_fill (HvReportSubjects *self, HvWorkbench *workbench);

guint hv_report_subjects_count_ticked (HvReportSubjects *self);

/* The study that is ticked, if nothing else is; otherwise NULL. */
HvStudyItem *hv_report_subjects_get_only_study (HvReportSubjects *self);

/* The oldest first, each as it now stands and under the view that the Results page has of it. */
void hv_report_subjects_add_to (HvReportSubjects *self, HvReport *report);
