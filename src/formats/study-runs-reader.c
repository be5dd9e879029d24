#include "config.h"

#include "formats/decimal.h"
#include "formats/run-row.h"
#include "formats/study-runs.h"
#include "formats/words.h"
#include "study/study-builder.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#define MAX_LOSSES 10000

G_STATIC_ASSERT (HV_JSON_NULL == HV_NEVER);

typedef struct
{
  HvJsonScan *scan;
  const HvRunLayout *layout;
  int64_t leading[HV_FIELD_METRICS];
  HvRunParts parts;
  HvCrossingUse crossings[HV_MAX_CROSSINGS];
  HvLoss losses[MAX_LOSSES];
} Row;

static gboolean
refuse (Row *row, const HvRunColumn *column, const char *found)
{
  g_autofree char *shown = hv_word_excerpt (found);

  return hv_json_scan_fail (row->scan, _ ("%s has %s, which no battle can give"), column->key,
                            shown);
}

static gboolean
refuse_number (Row *row, const HvRunColumn *column, int64_t value, int decimals)
{
  char text[HV_DECIMAL_SIZE];

  return refuse (row, column,
                 value == HV_JSON_NULL ? "null" : hv_decimal_format (value, decimals, text));
}

static inline gboolean
check_range (Row *row, const HvRunColumn *column, int64_t value, int64_t max)
{
  return G_LIKELY (value >= 0 && value <= max) || refuse_number (row, column, value, 0);
}

static gboolean
read_word (Row *row, const HvRunColumn *column, int64_t *value)
{
  const HvMetricInfo *info = column->metric;
  int first = column->field == HV_FIELD_METRICS + HV_METRIC_end_reason ? HV_END_NONE + 1 : 0;
  char word[HV_JSON_WORD_SIZE];

  if (!hv_json_scan_word (row->scan, word))
    return FALSE;
  if (info->kind == HV_METRIC_KIND_HASH)
    return hv_hash_parse (word, (uint64_t *) value) || refuse (row, column, word);
  for (*value = first; *value < info->choice_count; ++*value)
    if (g_ascii_strcasecmp (word, info->choices[*value].key) == 0)
      return TRUE;

  *value = HV_NEVER;
  if (!column->is_required && g_str_equal (word, "null"))
    return TRUE;

  /* Only now, since folding is too slow for every cell of a large file. */
  for (*value = first; *value < info->choice_count; ++*value)
    if (hv_words_match (word, info->choices[*value].key)
        || hv_words_match (word, info->choices[*value].label))
      return TRUE;
  return refuse (row, column, word);
}

static gboolean
read_metric (Row *row, const HvRunColumn *column)
{
  int64_t *value = &row->parts.metrics.values[column->field - HV_FIELD_METRICS];
  HvMetricKind kind = column->metric->kind;
  int decimals = kind == HV_METRIC_KIND_DECIMAL ? HV_MILLI_DECIMALS : 0;

  if (kind == HV_METRIC_KIND_CHOICE || kind == HV_METRIC_KIND_HASH)
    return read_word (row, column, value);
  return hv_json_scan_decimal (row->scan, column->key, decimals, value)
         && (*value == HV_NEVER || (*value >= 0 && *value <= column->max)
             || refuse_number (row, column, *value, decimals));
}

static gboolean
read_course_line (Row *row, const HvRunColumn *column, HvRunDetail line)
{
  gboolean is_share = hv_course_line_is_share (line);
  int64_t max = is_share ? HV_COURSE_FULL * HV_COURSE_TENTHS : G_MAXUINT16;
  int64_t values[HV_COURSE_POINTS] = { 0 };
  int points[HV_COURSE_POINTS], decimals = is_share ? 1 : 0;

  if (!hv_json_scan_decimals (row->scan, column->key, decimals, values, HV_COURSE_POINTS))
    return FALSE;
  for (int i = 0; i < HV_COURSE_POINTS; i++)
    {
      if (values[i] < 0 || values[i] > max || (is_share && values[i] % HV_COURSE_TENTHS != 0))
        return refuse_number (row, column, values[i], decimals);
      points[i] = (int) (is_share ? values[i] / HV_COURSE_TENTHS : values[i]);
    }
  hv_course_set_line (&row->parts.course, line, points);
  return TRUE;
}

