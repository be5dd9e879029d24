#include "config.h"

#include "report/parts.h"

#include "chart/bar-chart.h"

#include <glib/gi18n-lib.h>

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

void
hv_chapter_add_finding (HvChapter *chapter, const HvCohort *cohort, const char *id, GString *text,
                        GString *caption)
{
  if (cohort->filter.count > 0)
    hv_paragraph_add (text, "%s", _ ("(Filtered runs only.)"));
  hv_chapter_add_text (chapter, HV_EXHIBIT_FINDING, id, g_string_free (text, FALSE))->caption =
      g_string_free (caption, FALSE);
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

/* With the decimals that suit `size`. */
static HvTableCell
make_value_cell (int metric, double value, double size, gboolean has_unit)
{
  HvQuantity quantity = hv_metric_quantity (metric, fabs (size));
  double number = isfinite (value) ? value : NAN;

  if (metric == HV_METRIC_winner)
    return hv_cell_share (value);
  quantity.unit = has_unit ? quantity.unit : NULL;
  return (HvTableCell){ .text = hv_format_value (quantity, number), .number = number };
}

HvTableCell
hv_cell_value (int metric, double value, gboolean has_unit)
{
  return make_value_cell (metric, value, value, has_unit);
}

HvTableCell
hv_cell_observed (int metric, double value)
{
  if (hv_metric_kind (metric) == HV_METRIC_KIND_DECIMAL)
    return hv_cell_value (metric, value, FALSE);
  return (HvTableCell){ .text = hv_format_number (value, value == floor (value) ? 0 : 1),
                        .number = value };
}

void
hv_cells_set_mean (HvTableCell cells[HV_MEAN_CELLS], int metric, const HvSpread *spread)
{
  gboolean has_interval = metric == HV_METRIC_winner || spread->least < spread->most;
  const double values[HV_MEAN_CELLS] = { spread->mean, has_interval ? spread->interval.low : NAN,
                                         has_interval ? spread->interval.high : NAN };

  for (int i = 0; i < HV_MEAN_CELLS; i++)
    cells[i] = make_value_cell (metric, values[i], spread->mean, FALSE);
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
  hv_exhibit_note_filter (exhibit, cohort);
}

void
hv_exhibit_note_filter (HvExhibit *exhibit, const HvCohort *cohort)
{
  if (cohort->filter.count > 0 && exhibit->title != NULL)
    {
      g_autofree char *title = exhibit->title;

      /* Translators: follows the title of a chart or table. */
      exhibit->title = g_strdup_printf (_ ("%s, filtered"), title);
    }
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

char *
hv_member_id (const HvCohort *cohort, guint member, guint side, const char *id)
{
  const char *suffix = !hv_cohort_is_paired (cohort) ? "" : member == 0 ? "-a" : "-b";

  return g_strconcat (hv_side_names[side].key, "-", id, suffix, NULL);
}

void
hv_member_say (const HvCohort *cohort, guint member, GString *paragraph, char *sentence)
{
  if (member > 0 && paragraph->len > 0)
    g_string_append_c (paragraph, '\n');
  if (hv_cohort_is_paired (cohort))
    /* Translators: an arm, A or B, and a sentence about it. */
    g_string_append_printf (paragraph, C_ ("arm", "%s: %s"), hv_member_name (member), sentence);
  else
    hv_paragraph_add (paragraph, "%s", sentence);
  g_free (sentence);
}

void
hv_member_add_series (const HvCohort *cohort, HvChart *chart, HvTone tone)
{
  if (!hv_cohort_is_paired (cohort))
    hv_bar_chart_add_series (chart, NULL, tone);
  else
    for (guint member = 0; member < cohort->member_count; member++)
      hv_bar_chart_add_series (chart, hv_member_name (member), hv_tone_of_arm (member));
}

const char *
hv_group_name (const HvCohort *cohort, guint group)
{
  if (hv_cohort_is_paired (cohort))
    return hv_member_name (group);
  return group == HV_ATTACKER ? _ ("Attacker won") : _ ("Defender won");
}

HvTone
hv_group_tone (const HvCohort *cohort, guint group)
{
  return hv_cohort_is_paired (cohort) ? hv_tone_of_arm (group) : hv_tone_of_side ((int) group);
}

HvXyLayer
hv_group_layer (const HvCohort *cohort, guint group, HvXyStyle style)
{
  return (HvXyLayer){ .label = hv_group_name (cohort, group),
                      .style = style,
                      .tone = hv_group_tone (cohort, group) };
}
