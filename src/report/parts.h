/* What the builders of exhibits share. Each function takes the text, chart or table it is given. */
#pragma once

#include "chart/xy-chart.h"
#include "report/exhibit.h"
#include "report/wording.h"
#include "study/cohort.h"

#include <math.h>

/* These add an exhibit and return it. `title` is copied, and `caption` may be NULL. */
HvExhibit *hv_chapter_add_text (HvChapter *chapter, HvExhibitKind kind, const char *id, char *text);
HvExhibit *hv_chapter_add_chart (HvChapter *chapter, const char *id, const char *title,
                                 HvChart *chart, char *caption);
HvExhibit *hv_chapter_add_table (HvChapter *chapter, const char *id, const char *title,
                                 HvTable *table, char *caption);

/* A finding about a cohort. If that is filtered, the sentence itself says so. */
void hv_chapter_add_finding (HvChapter *chapter, const HvCohort *cohort, const char *id,
                             GString *text, GString *caption);

/* With no figures yet. */
HvExhibit *hv_chapter_add_figures (HvChapter *chapter, const char *id);
void hv_figures_add (HvExhibit *figures, char *label, HvTableCell value, char *remark);

/* Adds a sentence to a paragraph. */
void hv_paragraph_add (GString *paragraph, const char *format, ...) G_GNUC_PRINTF (2, 3);

HvTableCell hv_cell_text (char *text);
HvTableCell hv_cell_count (gsize count);
HvTableCell hv_cell_share (double share); /* its number is a percentage */
HvTableCell hv_cell_value (int metric, double value, gboolean has_unit);

/* A value that runs had, such as a median: a whole count has no decimals. */
HvTableCell hv_cell_observed (int metric, double value);

/* A mean and the two ends of its interval, which are dashes if the runs are too few or all alike.
 */
#define HV_MEAN_CELLS 3
void hv_cells_set_mean (HvTableCell cells[HV_MEAN_CELLS], int metric, const HvSpread *spread);

/* NAN if there is no whole. */
double hv_share_of (gsize part, gsize whole);

/* NAN if a run is not behind the spot. Those that are, are listed from the lowest rank up. */
typedef double (*HvRankFunc) (const HvCohort *cohort, guint member, const HvRun *run, int spot,
                              gconstpointer data);

static inline double
hv_rank_if (gboolean is_behind)
{
  return is_behind ? 0 : NAN;
}

/* For the runs that have any of something, those with the most first. */
static inline double
hv_rank_by_most (double amount)
{
  return amount > 0 ? -amount : NAN;
}

/* Lets an exhibit find the runs behind its spots. It keeps a copy of `size` bytes of `data`, and
 * notes any filter. */
void hv_exhibit_link (HvExhibit *exhibit, HvCohort *cohort, HvRankFunc rank, gconstpointer data,
                      gsize size);

/* If the cohort is filtered, the exhibit's title comes to say so, since it may be saved alone. */
void hv_exhibit_note_filter (HvExhibit *exhibit, const HvCohort *cohort);

/* "A" or "B". */
const char *hv_member_name (guint member);

/* The label as it is, or in a pair with its member's name, as "Mean (B)". */
char *hv_member_label (const HvCohort *cohort, guint member, const char *label);

/* Adds a column of figures. In a pair its title names the member, and its key starts a_ or b_. */
void hv_member_add_column (const HvCohort *cohort, guint member, HvTable *table, const char *title,
                           const char *key, const char *help);

/* For an exhibit about one side: "attacker-killers", or in a pair "attacker-killers-b". */
char *hv_member_id (const HvCohort *cohort, guint member, guint side, const char *id);

/* Takes a sentence and adds it to a paragraph, in a pair after its member's name. */
void hv_member_say (const HvCohort *cohort, guint member, GString *paragraph, char *sentence);

/* Gives a bar chart a series for each member. An only member's has no name, and that tone. */
void hv_member_add_series (const HvCohort *cohort, HvChart *chart, HvTone tone);

/* How a cohort's groups are known in a chart. */
const char *hv_group_name (const HvCohort *cohort, guint group);
HvTone hv_group_tone (const HvCohort *cohort, guint group);
HvXyLayer hv_group_layer (const HvCohort *cohort, guint group, HvXyStyle style);
