/* A sweep in its file. Its points are stored as its arms, so nothing is drawn again on loading. */
#include "config.h"

#include "formats/params-file.h"
#include "formats/study-kind.h"
#include "formats/sweep-summary.h"
#include "study/sweep.h"

#include <glib/gi18n-lib.h>

static void
put_axis (HvJsonWriter *writer, const HvAxis *axis)
{
  hv_json_begin_object (writer, NULL, HV_JSON_FLAT);
  if (axis->listed > 0 || hv_axis_is_choice (axis))
    {
      hv_json_begin_list (writer, "values", HV_JSON_FLAT);
      for (guint place = 0; place < hv_axis_count_values (axis); place++)
        hv_json_put_value (writer, NULL, axis->key, hv_axis_get_value (axis, place));
      hv_json_end (writer);
    }
  else
    {
      hv_json_put_value (writer, "from", axis->key, axis->from);
      hv_json_put_value (writer, "to", axis->key, axis->to);
      hv_json_put_value (writer, "step", axis->key, axis->step);
    }
  hv_json_end (writer);
}

/* The axes are in the order of the varied keys. */
static void
put_design (HvJsonWriter *writer, const HvStudy *study)
{
  const HvSweepDesign *design = hv_sweep_get_design (study);

  hv_json_put_string (writer, "method", hv_sweep_method_names[design->method].key);
  hv_json_put_integer (writer, "size", design->size);
  hv_json_begin_list (writer, "axes", HV_JSON_TALL);
  for (guint axis = 0; axis < design->axis_count; axis++)
    put_axis (writer, &design->axes[axis]);
  hv_json_end (writer);
}

static HvAxis
read_axis (HvJson *object, HvKey key)
{
  HvKeyInfo info = hv_key_info (key);
  const HvKeyInfo any_step = {
    .decimals = info.decimals, .min = info.step, .max = info.max - info.min, .step = info.step
  };
  HvJson *list = info.choices != NULL ? hv_json_required (object, "values")
                                      : hv_json_optional (object, "values");
  HvAxis axis = { .key = key };
  int32_t value;

  for (guint i = 0, count = hv_json_list (list, 1, HV_MAX_LISTED_VALUES); i < count; i++)
    if (hv_json_value (&list->items[i], &info, &value))
      hv_axis_add_value (&axis, value);
  if (list == NULL && info.choices == NULL)
    {
      hv_json_value (hv_json_required (object, "from"), &info, &axis.from);
      hv_json_value (hv_json_required (object, "to"), &info, &axis.to);
      hv_json_value (hv_json_required (object, "step"), &any_step, &axis.step);
    }
  return axis;
}

static void
read_design (HvJson *object, HvStudy *study)
{
  guint key_count;
  const HvKey *keys = hv_study_get_varied_keys (study, &key_count);
  int32_t method = HV_SWEEP_GRID, size = 0;

  hv_json_choice (hv_json_required (object, "method"), hv_sweep_method_names, HV_SWEEP_METHOD_COUNT,
                  &method);
  hv_json_whole (hv_json_required (object, "size"), 0, HV_MAX_SWEEP_POINTS, &size);

  HvJson *list = hv_json_required (object, "axes");
  guint count = hv_json_list (list, key_count, key_count);
  g_autofree HvAxis *axes = g_new (HvAxis, count);

  for (guint i = 0; i < count; i++)
    axes[i] = read_axis (&list->items[i], keys[i]);
  hv_sweep_set_design (study, &(HvSweepDesign){ method, axes, count, size });
}

