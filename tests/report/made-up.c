#include "made-up.h"

#include "study/study-builder.h"

#define MOST_LOSSES 8

static int64_t
moment (int seconds)
{
  return seconds > 0 ? (int64_t) seconds * HV_MILLI : HV_NEVER;
}

static void
set_objective (int64_t *values, const Sketch *sketch)
{
  gboolean has_point = sketch->bridgehead_s > 0 && !sketch->has_lost_point;

  values[HV_METRIC_winner] = sketch->won_s > 0 ? HV_ATTACKER : HV_DEFENDER;
  values[HV_METRIC_end_reason] = sketch->won_s > 0      ? HV_END_OBJECTIVE
                                 : sketch->is_destroyed ? HV_END_ATTACKERS_DESTROYED
                                                        : HV_END_TIME_LIMIT;
  values[HV_METRIC_duration_s] = moment (sketch->won_s > 0 ? sketch->won_s : 300);
  values[HV_METRIC_crossed_s] = moment (sketch->crossed_s);
  values[HV_METRIC_bridgehead_s] = moment (sketch->bridgehead_s);
  values[HV_METRIC_delivered_s] = moment (sketch->delivered_s);
  values[HV_METRIC_captured_s] = moment (sketch->captured_s);
  values[HV_METRIC_reserve_s] = HV_NEVER;
  values[HV_METRIC_north_point_standing] = has_point;
  values[HV_METRIC_north_delivered_sp] = sketch->delivered_s > 0;
  values[HV_METRIC_north_stock_sp] = has_point && sketch->delivered_s > 0 && !sketch->has_run_empty;
}

HvRun *
sketch_run (const Sketch *sketch)
{
  HvLoss losses[MOST_LOSSES];
  HvRunParts parts = { .losses = losses,
                       .loss_count = sketch->tanks_lost,
                       .crossings = &sketch->first_crossing,
                       .crossing_count = 1 };
  int64_t *values = parts.metrics.values;

  set_objective (values, sketch);
  values[hv_side_metric (HV_ATTACKER, HV_SIDE_METRIC_strength_pct)] =
      (int64_t) (sketch->strength_pct * HV_MILLI);
  values[hv_side_metric (HV_ATTACKER, HV_SIDE_METRIC_LOST + HV_TANK)] = sketch->tanks_lost;
  values[hv_side_metric (HV_ATTACKER, HV_SIDE_METRIC_no_fuel_unit_s)] =
      (int64_t) sketch->no_fuel_unit_s * HV_MILLI;
  for (int side = 0; side < HV_SIDE_COUNT; side++)
    values[hv_side_metric (side, HV_SIDE_METRIC_value_lost)] =
        (int64_t) (sketch->value_lost[side] * HV_MILLI);
  for (int i = 0; i < MOST_LOSSES; i++)
    losses[i] = (HvLoss){ HV_ATTACKER, HV_TANK, HV_DEFENDER, HV_BUNKER, 0, 0 };
  memset (parts.course.strength[HV_ATTACKER], (int) (sketch->strength_pct * HV_COURSE_FULL / 100),
          HV_COURSE_POINTS);
  return hv_run_new (&parts);
}

HvStudy *
sketch_study (const Sketch *a, const Sketch *b, gsize count)
{
  g_autoptr (HvScenario) scenario = new_brief_scenario ();
  const HvStudySettings settings = fixed_runs (MAX (count, 1));
  const Sketch *arms[] = { a, b, NULL };
  HvStudy *study =
      hv_study_begin (b != NULL ? HV_STUDY_COMPARISON : HV_STUDY_BATCH, scenario, &settings);

  for (int i = 0; arms[i] != NULL; i++)
    {
      HvArm *arm = hv_arm_new (scenario, 1);

      for (gsize run = 0; run < count; run++)
        hv_arm_append (arm, sketch_run (&arms[i][run]));
      hv_study_add_arm (study, arm);
    }
  return hv_study_seal (study);
}

HvStudyView
view_where (int column, HvTest test, int64_t raw)
{
  HvStudyView view = HV_DEFAULT_STUDY_VIEW;

  view.filter = (HvFilter){ 1, { { column, test, raw } } };
  return view;
}

HvChapter *
tell_chapter (HvStudy *study, const char *id, const HvStudyView *view)
{
  const HvChapterInfo *info = hv_account_list_chapters (study);

  while (info->id != NULL && !g_str_equal (info->id, id))
    info++;
  g_assert_nonnull (info->id);
  return hv_account_tell (study, info, view != NULL ? view : &HV_DEFAULT_STUDY_VIEW);
}

const HvExhibit *
find_exhibit (const HvChapter *chapter, const char *id)
{
  for (guint i = 0; i < chapter->exhibits->len; i++)
    {
      const HvExhibit *exhibit = chapter->exhibits->pdata[i];

      if (g_str_equal (exhibit->id, id))
        return exhibit;
    }
  return NULL;
}

void
assert_row (const HvChapter *chapter, const char *id, guint row, const char *expected)
{
  const HvTable *table = find_exhibit (chapter, id)->table;
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint column = 0; column < hv_table_count_columns (table); column++)
    {
      g_auto (HvTableCell) cell = hv_table_get_cell (table, row, column);

      g_string_append_printf (text, "%s%s", column > 0 ? "|" : "", cell.text);
    }
  g_assert_cmpstr (text->str, ==, expected);
}

void
assert_runs (const HvChapter *chapter, const char *id, int spot, const char *expected)
{
  g_autoptr (GArray) runs = hv_exhibit_find_runs (find_exhibit (chapter, id), spot);
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < runs->len; i++)
    {
      HvRunRef ref = g_array_index (runs, HvRunRef, i);

      g_string_append_printf (text, "%s%s%u", i > 0 ? " " : "", ref.arm > 0 ? "B" : "", ref.run);
    }
  g_assert_cmpstr (text->str, ==, expected);
}
