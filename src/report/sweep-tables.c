/* A sweep's tables: of its keys, their effects, and every point. */
#include "config.h"

#include "report/arm-links.h"
#include "report/changes.h"
#include "report/contrast-words.h"
#include "report/key-axis.h"
#include "report/parts.h"
#include "report/sweep.h"
#include "study/changes.h"

#include <glib/gi18n-lib.h>

#define LONGEST_SPELT_LIST 7

/* Takes the title. */
static void
add_column (HvTable *table, char *title, const char *key, gboolean is_numeric)
{
  hv_table_add_column (table, (HvColumn){ title, key, NULL, is_numeric });
  g_free (title);
}

static void
add_change_column (HvTable *table, int metric, const char *title, const char *key)
{
  HvQuantity quantity = hv_contrast_quantity (metric);

  quantity.title = title;
  quantity.kind = HV_SCALE_NUMBER;
  add_column (table, hv_format_axis_title (quantity), key, TRUE);
}

/* A difference, in the unit that its column names. */
static HvTableCell
change_cell (int metric, double change, gboolean is_signed, gboolean is_marked)
{
  const HvQuantity plain = { .decimals = hv_contrast_quantity (metric).decimals,
                             .is_signed = is_signed };
  double number = !isfinite (change) ? NAN : metric == HV_METRIC_winner ? 100 * change : change;

  return (HvTableCell){ hv_format_value (plain, number), number, is_marked };
}

static void
add_interval_columns (HvTable *table)
{
  add_column (table, g_strdup (_ ("95% from")), "low", TRUE);
  add_column (table, g_strdup (_ ("95% to")), "high", TRUE);
}

static void
add_effect_row (HvTable *table, const HvSweepTale *tale, const HvSweepEffect *effect)
{
  int metric = tale->findings->metric;
  HvTableCell cells[7] = {
    hv_cell_text (hv_key_describe (hv_sweep_key_of (tale, effect))),
    change_cell (metric, effect->size.difference, FALSE, effect->size.is_different),
    change_cell (metric, effect->size.interval.low, FALSE, FALSE),
    change_cell (metric, effect->size.interval.high, FALSE, FALSE),
    hv_cell_text (NULL),
    hv_cell_text (NULL),
  };

  if (tale->design->method == HV_SWEEP_MORRIS)
    {
      cells[4] = change_cell (metric, effect->noise, FALSE, FALSE);
      cells[5] = change_cell (metric, effect->morris.mean, TRUE, FALSE);
      cells[6] = change_cell (metric, effect->morris.deviation, FALSE, FALSE);
    }
  else if (fabs (effect->size.difference) > 0)
    {
      cells[4].text = hv_sweep_word_level (tale, effect, effect->lowest);
      cells[5].text = hv_sweep_word_level (tale, effect, effect->highest);
    }
  hv_table_add_row (table, cells);
}

HvExhibit *
hv_sweep_tell_effects (HvChapter *chapter, const HvSweepTale *tale)
{
  gboolean is_morris = tale->design->method == HV_SWEEP_MORRIS;
  HvTable *table = hv_table_new ();
  GArray *links = hv_arm_links_new ();

  add_column (table, g_strdup (_ ("Key")), "key", FALSE);
  add_change_column (table, tale->findings->metric, is_morris ? "μ*" : _ ("Effect"), "effect");
  add_interval_columns (table);
  if (is_morris)
    {
      add_column (table, g_strdup (_ ("Luck alone")), "noise", TRUE);
      add_column (table, g_strdup (_ ("Mean, μ")), "mu", TRUE);
      add_column (table, g_strdup (_ ("Spread, σ")), "sigma", TRUE);
    }
  else
    {
      add_column (table, g_strdup (_ ("Lowest at")), "lowest_at", FALSE);
      add_column (table, g_strdup (_ ("Highest at")), "highest_at", FALSE);
    }
  for (guint row = 0; row < tale->findings->effect_count; row++)
    {
      add_effect_row (table, tale, &tale->findings->effects[row]);
      hv_sweep_link_effect (links, (int) row, tale, &tale->findings->effects[row]);
    }

  g_autofree char *metric = hv_word_mean_of (tale->findings->metric);
  g_autofree char *title = g_strdup_printf (_ ("Each key’s effect on “%s”"), metric);
  HvExhibit *exhibit = hv_chapter_add_table (
      chapter, "effects", title, table,
      g_strdup (is_morris ? _ ("μ* is the mean size of a key’s effect across its whole range, and "
                               "μ keeps the sign. A choice has no direction, so no μ or σ. Bold "
                               "scores stand clear of luck.")
                          : _ ("An effect is the highest mean less the lowest. Bold effects stand "
                               "clear of luck.")));

  hv_exhibit_link_arms (exhibit, tale->study, links);
  return exhibit;
}

static char *
word_values (const HvAxis *axis)
{
  guint count = hv_axis_count_values (axis);
  g_autofree char *first = hv_key_describe_value (axis->key, hv_axis_get_value (axis, 0));
  g_autofree char *last = hv_key_describe_value (axis->key, hv_axis_get_value (axis, count - 1));

  if (count > LONGEST_SPELT_LIST)
    return g_strdup_printf (_ ("%s to %s, in %'u values"), first, last, count);

  GString *text = g_string_new (first);

  for (guint place = 1; place < count; place++)
    {
      g_autofree char *value = hv_key_describe_value (axis->key, hv_axis_get_value (axis, place));

      g_string_append_printf (text, "; %s", value);
    }
  return g_string_free (text, FALSE);
}