static gboolean
read_crossing (Row *row, const HvRunColumn *column, guint index)
{
  int64_t use[2] = { 0 };

  if (!hv_json_scan_decimals (row->scan, column->key, 0, use, G_N_ELEMENTS (use))
      || !check_range (row, column, use[0], G_MAXUINT16)
      || !check_range (row, column, use[1], G_MAXUINT16))
    return FALSE;
  row->crossings[index] = (HvCrossingUse){ use[0], use[1] };
  return TRUE;
}

/* A side, and then a place in the file's list of types. */
static gboolean
check_unit (Row *row, const HvRunColumn *column, const int64_t unit[2])
{
  return check_range (row, column, unit[0], HV_SIDE_COUNT - 1)
         && check_range (row, column, unit[1], row->layout->type_count - 1)
         && (row->layout->types[unit[1]] != HV_NONE
             || hv_json_scan_fail (row->scan, "%s",
                                   _ ("losses has a type of unit that this Halden does not know")));
}

static gboolean
read_loss (Row *row, const HvRunColumn *column, guint index)
{
  int64_t values[6] = { 0 };
  const int64_t *unit = values, *killer = values + 2, *place = values + 4;

  if (!hv_json_scan_decimals (row->scan, column->key, 0, values, G_N_ELEMENTS (values)))
    return FALSE;

  gboolean has_killer = killer[0] != HV_JSON_NULL || killer[1] != HV_JSON_NULL;

  if (!check_unit (row, column, unit) || (has_killer && !check_unit (row, column, killer))
      || !check_range (row, column, place[0], HV_LOSS_GRID - 1)
      || !check_range (row, column, place[1], HV_LOSS_GRID - 1))
    return FALSE;
  row->losses[index] = (HvLoss){
    .side = unit[0],
    .type = row->layout->types[unit[1]],
    .killer_side = has_killer ? killer[0] : 0,
    .killer_type = has_killer ? row->layout->types[killer[1]] : HV_NO_KILLER,
    .x = place[0],
    .y = place[1],
  };
  return TRUE;
}

static void
read_list (Row *row, const HvRunColumn *column,
           gboolean (*read_item) (Row *, const HvRunColumn *, guint), guint *count, guint max)
{
  for (*count = 0; hv_json_scan_item (row->scan, *count); ++*count)
    if (*count < max)
      read_item (row, column, *count);
    else
      hv_json_scan_fail (row->scan, _ ("a list in %s is too long"), column->key);
}

static void
read_cell (Row *row, const HvRunColumn *column)
{
  int detail = column->field - HV_FIELD_DETAILS;

  if (column->metric != NULL)
    read_metric (row, column);
  else if (column->field == HV_NONE)
    hv_json_scan_skip (row->scan);
  else if (column->field < HV_FIELD_METRICS)
    hv_json_scan_decimal (row->scan, column->key, 0, &row->leading[column->field]);
  else if (detail == HV_DETAIL_CROSSINGS)
    read_list (row, column, read_crossing, &row->parts.crossing_count, HV_MAX_CROSSINGS);
  else if (detail == HV_DETAIL_LOSSES)
    read_list (row, column, read_loss, &row->parts.loss_count, MAX_LOSSES);
  else
    read_course_line (row, column, detail);
}

static gboolean
read_row (Row *row)
{
  guint cells = 0;

  for (; hv_json_scan_item (row->scan, cells); cells++)
    if (cells < row->layout->column_count)
      read_cell (row, &row->layout->columns[cells]);
    else
      hv_json_scan_fail (row->scan, "%s", _ ("this run has more values than there are columns"));
  if (cells < row->layout->column_count)
    hv_json_scan_fail (row->scan, "%s", _ ("this run has fewer values than there are columns"));
  return hv_json_scan_is_sound (row->scan);
}

