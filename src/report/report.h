/* What a report is about. export.h writes one out. Adding to it is quick, since nothing is worked
 * out until then; after that it must not change, and any thread may hold it. */
#pragma once

#include "report/account.h"
#include "report/odds-answer.h"

typedef struct HvReport HvReport;

HvReport *hv_report_new (void);

/* One chart, table or other exhibit, with nothing around it. */
HvReport *hv_report_new_for_exhibit (HvExhibit *exhibit);

HvReport *hv_report_ref (HvReport *self);
void hv_report_unref (HvReport *self);

/* Copies the text. Where a member is NULL, the report of one study uses that study's own. */
void hv_report_set_text (HvReport *self, HvStudyText text);

/* Each takes a reference. `view` may be NULL for the default, and `caption` for none. */
void hv_report_add_study (HvReport *self, HvStudy *study, const HvStudyView *view);
void hv_report_add_battle (HvReport *self, HvScenario *scenario);
void hv_report_add_picture (HvReport *self, cairo_surface_t *image, const char *caption);

/* Its audit is of the battle of that seed. As CSV, it has a row for each ending of each side. */
void hv_report_add_odds (HvReport *self, HvOddsAnswer *answer, int32_t audit_seed);

/* The user's title, or else one that says what it holds. */
char *hv_report_get_title (const HvReport *self);

/* What a report calls the battle of a scenario. */
char *hv_report_name_battle (const HvScenario *scenario);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (HvReport, hv_report_unref)