void
hv_sweep_tell_axes (HvChapter *chapter, const HvSweepTale *tale)
{
  HvTable *table = hv_table_new ();

  add_column (table, g_strdup (_ ("Key")), "key", FALSE);
  add_column (table, g_strdup (_ ("In the scenario")), "present", FALSE);
  add_column (table, g_strdup (_ ("Values")), "values", FALSE);
  for (guint i = 0; i < tale->design->axis_count; i++)
    {
      const HvAxis *axis = &tale->design->axes[i];
      int32_t present = hv_scenario_get_value (hv_study_get_scenario (tale->study), axis->key);

      hv_table_add_row (table, (const HvTableCell[]){ hv_cell_text (hv_key_describe (axis->key)),
                                                      hv_cell_key_value (axis->key, present),
                                                      hv_cell_text (word_values (axis)) });
    }
  hv_chapter_add_table (chapter, "varied", _ ("What is varied"), table,
                        g_strdup (_ ("Every other key is held at the scenario’s value.")));
}

/* The table of points makes its cells as they are asked for. After the point's number come the
 * columns that say what it is, and then these. */
typedef enum
{
  RESULT_RUNS,
  RESULT_MEAN,
  RESULT_LOW,
  RESULT_HIGH,
} Result;

typedef struct
{
  HvStudy *study;
  HvSweepFindings *findings;
  guint naming_columns;
} Source;

static void
free_source (gpointer data)
{
  Source *source = data;

  hv_sweep_findings_unref (source->findings);
  hv_study_unref (source->study);
  g_free (source);
}

static HvTableCell
make_move_cell (const Source *source, guint point, guint column)
{
  const HvContrast *move = &source->findings->moves[point];
  int axis = hv_sweep_find_moved_axis (source->study, 0, point), metric = move->metric;

  if (axis == HV_NONE)
    return hv_cell_text (column == 0 ? g_strdup (_ ("The scenario")) : NULL);

  HvKey key = hv_sweep_get_design (source->study)->axes[axis].key;

  if (column == 0)
    return hv_cell_text (hv_key_describe (key));
  if (column == 1)
    return hv_cell_key_value (key, hv_sweep_get_value (source->study, point, axis));
  if (column == 2)
    return change_cell (metric, move->difference, TRUE, move->is_different);
  return change_cell (metric, column == 3 ? move->interval.low : move->interval.high, TRUE, FALSE);
}

static HvTableCell
make_point_cell (guint point, guint column, G_GNUC_UNUSED gboolean needs_text, gpointer user_data)
{
  const Source *source = user_data;
  const HvEstimate *estimate = &source->findings->points[point];
  const double results[] = { [RESULT_MEAN] = estimate->mean,
                             [RESULT_LOW] = estimate->interval.low,
                             [RESULT_HIGH] = estimate->interval.high };

  if (column-- == 0)
    return hv_cell_count (point);
  if (column < source->naming_columns && source->findings->moves != NULL)
    return make_move_cell (source, point, column);
  if (column < source->naming_columns)
    return hv_cell_key_value (hv_sweep_get_design (source->study)->axes[column].key,
                              hv_sweep_get_value (source->study, point, column));
  column -= source->naming_columns;
  if (column == RESULT_RUNS)
    return hv_cell_count (estimate->count);
  return hv_cell_value (source->findings->metric, estimate->count > 0 ? results[column] : NAN,
                        FALSE);
}

static void
add_naming_columns (HvTable *table, const HvSweepTale *tale)
{
  char name[HV_KEY_NAME_SIZE];

  if (tale->design->method == HV_SWEEP_TORNADO)
    {
      add_column (table, g_strdup (_ ("Key")), "key", FALSE);
      add_column (table, g_strdup (_ ("Moved to")), "value", FALSE);
      add_change_column (table, tale->findings->metric, _ ("Change"), "difference");
      add_column (table, g_strdup (_ ("95% from")), "difference_low", TRUE);
      add_column (table, g_strdup (_ ("95% to")), "difference_high", TRUE);
      return;
    }
  for (guint i = 0; i < tale->design->axis_count; i++)
    {
      const HvAxis *axis = &tale->design->axes[i];

      add_column (table, hv_key_describe (axis->key), hv_key_name (axis->key, name),
                  !hv_axis_is_choice (axis));
    }
}

HvExhibit *
hv_sweep_tell_points (HvChapter *chapter, const HvSweepTale *tale)
{
  int metric = tale->findings->metric;
  guint count = hv_study_count_arms (tale->study);
  HvTable *table = hv_table_new ();
  GArray *links = hv_arm_links_new ();
  Source *source = g_new (Source, 1);

  add_column (table, g_strdup (_ ("Point")), "point", TRUE);
  add_naming_columns (table, tale);
  *source =
      (Source){ hv_study_ref (tale->study), g_atomic_rc_box_acquire ((gpointer) tale->findings),
                hv_table_count_columns (table) - 1 };
  add_column (table, g_strdup (_ ("Runs")), "runs", TRUE);
  add_column (table,
              metric == HV_METRIC_winner ? hv_word_mean_of (metric)
                                         : hv_word_column_with_unit (metric),
              metric == HV_METRIC_winner ? "win_pct" : "mean", TRUE);
  add_interval_columns (table);
  hv_table_set_source (table, count, make_point_cell, source, free_source);
  for (guint point = 0; point < count; point++)
    hv_arm_links_add (links, (int) point, point);

  HvExhibit *exhibit = hv_chapter_add_table (chapter, "points", _ ("Every point"), table, NULL);

  hv_exhibit_link_arms (exhibit, tale->study, links);
  return exhibit;
}
