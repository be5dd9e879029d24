/* Any number of batches, each set against the first. */
#include "config.h"

#include "report/account.h"

#include "chart/bar-chart.h"
#include "report/changes.h"
#include "report/contrast-words.h"
#include "report/parts.h"
#include "study/batch.h"
#include "study/spread.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#define LONGEST_LABEL 56

typedef struct
{
  HvStudy *study;
  guint number;
  char *label;
  HvSpread spread;
  HvContrast contrast; /* with the first */
  gboolean is_paired;
} Entry;

static void
clear_entry (gpointer data)
{
  Entry *entry = data;

  hv_study_unref (entry->study);
  g_free (entry->label);
}

static const Entry *
entry_at (const GArray *entries, guint index)
{
  return &g_array_index (entries, Entry, index);
}

/* Numbered, since names may be equal. Namesakes of the first are told apart by their changes. */
static char *
label_batch (HvStudy *const *batches, guint index, guint number)
{
  HvScenario *first = hv_study_get_scenario (batches[0]);
  HvScenario *own = hv_study_get_scenario (batches[index]);
  const char *title = hv_study_get_text (batches[index]).title;
  g_autofree char *name = *title != '\0' ? g_strdup (title) : hv_word_scenario (own);
  g_autofree char *changes = hv_changes_phrase (first, own);
  gboolean is_variant = *title == '\0' && *changes != '\0'
                        && g_str_equal (hv_scenario_get_name (first), hv_scenario_get_name (own));
  g_autofree char *label = is_variant ? g_strdup_printf (_ ("%u. With %s"), number, changes)
                                      : g_strdup_printf ("%u. %s", number, name);

  return hv_word_shorten (label, LONGEST_LABEL);
}

static HvSpread
measure (HvStudy *batch, int metric)
{
  g_autoptr (HvCohort) cohort = hv_cohort_new (batch, 0, NULL);
  HvSpread spread = hv_spread_measure (cohort, 0, metric);

  if (metric == HV_METRIC_winner && spread.count > 0)
    spread.interval = hv_study_get_win_rate (batch, 0).interval;
  return spread;
}

static GArray *
list_entries (HvStudy *const *batches, const guint *numbers, guint count, int metric)
{
  GArray *entries = g_array_new (FALSE, FALSE, sizeof (Entry));

  g_array_set_clear_func (entries, clear_entry);
  for (guint i = 0; i < count; i++)
    {
      guint number = numbers != NULL ? numbers[i] : i + 1;
      Entry entry = { hv_study_ref (batches[i]),
                      number,
                      label_batch (batches, i, number),
                      measure (batches[i], metric),
                      { .metric = metric, .difference = NAN, .interval = { NAN, NAN } },
                      hv_batches_share_seeds (batches[0], batches[i]) };

      if (i > 0)
        entry.contrast = hv_batches_contrast (batches[0], batches[i], metric, count - 1);
      g_array_append_val (entries, entry);
    }
  return entries;
}

static HvStudy *
find_batch (int spot, gpointer entries)
{
  return entry_at (entries, (guint) CLAMP (spot, 0, (int) ((GArray *) entries)->len - 1))->study;
}

static void
find_its_runs (int spot, GArray *runs, gpointer entries)
{
  gsize count = hv_study_count_battles (find_batch (spot, entries));

  for (HvRunRef ref = { 0, 0 }; ref.run < count; ref.run++)
    g_array_append_val (runs, ref);
}

/* Each spot is a batch. */
static void
link_batches (HvExhibit *exhibit, GArray *entries)
{
  exhibit->study = hv_study_ref (entry_at (entries, 0)->study);
  exhibit->find_runs = find_its_runs;
  exhibit->find_study = find_batch;
  exhibit->user_data = g_array_ref (entries);
  exhibit->free_user_data = (GDestroyNotify) g_array_unref;
}

static char *
word_finding (const GArray *entries, int metric)
{
  g_autofree char *name = hv_word_mean_of (metric);
  guint others = entries->len - 1, differing = 0;
  const HvContrast *last = &entry_at (entries, others)->contrast;

  for (guint i = 1; i < entries->len; i++)
    differing += entry_at (entries, i)->contrast.is_different;
  if (others == 0)
    return g_strdup (_ ("There is only one batch here. Choose another to set beside it."));
  if (others == 1 && !isfinite (last->difference + last->interval.low))
    return g_strdup_printf (_ ("There are too few runs to compare these batches in “%s”."), name);
  if (others == 1)
    {
      g_autofree char *difference = hv_word_difference_in_full (last);

      return g_strdup_printf (
          differing > 0 ? _ ("In “%s”, batch %u differs from batch %u by %s.")
                        : _ ("In “%s”, batch %u does not clearly differ from batch %u: %s."),
          name, entry_at (entries, 1)->number, entry_at (entries, 0)->number, difference);
    }
  if (differing == 0)
    return g_strdup_printf (_ ("In “%s”, no batch clearly differs from the first."), name);
  return g_strdup_printf (ngettext ("In “%s”, %u of the %u other batches differs from the first.",
                                    "In “%s”, %u of the %u other batches differ from the first.",
                                    differing),
                          name, differing, others);
}

