/* A metric against one key: a response curve, or a main effect. */
#include "config.h"

#include "report/arm-links.h"
#include "report/changes.h"
#include "report/key-axis.h"
#include "report/parts.h"
#include "report/sweep.h"
#include "study/changes.h"

#include <glib/gi18n-lib.h>

void
hv_sweep_link_level (GArray *links, int spot, const HvSweepTale *tale, const HvSweepEffect *effect,
                     int level)
{
  const HvSweepLevel *about = hv_sweep_effect_get_level (effect, level);

  for (guint point = 0; point < hv_study_count_arms (tale->study); point++)
    {
      int32_t value = hv_sweep_get_value (tale->study, point, effect->axis);

      if (value >= about->from && value <= about->to)
        hv_arm_links_add (links, spot, point);
    }
}

static double
locate (const HvAxis *axis, double value)
{
  if (isnan (value))
    return NAN;
  return hv_axis_is_choice (axis) ? hv_axis_find_value (axis, (int32_t) lround (value))
                                  : hv_key_to_number (axis->key, value);
}

/* Several keys' charts share a scale, so that they can be compared by eye. */
static HvChart *
new_chart (const HvSweepTale *tale, const HvAxis *axis)
{
  const HvSweepFindings *findings = tale->findings;
  HvQuantity x = hv_key_quantity (axis->key), y = hv_sweep_mean_quantity (findings);

  if (findings->metric != HV_METRIC_winner && findings->effect_count > 1)
    {
      y.low = findings->points[findings->lowest].mean;
      y.high = findings->points[findings->highest].mean;
    }

  HvChart *chart = hv_xy_chart_new (x, y);

  for (guint place = 0; hv_axis_is_choice (axis) && place < hv_axis_count_values (axis); place++)
    {
      g_autofree char *label = hv_key_describe_value (axis->key, hv_axis_get_value (axis, place));

      hv_xy_chart_add_category (chart, label);
    }
  hv_quantity_clear (&x);
  hv_quantity_clear (&y);
  return chart;
}

static void
add_cloud (HvChart *chart, GArray *links, const HvSweepTale *tale, guint axis)
{
  hv_xy_chart_add_layer (
      chart, (HvXyLayer){ .label = _ ("Points"), .style = HV_XY_SCATTER, .tone = HV_TONE_MUTED });
  for (guint point = 0; point < hv_study_count_arms (tale->study); point++)
    if (tale->findings->points[point].count > 0)
      {
        hv_arm_links_add (links, hv_chart_count_spots (chart), point);
        hv_xy_chart_add_point (
            chart, (HvXyPoint){ .x = locate (&tale->design->axes[axis],
                                             hv_sweep_get_value (tale->study, point, axis)),
                                .y = tale->findings->points[point].mean });
      }
}

static void
add_levels (HvChart *chart, GArray *links, const HvSweepTale *tale, const HvSweepEffect *effect)
{
  const HvAxis *axis = &tale->design->axes[effect->axis];
  gboolean is_of_wins = tale->findings->metric == HV_METRIC_winner;
  gboolean is_line = !hv_axis_is_choice (axis) && effect->levels->len > 1;

  hv_xy_chart_add_layer (chart, (HvXyLayer){ .label = is_of_wins ? _ ("Win rate") : _ ("Mean"),
                                             .style = is_line ? HV_XY_LINE : HV_XY_POINTS,
                                             .tone = is_of_wins ? HV_TONE_ATTACKER : HV_TONE_PLAIN,
                                             .outer_label = _ ("95% interval") });
  for (int i = 0; i < (int) effect->levels->len; i++)
    {
      const HvSweepLevel *level = hv_sweep_effect_get_level (effect, i);

      if (isnan (level->centre))
        continue;
      if (hv_sweep_shape (tale) == HV_SHAPE_CURVE)
        hv_arm_links_add (links, hv_chart_count_spots (chart), i);
      else
        hv_sweep_link_level (links, hv_chart_count_spots (chart), tale, effect, i);
      hv_xy_chart_add_point (chart, (HvXyPoint){ .x = locate (axis, level->centre),
                                                 .y = level->estimate.mean,
                                                 .outer = level->estimate.interval });
    }
}

HvExhibit *
hv_sweep_tell_levels (HvChapter *chapter, const HvSweepTale *tale, const HvSweepEffect *effect,
                      const char *id, const char *title)
{
  const HvAxis *axis = &tale->design->axes[effect->axis];
  int32_t present = hv_scenario_get_value (hv_study_get_scenario (tale->study), axis->key);
  HvChart *chart = new_chart (tale, axis);
  GArray *links = hv_arm_links_new ();

  if (tale->design->method == HV_SWEEP_LHS)
    add_cloud (chart, links, tale, effect->axis);
  add_levels (chart, links, tale, effect);
  if (!hv_axis_is_choice (axis) && present >= hv_axis_get_value (axis, 0)
      && present <= hv_axis_get_value (axis, hv_axis_count_values (axis) - 1))
    hv_xy_chart_add_reference (chart, HV_X_AXIS, locate (axis, present), _ ("Scenario"));

  HvExhibit *exhibit = hv_chapter_add_chart (chapter, id, title, chart, NULL);

  hv_exhibit_link_arms (exhibit, tale->study, links);
  return exhibit;
}
