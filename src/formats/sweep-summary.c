#include "formats/sweep-summary.h"

#include "formats/params-file.h"
#include "formats/study-summary.h"
#include "study/strategy-table.h"
#include "study/sweep-findings.h"

static void
put_key (HvJsonWriter *writer, const HvStudy *study, guint axis)
{
  char name[HV_KEY_NAME_SIZE];

  hv_json_put_string (writer, "key",
                      hv_key_name (hv_sweep_get_design (study)->axes[axis].key, name));
}

static void
put_contrast (HvJsonWriter *writer, const char *name, const HvContrast *contrast)
{
  hv_json_put_double (writer, name, contrast->difference);
  hv_summary_put_interval (writer, contrast->interval);
  hv_json_put_boolean (writer, "clear", contrast->is_different);
}

static void
put_levels (HvJsonWriter *writer, HvKey key, const HvSweepEffect *effect)
{
  hv_json_begin_list (writer, "levels", HV_JSON_TALL);
  for (int i = 0; i < (int) effect->levels->len; i++)
    {
      const HvSweepLevel *level = hv_sweep_effect_get_level (effect, i);

      hv_json_begin_object (writer, NULL, HV_JSON_FLAT);
      hv_json_put_value (writer, "from", key, level->from);
      hv_json_put_value (writer, "to", key, level->to);
      hv_json_put_double (writer, "mean", level->estimate.mean);
      hv_summary_put_interval (writer, level->estimate.interval);
      hv_json_end (writer);
    }
  hv_json_end (writer);
}

static void
put_moves (HvJsonWriter *writer, const HvStudy *study, const HvSweepFindings *findings, guint axis)
{
  HvKey key = hv_sweep_get_design (study)->axes[axis].key;

  hv_json_put_value (writer, "present", key, hv_sweep_get_value (study, 0, axis));
  hv_json_begin_list (writer, "moves", HV_JSON_TALL);
  for (guint point = 1; point < hv_study_count_arms (study); point++)
    if (hv_sweep_get_value (study, point, axis) != hv_sweep_get_value (study, 0, axis))
      {
        hv_json_begin_object (writer, NULL, HV_JSON_FLAT);
        hv_json_put_integer (writer, "point", point);
        hv_json_put_value (writer, "value", key, hv_sweep_get_value (study, point, axis));
        put_contrast (writer, "difference", &findings->moves[point]);
        hv_json_end (writer);
      }
  hv_json_end (writer);
}

static void
put_score (HvJsonWriter *writer, const HvSweepEffect *effect)
{
  hv_json_put_double (writer, "mu_star", effect->morris.mean_absolute);
  hv_json_put_double (writer, "mu", effect->morris.mean);
  hv_json_put_double (writer, "sigma", effect->morris.deviation);
  hv_json_put_double (writer, "noise", effect->noise);
  hv_json_put_integer (writer, "paths", (int64_t) effect->size.count);
}

static void
put_effects (HvJsonWriter *writer, const HvStudy *study)
{
  const HvSweepDesign *design = hv_sweep_get_design (study);
  g_autoptr (HvSweepFindings) findings =
      hv_sweep_get_findings (study, hv_study_get_settings (study)->metric);

  hv_json_begin_list (writer, "effects", HV_JSON_TALL);
  for (guint i = 0; i < findings->effect_count; i++)
    {
      const HvSweepEffect *effect = &findings->effects[i];

      hv_json_begin_object (writer, NULL, HV_JSON_TALL);
      put_key (writer, study, effect->axis);
      put_contrast (writer, "effect", &effect->size);
      if (design->method == HV_SWEEP_TORNADO)
        put_moves (writer, study, findings, effect->axis);
      else if (design->method == HV_SWEEP_MORRIS)
        put_score (writer, effect);
      else
        put_levels (writer, design->axes[effect->axis].key, effect);
      hv_json_end (writer);
    }
  hv_json_end (writer);
}

static void
put_replies (HvJsonWriter *writer, const HvStudy *study, const HvStrategyTable *table, int side)
{
  hv_json_begin_list (writer, "best_replies", HV_JSON_TALL);
  for (guint other = 0; other < table->counts[1 - side]; other++)
    {
      hv_json_begin_object (writer, NULL, HV_JSON_FLAT);
      hv_json_put_string (writer, "against",
                          hv_strategy_table_name (table, study, 1 - side, other).key);
      hv_json_begin_list (writer, "best", HV_JSON_FLAT);
      for (guint own = 0; own < table->counts[side]; own++)
        if (table->replies[side][other].best & 1U << own)
          hv_json_put_string (writer, NULL, hv_strategy_table_name (table, study, side, own).key);
      hv_json_end (writer);
      hv_json_put_boolean (writer, "clear", table->replies[side][other].is_sure);
      hv_json_end (writer);
    }
  hv_json_end (writer);
}

static void
put_dominated (HvJsonWriter *writer, const HvStudy *study, const HvStrategyTable *table, int side)
{
  hv_json_begin_list (writer, "dominated", HV_JSON_TALL);
  for (guint own = 0; own < table->counts[side]; own++)
    {
      HvDominance dominance = table->dominance[side][own];

      if (dominance.by == HV_NONE)
        continue;
      hv_json_begin_object (writer, NULL, HV_JSON_FLAT);
      hv_json_put_string (writer, "strategy", hv_strategy_table_name (table, study, side, own).key);
      hv_json_put_string (writer, "by",
                          hv_strategy_table_name (table, study, side, dominance.by).key);
      hv_json_put_integer (writer, "clear_against", dominance.sure_count);
      hv_json_put_boolean (writer, "clear", dominance.sure_count == table->counts[1 - side]);
      hv_json_end (writer);
    }
  hv_json_end (writer);
}

static void
put_strategies (HvJsonWriter *writer, const HvStudy *study)
{
  const HvStrategyTable table = hv_strategy_table_read (study);

  hv_json_begin_object (writer, "strategies", HV_JSON_TALL);
  for (int side = 0; side < HV_SIDE_COUNT; side++)
    {
      hv_json_begin_object (writer, hv_side_names[side].key, HV_JSON_TALL);
      put_replies (writer, study, &table, side);
      put_dominated (writer, study, &table, side);
      hv_json_end (writer);
    }
  hv_json_end (writer);
}

void
hv_sweep_put_findings (HvJsonWriter *writer, const HvStudy *study)
{
  const HvSweepDesign *design = hv_sweep_get_design (study);

  hv_json_put_string (writer, "design", hv_sweep_method_names[design->method].key);
  hv_json_put_integer (writer, "runs", (int64_t) hv_sweep_count_rounds (study));
  put_effects (writer, study);
  if (hv_sweep_design_is_strategies (design))
    put_strategies (writer, study);
  hv_summary_put_points (writer, study, NULL);
}
