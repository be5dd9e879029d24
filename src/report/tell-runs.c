/* Tables with a row for each run, whose cells are made as they are asked for. */
#include "config.h"

#include "report/cohort-chapters.h"
#include "report/cohort-links.h"
#include "report/parts.h"
#include "report/run-guide.h"
#include "study/relevance.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#define COLUMN_ARM (-4)

typedef struct
{
  HvStudy *study;
  GArray *runs;
  guint column_count;
  int columns[3 + HV_METRIC_COUNT];
} Source;

static void
free_source (gpointer data)
{
  Source *source = data;

  hv_study_unref (source->study);
  g_array_unref (source->runs);
  g_free (source);
}

static gboolean
is_numeric (int column)
{
  return column != COLUMN_ARM && column != HV_METRIC_winner
         && (column < 0 || hv_metric_has_mean (column));
}

static HvTableCell
make_cell (guint row, guint place, gboolean needs_text, gpointer user_data)
{
  const Source *source = user_data;
  HvRunRef ref = g_array_index (source->runs, HvRunRef, row);
  const HvArm *arm = hv_study_get_arm (source->study, ref.arm);
  int column = source->columns[place];

  if (column == COLUMN_ARM)
    return hv_cell_text (hv_account_name_arm (source->study, ref.arm));

  int64_t raw = hv_arm_read_column (arm, ref.run, column);
  HvTableCell cell = { .number = NAN };

  if (is_numeric (column))
    cell.number =
        column < 0 ? (double) raw : hv_run_get_value (hv_arm_get_run (arm, ref.run), column);
  if (needs_text || isnan (cell.number))
    cell.text = hv_word_raw (column, raw, FALSE);
  return cell;
}

static void
add_column (HvTable *table, Source *source, int column)
{
  for (guint i = 0; i < source->column_count; i++)
    if (source->columns[i] == column)
      return;
  source->columns[source->column_count++] = column;

  g_autofree char *title =
      column == COLUMN_ARM ? g_strdup (_ ("Arm")) : hv_word_column_with_unit (column);

  if (column < 0)
    {
      const char *key = column == COLUMN_ARM ? "arm" : column == HV_COLUMN_RUN ? "run" : "seed";

      hv_table_add_column (table, (HvColumn){ title, key, NULL, is_numeric (column) });
      return;
    }

  const HvMetricInfo info = hv_metric_info (column);

  hv_table_add_column (table, (HvColumn){ title, info.key, _ (info.help), is_numeric (column) });
}

/* The columns that matter most come first, and then the rest that apply. */
static HvTable *
make_table (HvStudy *study, GArray *runs)
{
  const int leading[] = {
    HV_COLUMN_SEED,
    HV_METRIC_winner,
    HV_METRIC_duration_s,
    HV_METRIC_capture_pct,
    hv_side_metric (HV_ATTACKER, HV_SIDE_METRIC_strength_pct),
    hv_side_metric (HV_DEFENDER, HV_SIDE_METRIC_strength_pct),
  };
  HvTable *table = hv_table_new ();
  Source *source = g_new0 (Source, 1);

  source->study = hv_study_ref (study);
  source->runs = g_array_ref (runs);
  add_column (table, source, HV_COLUMN_RUN);
  if (hv_study_count_arms (study) > 1)
    add_column (table, source, COLUMN_ARM);
  for (gsize i = 0; i < G_N_ELEMENTS (leading); i++)
    add_column (table, source, leading[i]);
  for (int metric = 0; metric < HV_METRIC_COUNT; metric++)
    if (hv_metric_applies_to_study (metric, study))
      add_column (table, source, metric);
  hv_table_set_source (table, runs->len, make_cell, source, free_source);
  return table;
}

static void
find_row_run (int row, GArray *runs, gpointer user_data)
{
  const GArray *rows = user_data;

  g_array_append_val (runs, g_array_index (rows, HvRunRef, row));
}

/* A pair's runs stand together, and a filter keeps them together. */
static void
list_pairs (HvChapter *chapter, HvStudy *study, const HvStudyView *view, GArray *rows)
{
  g_autoptr (HvCohort) cohort = hv_view_gather (study, view);

  hv_tell_cohort (chapter, cohort);
  for (guint place = 0; place < cohort->count; place++)
    for (guint member = 0; member < cohort->member_count; member++)
      {
        HvRunRef ref = hv_cohort_refer (cohort, member, place);

        g_array_append_val (rows, ref);
      }
}

static void
list_arms (HvChapter *chapter, HvStudy *study, const HvFilter *filter, GArray *rows)
{
  for (HvRunRef ref = { 0 }; ref.arm < hv_study_count_arms (study); ref.arm++)
    {
      const HvArm *arm = hv_study_get_arm (study, ref.arm);

      for (ref.run = 0; ref.run < hv_arm_count_runs (arm); ref.run++)
        if (hv_filter_passes (filter, arm, ref.run))
          g_array_append_val (rows, ref);
    }
  hv_tell_cohort (chapter, &(HvCohort){ .filter = *filter,
                                        .member_count = 1,
                                        .total = (guint) hv_study_count_battles (study),
                                        .count = rows->len });
}

void
hv_tell_runs (HvChapter *chapter, HvStudy *study, const HvStudyView *view)
{
  g_autoptr (GArray) rows = g_array_new (FALSE, FALSE, sizeof (HvRunRef));

  if (hv_study_get_kind (study) == HV_STUDY_COMPARISON)
    list_pairs (chapter, study, view, rows);
  else
    list_arms (chapter, study, &view->filter, rows);
  if (rows->len == 0)
    return;

  HvExhibit *exhibit =
      hv_chapter_add_table (chapter, "runs", _ ("Every run"), make_table (study, rows), NULL);

  exhibit->study = hv_study_ref (study);
  exhibit->find_runs = find_row_run;
  exhibit->user_data = g_array_ref (rows);
  exhibit->free_user_data = (GDestroyNotify) g_array_unref;
  hv_exhibit_note_filter (exhibit, &(HvCohort){ .filter = view->filter });
  for (guint i = 0; i < chapter->exhibits->len; i++)
    ((HvExhibit *) chapter->exhibits->pdata[i])->flags |= HV_EXHIBIT_SCREEN_ONLY;
}
