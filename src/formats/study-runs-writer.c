#include "formats/decimal.h"
#include "formats/run-row.h"
#include "formats/study-runs.h"

/* Rows are put together here and not by HvJsonWriter, which would spend a byte and several calls
 * more on each of a large study's tens of millions of numbers. Each value is followed by a comma,
 * and closing a list takes back the last. */

static void
put_number (GString *row, int64_t value, int decimals)
{
  char text[HV_DECIMAL_SIZE];

  for (const char *at = value != HV_NEVER ? hv_decimal_format (value, decimals, text) : "null";
       *at != '\0'; at++)
    g_string_append_c (row, *at);
  g_string_append_c (row, ',');
}

static void
close_list (GString *row)
{
  if (row->str[row->len - 1] == ',')
    row->str[row->len - 1] = ']';
  else
    g_string_append_c (row, ']');
  g_string_append_c (row, ',');
}

static void
put_list (GString *row, const int64_t *values, gsize count)
{
  g_string_append_c (row, '[');
  for (gsize i = 0; i < count; i++)
    put_number (row, values[i], 0);
  close_list (row);
}

static void
put_metric (GString *row, const HvMetricInfo *column, int64_t value)
{
  char hash[HV_HASH_TEXT_SIZE];
  HvRunCell cell = hv_run_cell_make (column, value, hash);

  if (cell.text != NULL)
    g_string_append_printf (row, "\"%s\",", cell.text);
  else
    put_number (row, value, cell.decimals);
}

static void
put_course (GString *row, const HvCourse *course)
{
  for (int line = 0; line < HV_COURSE_LINE_COUNT; line++)
    {
      gboolean is_share = hv_course_line_is_share (line);
      int points[HV_COURSE_POINTS];

      hv_course_get_line (course, line, points);
      g_string_append_c (row, '[');
      for (int i = 0; i < HV_COURSE_POINTS; i++)
        put_number (row, (int64_t) points[i] * (is_share ? HV_COURSE_TENTHS : 1), is_share ? 1 : 0);
      close_list (row);
    }
}

static void
put_loss (GString *row, HvLoss loss)
{
  gboolean has_killer = loss.killer_type != HV_NO_KILLER;
  const int64_t values[] = { loss.side,
                             loss.type,
                             has_killer ? (int64_t) loss.killer_side : HV_NEVER,
                             has_killer ? (int64_t) loss.killer_type : HV_NEVER,
                             loss.x,
                             loss.y };

  put_list (row, values, G_N_ELEMENTS (values));
}

void
hv_study_row_spell (GString *row, guint arm, gsize number, const HvRun *run)
{
  const HvMetricInfo *columns = hv_run_row_get_columns ();
  HvRunParts parts;

  hv_run_get_parts (run, &parts);
  g_string_assign (row, "[");
  put_number (row, arm, 0);
  put_number (row, (int64_t) number, 0);
  put_number (row, parts.seed, 0);
  for (int metric = 0; metric < HV_METRIC_COUNT; metric++)
    put_metric (row, &columns[metric], parts.metrics.values[metric]);
  put_course (row, &parts.course);
  g_string_append_c (row, '[');
  for (guint i = 0; i < parts.crossing_count; i++)
    put_list (row, (int64_t[]){ parts.crossings[i].crossed, parts.crossings[i].times_lost }, 2);
  close_list (row);
  g_string_append_c (row, '[');
  for (guint i = 0; i < parts.loss_count; i++)
    put_loss (row, parts.losses[i]);
  close_list (row);
  row->str[row->len - 1] = ']';
}

void
hv_study_layout_write (HvJsonWriter *writer)
{
  hv_json_begin_list (writer, "unit_types", HV_JSON_FLAT);
  for (int type = 0; type < HV_UNIT_TYPE_COUNT; type++)
    hv_json_put_string (writer, NULL, hv_unit_types[type].name.key);
  hv_json_end (writer);

  hv_json_begin_list (writer, "columns", HV_JSON_FLAT);
  for (int field = 0; field < HV_FIELD_COUNT; field++)
    hv_json_put_string (writer, NULL, hv_study_field_key (field));
  hv_json_end (writer);
}

void
hv_study_runs_write (HvJsonWriter *writer, const HvStudy *study, HvOutput *output)
{
  g_autoptr (GString) row = g_string_new (NULL);

  hv_study_layout_write (writer);
  hv_json_begin_list (writer, "runs", HV_JSON_TALL);
  for (guint i = 0; i < hv_study_count_arms (study); i++)
    {
      const HvArm *arm = hv_study_get_arm (study, i);

      for (gsize run = 0; run < hv_arm_count_runs (arm) && !hv_output_has_failed (output); run++)
        {
          hv_study_row_spell (row, i, hv_arm_get_plan (arm)->first_run + run,
                              hv_arm_get_run (arm, run));
          hv_json_put_verbatim (writer, NULL, row->str);
          hv_json_writer_drain (writer, output);
        }
    }
  hv_json_end (writer);
}