static gboolean
is_paired_in_part (const GArray *entries, guint index)
{
  return entry_at (entries, index)->is_paired
         && hv_study_count_battles (entry_at (entries, index)->study)
                != hv_study_count_battles (entry_at (entries, 0)->study);
}

static void
warn_of_sizes (HvChapter *chapter, const GArray *entries)
{
  g_autoptr (GString) text = g_string_new (NULL);
  gboolean is_uneven = FALSE;

  for (guint i = 0; i < entries->len; i++)
    {
      if (hv_study_get_status (entry_at (entries, i)->study) == HV_STUDY_PARTIAL)
        hv_paragraph_add (text, _ ("Batch %u is partial."), entry_at (entries, i)->number);
      is_uneven |= is_paired_in_part (entries, i);
    }
  if (is_uneven)
    hv_paragraph_add (text, "%s",
                      _ ("The batches differ in size. A difference counts only the seeds that "
                         "both fought, so it need not be the gap between their means."));
  if (text->len > 0)
    hv_chapter_add_text (chapter, HV_EXHIBIT_NOTICE, "sizes", g_strdup (text->str));
}

/* NULL unless one differs. */
static char *
word_furthest (const GArray *entries)
{
  const Entry *furthest = NULL;

  for (guint i = 1; i < entries->len; i++)
    {
      const Entry *entry = entry_at (entries, i);

      if (entry->contrast.is_different
          && (furthest == NULL
              || fabs (entry->contrast.difference) > fabs (furthest->contrast.difference)))
        furthest = entry;
    }
  if (furthest == NULL)
    return NULL;

  g_autofree char *difference = hv_word_difference_in_full (&furthest->contrast);

  return g_strdup_printf (_ ("The largest clear difference is that of “%s”: %s."), furthest->label,
                          difference);
}

static char *
word_grounds (const Entry *second)
{
  g_autofree char *pairs = hv_word_pairs (second->contrast.count);

  if (!isfinite (second->contrast.difference + second->contrast.interval.low))
    return NULL;
  if (!second->is_paired)
    return g_strdup (_ ("That is a 95% interval, from all the runs of each, unpaired."));
  return g_strdup_printf (_ ("That is a 95%% interval, over %s."), pairs);
}

static void
tell_means (HvChapter *chapter, GArray *entries, int metric)
{
  g_autofree char *name = hv_word_mean_of (metric);
  g_autofree char *title = g_strdup_printf (_ ("%s, with 95%% intervals"), name);
  HvChart *chart = hv_bar_chart_new (
      HV_BARS_FOREST, _ ("Batch"), hv_metric_quantity (metric, entry_at (entries, 0)->spread.mean));

  if (isfinite (entry_at (entries, 0)->spread.mean))
    hv_bar_chart_set_reference (chart, entry_at (entries, 0)->spread.mean, _ ("The first batch"));
  for (guint i = 0; i < entries->len; i++)
    {
      const Entry *entry = entry_at (entries, i);

      hv_bar_chart_add_row (chart, entry->label,
                            &(HvBar){ .value = entry->spread.mean,
                                      .interval = entry->spread.interval,
                                      .is_marked = entry->contrast.is_different });
    }
  link_batches (hv_chapter_add_chart (chapter, "batches", title, chart,
                                      g_strdup (_ ("Intervals can overlap where a difference is "
                                                   "real: the table below tests each."))),
                entries);
}

static char *
word_basis (const Entry *entry)
{
  return entry->is_paired ? hv_word_pairs (entry->contrast.count) : g_strdup (_ ("Unpaired"));
}

