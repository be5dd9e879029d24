#include "config.h"

#include "study/sweep-design.h"

#include "study/changes.h"
#include "study/relevance.h"

#include <glib/gi18n-lib.h>

const HvName hv_sweep_method_names[HV_SWEEP_METHOD_COUNT] = {
  [HV_SWEEP_GRID] = { "grid", N_ ("Grid") },
  [HV_SWEEP_LHS] = { "lhs", N_ ("Latin hypercube") },
  [HV_SWEEP_TORNADO] = { "tornado", N_ ("Tornado") },
  [HV_SWEEP_MORRIS] = { "morris", N_ ("Morris screening") },
};

HvSweepDesign
hv_sweep_design_strategies (void)
{
  static const HvAxis axes[] = {
    { .key = HV_KEY (side[HV_ATTACKER].strategy), .to = HV_ATTACK_COUNT - 1 },
    { .key = HV_KEY (side[HV_DEFENDER].strategy), .to = HV_DEFENCE_COUNT - 1 },
  };

  return (HvSweepDesign){ .method = HV_SWEEP_GRID, .axes = axes, .axis_count = 2 };
}

gboolean
hv_sweep_design_is_strategies (const HvSweepDesign *self)
{
  const HvKey attack = HV_KEY (side[HV_ATTACKER].strategy);

  return self->method == HV_SWEEP_GRID && self->axis_count == 2
         && hv_key_opposite (self->axes[0].key) == self->axes[1].key
         && (self->axes[0].key == attack || self->axes[1].key == attack);
}

HvAxis
hv_sweep_default_axis (HvSweepMethod method, HvKey key, const HvScenario *scenario)
{
  return method == HV_SWEEP_TORNADO ? hv_axis_new_nearby (key, scenario)
                                    : hv_axis_new_whole (key, scenario);
}

GArray *
hv_sweep_list_default_axes (HvSweepMethod method, const HvScenario *scenario)
{
  GArray *axes = g_array_new (FALSE, FALSE, sizeof (HvAxis));

  for (HvKey key = 0; key < HV_PARAM_KEY_COUNT; key++)
    if (key != HV_KEY (general.seed) && hv_key_applies (key, hv_scenario_get_params (scenario)))
      {
        HvAxis axis = hv_sweep_default_axis (method, key, scenario);

        g_array_append_val (axes, axis);
      }
  return axes;
}

guint
hv_sweep_design_get_size (const HvSweepDesign *self)
{
  if (self->size > 0 || self->method == HV_SWEEP_TORNADO)
    return self->size;
  if (self->method == HV_SWEEP_LHS)
    return MAX (100, 10 * self->axis_count);
  if (self->method == HV_SWEEP_MORRIS)
    return 10;
  return self->axis_count <= 2 ? 11 : 5;
}

gsize
hv_sweep_default_runs (HvSweepMethod method)
{
  static const gsize runs[HV_SWEEP_METHOD_COUNT] = {
    [HV_SWEEP_GRID] = 100, [HV_SWEEP_LHS] = 20, [HV_SWEEP_TORNADO] = 100, [HV_SWEEP_MORRIS] = 20
  };

  return runs[method];
}

/* With no size given, a grid of one or two keys takes every value of a range as short as this. */
#define SHORT_RANGE 25

HvAxis
hv_sweep_design_settle_axis (const HvSweepDesign *self, guint axis)
{
  const HvAxis *given = &self->axes[axis];
  guint count = hv_axis_count_values (given);

  if (count == 0 || given->listed > 0 || given->step > 0 || hv_axis_is_choice (given))
    return *given;
  if (self->method == HV_SWEEP_TORNADO)
    return hv_axis_thin (given, 2);
  if (self->method != HV_SWEEP_GRID
      || (self->size == 0 && self->axis_count <= 2 && count <= SHORT_RANGE))
    return *given;
  return hv_axis_thin (given, MAX (hv_sweep_design_get_size (self), 2));
}

static guint
count_moves (const HvAxis *axis, const HvScenario *scenario)
{
  int32_t present = hv_scenario_get_value (scenario, axis->key);

  return hv_axis_count_values (axis) - (hv_axis_find_value (axis, present) != HV_NONE);
}

