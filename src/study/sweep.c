#include "config.h"

#include "study/sweep.h"

#include "stats/designs.h"
#include "study/changes.h"
#include "study/kind.h"
#include "study/run-counts.h"
#include "study/sweep-findings.h"

#include <glib/gi18n-lib.h>
#include <string.h>

/* A stop drops an unfinished round of up to so many points, which leaves every point with the same
 * seeds. A longer round is too much work to lose. */
#define LONGEST_DROPPED_ROUND 256

typedef struct
{
  HvSweepDesign design;
  HvAxis axes[];
} Stored;

void
hv_sweep_set_design (HvStudy *study, const HvSweepDesign *design)
{
  gsize size = design->axis_count * sizeof (HvAxis);
  Stored *stored = g_atomic_rc_box_alloc0 (sizeof (Stored) + size);

  if (size > 0)
    memcpy (stored->axes, design->axes, size);
  stored->design = *design;
  stored->design.axes = stored->axes;
  hv_study_set_design (study, stored, NULL);
}

const HvSweepDesign *
hv_sweep_get_design (const HvStudy *study)
{
  g_return_val_if_fail (hv_study_get_kind (study) == HV_STUDY_SWEEP, NULL);

  return &((const Stored *) hv_study_get_design (study))->design;
}

int32_t
hv_sweep_get_value (const HvStudy *study, guint point, guint axis)
{
  HvKey key = hv_sweep_get_design (study)->axes[axis].key;
  int32_t value =
      hv_params_get (hv_scenario_get_params (hv_study_get_arm_scenario (study, point)), key);

  return value != HV_UNSET ? value : hv_scenario_get_value (hv_study_get_scenario (study), key);
}

int
hv_sweep_find_moved_axis (const HvStudy *study, guint from, guint to)
{
  const HvSweepDesign *design = hv_sweep_get_design (study);
  const HvParams *before = hv_scenario_get_params (hv_study_get_arm_scenario (study, from));
  const HvParams *after = hv_scenario_get_params (hv_study_get_arm_scenario (study, to));
  int moved = HV_NONE;

  for (guint axis = 0; axis < design->axis_count; axis++)
    if (hv_params_get (before, design->axes[axis].key)
        != hv_params_get (after, design->axes[axis].key))
      {
        if (moved != HV_NONE)
          return HV_NONE;
        moved = (int) axis;
      }
  return moved;
}

guint
hv_sweep_get_grid_place (const HvSweepDesign *design, guint point, guint axis)
{
  for (guint later = axis + 1; later < design->axis_count; later++)
    point /= hv_axis_count_values (&design->axes[later]);
  return point % hv_axis_count_values (&design->axes[axis]);
}

static void
add_point (HvStudy *study, const HvParams *params)
{
  g_autoptr (HvScenario) scenario = hv_scenario_with_params (hv_study_get_scenario (study), params);

  hv_study_add_arm (study, hv_arm_new (scenario, params->general.seed));
}

static void
set_place (HvParams *params, const HvAxis *axis, guint place)
{
  hv_params_set (params, axis->key, hv_axis_get_value (axis, place));
}

static void
lay_grid (HvStudy *study, const HvSweepDesign *design, HvParams *params)
{
  gsize count = hv_sweep_design_count_points (design, hv_study_get_scenario (study));

  for (guint point = 0; point < count; point++)
    {
      for (guint axis = 0; axis < design->axis_count; axis++)
        set_place (params, &design->axes[axis], hv_sweep_get_grid_place (design, point, axis));
      add_point (study, params);
    }
}

static void
lay_hypercube (HvStudy *study, const HvSweepDesign *design, HvParams *params)
{
  gsize count = design->size;
  g_autofree double *shares = g_new (double, count * design->axis_count);

  for (guint axis = 0; axis < design->axis_count; axis++)
    hv_latin_draw_column (params->general.seed, axis, count, &shares[axis * count]);
  for (guint point = 0; point < count; point++)
    {
      for (guint axis = 0; axis < design->axis_count; axis++)
        set_place (
            params, &design->axes[axis],
            (guint) (shares[axis * count + point] * hv_axis_count_values (&design->axes[axis])));
      add_point (study, params);
    }
}

static void
lay_tornado (HvStudy *study, const HvSweepDesign *design, HvParams *params)
{
  add_point (study, params);
  for (const HvAxis *axis = design->axes; axis < design->axes + design->axis_count; axis++)
    {
      int32_t present = hv_scenario_get_value (hv_study_get_scenario (study), axis->key);
      HvParams moved = *params;

      for (guint place = 0; place < hv_axis_count_values (axis); place++)
        if (hv_axis_get_value (axis, place) != present)
          {
            set_place (&moved, axis, place);
            add_point (study, &moved);
          }
    }
}