static gboolean
check_ending (Row *row)
{
  const int64_t *metrics = row->parts.metrics.values;

  return (metrics[HV_METRIC_winner] == HV_ATTACKER)
             == (metrics[HV_METRIC_end_reason] == HV_END_OBJECTIVE)
         || hv_json_scan_fail (row->scan, "%s", _ ("this run’s winner and end_reason disagree"));
}

static gboolean
check_fit (Row *row, const HvArm *arm, guint count)
{
  const HvSharedMap *map = hv_scenario_get_map (hv_arm_get_scenario (arm));
  gsize due = hv_arm_count_runs (arm), number = hv_arm_get_plan (arm)->first_run + due;

  if (row->leading[HV_FIELD_RUN] != (int64_t) number)
    return hv_json_scan_fail (row->scan, _ ("run %zu of this arm is missing or out of order"),
                              number);
  if (due == count)
    return hv_json_scan_fail (row->scan, "%s", _ ("this is one run more than its arm has"));
  if (row->leading[HV_FIELD_SEED] != hv_arm_get_seed (arm, due))
    return hv_json_scan_fail (row->scan,
                              _ ("the seed of run %zu must be %d, to follow from its arm’s"),
                              number, hv_arm_get_seed (arm, due));
  if ((int) row->parts.crossing_count != hv_shared_map_get_spec (map)->crossing_count)
    return hv_json_scan_fail (row->scan, "%s",
                              _ ("this run’s crossings are not those of its arm’s map"));
  return check_ending (row);
}

static HvRun *
make_run (Row *row)
{
  row->parts.seed = (int32_t) row->leading[HV_FIELD_SEED];
  return hv_run_new (&row->parts);
}

static void
keep_row (Row *row, const guint *counts, HvStudy *study)
{
  int64_t arm = row->leading[HV_FIELD_ARM];

  if (arm < 0 || arm >= hv_study_count_arms (study))
    hv_json_scan_fail (row->scan, "%s", _ ("this run is of an arm that the study does not have"));
  else if (check_fit (row, hv_study_get_arm (study, arm), counts[arm]))
    hv_arm_append (hv_study_edit_arm (study, arm), make_run (row));
}

static Row *
new_row (HvJsonScan *scan, const HvRunLayout *layout)
{
  Row *row = g_new0 (Row, 1);

  row->scan = scan;
  row->layout = layout;
  row->parts.crossings = row->crossings;
  row->parts.losses = row->losses;
  for (int metric = 0; metric < HV_METRIC_COUNT; metric++)
    row->parts.metrics.values[metric] = HV_NEVER;
  return row;
}

HvRun *
hv_study_row_read (HvJsonScan *scan, const HvRunLayout *layout, HvRunRef *place)
{
  g_autofree Row *row = new_row (scan, layout);

  if (!read_row (row) || !check_ending (row))
    return NULL;
  *place = (HvRunRef){ (guint) row->leading[HV_FIELD_ARM], (guint) row->leading[HV_FIELD_RUN] };
  return make_run (row);
}

void
hv_study_runs_read (HvJsonScan *scan, const HvRunLayout *layout, const guint *counts,
                    HvStudy *study)
{
  g_autofree Row *row = new_row (scan, layout);

  for (gsize index = 0; hv_json_scan_item (scan, index) && read_row (row); index++)
    keep_row (row, counts, study);
  for (guint arm = 0; arm < hv_study_count_arms (study); arm++)
    if (hv_arm_count_runs (hv_study_get_arm (study, arm)) < counts[arm])
      hv_json_scan_fail (scan, _ ("arm %u should have %u runs, but has %zu"), arm, counts[arm],
                         hv_arm_count_runs (hv_study_get_arm (study, arm)));
}