gsize
hv_sweep_design_count_points (const HvSweepDesign *self, const HvScenario *scenario)
{
  guint64 points = 1, size = hv_sweep_design_get_size (self);

  if (self->axis_count == 0)
    return 0;
  if (self->method == HV_SWEEP_LHS)
    return size;
  if (self->method == HV_SWEEP_MORRIS)
    return MIN (size * (self->axis_count + 1), G_MAXUINT32);

  for (guint i = 0; i < self->axis_count; i++)
    {
      HvAxis axis = hv_sweep_design_settle_axis (self, i);

      points = self->method == HV_SWEEP_GRID ? points * hv_axis_count_values (&axis)
                                             : points + count_moves (&axis, scenario);
      points = MIN (points, G_MAXUINT32);
    }
  return points;
}

static gboolean
is_within_limits (const HvAxis *axis)
{
  for (guint i = 0; i < axis->listed; i++)
    if (axis->values[i] == HV_UNSET || !hv_key_allows (axis->key, axis->values[i]))
      return FALSE;
  return axis->listed > 0
         || (axis->from != HV_UNSET && hv_key_allows (axis->key, axis->from)
             && hv_key_allows (axis->key, axis->to));
}

static char *
find_axis_fault (const HvSweepDesign *self, guint place, const HvScenario *scenario)
{
  const HvAxis *axis = &self->axes[place];
  char name[HV_KEY_NAME_SIZE];

  hv_key_name (axis->key, name);
  if (axis->key == HV_KEY (general.seed))
    return g_strdup (_ ("general.seed cannot be varied, since every point uses the same seeds"));
  for (guint earlier = 0; earlier < place; earlier++)
    if (self->axes[earlier].key == axis->key)
      return g_strdup_printf (_ ("%s is varied twice"), name);
  if (!is_within_limits (axis))
    return g_strdup_printf (_ ("%s has a value that is outside its limits or off its step"), name);
  if (hv_axis_count_values (axis) == 0)
    return g_strdup_printf (_ ("the range of %s must go from the lower value to the higher"), name);
  if (axis->listed == 0 && (axis->step < 0 || axis->step % hv_key_info (axis->key).step != 0))
    return g_strdup_printf (_ ("the step of %s must be a multiple of the key’s own step"), name);
  if (self->method == HV_SWEEP_TORNADO && count_moves (axis, scenario) == 0)
    return g_strdup_printf (_ ("%s needs a value other than its present one"), name);
  if ((self->method == HV_SWEEP_LHS || self->method == HV_SWEEP_MORRIS)
      && hv_axis_count_values (axis) < 2)
    return g_strdup_printf (_ ("%s needs at least two values"), name);
  return NULL;
}

char *
hv_sweep_design_find_fault (const HvSweepDesign *self, const HvScenario *scenario, gsize runs)
{
  char *fault = NULL;

  if (self->axis_count == 0)
    return g_strdup (_ ("a sweep needs a key to vary"));
  if (self->axis_count > HV_MAX_SWEEP_AXES)
    return g_strdup_printf (_ ("a sweep can vary at most %d keys"), HV_MAX_SWEEP_AXES);
  for (guint axis = 0; axis < self->axis_count; axis++)
    if ((fault = find_axis_fault (self, axis, scenario)) != NULL)
      return fault;
  if (self->method == HV_SWEEP_TORNADO && self->size > 0)
    return g_strdup (_ ("a tornado’s points follow from its keys, so their number cannot be set"));
  if (self->method == HV_SWEEP_MORRIS && self->size == 1)
    return g_strdup (_ ("Morris screening needs at least two paths"));
  if (self->size == 1)
    return g_strdup (_ ("a sweep needs at least two points"));

  gsize points = hv_sweep_design_count_points (self, scenario);

  if (points > HV_MAX_SWEEP_POINTS)
    return g_strdup_printf (_ ("the sweep has more than %d points; use fewer keys or values"),
                            HV_MAX_SWEEP_POINTS);
  if (runs > HV_MAX_SWEEP_BATTLES / points)
    return g_strdup_printf (_ ("the sweep needs more than %d battles; use fewer points or runs"),
                            HV_MAX_SWEEP_BATTLES);
  return NULL;
}