static void
lay_paths (HvStudy *study, const HvSweepDesign *design, HvParams *params)
{
  guint count = design->axis_count;
  g_autofree HvAxis *levels = g_new (HvAxis, count);
  g_autofree HvMorrisInput *inputs = g_new (HvMorrisInput, count);
  g_autofree HvMorrisMove *moves = g_new (HvMorrisMove, count);

  for (guint i = 0; i < count; i++)
    {
      gboolean is_choice = hv_axis_is_choice (&design->axes[i]);

      levels[i] = is_choice ? design->axes[i] : hv_axis_thin (&design->axes[i], HV_MORRIS_LEVELS);
      inputs[i] = (HvMorrisInput){ hv_axis_count_values (&levels[i]), is_choice };
    }
  for (guint path = 0; path < design->size; path++)
    {
      hv_morris_draw_path (params->general.seed, path, inputs, count, moves);
      for (guint i = 0; i < count; i++)
        set_place (params, &levels[moves[i].input], moves[i].from);
      add_point (study, params);
      for (guint i = 0; i < count; i++)
        {
          set_place (params, &levels[moves[i].input], moves[i].to);
          add_point (study, params);
        }
    }
}

/* Leaves nothing to a default, which a later version might change. */
static void
settle_design (HvStudy *study, const HvSweepDesign *design)
{
  g_autofree HvAxis *axes = g_new (HvAxis, design->axis_count);
  g_autofree HvKey *keys = g_new (HvKey, design->axis_count);
  guint size = design->method == HV_SWEEP_GRID ? 0 : hv_sweep_design_get_size (design);

  for (guint i = 0; i < design->axis_count; i++)
    {
      axes[i] = hv_sweep_design_settle_axis (design, i);
      keys[i] = axes[i].key;
      if (axes[i].listed == 0 && axes[i].step == 0)
        axes[i].step = hv_key_info (keys[i]).step;
    }
  hv_study_set_varied_keys (study, keys, design->axis_count);
  hv_sweep_set_design (study, &(HvSweepDesign){ design->method, axes, design->axis_count, size });
}

HvStudy *
hv_sweep_new (HvScenario *scenario, const HvSweepDesign *design, const HvStudySettings *settings)
{
  static void (*const lay[HV_SWEEP_METHOD_COUNT]) (HvStudy *, const HvSweepDesign *, HvParams *) = {
    [HV_SWEEP_GRID] = lay_grid,
    [HV_SWEEP_LHS] = lay_hypercube,
    [HV_SWEEP_TORNADO] = lay_tornado,
    [HV_SWEEP_MORRIS] = lay_paths,
  };
  g_autofree char *fault = hv_sweep_design_find_fault (design, scenario, settings->runs);

  g_return_val_if_fail (fault == NULL, NULL);
  g_return_val_if_fail (hv_metric_has_mean (settings->metric) && !settings->stops_early, NULL);

  HvStudy *study = hv_study_begin (HV_STUDY_SWEEP, scenario, settings);
  HvParams params = *hv_scenario_get_params (scenario);

  settle_design (study, design);
  lay[design->method](study, hv_sweep_get_design (study), &params);
  return hv_study_seal (study);
}

gsize
hv_sweep_count_rounds (const HvStudy *study)
{
  return hv_study_count_fewest_runs (study);
}

static void
conduct (HvCampaign *campaign, HvStudy *study)
{
  const HvRounds rounds = { .runs = hv_study_get_settings (study)->runs,
                            .keep_whole = hv_study_count_arms (study) <= LONGEST_DROPPED_ROUND };

  hv_campaign_fight (campaign, &rounds);
}

static HvStudyStatus
judge (HvStudy *study)
{
  const HvStudySettings *settings = hv_study_get_settings (study);
  HvStudyStatus status = hv_study_status_after (settings, hv_sweep_count_rounds (study), FALSE);

  /* Estimates ask the study which intervals suit it. */
  hv_study_set_status (study, status);
  hv_study_set_findings (study, hv_sweep_findings_new (study, settings->metric),
                         (GDestroyNotify) hv_sweep_findings_unref);
  return status;
}

const HvStudyClass hv_sweep_class = {
  .name = { "sweep", N_ ("Sweep") },
  .is_fixed_size = TRUE,
  .conduct = conduct,
  .judge = judge,
  .count_planned = hv_study_count_full_arms,
};