static void
tell_differences (HvChapter *chapter, GArray *entries, int metric)
{
  g_autofree char *name = hv_word_mean_of (metric);
  const HvColumn columns[] = {
    { _ ("Batch"), "batch", NULL, FALSE },
    { _ ("Runs"), "runs", NULL, TRUE },
    { name, "mean", NULL, TRUE },
    { _ ("Minus the first"), "difference", NULL, TRUE },
    { C_ ("interval", "From"), "difference_low", NULL, TRUE },
    { C_ ("interval", "To"), "difference_high", NULL, TRUE },
    { _ ("Based on"), "basis", NULL, FALSE },
  };
  HvTable *table = hv_table_new_with_columns (columns, G_N_ELEMENTS (columns));

  for (guint i = 0; i < entries->len; i++)
    {
      const Entry *entry = entry_at (entries, i);

      hv_table_add_row (table, (const HvTableCell[]){
                                   hv_cell_text (g_strdup (entry->label)),
                                   hv_cell_count (hv_study_count_battles (entry->study)),
                                   hv_cell_value (metric, entry->spread.mean, TRUE),
                                   hv_cell_difference (&entry->contrast),
                                   hv_cell_difference_low (&entry->contrast),
                                   hv_cell_difference_high (&entry->contrast),
                                   hv_cell_text (i > 0 ? word_basis (entry) : NULL),
                               });
    }
  link_batches (
      hv_chapter_add_table (
          chapter, "batch-differences", _ ("Differences from the first"), table,
          g_strdup (
              _ ("Batches with the first’s seed are compared in pairs, over the runs that both "
                 "have; the others are unpaired, and less precise. The intervals are widened "
                 "to hold all together with 95% confidence (Bonferroni’s correction)."))),
      entries);
}

static void
tell_key_means (HvChapter *chapter, GArray *entries)
{
  HvTable *table = hv_table_new ();

  hv_table_add_column (table, (HvColumn){ _ ("Batch"), "batch", NULL, FALSE });
  hv_table_add_key_metrics (table);
  for (guint row = 0; row < entries->len; row++)
    {
      const Entry *entry = entry_at (entries, row);
      HvTableCell cells[1 + HV_KEY_METRIC_COUNT] = { hv_cell_text (g_strdup (entry->label)) };

      for (guint i = 0; i < HV_KEY_METRIC_COUNT; i++)
        cells[1 + i] =
            hv_cell_value (hv_key_metric (i), measure (entry->study, hv_key_metric (i)).mean, TRUE);
      hv_table_add_row (table, cells);
    }
  link_batches (hv_chapter_add_table (chapter, "batch-means",
                                      _ ("Capture, supply and strength together"), table,
                                      g_strdup (_ ("Means, at the end of the battle."))),
                entries);
}

static void
tell_changes (HvChapter *chapter, const GArray *entries, HvScenario *const *scenarios)
{
  g_autoptr (GPtrArray) headings = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; i < entries->len; i++)
    g_ptr_array_add (headings, g_strdup_printf (_ ("Batch %u"), entry_at (entries, i)->number));
  hv_tell_changes_between (chapter, scenarios, (const char *const *) headings->pdata, entries->len);
}

static void
warn_of_engines (HvChapter *chapter, HvStudy *const *batches, guint count)
{
  for (guint i = 1; i < count; i++)
    if (!g_str_equal (hv_study_get_engine_version (batches[i]),
                      hv_study_get_engine_version (batches[0])))
      {
        hv_chapter_add_text (chapter, HV_EXHIBIT_NOTICE, "other-engine",
                             g_strdup (_ ("These batches come from different versions of the "
                                          "engine, whose rules may differ.")));
        return;
      }
}

HvChapter *
hv_account_tell_side_by_side (HvStudy *const *batches, const guint *numbers, guint count,
                              const HvStudyView *view)
{
  g_return_val_if_fail (count > 0, NULL);

  HvChapter *chapter = hv_chapter_new ("side-by-side", _ ("Side by Side"));
  gboolean has_metric =
      view != NULL && view->metric != HV_NONE && hv_metric_has_mean (view->metric);
  int metric = has_metric ? view->metric : HV_METRIC_winner;
  g_autoptr (GArray) entries = list_entries (batches, numbers, count, metric);
  g_autofree HvScenario **scenarios = g_new (HvScenario *, count);

  for (guint i = 0; i < count; i++)
    scenarios[i] = hv_study_get_scenario (batches[i]);
  hv_chapter_add_text (chapter, HV_EXHIBIT_FINDING, "finding", word_finding (entries, metric))
      ->caption = count == 2 ? word_grounds (entry_at (entries, 1)) : word_furthest (entries);
  warn_of_sizes (chapter, entries);
  warn_of_engines (chapter, batches, count);
  hv_tell_unequal_terms (chapter, scenarios, count);
  tell_means (chapter, entries, metric);
  tell_differences (chapter, entries, metric);
  tell_key_means (chapter, entries);
  tell_changes (chapter, entries, scenarios);
  return chapter;
}
