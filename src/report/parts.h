/* What the builders of exhibits share. Each function takes the text, chart or table it is given. */
#pragma once

#include "chart/xy-chart.h"
#include "report/exhibit.h"
#include "report/wording.h"
#include "study/cohort.h"

#include <math.h>

/* A list of chapters, which owns them, and a new chapter at its end. */
GPtrArray *hv_chapters_new (void);
HvChapter *hv_chapters_add (GPtrArray *chapters, const char *id, const char *title);

/* These add an exhibit and return it. `title` is copied, and `caption` may be NULL. */
HvExhibit *hv_chapter_add_text (HvChapter *chapter, HvExhibitKind kind, const char *id, char *text);
HvExhibit *hv_chapter_add_titled_text (HvChapter *chapter, HvExhibitKind kind, const char *id,
                                       const char *title, char *text);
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

HvTable *hv_table_new_with_columns (const HvColumn *columns, gsize count);

/* A column for the mean of each key metric. */
void hv_table_add_key_metrics (HvTable *table);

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

/* `value` is scaled by 10^decimals. It is written exactly, with no more decimals than it needs. */
char *hv_word_exactly (int64_t value, int decimals, const char *unit);

/* NAN if there is no whole. */
double hv_share_of (gsize part, gsize whole);