/* Whether it is the study's scenario but for its axes, and has one of its values on each. */
static gboolean
lies_on_axes (const HvStudy *study, guint point)
{
  const HvSweepDesign *design = hv_sweep_get_design (study);
  const HvScenario *base = hv_study_get_scenario (study);
  const HvScenario *scenario = hv_study_get_arm_scenario (study, point);
  HvParams params = *hv_scenario_get_params (base);

  for (guint i = 0; i < design->axis_count; i++)
    {
      const HvAxis *axis = &design->axes[i];
      int32_t value = hv_params_get (hv_scenario_get_params (scenario), axis->key);
      int place = hv_axis_find_value (axis, value);

      if (design->method == HV_SWEEP_TORNADO && value == hv_params_get (&params, axis->key))
        continue;
      if (place == HV_NONE
          || (design->method == HV_SWEEP_GRID
              && (guint) place != hv_sweep_get_grid_place (design, point, i)))
        return FALSE;
      hv_params_set (&params, axis->key, value);
    }

  g_autoptr (HvScenario) expected = hv_scenario_with_params (base, &params);

  return hv_scenario_fights_alike (scenario, expected);
}

static gboolean
is_tornado (const HvStudy *study)
{
  for (guint point = 1; point < hv_study_count_arms (study); point++)
    if (hv_sweep_find_moved_axis (study, 0, point) == HV_NONE)
      return FALSE;
  return hv_scenario_fights_alike (hv_study_get_arm_scenario (study, 0),
                                   hv_study_get_scenario (study));
}

static gboolean
are_paths (const HvStudy *study)
{
  guint axes = hv_sweep_get_design (study)->axis_count;

  for (guint start = 0; start < hv_study_count_arms (study); start += axes + 1)
    {
      gboolean has_moved[HV_MAX_SWEEP_AXES] = { FALSE };

      for (guint point = start + 1; point <= start + axes; point++)
        {
          int axis = hv_sweep_find_moved_axis (study, point - 1, point);

          if (axis == HV_NONE || has_moved[axis])
            return FALSE;
          has_moved[axis] = TRUE;
        }
    }
  return TRUE;
}

static const char *
find_odd_runs (const HvStudy *study)
{
  const HvArm *first = hv_study_get_arm (study, 0);
  int32_t seed = hv_scenario_get_params (hv_study_get_scenario (study))->general.seed;

  for (guint point = 0; point < hv_study_count_arms (study); point++)
    {
      const HvArm *arm = hv_study_get_arm (study, point);
      const HvArmPlan *plan = hv_arm_get_plan (arm);

      if (hv_arm_count_runs (arm) > hv_study_get_settings (study)->runs)
        return _ ("an arm has more runs than settings.runs allows");
      if (plan->seed != seed || plan->stream != HV_STREAM_MAIN || plan->fork_step > 0
          || plan->first_run != hv_arm_get_plan (first)->first_run)
        return _ ("every point of a sweep must be fought on the study’s own seeds");
    }
  return NULL;
}

static const char *
find_misfit (const HvStudy *study)
{
  const HvSweepDesign *design = hv_sweep_get_design (study);
  const HvScenario *scenario = hv_study_get_scenario (study);
  g_autofree char *fault = hv_sweep_design_find_fault (design, scenario, 1);
  gboolean needs_size = design->method == HV_SWEEP_LHS || design->method == HV_SWEEP_MORRIS;

  if (fault != NULL)
    return g_intern_string (fault);
  if (hv_study_get_settings (study)->stops_early)
    return _ ("a sweep cannot stop early");
  if ((design->size > 0) != needs_size
      || hv_study_count_arms (study) != hv_sweep_design_count_points (design, scenario))
    return _ ("the number of arms is not that of the sweep’s design");

  gboolean fits = TRUE;

  for (guint point = 0; fits && point < hv_study_count_arms (study); point++)
    fits = lies_on_axes (study, point);
  if (!fits || (design->method == HV_SWEEP_TORNADO && !is_tornado (study))
      || (design->method == HV_SWEEP_MORRIS && !are_paths (study)))
    return _ ("the arms are not the points of the sweep’s design");
  return find_odd_runs (study);
}

const HvStudyFormat hv_sweep_format = {
  .design = { put_design, read_design },
  .find_misfit = find_misfit,
  .put_findings = hv_sweep_put_findings,
  .arm_column = "point",
  .name_arm = hv_study_number_arm,
};
