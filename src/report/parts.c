#include "config.h"

#include "report/parts.h"

#include <glib/gi18n-lib.h>
#include <math.h>

typedef struct
{
  HvCohort *cohort;
  HvRankFunc rank;
  gpointer data;
} Link;

typedef struct
{
  HvRunRef ref;
  double rank;
} Ranked;

HvExhibit *
hv_chapter_add_text (HvChapter *chapter, HvExhibitKind kind, const char *id, char *text)
{
  HvExhibit *exhibit = hv_chapter_add (chapter, hv_exhibit_new (kind, id, NULL));

  exhibit->text = text;
  return exhibit;
}

HvExhibit *
hv_chapter_add_chart (HvChapter *chapter, const char *id, const char *title, HvChart *chart,
                      char *caption)
{
  HvExhibit *exhibit = hv_chapter_add (chapter, hv_exhibit_new (HV_EXHIBIT_CHART, id, title));

  exhibit->chart = chart;
  exhibit->caption = caption;
  return exhibit;
}

HvExhibit *
hv_chapter_add_table (HvChapter *chapter, const char *id, const char *title, HvTable *table,
                      char *caption)
{
  HvExhibit *exhibit = hv_chapter_add (chapter, hv_exhibit_new (HV_EXHIBIT_TABLE, id, title));

  exhibit->table = table;
  exhibit->caption = caption;
  return exhibit;
}

HvExhibit *
hv_chapter_add_figures (HvChapter *chapter, const char *id)
{
  HvExhibit *exhibit = hv_chapter_add (chapter, hv_exhibit_new (HV_EXHIBIT_FIGURES, id, NULL));

  exhibit->table = hv_table_new ();
  hv_table_add_column (exhibit->table, (HvColumn){ _ ("Figure"), "figure", NULL, FALSE });
  hv_table_add_column (exhibit->table, (HvColumn){ _ ("Value"), "value", NULL, TRUE });
  hv_table_add_column (exhibit->table, (HvColumn){ _ ("Remark"), "remark", NULL, FALSE });
  return exhibit;
}

void
hv_figures_add (HvExhibit *figures, char *label, HvTableCell value, char *remark)
{
  hv_table_add_row (figures->table,
                    (const HvTableCell[]){ hv_cell_text (label), value, hv_cell_text (remark) });
}

void
hv_paragraph_add (GString *paragraph, const char *format, ...)
{
  va_list arguments;

  if (paragraph->len > 0)
    g_string_append_c (paragraph, ' ');
  va_start (arguments, format);
  g_string_append_vprintf (paragraph, format, arguments);
  va_end (arguments);
}

HvTableCell
hv_cell_text (char *text)
{
  return (HvTableCell){ .text = text, .number = NAN };
}

HvTableCell
hv_cell_count (gsize count)
{
  return (HvTableCell){ .text = hv_word_count (count), .number = (double) count };
}

HvTableCell
hv_cell_share (double share)
{
  return (HvTableCell){ .text = hv_format_share (share), .number = 100 * share };
}

HvTableCell
hv_cell_value (int metric, double value, gboolean has_unit)
{
  if (metric == HV_METRIC_winner)
    return hv_cell_share (value);
  return (HvTableCell){ .text = hv_word_value (metric, value, has_unit),
                        .number = isfinite (value) ? value : NAN };
}

double
hv_share_of (gsize part, gsize whole)
{
  return whole > 0 ? (double) part / (double) whole : NAN;
}

static int
compare_ranks (gconstpointer first, gconstpointer second)
{
  const Ranked *a = first, *b = second;

  return (a->rank > b->rank) - (a->rank < b->rank);
}

static void
find_linked_runs (int spot, GArray *runs, gpointer user_data)
{
  const Link *link = user_data;
  const HvCohort *cohort = link->cohort;
  g_autoptr (GArray) found = g_array_new (FALSE, FALSE, sizeof (Ranked));

  for (guint place = 0; place < cohort->count; place++)
    for (guint member = 0; member < cohort->member_count; member++)
      {
        const HvRun *run = hv_cohort_get_run (cohort, member, place);
        Ranked entry = { hv_cohort_refer (cohort, member, place),
                         link->rank (cohort, member, run, spot, link->data) };

        if (!isnan (entry.rank))
          g_array_append_val (found, entry);
      }
  g_array_sort (found, compare_ranks);
  for (guint i = 0; i < found->len; i++)
    g_array_append_val (runs, g_array_index (found, Ranked, i).ref);
}

static void
free_link (gpointer data)
{
  Link *link = data;

  hv_cohort_unref (link->cohort);
  g_free (link->data);
  g_free (link);
}

void
hv_exhibit_link (HvExhibit *exhibit, HvCohort *cohort, HvRankFunc rank, gconstpointer data,
                 gsize size)
{
  Link *link = g_new (Link, 1);

  *link = (Link){ hv_cohort_ref (cohort), rank, g_memdup2 (data, size) };
  exhibit->study = hv_study_ref (cohort->study);
  exhibit->find_runs = find_linked_runs;
  exhibit->user_data = link;
  exhibit->free_user_data = free_link;
}

const char *
hv_member_name (guint member)
{
  return member == 0 ? C_ ("arm", "A") : C_ ("arm", "B");
}

char *
hv_member_label (const HvCohort *cohort, guint member, const char *label)
{
  if (!hv_cohort_is_paired (cohort))
    return g_strdup (label);
  return g_strdup_printf ("%s (%s)", label, hv_member_name (member));
}

void
hv_member_add_column (const HvCohort *cohort, guint member, HvTable *table, const char *title,
                      const char *key, const char *help)
{
  const char *prefix = !hv_cohort_is_paired (cohort) ? "" : member == 0 ? "a_" : "b_";
  g_autofree char *full_title = hv_member_label (cohort, member, title);
  g_autofree char *full_key = g_strconcat (prefix, key, NULL);

  hv_table_add_column (table, (HvColumn){ full_title, full_key, help, TRUE });
}
