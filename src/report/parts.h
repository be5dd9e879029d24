/* What the builders of exhibits share. Each function takes the text, chart or table it is given. */
#pragma once

#include "report/exhibit.h"
#include "report/wording.h"
#include "study/cohort.h"

/* These add an exhibit and return it. `title` is copied, and `caption` may be NULL. */
HvExhibit *hv_chapter_add_text (HvChapter *chapter, HvExhibitKind kind, const char *id, char *text);
HvExhibit *hv_chapter_add_chart (HvChapter *chapter, const char *id, const char *title,
                                 HvChart *chart, char *caption);
HvExhibit *hv_chapter_add_table (HvChapter *chapter, const char *id, const char *title,
                                 HvTable *table, char *caption);

/* With no figures yet. */
HvExhibit *hv_chapter_add_figures (HvChapter *chapter, const char *id);
void hv_figures_add (HvExhibit *figures, char *label, HvTableCell value, char *remark);

/* Adds a sentence to a paragraph. */
void hv_paragraph_add (GString *paragraph, const char *format, ...) G_GNUC_PRINTF (2, 3);

HvTableCell hv_cell_text (char *text);
HvTableCell hv_cell_count (gsize count);
HvTableCell hv_cell_share (double share); /* its number is a percentage */
HvTableCell hv_cell_value (int metric, double value, gboolean has_unit);

/* NAN if there is no whole. */
double hv_share_of (gsize part, gsize whole);

/* NAN if a run is not behind the spot. Those that are, are listed from the lowest rank up. */
typedef double (*HvRankFunc) (const HvCohort *cohort, guint member, const HvRun *run, int spot,
                              gconstpointer data);

/* Lets an exhibit find the runs behind its spots. It keeps a copy of `size` bytes of `data`. */
void hv_exhibit_link (HvExhibit *exhibit, HvCohort *cohort, HvRankFunc rank, gconstpointer data,
                      gsize size);

/* "A" or "B". */
const char *hv_member_name (guint member);

/* The label as it is, or in a pair with its member's name, as "Mean (B)". */
char *hv_member_label (const HvCohort *cohort, guint member, const char *label);

/* Adds a column of figures. In a pair its title names the member, and its key starts a_ or b_. */
void hv_member_add_column (const HvCohort *cohort, guint member, HvTable *table, const char *title,
                           const char *key, const char *help);
